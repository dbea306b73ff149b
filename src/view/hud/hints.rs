//! What is taught on the line, and when.

use super::roving;
use crate::view::frame_state::FrameState;
use crate::words::coaching::{self, Moment};
use crate::words::{Phrase, duel, screen as p};
use windage_game::{Rival, Role, Station, Sway};

/// A contest's hint is of the ribbons for so many arrows, and then of the float.
const RIBBONS_FIRST: usize = 4;

/// In practice the box is explained for so many arrows.
const BOX_FIRST: usize = 5;

/// A hint, and a lesser one to go under it.
pub fn of(state: &FrameState) -> [Option<String>; 2] {
    let [hint, lesser] = phrases(state).map(|phrase| Some(state.words.say(phrase?).into()));
    [
        hint.or_else(|| of_a_trick(state))
            .or_else(|| roving::of_a_detour(state)),
        lesser.or_else(|| scale_of_the_wind(state).or_else(|| roving::scale_of_the_wind(state))),
    ]
}

/// A trick is left to be puzzled out until an arrow has been spent on it.
fn of_a_trick(state: &FrameState) -> Option<String> {
    let has_tried = state.game.contest.tally(Role::You).arrows > 0 && state.game.draw.is_none();
    Some(
        state
            .words
            .hint(state.station().filter(|_| has_tried)?)?
            .into(),
    )
}

/// A first arrow has no diamond to go by, so it is told how much the wind counts for at this distance.
fn scale_of_the_wind(state: &FrameState) -> Option<String> {
    let is_first = !state.aids
        && state.your_arrows().next().is_none()
        && !state.is_rivals_turn()
        && state.motion.regard == 0.0;
    let venue = &state.rules().venue;
    let advice = state
        .game
        .kit
        .advice()
        .filter(|_| is_first && state.station().is_none())?;
    let rings = format!("{:.1}", advice.across / venue.face.ring_width());
    Some(state.words.fill(p::HINT_SCALE, &[&rings]))
}

fn phrases(state: &FrameState) -> [Option<Phrase>; 2] {
    let is_dared = state.game.contest.duel().is_some_and(|(bout, duel)| {
        duel.is_a_first_answer() && bout.rounds().len() == 1 && bout.goal().is_some()
    });
    let dare = (is_dared && state.your_arrows().next().is_none()).then_some(duel::CHALLENGED);
    if state.is_rivals_turn() {
        return [is_the_first_set_ever(state).then_some(p::HELP_MATCH), None];
    }
    if state.is_looking {
        return [
            Some(
                state
                    .device
                    .choose(p::HINT_LOOK, p::HINT_LOOK_TOUCH, p::HINT_LOOK),
            ),
            None,
        ];
    }
    if state.game.is_turned_away() {
        return [state.game.draw.map(|_| p::HINT_CALM_MARK), None];
    }
    let prompt = dare.or_else(|| prompt(state, state.station()?));
    // A link can bring a newcomer to any station.
    if state.game.draw.is_none() && !state.settings.knows_controls {
        let controls = state
            .device
            .choose(p::HINT_MOUSE, p::HINT_TOUCH, p::HINT_PAD);
        return [Some(controls), prompt];
    }
    let is_between_arrows = state.game.draw.is_none() && state.game.last.is_some();
    let rules = (is_between_arrows && is_the_first_set_ever(state)).then_some(p::HELP_MATCH);
    [prompt.or(rules).or_else(|| at_full_draw(state)), None]
}

/// Of a player who has yet to beat anyone.
fn is_the_first_set_ever(state: &FrameState) -> bool {
    let next = state.settings.progress.next_rival();
    let sets = state.game.contest.sets();
    next == Some(Rival::Novice) && sets.is_some_and(|sets| sets.number() == 1)
}

fn at_full_draw(state: &FrameState) -> Option<Phrase> {
    state.game.draw?;
    let settings = state.settings;
    let shot = state.game.contest.tally(Role::You).arrows;
    if state.lesson().is_some() && !settings.knows_the_diamond {
        return Some(p::HINT_DIAMOND);
    }
    if !state.is_a_contest() {
        let has_the_cross = state.aids && state.game.landing_mark().is_some();
        let hint = if has_the_cross {
            p::HINT_CROSS
        } else {
            p::HINT_DRAWN
        };
        if !settings.knows_controls {
            return Some(hint);
        }
        return (state.aids && shot < BOX_FIRST).then_some(p::HINT_BOX);
    }
    let is_at_the_ribbons = shot < RIBBONS_FIRST || state.rules().sway == Sway::Off;
    let skill = match (is_at_the_ribbons, state.aids) {
        (true, true) => p::HINT_BOX,
        (true, false) => p::HINT_RIBBONS,
        (false, _) => p::HINT_FLOAT,
    };
    (!settings.knows_contests && state.station().is_none()).then_some(skill)
}

/// A station goes on teaching until it has given all its stars.
fn prompt(state: &FrameState, station: &Station) -> Option<Phrase> {
    if state.settings.progress.stars(station) == Station::BEST {
        return None;
    }
    let moment = match state.game.draw {
        None => Moment::Ready,
        Some(draw) if draw.is_full() => Moment::FullDraw,
        Some(_) => Moment::Drawing,
    };
    let prompts = coaching::prompts(station, moment, state.aids)?;
    let [keys, touch, gamepad] = prompts;
    Some(state.device.choose(keys, touch, gamepad))
}
