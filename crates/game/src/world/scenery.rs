//! A site during one turn: where its props are, what an arrow meets, and what it sets moving.

use super::layout::Moves;
use super::met::Met;
use super::piece::{Piece, Stuff};
use super::prop::{Blow, FOLLOWED};
use super::site::{Site, bounds};
use super::station::Station;
use glam::{DQuat, DVec2, DVec3};
use std::sync::Arc;
use windage_archery::{
    Arrow, Contact, Error, Lodged, Motion, Moving, Path, Range, Shot, Surroundings, Sweep, Track,
};

/// A site with its props' clocks running. Its times are on the wind's clock.
#[derive(Clone, Debug)]
pub struct Scenery {
    /// Whose it is.
    pub station: Arc<Station>,
    /// When the arrow was nocked, and when it was loosed, s.
    began: f64,
    loosed: f64,
    knock: Option<Arc<Knock>>,
}

/// Where a prop went once it had been struck.
#[derive(Debug)]
struct Knock {
    prop: usize,
    part: usize,
    /// When the prop's clock was at zero, and when it was struck, s.
    clock_began: f64,
    time: f64,
    tracks: Vec<Track>,
}

impl Scenery {
    /// A turn that `began` then, s, in which nothing has been loosed yet.
    pub(crate) fn new(station: Arc<Station>, began: f64) -> Self {
        Self {
            station,
            began,
            loosed: f64::INFINITY,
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

    /// Each part that can move, with its motion at `time`. Its own axes are the world's as the turn
    /// began, which is where its pieces are given.
    pub fn movers(&self, time: f64) -> impl Iterator<Item = (Motion, &[Piece])> + '_ {
        self.parts()
            .map(move |(prop, part, pieces)| (self.motion(prop, part, time), pieces))
    }

    /// The task's mark at `time`. Its `place` is the mark's, and its +z is out of the mark's face.
    pub fn mark(&self, time: f64) -> Motion {
        let (mark, normal) = self.site().mark;
        let carrier = self.carrier(time);
        let place = carrier.to_world(mark);
        let facing = carrier.rotation * DQuat::from_rotation_arc(DVec3::Z, normal);
        Motion::new(time, place, carrier.velocity_at(place)).turning(facing, carrier.omega)
    }

    /// The same as the archer sees it: its spot on the plane of `range` (m), and its speed there (m/s).
    pub fn mark_on(&self, range: &Range, time: f64) -> (DVec2, DVec2) {
        let mark = self.mark(time);
        let spot = range.spot(mark.place);
        (spot, range.spot(mark.place + mark.velocity) - spot)
    }

    /// Whether an arrow has set a prop moving.
    pub(super) fn is_knocked(&self) -> bool {
        self.knock.is_some()
    }

    /// Whether the mark moves before it is struck.
    pub fn is_mark_moving(&self) -> bool {
        let prop = self.tasks_prop();
        prop.is_some_and(|prop| self.site().props[prop].moves != Moves::WhenStruck)
    }

    /// The motion of one part of a prop.
    pub(crate) fn motion(&self, prop: usize, part: usize, time: f64) -> Motion {
        let mut motion = match self.knock.as_deref() {
            Some(knock)
                if knock.prop == prop && time >= knock.time && part < knock.tracks.len() =>
            {
                knock.tracks[part].at(time.min(knock.time + FOLLOWED) - knock.clock_began)
            }
            _ => self.site().props[prop].motion(part, self.clock(prop, time)),
        };
        motion.time = time;
        motion
    }

    /// The wind's clock when a `shot` that was flown among it strikes, s.
    pub(super) fn time_of_impact(&self, shot: &Shot) -> f64 {
        self.loosed + shot.impact().pose.time
    }

    /// Sets moving the prop whose `part` a `shot` struck. Gives the arrow, if it rides with that.
    pub(super) fn strike(
        &mut self,
        prop: usize,
        part: usize,
        shot: &Shot,
        arrow: &Arrow,
    ) -> Result<Option<Lodged>, Error> {
        let impact = shot.impact();
        let time = self.time_of_impact(shot);
        let riding = shot.lodged(&|time| self.motion(prop, part, time));
        let blow = Blow {
            part,
            time: self.clock(prop, time),
            impact,
            arrow,
            lodged: riding.as_ref(),
        };
        if let Some(tracks) = self.site().props[prop].struck(&blow)? {
            self.knock = Some(Arc::new(Knock {
                prop,
                part,
                clock_began: time - blow.time,
                time,
                tracks,
            }));
        }
        Ok(riding)
    }

    /// Whether the task's own body has been struck. `None` if the task's thing cannot move.
    pub(super) fn is_task_knocked(&self) -> Option<bool> {
        let prop = self.tasks_prop()?;
        let knock = self.knock.as_deref();
        Some(knock.is_some_and(|knock| knock.prop == prop && knock.part == 0))
    }

    fn site(&self) -> &Site {
        &self.station.site
    }

    fn parts(&self) -> impl Iterator<Item = (usize, usize, &[Piece])> {
        self.site().props.iter().enumerate().flat_map(|(i, prop)| {
            let parts = prop.parts.iter().enumerate();
            parts.map(move |(part, pieces)| (i, part, pieces.as_slice()))
        })
    }

    fn tasks_prop(&self) -> Option<usize> {
        let mut props = self.site().props.iter();
        props.rposition(|prop| prop.name == self.station.task.thing)
    }

    /// The motion of whatever the mark is on.
    pub(super) fn carrier(&self, time: f64) -> Motion {
        match self.tasks_prop() {
            Some(prop) => self.motion(prop, 0, time),
            None => Motion::new(time, DVec3::ZERO, DVec3::ZERO),
        }
    }

    /// A prop's own time, if nothing has struck it, s.
    fn clock(&self, prop: usize, time: f64) -> f64 {
        match self.site().props[prop].moves {
            Moves::Always => (time - self.began).max(0.0),
            Moves::OnLoose => (time - self.loosed).max(0.0),
            Moves::WhenStruck => 0.0,
        }
    }
}

/// Whether a ball is within `margin` of the line `from` one place `to` another, or nearly.
fn is_near(centre: DVec3, reach: f64, from: DVec3, to: DVec3, margin: f64) -> bool {
    let within = reach + margin + 0.5 * from.distance(to);
    centre.distance_squared(from.midpoint(to)) <= within * within
}

impl Surroundings for Scenery {
    fn meet(&self, sweep: Sweep) -> Option<Contact> {
        let Sweep { from, to, times } = sweep;
        // More than any prop moves during a sweep, m.
        const STIRRING: f64 = 0.5;
        let site = self.site();
        let mut first: Option<Contact> = None;
        let mut meet = |contact: Contact, met: Met| {
            if first.is_none_or(|first| contact.fraction < first.fraction) {
                first = Some(contact.tagged(met.tag()));
            }
        };
        if let Some(fraction) = site.ground().sweep(from, to) {
            let normal = site.ground().normal(from.lerp(to, fraction));
            meet(
                Contact::new(fraction, normal, Stuff::Turf.material()),
                Met::Ground,
            );
        }
        for (fixture, fixed) in site.fixtures.iter().enumerate() {
            if !is_near(fixed.centre, fixed.reach, from, to, 0.0) {
                continue;
            }
            for (piece, Piece { solid, stuff, .. }) in fixed.pieces.iter().enumerate() {
                if let Some((fraction, normal)) = solid.sweep(from, to) {
                    meet(
                        Contact::new(fraction, normal, stuff.material()),
                        Met::Fixture { fixture, piece },
                    );
                }
            }
        }
        for (prop, part, pieces) in self.parts() {
            let path = |time| self.motion(prop, part, time);
            let (centre, reach) = bounds(pieces);
            if !is_near(path(times[0]).to_world(centre), reach, from, to, STIRRING) {
                continue;
            }
            for (piece, Piece { solid, stuff, .. }) in pieces.iter().enumerate() {
                let moving = Moving::new(*solid, stuff.material(), path);
                if let Some(contact) = moving.meet(sweep) {
                    meet(contact, Met::Prop { prop, part, piece });
                }
            }
        }
        first
    }
}
