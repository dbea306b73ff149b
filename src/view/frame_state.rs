//! All that one frame shows. The camera, scene, HUD and sound read this and nothing else.

use super::demeanour::has_the_stage;
use super::device::Device;
use super::replay::{Angle, Replay};
use crate::words::Words;
use glam::{DVec3, Vec3};
use std::sync::Arc;
use windage_archery::BowSpec;
use windage_archery::Wind;
use windage_game::workshop::Made;
use windage_game::{
    Air, ArrowChoice, Lesson, Phase, Played, Quality, Record, Role, Rules, Settings, Snapshot,
    Station,
};

/// What the camera is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// The shooting line.
    Aiming,
    /// The same, behind the home panel.
    Home,
    Flying,
    Hit,
    Replay(Replay),
    /// Your arrows in the face, behind an ending.
    Group,
    /// The same, as a picture to keep.
    Portrait,
}

impl Act {
    /// What goes with the game as it stands, when no screen asks for anything else.
    pub fn of(game: &Snapshot) -> Self {
        match (game.phase, game.last) {
            (Phase::Flying, _) if !game.has_struck => Self::Flying,
            (Phase::Flying | Phase::Landed | Phase::Choosing, Some(_)) => Self::Hit,
            (Phase::Choosing, None) => Self::Home,
            (Phase::Over, _) => Self::Group,
            _ => Self::Aiming,
        }
    }

    /// Whether going from one to the other moves the camera somewhere else.
    pub fn differs(self, other: Self) -> bool {
        match (self, other) {
            (Self::Replay(a), Self::Replay(b)) => a.angle != b.angle,
            _ => self != other,
        }
    }
}

/// What eases along behind the game, for the eye alone.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub act: Act,
    /// Seconds in that act.
    pub act_time: f64,
    /// How far back the string is shown, and how far the view has closed in: 0 to 1.
    pub pull: f64,
    pub zoom: f64,
    /// For flutter and clouds. Unlike the wind's clock, it never jumps, s.
    pub clock: f64,
    /// How far the wind on show has run on while the game has stood still behind a panel, s.
    pub idle: f64,
    /// How much of the way to a roving's next mark is still to be walked, from 1 to 0.
    pub to_walk: f64,
    /// How far the view has lifted its subject clear of what is on offer, from 0 to 1.
    pub lift: f64,
    /// How far the view has turned from your target to the rival beside you, from 0 to 1.
    pub regard: f64,
}

impl Motion {
    /// The seconds that the view takes to close in and to open out, and the string to come forward.
    const CLOSING: f64 = 0.85;
    const OPENING: f64 = 0.45;
    const LETTING_DOWN: f64 = 1.0 / 3.0;
    /// The same for the walk to a mark. A draw hurries it.
    const WALKING: f64 = 1.3;
    const HURRYING: f64 = 0.5;

    /// How much the sight's marks show, from 0 to 1. They come with the last quarter of the zoom.
    pub fn sight_opacity(&self) -> f32 {
        super::ease::ease(self.zoom as f32 * 4.0 - 3.0)
    }

    pub fn new(act: Act) -> Self {
        Self {
            act,
            act_time: 0.0,
            pull: 0.0,
            zoom: 0.0,
            clock: 0.0,
            idle: 0.0,
            to_walk: 0.0,
            lift: 0.0,
            regard: 0.0,
        }
    }

    pub fn follow(&mut self, act: Act, game: &Snapshot, dt: f64) {
        self.act_time += dt;
        let is_choosing = game.phase == Phase::Choosing;
        self.lift = (self.lift + dt / Self::OPENING).min(f64::from(is_choosing));
        let walking = game.draw.map_or(Self::WALKING, |_| Self::HURRYING);
        self.to_walk = (self.to_walk - dt / walking).max(0.0);
        let regard = f64::from(act == Act::Aiming && has_the_stage(game));
        let is_a_cut = act != self.act || game.last.is_none() && game.phase_time == 0.0;
        let step = if is_a_cut {
            1.0
        } else {
            dt / walking.min(Self::CLOSING)
        };
        self.regard += (regard - self.regard).clamp(-step, step);
        if act.differs(self.act) {
            self.act_time = 0.0;
            // The chase sets out from the view that the arrow was loosed in.
            if act != Act::Flying {
                self.pull = 0.0;
                self.zoom = 0.0;
            }
        }
        self.act = act;
        match game.draw {
            _ if act != Act::Aiming => {}
            Some(draw) => {
                self.pull = draw.pull();
                self.zoom = (self.zoom + dt / Self::CLOSING).min(1.0);
            }
            None => {
                self.pull = (self.pull - dt / Self::LETTING_DOWN).max(0.0);
                self.zoom = (self.zoom - dt / Self::OPENING).max(0.0);
            }
        }
    }
}

/// As a [`Wind`] it is the air that the flags, the grass, the dial and the sound all show.
#[derive(Clone, Copy)]
pub struct FrameState<'a> {
    pub game: Snapshot<'a>,
    pub motion: Motion,
    pub settings: &'a Settings,
    pub quality: Quality,
    pub words: Words,
    /// Changes with the game in hand.
    pub serial: u32,
    /// Whether the latest arrow set a record.
    pub achieved: bool,
    pub device: Device,
    /// Whether the box, the printed hold and easy's cross are shown.
    pub aids: bool,
    /// Whether a press turns the archer, and does not draw the bow.
    pub is_looking: bool,
    /// The arrow that an ending speaks of.
    pub best_arrow: Option<&'a Played>,
    /// An arrow from the bench that is not in the rack, and the bow that it was shot from.
    pub unkept: Option<&'a (Made, BowSpec)>,
}

impl Wind for FrameState<'_> {
    fn velocity(&self, place: DVec3, time: f64) -> DVec3 {
        match self.replayed() {
            Some((_, last)) => last.air.velocity(place, time),
            None => self.game.velocity(place, time),
        }
    }
}

impl<'a> FrameState<'a> {
    pub fn rules(&self) -> &'a Rules {
        self.game.contest.rules()
    }

    /// The station, the mark or the trick shot that is being played, if one is.
    pub fn station(&self) -> Option<&'a Arc<Station>> {
        self.game.contest.station()
    }

    /// How far a roving's weather has closed in, from 0 to 1.
    pub fn storm(&self) -> f32 {
        self.station().map_or(0.0, |station| station.storm() as f32)
    }

    pub fn is_a_contest(&self) -> bool {
        self.rules().is_a_contest()
    }

    /// The air of the turn or the replay on show, with nothing of the last turn's in it.
    pub fn air(&self) -> &Air {
        self.replayed()
            .map_or(self.game.air(), |(_, last)| &last.air)
    }

    /// What the last arrow has to teach a person who is aiming with no aids.
    pub fn lesson(&self) -> Option<Lesson> {
        let is_aiming = self.motion.act == Act::Aiming && !self.is_rivals_turn();
        self.game.lesson.filter(|_| is_aiming && !self.aids)
    }

    pub fn is_rivals_turn(&self) -> bool {
        self.game.archer.role() == Role::Rival
            && !matches!(self.game.phase, Phase::Over | Phase::Choosing)
    }

    /// The arrow that the camera is on, if it is on one.
    pub fn watched(&self) -> Option<&'a Played> {
        match self.motion.act {
            Act::Flying | Act::Hit | Act::Replay(_) => self.game.last,
            Act::Aiming | Act::Home | Act::Group | Act::Portrait => None,
        }
    }

    /// Where on the line that arrow was shot from, m. Its places are from there.
    pub fn lane(&self) -> Vec3 {
        let archer = self.watched().map_or(Role::You, |last| last.record.archer);
        self.rules().lane_of(archer).as_vec3()
    }

    /// What stands round the game: a station, or a rival's ground. With neither, it is on the field.
    pub fn surroundings(&self) -> Option<&'a Arc<Station>> {
        self.station().or(self.game.contest.ground())
    }

    /// An arrow's place among the game's, from 0. One that does not count yet comes after them all.
    pub fn index_of(&self, played: &Played) -> usize {
        let records = self.game.contest.records();
        let (time, tip) = (played.record.time_s, played.record.tip_m);
        let is_it = |record: &Record| record.time_s == time && record.tip_m == tip;
        records.iter().rposition(is_it).unwrap_or(records.len())
    }

    /// Whether the camera is on what the arrow has done, as it happens or in a replay.
    pub fn is_after_the_hit(&self) -> bool {
        match self.motion.act {
            Act::Replay(replay) => replay.angle == Angle::After,
            act => act == Act::Hit,
        }
    }

    /// At an ending, the best arrow if it is in something that moves, and the moment to show it at,
    /// since its loose (s). What a task measures is put back after each arrow, and would otherwise be bare.
    pub fn trophy(&self) -> Option<(&'a Played, f64)> {
        /// By then it is all the way in, s.
        const JUST_AFTER: f64 = 0.02;
        let best = self.best_arrow.filter(|_| self.motion.act == Act::Group)?;
        let time = best.shot.impact().pose.time + JUST_AFTER;
        (best.record.rode && best.record.left.is_none()).then_some((best, time))
    }

    pub fn replayed(&self) -> Option<(Replay, &'a Played)> {
        match self.motion.act {
            Act::Replay(replay) => Some((replay, self.game.last?)),
            _ => None,
        }
    }

    /// The moment of that arrow's flight that is on show, since its loose, s.
    pub fn shot_time(&self) -> f64 {
        match self.replayed() {
            Some((replay, last)) => replay.shot_time(last),
            None => self.game.shot_time,
        }
    }

    /// The wind's clock, s.
    pub fn time(&self) -> f64 {
        match self.replayed() {
            Some((_, last)) => last.loose.time + self.shot_time(),
            None => self.game.time + self.motion.idle,
        }
    }

    /// The game's own kinds of arrow, and then those from the workshop that it takes.
    pub fn arrows_on_offer(&self) -> Vec<ArrowChoice> {
        let rules = self.rules();
        let mut choices = match rules.station() {
            Some(station) => station.arrows.clone(),
            None if self.is_a_contest() => vec![ArrowChoice::Balanced],
            None => ArrowChoice::STOCK.to_vec(),
        };
        for made in self.settings.rack.on_offer(rules, self.settings.hand()) {
            choices.push(ArrowChoice::Made(Box::new(made)));
        }
        let unkept = self.unkept.filter(|(_, bow)| *bow == rules.setup.bow);
        let unkept = unkept.map(|(made, _)| ArrowChoice::Made(Box::new(made.clone())));
        let unkept = unkept.filter(|choice| rules.allow(choice));
        for choice in unkept.iter().chain([self.game.contest.nocked()]) {
            if matches!(choice, ArrowChoice::Made(_)) && !choices.contains(choice) {
                choices.push(choice.clone());
            }
        }
        choices
    }

    /// Your own arrows, oldest first.
    pub fn your_arrows(&self) -> impl DoubleEndedIterator<Item = &'a Record> + use<'a> {
        let records = self.game.contest.records().iter();
        records.filter(|record| record.archer == Role::You)
    }

    /// In a challenge, the sender's arrows that have landed so far.
    pub fn ghosts(&self) -> &'a [Record] {
        let ghosts = self.game.contest.ghosts();
        &ghosts[..self.game.contest.records().len().min(ghosts.len())]
    }
}
