//! A roving's scorecard: the total, the multiplier, and the arrows in the quiver.

use super::icons::{arrow, icon};
use crate::view::frame_state::FrameState;
use crate::view::hud::card::{Card, WIDTH, heading};
use crate::view::hud::pen::Pen;
use crate::view::hud::style::{CORAL, CREAM, GOLD, INK, MUTED, sans, serif};
use crate::words::roving as r;
use egui::{Pos2, Rect, vec2};
use windage_game::{Phase, Run};

pub const SCORECARD_HEIGHT: f32 = 112.0;
/// With no more arrows than this, the quiver is shown in red.
const FEW: u32 = 3;

/// The total, the multiplier and the quiver. They wait until the latest arrow's points are final.
fn figures(state: &FrameState, run: &Run) -> [u32; 3] {
    let is_early = state.game.phase == Phase::Landed && !state.game.is_final();
    let total = run.flag().total;
    match run.legs().last().filter(|_| is_early) {
        Some(leg) => {
            let quiver = run.quiver().saturating_add_signed(-leg.arrows());
            [total - leg.points(), leg.multiplier, quiver]
        }
        None => [total, run.multiplier(), run.quiver()],
    }
}

pub fn scorecard(pen: &mut Pen, state: &FrameState, run: &Run) {
    let words = state.words;
    let [total, multiplier, quiver] = figures(state, run);
    let card = Card::new(pen, WIDTH, SCORECARD_HEIGHT);
    let pen = card.pen;
    card.total(total.into());
    pen.text_to(card.at(218.0, 15.0), words.say(r::MULTIPLIER), heading());
    let colour = if multiplier > 1 { GOLD } else { MUTED };
    let size = 24.0 + 2.0 * multiplier as f32;
    let times = format!("×{multiplier}");
    pen.text_to(card.at(218.0, 41.0), times, serif(size).ink(colour));

    let slots = quiver.max(Run::QUIVER);
    let pitch = (WIDTH - 58.0) / slots as f32;
    let colour = if quiver <= FEW { CORAL } else { CREAM };
    for slot in 0..slots {
        let ink = if slot < quiver {
            colour
        } else {
            MUTED.gamma_multiply(0.2)
        };
        arrow(pen, card.at(22.0 + pitch * slot as f32, 75.0), 13.0, ink);
    }
    pen.text_to(card.at(218.0, 75.0), quiver, serif(22.0).ink(colour));

    let leg = state
        .game
        .contest
        .leg()
        .filter(|_| state.game.phase != Phase::Choosing);
    let foot = match leg {
        Some(leg) => {
            let mark = words.fill(r::MARK, &[&run.legs().len()]);
            let distance = words.distance(leg.card.distance_m.into());
            let stake = words.fill(r::STAKE_OF, &[&leg.card.stake]);
            format!("{mark} · {distance} · {stake}")
        }
        None => words.title(state.game.contest),
    };
    card.foot(SCORECARD_HEIGHT - 12.0, &foot, WIDTH - 28.0);
}

/// A sign for each thing that is carried, with the uses that it has left, from a top left `corner`.
/// Gives their place, if they are shown.
pub fn gear(pen: &mut Pen, state: &FrameState, run: &Run, corner: Pos2) -> Option<Rect> {
    const SIDE: f32 = 32.0;
    let count = run.gear().all().count() as f32;
    let pitch = SIDE.min((WIDTH - 8.0) / count);
    let rect = Rect::from_min_size(corner, vec2(pitch * count + 8.0, SIDE));
    if count == 0.0 || state.game.draw.is_some() || !pen.room.is_free(rect) {
        return None;
    }
    pen.plate(rect);
    for (place, (gift, uses)) in run.gear().all().enumerate() {
        let centre = rect.left_center() + vec2(4.0 + pitch * (place as f32 + 0.5), 0.0);
        icon(pen, gift, centre, 0.36 * pitch);
        if let Some(uses) = uses {
            let at = centre + vec2(8.0, 8.0);
            pen.painter.circle_filled(at, 7.0, INK);
            pen.centred(at, uses, sans(12.0));
        }
    }
    Some(rect)
}
