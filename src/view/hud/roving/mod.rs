//! What the HUD adds in a roving.

mod choice;
mod headline;
mod icons;
mod instruments;
mod path;
mod picture;
mod scorecard;
mod weather;

pub use choice::choice;
pub use headline::{before, scale_of_the_wind, struck};
pub use instruments::instruments;
pub use path::{PATH_HEIGHT, path};
pub use scorecard::{SCORECARD_HEIGHT, gear, scorecard};
pub use weather::weather;
