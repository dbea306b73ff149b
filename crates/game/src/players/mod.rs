//! Programs that choose a shot: the rivals, the search for a station's solution, and a roving's dealer.

mod cards;
pub(crate) mod dealer;
mod eye;
mod rival;
pub mod solver;

pub use cards::{STORM_FROM, place_of};
pub(crate) use eye::{Eye, GLANCE, REACTION};
pub(crate) use rival::Plan;
