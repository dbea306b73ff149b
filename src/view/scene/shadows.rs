//! Where the sun reaches the ground. Nothing that casts these shadows moves, so they are painted once.

use super::both::both;
use super::foliage::{Silhouettes, TREE_ASPECT};
use super::image::Image;
use super::light::Light;
use super::trees::Tree;
use super::{flags, markers};
use glam::{Quat, Vec2, Vec3};
use windage_archery::{Range, Solid};

/// The map holds the whole plane, squeezed: a place d from the target lies d/(|d| + this) of the
/// way to its edge. So it is finest where the close-up looks.
pub const SOFTENING: f32 = 16.0;

const SUN: Vec3 = Light::FIELD.sun;

pub struct Shadows {
    /// Wider than it is long, since the archer sees the ground foreshortened.
    image: Image,
    target: Vec2,
}

/// Where a place's shadow falls, as x and z.
fn fall(place: Vec3) -> Vec2 {
    let ground = place - SUN * (place.y / SUN.y);
    Vec2::new(ground.x, ground.z)
}

impl Shadows {
    /// Also gives the shader's two maps. With `trees_apart` the second has the trees' shadows, and
    /// otherwise the first has them all.
    pub fn cast(
        range: &Range,
        trees: &[Tree],
        silhouettes: &Silhouettes,
        trees_apart: bool,
    ) -> (Self, [Image; 2]) {
        let target = Vec2::new(0.0, -range.distance() as f32);
        let (canopy, timber) = both(
            || Self::of_trees(target, trees, silhouettes).image,
            || Self::of_timber(target, range).image,
        );
        let mut image = timber.clone();
        for (all, &trees) in image.bytes.iter_mut().zip(&canopy.bytes) {
            if trees < u8::MAX {
                *all = (u16::from(*all) * u16::from(trees) / u16::from(u8::MAX)) as u8;
            }
        }
        let maps = if trees_apart {
            [timber, canopy]
        } else {
            [image.clone(), Image::blank()]
        };
        (Self { image, target }, maps)
    }

    fn sunlit(target: Vec2) -> Self {
        Self {
            image: Image::filled(2048, 1024, 1, u8::MAX),
            target,
        }
    }

    fn of_trees(target: Vec2, trees: &[Tree], silhouettes: &Silhouettes) -> Self {
        let mut shadows = Self::sunlit(target);
        let along = fall(Vec3::Y);
        let across = fall(Vec3::Y).perp().normalize();
        for tree in trees {
            let foot = fall(tree.foot);
            let size = Vec2::new(TREE_ASPECT, 1.0) * tree.height;
            let corners = [-0.5, 0.5]
                .map(|x| [0.0, 1.0].map(|y| foot + across * x * size.x + along * y * size.y));
            let (to_x, to_y) = (across / size.x, along / along.length_squared() / size.y);
            // A crown's outline is soft already, so one point of each pixel will do.
            shadows.darken(corners.as_flattened(), &[0.5], |at| {
                let on_card = Vec2::new((at - foot).dot(to_x), (at - foot).dot(to_y));
                if on_card.y > tree.buried {
                    0.92 * silhouettes.cover(tree.kind, on_card)
                } else {
                    0.0
                }
            });
        }
        shadows
    }

    /// The target, the boards and the flags' poles.
    fn of_timber(target: Vec2, range: &Range) -> Self {
        let mut shadows = Self::sunlit(target);
        let distance = range.distance() as f32;
        let boss = Solid::Disc {
            front: range.place(Default::default()),
            normal: glam::DVec3::Z,
            radius: Range::BOSS_RADIUS,
            thickness: Range::BOSS_THICKNESS,
        };
        let block = |centre: Vec3, size: Vec3| Solid::Block {
            centre: centre.as_dvec3(),
            rotation: Quat::IDENTITY.as_dquat(),
            size: size.as_dvec3(),
        };
        shadows.of_solids(
            Vec3::new(0.0, 1.0, -distance - 0.4),
            [1.3; 2],
            &[&[boss], range.stand()].concat(),
        );
        for (board, _) in markers::places(distance) {
            let post = block(board.with_y(board.y / 2.0), Vec3::new(0.07, board.y, 0.07));
            shadows.of_solids(board, [0.7; 2], &[block(board, markers::BOARD), post]);
        }
        for top in flags::poles(distance) {
            let middle = top.with_y(top.y / 2.0);
            shadows.of_solids(
                middle,
                [top.y * 0.55, 0.06],
                &[block(middle, Vec3::new(0.07, top.y, 0.07))],
            );
        }
        shadows
    }

    /// From 0 in shadow to 1 in the sun.
    pub fn sun_at(&self, place: Vec3) -> f32 {
        self.image.sample(self.uv(Vec2::new(place.x, place.z)))
    }

    fn uv(&self, at: Vec2) -> Vec2 {
        0.5 + 0.5 * (at - self.target) / ((at - self.target).abs() + SOFTENING)
    }

    /// Looks towards the sun from the ground, past solids that lie within a ball, and within some
    /// `half_width` of its middle as the sun sees them.
    fn of_solids(&mut self, centre: Vec3, [radius, half_width]: [f32; 2], solids: &[Solid]) {
        let corners = [-1.0, 1.0]
            .map(|y| [-1.0, 1.0].map(|side| fall(centre + Vec3::Y * y * radius) + side * radius));
        let start = fall(centre);
        let across = fall(Vec3::Y).perp().normalize();
        self.darken(corners.as_flattened(), &[0.25, 0.75], |at| {
            let ground = Vec3::new(at.x, 0.0, at.y).as_dvec3();
            let blocked = || {
                solids.iter().any(|solid| {
                    solid
                        .sweep(ground, ground + SUN.as_dvec3() * 30.0)
                        .is_some()
                })
            };
            f32::from((at - start).dot(across).abs() < half_width && blocked())
        });
    }

    /// Darkens the box around `corners` by `cover`, which is asked at these `shares` of the way across each pixel.
    fn darken(&mut self, corners: &[Vec2], shares: &[f32], cover: impl Fn(Vec2) -> f32) {
        let size = Vec2::new(self.image.width as f32, self.image.height as f32);
        let pixels = corners.iter().map(|&corner| self.uv(corner) * size);
        let (low, high) = pixels.fold((size, Vec2::ZERO), |(low, high), pixel| {
            (low.min(pixel), high.max(pixel))
        });
        let target = self.target;
        let place = move |pixel: Vec2| {
            let squeezed = 2.0 * pixel / size - 1.0;
            target + SOFTENING * squeezed / (1.0 - squeezed.abs())
        };
        let width = self.image.width;
        let columns = low.x as usize..(high.x as usize + 1).min(width);
        // The squeeze is along each axis alone, so the columns' places serve for every row.
        let places = |pixel: usize| {
            shares
                .iter()
                .map(move |share| place(Vec2::splat(pixel as f32 + share)))
        };
        let xs: Vec<f32> = columns.clone().flat_map(places).map(|at| at.x).collect();
        for y in low.y as usize..(high.y as usize + 1).min(self.image.height) {
            let zs: Vec<f32> = places(y).map(|at| at.y).collect();
            let row = self.image.bytes[y * width..].iter_mut().skip(columns.start);
            for (byte, xs) in row.zip(xs.chunks_exact(shares.len())) {
                let mut dark = 0.0;
                for (&x, &z) in xs.iter().zip(&zs) {
                    dark += cover(Vec2::new(x, z));
                }
                if dark > 0.0 {
                    *byte = (f32::from(*byte) * (1.0 - dark / shares.len() as f32)) as u8;
                }
            }
        }
    }
}
