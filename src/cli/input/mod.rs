//! Reading what users write. Flags, files and the text game's lines all come through here.

pub mod arguments;
pub mod body;
mod given;
pub mod hold;
pub mod mesh;
pub mod quantity;
pub mod setup;
mod table;
pub mod text;
pub mod units;

pub use given::{Givens, name, optional_name};
