//! Where a moving thing is, at one moment and at any other.

use glam::{DQuat, DVec3};

/// A rigid thing's place and speed at one moment.
///
/// It is also the simplest [`Path`]: one that goes on at the same velocity and rate of turn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Motion {
    /// The moment, s.
    pub time: f64,
    /// The point that it turns about, in its own axes, m.
    pub pivot: DVec3,
    /// Where that point is in the world, m.
    pub place: DVec3,
    /// The unit quaternion that turns its own axes into the world's.
    pub rotation: DQuat,
    /// That point's velocity, m/s.
    pub velocity: DVec3,
    /// Its angular velocity in the world's axes, rad/s.
    pub omega: DVec3,
}

impl Motion {
    /// A thing whose origin passes `place` (m) at `time` (s) with `velocity` (m/s), unturned.
    pub fn new(time: f64, place: DVec3, velocity: DVec3) -> Self {
        Self {
            time,
            pivot: DVec3::ZERO,
            place,
            rotation: DQuat::IDENTITY,
            velocity,
            omega: DVec3::ZERO,
        }
    }

    /// The same thing turned by `rotation`, and turning at `omega` (rad/s) in the world's axes.
    #[must_use]
    pub fn turning(self, rotation: DQuat, omega: DVec3) -> Self {
        Self {
            rotation,
            omega,
            ..self
        }
    }

    /// Where a point in its own axes is in the world, m.
    pub fn to_world(&self, point: DVec3) -> DVec3 {
        self.place + self.rotation * (point - self.pivot)
    }

    /// Where a place in the world is in its own axes, m.
    pub fn to_own(&self, place: DVec3) -> DVec3 {
        self.pivot + self.rotation.conjugate() * (place - self.place)
    }

    /// The velocity (m/s) of the piece of it that is at `place` in the world.
    pub fn velocity_at(&self, place: DVec3) -> DVec3 {
        self.velocity + self.omega.cross(place - self.place)
    }

    /// The same motion, told of another point in its own axes.
    fn about(&self, pivot: DVec3) -> Self {
        let place = self.to_world(pivot);
        Self {
            pivot,
            place,
            velocity: self.velocity_at(place),
            ..*self
        }
    }
}

/// A thing's motion as a function of time. Any `Fn(time) -> Motion` is one.
pub trait Path {
    /// Its motion at `time`, s.
    fn at(&self, time: f64) -> Motion;
}

impl<F: Fn(f64) -> Motion> Path for F {
    fn at(&self, time: f64) -> Motion {
        self(time)
    }
}

impl Path for Motion {
    fn at(&self, time: f64) -> Motion {
        let since = time - self.time;
        Self {
            time,
            place: self.place + self.velocity * since,
            rotation: DQuat::from_scaled_axis(self.omega * since) * self.rotation,
            ..*self
        }
    }
}

/// A [`Path`] through recorded motions, such as one from each step of an
/// [`Assembly`](crate::Assembly). Before the first and after the last it goes on steadily.
///
/// Between two it follows the cubic that has the places and velocities of both. They must be less
/// than half a turn apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// In order of time, and never empty.
    motions: Vec<Motion>,
}

impl Track {
    /// A track of one motion.
    pub fn new(first: Motion) -> Self {
        Self {
            motions: vec![first],
        }
    }

    /// Adds a motion, and forgets those that come after it. A second one at the same time is a
    /// blow: the track arrives with the first and leaves with the second.
    pub fn record(&mut self, motion: Motion) {
        while self.motions.pop_if(|old| old.time > motion.time).is_some() {}
        self.motions.push(motion);
    }
}

impl Path for Track {
    fn at(&self, time: f64) -> Motion {
        let next = self.motions.partition_point(|motion| motion.time <= time);
        if next == 0 {
            return self.motions[0].at(time);
        }
        let from = &self.motions[next - 1];
        match self.motions.get(next) {
            Some(to) => between(from, &to.about(from.pivot), time),
            None => from.at(time),
        }
    }
}

impl Path for &Track {
    fn at(&self, time: f64) -> Motion {
        Track::at(self, time)
    }
}

fn between(from: &Motion, to: &Motion, time: f64) -> Motion {
    let span = to.time - from.time;
    let share = (time - from.time) / span;
    let mut turn = to.rotation * from.rotation.conjugate();
    if turn.w < 0.0 {
        turn = -turn;
    }
    let shift = to.place - from.place;
    let (moved, velocity) = cubic(shift, from.velocity, to.velocity, span, share);
    let (turned, omega) = cubic(turn.to_scaled_axis(), from.omega, to.omega, span, share);
    Motion {
        time,
        pivot: from.pivot,
        place: from.place + moved,
        rotation: DQuat::from_scaled_axis(turned) * from.rotation,
        velocity,
        omega,
    }
}

/// Hermite's cubic from zero to `end` in `span` seconds, and its rate, a `share` of the way along.
fn cubic(end: DVec3, leaving: DVec3, arriving: DVec3, span: f64, share: f64) -> (DVec3, DVec3) {
    let mean = end / span;
    let square = 3.0 * mean - 2.0 * leaving - arriving;
    let cube = leaving + arriving - 2.0 * mean;
    (
        (leaving + (square + cube * share) * share) * (share * span),
        leaving + (2.0 * square + cube * (3.0 * share)) * share,
    )
}
