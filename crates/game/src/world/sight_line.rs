//! Which way a hold points. A hold is two angles, each given as its tangent times the mark's
//! distance, so that near the mark it is a spot on the face's plane.

use glam::{DVec2, DVec3};
use windage_archery::{Aim, Range};

/// The archer can turn this far to each side, and look this far up or down from the mark, rad.
const TURN: DVec2 = DVec2::new(62f64.to_radians(), 35f64.to_radians());
/// However near the target is, the pin can leave the boss, m.
const LEAST_REACH: f64 = 0.7;

/// How far a `hold` raises the bow and swings it right, rad.
pub(crate) fn angles(range: &Range, hold: DVec2) -> Aim {
    let angles = (hold / range.distance()).map(libm::atan);
    Aim {
        elevation: angles.y,
        azimuth: angles.x / libm::cos(range.slope()),
    }
}

/// The place that a `hold` points at, as far off as the mark, m.
pub fn aimed_at(range: &Range, hold: DVec2) -> DVec3 {
    let mut aim = angles(range, hold);
    aim.elevation += range.slope();
    Range::START + aim.direction() * range.distance()
}

/// The hold that points along a `way`, or as near as the archer can turn, m.
pub(crate) fn hold_along(range: &Range, way: DVec3) -> DVec2 {
    let azimuth = libm::atan2(way.x, -way.z);
    let elevation = libm::atan2(way.y, libm::hypot(way.x, way.z));
    let angles = DVec2::new(
        azimuth * libm::cos(range.slope()),
        elevation - range.slope(),
    );
    hold_of(range, angles)
}

/// The hold that points at a `place`, m.
pub fn hold_at(range: &Range, place: DVec3) -> DVec2 {
    hold_along(range, place - Range::START)
}

/// A `hold` that has been moved right and up `by` two angles, as far as the archer can turn.
pub(crate) fn turned(range: &Range, hold: DVec2, by: DVec2) -> DVec2 {
    hold_of(range, (hold / range.distance()).map(libm::atan) + by)
}

fn hold_of(range: &Range, angles: DVec2) -> DVec2 {
    let most = TURN * DVec2::new(libm::cos(range.slope()), 1.0);
    let most = most.max(DVec2::splat(libm::atan(LEAST_REACH / range.distance())));
    angles.clamp(-most, most).map(libm::tan) * range.distance()
}
