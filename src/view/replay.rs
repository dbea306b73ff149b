//! Where a replay has got to: what the arrow set moving, the loose if the bow has a release, the whole
//! arc, and then close in on the forces.

use windage_game::{Outcome, Played, SLOWNESS};

/// The whole arc is shown this many times slower than life.
const ARC_SLOWNESS: f64 = 2.0;
/// The loose is shown in this long, s.
const LOOSE_TAKES: f64 = 3.5;
/// It rests on the hit for this long before it starts again, by the player's clock, s.
const REST: f64 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Angle {
    /// On what the arrow has set moving.
    After,
    Loose,
    Arc,
    Side,
    Above,
}

impl Angle {
    /// How many times slower than life it is shown.
    pub fn slowness(self) -> f64 {
        if matches!(self, Self::Arc | Self::After) {
            ARC_SLOWNESS
        } else {
            SLOWNESS
        }
    }
}

/// What a player can do to a replay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    NextAngle,
    PlayOrPause,
    /// Pauses at this share of the flight.
    Seek(f64),
    /// Pauses this share of the flight further on.
    Step(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Replay {
    pub angle: Angle,
    /// The share of the flight that has been shown, 0 to 1.
    pub share: f64,
    pub playing: bool,
    /// Seconds for which it has rested on the hit.
    rested: f64,
    /// Until the player takes over, it goes on from the arc to the forces by itself.
    guided: bool,
    has_a_loose: bool,
    has_an_after: bool,
}

impl Replay {
    pub const START: Self = Self {
        angle: Angle::Arc,
        share: 0.0,
        playing: true,
        rested: 0.0,
        guided: true,
        has_a_loose: false,
        has_an_after: false,
    };

    /// With every view that there is of an arrow.
    pub fn of(played: &Played) -> Self {
        let mut replay = Self {
            angle: Angle::Above,
            has_a_loose: !played.bending.is_empty(),
            has_an_after: played.outcome.as_ref().is_some_and(Outcome::is_stirring),
            ..Self::START
        };
        replay.angle = replay.next_angle();
        replay
    }

    fn next_angle(&self) -> Angle {
        match self.angle {
            Angle::Arc => Angle::Side,
            Angle::Side => Angle::Above,
            Angle::Above if self.has_an_after => Angle::After,
            Angle::Above | Angle::After if self.has_a_loose => Angle::Loose,
            Angle::Above | Angle::After | Angle::Loose => Angle::Arc,
        }
    }

    /// The first and the last moment that this view has of an arrow, since its loose, s.
    fn span(&self, played: &Played) -> [f64; 2] {
        /// The arrow is seen to arrive for this long, s.
        const ARRIVING: f64 = 0.04;
        let hit = played.hit().pose.time;
        match (self.angle, &played.outcome) {
            (Angle::Loose, _) => [0.0; 2],
            (Angle::After, Some(outcome)) => [(hit - ARRIVING).max(0.0), hit + outcome.lasts()],
            _ => [0.0, hit],
        }
    }

    /// The moment that is on show, since the loose, s.
    pub fn shot_time(&self, played: &Played) -> f64 {
        let [first, last] = self.span(played);
        first + self.share * (last - first)
    }

    /// Moves on by `dt` of the player's seconds.
    pub fn advance(&mut self, dt: f64, played: &Played) {
        let [first, last] = self.span(played);
        if !self.playing {
            return;
        }
        if self.share < 1.0 {
            let takes = match self.angle {
                Angle::Loose => LOOSE_TAKES,
                angle => angle.slowness() * (last - first).max(1e-3),
            };
            self.share = (self.share + dt / takes).min(1.0);
            return;
        }
        self.rested += dt;
        if self.rested >= REST {
            self.share = 0.0;
            self.rested = 0.0;
            if self.guided {
                self.angle = self.next_angle();
                self.guided = self.angle != Angle::Side;
            }
        }
    }

    pub fn apply(&mut self, change: Move) {
        self.guided = false;
        match change {
            Move::NextAngle => self.angle = self.next_angle(),
            Move::PlayOrPause => self.playing = !self.playing,
            Move::Seek(share) => {
                self.share = share.clamp(0.0, 1.0);
                self.playing = false;
            }
            Move::Step(by) => self.apply(Move::Seek(self.share + by)),
        }
    }
}
