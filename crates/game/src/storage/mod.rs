//! What is kept: saved games with their migrations, the settings, and progress.

mod progress;
mod record_key;
pub mod save;
mod settings;
mod shelf;
mod unknown_keys;

pub use progress::Progress;
pub use settings::{Language, Quality, Settings};
pub use shelf::{Entry, Memory, Notice, OWN_ROUND, Shelf, Store, Trouble};
pub(crate) use shelf::{Slot, is_a_game, is_set_aside};
