//! How the HUD's words are written: their face, size and colour.

use super::pen::CREAM;
use egui::{Color32, FontFamily, FontId};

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
