//! Where the player is in a shot: aiming, following the arrow, watching it quiver, or replaying it.

mod showing;

use super::Host;
use super::controls::Held;
use super::menu::Menu;
use super::sound::Cue;
use crate::game::{ArrowChoice, Attempt, Draw, Notice, Played, Quality, Round, Rules, Session};
use crate::words::Language;
use glam::DVec2;
use windage_archery::{Shot, WindField};

/// The close-up and the replay run this many times slower than life.
pub const SLOWNESS: f64 = 10.0;
const CLOSE_UP_TIME: f64 = 3.0;
/// How long the flags take to swing from one arrow's wind to the next's, s.
const WIND_CHANGE: f64 = 0.6;
/// How far from the centre the pin may be held, over the distance.
const AIM_LIMIT: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Aiming,
    Flying,
    CloseUp,
    Replay { above: bool },
}

/// The latest arrow.
pub struct Last {
    pub played: Played,
    /// The same loose in calm air.
    pub ghost: Option<Shot>,
    pub arrow: windage_archery::Arrow,
    pub is_best: bool,
}

pub struct Play {
    pub session: Session,
    pub host: Host,
    pub language: Language,
    pub quality: Quality,
    pub phase: Phase,
    /// Seconds in this phase, by the player's clock.
    pub phase_time: f64,
    /// The wind's clock, which slows with the close-up.
    pub time: f64,
    /// Where the pin is held on the face's plane, m.
    pub hold: DVec2,
    pub draw: Option<Draw>,
    /// How far back the string is shown, and how far the view has closed in: 0 to 1.
    pub pull: f64,
    pub zoom: f64,
    pub last: Option<Last>,
    pub menu: Option<Menu>,
    pub held: Held,
    /// A message, and the seconds it has left.
    pub toast: Option<(String, f64)>,
    pub cues: Vec<Cue>,
    /// Counts the rounds played, so that the scene knows when to build anew.
    pub round_number: u32,
    pub quit: bool,
    wind: WindField,
    /// The wind before, and the seconds since it gave way.
    earlier_wind: (WindField, f64),
    /// Whether the arrow on the string has been announced.
    announced: bool,
}

impl Play {
    pub fn new(session: Session, host: Host, quality: Quality) -> Self {
        let wind = session.round.wind();
        Self {
            language: host.language,
            quality,
            phase: Phase::Aiming,
            phase_time: 0.0,
            time: session
                .round
                .records()
                .last()
                .map_or(0.0, |record| record.time_s + 5.0),
            hold: DVec2::ZERO,
            draw: None,
            pull: 0.0,
            zoom: 0.0,
            last: None,
            menu: None,
            held: Held::nothing(host.by_touch),
            toast: None,
            cues: Vec::new(),
            round_number: 0,
            quit: false,
            earlier_wind: (wind.clone(), WIND_CHANGE),
            wind,
            announced: false,
            session,
            host,
        }
    }

    pub fn round(&self) -> &Round {
        &self.session.round
    }

    pub fn advance(&mut self, dt: f64) {
        self.toast = self
            .toast
            .take()
            .map(|(text, left)| (text, left - dt))
            .filter(|(_, left)| *left > 0.0);
        if self.toast.is_none() && !self.session.notices.is_empty() {
            self.toast = Some((self.language.notice(&self.session.notices.remove(0)), 9.0));
        }
        if self.menu.is_some() {
            return;
        }
        self.phase_time += dt;
        self.time += if self.is_slow() { dt / SLOWNESS } else { dt };
        self.earlier_wind.1 += dt;
        match (self.phase, &self.last) {
            (Phase::Aiming, _) => self.aim(dt),
            (Phase::Flying, Some(last))
                if self.phase_time >= last.played.shot.impact().pose.time =>
            {
                self.land()
            }
            (Phase::CloseUp, _) if self.phase_time >= CLOSE_UP_TIME => self.enter(Phase::Aiming),
            _ => {}
        }
    }

    /// Announces the arrow on the string, once. Called when a frame has been shown.
    pub fn announce(&mut self) {
        if self.phase == Phase::Aiming && !std::mem::replace(&mut self.announced, true) {
            self.session.ready(self.time);
        }
    }

    fn aim(&mut self, dt: f64) {
        self.steer(dt);
        if let Some(draw) = &mut self.draw {
            let was_full = draw.is_full();
            draw.advance(dt);
            self.cues
                .extend((draw.is_full() && !was_full).then_some(Cue::FullDraw));
        }
        self.pull = self
            .draw
            .map_or((self.pull - 3.0 * dt).max(0.0), |draw| draw.pull());
        self.zoom = (self.zoom
            + if self.draw.is_some() {
                dt / 0.85
            } else {
                -dt / 0.45
            })
        .clamp(0.0, 1.0);
    }

    pub fn enter(&mut self, phase: Phase) {
        if phase == Phase::Aiming {
            (self.pull, self.zoom) = (0.0, 0.0);
            if !self.announced {
                self.earlier_wind = (
                    std::mem::replace(&mut self.wind, self.session.round.wind()),
                    0.0,
                );
            }
        }
        (self.phase, self.phase_time, self.draw) = (phase, 0.0, None);
    }

    /// Moves the pin by an angle, right and up, rad.
    pub fn move_pin(&mut self, by: DVec2) {
        if self.phase == Phase::Aiming && self.menu.is_none() && by.is_finite() {
            let distance = self.round().rules().distance;
            let limit = DVec2::splat((AIM_LIMIT * distance).max(0.7));
            self.hold = (self.hold + by * distance.max(1.0)).clamp(-limit, limit);
        }
    }

    /// Drawing cuts a close-up or a replay short.
    pub fn begin_draw(&mut self) {
        if self.phase != Phase::Flying && self.draw.is_none() {
            if self.phase != Phase::Aiming {
                self.enter(Phase::Aiming);
            }
            self.announce();
            self.draw = Some(Draw::begin(self.round().rules().difficulty));
        }
    }

    pub fn let_down(&mut self) {
        self.draw = None;
    }

    /// What a loose at this moment would be.
    pub fn attempt(&self) -> Attempt {
        let shake =
            self.draw.map_or(DVec2::ZERO, |draw| draw.shake()) * self.round().rules().distance;
        Attempt {
            hold: self.hold + shake,
            draw: self.draw.map_or(1.0, |draw| draw.pull()),
            time: self.time,
        }
    }

    pub fn loose(&mut self) {
        if self.draw.is_some_and(|draw| draw.can_loose()) {
            let round = self.round();
            match round.play(self.attempt()) {
                Ok(played) => {
                    let ghost = round
                        .rig()
                        .shoot(round.range(), &WindField::CALM, played.loose)
                        .ok();
                    self.last = Some(Last {
                        played,
                        ghost,
                        arrow: *round.rig().arrow(),
                        is_best: false,
                    });
                    self.cues.push(Cue::Loose(self.pull as f32));
                    self.enter(Phase::Flying);
                }
                Err(error) => self.refuse(error),
            }
        }
        self.let_down();
    }

    /// Counts the arrow that is in the air. It is saved before anything shows the hit.
    pub fn land(&mut self) {
        let (Phase::Flying, Some(last)) = (self.phase, &mut self.last) else {
            return;
        };
        last.is_best = self.session.land(&last.played);
        self.cues.extend(Cue::of_hit(
            &last.played.shot,
            self.session.round.rules().face,
        ));
        if self.session.round.records().len() >= 2
            && !std::mem::replace(&mut self.session.settings.knows_controls, true)
        {
            self.session.save_settings();
        }
        self.announced = false;
        self.enter(Phase::CloseUp);
    }

    /// From the side, then from above, and so on.
    pub fn next_replay(&mut self) {
        match self.phase {
            _ if self.last.is_none() => {}
            Phase::Flying => {}
            Phase::Aiming | Phase::CloseUp => self.enter(Phase::Replay { above: false }),
            Phase::Replay { above } => self.enter(Phase::Replay { above: !above }),
        }
    }

    pub fn cycle_arrow(&mut self, steps: isize) {
        let own = self
            .host
            .own_arrow
            .map(|spec| ArrowChoice::Own(Box::new(spec)));
        let choices: Vec<ArrowChoice> = ArrowChoice::STOCK.into_iter().chain(own).collect();
        let place = choices
            .iter()
            .position(|choice| choice == self.round().choice())
            .unwrap_or(0) as isize;
        // One that cannot reach the target is passed over, with a notice.
        for tries in 1..choices.len() as isize {
            if self.choose(
                &choices[(place + steps * tries).rem_euclid(choices.len() as isize) as usize],
            ) {
                break;
            }
        }
    }

    pub fn choose(&mut self, choice: &ArrowChoice) -> bool {
        if let Err(error) = self.session.round.choose(choice) {
            self.refuse(error);
            return false;
        }
        self.toast = Some((
            self.language
                .arrow_facts(choice, self.round().rig().arrow()),
            6.0,
        ));
        true
    }

    /// Starts a new round under `rules`, with a fresh seed.
    pub fn restart(&mut self, rules: Rules) {
        let seed = ((rules.seed ^ self.time.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20)
            % 1_000_000_000;
        self.land();
        let choice = self.round().choice().clone();
        match self.session.restart(Rules { seed, ..rules }) {
            Ok(()) => {
                // An arrow that cannot reach the new target gives way to the balanced one.
                let _ = self.session.round.choose(&choice);
                (self.last, self.hold, self.time, self.announced) = (None, DVec2::ZERO, 0.0, false);
                self.round_number += 1;
                self.enter(Phase::Aiming);
            }
            Err(error) => self.refuse(error),
        }
    }

    pub fn refuse(&mut self, reason: impl ToString) {
        self.session
            .notices
            .push(Notice::Refused(reason.to_string()));
    }
}
