//! The 3D game. It only poses what `windage-game` gives it, and holds no rules and no physics.
//!
//! [`input`] turns keys, buttons, fingers and sticks into actions, which the [`app`] carries out on its
//! session and its stack of [`screens`]. The app then gives one [`frame_state`], and the camera,
//! scene, HUD and sound read that alone.

mod action;
mod app;
mod camera;
mod ceremony;
mod clip;
mod cue;
mod demeanour;
mod device;
mod dynamic_resolution;
mod ease;
mod frame;
mod frame_state;
mod host;
mod hud;
mod input;
mod panel;
mod picture;
mod render;
mod replay;
mod scene;
mod screen;
mod screens;
mod sound;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod tools;
mod window;
mod workbench;

#[cfg(not(target_arch = "wasm32"))]
pub use host::BACKUP;
pub use host::{Host, Opening, Shared, TextFile};
#[cfg(target_arch = "wasm32")]
pub use {device::Device, host::Graphics};

#[cfg(target_os = "linux")]
pub use render::spare_threads;
pub use window::run;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    picture::Picture,
    tools::{Studio, benchmark},
    window::is_on_wayland,
};
