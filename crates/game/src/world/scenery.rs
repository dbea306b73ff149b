//! A site during one turn: where all that moves is at any moment, before an arrow and after it.

use super::air::Air;
use super::blow::Blow;
use super::disarray::Disarray;
use super::fall::Fall;
use super::history::{Action, History, Noise};
use super::layout::Moves;
use super::measured::{self, FOLLOWED, LONGEST_TURN, Measured};
use super::met::Met;
use super::piece::Piece;
use super::prop::Rope;
use super::site::Site;
use super::station::Station;
use super::stuff::Stuff;
use glam::{DQuat, DVec2, DVec3};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use windage_archery::{Arrow, Error, Impact, Lodged, Motion, Path, Range, Track};

/// A site with its clocks running. Its times are on the wind's clock.
#[derive(Clone, Debug)]
pub struct Scenery {
    /// Whose it is.
    pub station: Arc<Station>,
    /// How many arrows have been spent before this turn's.
    pub(super) spent: usize,
    air: Air,
    /// When the arrow was nocked, and when it was loosed, s.
    began: f64,
    pub(super) loosed: f64,
    /// What the props do if they are left alone.
    forecast: Arc<Mutex<Fall>>,
    /// What they do from the arrow's first blow on, and when that falls.
    aftermath: Option<(f64, Arc<Mutex<Fall>>)>,
    knock: Option<Arc<Knock>>,
}

/// Where the measured body went once it had been struck.
#[derive(Debug)]
struct Knock {
    /// When its clock was at zero, and when it was struck, s.
    clock_began: f64,
    time: f64,
    tracks: Vec<Track>,
}

/// Something that moves by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mover {
    /// A part of the measured body.
    Measured(usize),
    Prop(usize),
}

/// A rope or a chain at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Cord {
    /// Where it is tied, m. An end whose prop has broken is where that was.
    pub ends: [DVec3; 2],
    /// m.
    pub length: f64,
    /// m.
    pub radius: f64,
    /// Whether it is a chain.
    pub is_a_chain: bool,
    /// If it has been cut or has lost an end, how long ago, s.
    pub parted: Option<f64>,
    /// Whether each end is still tied to something.
    pub is_held: [bool; 2],
}

/// An earlier arrow that rides in a prop, at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Riding {
    /// Its place among the game's arrows, from 0.
    pub arrow_index: usize,
    /// m.
    pub tip: DVec3,
    /// From nock to tip.
    pub axis: DVec3,
    pub(crate) is_still: bool,
}

fn lock(fall: &Mutex<Fall>) -> MutexGuard<'_, Fall> {
    fall.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Scenery {
    /// A turn that `began` then (s), with the props as they were `left`, after so many arrows have
    /// been `spent`. What a task measures is put back for each.
    pub(crate) fn new(
        station: Arc<Station>,
        air: Air,
        mut left: Disarray,
        spent: usize,
        began: f64,
    ) -> Self {
        if let Some(prop) = station.site.measured_prop {
            left.put_back(&station.site, prop);
        }
        let times = [began, began + LONGEST_TURN + FOLLOWED];
        let forecast = Fall::new(station.clone(), air.clone(), left, times, Vec::new());
        Self {
            station,
            spent,
            air,
            began,
            loosed: f64::INFINITY,
            forecast: Arc::new(Mutex::new(forecast)),
            aftermath: None,
            knock: None,
        }
    }

    /// The same turn, with a loose at `time`, s.
    pub(crate) fn loosed_at(self, time: f64) -> Self {
        Self {
            loosed: time,
            ..self
        }
    }

    pub(super) fn site(&self) -> &Site {
        &self.station.site
    }

    /// This turn's, if the task has one.
    pub(super) fn measured(&self) -> Option<&Measured> {
        let all = &self.site().measured;
        all.get(self.spent).or(all.last())
    }

    /// The name and the stuff of what an arrow met. The ground has no name.
    pub(super) fn name(&self, impact: &Impact) -> (&str, Stuff) {
        let Site {
            fixtures,
            props,
            ropes,
            ..
        } = self.site();
        match (Met::of(impact), self.measured()) {
            (Met::Fixture { fixture, piece }, _) => fixtures[fixture].part(piece),
            (Met::Measured { part, piece }, Some(body)) => {
                (&body.name, body.parts[part][piece].stuff)
            }
            (Met::Prop { prop, piece }, _) => (&props[prop].name, props[prop].pieces[piece].stuff),
            (Met::Rope(rope), _) => (ropes[rope].name(), ropes[rope].stuff),
            (Met::Arrow(_), _) => ("arrow", Stuff::Wood),
            (Met::Ground | Met::Measured { .. }, _) => ("", Stuff::Turf),
        }
    }

    /// Reads the history of the props that holds at `time`.
    pub(super) fn read<T>(&self, time: f64, read: impl FnOnce(&History) -> T) -> T {
        let fall = match &self.aftermath {
            Some((from, aftermath)) if time >= *from => aftermath,
            _ => &self.forecast,
        };
        read(lock(fall).up_to(time))
    }

    /// How the props lie at `time`.
    pub(super) fn disarray(&self, time: f64) -> Disarray {
        let time = time.max(self.began);
        self.read(time, |history| history.at(self.site(), time))
    }

    /// Each part that can move, with its motion at `time`. Its own axes are the world's as the
    /// station began, which is where its pieces are given.
    pub fn movers(&self, time: f64) -> Vec<(Motion, &[Piece])> {
        let site = self.site();
        let parts = self.measured().into_iter().flat_map(|body| &body.parts);
        let parts = parts
            .enumerate()
            .map(|(part, pieces)| (self.motion(Mover::Measured(part), time), &pieces[..]));
        let then = self.disarray(time);
        let props = then
            .props(site)
            .map(|prop| (then.motion(site, prop, time), &site.props[prop].pieces[..]));
        parts.chain(props).collect()
    }

    /// The props' ropes and chains at `time`.
    pub fn cords(&self, time: f64) -> Vec<Cord> {
        let site = self.site();
        let time = time.max(self.began);
        self.read(time, |history| {
            let cord = |(index, rope): (usize, &Rope)| {
                let broke = rope.ends.map(|(prop, _)| history.broke_by(prop?, time));
                let parted = broke.into_iter().chain([history.cut_by(index, time)]);
                let place = |end: usize| match rope.ends[end] {
                    (Some(prop), at) => {
                        let when = broke[end].map_or(time, |broke| broke.max(self.began));
                        history.motion(site, prop, when).to_world(at)
                    }
                    (None, at) => at,
                };
                Cord {
                    ends: [0, 1].map(place),
                    length: rope.length,
                    radius: rope.radius,
                    is_a_chain: rope.stuff == Stuff::Metal,
                    parted: parted.flatten().reduce(f64::min).map(|when| time - when),
                    is_held: broke.map(|broke| broke.is_none()),
                }
            };
            site.ropes.iter().enumerate().map(cord).collect()
        })
    }

    /// The arrows that ride in the props at `time`.
    pub fn riders(&self, time: f64) -> Vec<Riding> {
        let site = self.site();
        let then = self.disarray(time);
        let riders = then
            .riders
            .iter()
            .filter(|rider| rider.prop < site.props.len());
        let riding = riders.map(|rider| {
            let motion = then.motion(site, rider.prop, time);
            Riding {
                arrow_index: rider.arrow,
                tip: motion.to_world(rider.tip_m),
                axis: motion.rotation * rider.axis,
                is_still: !then.is_awake(site, rider.prop),
            }
        });
        riding.collect()
    }

    /// The task's mark at `time`. Its `place` is the mark's, and its +z is out of the mark's face.
    pub fn mark(&self, time: f64) -> Motion {
        let mark = self.site().mark(self.spent);
        let carrier = self.carrier(time);
        let place = carrier.to_world(mark.place);
        let facing = carrier.rotation * DQuat::from_rotation_arc(DVec3::Z, mark.normal);
        Motion::new(time, place, carrier.velocity_at(place)).turning(facing, carrier.omega)
    }

    /// The same as the archer sees it: its spot on the plane of `range` (m), and its speed there (m/s).
    pub fn mark_on(&self, range: &Range, time: f64) -> (DVec2, DVec2) {
        let mark = self.mark(time);
        let spot = range.spot(mark.place);
        (spot, range.spot(mark.place + mark.velocity) - spot)
    }

    /// At a trick, how many of its things are done at `time`.
    pub fn done(&self, time: f64) -> usize {
        self.station.done(&self.disarray(time))
    }

    /// Whether the mark moves before it is struck.
    pub fn is_mark_moving(&self) -> bool {
        let site = self.site();
        self.measured()
            .is_some_and(|body| body.moves != Moves::WhenStruck)
            || site
                .measured_prop
                .is_some_and(|prop| site.props[prop].is_restless)
    }

    /// What the mark is on, if that can move.
    pub(super) fn marks_mover(&self) -> Option<Mover> {
        let prop = self.site().measured_prop.map(Mover::Prop);
        prop.or(self.measured().map(|_| Mover::Measured(0)))
    }

    /// The motion of whatever the mark is on.
    pub(super) fn carrier(&self, time: f64) -> Motion {
        match self.marks_mover() {
            Some(mover) => self.motion(mover, time),
            None => Motion::new(time, DVec3::ZERO, DVec3::ZERO),
        }
    }

    pub(crate) fn motion(&self, mover: Mover, time: f64) -> Motion {
        let mut motion = match (mover, self.knock.as_deref(), self.measured()) {
            (Mover::Prop(prop), ..) => {
                let time = time.max(self.began);
                self.read(time, |history| history.motion(self.site(), prop, time))
            }
            (Mover::Measured(part), Some(knock), _)
                if time >= knock.time && part < knock.tracks.len() =>
            {
                knock.tracks[part].at(time.min(knock.time + FOLLOWED) - knock.clock_began)
            }
            (Mover::Measured(part), _, Some(body)) => body.motion(part, self.clock(body, time)),
            (Mover::Measured(_), ..) => unreachable!("only a body that is there has parts"),
        };
        motion.time = time;
        motion
    }

    /// The measured body's own time, if nothing has struck it, s.
    fn clock(&self, body: &Measured, time: f64) -> f64 {
        match body.moves {
            Moves::Always => (time - self.began).max(0.0),
            Moves::OnLoose => (time - self.loosed).max(0.0),
            Moves::WhenStruck => 0.0,
        }
    }

    /// Sets the measured body moving, by an `impact` on a `part` of it.
    pub(super) fn strike_the_measured(
        &mut self,
        part: usize,
        impact: &Impact,
        arrow: &Arrow,
        lodged: Option<&Lodged>,
    ) -> Result<(), Error> {
        let Some(body) = self.measured() else {
            return Ok(());
        };
        let time = self.loosed + impact.pose.time;
        let blow = measured::Blow {
            part,
            time: self.clock(body, time),
            impact,
            arrow,
            lodged,
        };
        self.knock = body.struck(&blow)?.map(|tracks| {
            Arc::new(Knock {
                clock_began: time - blow.time,
                time,
                tracks,
            })
        });
        Ok(())
    }

    /// Gives the props these `blows`, which are in order.
    pub(super) fn strike_the_props(&mut self, blows: Vec<Blow>) {
        let Some(&Blow { time, .. }) = blows.first() else {
            return;
        };
        let (station, air) = (self.station.clone(), self.air.clone());
        let fall = Fall::new(
            station,
            air,
            self.disarray(time),
            [time, time + FOLLOWED],
            blows,
        );
        self.aftermath = Some((time, Arc::new(Mutex::new(fall))));
    }

    /// Whether an arrow has set the measured body moving.
    pub(super) fn is_knocked(&self) -> bool {
        self.knock.is_some()
    }

    /// When an arrow first struck a prop or a rope, if it has, s.
    pub(super) fn disturbed_at(&self) -> Option<f64> {
        self.aftermath.as_ref().map(|(time, _)| *time)
    }

    /// Follows what an arrow has done for about so much `work`. Says whether that is all known now.
    pub(super) fn work(&self, work: usize) -> bool {
        self.aftermath
            .as_ref()
            .is_none_or(|(_, fall)| lock(fall).work(work))
    }

    /// Where things happen after an arrow has struck the props, ten times a second while any do.
    pub fn action(&self) -> Vec<Action> {
        let aftermath = self.aftermath.as_ref();
        aftermath.map_or(Vec::new(), |(_, fall)| lock(fall).history.action.clone())
    }

    /// What is heard of them after one moment and up to another, s.
    pub fn noises(&self, after: f64, until: f64) -> Vec<Noise> {
        self.read(until, |history| {
            let is_due = |noise: &&Noise| after < noise.time && noise.time <= until;
            history.noises.iter().filter(is_due).copied().collect()
        })
    }
}
