//! The game's rules. Nothing here knows of files, clocks, screens or words.
//!
//! **This crate serves the `windage` program, and is not a promised interface.** Any release may
//! change it. Build on `windage-archery` and `windage-mechanics` instead.
#![deny(missing_docs)]
#![forbid(unsafe_code)]

mod fingerprint;

pub use fingerprint::fingerprint;
