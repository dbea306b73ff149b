//! The phases of a turn.

/// A quiver is shown this many times slower than life.
pub const SLOWNESS: f64 = 10.0;

/// Where a contest is in its round of nocking, loosing and scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// An arrow is on the string.
    Aiming,
    /// It is in the air, and saved, but does not count yet.
    Flying,
    /// It has been scored, or the clock has taken it.
    Landed,
    /// In a roving a mark or a gift is to be taken, and in a duel a spot.
    Choosing,
    /// The contest is finished.
    Over,
}
