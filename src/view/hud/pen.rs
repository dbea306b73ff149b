//! The HUD's palette, its type, and the few shapes that it is made of.

use crate::view::camera::Lens;
use crate::view::controls::Command;
use crate::words::Language;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, Painter, Pos2, Rect,
    Shape, Stroke, Vec2, pos2, vec2,
};
use glam::Vec3;
use std::sync::Arc;

pub const CREAM: Color32 = Color32::from_rgb(248, 242, 224);
pub const MUTED: Color32 = Color32::from_rgb(190, 204, 186);
pub const GOLD: Color32 = Color32::from_rgb(255, 206, 84);
pub const INK: Color32 = Color32::from_rgb(20, 32, 28);
pub const PANEL: Color32 = Color32::from_rgba_premultiplied(15, 27, 23, 208);
/// The gap between a panel and the edge of the screen.
pub const MARGIN: f32 = 16.0;

const FONTS: [(&str, &[u8]); 2] = [
    ("sans", include_bytes!("../../../assets/fonts/sans.otf")),
    ("serif", include_bytes!("../../../assets/fonts/serif.otf")),
];

pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for ((name, bytes), family) in FONTS
        .into_iter()
        .zip([FontFamily::Proportional, FontFamily::Monospace])
    {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.into()]);
    }
    fonts
}

pub fn sans(size: f32) -> FontId {
    FontId::proportional(size)
}

/// For numbers and headings. It sits in egui's second built-in family, for which there is no other use.
pub fn serif(size: f32) -> FontId {
    FontId::monospace(size)
}

pub struct Pen {
    pub painter: Painter,
    pub screen: Rect,
    pub lens: Lens,
    pub scale: f32,
    pub language: Language,
    pub buttons: Vec<(Rect, Command)>,
}

impl Pen {
    /// Where a place in the world is on the HUD.
    pub fn project(&self, place: Vec3) -> Option<Pos2> {
        self.lens
            .project(place)
            .map(|pixel| pos2(pixel.x, pixel.y) / self.scale)
    }

    pub fn panel(&self, rect: Rect) {
        self.painter.rect_filled(rect, 10.0, PANEL);
    }

    pub fn text(
        &self,
        at: Pos2,
        anchor: Align2,
        text: impl ToString,
        font: FontId,
        colour: Color32,
    ) -> Rect {
        self.painter.text(at, anchor, text, font, colour)
    }

    pub fn width(&self, text: &str, font: FontId) -> f32 {
        self.painter
            .layout_no_wrap(text.into(), font, CREAM)
            .size()
            .x
    }

    /// Centred lines on a panel of their own, wrapped to `width`. Gives the panel's place.
    pub fn card(
        &self,
        at: Pos2,
        anchor: Align2,
        width: f32,
        lines: &[(&str, FontId, Color32)],
    ) -> Rect {
        let padding = if lines.len() == 1 && lines[0].1.size < 15.0 {
            vec2(9.0, 3.0)
        } else {
            vec2(16.0, 8.0)
        };
        let lay_out = |(text, font, colour): &(&str, FontId, Color32)| {
            let job = LayoutJob::simple(
                (*text).into(),
                font.clone(),
                *colour,
                width - 2.0 * padding.x,
            );
            self.painter.layout_job(LayoutJob {
                halign: Align::Center,
                ..job
            })
        };
        let galleys: Vec<_> = lines.iter().map(lay_out).collect();
        let size = galleys.iter().fold(Vec2::ZERO, |size, galley| {
            vec2(size.x.max(galley.size().x), size.y + galley.size().y)
        });
        let rect = anchor.anchor_size(at, size + 2.0 * padding);
        self.panel(rect);
        let mut y = rect.top() + padding.y;
        for galley in galleys {
            let height = galley.size().y;
            self.painter.galley(pos2(rect.center().x, y), galley, CREAM);
            y += height;
        }
        rect
    }

    pub fn label(&self, at: Pos2, anchor: Align2, text: &str, colour: Color32) -> Rect {
        self.card(at, anchor, 400.0, &[(text, sans(14.0), colour)])
    }

    /// A line with a dark edge, which shows on sky, straw and grass alike.
    pub fn line(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        self.painter.line(
            points.clone(),
            Stroke::new(
                width + 2.0,
                INK.gamma_multiply(0.55 * f32::from(colour.a()) / 255.0),
            ),
        );
        self.painter.line(points, Stroke::new(width, colour));
    }

    /// Part of a circle, clockwise from the top.
    pub fn arc(&self, centre: Pos2, radius: f32, share: f32, width: f32, colour: Color32) {
        let point = |i: u8| {
            centre
                + Vec2::angled(std::f32::consts::TAU * (share * f32::from(i) / 48.0 - 0.25))
                    * radius
        };
        self.line((0..=48).map(point).collect(), width, colour);
    }

    /// A triangle that points along the unit vector `way`, with its point at `tip`.
    pub fn head(&self, tip: Pos2, way: Vec2, size: f32, colour: Color32) {
        let (base, side) = (tip - way * size, way.rot90() * size * 0.62);
        self.painter.add(Shape::convex_polygon(
            vec![tip, base - side, base + side],
            colour,
            Stroke::NONE,
        ));
    }

    pub fn arrow(&self, from: Pos2, to: Pos2, width: f32, colour: Color32) {
        let (way, head) = (
            (to - from).normalized(),
            (width * 3.2).min(from.distance(to)),
        );
        self.line(vec![from, to - way * head * 0.9], width, colour);
        self.head(to, way, head, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every character in the sources that hold the game's words, and so every one that is shown.
    #[test]
    fn both_fonts_have_every_character_used() {
        let words = [
            include_str!("../../words/phrases.rs"),
            include_str!("../../words/sentences.rs"),
            include_str!("score.rs"),
            include_str!("../../../web/page.js"),
        ];
        let context = egui::Context::default();
        context.set_fonts(fonts());
        context.begin_pass(Default::default());
        for font in [sans(12.0), serif(12.0)] {
            let has = |c: char| context.fonts_mut(|fonts| fonts.has_glyph(&font, c));
            assert!(
                has('靶') && !has('龘'),
                "the check cannot tell a missing character"
            );
            let missing: String = words
                .concat()
                .chars()
                .chain('!'..='~')
                .filter(|&c| !c.is_whitespace() && !has(c))
                .collect();
            assert_eq!(missing, "", "run scripts/fonts");
        }
        context.end_pass().textures_delta.clear();
    }
}
