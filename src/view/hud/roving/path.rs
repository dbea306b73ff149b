//! The walk as a strip of its places, with a dot for each mark and a flag where a run has ended.

use crate::view::frame_state::FrameState;
use crate::view::hud::pen::Pen;
use crate::view::hud::style::{CORAL, CREAM, GOLD, INK, MUTED, SKY, rgb, sans};
use crate::words::roving as r;
use egui::{Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};
use windage_game::{Due, Leg, Place, Run, place_of};

pub const PATH_HEIGHT: f32 = 56.0;
/// The size of its words.
const LABEL: f32 = 12.0;
/// It shows at least so many marks, and no more than the second of these.
const SHOWN: [usize; 2] = [20, 48];

/// The colours of a place's sky and its ground.
pub(super) fn colours(place: Place) -> [Color32; 2] {
    let pair = match place {
        Place::Meadow => [[160, 206, 240], [112, 160, 62]],
        Place::Yard => [[232, 212, 168], [176, 140, 84]],
        Place::Hill => [[176, 196, 204], [84, 120, 84]],
        Place::Fair => [[112, 84, 148], [92, 74, 96]],
    };
    pair.map(rgb)
}

/// Along the foot of a `rect`.
pub fn path(pen: &Pen, state: &FrameState, rect: Rect) {
    let Some((run, terms)) = state.game.contest.roving() else {
        return;
    };
    let flags = [
        (terms.record, (r::YOUR_FLAG, GOLD)),
        (terms.friend, (r::FRIENDS_FLAG, SKY)),
    ];
    let flags = flags
        .into_iter()
        .filter_map(|(flag, look)| Some((flag?.marks as usize + 1, look)));
    let furthest = flags
        .clone()
        .map(|(mark, _)| mark)
        .fold(run.mark_number(), usize::max);
    let count = (furthest + 1).clamp(SHOWN[0], SHOWN[1]);
    let first = (run.mark_number() + 2).saturating_sub(count).max(1);
    let pitch = rect.width() / count as f32;
    let middle = |mark: usize| {
        pos2(
            rect.left() + pitch * ((mark - first) as f32 + 0.5),
            rect.bottom() - 28.0,
        )
    };
    let radius = (0.36 * pitch).min(6.5);
    for mark in first..first + count {
        let [_, ground] = colours(place_of(mark));
        let cell = Rect::from_center_size(middle(mark), vec2(pitch + 0.5, 18.0));
        pen.painter
            .rect_filled(cell, 0.0, ground.gamma_multiply(0.75));
    }
    let marks: Vec<usize> = (first..first + count).collect();
    for stage in marks.chunk_by(|&a, &b| pen.words.stage(a) == pen.words.stage(b)) {
        let name = pen.words.stage(stage[0]);
        if pen.width(name, sans(LABEL)) < pitch * stage.len() as f32 + 6.0 {
            let at = middle(stage[0]).lerp(middle(stage[stage.len() - 1]), 0.5);
            pen.centred(at + vec2(0.0, 20.0), name, sans(LABEL).ink(MUTED));
        }
    }
    for mark in first..first + count {
        let at = middle(mark);
        let leg = run.legs().get(mark - 1);
        let (fill, size) = match leg {
            Some(leg) if leg.is_centred() => (GOLD, radius),
            Some(leg) if leg.score() > 0 => (SKY, radius),
            Some(_) => (CORAL, radius),
            None if mark == run.mark_number() && run.due() != Due::Over => (CREAM, radius),
            None => (MUTED.gamma_multiply(0.6), 0.5 * radius),
        };
        dot(pen, at, size, fill, mark.is_multiple_of(Run::TRICKS_EVERY));
        let misses = leg.map_or(0, Leg::misses);
        if misses > 0 {
            let bar = vec2((2.5 * misses as f32 + 1.5).min(pitch - 1.0), 3.0);
            pen.painter.rect_filled(
                Rect::from_center_size(at + vec2(0.0, 12.0), bar),
                1.0,
                CORAL,
            );
        }
    }
    let flags: Vec<_> = flags.collect();
    let furthest_flag = flags.iter().map(|&(mark, _)| mark).max();
    for (place, &(mark, (name, ink))) in flags.iter().enumerate() {
        // Of two flags, the names point away from each other.
        let is_behind = Some(mark) < furthest_flag
            || place == 0 && flags.get(1).is_some_and(|other| other.0 == mark);
        let height = [16.0, 11.0][place];
        if (first..first + count).contains(&mark) {
            let foot = middle(mark) - vec2(0.0, 9.0);
            let top = foot - vec2(0.0, height);
            pen.painter.line_segment([foot, top], (1.5, CREAM));
            let cloth = vec![top, top + vec2(12.0, 4.0), top + vec2(0.0, 8.0)];
            pen.polygon(cloth, ink);
            let name = pen.words.say(name);
            let width = pen.width(name, sans(LABEL));
            let [before, after] = [foot.x - width - 4.0, foot.x + 15.0];
            let fits_after = !is_behind && after + width <= rect.right();
            let fits_before = before >= rect.left() && (is_behind || flags.len() == 1);
            if fits_after || fits_before {
                let at = pos2(if fits_after { after } else { before }, foot.y - 9.0);
                pen.text_from(at, name, sans(LABEL).ink(ink));
            }
        }
    }
}

/// A trick's is a diamond.
fn dot(pen: &Pen, at: Pos2, radius: f32, fill: Color32, is_a_trick: bool) {
    let edge = Stroke::new(1.0, INK.gamma_multiply(0.6));
    if is_a_trick {
        let corners = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];
        let corners = corners.map(|[x, y]| at + vec2(x, y) * 1.3 * radius);
        pen.painter
            .add(Shape::convex_polygon(corners.into(), fill, edge));
    } else {
        pen.painter.circle(at, radius, fill, edge);
    }
}
