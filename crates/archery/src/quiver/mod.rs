//! A stuck arrow ringing as a cantilever, in a hole that can give way.

mod yielding;

use crate::flex::Flex;
use crate::{Arrow, Error, Impact};
use glam::{DQuat, DVec3};
use std::f64::consts::{FRAC_PI_6, TAU};
use windage_mechanics::Mode;
use yielding::{Seat, Yielding};

/// The bend at the mouth of the hole that crushes the straw, 1/m: the shaft then tilts by 1.3° in
/// its first 5 cm. The hole so holds a moment of this times EI, or 1.6 N m for a spine of 700.
/// It is modelled, and serves for every material and for each mode alone.
const CRUSHING_CURVATURE: f64 = 0.45;
/// The straw is followed until the shaft has leant this far in either plane, rad.
const MOST_SLANT: f64 = FRAC_PI_6;
/// An ellipse that is narrower than this share of its width is a line.
const FLAT: f64 = 1e-6;

/// The motion of a stuck arrow: two modes of a damped cantilever, as long as what sticks out.
///
/// Its hole holds only so much bending moment. Past that it gives way, and the arrow is left slanted.
#[derive(Clone, Copy, Debug)]
pub struct Quiver {
    /// From nock to tip, as it arrived.
    axis: DVec3,
    exposed: f64,
    modes: [Ringing; 2],
    /// How far the first mode moves the nock for each radian that the whole shaft leans, m.
    lever: f64,
}

/// A mode, in the plane of its widest swing and in the one square to that.
#[derive(Clone, Copy, Debug)]
struct Ringing {
    mode: Mode,
    planes: [(DVec3, Yielding); 2],
}

/// How one mode starts: the nock's offset (m) and velocity (m/s).
#[derive(Clone, Copy)]
struct Start {
    mode: Mode,
    offset: DVec3,
    rate: DVec3,
}

impl Start {
    fn omega(&self) -> f64 {
        TAU * self.mode.hz()
    }

    /// The half axes of the ellipse that the nock would go round in a perfect clamp, m.
    fn swings(&self) -> [DVec3; 2] {
        let reach = self.rate / self.omega();
        let spread = self.offset.length_squared() - reach.length_squared();
        let (sin, cos) = libm::sincos(0.5 * libm::atan2(2.0 * self.offset.dot(reach), spread));
        [
            self.offset * cos + reach * sin,
            reach * cos - self.offset * sin,
        ]
    }

    /// The most that both of those together would bend the shaft at the hole, 1/m.
    fn curvature(&self, exposed: f64) -> f64 {
        // The mode's slope is zero at the hole.
        let near = 1e-4 * exposed;
        let [wide, narrow] = self.swings();
        (self.mode.slope(near) / near).abs() * libm::hypot(wide.length(), narrow.length())
    }
}

impl Ringing {
    /// In a hole that holds a share `held` of each swing, and has `room` to give at the nock, m.
    fn new(start: Start, damping: f64, held: f64, room: f64) -> Result<Self, Error> {
        let in_plane = |swing: DVec3| -> Result<_, Error> {
            let way = swing.normalize_or_zero();
            let seat = Seat {
                holds: held * swing.length(),
                room,
            };
            let offset = start.offset.dot(way);
            let rate = start.rate.dot(way);
            Ok((
                way,
                Yielding::new(start.omega(), damping, seat, offset, rate)?,
            ))
        };
        let [wide, narrow] = start.swings();
        // In a flat ellipse the narrow way is only rounding, and could lie along the wide one.
        let narrow = if narrow.length() > FLAT * wide.length() {
            narrow
        } else {
            DVec3::ZERO
        };
        Ok(Self {
            mode: start.mode,
            planes: [in_plane(wide)?, in_plane(narrow)?],
        })
    }

    /// A distance in each plane, as one vector.
    fn sum(&self, distance: impl Fn(&Yielding) -> f64) -> DVec3 {
        let each = self.planes.iter();
        each.map(|(way, spring)| way * distance(spring)).sum()
    }
}

impl Quiver {
    /// The target stops the point, and the rest of the shaft carries on with the sideways velocity,
    /// turn rate and flex that it arrived with.
    pub(crate) fn new(arrow: &Arrow, flex: &Flex, impact: &Impact) -> Result<Self, Error> {
        let pose = impact.pose.past(impact.contact.velocity);
        let spec = arrow.spec();
        let (bend, bending) = flex.nock(pose.time, pose.axis);
        let sideways = pose.velocity.reject_from_normalized(pose.axis);
        let turning = pose.omega.cross(pose.axis);
        // The point makes the hole, so the flex is a bend away from the point's own line.
        let at_tip = flex.mode.shape(0.0);
        let tip_slope = flex.mode.slope(0.0);
        let from_tip = |x: f64| x + impact.depth;
        let exposed = spec.length - impact.depth;
        let [first, second] = arrow.stuck_modes(impact.depth)?.map(|mode| Start {
            mode,
            offset: bend
                * mode
                    .share_of(|x| flex.mode.shape(from_tip(x)) - at_tip - tip_slope * from_tip(x)),
            rate: mode.share_of(|x| {
                let ahead_of_balance = spec.length - arrow.balance() - from_tip(x);
                sideways + turning * ahead_of_balance + bending * flex.mode.shape(from_tip(x))
            }),
        });
        let lever = first.mode.share_of(|x| x);
        let ringing = |start: Start| {
            // Any share over 1 is a hole that never gives.
            let held = (CRUSHING_CURVATURE / start.curvature(exposed)).min(2.0);
            Ringing::new(start, spec.damping, held, MOST_SLANT * lever)
        };
        Ok(Self {
            axis: pose.axis,
            exposed,
            modes: [ringing(first)?, ringing(second)?],
            lever,
        })
    }

    /// The first mode's frequency, Hz.
    pub fn hz(&self) -> f64 {
        self.modes[0].mode.hz()
    }

    /// The seconds in which the first mode's swing shrinks by the factor e.
    pub fn decay_time(&self) -> f64 {
        let (_, spring) = &self.modes[0].planes[0];
        1.0 / spring.decay()
    }

    /// The nock's first peak: its greatest distance from the line of its hole in the first cycle, m.
    pub fn amplitude(&self) -> f64 {
        // Over a dozen to each cycle of the second mode.
        const SAMPLES: u32 = 96;
        let nock = |i| {
            self.elastic(f64::from(i) / f64::from(SAMPLES) / self.hz(), self.exposed)
                .length()
        };
        (0..=SAMPLES).map(nock).fold(0.0, f64::max)
    }

    /// How far the hole gives way: the angle between the shaft at rest and as it arrived, rad.
    pub fn slant(&self) -> f64 {
        self.lean(f64::INFINITY).length()
    }

    /// How far the shaft is from the line that it arrived on (m), `time` seconds after the impact
    /// and `from_nock` metres along it. What is left at the end is its [slant](Self::slant). The
    /// buried part never moves.
    pub fn bend(&self, time: f64, from_nock: f64) -> DVec3 {
        let straight = -self.axis * self.along(from_nock);
        self.flex(time, from_nock) + (self.turn(time) * straight - straight)
    }

    /// The part of that which is bending, and not the lean of the whole shaft.
    fn flex(&self, time: f64, from_nock: f64) -> DVec3 {
        self.turn(time) * self.elastic(time.max(0.0), self.along(from_nock))
    }

    /// How far out from the hole a place on the shaft is, m.
    fn along(&self, from_nock: f64) -> f64 {
        (self.exposed - from_nock).clamp(0.0, self.exposed)
    }

    /// How the shaft has turned about the mouth of its hole by `time`.
    pub fn turn(&self, time: f64) -> DQuat {
        DQuat::from_scaled_axis(self.lean(time.max(0.0)).cross(self.axis))
    }

    /// Which way the nock has leant by `time`, and how far, rad. The second mode turns about too
    /// quickly to carry the whole shaft with it, so what it crushes is only lost.
    fn lean(&self, time: f64) -> DVec3 {
        self.modes[0].sum(|spring| spring.given(time)) / self.lever
    }

    /// The shaft's own bending, `along` metres out from the hole.
    fn elastic(&self, time: f64, along: f64) -> DVec3 {
        let swing =
            |ringing: &Ringing| ringing.sum(|spring| spring.bend(time)) * ringing.mode.shape(along);
        self.modes.iter().map(swing).sum()
    }
}
