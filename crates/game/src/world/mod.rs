//! Where arrows fly: a level field, or a station of the course. A station is one file of data.
//!
//! Axes are the world's: x is the archer's right, y is up, and −z is downrange. The archer stands at
//! the origin.

mod air;
mod built_in;
mod definition;
mod draughts;
mod ground;
mod layout;
mod limits;
mod met;
mod outcome;
mod piece;
mod prop;
mod rings;
mod scenery;
mod site;
mod station;
mod stored_station;
mod task;
mod things;
mod venue;
mod view;
mod whole;

pub use air::Air;
pub use definition::{Place, Solution};
pub use ground::Ground;
pub use outcome::Outcome;
pub use piece::{Piece, Stuff};
pub(crate) use rings::is_x;
pub use rings::{PAPER_BORDER, PAPER_REACH, is_on_paper, ring_colour};
pub use scenery::Scenery;
pub use site::{Site, Tree};
pub use station::Station;
pub use task::{Measure, Task};
pub use venue::Venue;
pub use view::{EYE, Ribbon};
pub(crate) use whole::World;
