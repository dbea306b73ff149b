//! The window: its loop of events, its life, the game in it, and the player's devices.

mod captures;
mod devices;
mod game;
#[cfg_attr(
    all(target_os = "linux", not(feature = "gamepad")),
    path = "no_gamepads.rs"
)]
mod gamepads;
mod life;

use super::host::{Host, Opening};
pub use game::Director;
use life::{Life, Opened};
use windage_game::Session;
use winit::event_loop::EventLoop;

/// Plays until the window is closed. If none can be opened or kept, gives the session back with the reason.
pub fn run(session: Session, host: Box<dyn Host>, opening: Opening) -> Option<(Session, String)> {
    direct(session, host, opening, None)
}

/// The same, with a director in the player's place if there is one.
pub fn direct(
    session: Session,
    host: Box<dyn Host>,
    opening: Opening,
    director: Option<Director>,
) -> Option<(Session, String)> {
    let events = match connect() {
        Ok(events) => events,
        Err(reason) => return Some((session, reason)),
    };
    let life = Life::new(session, host, opening, director, events.create_proxy());
    see_through(events, life)
}

/// A page's loop goes on after this has returned.
#[cfg(target_arch = "wasm32")]
fn see_through(events: EventLoop<Opened>, life: Life) -> Option<(Session, String)> {
    winit::platform::web::EventLoopExtWebSys::spawn_app(events, life);
    None
}

#[cfg(not(target_arch = "wasm32"))]
fn see_through(events: EventLoop<Opened>, mut life: Life) -> Option<(Session, String)> {
    if events.run_app(&mut life).is_err() {
        life.fail("the display has gone".into());
    }
    life.into_failure()
}

#[cfg(not(target_arch = "wasm32"))]
fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Where there are both, the window is Wayland's and not X11's.
#[cfg(not(target_arch = "wasm32"))]
pub fn is_on_wayland() -> bool {
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

fn connect() -> Result<EventLoop<Opened>, String> {
    #[cfg(target_os = "linux")]
    {
        let has_wayland = is_on_wayland();
        if !has_wayland && !is_set("DISPLAY") {
            return Err("there is no display".into());
        }
        // winit would panic.
        if !has_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
            return Err("libxkbcommon-x11 is not installed".into());
        }
    }
    EventLoop::with_user_event().build().map_err(|error| {
        // The library's message leads with a place in its own source.
        let message = error.to_string();
        message.rsplit(": ").next().unwrap_or_default().into()
    })
}
