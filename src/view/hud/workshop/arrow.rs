//! An arrow drawn flat, from its parts.

use crate::view::hud::pen::Pen;
use crate::view::hud::style::{CORAL, CREAM, GOLD, INK, MUTED, sans};
use crate::view::workbench::Workbench;
use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2};
use windage_archery::ArrowSpec;
use windage_game::workshop::Shaft;

/// The longest arrow in stock just fills its strip, m.
const LONGEST: f64 = 0.85;
/// A point is this long with no mass (m), and longer by this for each kg.
const POINT: f64 = 0.012;
const POINT_GROWTH: f64 = 3.0;
const NOCK: f64 = 0.012;
/// A vane's outline, as shares of its length from the rear and of its height.
const VANE: [(f64, f32); 6] = [
    (0.0, 0.0),
    (0.04, 0.8),
    (0.2, 1.0),
    (0.5, 0.85),
    (0.8, 0.45),
    (1.0, 0.0),
];
const STEEL: Color32 = Color32::from_rgb(226, 230, 234);

fn colour(spec: &ArrowSpec) -> Color32 {
    match Shaft::of(spec) {
        Some(Shaft::Wood) => Color32::from_rgb(222, 178, 116),
        Some(Shaft::Aluminium) => Color32::from_rgb(150, 196, 240),
        Some(Shaft::LightCarbon) => Color32::from_rgb(186, 192, 200),
        Some(Shaft::ThinCarbon) | None => Color32::from_rgb(148, 156, 168),
    }
}

/// Draws it along a `line` of even steps from nock to tip, with `across` units to each metre of
/// its thickness.
pub fn along(pen: &Pen, line: &[Pos2], spec: &ArrowSpec, across: f32) {
    let painter = &pen.painter;
    // The place that is so far from the nock (m), and the way across the shaft there.
    let at = |from_nock: f64| {
        let steps = (from_nock / spec.length) as f32 * (line.len() - 1) as f32;
        let before = (steps as usize).min(line.len() - 2);
        let step = line[before + 1] - line[before];
        (
            line[before] + step * (steps - before as f32),
            step.normalized().rot90(),
        )
    };
    let width = (spec.diameter as f32 * across).max(2.0);
    let vanes = spec.vanes;
    for (side, colour) in [(1.0, CORAL), (-1.0, CREAM)]
        .into_iter()
        .take(vanes.count as usize)
    {
        let corner = |(share, height): (f64, f32)| {
            let (place, out) = at(vanes.position + share * vanes.length);
            place + out * side * (width / 2.0 + height * vanes.height as f32 * across)
        };
        pen.polygon(VANE.map(corner), colour);
    }
    painter.line(line.to_vec(), (width + 1.5, INK));
    painter.line(line.to_vec(), (width, colour(spec)));
    painter.line_segment([at(0.0).0, at(NOCK).0], (width + 1.0, GOLD));
    let (base, out) = at(spec.length - POINT - POINT_GROWTH * spec.point);
    let (tip, _) = at(spec.length);
    let half = out * (width / 2.0 + 1.0);
    let end = tip - out.rot90() * 1.5 * width;
    pen.polygon(
        [base + half, tip + half, end, tip - half, base - half],
        STEEL,
    );
}

/// The bench's arrow to scale, with its balance point.
pub fn laid_out(pen: &Pen, rect: Rect, workbench: &Workbench, size: f32) {
    let Some(arrow) = &workbench.arrow else {
        return;
    };
    let spec = arrow.spec();
    let scale = rect.width() / spec.length.max(LONGEST) as f32;
    let middle = pos2(rect.center().x, rect.top() + 0.38 * rect.height());
    let at = |from_nock: f64| middle + Vec2::X * (from_nock - spec.length / 2.0) as f32 * scale;
    along(pen, &[at(0.0), at(spec.length)], spec, scale);
    pen.centre_of_mass(at(arrow.balance()));
    let words = pen.words.balance(spec, arrow.mass(), arrow.balance());
    let under = pos2(at(arrow.balance()).x, middle.y + 10.0 * size);
    let style = sans((11.5 * size).round()).ink(MUTED);
    let half = pen.width(&words, style) / 2.0;
    pen.text(
        rect.shrink2(Vec2::X * half).clamp(under),
        Align2::CENTER_TOP,
        words,
        style,
    );
}
