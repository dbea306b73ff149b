//! Why an arrow landed where it did.

use glam::{DVec2, DVec3};
use windage_archery::{Aim, Loose, Range, Rig, Shot, Wind, WindField};

/// A miss split into causes. The shot is flown again with each cause switched on in turn, and a
/// cause is the difference that it makes on the face's plane, so they add up to the hit exactly.
///
/// These flights ignore the ground. A cause is `None` if even so the arrow never reaches the plane.
#[derive(Clone, Copy, Debug)]
pub struct Why {
    pub hold: Option<DVec2>,
    pub draw: Option<DVec2>,
    pub bow_turn: Option<DVec2>,
    pub wind: Option<DVec2>,
    /// Whether the shaft swung more than 45° from its path through the air.
    pub tumbled: bool,
    /// How far short of the face's plane it came down, if it did, m.
    pub short_by: Option<f64>,
}

impl Why {
    pub fn of(shot: &Shot, rig: &Rig, range: &Range, wind: &WindField, loose: Loose) -> Self {
        let reach = |aim: Aim, draw: f64, wind: &WindField| {
            let mut flight = rig
                .launch(Range::START, aim.direction(), draw, loose.time)
                .ok()?;
            let arrival = flight
                .fly_to(range.place(DVec2::ZERO), DVec3::Z, wind)
                .ok()??;
            Some(range.spot(arrival.tip))
        };
        let turned = loose.aim.turned(shot.bow_turn());
        let held = reach(loose.aim, 1.0, &WindField::CALM);
        let drawn = reach(loose.aim, loose.draw, &WindField::CALM);
        let swung = reach(turned, loose.draw, &WindField::CALM);
        let blown = shot.crossing().or_else(|| reach(turned, loose.draw, wind));
        let between = |before: Option<DVec2>, after: Option<DVec2>| Some(after? - before?);
        let broadside = |step: u32| {
            let pose = shot.pose(shot.impact().pose.time * f64::from(step) / 40.0);
            pose.axis
                .angle_between(pose.velocity - wind.velocity(pose.tip, loose.time + pose.time))
                > 45f64.to_radians()
        };
        Self {
            hold: held,
            draw: between(held, drawn),
            bow_turn: between(drawn, swung),
            wind: between(swung, blown),
            short_by: shot
                .crossing()
                .is_none()
                .then(|| range.distance() + shot.impact().pose.tip.z),
            tumbled: !rig.is_stable() && (0..40).any(broadside),
        }
    }
}
