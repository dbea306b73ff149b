//! The HUD's palette and its type.

use egui::{Color32, FontFamily, FontId};

pub const CREAM: Color32 = Color32::from_rgb(248, 242, 224);
pub const MUTED: Color32 = Color32::from_rgb(190, 204, 186);
pub const GOLD: Color32 = Color32::from_rgb(255, 206, 84);
pub const INK: Color32 = Color32::from_rgb(20, 32, 28);
/// The clock's last seconds, and the ribbons.
pub const CORAL: Color32 = Color32::from_rgb(255, 128, 96);
/// An opponent's, and a ghost's.
pub const SKY: Color32 = Color32::from_rgb(140, 214, 255);
/// What the last arrow teaches: its best hold, and its wind.
pub const LESSON: Color32 = Color32::from_rgb(214, 170, 255);
/// Your pin.
pub const GREEN: Color32 = Color32::from_rgb(130, 255, 110);
/// Behind a card, and behind a screen's panel.
pub const CARD: Color32 = Color32::from_rgba_premultiplied(15, 27, 23, 208);
pub const SHEET: Color32 = Color32::from_rgba_premultiplied(17, 31, 26, 238);

pub fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// How some words are written.
#[derive(Clone, Copy)]
pub struct Style {
    is_serif: bool,
    pub size: f32,
    pub ink: Color32,
    /// A line that is wider than this is written smaller.
    pub widest: f32,
}

/// Some words on a card.
pub type Line = (String, Style);

pub fn sans(size: f32) -> Style {
    Style {
        is_serif: false,
        size,
        ink: CREAM,
        widest: f32::INFINITY,
    }
}

/// For numbers and headings.
pub fn serif(size: f32) -> Style {
    Style {
        is_serif: true,
        ..sans(size)
    }
}

impl Style {
    pub fn ink(self, ink: Color32) -> Self {
        Self { ink, ..self }
    }

    pub fn within(self, widest: f32) -> Self {
        Self { widest, ..self }
    }

    pub fn font(self) -> FontId {
        // The serif sits in egui's second built-in family, for which there is no other use.
        match self.is_serif {
            true => FontId::new(self.size, FontFamily::Monospace),
            false => FontId::proportional(self.size),
        }
    }
}
