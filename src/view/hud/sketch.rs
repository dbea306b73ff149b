//! Small flat pictures, each drawn in units of its own size.

use super::pen::Pen;
use egui::{Color32, Pos2, Shape, vec2};

pub struct Sketch<'a> {
    pub pen: &'a Pen,
    origin: Pos2,
    pub size: f32,
    /// 1 if its second figures go down, and −1 if they go up.
    down: f32,
}

impl<'a> Sketch<'a> {
    /// Its places are right of and above its foot.
    pub fn standing(pen: &'a Pen, foot: Pos2, size: f32) -> Self {
        Self {
            down: -1.0,
            ..Self::about(pen, foot, size)
        }
    }

    /// Its places are right of and below its `origin`.
    pub fn about(pen: &'a Pen, origin: Pos2, size: f32) -> Self {
        Self {
            pen,
            origin,
            size,
            down: 1.0,
        }
    }

    pub fn at(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.origin + vec2(x, y * self.down) * self.size
    }

    pub fn oval(&self, centre: [f32; 2], [across, up]: [f32; 2], ink: Color32) {
        let oval = Shape::ellipse_filled(self.at(centre), vec2(across, up) * self.size, ink);
        self.pen.painter.add(oval);
    }

    pub fn disc(&self, centre: [f32; 2], radius: f32, ink: Color32) {
        self.pen
            .painter
            .circle_filled(self.at(centre), radius * self.size, ink);
    }

    /// A convex shape, whose corners go clockwise.
    pub fn fill(&self, corners: &[[f32; 2]], ink: Color32) {
        self.pen
            .polygon(corners.iter().map(|&corner| self.at(corner)), ink);
    }

    pub fn line(&self, points: &[[f32; 2]], width: f32, ink: Color32) {
        let points = points.iter().map(|&point| self.at(point)).collect();
        self.pen.painter.line(points, (width * self.size, ink));
    }

    pub fn arrow(&self, from: [f32; 2], to: [f32; 2], width: f32, ink: Color32) {
        self.pen
            .arrow(self.at(from), self.at(to), width * self.size, ink);
    }
}
