//! What the archer sees at full draw, and the ribbons that are set out to stand in that view.
//!
//! They are placed as a benchrest shooter places flags: each at its own height beside the line of
//! sight, so that all five show at once round the target, on a screen of any shape.

use super::ground::Ground;
use crate::weather::RIBBONS;
use glam::DVec3;
use windage_archery::{Face, Range};

/// From the arrow's tip to the archer's eye, with the line of sight level, m.
pub const EYE: DVec3 = DVec3::new(0.0, 0.14, 0.7);

/// A face that spans this angle (rad) fills this share of the view. The view makes up for only
/// half of any other's size, so that a far one still looks far.
const USUAL_ANGLE: f64 = 0.02;
const USUAL_SHARE: f64 = 0.27;
const LEAST_SHARE: f64 = 0.175;
/// The least that the view spans at the target, so that the flag on the boss stays in it, m.
const LEAST_ACROSS: f64 = 2.3;

/// From near to far, in shares of the view: how far to windward of the mark each ribbon is tied,
/// how far above it, and its length. The narrowest phone shows 0.31 to each side. The steps run
/// across the way that a ribbon hangs, so that in any wind each is seen apart from the next.
const STAIRCASE: [(f64, f64, f64); RIBBONS] = [
    (0.215, 0.43, 0.2),
    (0.236, 0.37, 0.19),
    (0.257, 0.31, 0.18),
    (0.278, 0.25, 0.17),
    (0.299, 0.19, 0.16),
];
/// Those five are sized for full draw. For the open view, a long one flies this far to windward, this
/// high and this far down the lane. A gust shows on it about half a second before it reaches the lane, m.
const BANNER: DVec3 = DVec3::new(2.0, 2.5, -7.5);
const BANNER_LENGTH: f64 = 1.15;
/// The least room under a ribbon that hangs straight down, m.
const CLEARANCE: f64 = 0.15;

/// A strip of cloth on a thin cane. Neither stops an arrow.
#[derive(Clone, Copy, Debug)]
pub struct Ribbon {
    /// Where it is tied, m.
    pub top: DVec3,
    /// m.
    pub length: f64,
}

/// How much the view spans at a `face` that is `distance` metres away, m.
pub(super) fn across(face: Face, distance: f64) -> f64 {
    let diameter = 2.0 * face.radius();
    let share = (USUAL_SHARE * (diameter / distance / USUAL_ANGLE).sqrt()).max(LEAST_SHARE);
    (diameter / share).max(LEAST_ACROSS)
}

/// The lane that ribbons are set out along.
pub(super) struct Lane<'a> {
    /// Where the pin rests, m.
    pub mark: DVec3,
    /// How much the view spans there, m.
    pub view: f64,
    /// −1 for a wind from the left, and 1 for one from the right.
    pub windward: f64,
    /// With `None` it is level.
    pub ground: Option<&'a Ground>,
}

impl Lane<'_> {
    fn floor(&self, place: DVec3) -> f64 {
        self.ground.map_or(0.0, |ground| ground.height(place))
    }

    /// The long ribbon of the open view.
    pub fn banner(&self) -> Ribbon {
        let top = BANNER.with_x(self.windward * BANNER.x);
        Ribbon {
            top: top + DVec3::Y * self.floor(top),
            length: BANNER_LENGTH,
        }
    }

    /// From near to far.
    pub fn ribbons(&self) -> [Ribbon; RIBBONS] {
        let (along, distance) = (self.mark - Range::START).normalize_and_length();
        let up = DVec3::X.cross(along);
        let eye = Range::START + up * EYE.y - along * EYE.z;
        std::array::from_fn(|i| {
            let (aside, above, length) = STAIRCASE[i];
            let out = distance * (i + 1) as f64 / (RIBBONS + 1) as f64;
            let share = (out + EYE.z) / (distance + EYE.z);
            let view = self.view * share;
            let offset = DVec3::X * self.windward * aside + up * above;
            let in_view = eye.lerp(self.mark, share) + offset * view;
            let floor = self.floor(in_view);
            Ribbon {
                top: in_view.with_y(in_view.y.max(floor + length * view + CLEARANCE)),
                length: length * view,
            }
        })
    }
}
