//! What a flag, a link or a menu asks for, and the game that meets it.

mod challenge;
mod duel_link;
mod duels;
mod flag;
mod game_request;
pub mod link;
mod now;
mod overrides;
mod parse;
mod resolve;
mod seal;

pub(crate) use duels::{latest_turns, redirected};
pub use game_request::{Refusal, Request};
pub use now::{Now, date_at};
pub use overrides::Overrides;
pub(crate) use resolve::{candidates, resolve};
