//! What the text game adds in a roving: the quiver, its detours, and what the gear shows.

use crate::cli::output::fixed;
use crate::words::{Words, roving, terminal as t};
use windage_game::{Command, Gift, Run, Session, Snapshot, hold_at};
use windage_notation::text::plain;

/// The quiver, the multiplier and the total.
pub fn standing(run: &Run, words: Words) -> String {
    let arrows = words.arrows(run.quiver());
    words.fill(t::RUN, &[&arrows, &run.multiplier(), &run.flag().total])
}

/// The rules, and any friend's flag.
pub fn welcome(session: &Session, words: Words) -> Vec<String> {
    let Some(terms) = session.contest().rules().as_roving() else {
        return Vec::new();
    };
    let friend = terms
        .friend
        .map(|flag| words.fill(roving::THEIR_FLAG, &[&words.flag(flag)]));
    [words.say(roving::RULES).into()]
        .into_iter()
        .chain(friend)
        .collect()
}

/// What a `line` asks for, if that is a detour, or else why there is none to take.
pub fn detour(now: &Snapshot, line: &str, words: Words) -> Option<Result<Command, String>> {
    let is_asked = now.contest.run().is_some() && plain(line).trim().eq_ignore_ascii_case("detour");
    is_asked.then(|| match now.may_take_a_detour() {
        true => Ok(Command::Detour),
        false => Err(words.say(t::NO_DETOUR).into()),
    })
}

/// What is to be done at the mark, before its first arrow.
pub fn arrival(now: &Snapshot, words: Words) -> Vec<String> {
    let Some(((run, terms), station)) = now.contest.roving().zip(now.contest.station()) else {
        return Vec::new();
    };
    let task = &station.task;
    let bands = (!task.measure.is_a_count()).then(|| words.measured_as(task.measure, &task.bands));
    let is_a_detour = run
        .legs()
        .last()
        .is_some_and(|leg| !leg.given_up.is_empty());
    let lines = [
        Some(String::new()),
        is_a_detour.then(|| standing(run, words)),
        Some(format!(
            "{} · {}",
            words.station(station),
            words.task(station)
        )),
        bands,
        words
            .flags_at(terms, run.mark_number(), false)
            .map(String::from),
        words.gear(run),
        words.advice(now.kit),
    ];
    lines.into_iter().flatten().collect()
}

/// What the gear will show at `time` on the wind's clock.
pub fn readings(now: &Snapshot, time: f64, words: Words) -> Vec<String> {
    let has = |gift| now.contest.carries(gift);
    let mut lines = Vec::new();
    if has(Gift::Windsock) {
        let venue = &now.contest.rules().venue;
        let wind = venue.readings(now.air(), time).down_the_lane();
        lines.push(words.fill(t::WINDSOCK, &[&fixed(wind.x, 1)]));
    }
    if let Some(ahead) = now.mark_met(time).filter(|_| has(Gift::HawksEye)) {
        let hold = hold_at(now.contest.range(), ahead.place);
        lines.push(words.fill(t::HAWKS_EYE, &[&fixed(hold.x, 2), &fixed(hold.y, 2)]));
    }
    lines
}

/// What the arrow that has just landed did to the run.
pub fn report(now: &Snapshot, words: Words) -> Vec<String> {
    let contest = now.contest;
    let Some(((run, terms), leg)) = contest.roving().zip(contest.leg()) else {
        return Vec::new();
    };
    let passed = words
        .flags_at(terms, run.legs().len(), true)
        .filter(|_| leg.score() > 0);
    let fate = format!("{} · {}", words.fate(run, leg), words.arrows(run.quiver()));
    let detour = now.may_take_a_detour().then(|| words.say(t::HOW_TO_DETOUR));
    let notes = passed.or(detour).map(String::from);
    [fate].into_iter().chain(notes).collect()
}
