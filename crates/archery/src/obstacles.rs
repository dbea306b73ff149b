//! The solid things in a world, and ways to put them together.

use crate::Contact;
use glam::DVec3;

/// Solid things that stand still. `()` is a world with none.
pub trait Obstacles {
    /// Where a point that moves in a straight line `from` one place `to` another first enters
    /// something. A point that starts inside something should not meet it.
    fn sweep(&self, from: DVec3, to: DVec3) -> Option<Contact>;

    /// Whether anything might lie within `margin` metres of that line. Answering `false` where
    /// nothing can saves the eight sweeps that follow each step's curve.
    fn may_touch(&self, from: DVec3, to: DVec3, margin: f64) -> bool {
        let _ = (from, to, margin);
        true
    }
}

/// A point's move in a straight line, at a steady speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    /// Where it starts, m.
    pub from: DVec3,
    /// Where it ends, m.
    pub to: DVec3,
    /// When it starts and ends, in seconds on the wind's clock.
    pub times: [f64; 2],
}

/// All that a flight can meet, moving or not. Any [`Obstacles`] are surroundings, and so are a
/// [`Moving`](crate::Moving) solid, and a pair or a slice of surroundings.
///
/// A flight asks about its path up to one internal step (20 ms) ahead of its time.
pub trait Surroundings {
    /// Where the point first enters something. One that starts inside something should not meet it.
    fn meet(&self, sweep: Sweep) -> Option<Contact>;

    /// The same for an arrow that has bounced. Leave out what its blow has knocked away.
    fn meet_bouncing(&self, sweep: Sweep) -> Option<Contact> {
        self.meet(sweep)
    }

    /// Whether anything might come within `margin` metres of its line, at any moment of it.
    fn may_meet(&self, sweep: Sweep, margin: f64) -> bool {
        let _ = (sweep, margin);
        true
    }
}

impl Sweep {
    /// From one place to another, between two `times`.
    pub fn new(from: DVec3, to: DVec3, times: [f64; 2]) -> Self {
        Self { from, to, times }
    }
}

impl Obstacles for () {
    fn sweep(&self, _from: DVec3, _to: DVec3) -> Option<Contact> {
        None
    }

    fn may_touch(&self, _from: DVec3, _to: DVec3, _margin: f64) -> bool {
        false
    }
}

impl<T: Obstacles + ?Sized> Surroundings for T {
    #[inline]
    fn meet(&self, sweep: Sweep) -> Option<Contact> {
        self.sweep(sweep.from, sweep.to)
    }

    #[inline]
    fn may_meet(&self, sweep: Sweep, margin: f64) -> bool {
        self.may_touch(sweep.from, sweep.to, margin)
    }
}

impl<A: Surroundings, B: Surroundings> Surroundings for (A, B) {
    fn meet(&self, sweep: Sweep) -> Option<Contact> {
        Contact::sooner(self.0.meet(sweep), self.1.meet(sweep))
    }

    fn meet_bouncing(&self, sweep: Sweep) -> Option<Contact> {
        Contact::sooner(self.0.meet_bouncing(sweep), self.1.meet_bouncing(sweep))
    }

    fn may_meet(&self, sweep: Sweep, margin: f64) -> bool {
        self.0.may_meet(sweep, margin) || self.1.may_meet(sweep, margin)
    }
}

impl<T: Surroundings> Surroundings for [T] {
    fn meet(&self, sweep: Sweep) -> Option<Contact> {
        let contacts = self.iter().map(|each| each.meet(sweep));
        contacts.fold(None, Contact::sooner)
    }

    fn meet_bouncing(&self, sweep: Sweep) -> Option<Contact> {
        let contacts = self.iter().map(|each| each.meet_bouncing(sweep));
        contacts.fold(None, Contact::sooner)
    }

    fn may_meet(&self, sweep: Sweep, margin: f64) -> bool {
        self.iter().any(|each| each.may_meet(sweep, margin))
    }
}
