//! What goes into a contest in play, and what comes out of it.

use crate::arrows::ArrowChoice;
use crate::modes::Pick;
use crate::shot::Record;
use glam::{DVec2, DVec3};
use windage_archery::Error;

/// What an archer can do, whether with a mouse, keys, a finger, a typed line or a script.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Moves the pin by an angle, right and up, rad.
    Aim(DVec2),
    /// Puts the pin back on the centre.
    Centre,
    /// Turns the pin to a direction in the world, as far as the archer can.
    Face(DVec3),
    /// Draws now, or as soon as that is possible. It hurries past whatever is being watched.
    Draw,
    /// Lets go of the string.
    Loose,
    /// Lets down, which costs no arrow.
    LetDown,
    /// Goes straight on to the next thing that happens.
    Skip,
    /// Draws at once, and looses after `wait` seconds at full draw with the pin held on `hold` (m).
    Typed {
        /// Where the pin is meant to be.
        hold: DVec2,
        /// Practice takes no notice of it.
        wait: f64,
    },
    /// Puts another kind of arrow on your string, if the game allows it.
    Nock(ArrowChoice),
    /// Where it is the archer's to set, sets the sight for this level distance, m.
    Sight(f64),
    /// In practice, pulls the arrows.
    Pull,
    /// In a roving or a duel, takes one of the things on offer, counted from 0.
    Take(usize),
    /// In a roving, pays an arrow to leave a mark that has been missed for an easy one.
    Detour,
}

/// Something that has happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A person's arrow is on the string.
    Ready,
    /// The string has come all the way back.
    FullDraw,
    /// It was let go too soon to be a shot.
    TooSoon,
    /// One of the clock's last seconds has gone.
    Tick,
    /// An arrow has left the bow, from this share of the stroke.
    Loosed(f64),
    /// It sets so many things moving that its result is not known yet. The record has its inputs.
    Unsettled(Box<Record>),
    /// Its result is known, or the clock has taken it. Where it sets many things moving, that
    /// comes a few frames into its flight.
    Settled(Box<Record>),
    /// It has struck.
    Struck,
    /// That arrow now counts.
    Landed,
    /// So does that of a rival who shoots while you do, though it has yet to be seen.
    RivalShot,
    /// The contest is over.
    Ended,
    /// Another kind of arrow is on the string.
    Nocked,
    /// The sight has been moved.
    Sighted,
    /// The arrows have been pulled.
    Pulled,
    /// A roving or a duel has things on offer.
    Offered,
    /// This one has been taken.
    Took(Pick),
    /// A command could not be carried out.
    Refused(Error),
}

impl Event {
    pub(super) fn settled(record: &Record) -> Self {
        Self::Settled(Box::new(record.clone()))
    }
}
