//! A round: its range and wind, and the arrows shot so far.

use super::record::Record;
use super::tally::Tally;
use super::{ArrowChoice, MeanWind, Rules, Why};
use glam::{DVec2, DVec3};
use rand_core::Rng;
use rand_pcg::Pcg64;
use windage_archery::{Aim, Error, Loose, Range, Rig, Shot, Wind, WindField};

/// What the player does with one arrow.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// The spot on the face's plane where the pin is held, before wind turns the bow, m.
    pub hold: DVec2,
    /// The share of the full stroke.
    pub draw: f64,
    /// Since the round began, s.
    pub time: f64,
}

/// An arrow that has been loosed, with all that can be said of it.
#[derive(Clone, Debug)]
pub struct Played {
    pub loose: Loose,
    pub wind: WindField,
    pub shot: Shot,
    pub why: Why,
    pub record: Record,
}

/// What the dial shows: the level wind at 2 m over the archer, gusts included.
#[derive(Clone, Copy, Debug)]
pub struct Breeze {
    pub speed: f64,
    /// 0 is from the target, and 90 from the right.
    pub from_degrees: f64,
}

impl Breeze {
    pub fn read(wind: &(impl Wind + ?Sized), time: f64) -> Self {
        let air = wind.velocity(DVec3::Y * WindField::QUOTED_AT, time);
        let from_degrees = (libm::atan2(-air.x, air.z).to_degrees() + 360.0) % 360.0;
        Self {
            speed: libm::hypot(air.x, air.z),
            from_degrees,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Round {
    rules: Rules,
    range: Range,
    choice: ArrowChoice,
    /// For the chosen arrow: the rig, and the aim that its pin is sighted in for, in calm air.
    rig: Rig,
    sighted: Aim,
    records: Vec<Record>,
    tally: Tally,
}

impl Round {
    /// Fails if the rules are out of range, or the target out of reach.
    pub fn new(rules: Rules) -> Result<Self, Error> {
        let range = Range::new(rules.distance, 0.0, rules.face)?;
        if let Some(wind) = rules.wind {
            wind.field(false, 0)?;
        }
        let choice = ArrowChoice::default();
        let (rig, sighted) = sight_in(&rules, &range, &choice)?;
        Ok(Self {
            rules,
            range,
            choice,
            rig,
            sighted,
            records: Vec::new(),
            tally: Tally::default(),
        })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn range(&self) -> &Range {
        &self.range
    }

    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    pub fn choice(&self) -> &ArrowChoice {
        &self.choice
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Puts another kind of arrow on the string, and sights the pin in for it.
    pub fn choose(&mut self, choice: &ArrowChoice) -> Result<(), Error> {
        if *choice != self.choice {
            (self.rig, self.sighted) = sight_in(&self.rules, &self.range, choice)?;
            self.choice = choice.clone();
        }
        Ok(())
    }

    /// The wind that the next arrow meets.
    pub fn wind(&self) -> WindField {
        let mean = self.rules.wind.unwrap_or_else(|| self.mean_wind());
        mean.field(self.rules.gusty, self.rules.seed)
            .expect("a fixed wind was checked when the round began")
    }

    fn mean_wind(&self) -> MeanWind {
        let mut random = Pcg64::new(self.rules.seed.into(), self.records.len() as u128);
        // Streams of nearby seeds start alike.
        random.advance(1 << 40);
        let mut uniform = || (random.next_u64() >> 11) as f64 / (1u64 << 53) as f64;
        let (least, most, spread) = self.rules.difficulty.winds();
        let side = if uniform() < 0.5 { 90.0 } else { 270.0 };
        MeanWind {
            speed: least + (most - least) * uniform(),
            from: (side + spread * (2.0 * uniform() - 1.0)).to_radians(),
        }
    }

    /// The bow's angles for an attempt: its pin's angles, added to those it is sighted in for.
    pub fn loose(&self, attempt: Attempt) -> Loose {
        let [right, up] = (attempt.hold / self.rules.distance)
            .to_array()
            .map(libm::atan);
        let mut loose = Loose::new(Aim {
            elevation: self.sighted.elevation + up,
            azimuth: self.sighted.azimuth + right,
        });
        (loose.draw, loose.time) = (attempt.draw, attempt.time);
        loose
    }

    /// Flies the next arrow. It does not count until it is [added](Self::add).
    pub fn play(&self, attempt: Attempt) -> Result<Played, Error> {
        let (loose, wind) = (self.loose(attempt), self.wind());
        let shot = self.rig.shoot(&self.range, &wind, loose)?;
        let why = Why::of(&shot, &self.rig, &self.range, &wind, loose);
        Ok(Played {
            record: Record::new(attempt, self.choice.clone(), &shot),
            loose,
            wind,
            shot,
            why,
        })
    }

    pub fn add(&mut self, record: Record) {
        self.tally.add(record.score);
        self.records.push(record);
    }

    /// Flies a stored arrow as the next one. Says whether it scores the same, and lands within 1 µm.
    pub fn confirms(&mut self, stored: &Record) -> bool {
        let flown = self.choose(&stored.arrow).and_then(|()| {
            self.rig
                .shoot(&self.range, &self.wind(), self.loose(stored.attempt()))
        });
        flown.is_ok_and(|shot| {
            Record::new(stored.attempt(), stored.arrow.clone(), &shot).matches(stored)
        })
    }
}

fn sight_in(rules: &Rules, range: &Range, choice: &ArrowChoice) -> Result<(Rig, Aim), Error> {
    let mut setup = rules.setup;
    setup.arrow = choice.spec(setup.arrow);
    let rig = Rig::new(&setup, &rules.conditions)?;
    let sighted = rig.aim(range, &WindField::CALM, DVec2::ZERO)?;
    Ok((rig, sighted))
}
