//! On Linux, a build without the `gamepad` feature sees no gamepads.

use crate::view::input::gamepad::Held;

pub struct Gamepads;

impl Gamepads {
    pub fn open() -> Self {
        Self
    }

    pub fn look(&mut self) -> Option<Held> {
        None
    }
}
