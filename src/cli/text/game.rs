//! The game in a terminal: the wind is printed, and a line is read for each arrow.

use super::{choice, course, duel, roving};
use crate::cli::failure::Result;
use crate::cli::input::lines::Lines;
use crate::cli::output::{self, fixed};
use crate::words::rivals::Occasion;
use crate::words::{Words, terminal as t};
use std::io::Write;
use windage_archery::beaufort;
use windage_game::{Breeze, Command, Entrant, Event, Mode, Phase, Role, Session, link};
use windage_notation::text::plain;
use windage_notation::{Fault, hold};

/// The seconds at full draw if a line gives none.
const USUAL_WAIT: f64 = 1.0;

/// With `events`, standard output is theirs, and `delivered` says whether they have got there.
pub fn play(
    session: &mut Session,
    words: Words,
    events: bool,
    delivered: &dyn Fn() -> Result<()>,
) -> Result<()> {
    let say = |lines: Vec<String>| {
        delivered()?;
        let text = lines.join("\n") + "\n";
        if events {
            let _ = std::io::stderr().write_all(text.as_bytes());
            return Ok(());
        }
        output::print(&text)
    };
    say(welcome(session, words))?;
    session.expect_typing(USUAL_WAIT);
    session.advance(0.0);
    let mut lines = Lines::default();
    let mut has_arrived = true;
    while !session.contest().is_finished() {
        let now = session.play().snapshot();
        let is_choosing = now.phase == Phase::Choosing;
        if now.archer.role() == Role::Rival && !is_choosing {
            session.command(Command::Skip);
        } else {
            say(match is_choosing {
                true => choice::offer(&now, words),
                false => prompt(session, has_arrived, words),
            })?;
            if !answer(session, &mut lines, words, &say)? {
                if session.contest().bout().is_some() {
                    return say(words.letters(session.contest()));
                }
                let tally = session.contest().tally(Role::You);
                return say(vec![words.fill(t::TOTAL, &[&tally.total, &tally.arrows])]);
            }
        }
        session.land();
        output::warn_of_notices(&std::mem::take(&mut session.shelf.notices), words);
        // After a detour too there is a new mark, with no arrow to tell of.
        has_arrived = is_choosing || session.play().snapshot().phase == Phase::Aiming;
        if !has_arrived {
            say(report(session, words))?;
            session.command(Command::Skip);
        }
    }
    say(ending(session, words))
}

/// Reads lines until one is shot, or takes something. Gives `false` if the player ends the game instead.
fn answer(
    session: &mut Session,
    lines: &mut Lines,
    words: Words,
    say: &dyn Fn(Vec<String>) -> Result<()>,
) -> Result<bool> {
    while let Some(line) = lines.next()? {
        let word = line.as_ref().map(|line| plain(line).trim().to_lowercase());
        match word.as_deref() {
            Ok("") => continue,
            Ok("q" | "quit" | "exit") => break,
            _ => {}
        }
        let refuse = |reason: String| output::warn(&words.fill(t::BAD_LINE, &[&reason]));
        let command = match command(session, line, words) {
            Ok(command) => command,
            Err(reason) => {
                refuse(reason);
                continue;
            }
        };
        for event in session.command(command) {
            match event {
                Event::Refused(error) => refuse(error.to_string()),
                Event::Nocked => say(course::nocked(session, words))?,
                Event::Sighted => say(Vec::from_iter(course::sight(session, words)))?,
                Event::Took(_) => return Ok(true),
                _ => {}
            }
        }
        if session.play().snapshot().phase != Phase::Aiming {
            return Ok(true);
        }
    }
    Ok(false)
}

/// What a line asks for, or else what is wrong with it.
fn command(
    session: &Session,
    line: std::result::Result<String, Fault>,
    words: Words,
) -> std::result::Result<Command, String> {
    let line = line.map_err(|fault| words.fault(&fault))?;
    let on_offer = session.play().snapshot().offer.len();
    if on_offer > 0 {
        return choice::take(&line, on_offer, words);
    }
    if let Some(detour) = roving::detour(&session.play().snapshot(), &line, words) {
        return detour;
    }
    let station = session.contest().station();
    match station.and_then(|station| course::choice(station, &line, words)) {
        Some(choice) => choice,
        None => typed(&line).map_err(|fault| words.fault(&fault)),
    }
}

fn typed(line: &str) -> std::result::Result<Command, Fault> {
    let (hold, wait) = hold::parse(line)?;
    let wait = wait.unwrap_or(USUAL_WAIT);
    Ok(Command::Typed { hold, wait })
}

fn welcome(session: &Session, words: Words) -> Vec<String> {
    let rules = session.contest().rules();
    let mut lines = vec![words.fill(t::WELCOME, &[&words.title(session.contest())])];
    if let Some(oddities) = words.oddities(rules) {
        lines.push(words.fill(t::UNUSUAL, &[&oddities]));
    }
    if let Some(Entrant::Rival(rival)) = rules.opponent() {
        let name = words.introduction(rival);
        lines.push(words.fill(t::RIVAL, &[&name, &rival.handicap(), &words.habit(rival)]));
        lines.push(words.quoted(rival, Occasion::Greeting, 0));
    }
    let station = rules.station().filter(|_| rules.mode() == Mode::Course);
    if let Some(station) = station {
        lines.extend(course::task(station, words));
    }
    lines.extend(roving::welcome(session, words));
    lines.extend(duel::welcome(session, words));
    lines.push(words.say(t::HOW).into());
    if rules.is_a_contest() {
        lines.push(words.say(t::HOW_TO_WAIT).into());
    }
    if rules.is_a_contest() && !session.contest().has_many_marks() {
        lines.extend(words.advice(session.play().snapshot().kit));
    }
    if let Some(station) = station {
        lines.extend(course::choices(station, words));
    }
    lines
}

/// A roving that `has_arrived` at a mark is first told of that.
fn prompt(session: &Session, has_arrived: bool, words: Words) -> Vec<String> {
    let now = session.play().snapshot();
    let rules = now.contest.rules();
    let time = session.play().typed_time(USUAL_WAIT);
    let dial = Breeze::read(now.air(), time);
    let across = dial.rightwards();
    let way = words.say(if across < 0.0 {
        t::TO_THE_LEFT
    } else {
        t::TO_THE_RIGHT
    });
    let number = now.contest.tally(now.archer.role()).arrows + 1;
    let mut wind = words.fill(
        t::WIND,
        &[
            &number,
            &fixed(dial.speed, 1),
            &fixed(dial.from_degrees, 0),
            &beaufort(dial.speed),
            &fixed(across.abs(), 1),
            &way,
        ],
    );
    if !rules.has_a_dial() {
        wind = words.fill(t::NO_DIAL, &[&number]);
    }
    if rules.opponent() == Some(Entrant::Friend) {
        wind = words.fill(t::WHOSE, &[&words.entrant(now.archer), &wind]);
    }
    let mut lines = Vec::new();
    if has_arrived {
        lines.extend(roving::arrival(&now, words));
    }
    if let Some(played) = now.rival.and_then(|shot| shot.played) {
        let name = rules.opponent().map_or("", |rival| words.entrant(rival));
        let outcome = words.outcome(&played.record, rules.venue.face);
        lines.extend([String::new(), words.fill(t::WHOSE, &[&name, &outcome])]);
    }
    lines.extend(duel::prompt(&now, words));
    lines.extend([String::new(), wind]);
    if rules.is_a_contest() {
        let ribbons = rules.venue.readings(now.air(), time).ribbons;
        let speeds = ribbons.map(|ribbon| fixed(ribbon.wind.x, 1)).join("  ");
        lines.push(words.fill(t::RIBBONS, &[&speeds]));
    }
    if session.has_aids() && rules.has_a_dial() {
        lines.extend(words.aid(now.kit, rules.venue.readings(now.air(), time).dial.wind));
    }
    lines.extend(course::mark(session, time, words));
    lines.extend(roving::readings(&now, time, words));
    lines.extend(course::sight(session, words));
    lines.extend(words.need(now.contest));
    lines
}

fn report(session: &Session, words: Words) -> Vec<String> {
    let now = session.play().snapshot();
    let contest = now.contest;
    let rules = now.contest.rules();
    if let Some(lines) = duel::report(&now, words) {
        return lines;
    }
    let Some(record) = contest.records().last() else {
        return Vec::new();
    };
    let tally = contest.tally(record.archer);
    let outcome = match now.last {
        Some(played) => course::outcome(played, contest, words),
        None => words.outcome(record, rules.venue.face),
    };
    let mut lines = match rules.mode() {
        Mode::Match => vec![words.fill(t::WHOSE, &[&words.entrant(now.archer), &outcome])],
        _ => vec![words.fill(t::HIT, &[&outcome, &tally.total])],
    };
    if record.archer == Role::Rival {
        lines.insert(0, String::new());
    }
    if let Some(played) = now.last {
        lines.push(words.why_in(contest, played));
    }
    lines.extend(roving::report(&now, words));
    if let (Mode::Practice, Some(best)) = (rules.mode(), tally.best_six) {
        let six: u32 = tally.last_six.iter().sum();
        lines.push(words.fill(t::SIX, &[&six, &best]));
        if session.achieved() {
            lines.push(words.new_best(six));
        }
    }
    if let Some(ghost) = contest.ghosts().get(contest.records().len() - 1) {
        lines.push(words.fill(
            t::GHOST,
            &[&ghost.score, &contest.ghost_total(contest.records().len())],
        ));
    }
    if let (Some(result), Some(sets)) = (words.set_result(contest), contest.sets()) {
        let [ours, theirs] = sets.points();
        lines.push(words.fill(t::SET_POINTS, &[&result, &ours, &theirs]));
    }
    lines
}

fn ending(session: &Session, words: Words) -> Vec<String> {
    let contest = session.contest();
    let mut lines = vec![String::new(), words.result(contest)];
    match contest.rules().mode() {
        Mode::Course => lines.extend(course::ending(session, words)),
        Mode::Roving => {
            lines.extend(words.end_of_a_run(contest));
            let terms = contest.roving();
            lines.extend(terms.map(|(run, terms)| words.invitation_to(run, terms)));
        }
        Mode::Duel => lines.extend(words.letters(contest)),
        Mode::Daily => {
            lines.push(words.highlight(contest));
            lines.push(words.cost(contest));
            lines.push(words.medal(contest.tally(Role::You).total));
        }
        Mode::Match | Mode::Practice => {
            lines.extend([words.highlight(contest), words.cost(contest)])
        }
    }
    if let Some((said, prize)) = words.parting(contest) {
        lines.push(said);
        lines.extend(prize);
    }
    if let Some(link) = link::write(contest).filter(|_| contest.rules().can_be_sent()) {
        let send = contest.bout().map_or(t::SEND, |_| t::SEND_THE_TURN);
        lines.push(words.fill(send, &[&link]));
    }
    lines
}
