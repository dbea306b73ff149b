//! A bare shaft shot beside a fletched one: the lane from above, and the face as the archer sees it.

use super::{arrow, screen};
use crate::view::hud::pen::Pen;
use crate::view::hud::style::{GOLD, SKY, rgb};
use crate::words::workshop as w;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use windage_archery::{ArrowSpec, Face, Pose};
use windage_game::ring_colour;
use windage_game::workshop::Trial;

const FACE: Face = Face::FiveRing;
/// An arrow is drawn this share of the lane's length, which is far more than it is.
const ARROW: f32 = 0.16;
/// The share of the height that the widest stray takes, to either side.
const STRAY: f32 = 0.27;
const STRAW: Color32 = Color32::from_rgb(214, 186, 122);

/// Shows them a `share` of the way there.
pub fn draw(pen: &Pen, rect: Rect, trial: &Trial, spec: &ArrowSpec, share: f64) {
    let radius = (0.42 * rect.height()).min(0.14 * rect.width());
    let face = rect.right_center() - Vec2::X * (radius + 10.0);
    let length = ARROW * rect.width();
    let start = pos2(rect.left() + length + 4.0, rect.center().y);
    let end = face.x - radius - 22.0;
    let strays = trial.bare.iter().map(|pose| pose.tip.x.abs());
    let reach = strays.fold(FACE.radius(), f64::max) as f32;
    let scale = vec2(
        (end - start.x) / Trial::NEAR as f32,
        STRAY * rect.height() / reach,
    );
    let place = |pose: &Pose| start + vec2(-pose.tip.z as f32, pose.tip.x as f32) * scale;

    screen::grass(pen, rect, start.x, 2.0 * scale.x);
    let painter = &pen.painter;
    let boss = vec2(9.0, 2.0 * FACE.radius() as f32 * scale.y);
    painter.rect_filled(
        Rect::from_center_size(pos2(end + 3.0, start.y), boss),
        2.0,
        STRAW,
    );
    let on_the_face = 0.88 * radius / reach;
    painter.circle_filled(face, radius, STRAW);
    for ring in 1..=FACE.rings() {
        let colour = rgb(ring_colour(FACE, ring));
        let outer = FACE.ring_width() * f64::from(FACE.rings() + 1 - ring);
        painter.circle_filled(face, outer as f32 * on_the_face, colour);
    }

    let mut stripped = *spec;
    stripped.vanes.count = 0;
    let looks = ((share * trial.fletched.len() as f64).ceil() as usize).max(1);
    let centre = trial
        .fletched
        .last()
        .map(|pose| pose.tip)
        .unwrap_or_default();
    for (path, spec, colour) in [(&trial.fletched, spec, GOLD), (&trial.bare, &stripped, SKY)] {
        let flown = &path[..looks.min(path.len())];
        let Some(now) = flown.last() else { continue };
        painter.line(flown.iter().map(place).collect(), (1.5, colour));
        let way = vec2(-now.axis.z as f32, now.axis.x as f32).normalized();
        let line: [Pos2; 2] = [place(now) - way * length, place(now)];
        arrow::along(pen, &line, spec, 3.0 * length / spec.length as f32);
        if flown.len() == trial.fletched.len() {
            let off = (now.tip - centre).as_vec3();
            let hit = face + vec2(off.x, -off.y) * on_the_face;
            pen.dot(hit, 4.0, colour, 1.5);
        }
    }
    let title = pen.words.fill(w::BARE_TEST, &[&Trial::NEAR]);
    screen::captions(pen, rect, &title, &pen.words.bare_shaft(trial), SKY);
}
