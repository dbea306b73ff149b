//! Props as they move on from a disarray, worked out only as far as has been asked for.

use super::air::Air;
use super::blow::{Blow, Effect};
use super::disarray::{Disarray, Placing};
use super::engine::Engine;
use super::history::{Action, History, Noise};
use super::station::Station;
use super::stuff::Stuff;
use glam::DVec3;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;
use std::sync::Arc;
use windage_archery::Motion;

const STEP: f64 = 1.0 / 120.0;
/// Motions are kept after every so many steps, and the action after every so many.
const STEPS_PER_MOTION: u32 = 2;
const STEPS_PER_ACTION: u32 = 12;
/// A change of speed in one step that is heard as a knock, and one that shatters a pot, m/s.
const HEARD: f64 = 0.35;
const SHATTERING: f64 = 2.2;
/// No two knocks are closer together than this, s.
const BETWEEN_KNOCKS: f64 = 0.045;
/// A prop has been set moving once any part of it has gone this fast, m/s.
const STIRRED: f64 = 0.15;
/// The work of a step besides that of its props, and of setting up an engine, in steps of one prop.
const STEP_WORK: usize = 12;
const ENGINE_WORK: usize = 300;

pub(super) struct Fall {
    pub history: History,
    station: Arc<Station>,
    air: Air,
    /// It is followed no further than this, on the wind's clock, s.
    ends: f64,
    /// Those that are still to come, in order.
    blows: VecDeque<Blow>,
    time: f64,
    steps: u32,
    now: Disarray,
    /// With `None`, one is set up for the next step.
    engine: Option<Engine>,
    woken: BTreeSet<usize>,
    /// The props that have moved since their motions were last kept, and how they moved then.
    unkept: BTreeMap<usize, Motion>,
    /// What the blows have thrown, which the eye does not follow, and what they have let loose.
    thrown: BTreeSet<usize>,
    released: BTreeSet<usize>,
}

impl fmt::Debug for Fall {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "Fall at {} s", self.time)
    }
}

impl Fall {
    /// From how things lie at the first of two `times` (s), until the second at the latest.
    pub fn new(
        station: Arc<Station>,
        air: Air,
        start: Disarray,
        times: [f64; 2],
        blows: Vec<Blow>,
    ) -> Self {
        Self {
            now: start.clone(),
            history: History {
                start,
                until: times[0],
                ..History::default()
            },
            station,
            air,
            ends: times[1],
            blows: blows.into(),
            time: times[0],
            steps: 0,
            engine: None,
            woken: BTreeSet::new(),
            unkept: BTreeMap::new(),
            thrown: BTreeSet::new(),
            released: BTreeSet::new(),
        }
    }

    /// Whether all has come to rest, or has been followed for long enough.
    pub fn is_over(&self) -> bool {
        let site = &self.station.site;
        let is_still = self.blows.is_empty()
            && self.woken.is_empty()
            && !self
                .now
                .props(site)
                .any(|prop| self.now.is_awake(site, prop));
        self.unkept.is_empty() && (is_still || self.time >= self.ends)
    }

    /// Its history, worked out to at least this `time`, s.
    pub fn up_to(&mut self, time: f64) -> &History {
        while self.history.until <= time && !self.is_over() {
            self.step();
        }
        &self.history
    }

    /// Goes on for about so much `work`, in steps of one prop. Says whether it is over.
    pub fn work(&mut self, mut work: usize) -> bool {
        while work > 0 && !self.is_over() {
            work = work.saturating_sub(self.step());
        }
        self.is_over()
    }

    /// Gives the work that it took.
    fn step(&mut self) -> usize {
        /// A blow that is no further off than this is given now, s.
        const AT_ONCE: f64 = 1e-3;
        while let Some(blow) = self
            .blows
            .pop_front_if(|blow| blow.time <= self.time + AT_ONCE)
        {
            let woken = self.give(blow.effect, blow.time);
            self.released.extend(woken);
        }
        let site = &self.station.site;
        let work = STEP_WORK + ENGINE_WORK * usize::from(self.engine.is_none());
        let woken = std::mem::take(&mut self.woken);
        let engine = self
            .engine
            .get_or_insert_with(|| Engine::new(site, &self.now, &woken));
        let dt = (self.blows.front()).map_or(STEP, |blow| STEP.min(blow.time - self.time));
        let placings = engine.step(site, &self.now, &self.air, self.time, dt);
        self.time += dt;
        self.steps += 1;
        let mut breaks = Vec::new();
        for &(prop, placing) in &placings {
            breaks.extend(self.note(prop, placing));
        }
        if self.steps.is_multiple_of(STEPS_PER_MOTION) {
            self.keep_the_motions();
        }
        for effect in breaks {
            self.give(effect, self.time);
        }
        if self.steps % STEPS_PER_ACTION == 1 {
            self.history.action.extend(self.action());
        }
        work + placings.len()
    }

    /// Takes in where a step has left a prop. Gives its break, if it has been knocked too hard.
    fn note(&mut self, prop: usize, placing: Placing) -> Option<Effect> {
        let site = &self.station.site;
        let before = self.now.motion(site, prop, self.history.until);
        self.unkept.entry(prop).or_insert(before);
        self.now.moved.insert(prop, placing);
        if self.speed(prop) > STIRRED && self.now.stirred.insert(prop) {
            self.history.stirred.insert(prop, self.time);
        }
        let its = &site.props[prop];
        let jolt = placing.velocity_mps.distance(before.velocity);
        let last = self.history.noises.last();
        if jolt > HEARD && last.is_none_or(|last| self.time - last.time > BETWEEN_KNOCKS) {
            self.history.noises.push(Noise {
                time: self.time,
                stuff: its.stuff(),
                knock: Some(jolt * its.mass.mass),
            });
        }
        let shatters = jolt > SHATTERING && its.is_fragile() && its.stuff() == Stuff::Clay;
        shatters.then_some(Effect::Break {
            prop,
            impulse: DVec3::ZERO,
            energy: 0.5 * its.mass.mass * jolt * jolt,
        })
    }

    /// The most that any part of a prop can have, m/s.
    fn speed(&self, prop: usize) -> f64 {
        let site = &self.station.site;
        let motion = self.now.motion(site, prop, self.time);
        motion.velocity.length() + motion.omega.length() * site.props[prop].reach
    }

    fn keep_the_motions(&mut self) {
        let site = &self.station.site;
        for (prop, before) in std::mem::take(&mut self.unkept) {
            self.history
                .record(prop, before, self.now.motion(site, prop, self.time));
        }
        self.history.until = self.time;
    }

    /// Gives the props that it wakes. It is told as happening `when`, s.
    fn give(&mut self, effect: Effect, when: f64) -> BTreeSet<usize> {
        self.keep_the_motions();
        let site = &self.station.site;
        let before = self.now.clone();
        let woken = effect.apply(site, &mut self.now);
        for &prop in &woken {
            let after = self.now.motion(site, prop, self.time);
            let was_there = before.has(site, prop);
            let from = was_there.then(|| before.motion(site, prop, self.time));
            self.history.record(prop, from.unwrap_or(after), after);
        }
        let history = &mut self.history;
        match effect {
            Effect::Push { prop, .. } => drop(self.thrown.insert(prop)),
            Effect::Lodge { rider, .. } => history.lodged.push((when, rider)),
            Effect::Cut { rope } => drop(history.cut.entry(rope).or_insert(when)),
            Effect::Break { prop, impulse, .. } if before.has(site, prop) => {
                history.broke.insert(prop, when);
                // An arrow's own passing is heard from its shot.
                history
                    .noises
                    .extend((impulse == DVec3::ZERO).then_some(Noise {
                        time: when,
                        stuff: site.props[prop].stuff(),
                        knock: None,
                    }));
            }
            Effect::Break { .. } => {}
        }
        self.engine = None;
        self.woken.extend(&woken);
        woken
    }

    /// Faster and larger things count for more.
    fn action(&self) -> Option<Action> {
        /// Nothing counts for more than if it had this speed, and what has been thrown faster is let go, m/s.
        const FASTEST: f64 = 3.0;
        let site = &self.station.site;
        let mut moving = Vec::new();
        for prop in self.now.props(site) {
            let its = &site.props[prop];
            let motion = self.now.motion(site, prop, self.time);
            let is_idling = its.is_restless && !self.released.contains(&prop);
            let is_gone = self.thrown.contains(&prop)
                && motion
                    .place
                    .distance(self.history.start.motion(site, prop, 0.0).place)
                    > 1.5;
            let speed = self.speed(prop).min(FASTEST);
            if speed > STIRRED && !is_idling && !is_gone {
                moving.push((motion.place, speed, speed * its.reach, its.reach));
            }
        }
        let weight: f64 = moving.iter().map(|each| each.2).sum();
        let centre = moving.iter().map(|each| each.0 * each.2).sum::<DVec3>() / weight;
        let spread = |&(place, _, weight, reach): &(DVec3, f64, f64, f64)| {
            (place.distance(centre) + reach) * weight
        };
        Some(Action {
            time: self.time,
            centre,
            reach: moving.iter().map(spread).sum::<f64>() / weight,
            speed: moving.iter().map(|each| each.1).reduce(f64::max)?,
        })
    }
}
