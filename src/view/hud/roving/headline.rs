//! What a roving says before an arrow, and after it.

use crate::view::frame_state::FrameState;
use crate::view::hud::pen::{CORAL, CREAM, GOLD, Line, MUTED, SKY, sans, serif};
use crate::view::hud::target;
use crate::words::roving as r;

/// The crosswind whose drift is told at each mark, m/s.
const USUAL_WIND: f64 = 5.0;

/// That a flag stands at this mark, if one does.
pub fn before(state: &FrameState) -> Option<Line> {
    let number = state.game.contest.run()?.mark_number();
    let flag = state
        .words
        .flags_at(state.rules().as_roving()?, number, false)?;
    Some((flag.into(), sans(16.0), SKY))
}

/// Each mark has a new distance and no last arrow to go by, so it is told what a wind counts for.
pub fn scale_of_the_wind(state: &FrameState) -> Option<String> {
    let is_told = state.lesson().is_some() || state.aids && state.game.draw.is_some();
    if is_told || !state.game.contest.has_many_marks() || state.is_rivals_turn() {
        return None;
    }
    let words = state.words;
    let drift = USUAL_WIND * state.game.kit.advice()?.across;
    Some(match target::tick(state.rules()) {
        Some(tick) => words.fill(
            r::SCALE_IN_TICKS,
            &[&USUAL_WIND, &format!("{:.1}", drift / tick)],
        ),
        None => words.fill(r::SCALE, &[&USUAL_WIND, &words.length(drift)]),
    })
}

/// What the latest arrow scored and what became of it, once that is final. The first line has this `size`.
pub fn struck(state: &FrameState, size: f32) -> Option<Vec<Line>> {
    let (words, contest) = (state.words, state.game.contest);
    let (run, leg) = contest.run().zip(contest.leg())?;
    let last = state
        .game
        .last
        .filter(|_| state.game.until_final() <= 0.0)?;
    let fate = words.fate(run, leg).into();
    if leg.score() == 0 {
        let ink = if leg.was_fetched { GOLD } else { CORAL };
        let result = words.result_of(last, contest);
        return Some(vec![
            (result, serif(0.75 * size), CREAM),
            (fate, sans(17.0), ink),
        ]);
    }
    let ink = if leg.is_centred() { GOLD } else { CREAM };
    let mut lines = vec![(format!("+{}", leg.points()), serif(size + 6.0), ink)];
    let times = leg.card.stake * leg.multiplier;
    if times > 1 {
        let sum = format!(
            "{} × {} × {}",
            leg.points() / times,
            leg.card.stake,
            leg.multiplier
        );
        lines.push((sum, sans(14.0), MUTED));
    }
    lines.push((fate, sans(17.0), ink));
    let passed = words.flags_at(state.rules().as_roving()?, run.legs().len(), true);
    lines.extend(passed.map(|passed| (passed.into(), serif(0.7 * size), SKY)));
    Some(lines)
}
