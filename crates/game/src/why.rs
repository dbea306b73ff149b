//! Why an arrow landed where it did.

use crate::weather::Air;
use glam::{DVec2, DVec3};
use windage_archery::{Aim, Loose, Range, Rig, Shot, Wind, WindField};

/// A shaft that swings further than this from its path through the air has tumbled, rad.
const BROADSIDE: f64 = 45f64.to_radians();
/// How many moments of a flight are looked at for that.
const LOOKS: u32 = 40;

/// A miss split into causes. The shot is flown again with each cause switched on in turn, and a
/// cause is the difference that it makes on the face's plane, so they add up to the hit exactly.
///
/// These flights ignore the ground. A cause is `None` if even so the arrow never reaches the plane.
#[derive(Clone, Copy, Debug)]
pub struct Why {
    /// Where the pin was at the loose, m.
    pub hold: Option<DVec2>,
    /// The part of `hold` that was the arm's, m.
    pub sway: DVec2,
    /// What a short draw did, m.
    pub draw: Option<DVec2>,
    /// What the wind did by turning the bow, m.
    pub bow_turn: Option<DVec2>,
    /// What it did to the arrow, m.
    pub wind: Option<DVec2>,
    /// Whether the shaft swung broadside.
    pub tumbled: bool,
    /// Whether the arrow's own imbalance took it more than a ring from the pin. The other causes
    /// then only say what set it off.
    pub veered: bool,
    /// How far short of the face's plane it came down, if it did, m.
    pub short_by: Option<f64>,
}

/// Whether the air turns this arrow round, and not only lets it wallow.
pub(crate) fn is_tail_heavy(rig: &Rig) -> bool {
    !rig.is_stable() && rig.arrow().balance() < rig.arrow().spec().length / 2.0
}

/// One loose, which can be flown again with some of its causes left out.
pub(crate) struct Inquiry<'a> {
    pub rig: &'a Rig,
    pub range: &'a Range,
    pub air: &'a Air,
    pub loose: Loose,
}

impl Inquiry<'_> {
    /// For the `shot` that it gave with the pin at `pin`, of which `sway` was the arm's.
    pub fn why(&self, shot: &Shot, pin: DVec2, sway: DVec2) -> Why {
        let Loose { aim, draw, .. } = self.loose;
        let turned = aim.turned(shot.bow_turn());
        let held = self.reach(aim, 1.0, &WindField::CALM);
        let drawn = self.reach(aim, draw, &WindField::CALM);
        let swung = self.reach(turned, draw, &WindField::CALM);
        let blown = shot
            .crossing()
            .or_else(|| self.reach(turned, draw, self.air));
        let between = |before: Option<DVec2>, after: Option<DVec2>| Some(after? - before?);
        let ring = self.range.face().ring_width();
        let strayed = blown.is_none_or(|spot| spot.distance(pin) > ring);
        Why {
            hold: held,
            sway,
            draw: between(held, drawn),
            bow_turn: between(drawn, swung),
            wind: between(swung, blown),
            tumbled: !self.rig.is_stable() && self.swings_broadside(shot),
            veered: is_tail_heavy(self.rig) && strayed,
            short_by: match shot.crossing() {
                Some(_) => None,
                None => Some(self.range.distance() + shot.impact().pose.tip.z),
            },
        }
    }

    fn reach(&self, aim: Aim, draw: f64, wind: &impl Wind) -> Option<DVec2> {
        let launched = self
            .rig
            .launch(Range::START, aim.direction(), draw, self.loose.time);
        let centre = self.range.place(DVec2::ZERO);
        let arrival = launched.ok()?.fly_to(centre, DVec3::Z, wind).ok()??;
        Some(self.range.spot(arrival.tip))
    }

    fn swings_broadside(&self, shot: &Shot) -> bool {
        (0..LOOKS).any(|look| {
            let pose = shot.pose(shot.impact().pose.time * f64::from(look) / f64::from(LOOKS));
            pose.attack(self.air.velocity(pose.tip, self.loose.time + pose.time)) > BROADSIDE
        })
    }
}
