//! Where the sun reaches the ground. Nothing that casts these shadows moves, so they are painted once.

use super::foliage::TREE_ASPECT;
use super::image::Image;
use super::light::Light;
use super::mesh::circle;
use super::silhouettes::Silhouettes;
use super::squeeze::Squeeze;
use super::trees::Tree;
use super::{flags, markers, target};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use windage_archery::Range;

/// The map is squeezed about the target by this, so that it is finest where the close-up looks, m.
pub const SOFTENING: f32 = 16.0;

/// The map's pixels. It is wider than it is long, since the archer sees the ground foreshortened.
const SIZE: Vec2 = Vec2::new(2048.0, 1024.0);

const SUN: Vec3 = Light::FIELD.sun;

pub struct Shadows {
    image: Image,
    squeeze: Squeeze,
}

/// Where a place's shadow falls, as x and z.
fn fall(place: Vec3) -> Vec2 {
    (place - SUN * (place.y / SUN.y)).xz()
}

/// The edges of the shadow of a prism, whose one end has these `corners` and whose other is `along` from it.
fn prism(corners: &[Vec3], along: Vec3) -> Vec<[Vec2; 2]> {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides
        .flat_map(|(&a, &b)| [[a, b], [a + along, b + along], [a, a + along]])
        .map(|edge| edge.map(fall))
        .collect()
}

fn block(centre: Vec3, rotation: Quat, size: Vec3) -> Vec<[Vec2; 2]> {
    let corner = |[x, y]: [f32; 2]| centre + rotation * (Vec3::new(x, y, -0.5) * size);
    let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(corner);
    prism(&corners, rotation * Vec3::Z * size.z)
}

/// The least and greatest x of a shape with these `edges`, at a `z`.
fn span(edges: &[[Vec2; 2]], z: f32) -> Option<[f32; 2]> {
    let crossing = edges.iter().filter(|[a, b]| (a.y < z) != (b.y < z));
    let xs = crossing.map(|[a, b]| a.x + (b.x - a.x) * (z - a.y) / (b.y - a.y));
    xs.map(|x| [x, x])
        .reduce(|[least, most], [x, _]| [least.min(x), most.max(x)])
}

fn darken(byte: &mut u8, by: f32) {
    *byte = (f32::from(*byte) * (1.0 - by)) as u8;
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
        let mut all = Self::sunlit(range);
        for tree in trees {
            all.add_tree(tree, silhouettes);
        }
        let canopy = trees_apart.then(|| all.image.clone());
        all.add_timber(range);
        let maps = match canopy {
            Some(canopy) => {
                let mut timber = Self::sunlit(range);
                timber.add_timber(range);
                [timber.image, canopy]
            }
            None => [all.image.clone(), Image::blank()],
        };
        (all, maps)
    }

    fn sunlit(range: &Range) -> Self {
        Self {
            image: Image::filled(SIZE.x as usize, SIZE.y as usize, 1, u8::MAX),
            squeeze: Squeeze {
                middle: Vec2::new(0.0, -range.distance() as f32),
                softening: Vec2::splat(SOFTENING),
            },
        }
    }

    fn add_tree(&mut self, tree: &Tree, silhouettes: &Silhouettes) {
        let foot = fall(tree.foot);
        let along = fall(Vec3::Y) * tree.height;
        let across = along.perp().normalize() * TREE_ASPECT * tree.height;
        let on_the_ground = |at: Vec2| foot + across * at.x + along * at.y.max(tree.buried);
        let edges: Vec<[Vec2; 2]> = silhouettes
            .card(tree.kind, f32::INFINITY)
            .windows(2)
            .flat_map(|rows| {
                [
                    [rows[0][0], rows[1][0]],
                    [rows[0][1], rows[1][1]],
                    rows[0],
                    rows[1],
                ]
            })
            .map(|edge| edge.map(on_the_ground))
            .collect();
        let [to_x, to_y] = [across, along].map(|way| way / way.length_squared());
        // A crown's outline is soft already, so one point of each pixel will do.
        for row in self.rows_of(&edges) {
            let Some([left, right]) = self.columns_of(&edges, row as f32 + 0.5) else {
                continue;
            };
            for column in left as usize..right as usize {
                let at = self.place(Vec2::new(column as f32, row as f32) + 0.5) - foot;
                let cover = silhouettes.cover(tree.kind, Vec2::new(at.dot(to_x), at.dot(to_y)));
                darken(
                    &mut self.image.bytes[row * self.image.width + column],
                    0.92 * cover,
                );
            }
        }
    }

    /// The target, the boards and the flags' poles.
    fn add_timber(&mut self, range: &Range) {
        const SIDES: usize = 32;
        let centre = range.place(Default::default()).as_vec3();
        let corner = |way: Vec2| centre + way.extend(0.0) * Range::BOSS_RADIUS as f32;
        let rim: Vec<Vec3> = circle(SIDES).take(SIDES).map(corner).collect();
        self.add_solid(&prism(&rim, Vec3::NEG_Z * Range::BOSS_THICKNESS as f32));
        for (centre, rotation, size) in target::stand(range) {
            self.add_solid(&block(centre, rotation, size));
        }
        let post = |top: Vec3| {
            block(
                top.with_y(top.y / 2.0),
                Quat::IDENTITY,
                Vec3::new(0.07, top.y, 0.07),
            )
        };
        let distance = range.distance() as f32;
        for (board, _) in markers::places(distance) {
            self.add_solid(&block(board, Quat::IDENTITY, markers::BOARD));
            self.add_solid(&post(board));
        }
        for top in flags::poles(distance) {
            self.add_solid(&post(top));
        }
    }

    /// Darkens each pixel by the share of it that a convex shadow with these `edges` covers.
    fn add_solid(&mut self, edges: &[[Vec2; 2]]) {
        const LINES: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
        for row in self.rows_of(edges) {
            let spans = LINES.map(|down| self.columns_of(edges, row as f32 + down));
            let spans = spans.iter().flatten();
            let first = spans.clone().map(|span| span[0]).fold(SIZE.x, f32::min);
            let last = spans.clone().map(|span| span[1]).fold(0.0, f32::max);
            for column in first as usize..last.ceil() as usize {
                let x = column as f32;
                let inside = |[left, right]: &[f32; 2]| (right.min(x + 1.0) - left.max(x)).max(0.0);
                let cover = spans.clone().map(inside).sum::<f32>() / LINES.len() as f32;
                darken(
                    &mut self.image.bytes[row * self.image.width + column],
                    cover,
                );
            }
        }
    }

    /// From 0 in shadow to 1 in the sun.
    pub fn sun_at(&self, place: Vec3) -> f32 {
        self.image.sample(self.squeeze.uv(place.xz()))
    }

    /// The x and z that a place on the map, in pixels, stands for.
    fn place(&self, pixel: Vec2) -> Vec2 {
        self.squeeze.place(pixel / SIZE)
    }

    /// The rows of the map that a shape with these `edges` lies in.
    fn rows_of(&self, edges: &[[Vec2; 2]]) -> std::ops::Range<usize> {
        let rows = edges
            .iter()
            .flatten()
            .map(|&at| self.squeeze.uv(at).y * SIZE.y);
        let first = rows.clone().fold(SIZE.y, f32::min);
        first as usize..rows.fold(0.0, f32::max).ceil() as usize
    }

    /// Where it begins and ends along a line that is so many pixels `down` the map, in pixels.
    fn columns_of(&self, edges: &[[Vec2; 2]], down: f32) -> Option<[f32; 2]> {
        let z = self.place(Vec2::new(SIZE.x / 2.0, down)).y;
        Some(span(edges, z)?.map(|x| self.squeeze.uv(Vec2::new(x, z)).x * SIZE.x))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_archery::Face;

    #[test]
    fn a_cube_on_the_ground_shades_its_foot_and_the_two_sides_that_the_sun_lights() {
        let mut shadows = Shadows::sunlit(&Range::new(40.0, 0.0, Face::FiveRing).unwrap());
        shadows.add_solid(&block(
            Vec3::new(1.0, 0.5, -38.0),
            Quat::IDENTITY,
            Vec3::ONE,
        ));
        let mut area = 0.0;
        for (i, &byte) in shadows
            .image
            .bytes
            .iter()
            .enumerate()
            .filter(|(_, byte)| **byte < 255)
        {
            let pixel = Vec2::new(i as f32 % SIZE.x, (i as f32 / SIZE.x).floor());
            let size = shadows.place(pixel + 1.0) - shadows.place(pixel);
            area += size.element_product() * (1.0 - f32::from(byte) / 255.0);
        }
        let exact = 1.0 + (SUN.x.abs() + SUN.z.abs()) / SUN.y;
        assert!((area / exact - 1.0).abs() < 0.01, "{area} {exact}");
    }
}
