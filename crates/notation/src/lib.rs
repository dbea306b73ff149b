//! What users write: names, quantities, setups, bodies and meshes. It knows no file system.
//!
//! **This crate serves the `windage` program, and is not a promised interface.** Any release may
//! change it. Build on `windage-archery` and `windage-mechanics` instead.
#![deny(missing_docs)]
#![forbid(unsafe_code)]

mod names;
mod preset;

pub use names::Named;
pub use preset::Preset;
