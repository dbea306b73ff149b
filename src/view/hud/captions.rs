//! Words along the bottom, and messages.

use super::pen::{CREAM, GOLD, Line, MUTED, Pen, sans};
use super::target;
use crate::view::frame_state::{Act, FrameState};
use crate::words::coaching::{self, Moment};
use crate::words::{Phrase, screen as p};
use egui::Align2;
use windage_game::{Played, Rival, Role, Station, Sway};

/// The line that says why stays this long into the next turn, s.
const LINGERS: f64 = 10.0;
const WIDEST: f32 = 1080.0;
/// A contest's hint is of the ribbons for so many arrows, and then of the float.
const RIBBONS_FIRST: usize = 4;

/// A message comes first, and on a small screen there may be room for nothing else.
pub fn draw(pen: &mut Pen, state: &FrameState, toast: Option<&str>) {
    let size: f32 = if pen.is_small() { 15.5 } else { 18.0 };
    let inside = pen.room.inside();
    if let Some(toast) = toast {
        let line = [(toast.into(), sans(size.min(16.0)), GOLD)];
        if pen.is_small() {
            pen.card(inside.center_bottom(), Align2::CENTER_BOTTOM, WIDEST, &line);
            return;
        }
        pen.card(inside.center_top(), Align2::CENTER_TOP, 640.0, &line);
    }
    let Some(main) = main(state) else { return };
    let mut lines: Vec<Line> = vec![(main, sans(size), CREAM)];
    if let Some(aside) = aside(state) {
        lines.push((aside, sans(size - 3.5), MUTED));
    }
    pen.card(
        inside.center_bottom(),
        Align2::CENTER_BOTTOM,
        WIDEST,
        &lines,
    );
}

fn main(state: &FrameState) -> Option<String> {
    let game = &state.game;
    let why = |last: &Played| state.words.why_in(game.contest, last);
    match state.motion.act {
        Act::Hit => game.last.map(why),
        Act::Replay(_) => super::replay::facts(state),
        Act::Aiming if state.is_rivals_turn() => {
            is_the_first_set_ever(state).then(|| state.words.say(p::HELP_MATCH).into())
        }
        Act::Aiming => match hint(state) {
            Some(hint) => Some(state.words.say(hint).into()),
            None if game.draw.is_some() || game.phase_time > LINGERS => None,
            None => game
                .last
                .filter(|last| last.record.archer == game.archer.role())
                .map(why),
        },
        _ => None,
    }
}

/// Of a player who has yet to beat anyone.
fn is_the_first_set_ever(state: &FrameState) -> bool {
    let next = state.settings.progress.next_rival();
    let sets = state.game.contest.sets();
    next == Some(Rival::Novice) && sets.is_some_and(|sets| sets.number() == 1)
}

fn hint(state: &FrameState) -> Option<Phrase> {
    let game = &state.game;
    let settings = state.settings;
    let shot = game.contest.tally(Role::You).arrows;
    let is_yours = |last: &Played| last.record.archer == Role::You;
    let has_news = game.last.is_some_and(is_yours) && game.phase_time < LINGERS;
    let is_drawn = game.draw.is_some();
    if has_news && !is_drawn {
        return None;
    }
    if let Some(station) = state.rules().station()
        && !needs_the_basics(state, station)
    {
        return prompt(state, station);
    }
    if is_drawn && state.is_a_contest() {
        let is_at_the_ribbons = shot < RIBBONS_FIRST || state.rules().sway == Sway::Off;
        let skill = if is_at_the_ribbons {
            p::HINT_RIBBONS
        } else {
            p::HINT_FLOAT
        };
        return (!settings.knows_contests).then_some(skill);
    }
    let controls = match (is_drawn, state.by_touch) {
        (false, false) => p::HINT_MOUSE,
        (false, true) => p::HINT_TOUCH,
        (true, false) => p::HINT_DRAWN,
        (true, true) => p::HINT_DRAWN_TOUCH,
    };
    (!settings.knows_controls).then_some(controls)
}

/// A station goes on teaching until it has given all its stars.
fn prompt(state: &FrameState, station: &Station) -> Option<Phrase> {
    let settings = state.settings;
    if settings.progress.stars(station) == Station::BEST {
        return None;
    }
    let moment = match state.game.draw {
        None => Moment::Ready,
        Some(draw) if draw.is_full() => Moment::FullDraw,
        Some(_) => Moment::Drawing,
    };
    coaching::prompt(station, moment, state.by_touch)
}

/// A link can bring a newcomer to any station, and only the first one teaches the draw.
fn needs_the_basics(state: &FrameState, station: &Station) -> bool {
    let game = &state.game;
    let has_not_begun = game.draw.is_none() && game.last.is_none();
    !state.settings.knows_controls && station.number != Some(1) && has_not_begun
}

fn aside(state: &FrameState) -> Option<String> {
    let words = state.words;
    match state.motion.act {
        Act::Hit if !state.is_a_contest() => {
            let quiver = state.game.last?.shot.quiver()?;
            Some(words.fill(
                p::QUIVER,
                &[&quiver.hz().round(), &(quiver.amplitude() * 1e3).round()],
            ))
        }
        Act::Hit => better_choice(state).or_else(|| better_hold(state)),
        // It stays for as long as the line above it, since this is when a sight or an arrow is changed.
        Act::Aiming if hint(state).is_none() => better_choice(state),
        Act::Aiming => {
            let station = state.rules().station();
            let station = station.filter(|station| needs_the_basics(state, station))?;
            Some(words.say(prompt(state, station)?).into())
        }
        _ => None,
    }
}

/// What to change before the next arrow.
fn better_choice(state: &FrameState) -> Option<String> {
    let last = state.game.last?;
    let is_as_it_was = last.record.arrow == *state.game.contest.nocked();
    match coaching::after_a_miss(last).filter(|_| is_as_it_was) {
        Some(advice) => Some(state.words.say(advice).into()),
        None => better_sight(state),
    }
}

/// Which way to move a sight whose setting cost the best band.
fn better_sight(state: &FrameState) -> Option<String> {
    let last = state.game.last?;
    let why = &last.why;
    let way = if why.sight.y > 0.0 {
        p::SET_SHORTER
    } else {
        p::SET_LONGER
    };
    let is_worth_saying = why.sight.y.abs() > target::tick(state.rules())?;
    let is_as_it_was = last.record.sight_m == state.game.contest.sight();
    (is_worth_saying && is_as_it_was).then(|| state.words.say(way).into())
}

/// How far the hold was from the one that the wind and the mark needed, on the sight's scale.
fn better_hold(state: &FrameState) -> Option<String> {
    let last = state.game.last?;
    let why = &last.why;
    let off = why.hold? - why.sway + why.wind? + why.bow_turn? - why.mark;
    // Only a mark that moves is missed for the hold's height: any other, for the sight or the draw.
    let (off, [over, under]) = if target::is_moving(state) && off.y.abs() > off.x.abs() {
        (off.y, [p::DOWNWARD, p::UPWARD])
    } else {
        (off.x, [p::LEFTWARD, p::RIGHTWARD])
    };
    let ticks = off / target::tick(state.rules())?;
    let way = if ticks > 0.0 { over } else { under };
    let words = state.words;
    if state.rules().station().is_some() {
        let is_worth_saying = ticks.abs() > 1.0 && why.short_by.is_none();
        let ticks = format!("{:.1}", ticks.abs());
        return is_worth_saying.then(|| words.fill(p::BEST_HOLD_TICKS, &[&ticks, &words.say(way)]));
    }
    let rings = ticks.round().abs();
    let is_worth_saying = rings >= 2.0 && last.record.archer != Role::Rival;
    is_worth_saying.then(|| words.fill(p::BEST_HOLD, &[&rings, &words.say(way)]))
}
