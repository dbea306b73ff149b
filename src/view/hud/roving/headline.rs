//! What a roving says before an arrow, and after it.

use crate::view::frame_state::FrameState;
use crate::view::hud::style::{CORAL, CREAM, GOLD, Line, MUTED, SKY, sans, serif};
use crate::view::hud::target;
use crate::words::roving as r;

/// That a flag stands at this mark, if one does.
pub fn before(state: &FrameState) -> Option<Line> {
    let (run, terms) = state.game.contest.roving()?;
    let flag = state.words.flags_at(terms, run.mark_number(), false)?;
    Some((flag.into(), sans(16.0).ink(SKY)))
}

/// Once a mark has been missed twice, what a detour is for.
pub fn of_a_detour(state: &FrameState) -> Option<String> {
    let game = &state.game;
    let is_stuck = game.may_take_a_detour() && game.contest.records().len() > 1;
    (is_stuck && game.draw.is_none()).then(|| state.words.say(r::DETOUR_IS).into())
}

/// Each mark has a new distance and no last arrow to go by, so it is told what its wind counts for.
pub fn scale_of_the_wind(state: &FrameState) -> Option<String> {
    let is_told = state.lesson().is_some() || state.aids && state.game.draw.is_some();
    let is_at_the_mark = !state.is_rivals_turn() && !state.game.is_turned_away();
    if is_told || !is_at_the_mark || !state.game.contest.has_many_marks() {
        return None;
    }
    let words = state.words;
    let speed = state.station()?.card.as_ref()?.wind_mps;
    let drift = speed * state.game.kit.advice()?.across;
    Some(match target::tick(state.rules()) {
        Some(tick) => words.fill(
            r::SCALE_IN_TICKS,
            &[&speed, &format!("{:.1}", drift / tick)],
        ),
        None => words.fill(r::SCALE, &[&speed, &words.length(drift)]),
    })
}

/// What the latest arrow scored and what became of it, once that is final. The first line has this `size`.
pub fn struck(state: &FrameState, size: f32) -> Option<Vec<Line>> {
    let (words, contest) = (state.words, state.game.contest);
    let ((run, terms), leg) = contest.roving().zip(contest.leg())?;
    let last = state.game.last.filter(|_| state.game.is_final())?;
    let fate = words.fate(run, leg).into();
    if leg.score() == 0 {
        let ink = if leg.was_fetched { GOLD } else { CORAL };
        let result = words.result_of(last, contest);
        return Some(vec![
            (result, serif(0.75 * size)),
            (fate, sans(17.0).ink(ink)),
        ]);
    }
    let ink = if leg.is_centred() { GOLD } else { CREAM };
    let mut lines = vec![(format!("+{}", leg.points()), serif(size + 6.0).ink(ink))];
    let times = leg.card.stake * leg.multiplier;
    if times > 1 {
        let figures = [leg.points() / times, leg.card.stake, leg.multiplier];
        let sum = words.fill(r::SUM, &[&figures[0], &figures[1], &figures[2]]);
        lines.push((sum, sans(14.0).ink(MUTED)));
    }
    lines.push((fate, sans(17.0).ink(ink)));
    let passed = words.flags_at(terms, run.legs().len(), true);
    lines.extend(passed.map(|passed| (passed.into(), serif(0.7 * size).ink(SKY))));
    Some(lines)
}
