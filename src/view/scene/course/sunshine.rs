//! Where the sun reaches, past a station's fixed pieces and its trees.

use super::Look;
use super::form::Form;
use crate::view::scene::floor::Floor;
use crate::view::scene::foliage::TREE_ASPECT;
use crate::view::scene::silhouettes::Silhouettes;
use crate::view::scene::squeeze::Squeeze;
use crate::view::scene::trees::Tree;
use glam::{Vec2, Vec3, Vec3Swizzles};
use windage_game::Station;

/// How much of the sun a crown stops.
const LEAFINESS: f32 = 0.88;
/// Nothing casts a shadow further than this, m.
const LONGEST: f32 = 60.0;

pub struct Sunshine<'a> {
    pub floor: Floor<'a>,
    solids: &'a [Form],
    trees: &'a [Tree],
    silhouettes: &'a Silhouettes,
    sun: Vec3,
    /// The level unit vectors towards the sun, and across that.
    sunwards: Vec3,
    across: Vec3,
}

impl<'a> Sunshine<'a> {
    pub fn new(
        station: &'a Station,
        solids: &'a [Form],
        trees: &'a [Tree],
        silhouettes: &'a Silhouettes,
    ) -> Self {
        let sun = Look::of(station.place).light.sun;
        let sunwards = sun.with_y(0.0).normalize();
        Self {
            floor: Floor::Sloping(station.site.ground()),
            solids,
            trees,
            silhouettes,
            sun,
            sunwards,
            across: sunwards.cross(Vec3::Y),
        }
    }

    /// From 0 in shadow to 1 in the sun.
    pub fn at(&self, place: Vec3) -> f32 {
        if self.solids.iter().any(|form| self.is_behind(form, place)) {
            return 0.0;
        }
        self.trees
            .iter()
            .map(|tree| self.through(tree, place))
            .product()
    }

    /// The same over the whole ground, as a square map with this `side`, row by row.
    pub fn map(&self, squeeze: Squeeze, side: usize) -> Vec<f32> {
        let lines = squeeze.lines(side);
        let mut heights = vec![f32::NAN; side * side];
        let mut map = vec![1.0; side * side];
        let mut darken = |outline: &[Vec3], passes: &dyn Fn(Vec3) -> f32| {
            let mut low = Vec2::ONE;
            let mut high = Vec2::ZERO;
            for &point in outline {
                let is_buried = self.floor.clearance(point) < 0.0;
                let fallen = if is_buried {
                    point
                } else {
                    self.floor.shadow_of(point, self.sun)
                };
                low = low.min(squeeze.uv(fallen.xz()));
                high = high.max(squeeze.uv(fallen.xz()));
            }
            let low = low * side as f32 - 1.0;
            let high = (high * side as f32 + 2.0).min(Vec2::splat(side as f32));
            for row in low.y as usize..high.y as usize {
                for column in low.x as usize..high.x as usize {
                    let i = row * side + column;
                    if map[i] == 0.0 {
                        continue;
                    }
                    let spot = Vec3::new(lines[column].x, 0.0, lines[row].y);
                    if heights[i].is_nan() {
                        heights[i] = self.floor.height(spot);
                    }
                    map[i] *= passes(spot.with_y(heights[i]));
                }
            }
        };
        for form in self.solids {
            darken(&form.outline(self.sun), &|at| {
                f32::from(!self.is_behind(form, at))
            });
        }
        for tree in self.trees {
            let corner = |[x, y]: [f32; 2]| {
                tree.foot + (self.across * x * TREE_ASPECT + Vec3::Y * y) * tree.height
            };
            let outline = [
                [-0.1, 0.0],
                [0.1, 0.0],
                [-0.45, 0.4],
                [0.45, 0.4],
                [-0.45, 1.0],
                [0.45, 1.0],
            ];
            darken(&outline.map(corner), &|at| self.through(tree, at));
        }
        map
    }

    fn is_behind(&self, form: &Form, place: Vec3) -> bool {
        let aside = (form.centre - place).reject_from_normalized(self.sun);
        if aside.length_squared() > form.reach * form.reach {
            return false;
        }
        let far = place + self.sun * LONGEST;
        form.solid.sweep(far.as_dvec3(), place.as_dvec3()).is_some()
    }

    /// The share of the sun that passes a tree, whose card is turned to it.
    fn through(&self, tree: &Tree, place: Vec3) -> f32 {
        let offset = place - tree.foot;
        let way = -offset.dot(self.sunwards) / self.sun.dot(self.sunwards);
        let on_card = Vec2::new(
            offset.dot(self.across) / TREE_ASPECT,
            offset.y + way * self.sun.y,
        );
        if way < 0.0 {
            return 1.0;
        }
        1.0 - LEAFINESS * self.silhouettes.cover(tree.kind, on_card / tree.height)
    }
}
