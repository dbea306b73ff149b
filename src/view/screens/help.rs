//! Help: the controls that this device has, with a line on each mode or advice for the game in hand.

use super::context::Context;
use crate::view::device::Device;
use crate::view::frame_state::FrameState;
use crate::view::panel::{Block, Panel};
use crate::words::{Phrase, duel, roving, screen as p};
use windage_game::{Mode, Station};

/// From Home, where no game is on show.
pub fn modes(context: &Context) -> Panel {
    let modes = [
        p::ABOUT_PRACTICE,
        p::ABOUT_COURSE,
        p::ABOUT_ROVING,
        p::ABOUT_MATCH,
        p::ABOUT_DAILY,
        p::ABOUT_DUEL,
        p::ABOUT_WORKSHOP,
    ];
    let blocks = vec![
        table(context, &controls(context.state.device)),
        table(context, &[p::ABOUT_WIND, p::ABOUT_AIDS, p::ABOUT_WORDS]),
        table(context, &modes),
    ];
    Panel::new(context.say(p::HELP), blocks, vec![context.back()])
}

/// Each phrase has what to do, a bar, and how.
fn table(context: &Context, lines: &[Phrase]) -> Block {
    let split = |phrase| <[&str; 2]>::from(context.say(phrase).split_once('|').unwrap_or_default());
    Block::Table(lines.iter().copied().map(split).collect())
}

fn controls(device: Device) -> Vec<Phrase> {
    Vec::from(device.choose(
        [p::KEYS_DRAW, p::KEYS_AIM, p::KEYS_LOOSE, p::KEYS_LET_DOWN],
        [
            p::TOUCH_DRAW,
            p::TOUCH_AIM,
            p::TOUCH_LOOSE,
            p::TOUCH_LET_DOWN,
        ],
        [p::PAD_DRAW, p::PAD_AIM, p::KEYS_LOOSE, p::PAD_LET_DOWN],
    ))
}

pub fn panel(context: &Context) -> Panel {
    let state = &context.state;
    let words = state.words;
    let device = state.device;
    let mut controls = controls(device);
    controls.push(device.choose(p::KEYS_TURN, p::TOUCH_TURN, p::PAD_TURN));
    let mut add = |keys, gamepad| controls.extend(device.choose(Some(keys), None, gamepad));
    add(p::KEYS_CENTRE, Some(p::PAD_CENTRE));
    if state.rules().mode() == Mode::Practice && context.takes_drops {
        add(p::KEYS_OWN_ARROW, None);
    }
    if let Some(station) = state.station().filter(|station| station.card.is_none()) {
        add(p::KEYS_RETRY, Some(p::PAD_RETRY));
        if station.arrows.len() > 1 {
            add(p::KEYS_ARROW, Some(p::PAD_ARROW));
        }
        if station.sight.is_some() {
            add(p::KEYS_SIGHT, Some(p::PAD_SIGHT));
        }
    }
    let mut blocks = vec![table(context, &controls)];
    let paragraphs = match state.station() {
        Some(station) => at_a_station(state, station),
        None => on_the_field(state),
    };
    blocks.extend(paragraphs.into_iter().map(Block::Text));
    Panel::new(words.say(p::HELP), blocks, vec![context.back()])
}

fn on_the_field(state: &FrameState) -> Vec<String> {
    let words = state.words;
    let ring = state.rules().venue.face.ring_width();
    let advice = match state.game.kit.advice() {
        Some(advice) => {
            let rings = format!("{:.1}", advice.across / ring);
            words.fill(p::HELP_WIND, &[&rings, &words.fine_length(advice.across)])
        }
        None => words.say(p::HELP_NO_ADVICE).into(),
    };
    let aim = match state.rules().mode() {
        Mode::Match => p::HELP_MATCH,
        Mode::Daily => p::HELP_DAILY,
        _ => p::HELP_PRACTICE,
    };
    let mut paragraphs = vec![words.say(aim).into(), advice];
    if state.is_a_contest() {
        paragraphs.push(words.say(p::HELP_SKILLS).into());
    }
    paragraphs
}

fn at_a_station(state: &FrameState, station: &Station) -> Vec<String> {
    let words = state.words;
    let [one, two, three] = station.task.stars;
    let advice = match state.game.kit.advice() {
        Some(advice) => words.fill(p::HELP_COURSE_WIND, &[&words.fine_length(advice.across)]),
        None => words.say(p::HELP_NO_ADVICE).into(),
    };
    if state.game.contest.bout().is_some() {
        return vec![words.say(duel::RULES).into(), advice];
    }
    let scoring = match station.is_a_trick() {
        _ if station.card.is_some() => words.say(roving::RULES).into(),
        true => words.rules_of_a_trick(&station.task),
        false => words.fill(p::HELP_COURSE, &[&one, &two, &three]),
    };
    vec![words.task(station), scoring, advice]
}
