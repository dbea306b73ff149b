//! One place where a body can touch, and which point of it is nearest a solid.

use super::member::Member;
use crate::Solid;
use glam::{DMat3, DVec3};

/// A rim that lies flatter than this has no lowest point to speak of, rad.
const FLAT: f64 = 1e-4;
/// A rim's lowest point has jumped, as the rim tips through flat, if the cosine of the angle by
/// which it goes round in one step is under this.
const JUMP: f64 = 0.5;

/// One place where a body can touch, in the body's own axes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pad {
    pub centre: DVec3,
    pub radius: f64,
    pub form: Form,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    /// A ball, or with no radius a corner.
    Ball,
    /// The half of a ball that is towards a unit `axis`.
    Dome { axis: DVec3 },
    /// A point of a circle, some `thirds` of a turn from the one that is nearest the solid. So a
    /// wheel rolls smoothly on the first, and a drum stands on all three.
    Rim { axis: DVec3, thirds: u8 },
}

/// The point of a pad that is nearest a solid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nearest {
    /// To it from the body's centre of mass, m.
    pub arm: DVec3,
    /// The unit vector out of the solid.
    pub normal: DVec3,
    /// The same at the pad's centre, which is what chose the point. Beside an edge they differ.
    pub facing: DVec3,
    /// Negative inside the solid, m.
    pub gap: f64,
}

impl Pad {
    /// Where it now is, beside a solid.
    #[inline]
    pub fn nearest(&self, member: &Member, solid: &Solid) -> Nearest {
        let hub = member.arm(self.centre);
        let (hub_gap, facing) = solid.distance(member.centre + hub);
        let spoke = match self.form {
            Form::Ball => {
                return Nearest {
                    arm: hub - facing * self.radius,
                    normal: facing,
                    facing,
                    gap: hub_gap - self.radius,
                };
            }
            Form::Dome { axis } => dome_spoke(member.axes * axis, facing),
            Form::Rim { axis, thirds } => rim_spoke(member.axes, axis, facing, thirds),
        };
        let arm = hub + spoke * self.radius;
        let (gap, normal) = solid.distance(member.centre + arm);
        Nearest {
            arm,
            normal,
            facing,
            gap,
        }
    }

    /// What the curve of its path adds to its velocity `now`, on average over the `time` that the
    /// member looks ahead, m/s. Out of the solid that is for the nearest point, wherever it goes on
    /// the pad. Along the solid it is for the piece that is nearest halfway, which is what slips.
    #[inline]
    pub fn curve(&self, member: &Member, now: &Nearest, time: f64) -> DVec3 {
        let turn = member.next_orientation;
        let radius = self.radius;
        let hub = member.arm(self.centre);
        let spoke = now.arm - hub;
        let next_spoke = match self.form {
            Form::Ball => spoke,
            Form::Dome { axis } => dome_spoke(turn * axis, now.facing) * radius,
            Form::Rim { axis, thirds } => match lowest_spoke(turn * axis, now.facing) {
                Some(next) if thirds == 0 && next.dot(spoke) > JUMP * radius => next * radius,
                // A rim that lies flat stands on points that turn with it.
                _ => {
                    let next_arm = turn * (member.axes.transpose() * now.arm);
                    return (next_arm - now.arm) / time - member.omega.cross(now.arm);
                }
            },
        };
        let next_hub = turn * (self.centre - member.own_centre);
        let hub_curve = (next_hub - hub) / time - member.omega.cross(hub);
        let slip = member.mean_omega(time).cross(spoke.midpoint(next_spoke));
        let rise = (next_spoke - spoke) / time;
        let mean = slip + now.normal * (rise - slip).dot(now.normal);
        hub_curve + (mean - member.omega.cross(spoke))
    }

    /// If it is a rim over a flat face, the gap under its lowest point where the member looks ahead
    /// to, plus what a flat rim may be out by, m. No step can follow that point as the rim tips
    /// through flat.
    pub fn next_rim_gap(&self, member: &Member, now: &Nearest) -> Option<f64> {
        let Form::Rim { axis, thirds: 0 } = self.form else {
            return None;
        };
        let down = lowest_spoke(member.next_orientation * axis, now.facing)?;
        let moved = member.next_place(self.centre) + down * self.radius - member.centre - now.arm;
        let is_over_a_face = now.normal == now.facing;
        is_over_a_face.then(|| now.gap + moved.dot(now.normal) + FLAT * self.radius)
    }
}

/// The unit vector from a dome's hub to its point that is furthest against `normal`. Where the
/// missing half would touch, its mirror image stands in, clear of the solid.
fn dome_spoke(pole: DVec3, normal: DVec3) -> DVec3 {
    pole * (2.0 * pole.dot(normal).max(0.0)) - normal
}

/// The same for a rim about `axis`, unless it lies flat.
fn lowest_spoke(axis: DVec3, normal: DVec3) -> Option<DVec3> {
    let (down, tilt) = (-normal.reject_from_normalized(axis)).normalize_and_length();
    (tilt >= FLAT).then_some(down)
}

/// The unit vector from a rim's hub, some `thirds` of a turn from the way against `normal`.
fn rim_spoke(axes: DMat3, own_axis: DVec3, normal: DVec3, thirds: u8) -> DVec3 {
    let axis = axes * own_axis;
    let down =
        lowest_spoke(axis, normal).unwrap_or_else(|| axes * own_axis.any_orthonormal_vector());
    let side = axis.cross(down) * f64::sqrt(0.75);
    match thirds {
        0 => down,
        1 => side - 0.5 * down,
        _ => -side - 0.5 * down,
    }
}
