//! Fixed solids, which a moving point can be swept against or measured from.

use glam::{DQuat, DVec3};

/// A path that moves less than the root of this across a disc's axis cannot cross its rim, m².
const ALONG_THE_AXIS: f64 = 1e-24;

/// A fixed, convex obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Solid {
    /// A box.
    Block {
        /// Its centre, m.
        centre: DVec3,
        /// Turns its own axes into the world's.
        rotation: DQuat,
        /// Its sides along its own axes, m.
        size: DVec3,
    },
    /// A cylinder.
    Disc {
        /// The centre of its front face, m.
        front: DVec3,
        /// The unit normal of that face, pointing out.
        normal: DVec3,
        /// Its radius, m.
        radius: f64,
        /// From front to back, m.
        thickness: f64,
    },
    /// Everything behind a plane.
    HalfSpace {
        /// A point on the plane, m.
        point: DVec3,
        /// Its unit normal, pointing out.
        normal: DVec3,
    },
    /// A sphere.
    Ball {
        /// Its centre, m.
        centre: DVec3,
        /// Its radius, m.
        radius: f64,
    },
}

/// The stretch of a line that lies behind every surface it has been clipped by.
struct Inside {
    enter: f64,
    leave: f64,
    normal: DVec3,
}

impl Inside {
    /// Clips by a plane that the line starts `height` above and climbs from by `climb`.
    fn clip(&mut self, height: f64, climb: f64, normal: DVec3) {
        if climb < 0.0 {
            self.enter_at(-height / climb, normal);
        } else if climb > 0.0 {
            self.leave = self.leave.min(-height / climb);
        } else if height > 0.0 {
            self.leave = f64::NEG_INFINITY;
        }
    }

    /// Clips by all that is within `radius` of a middle, which the line starts `start` from and
    /// moves `across` to.
    fn clip_round(&mut self, start: DVec3, across: DVec3, radius: f64) {
        let a = across.length_squared();
        let b = start.dot(across);
        let c = start.length_squared() - radius * radius;
        let discriminant = b * b - a * c;
        if discriminant > 0.0 && a > ALONG_THE_AXIS {
            let enter = (-b - discriminant.sqrt()) / a;
            self.enter_at(enter, (start + across * enter) / radius);
            self.leave = self.leave.min((-b + discriminant.sqrt()) / a);
        } else if c > 0.0 {
            self.leave = f64::NEG_INFINITY;
        }
    }

    fn enter_at(&mut self, fraction: f64, normal: DVec3) {
        if fraction > self.enter {
            self.enter = fraction;
            self.normal = normal;
        }
    }
}

impl Solid {
    /// Where a point that moves from `from` to `to` first enters the solid: the fraction of the way
    /// (0 to 1) and the outward normal there. A point that starts inside never enters.
    pub fn sweep(&self, from: DVec3, to: DVec3) -> Option<(f64, DVec3)> {
        let path = to - from;
        let mut inside = Inside {
            enter: f64::NEG_INFINITY,
            leave: 1.0,
            normal: DVec3::ZERO,
        };
        let mut plane = |point: DVec3, normal: DVec3| {
            inside.clip((from - point).dot(normal), path.dot(normal), normal)
        };
        match *self {
            Self::HalfSpace { point, normal } => plane(point, normal),
            Self::Block {
                centre,
                rotation,
                size,
            } => {
                for (axis, side) in DVec3::AXES.into_iter().zip(size.to_array()) {
                    let normal = rotation * axis;
                    plane(centre + normal * (0.5 * side), normal);
                    plane(centre - normal * (0.5 * side), -normal);
                }
            }
            Self::Disc {
                front,
                normal,
                radius,
                thickness,
            } => {
                plane(front, normal);
                plane(front - normal * thickness, -normal);
                let [start, across] =
                    [from - front, path].map(|v| v.reject_from_normalized(normal));
                inside.clip_round(start, across, radius);
            }
            Self::Ball { centre, radius } => inside.clip_round(from - centre, path, radius),
        }
        let enters = (0.0..=inside.leave).contains(&inside.enter);
        enters.then_some((inside.enter, inside.normal))
    }

    /// How far a place is from the solid's surface (m), which is negative inside it, and the
    /// outward unit normal at the nearest point of that surface.
    #[inline]
    pub fn distance(&self, place: DVec3) -> (f64, DVec3) {
        match *self {
            Self::HalfSpace { point, normal } => ((place - point).dot(normal), normal),
            Self::Ball { centre, radius } => {
                let offset = place - centre;
                (offset.length() - radius, offset.normalize_or(DVec3::Y))
            }
            Self::Block {
                centre,
                rotation,
                size,
            } => {
                let own = rotation.conjugate() * (place - centre);
                let (distance, way) = past_faces(own.abs() - 0.5 * size);
                (distance, rotation * (way * own.signum()))
            }
            Self::Disc {
                front,
                normal,
                radius,
                thickness,
            } => {
                let offset = place - front + normal * (0.5 * thickness);
                let along = offset.dot(normal);
                let out = offset - normal * along;
                let past_flat = along.abs() - 0.5 * thickness;
                let past = DVec3::new(out.length() - radius, past_flat, f64::NEG_INFINITY);
                let (distance, way) = past_faces(past);
                let out = out.normalize_or(normal.any_orthonormal_vector());
                (distance, out * way.x + normal * (way.y * along.signum()))
            }
        }
    }
}

/// The distance from a corner, and the way out of it, for a place that is so far `past` each of
/// three faces that are square to each other.
fn past_faces(past: DVec3) -> (f64, DVec3) {
    let outside = past.max(DVec3::ZERO);
    match outside.try_normalize() {
        Some(way) => (outside.length(), way),
        None => (past.max_element(), DVec3::AXES[past.max_position()]),
    }
}
