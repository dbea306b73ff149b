//! Taking the mouse for aiming, on systems that each allow it differently.

use crate::view::render::pixels;
use glam::DVec2;
use winit::dpi::PhysicalPosition;
use winit::window::{CursorGrabMode, Window};

#[derive(Clone, Copy, Default, PartialEq)]
enum Grab {
    #[default]
    Free,
    /// It stays put, and the system reports its raw motion.
    Locked,
    /// It moves, hidden, and is put back in the middle before it meets an edge. This is X11's way.
    Herded,
}

#[derive(Default)]
pub struct Pointer {
    grab: Grab,
    /// Where it last was, in pixels.
    pub at: Option<DVec2>,
    /// Where it has been sent. Its arrival there is no motion of the player's.
    sent_to: Option<DVec2>,
    on_pin: bool,
    /// A browser grants a lock late, or never, and may end it at any time.
    pub confirmed: bool,
}

/// A browser hides a locked pointer by itself. There, winit panics if it is asked while the page is being hidden.
fn show(window: &Window, visible: bool) {
    if cfg!(not(target_arch = "wasm32")) {
        window.set_cursor_visible(visible);
    }
}

impl Pointer {
    pub fn is_taken(&self) -> bool {
        self.grab != Grab::Free
    }

    pub fn is_locked(&self) -> bool {
        self.grab == Grab::Locked && self.confirmed
    }

    pub fn take(&mut self, window: &Window) {
        if !self.is_locked() && self.grab != Grab::Herded {
            self.grab = if window.set_cursor_grab(CursorGrabMode::Locked).is_ok() {
                Grab::Locked
            } else {
                Grab::Herded
            };
            if self.grab == Grab::Herded {
                // Without this it is still herded, and only a very fast flick can escape.
                let _ = window.set_cursor_grab(CursorGrabMode::Confined);
            }
            self.confirmed = cfg!(not(target_arch = "wasm32"));
            show(window, false);
        }
    }

    pub fn free(&mut self, window: &Window) {
        if std::mem::take(&mut self.grab) != Grab::Free {
            let _ = window.set_cursor_grab(CursorGrabMode::None);
            show(window, true);
            (self.sent_to, self.on_pin, self.confirmed) = (None, false, false);
        }
    }

    /// Notes a new position, and gives the motion that should aim the bow, in pixels.
    pub fn moved(&mut self, window: &Window, to: DVec2) -> DVec2 {
        let from = self.at.replace(to).unwrap_or(to);
        let size = pixels(window);
        // Motion may have been added to the jump, so any step that lands nearer there than here is it.
        let from = self
            .sent_to
            .take_if(|middle| middle.distance(to) < from.distance(to))
            .unwrap_or(from);
        let middle = (size / 2.0).round();
        if self.grab == Grab::Herded
            && self.sent_to.is_none()
            && (to - middle).abs().cmpgt(size * 0.3).any()
        {
            self.sent_to = window
                .set_cursor_position(PhysicalPosition::new(middle.x, middle.y))
                .ok()
                .map(|()| middle);
        }
        // A free pointer aims only once it has come to the pin, and while it stays near. Otherwise
        // bringing it into the window, or over to a button, would throw the aim off.
        let was_on_pin = self.on_pin;
        self.on_pin =
            to.distance(middle) / window.scale_factor() < if was_on_pin { 160.0 } else { 25.0 };
        let aims = if self.grab == Grab::Free {
            was_on_pin && self.on_pin
        } else {
            !self.is_locked()
        };
        if aims { to - from } else { DVec2::ZERO }
    }
}
