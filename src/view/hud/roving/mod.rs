//! What the HUD adds in a roving.

mod headline;
mod icons;
mod instruments;
mod path;
mod picture;
mod scorecard;
mod weather;

pub use headline::{before, of_a_detour, scale_of_the_wind, struck};
pub use icons::icon;
pub use instruments::instruments;
pub use path::{PATH_HEIGHT, path};
pub use picture::picture;
pub use scorecard::{SCORECARD_HEIGHT, gear, scorecard};
pub use weather::weather;
