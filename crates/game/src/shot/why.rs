//! Why an arrow landed where it did.

use crate::world::{Air, World};
use glam::{DVec2, DVec3};
use windage_archery::{Aim, Loose, Pose, Range, Rig, Shot, Wind, WindField};

/// A shaft that swings further than this from its path through the air has tumbled, rad.
const BROADSIDE: f64 = 45f64.to_radians();
/// How many moments of a flight are looked at for that.
const LOOKS: u32 = 40;

/// At a station, what strikes this little short of the mark has struck the thing that it is on, m.
const THICK: f64 = 0.8;

/// A miss split into causes. The shot is flown again with each cause switched on in turn, and a
/// cause is the difference that it makes on the face's plane, so they add up to the hit exactly.
///
/// These flights ignore the ground. A cause is `None` if even so the arrow never reaches the plane.
#[derive(Clone, Copy, Debug)]
pub struct Why {
    /// Where the pin was at the loose, m.
    pub hold: Option<DVec2>,
    /// The part of `hold` that was the arm's, and the fingers', m.
    pub sway: DVec2,
    /// What a short draw did, m.
    pub draw: Option<DVec2>,
    /// What the wind did by turning the bow, m.
    pub bow_turn: Option<DVec2>,
    /// What it did to the arrow, m.
    pub wind: Option<DVec2>,
    /// The part of `wind` that came of gusts and lulls, m.
    pub gust: DVec2,
    /// Whether the shaft swung broadside.
    pub tumbled: bool,
    /// Whether the arrow's own imbalance took it more than a ring from the pin. The other causes
    /// then only say what set it off.
    pub veered: bool,
    /// How far short of the face's plane it came down, if it did, m.
    pub short_by: Option<f64>,
    /// Where the mark was as the arrow came to it, m. Off the course that is the centre.
    pub mark: DVec2,
    /// The part of `hold` that came of the sight's being set for another distance, m.
    pub sight: DVec2,
    /// What it was turned by, in glancing off things or going through them on its way, m.
    pub glance: DVec2,
    /// From the archer to the plane, m.
    pub distance: f64,
}

impl Why {
    /// How far from the mark the causes put it, were nothing in its way, m.
    pub fn miss(&self) -> Option<DVec2> {
        Some(self.sum()? - self.mark)
    }

    /// How far the wind moved it, by the bow and in flight, m.
    pub fn drift(&self) -> Option<DVec2> {
        Some(self.bow_turn? + self.wind?)
    }

    /// Where they put it on the plane, unless it came down short of that, m.
    pub(crate) fn crossing(&self) -> Option<DVec2> {
        self.sum().filter(|_| self.short_by.is_none())
    }

    fn sum(&self) -> Option<DVec2> {
        Some(self.hold? + self.draw? + self.bow_turn? + self.wind? + self.glance)
    }
}

/// The unit normal of a range's plane, which points back at the archer.
pub(crate) fn facing(range: &Range) -> DVec3 {
    let (sin, cos) = libm::sincos(range.slope());
    DVec3::new(0.0, -sin, cos)
}

/// Whether the air turns this arrow round, and not only lets it wallow.
pub(crate) fn is_tail_heavy(rig: &Rig) -> bool {
    !rig.is_stable() && rig.arrow().balance() < rig.arrow().spec().length / 2.0
}

/// One loose, which can be flown again with some of its causes left out.
pub(crate) struct Inquiry<'a> {
    /// With the fingers' slip, and without it if they had any.
    pub rig: &'a Rig,
    pub unslipped: Option<&'a Rig>,
    pub world: &'a World<'a>,
    pub air: &'a Air,
    pub loose: Loose,
}

impl Inquiry<'_> {
    /// For the `shot` that it gave with the pin at `pin`, of which `sway` was the arm's.
    pub fn why(&self, shot: &Shot, pin: DVec2, sway: DVec2) -> Why {
        let Loose { aim, draw, .. } = self.loose;
        let scenery = self.world.scenery.as_ref();
        let turned = aim.turned(shot.bow_turn());
        let mark = self.mark(turned);
        let reach = |aim, draw, wind: &dyn Wind| {
            Some(
                self.world
                    .range
                    .spot(self.reach(mark, aim, draw, wind)?.tip),
            )
        };
        let held = reach(aim, 1.0, &WindField::CALM);
        let slipped = held.map_or(DVec2::ZERO, |held| self.slipped(mark, held));
        let drawn = reach(aim, draw, &WindField::CALM);
        let swung = reach(turned, draw, &WindField::CALM);
        let short_by = (shot.impact().pose.tip - mark).dot(facing(self.world.range));
        let (crossing, is_short) = match scenery {
            _ if self.world.split_by(shot.impact()).is_some() => (None, false),
            Some(_) => (None, short_by > THICK),
            None => (shot.crossing(), shot.crossing().is_none()),
        };
        let straight = crossing.filter(|_| shot.passes().is_empty());
        let blown = straight.or_else(|| reach(turned, draw, self.air));
        let glanced = shot
            .passes()
            .first()
            .filter(|pass| pass.depth == 0.0 && !is_short);
        let glance = match (crossing, glanced) {
            (Some(crossing), _) => blown.map(|blown| crossing - blown),
            (None, Some(_)) if short_by > -THICK => self.glance(turned, shot),
            _ => None,
        };
        let sets_the_sight = scenery.is_some_and(|scenery| scenery.station.sight.is_some());
        let between = |before: Option<DVec2>, after: Option<DVec2>| Some(after? - before?);
        let ring = self.world.range.face().ring_width();
        let strayed = blown.is_none_or(|spot| spot.distance(pin) > ring);
        Why {
            glance: glance.unwrap_or_default(),
            distance: self.world.range.distance(),
            hold: held,
            sway: sway + slipped,
            draw: between(held, drawn),
            bow_turn: between(drawn, swung),
            wind: between(swung, blown),
            gust: between(reach(turned, draw, &self.air.mean()), blown).unwrap_or_default(),
            tumbled: !self.rig.is_stable() && self.swings_broadside(shot),
            veered: is_tail_heavy(self.rig) && strayed,
            short_by: is_short.then_some(short_by),
            mark: scenery.map_or(DVec2::ZERO, |_| self.world.range.spot(mark)),
            sight: held
                .filter(|_| sets_the_sight)
                .map_or(DVec2::ZERO, |held| held - slipped - pin),
        }
    }

    /// How far a `shot` that was launched along `aim` struck from where it would have with nothing in its way, m.
    fn glance(&self, aim: Aim, shot: &Shot) -> Option<DVec2> {
        let struck = shot.impact().pose.tip;
        let free = self.reach(struck, aim, self.loose.draw, self.air)?;
        Some(self.world.range.spot(struck) - self.world.range.spot(free.tip))
    }

    /// How far the fingers' slip moved an arrow that came to `held` from full draw in calm air, m.
    fn slipped(&self, mark: DVec3, held: DVec2) -> DVec2 {
        let Some(rig) = self.unslipped else {
            return DVec2::ZERO;
        };
        let clean = Self { rig, ..*self };
        let arrival = clean.reach(mark, self.loose.aim, 1.0, &WindField::CALM);
        arrival.map_or(DVec2::ZERO, |pose| held - self.world.range.spot(pose.tip))
    }

    /// Where the mark is when an arrow that is launched along `aim` comes to it, m.
    fn mark(&self, aim: Aim) -> DVec3 {
        let centre = self.world.range.place(DVec2::ZERO);
        let Some(scenery) = &self.world.scenery else {
            return centre;
        };
        // The mark may be nearer or further than the centre, so the time is found twice.
        let mut mark = centre;
        for _ in 0..2 {
            let arrival = self.reach(mark, aim, self.loose.draw, self.air);
            mark = scenery
                .mark(self.loose.time + arrival.map_or(0.0, |pose| pose.time))
                .place;
        }
        mark
    }

    /// The arrow as it comes to the plane through `mark`.
    fn reach(&self, mark: DVec3, aim: Aim, draw: f64, wind: &dyn Wind) -> Option<Pose> {
        let launched = self
            .rig
            .launch(Range::START, aim.direction(), draw, self.loose.time);
        launched
            .ok()?
            .fly_to(mark, facing(self.world.range), wind)
            .ok()?
    }

    fn swings_broadside(&self, shot: &Shot) -> bool {
        (0..LOOKS).any(|look| {
            let pose = shot.pose(shot.impact().pose.time * f64::from(look) / f64::from(LOOKS));
            pose.attack(self.air.velocity(pose.tip, self.loose.time + pose.time)) > BROADSIDE
        })
    }
}
