//! The 3D game. It only poses what `game` and the libraries give it, and holds no physics.

#[cfg(not(target_arch = "wasm32"))]
mod benchmark;
mod camera;
mod controls;
mod hud;
mod menu;
mod play;
mod render;
mod scene;
#[cfg(not(target_arch = "wasm32"))]
mod script;
mod sound;
mod stage;
#[cfg(not(target_arch = "wasm32"))]
mod studio;
#[cfg(test)]
mod tests;
mod window;

pub use window::run;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    benchmark::benchmark,
    studio::{Picture, Studio},
};

use crate::game::{Quality, Round};
use crate::words::Language;
use std::path::Path;
use windage_archery::ArrowSpec;

type ReadArrow = fn(&Path) -> Result<ArrowSpec, String>;

/// What the program around the game chooses, and what it can do for it.
#[derive(Default)]
pub struct Host {
    pub language: Language,
    /// Overrides the stored setting.
    pub quality: Option<Quality>,
    /// The arrow of the player's own file.
    pub own_arrow: Option<ArrowSpec>,
    /// Reads a setup file that is dropped on the window.
    pub read_arrow: Option<ReadArrow>,
    /// Whether to expect fingers, before any input has shown it.
    pub by_touch: bool,
    pub browser: Option<Browser>,
}

/// What only a web page can do.
#[derive(Clone, Copy)]
pub struct Browser {
    pub download: fn(&Round),
    pub share: fn(&Round, Language),
    /// The browser can take the pointer back without telling the window.
    pub holds_pointer: fn() -> bool,
    /// Called when the first frame is up.
    pub shown: fn(),
    /// Called with the reason if the game cannot start.
    #[cfg(target_arch = "wasm32")]
    pub failed: fn(&str),
}
