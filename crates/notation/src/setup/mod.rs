//! Setup files: a bow and an arrow, in TOML.

mod print;
mod read;

pub use print::print;
pub use read::parse;
