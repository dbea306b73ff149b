//! Windage: target archery on a real simulation of the arrow.
//!
//! `game` holds the rules, `view` the 3D game and `cli` the commands. In a browser, `web` takes the
//! place of `cli`.

// The light and the web builds each use only part of what `game` and `words` offer.
#![cfg_attr(
    any(not(feature = "window"), target_arch = "wasm32"),
    allow(dead_code, unused_imports)
)]

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod game;
#[cfg(feature = "window")]
mod view;
#[cfg(target_arch = "wasm32")]
mod web;
mod words;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    web::run();
}
