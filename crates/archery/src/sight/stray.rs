//! The part of an archer's marks that no flight explains.
//!
//! Real marks stray smoothly from every flight model, as when the anchor shifts with the distance
//! or the sight's bar leans. The stray is a random smooth curve over the logarithm of the distance:
//! a sum of bell-shaped bumps, each with a height of its own that the fit may change. Unlike the
//! scatter of each mark, it does not average away as marks are added.

use nalgebra::SVector;

/// The stray's standard deviation at any distance, m. It and `WIDTH` were chosen against the real
/// marks in the tests.
const SIZE: f64 = 0.0011;
/// Each bump's standard deviation in the logarithm of the distance, and the gap between two. The
/// strays at 20 and 25 m are then alike, and those at 20 and 50 m have nothing to do with each other.
const WIDTH: f64 = 0.25;
const SPACING: f64 = 0.3;
/// Enough to go from 1 to 400 m.
pub(super) const BUMPS: usize = 21;

/// A figure for each bump.
pub(super) type Bumps = SVector<f64, BUMPS>;

/// What a height of 1 in each bump adds to the mark at `distance` (m), in metres. With each height's
/// standard deviation at 1, the sum's is [`SIZE`].
pub(super) fn bumps(distance: f64) -> Bumps {
    let place = libm::log(distance.clamp(1.0, 400.0));
    let bell = |i: usize, _| {
        let off = (place - SPACING * i as f64) / WIDTH;
        libm::exp(-off * off / 2.0)
    };
    Bumps::from_fn(bell).normalize() * SIZE
}
