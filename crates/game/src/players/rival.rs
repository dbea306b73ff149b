//! The ladder's five rivals. Each turns what a player could see into an attempt.

use super::eye::{Eye, GLANCE, REACTION};
use crate::modes::Rival;
use crate::shot::{Advice, Attempt, Draw, Record};
use crate::weather::WindReadings;
use glam::DVec2;
use windage_archery::rng::Rng;

/// How many glances a rival has had at the wind by the time that their arrow is nocked.
const GLANCES_BEFORE: i32 = 16;
/// How long they stay at full draw if they wait for nothing, and at most, s.
const USUAL_WAIT: f64 = 0.6;
const LONGEST_WAIT: f64 = 4.0;
/// The share of the drift that the novice dares to hold off.
const TIMIDITY: f64 = 0.7;
/// The share of the last miss that the club archer corrects for, and the most that can be, m.
const CHASING: f64 = 0.35;
const LONGEST_CHASE: f64 = 0.3;
/// A lull is a dial below this share of its average.
const LULL: f64 = 0.92;

/// What a rival does with one arrow.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// Where they mean to hold at each glance, from the start of the draw to the loose, m.
    holds: Vec<DVec2>,
    /// How far their hand is off at the loose, rad.
    pub slip: DVec2,
    /// The very loose, if it was shot elsewhere and is only being shown.
    pub given: Option<Attempt>,
}

impl Plan {
    /// For an arrow that has been shot already. However long it was held, it is shown in the usual time.
    pub fn of(record: &Record) -> Self {
        let glances = ((Draw::TIME + 2.0 * USUAL_WAIT) / GLANCE) as usize;
        Self {
            holds: vec![record.hold_m; glances],
            slip: DVec2::ZERO,
            given: Some(Attempt::of(record)),
        }
    }

    /// From the start of the draw to the loose, s.
    pub fn duration(&self) -> f64 {
        (self.holds.len() - 1) as f64 * GLANCE
    }

    /// Where they mean to hold, `time` seconds into the draw.
    pub fn hold(&self, time: f64) -> DVec2 {
        let last = self.holds.len() - 1;
        let place = (time / GLANCE).min(last as f64);
        let before = place as usize;
        self.holds[before].lerp(self.holds[(before + 1).min(last)], place.fract())
    }
}

impl Rival {
    /// Their hand, on Archery GB's scale, where lower is better.
    pub fn handicap(self) -> u32 {
        match self {
            Self::Novice => 40,
            Self::Club => 27,
            Self::County => 25,
            Self::National => 20,
            Self::Champion => 10,
        }
    }

    /// That hand's standard deviation on each axis at `distance` metres, rad.
    fn spread(self, distance: f64) -> f64 {
        let radial = 5e-4 * libm::pow(1.035, f64::from(self.handicap() + 6));
        radial * libm::exp(0.00365 * distance) / std::f64::consts::SQRT_2
    }

    /// Watches the wind until they loose. `look` gives what shows so many seconds into the draw,
    /// and is only ever asked for the past. `last` is their own last arrow.
    pub(crate) fn plan(
        self,
        look: impl Fn(f64) -> WindReadings,
        advice: Advice,
        last: Option<&Record>,
        distance: f64,
        mut hand: Rng,
    ) -> Plan {
        let noticed = |glance: i32| look(f64::from(glance) * GLANCE - REACTION);
        let mut eye = Eye::new(noticed(-GLANCES_BEFORE));
        let mut holds = Vec::new();
        for glance in 1 - GLANCES_BEFORE.. {
            eye.see(noticed(glance));
            if glance >= 0 {
                holds.push(self.hold(&eye, advice, last.and_then(Record::spot)));
            }
            if self.looses(&eye, f64::from(glance) * GLANCE - Draw::TIME) {
                break;
            }
        }
        Plan {
            holds,
            slip: hand.normal_pair() * self.spread(distance),
            given: None,
        }
    }

    fn hold(self, eye: &Eye, advice: Advice, last: Option<DVec2>) -> DVec2 {
        match self {
            Self::Novice => -advice.drift(eye.by_the_dial()) * TIMIDITY,
            Self::Club => {
                let chase = (last.unwrap_or_default() * CHASING).clamp_length_max(LONGEST_CHASE);
                -advice.drift(eye.by_the_dial()) - chase
            }
            Self::County => -advice.drift(eye.dial()),
            Self::National => -advice.drift(eye.by_the_dial().midpoint(eye.by_the_ribbons())),
            Self::Champion => -advice.drift(eye.by_the_ribbons()),
        }
    }

    fn looses(self, eye: &Eye, wait: f64) -> bool {
        let waiting = self == Self::National && wait < LONGEST_WAIT && !eye.sees_a_lull(LULL);
        wait >= USUAL_WAIT && !waiting
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::streams::Stream;
    use crate::weather::RIBBONS;
    use glam::DVec3;
    use std::cell::Cell;
    use windage_archery::Face;

    /// The expected scores of 72 arrows of 5.5 mm at 70 m are from archeryutils 3.0.
    #[test]
    fn the_hands_of_the_ladder_lie_in_order_on_the_handicap_tables() {
        let [novice, club, county, national, champion] = Rival::LADDER.map(|rival| {
            let mut rng = Stream::Hand(0).of(1);
            let mut arrow = || rng.normal_pair().length() * rival.spread(70.0) * 70.0;
            let total: u32 = (0..72_000)
                .map(|_| Face::Wa122.score(arrow(), 0.0055))
                .sum();
            f64::from(total) / 1000.0
        });
        let h50 = 435.76;
        let h30 = 596.06;
        let h10 = 676.89;
        assert!([h50, novice, h30, club, county, national, champion].is_sorted());
        assert!((champion - h10).abs() < 1.5, "{champion}");
    }

    #[test]
    fn no_rival_sees_the_last_quarter_second_and_only_one_waits_for_a_lull() {
        for rival in Rival::LADDER {
            let latest = Cell::new(f64::MIN);
            // A steady 4 m/s, which drops to 2 m/s three seconds into the draw.
            let look = |time: f64| {
                latest.set(latest.get().max(time));
                let speed = if time < 3.0 { 4.0 } else { 2.0 };
                WindReadings::at([DVec3::ZERO; RIBBONS], &(DVec3::X * speed), time)
            };
            let hand = Stream::Hand(0).of(1);
            let plan = rival.plan(look, Advice::default(), None, 70.0, hand);
            assert!(latest.get() <= plan.duration() - 0.25, "{rival:?}");
            assert_eq!(plan.duration() > 3.0, rival == Rival::National);
            assert!(plan.duration() < 3.5);
        }
    }
}
