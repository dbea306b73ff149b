//! Scripted players, which show what each skill is worth. They give a [`Play`] the commands that a
//! person gives, and act on what it showed a quarter of a second before.

use crate::arrows::{ArrowChoice, Design, Made};
use crate::modes::{Contest, Entrant, Rival, Rules};
use crate::play::{Command, Phase, Play};
use crate::players::{Eye, GLANCE, REACTION};
use crate::shot::{Role, Sway};
use crate::streams::Stream;
use crate::weather::{MeanWind, WindReadings};
use chrono::NaiveDate;
use glam::DVec2;
use std::collections::VecDeque;
use windage_archery::{Error, Hand};

/// How long they watch the wind before they draw, and stay at full draw if they wait for nothing, s.
const WATCHING: f64 = 2.0;
const USUAL_WAIT: f64 = 1.0;
/// How far a hand on a mouse is from where it means to be: the deviation on each axis, rad.
const CLUMSINESS: f64 = 2e-4;
/// One who chooses the moment looses when the pin is about to be this near its place, and grows
/// less particular by this much each second, m.
const NEAR_ENOUGH: f64 = 0.015;
const IMPATIENCE: f64 = 0.008;
/// The first of the dates whose dailies they shoot.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 1).expect("it is a date");

/// Each has the skills of those before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Player {
    /// Holds on the centre.
    IgnoresTheWind,
    /// Makes the best use of the dial.
    ReadsTheDial,
    /// Also reads the ribbons.
    ReadsTheRibbons,
    /// Also watches the pin float, and looses as it comes to its place.
    ChoosesTheMoment,
}

/// What was on the screen at one glance.
#[derive(Clone, Copy)]
struct Glance {
    wind: WindReadings,
    /// How far the pin had floated from where it was being held, m.
    float: DVec2,
}

impl Player {
    /// From the least skilled.
    pub const ALL: [Self; 4] = [
        Self::IgnoresTheWind,
        Self::ReadsTheDial,
        Self::ReadsTheRibbons,
        Self::ChoosesTheMoment,
    ];

    /// Their average arrow over so many days of dailies. They hold off `boldness` times as far as
    /// the game advises.
    pub fn average(self, days: usize, boldness: f64) -> Result<f64, Error> {
        let mut total = 0;
        let mut arrows = 0;
        for date in FIRST_DAY.iter_days().take(days) {
            let play = self.play(Rules::daily(date, Sway::Normal), boldness)?;
            total += play.contest().tally(Role::You).total;
            arrows += play.contest().tally(Role::You).arrows;
        }
        Ok(total as f64 / arrows as f64)
    }

    /// How many of so many matches they win against a rival, and that rival's average arrow.
    pub fn wins(self, rival: Rival, matches: u64) -> Result<(u64, f64), Error> {
        let mut won = 0;
        let mut total = 0;
        let mut arrows = 0;
        for seed in 0..matches {
            let rules = Rules::against(Entrant::Rival(rival), seed, Sway::Normal, true);
            let play = self.play(rules, 1.0)?;
            won += u64::from(play.contest().result().is_some_and(|result| result.is_gt()));
            total += play.contest().tally(Role::Rival).total;
            arrows += play.contest().tally(Role::Rival).arrows;
        }
        Ok((won, total as f64 / arrows as f64))
    }

    /// How widely they group with a workshop's arrow, over so many matches in still air: the root
    /// mean square of its distance to the side of the centre, m.
    pub fn spread(self, design: &Design, matches: u64) -> Result<f64, Error> {
        let made = Made::new("", design, Hand::Right);
        let mut squares = Vec::new();
        for seed in 0..matches {
            let mut rules = Rules::against(Entrant::Rival(Rival::Club), seed, Sway::Normal, true);
            rules.venue.trend = None;
            rules.venue.wind = Some(MeanWind {
                speed: 0.0,
                from: 0.0,
            });
            let mut contest = Contest::new(rules)?;
            contest.nocked = ArrowChoice::Made(Box::new(made.clone()));
            let play = self.finish(contest, 1.0)?;
            for record in play.contest().records() {
                if let (true, Some(right)) = (record.is_your_shot(), record.right_m) {
                    squares.push(right * right);
                }
            }
        }
        Ok((squares.iter().sum::<f64>() / squares.len() as f64).sqrt())
    }

    /// Plays a match or a daily to its end.
    pub fn play(self, rules: Rules, boldness: f64) -> Result<Play, Error> {
        self.finish(Contest::new(rules)?, boldness)
    }

    fn finish(self, contest: Contest, boldness: f64) -> Result<Play, Error> {
        let mut play = Play::new(contest)?;
        while !play.contest().is_finished() {
            self.act(&mut play, boldness);
        }
        Ok(play)
    }

    /// Shoots an arrow if it is a person's turn, or else skips to the next thing that happens.
    pub fn act(self, play: &mut Play, boldness: f64) {
        let now = play.snapshot();
        if now.phase == Phase::Aiming && now.archer.role() != Role::Rival {
            self.shoot(play, boldness);
        } else {
            play.command(Command::Skip);
        }
    }

    fn shoot(self, play: &mut Play, boldness: f64) {
        let now = play.snapshot();
        let venue = &now.contest.rules().venue;
        let distance = venue.distance;
        let advice = now.kit.advice().unwrap_or_default();
        let mut hand = Stream::Hand(now.contest.records().len()).of(venue.seed);
        let slip = hand.normal_pair() * CLUMSINESS * distance;
        let mut eye = Eye::new(now.wind_readings());
        let mut unnoticed = VecDeque::new();
        let mut float = DVec2::ZERO;
        while play.snapshot().phase == Phase::Aiming {
            play.advance(GLANCE);
            let now = play.snapshot();
            unnoticed.push_back(Glance {
                wind: now.wind_readings(),
                float: now.attempt.sway,
            });
            if unnoticed.len() <= (REACTION / GLANCE) as usize {
                continue;
            }
            let Some(noticed) = unnoticed.pop_front() else {
                continue;
            };
            eye.see(noticed.wind);
            let coming = noticed.float + (noticed.float - float) * (REACTION / GLANCE);
            float = noticed.float;

            let wanted = slip - advice.drift(self.guess(&eye)) * boldness;
            let draw = now.draw;
            let watched = now.phase_time;
            play.command(Command::Aim((wanted - now.hold) / distance));
            match draw {
                None if watched >= WATCHING => play.command(Command::Draw),
                Some(draw) if self.looses(draw.wait(), coming) => play.command(Command::Loose),
                _ => {}
            }
        }
    }

    fn guess(self, eye: &Eye) -> DVec2 {
        match self {
            Self::IgnoresTheWind => DVec2::ZERO,
            Self::ReadsTheDial => eye.by_the_dial(),
            Self::ReadsTheRibbons | Self::ChoosesTheMoment => eye.by_the_ribbons(),
        }
    }

    /// After `wait` seconds at full draw, when the float is about to be `coming` from its place.
    fn looses(self, wait: f64, coming: DVec2) -> bool {
        let is_the_moment = coming.length() < NEAR_ENOUGH + IMPATIENCE * wait;
        wait >= USUAL_WAIT && (self != Self::ChoosesTheMoment || is_the_moment)
    }
}
