//! What users write: names, quantities, setups, bodies, meshes and scenes. It knows no file system.
//!
//! Bytes become text in [`encoding`]. Text becomes SI values in [`quantity`], [`hold`], [`setup`],
//! [`body`], [`mesh`], [`scene`] and [`marks`]. [`Givens`] remembers where each came from, so that an
//! error can point at it.
//!
//! **This crate serves the `windage` program, and is not a promised interface.** Any release may
//! change it. Build on `windage-archery` and `windage-mechanics` instead.
#![deny(missing_docs)]
#![forbid(unsafe_code)]

pub mod body;
pub mod card;
mod choice;
pub mod distances;
pub mod encoding;
mod error;
mod fault;
mod given;
mod givens;
pub mod hold;
pub mod marks;
pub mod mesh;
mod names;
mod number;
pub mod path;
mod preset;
pub mod quantity;
mod remark;
pub mod scene;
pub mod setup;
mod source;
mod table;
pub mod text;
pub mod units;
pub mod weather;

pub use choice::{choices, name, optional_name};
pub use error::{Error, Result};
pub use fault::Fault;
pub use givens::Givens;
pub use names::{Named, cycled};
pub use preset::Preset;
pub use remark::{Remark, Say};
pub use source::Source;
