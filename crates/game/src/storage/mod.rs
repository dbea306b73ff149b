//! What is kept: saved games with their migrations, the settings, progress, and backups of them all.

mod backup;
mod progress;
mod record_key;
pub mod save;
mod settings;
mod shelf;

pub use backup::Backup;
pub use progress::Progress;
pub use settings::{Language, Quality, Settings};
pub use shelf::{Entry, Memory, Notice, OWN_ROUND, Restored, Shelf, Store, Trouble};
pub(crate) use shelf::{LINKED_ROUND, Slot, mode_of};
