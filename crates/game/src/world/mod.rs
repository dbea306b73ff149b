//! Where arrows fly: a level field, or a station of the course. A station is one file of data.
//!
//! Axes are the world's: x is the archer's right, y is up, and −z is downrange. The archer stands at
//! the origin.

mod air;
mod blow;
mod built_in;
mod card;
mod compose;
mod contacts;
mod definition;
mod disarray;
mod draughts;
mod engine;
mod fall;
mod floor;
mod fragments;
mod ground;
mod history;
mod layout;
mod limits;
mod measured;
mod met;
mod outcome;
mod pattern;
mod piece;
mod prop;
mod rings;
mod row;
mod scenery;
pub(crate) mod sight_line;
mod sighting;
mod site;
mod standing;
mod station;
mod stored_station;
mod stuff;
mod task;
mod things;
mod trick;
mod venue;
mod view;
mod whole;

pub use air::Air;
pub use card::Card;
pub(crate) use compose::Outfit;
pub use definition::{Place, Solution};
pub use disarray::Disarray;
pub use ground::Ground;
pub use history::{Action, Noise};
pub use outcome::Outcome;
pub(crate) use pattern::{PATTERNS, Pattern};
pub use piece::Piece;
pub(crate) use rings::is_x;
pub use rings::{PAPER_BORDER, PAPER_REACH, is_on_paper, ring_colour};
pub use scenery::{Cord, Riding, Scenery};
pub use sight_line::{aimed_at, hold_along};
pub use sighting::Sighting;
pub use site::{Site, Tree};
pub(crate) use standing::{StandingArrow, StandingArrows};
pub use station::Station;
pub use stuff::Stuff;
pub use task::{Measure, Task};
pub use venue::Venue;
pub use view::{EYE, Ribbon};
pub(crate) use whole::{World, is_an_arrow};
