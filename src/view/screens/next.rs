//! What Home leads with: the game that is most worth playing next.

use super::context::Context;
use crate::view::action::Action;
use crate::view::panel::Row;
use crate::words::{roving, screen as p};
use windage_game::{Entrant, Mode, Place, Request, Rival, Route, Station};

/// The first rival is suggested once so many stations have a star, and each of the rest after
/// so many more. The daily comes with the first win, since it is shot at 70 m with no aids.
const BEFORE_THE_FIRST_RIVAL: usize = 6;
const BETWEEN_RIVALS: usize = 3;

pub fn row(context: &Context) -> Row {
    let words = context.state.words;
    let settings = context.state.settings;
    let going_on = context.going_on;
    let has_begun = going_on.round.is_some() || unfinished(context).is_some();
    if settings.is_a_newcomers() && !has_begun {
        return context.button(p::BEGIN, Action::Begin).leading();
    }
    let suggested = unfinished(context)
        .or_else(|| daily(context))
        .or_else(|| roving(context))
        .or_else(|| onwards(context));
    let row = suggested.unwrap_or(Row::button(words.mode(Mode::Practice), Action::practise()));
    row.detailed(context.say(p::PLAY_NEXT)).leading()
}

/// Today's first attempt at the daily, or else a duel, a match or a roving.
fn unfinished(context: &Context) -> Option<Row> {
    let going_on = context.going_on;
    let duels = going_on.duels.iter();
    let waiting = (going_on.first_daily().into_iter())
        .chain(duels.filter(|turn| !turn.game.is_finished()))
        .chain(&going_on.matches)
        .chain(&going_on.roving)
        .find(|waiting| !waiting.is_elsewhere)?;
    Some(Row::plays(
        context.state.words.title(&waiting.game),
        waiting.request.clone(),
    ))
}

fn daily(context: &Context) -> Option<Row> {
    let progress = &context.state.settings.progress;
    let is_ready = progress.has_beaten(Rival::Novice) || progress.streak(context.today) > 0;
    let is_due = is_ready && !progress.has_begun(context.today);
    is_due.then(|| context.plays(p::TODAYS_DAILY, Request::Daily(None, None)))
}

/// Today's, for one who has roved before or has opened the whole course.
fn roving(context: &Context) -> Option<Row> {
    let progress = &context.state.settings.progress;
    let is_ready = progress.best_roving().is_some() || progress.is_open(Place::Fair);
    let is_due = is_ready && progress.roving_of(context.today).is_none();
    let words = context.state.words;
    let name = [words.mode(Mode::Roving), words.say(roving::TODAYS)].join(" · ");
    let request = Request::Roving(Some(Route::Date(context.today)), None);
    is_due.then(|| Row::plays(name, request))
}

/// The course and the ladder take turns.
fn onwards(context: &Context) -> Option<Row> {
    let words = context.state.words;
    let progress = &context.state.settings.progress;
    let starred = Station::all()
        .iter()
        .filter(|station| progress.stars(station) > 0)
        .count();
    let station = progress.next_station();
    let rival = progress.next_rival().filter(|&rival| {
        station.is_none() || starred >= BEFORE_THE_FIRST_RIVAL + BETWEEN_RIVALS * rival as usize
    });
    if let Some(rival) = rival.map(Entrant::Rival) {
        let name = words.fill(p::MATCH_AGAINST, &[&words.entrant(rival)]);
        return Some(Row::plays(name, Request::NewMatch(rival)));
    }
    let station = station?;
    let request = Request::Station(Some(station.clone()), None);
    Some(Row::plays(words.station(station), request))
}
