//! Where users' input comes from: flags, files and standard input. `windage_notation` reads it.

pub mod arguments;
pub mod body;
pub mod file;
pub mod lines;
mod mesh;
pub mod setup;
