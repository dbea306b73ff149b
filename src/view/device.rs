//! What the player plays with.

/// The latest to have been used, so that hints name the right controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A keyboard, or a mouse.
    #[default]
    Keys,
    Touch,
    Gamepad,
}

impl Device {
    /// Whichever of three things is its own: for keys, for touch and for a gamepad.
    pub fn choose<T>(self, keys: T, touch: T, gamepad: T) -> T {
        match self {
            Self::Keys => keys,
            Self::Touch => touch,
            Self::Gamepad => gamepad,
        }
    }
}
