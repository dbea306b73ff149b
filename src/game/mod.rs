//! The game's rules. Nothing here knows of files, clocks or screens.

mod arrows;
mod draw;
pub mod events;
pub mod record;
mod rings;
mod round;
mod rules;
mod session;
mod settings;
mod tally;
mod why;

pub use arrows::ArrowChoice;
pub use draw::Draw;
pub use rings::ring_colour;
pub use round::{Attempt, Breeze, Played, Round};
pub use rules::{Difficulty, MeanWind, Rules, Wishes};
pub use session::{Notice, Session, Store};
pub use settings::{Quality, Settings};
pub use why::Why;
pub use windage_notation::{Named, Preset};

#[cfg(test)]
mod tests;
