//! The loose in slow motion, from above. The arrow flies to the right, so the archer's right is down.

use super::{arrow, screen};
use crate::view::hud::pen::Pen;
use crate::view::hud::style::{CORAL, CREAM, GOLD, INK, MUTED, sans};
use crate::words::workshop as w;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::DVec2;
use windage_archery::{ArrowSpec, Moment, Rest};
use windage_game::workshop::at_the_button;

/// The view spans this many arrows' lengths, and follows the arrow for this share of its way.
const SPAN: f64 = 1.75;
const FOLLOWING: f64 = 0.45;
/// Sideways motion is drawn up to this many times too large, and the caption says how many.
const MOST_STRETCH: f32 = 7.0;
/// The arrow is drawn this much thicker than it is.
const THICKENING: f32 = 1.4;
/// The share of the height that the widest swing takes, to either side.
const SWING: f32 = 0.36;
/// The riser from back to front, a stripe of the grass, and a usual brace height, m.
const RISER_DEPTH: f32 = 0.06;
const STRIPE: f32 = 0.12;
const BRACE: f64 = 0.22;
/// The limbs' tips come back by this share of the draw.
const LIMBS_GIVE: f64 = 0.3;
/// How many earlier shapes linger, and the share of the loose between them.
const ECHOES: usize = 5;
const BETWEEN_ECHOES: f64 = 0.022;
const LABEL_GAP: f32 = 11.0;
/// The room beyond the riser for its label, and for the caption.
const LABELS: f32 = 40.0;
const RISER: Color32 = Color32::from_rgb(190, 62, 50);
const LEATHER: Color32 = Color32::from_rgb(150, 104, 62);
const LIMB: Color32 = Color32::from_rgb(30, 44, 38);

/// Places of the loose, on the screen.
struct View {
    button: Pos2,
    /// Units to the metre: ahead, and to the right.
    scale: Vec2,
}

impl View {
    fn place(&self, place: DVec2) -> Pos2 {
        self.button + vec2(place.y as f32, place.x as f32) * self.scale
    }

    fn limb_tips(&self, moment: &Moment) -> Pos2 {
        let drawn = (-moment.shaft[0].y - BRACE).max(0.0);
        self.place(DVec2::new(0.0, -BRACE - LIMBS_GIVE * drawn))
    }

    fn shaft(&self, moment: &Moment) -> Vec<Pos2> {
        moment
            .shaft
            .iter()
            .map(|&place| self.place(place))
            .collect()
    }
}

/// Shows the moment that is a `share` of the way through.
pub fn draw(pen: &Pen, rect: Rect, moments: &[Moment], spec: &ArrowSpec, share: f64) {
    let index = |share: f64| (share.max(0.0) * (moments.len() - 1) as f64).round() as usize;
    let past = &moments[..=index(share)];
    let now = &past[past.len() - 1];
    let places = moments.iter().flat_map(|moment| &moment.shaft);
    let widest = places.map(|place| place.x.abs()).fold(0.0, f64::max) as f32;
    let ahead = rect.width() / (SPAN * spec.length) as f32;
    let for_the_swing = SWING * rect.height() / widest;
    let for_the_riser =
        (rect.height() / 2.0 - RISER_DEPTH * ahead - LABELS) / now.riser.abs() as f32;
    let stretch = (for_the_swing.min(for_the_riser) / ahead)
        .floor()
        .clamp(1.0, MOST_STRETCH);
    let followed = FOLLOWING * (now.shaft[0].y + spec.length / 2.0);
    let view = View {
        button: rect.center() - Vec2::X * followed as f32 * ahead,
        scale: vec2(ahead, ahead * stretch),
    };
    screen::grass(pen, rect, view.button.x, STRIPE * ahead);
    let painter = &pen.painter;
    let centre_line = [rect.left_center(), rect.right_center()];
    painter.extend(Shape::dashed_line(
        &centre_line,
        Stroke::new(1.0, MUTED.gamma_multiply(0.35)),
        7.0,
        7.0,
    ));

    let thickness = THICKENING * ahead;
    let riser = bow(painter, &view, now, spec.diameter as f32 * thickness / 2.0);
    let trail = past.iter().map(|moment| view.place(moment.shaft[0]));
    let trail = trail.filter(|&place| rect.contains(place));
    painter.line(trail.collect(), (1.5, GOLD.gamma_multiply(0.55)));
    for echo in 1..=ECHOES {
        let earlier = &moments[index(share - BETWEEN_ECHOES * echo as f64)];
        let fading = CREAM.gamma_multiply(0.3 / echo as f32);
        painter.line(view.shaft(earlier), (2.0, fading));
    }
    let nock = now.shaft[0];
    if nock.y < -BRACE {
        painter.line_segment(
            [view.place(nock), view.limb_tips(now)],
            (1.5, Color32::WHITE),
        );
    }
    arrow::along(pen, &view.shaft(now), spec, thickness);

    let has_struck = past.iter().any(is_on_the_riser);
    let (label, colour) = if has_struck {
        (w::STRUCK, CORAL)
    } else {
        (w::RISER, MUTED)
    };
    if is_on_the_riser(now) {
        let contact = view.place(DVec2::new(now.riser, 0.0));
        painter.circle_stroke(contact, 0.3 * riser.width() + 8.0, (3.0, CORAL));
    }
    // On the far side of the riser, where the shaft does not go.
    let outwards = (riser.center().y - rect.center().y).signum();
    let beyond = riser.center() + Vec2::Y * outwards * (riser.height() / 2.0 + LABEL_GAP);
    pen.centred(beyond, pen.words.say(label), sans(12.0).ink(colour));
    let time = format!("{:.1}", now.time * 1e3);
    let note = pen.words.fill(w::LOOSE_SCALE, &[&time, &stretch]);
    screen::captions(pen, rect, pen.words.say(w::FROM_ABOVE), &note, MUTED);
}

fn is_on_the_riser(moment: &Moment) -> bool {
    at_the_button(moment)
        .is_some_and(|right| (right - moment.riser) * (moment.riser - moment.button) > 0.0)
}

/// The limbs, the riser and the rest, stood off by the `radius` of the shaft as it is drawn.
/// Gives the riser's place.
fn bow(painter: &Painter, view: &View, now: &Moment, radius: f32) -> Rect {
    let side = (now.riser - now.button).signum();
    let beside = |right: f64| view.place(DVec2::new(right, 0.0)) + Vec2::Y * radius * side as f32;
    let depth = RISER_DEPTH * view.scale.x;
    let tips = view.limb_tips(now);
    let root = Vec2::Y * 0.4 * depth;
    let limb = vec![
        tips - root / 4.0,
        view.button - root,
        view.button + root,
        tips + root / 4.0,
    ];
    painter.add(Shape::convex_polygon(limb, LIMB, Stroke::NONE));

    let face = beside(now.riser);
    let back = face + vec2(depth / 2.0, 0.9 * depth * side as f32);
    let riser = Rect::from_two_pos(face - Vec2::X * depth / 2.0, back);
    let pressed = at_the_button(now).filter(|right| (right - now.button) * side > 0.0);
    let tip = beside(pressed.unwrap_or(now.button));
    let rest = match now.rest {
        Rest::Shelf => Stroke::new(0.8 * depth, LEATHER),
        _ => Stroke::new(0.22 * depth, GOLD),
    };
    painter.line_segment([tip, riser.center()], rest);
    painter.rect_filled(riser.expand(1.0), 0.3 * depth, INK);
    painter.rect_filled(riser, 0.3 * depth, RISER);
    riser
}
