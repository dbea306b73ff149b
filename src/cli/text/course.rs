//! What the text game adds at a station: its task, its mark, and the choice of arrow and sight.

use crate::cli::output::fixed;
use crate::words::{Words, terminal as t};
use serde_json::json;
use windage_game::{
    ArrowChoice, Command, Contest, Played, Role, Scenery, Session, Sighting, Station, best_arrow,
    hold_at,
};
use windage_notation::text::{plain, shown};
use windage_notation::{quantity, units};

/// A kind's name, as it is typed and as the events give it.
fn name(choice: &ArrowChoice) -> String {
    json!(choice).as_str().unwrap_or_default().into()
}

fn names(station: &Station) -> String {
    let names: Vec<String> = station.arrows.iter().map(name).collect();
    names.join(", ")
}

/// What is to be done, and how it is scored.
pub fn task(station: &Station, words: Words) -> [String; 2] {
    let task = &station.task;
    if task.measure.is_a_count() {
        return [words.task(station), words.rules_of_a_trick(task)];
    }
    let bands = words.measured_as(task.measure, &task.bands);
    let stars = task.stars.map(|total| total.to_string());
    let scoring = words.fill(t::BANDS, &[&bands, &stars.join(" / ")]);
    [words.task(station), scoring]
}

/// How to make the choices that the station offers.
pub fn choices(station: &Station, words: Words) -> Vec<String> {
    let mut lines = Vec::new();
    if station.arrows.len() > 1 {
        lines.push(words.fill(t::HOW_TO_CHOOSE, &[&names(station)]));
    }
    if station.sight.is_some() {
        lines.push(words.say(t::HOW_TO_SIGHT).into());
    }
    lines
}

/// The command of an `arrow` or a `sight` line, or what is wrong with it. `None` for any other line.
pub fn choice(station: &Station, line: &str, words: Words) -> Option<Result<Command, String>> {
    let line = plain(line).trim().to_lowercase();
    if let Some(kind) = line.strip_prefix("arrow") {
        return Some(arrow(station, kind.trim(), words));
    }
    let distance = line.strip_prefix("sight")?;
    if station.sight.is_none() {
        return Some(Err(words.say(t::FIXED_SIGHT).into()));
    }
    Some(match quantity::parse(distance.trim(), units::LENGTH) {
        Ok(distance) => Ok(Command::Sight(distance.si)),
        Err(fault) => Err(words.fault(&fault)),
    })
}

fn arrow(station: &Station, kind: &str, words: Words) -> Result<Command, String> {
    let hyphenated = kind.replace([' ', '_'], "-");
    let mut offered = station.arrows.iter();
    match offered.find(|choice| name(choice) == hyphenated) {
        Some(choice) => Ok(Command::Nock(choice.clone())),
        None => Err(words.fill(t::NO_SUCH_ARROW, &[&shown(kind), &names(station)])),
    }
}

/// What the arrow that has just been nocked is like.
pub fn nocked(session: &Session, words: Words) -> Vec<String> {
    let now = session.play().snapshot();
    let mut lines = vec![words.arrow_facts(now.contest.nocked(), now.kit.rig().arrow())];
    lines.extend(words.advice(now.kit));
    lines
}

/// What the sight is set for, where that is the archer's to set.
pub fn sight(session: &Session, words: Words) -> Option<String> {
    let distance = words.distance(session.contest().sight()?);
    Some(words.fill(t::SIGHT, &[&distance]))
}

/// A mark that moves, or the things of a trick, as it will be at `time` on the wind's clock.
pub fn mark(session: &Session, time: f64, words: Words) -> Option<String> {
    let (scenery, _) = session.play().snapshot().scenery()?;
    if scenery.station.is_a_trick() {
        return Some(things(&scenery, session.contest(), time, words));
    }
    if !scenery.is_mark_moving() {
        return None;
    }
    let (spot, going) = scenery.mark_on(session.contest().range(), time);
    let [right, up, rightwards, upwards] = [spot.x, spot.y, going.x, going.y].map(|x| fixed(x, 2));
    Some(words.fill(t::MARK, &[&right, &up, &rightwards, &upwards]))
}

/// A line for each of a trick's things, with the hold that points at it. Once an arrow has
/// been tried, a hint comes first.
fn things(scenery: &Scenery, contest: &Contest, time: f64, words: Words) -> String {
    let range = contest.range();
    let has_tried = !contest.records().is_empty();
    let line = |thing: Sighting| {
        let hold = hold_at(range, thing.place);
        let [right, up] = [hold.x, hold.y].map(|x| fixed(x, 2));
        words.fill(t::THING, &[&words.name_of(thing.name), &right, &up])
    };
    let standing = words.standing_of_a_trick(&scenery.station.task, scenery.done(time));
    let standing = contest.run().is_none().then_some(standing);
    let lines = scenery.sightings(time).into_iter().map(line);
    let hint = words.hint(&scenery.station).filter(|_| has_tried);
    standing
        .into_iter()
        .chain(hint.map(String::from))
        .chain([words.say(t::THINGS).into()])
        .chain(lines)
        .collect::<Vec<_>>()
        .join("\n")
}

/// An arrow's points and its measure, or what it struck instead.
pub fn outcome(played: &Played, contest: &Contest, words: Words) -> String {
    let points = words.result_of(played, contest);
    match contest.station().zip(played.record.figure) {
        Some((station, figure)) => format!("{points} · {}", words.measured(&station.task, figure)),
        None if played.record.split => format!(
            "{points} {}",
            words.outcome(&played.record, contest.range().face())
        ),
        None => points,
    }
}

/// The physics that decided it, and what there is still to earn.
pub fn ending(session: &Session, words: Words) -> Vec<String> {
    let contest = session.contest();
    let station = contest.station();
    let total = contest.tally(Role::You).total;
    let best = best_arrow(contest, session.play().snapshot().last);
    let number = station.and_then(|station| station.number);
    let lines = [
        words.physics(contest, best.as_ref()),
        station.and_then(|station| words.next_star(station, total)),
        number.and(words.next_place(&session.shelf.settings.progress)),
    ];
    lines.into_iter().flatten().collect()
}
