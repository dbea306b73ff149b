//! A piece's shape, and where it is.

use crate::view::scene::mesh::rgb;
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::TAU;
use windage_archery::{Motion, Solid};
use windage_game::{Piece, Stuff};

/// A rod whose radius is less than this is drawn for each view, so that it cannot flicker, m.
const THIN: f32 = 0.023;

#[derive(Clone, Copy)]
pub enum Shape {
    /// Its sides, m.
    Block(Vec3),
    Ball(f32),
    /// Half a fruit of this radius. Its cut faces its own +z, from so far along that, m.
    Dome {
        radius: f32,
        cut: f32,
    },
    /// About its own z.
    Drum {
        radius: f32,
        length: f32,
    },
}

/// A piece where it is to be drawn.
#[derive(Clone, Copy)]
pub struct Form {
    pub shape: Shape,
    pub centre: Vec3,
    pub rotation: Quat,
    pub reach: f32,
    pub stuff: Stuff,
    pub colour: Vec3,
    /// As it is when a turn begins.
    pub solid: Solid,
}

impl Form {
    pub fn of(piece: &Piece) -> Self {
        let (shape, rotation) = match piece.solid {
            Solid::Block { rotation, size, .. } => {
                (Shape::Block(size.as_vec3()), rotation.as_quat())
            }
            Solid::Disc {
                normal,
                radius,
                thickness,
                ..
            } => {
                let (radius, length) = (radius as f32, thickness as f32);
                let shape = if piece.is_a_half {
                    Shape::Dome {
                        radius,
                        cut: length / 2.0,
                    }
                } else {
                    Shape::Drum { radius, length }
                };
                (shape, Quat::from_rotation_arc(Vec3::Z, normal.as_vec3()))
            }
            _ => (Shape::Ball(piece.reach as f32), Quat::IDENTITY),
        };
        Self {
            shape,
            centre: piece.centre.as_vec3(),
            rotation,
            reach: piece.reach as f32,
            stuff: piece.stuff,
            colour: rgb(piece.colour),
            solid: piece.solid,
        }
    }

    /// Where its body's `motion` has taken it.
    pub fn moved(self, motion: &Motion) -> Self {
        Self {
            centre: motion.to_world(self.centre.as_dvec3()).as_vec3(),
            rotation: motion.rotation.as_quat() * self.rotation,
            ..self
        }
    }

    /// A ball of leaves is drawn as a tree's crown is.
    pub fn is_a_bush(&self) -> bool {
        self.stuff == Stuff::Leaves && matches!(self.shape, Shape::Ball(_))
    }

    /// A ball of glass is drawn as a glow.
    pub fn is_a_lamp(&self) -> bool {
        self.stuff == Stuff::Glass && matches!(self.shape, Shape::Ball(_))
    }

    pub fn is_thin(&self) -> bool {
        matches!(self.shape, Shape::Drum { radius, length } if radius < THIN && length > 2.0 * radius)
    }

    /// Whether it is a length of chain, given that it is all of a body that moves.
    pub fn is_a_chain(&self) -> bool {
        self.is_thin() && self.stuff == Stuff::Metal
    }

    /// From its own axes into the world's.
    pub fn place(&self, own: Vec3) -> Vec3 {
        self.centre + self.rotation * own
    }

    /// Points round its edge as it is seen along `way`, in order.
    pub fn outline(&self, way: Vec3) -> [Vec3; 16] {
        let (right, up) = way.any_orthonormal_pair();
        std::array::from_fn(|i| {
            let turn = Vec2::from_angle(TAU * (i as f32 + 0.5) / 16.0);
            let out = self.rotation.inverse() * (right * turn.x + up * turn.y);
            self.place(match self.shape {
                Shape::Block(size) => out.signum() * size / 2.0,
                Shape::Ball(radius) | Shape::Dome { radius, .. } => out * radius,
                Shape::Drum { radius, length } => (out.truncate().normalize_or_zero() * radius)
                    .extend(out.z.signum() * length / 2.0),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_game::{Contest, Play, Rules, Station, Sway};

    #[test]
    fn the_chains_of_the_swinging_target_and_the_dragged_ball_are_drawn_as_links() {
        for number in [7, 12] {
            let rules = Rules::at(Station::numbered(number).unwrap(), Sway::Normal);
            let play = Play::new(Contest::new(rules).unwrap()).unwrap();
            let (scenery, time) = play.snapshot().scenery().unwrap();
            let is_a_link =
                |pieces: &[Piece]| pieces.len() == 1 && Form::of(&pieces[0]).is_a_chain();
            let links = scenery
                .movers(time)
                .into_iter()
                .filter(|(_, pieces)| is_a_link(pieces));
            assert!(links.count() > 2, "station {number}");
        }
    }
}
