//! The plate that each kind of scorecard is written on.

use super::pen::Pen;
use super::style::{MUTED, Style, sans, serif};
use crate::words::{Phrase, screen as p};
use egui::{Pos2, Rect, pos2, vec2};

pub const WIDTH: f32 = 232.0;

/// Of the name of a figure.
pub fn heading() -> Style {
    sans(12.0).ink(MUTED)
}

/// A card in the top left corner. Places on it are from its own top left.
pub struct Card<'a> {
    pub pen: &'a Pen,
    corner: Pos2,
}

impl<'a> Card<'a> {
    pub fn new(pen: &'a mut Pen, width: f32, height: f32) -> Self {
        let corner = pen.room.inside().min;
        pen.plate(Rect::from_min_size(corner, vec2(width, height)));
        Self { pen, corner }
    }

    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        self.corner + vec2(x, y)
    }

    pub fn total(&self, total: u64) {
        let pen = self.pen;
        pen.text_from(self.at(14.0, 15.0), pen.words.say(p::TOTAL), heading());
        pen.text_from(self.at(14.0, 41.0), total, serif(36.0).within(84.0));
    }

    /// Small figures down the right.
    pub fn counts(&self, counts: &[(Phrase, String)]) {
        for ((name, value), y) in counts.iter().zip([16.0, 34.0, 52.0]) {
            let figure = self.pen.text_to(self.at(218.0, y), value, serif(15.0));
            let end = figure.left().min(self.corner.x + 198.0) - 6.0;
            let end = pos2(end, self.corner.y + y + 1.0);
            self.pen.text_to(end, self.pen.words.say(*name), heading());
        }
    }

    pub fn foot(&self, y: f32, text: &str, width: f32) {
        let style = sans(13.0).ink(MUTED).within(width);
        self.pen.text_from(self.at(14.0, y), text, style);
    }
}
