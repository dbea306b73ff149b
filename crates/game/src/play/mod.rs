//! A contest as it is played: commands and time go in, and a snapshot and events come out.

mod commands;
mod game;
mod lesson;
mod phase;
mod snapshot;
mod timing;
mod turn;

pub use commands::{Command, Event};
pub use game::{COUNTDOWN, Play};
pub use lesson::Lesson;
pub use phase::{Phase, SLOWNESS};
pub use snapshot::{RivalsShot, Snapshot};
