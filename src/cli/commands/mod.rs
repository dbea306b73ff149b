//! One file for each command: its flags, and what it does with them.

pub mod arrow;
pub mod backup;
pub mod bench;
pub mod card;
pub mod coast;
pub mod fly;
pub mod games;
pub mod marks;
pub mod mass;
#[cfg(feature = "window")]
pub mod pictures;
pub mod play;
pub mod replay;
pub mod setup;
pub mod shoot;
pub mod spin;
pub mod swing;
pub mod throw;
pub mod tune;
pub mod volley;
