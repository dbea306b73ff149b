//! Scripted players, which show what each skill is worth. They give a [`Play`] the commands that a
//! person gives, and act on what it showed a quarter of a second before.

mod lead;
mod rover;

pub use rover::{Rover, Taste, Walked};

use crate::arrows::{ArrowChoice, Design, Made};
use crate::kit::Again;
use crate::modes::{Contest, Entrant, Gift, Rival, Rules};
use crate::play::{Command, Phase, Play, Snapshot};
use crate::players::{Eye, GLANCE, REACTION};
use crate::shot::{Role, Sway};
use crate::streams::Stream;
use crate::weather::{MeanWind, WindReadings};
use chrono::NaiveDate;
use glam::DVec2;
use lead::Lead;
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

/// A person's eye misjudges a change in the wind by this share of it, as a standard deviation.
const MISJUDGES: f64 = 0.25;
/// A windsock leaves this share of that, and the aids this.
const WITH_A_WINDSOCK: f64 = 0.8;
const WITH_THE_AIDS: f64 = 0.3;

/// All but the first have no aids, and each of those has the skills of the ones before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// Is told just how far the dial's wind carries the arrow, and holds off this many times as far.
    ObeysTheAids(f64),
    /// Holds on the centre.
    IgnoresTheWind,
    /// Holds where the last arrow should have been held.
    RepeatsTheHold,
    /// Also allows for how the dial has changed since.
    ReadsTheDial,
    /// Also for how the ribbons have.
    ReadsTheRibbons,
    /// Also watches the pin float, and looses as it comes to its place.
    ChoosesTheMoment,
}

/// A scripted player in one contest.
pub struct Archer {
    player: Player,
    /// The wind as they judged it when the last arrow was loosed, m/s.
    remembered: DVec2,
}

/// What was on the screen at one glance.
#[derive(Clone, Copy)]
struct Glance {
    wind: WindReadings,
    /// How far the pin had floated from where it was being held, m.
    float: DVec2,
}

impl Player {
    /// Those with no aids, from the least skilled.
    pub const UNAIDED: [Self; 5] = [
        Self::IgnoresTheWind,
        Self::RepeatsTheHold,
        Self::ReadsTheDial,
        Self::ReadsTheRibbons,
        Self::ChoosesTheMoment,
    ];

    /// Their total in each of so many days' dailies.
    pub fn totals(self, days: usize) -> Result<Vec<u64>, Error> {
        let total = |date| {
            let play = self.play(Rules::daily(date, Sway::Normal))?;
            Ok(play.contest().tally(Role::You).total)
        };
        FIRST_DAY.iter_days().take(days).map(total).collect()
    }

    /// How many of so many matches they win against a rival with the club recurve, and that rival's average arrow.
    pub fn wins(self, rival: Rival, matches: u64) -> Result<(u64, f64), Error> {
        let mut won = 0;
        let mut total = 0;
        let mut arrows = 0;
        for seed in 0..matches {
            let rules = Rules::against(Entrant::Rival(rival), seed, Sway::Normal, true);
            let play = self.play(rules)?;
            won += u64::from(play.contest().is_won());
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
            let mut rules =
                Rules::against(Entrant::Rival(Rival::Champion), seed, Sway::Normal, true);
            rules.venue.trend = None;
            rules.venue.wind = Some(MeanWind {
                speed: 0.0,
                from: 0.0,
            });
            let mut contest = Contest::new(rules)?;
            contest.nocked = ArrowChoice::Made(Box::new(made.clone()));
            let play = self.finish(contest)?;
            for record in play.contest().records() {
                if let (true, Some(right)) = (record.is_your_shot(), record.right_m) {
                    squares.push(right * right);
                }
            }
        }
        Ok((squares.iter().sum::<f64>() / squares.len() as f64).sqrt())
    }

    /// What the arrows that stand in the target cost them, in points a shot, over so many `arrows` of
    /// practice in which they pull none. Each is flown again at a bare target.
    pub fn cost_of_standing(self, rules: Rules, arrows: usize) -> Result<f64, Error> {
        let bare = Contest::new(rules)?;
        let mut play = Play::new(bare.clone())?;
        let mut archer = Archer::new(self);
        while play.contest().records().len() < arrows {
            archer.act(&mut play);
        }
        let records = play.contest().records();
        let mut again = Again::new(&bare, bare.rules().setup);
        let mut lost = 0.0;
        for record in records {
            let alone = again.fly(std::slice::from_ref(record), 0)?;
            lost += f64::from(alone.record.score) - f64::from(record.score);
        }
        Ok(lost / records.len() as f64)
    }

    /// Plays a match or a daily to its end.
    pub fn play(self, rules: Rules) -> Result<Play, Error> {
        self.finish(Contest::new(rules)?)
    }

    fn finish(self, contest: Contest) -> Result<Play, Error> {
        let mut play = Play::new(contest)?;
        let mut archer = Archer::new(self);
        while !play.contest().is_finished() {
            archer.act(&mut play);
        }
        Ok(play)
    }

    /// The wind that they allow for, m/s.
    fn judge(self, eye: &Eye) -> DVec2 {
        match self {
            Self::IgnoresTheWind | Self::RepeatsTheHold => DVec2::ZERO,
            Self::ObeysTheAids(_) | Self::ReadsTheDial => eye.by_the_dial(),
            Self::ReadsTheRibbons | Self::ChoosesTheMoment => eye.by_the_ribbons(),
        }
    }

    /// After `wait` seconds at full draw, when the float is about to be `coming` from its place.
    fn looses(self, wait: f64, coming: DVec2) -> bool {
        let is_the_moment = coming.length() < NEAR_ENOUGH + IMPATIENCE * wait;
        wait >= USUAL_WAIT && (self != Self::ChoosesTheMoment || is_the_moment)
    }
}

impl Archer {
    /// Before the contest's first arrow.
    pub fn new(player: Player) -> Self {
        Self {
            player,
            remembered: DVec2::ZERO,
        }
    }

    /// Shoots an arrow if it is a person's turn, or else goes on to the next thing that happens.
    pub fn act(&mut self, play: &mut Play) {
        let now = play.snapshot();
        match (now.phase, now.archer.role()) {
            (Phase::Aiming, Role::Rival) => self.watch(play),
            (Phase::Aiming, _) => self.shoot(play),
            _ => play.command(Command::Skip),
        }
    }

    /// A rival's arrow teaches too if it is from the same bow, so the wind is then watched until it is loosed.
    fn watch(&mut self, play: &mut Play) {
        if play.contest().rules().host().is_some() {
            return play.command(Command::Skip);
        }
        let mut eye = Eye::new(play.snapshot().wind_readings());
        while play.snapshot().phase == Phase::Aiming {
            eye.see(play.snapshot().wind_readings());
            play.advance(GLANCE);
        }
        self.remembered = self.player.judge(&eye);
    }

    fn shoot(&mut self, play: &mut Play) {
        let now = play.snapshot();
        let venue = &now.contest.rules().venue;
        let distance = venue.distance;
        let arrow_index = now.contest.records().len();
        let slip = Stream::Hand(arrow_index).of(venue.seed).normal_pair() * CLUMSINESS * distance;
        let help = [
            (Gift::Aids, WITH_THE_AIDS),
            (Gift::Windsock, WITH_A_WINDSOCK),
        ];
        let help = help
            .into_iter()
            .find(|&(gift, _)| now.contest.carries(gift));
        let misjudges = MISJUDGES * help.map_or(1.0, |(_, share)| share);
        let misjudged = 1.0 + Stream::Eye(arrow_index).of(venue.seed).normal_pair() * misjudges;
        let lead = Lead::new(&now, self.player != Player::IgnoresTheWind);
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

            let wanted = slip + lead.spot(&now) + self.hold(&now, &eye, misjudged);
            let is_the_moment = lead.is_the_moment(&now);
            let draw = now.draw;
            let watched = now.phase_time;
            play.command(Command::Aim((wanted - now.hold) / distance));
            match draw {
                None if watched >= WATCHING => play.command(Command::Draw),
                Some(draw) if is_the_moment && self.player.looses(draw.wait(), coming) => {
                    play.command(Command::Loose);
                }
                _ => {}
            }
        }
        // What was on show as the arrow left is noticed while it flies.
        for glance in unnoticed {
            eye.see(glance.wind);
        }
        self.remembered = self.player.judge(&eye);
    }

    /// Where they mean to hold, m. They take a change in the wind to be `misjudged` times what it
    /// is, on each axis. With no last arrow to go by, all of the wind is such a change.
    fn hold(&self, now: &Snapshot, eye: &Eye, misjudged: DVec2) -> DVec2 {
        let advice = now.kit.advice().unwrap_or_default();
        let wind = self.player.judge(eye);
        match (self.player, now.lesson) {
            (Player::ObeysTheAids(boldness), _) => -advice.drift(wind) * boldness,
            (Player::IgnoresTheWind, _) => DVec2::ZERO,
            (_, Some(lesson)) => {
                lesson.best_hold - advice.drift(wind - self.remembered) * misjudged
            }
            (_, None) => -advice.drift(wind) * misjudged,
        }
    }
}
