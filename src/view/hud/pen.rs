//! The few shapes that the HUD is made of, and its words.

use super::controls::{Control, Controls, Kind, View};
use super::room::Room;
use super::style::{CARD, CREAM, INK, LESSON, Line, MUTED, Style, sans};
use super::wrap::wrap;
use crate::view::camera::Lens;
use crate::view::panel::Row;
use crate::words::Words;
use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Galley, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use glam::DVec3;
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

/// The size of some paragraphs, one under another.
pub fn extent(paragraphs: &[Arc<Galley>]) -> Vec2 {
    let sizes = paragraphs.iter().map(|paragraph| paragraph.size());
    sizes.fold(Vec2::ZERO, |all, one| vec2(all.x.max(one.x), all.y + one.y))
}

pub struct Pen {
    pub painter: Painter,
    pub screen: Rect,
    pub lens: Lens,
    /// Pixels to each of the HUD's units.
    pub scale: f32,
    pub words: Words,
    pub room: Room,
    controls: Controls,
}

impl Pen {
    pub fn new(painter: Painter, lens: Lens, scale: f32, words: Words) -> Self {
        Self {
            screen: painter.clip_rect(),
            room: Room::new(painter.clip_rect()),
            controls: Controls::default(),
            painter,
            lens,
            scale,
            words,
        }
    }

    pub fn control(&mut self, rect: Rect, kind: Kind, row: Option<usize>) {
        self.controls.all.push(Control { rect, kind, row });
    }

    /// The control of a panel's `row`, which is the one at this `index`.
    pub fn row(&mut self, rect: Rect, row: &Row, index: usize) {
        let kind = row.pressed().map_or(Kind::Inert, Kind::Button);
        self.control(rect, kind, Some(index));
    }

    /// Has a pointer turn the archer by what it is on.
    pub fn may_turn(&mut self) {
        self.controls.view = Some(View {
            rect: self.screen,
            axes: self.lens.axes.as_dmat3(),
            across: (self.lens.pixel * self.lens.size.x).into(),
        });
    }

    /// In logical pixels, of which each is `density` real ones.
    pub fn into_controls(self, density: f32) -> Controls {
        self.controls.scaled(self.scale / density)
    }

    /// Whether this is a phone, held either way.
    pub fn is_small(&self) -> bool {
        self.screen.size().min_elem() < 560.0
    }

    /// Where a place in the world is on the HUD.
    pub fn project(&self, place: DVec3) -> Option<Pos2> {
        let pixel = self.lens.project(place.as_vec3())?;
        Some(pos2(pixel.x, pixel.y) / self.scale)
    }

    /// A card's background, whose room is then taken.
    pub fn plate(&mut self, rect: Rect) {
        self.painter.rect_filled(rect, 10.0, CARD);
        self.room.take(rect);
    }

    /// A key of the keyboard.
    pub fn key_cap(&self, rect: Rect, key: &str) {
        self.painter.rect_filled(rect, 4.0, MUTED);
        self.centred(rect.center(), key, sans(12.0).ink(INK));
    }

    /// One line, with its `anchor` at this place.
    pub fn text(&self, at: Pos2, anchor: Align2, text: impl ToString, mut style: Style) -> Rect {
        let text = text.to_string();
        if style.widest.is_finite() {
            let share = style.widest / self.width(&text, style);
            if share < 1.0 {
                // Few sizes are used, since each has its own glyphs.
                style.size = (style.size * share * 2.0).floor().max(2.0) / 2.0;
            }
        }
        self.painter.text(at, anchor, text, style.font(), style.ink)
    }

    pub fn centred(&self, at: Pos2, text: impl ToString, style: Style) -> Rect {
        self.text(at, Align2::CENTER_CENTER, text, style)
    }

    /// With the middle of its left end at `start`.
    pub fn text_from(&self, start: Pos2, text: impl ToString, style: Style) -> Rect {
        self.text(start, Align2::LEFT_CENTER, text, style)
    }

    /// With the middle of its right end at `end`.
    pub fn text_to(&self, end: Pos2, text: impl ToString, style: Style) -> Rect {
        self.text(end, Align2::RIGHT_CENTER, text, style)
    }

    /// At its style's full size.
    pub fn width(&self, text: &str, style: Style) -> f32 {
        let galley = self
            .painter
            .layout_no_wrap(text.into(), style.font(), CREAM);
        galley.size().x
    }

    /// Lines no wider than `width`. A word that is wider still, such as a path, is cut anywhere.
    pub fn paragraph(&self, (text, style): &Line, width: f32, halign: Align) -> Arc<Galley> {
        let text = wrap(text, |line| self.width(line, *style) <= width - 1.0);
        let job = LayoutJob::simple(text, style.font(), style.ink, width);
        self.painter.layout_job(LayoutJob { halign, ..job })
    }

    /// One under another, from the top of the first.
    pub fn paragraphs(&self, mut at: Pos2, paragraphs: &[Arc<Galley>]) {
        for paragraph in paragraphs {
            self.painter.galley(at, paragraph.clone(), CREAM);
            at.y += paragraph.size().y;
        }
    }

    /// Centred lines on a card of their own, as near as may be to where its `anchor` is wanted. If
    /// it does not fit anywhere at `width`, it is tried narrower. Gives its place, if it found one.
    pub fn card(&mut self, at: Pos2, anchor: Align2, width: f32, lines: &[Line]) -> Option<Rect> {
        let is_label = matches!(lines, [(_, style)] if style.size < 15.0);
        let padding = if is_label {
            vec2(8.0, 2.0)
        } else {
            vec2(14.0, 6.0)
        };
        let widest = width.min(self.room.inside().width());
        let fit = |width: f32| {
            let lay_out = |line| self.paragraph(line, width - 2.0 * padding.x, Align::Center);
            let galleys: Vec<_> = lines.iter().map(lay_out).collect();
            let size = extent(&galleys) + 2.0 * padding;
            let wanted = anchor.anchor_size(at, size).center();
            Some((self.room.find(size, wanted)?, galleys))
        };
        let widths = [widest, widest.min(400.0), widest.min(256.0)];
        let (rect, galleys) = widths.into_iter().find_map(fit)?;
        self.plate(rect);
        self.paragraphs(rect.center_top() + vec2(0.0, padding.y), &galleys);
        Some(rect)
    }

    /// A few words `offset` from what they name, with a leader to it.
    pub fn label(&mut self, of: Pos2, offset: Vec2, text: &str, colour: Color32) {
        let style = sans(14.0).ink(colour);
        let clear_of_it = self.width(text, style) / 2.0 * offset.normalized().x;
        let at = of + offset + vec2(clear_of_it, 0.0);
        // The leader goes under any card that it crosses.
        let leader = self.painter.add(Shape::Noop);
        if let Some(rect) = self.card(at, Align2::CENTER_CENTER, 400.0, &[(text.into(), style)]) {
            let line = Shape::line_segment([of, rect.clamp(of)], (1.0, colour));
            self.painter.set(leader, line);
        }
    }

    /// A disc with a dark `edge` of this width.
    pub fn dot(&self, at: Pos2, radius: f32, fill: Color32, edge: f32) {
        self.painter.circle(at, radius, fill, (edge, INK));
    }

    /// A convex one.
    pub fn polygon(&self, corners: impl IntoIterator<Item = Pos2>, fill: Color32) {
        let corners = corners.into_iter().collect();
        self.painter
            .add(Shape::convex_polygon(corners, fill, Stroke::NONE));
    }

    /// A line with a dark edge, which shows on sky, straw and grass alike.
    pub fn line(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        let edge = INK.gamma_multiply(0.55 * f32::from(colour.a()) / 255.0);
        self.painter.line(points.clone(), (width + 2.0, edge));
        self.painter.line(points, (width, colour));
    }

    /// Part of a circle, clockwise from the top.
    pub fn arc(&self, centre: Pos2, radius: f32, share: f32, width: f32, colour: Color32) {
        let point = |i: u8| {
            let turns = share * f32::from(i) / 48.0 - 0.25;
            centre + Vec2::angled(TAU * turns) * radius
        };
        self.line((0..=48).map(point).collect(), width, colour);
    }

    pub fn cross(&self, at: Pos2, colour: Color32) {
        for arm in [vec2(7.0, 7.0), vec2(7.0, -7.0)] {
            self.line(vec![at - arm, at + arm], 2.5, colour);
        }
    }

    /// The mark of the best hold, which is hollow so that the pin shows in it.
    pub fn diamond(&self, at: Pos2, reach: f32, opacity: f32) {
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| at + way * reach);
        for (width, colour) in [(4.6, INK.gamma_multiply(0.7)), (2.2, LESSON)] {
            let stroke = Stroke::new(width, colour.gamma_multiply(opacity));
            self.painter.add(Shape::closed_line(corners.into(), stroke));
        }
    }

    /// The usual sign: a circle with two dark quarters.
    pub fn centre_of_mass(&self, at: Pos2) {
        self.dot(at, 8.0, CREAM, 1.5);
        for start in [0.0, PI] {
            let rim = (0..=6u8).map(|i| at + Vec2::angled(start + f32::from(i) * PI / 12.0) * 8.0);
            self.polygon(rim.chain([at]), INK);
        }
    }

    /// A triangle that points along the unit vector `way`, with its point at `tip`.
    pub fn head(&self, tip: Pos2, way: Vec2, size: f32, colour: Color32) {
        let base = tip - way * size;
        let side = way.rot90() * size * 0.62;
        self.polygon([tip, base - side, base + side], colour);
    }

    pub fn arrow(&self, from: Pos2, to: Pos2, width: f32, colour: Color32) {
        let way = (to - from).normalized();
        let head = (width * 3.2).min(from.distance(to));
        self.line(vec![from, to - way * head * 0.9], width, colour);
        self.head(to, way, head, colour);
    }

    /// A slider's track along the middle of `rect`, filled as far as its knob.
    pub fn track(&self, rect: Rect, share: f32, colour: Color32) {
        let (from, to) = (rect.left_center(), rect.right_center());
        let knob = from.lerp(to, share);
        self.painter
            .line_segment([from, to], (4.0, colour.gamma_multiply(0.3)));
        self.painter.line_segment([from, knob], (4.0, colour));
        self.painter.circle_filled(knob, 9.0, colour);
    }
}
