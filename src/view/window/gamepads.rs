//! Reading gamepads, through gilrs. They send the window no events, so they are looked at.

use crate::view::input::gamepad::{Button, Held};
use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};
use glam::Vec2;

const BUTTONS: [(gilrs::Button, Button); 16] = [
    (gilrs::Button::South, Button::South),
    (gilrs::Button::East, Button::East),
    (gilrs::Button::West, Button::West),
    (gilrs::Button::North, Button::North),
    (gilrs::Button::LeftTrigger, Button::LeftBumper),
    (gilrs::Button::RightTrigger, Button::RightBumper),
    (gilrs::Button::LeftTrigger2, Button::Trigger),
    (gilrs::Button::RightTrigger2, Button::Trigger),
    (gilrs::Button::LeftThumb, Button::Stick),
    (gilrs::Button::RightThumb, Button::Stick),
    (gilrs::Button::Start, Button::Start),
    (gilrs::Button::Select, Button::Start),
    (gilrs::Button::DPadUp, Button::Up),
    (gilrs::Button::DPadDown, Button::Down),
    (gilrs::Button::DPadLeft, Button::Left),
    (gilrs::Button::DPadRight, Button::Right),
];
const STICKS: [[Axis; 2]; 2] = [
    [Axis::LeftStickX, Axis::LeftStickY],
    [Axis::RightStickX, Axis::RightStickY],
];

/// It has none where the system offers none.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(GilrsBuilder::new().with_force_feedback(false).build().ok())
    }

    /// What is held on all of them together, if any is plugged in. A button that has been pressed
    /// and let go since the last look counts as held.
    pub fn look(&mut self) -> Option<Held> {
        let gilrs = self.0.as_mut()?;
        let mut pressed = Vec::new();
        while let Some(event) = gilrs.next_event() {
            if let EventType::ButtonPressed(button, _) = event.event {
                pressed.push(button);
            }
        }
        let mut held = None;
        for (_, gamepad) in gilrs.gamepads() {
            let held: &mut Held = held.get_or_insert_default();
            for (theirs, ours) in BUTTONS {
                if gamepad.is_pressed(theirs) || pressed.contains(&theirs) {
                    held.buttons.push(ours);
                }
            }
            for (stick, axes) in held.sticks.iter_mut().zip(STICKS) {
                *stick += Vec2::from(axes.map(|axis| gamepad.value(axis))).as_dvec2();
            }
        }
        held
    }
}
