//! The text game, and what each mode adds to it.

mod choice;
mod course;
mod duel;
mod game;
mod roving;

pub use game::play;
