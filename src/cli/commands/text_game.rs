//! The game in a terminal: the wind is printed, and a line is read for each arrow.

use crate::cli::failure::Result;
use crate::cli::input::lines::Lines;
use crate::cli::output::{self, fixed};
use crate::game::{Attempt, Breeze, Played, Round, Session};
use crate::words::{Language, phrases as p};
use std::io::Write;
use windage_archery::beaufort;
use windage_notation::hold;

const SECONDS_PER_ARROW: f64 = 10.0;

/// With `events`, standard output is theirs, and `delivered` says whether the last one got there.
pub fn play(
    session: &mut Session,
    language: Language,
    events: bool,
    delivered: impl Fn() -> Result<()>,
) -> Result<()> {
    let say = |line: String| match events {
        true => writeln!(std::io::stderr(), "{line}").or(Ok(())),
        false => output::print(&(line + "\n")),
    };
    say(language.fill(p::TEXT_WELCOME, &[&language.rules(session.round.rules())]))?;
    say(language.say(p::TEXT_HOW).into())?;
    let mut lines = Lines::default();
    'round: loop {
        let number = session.round.records().len() + 1;
        let time = SECONDS_PER_ARROW * number as f64;
        session.ready(time);
        delivered()?;
        say(wind(
            language,
            number,
            Breeze::read(&session.round.wind(), time),
        ))?;
        let played = loop {
            let Some(line) = lines.next()? else {
                break 'round;
            };
            let hold = match line {
                Ok(line) => match line.trim().to_lowercase().as_str() {
                    "" => continue,
                    "q" | "quit" | "exit" => break 'round,
                    _ => hold::parse(&line),
                },
                Err(fault) => Err(fault),
            };
            let attempt = hold
                .map(|hold| Attempt {
                    hold,
                    draw: 1.0,
                    time,
                })
                .map_err(|fault| language.fault(&fault));
            match attempt.and_then(|attempt| {
                session
                    .round
                    .play(attempt)
                    .map_err(|error| error.to_string())
            }) {
                Ok(played) => break played,
                Err(reason) => output::warn(&language.fill(p::TEXT_BAD_LINE, &[&reason])),
            }
        };
        let best = session.land(&played);
        session
            .notices
            .drain(..)
            .for_each(|notice| output::warn(&language.notice(&notice)));
        delivered()?;
        say(report(language, &session.round, &played, best))?;
    }
    say(language.fill(
        p::TEXT_TOTAL,
        &[&session.round.tally().total, &session.round.records().len()],
    ))
}

fn wind(
    language: Language,
    number: usize,
    Breeze {
        speed,
        from_degrees,
    }: Breeze,
) -> String {
    let across = -speed * from_degrees.to_radians().sin();
    let way = language.say(if across < 0.0 {
        p::TO_THE_LEFT
    } else {
        p::TO_THE_RIGHT
    });
    let values: [&dyn std::fmt::Display; 6] = [
        &number,
        &fixed(speed, 1),
        &fixed(from_degrees, 0),
        &beaufort(speed),
        &fixed(across.abs(), 1),
        &way,
    ];
    format!("\n{}", language.fill(p::TEXT_WIND, &values))
}

fn report(language: Language, round: &Round, played: &Played, best: bool) -> String {
    let tally = round.tally();
    let outcome = language.outcome(&played.shot, round.rules().face);
    let mut lines = vec![
        language.fill(p::TEXT_HIT, &[&outcome, &tally.total]),
        language.why(&played.why),
    ];
    if let Some(six) = tally.best_six {
        lines.push(language.fill(p::TEXT_SIX, &[&tally.last_six.iter().sum::<u32>(), &six]));
        lines.extend(best.then(|| language.fill(p::NEW_BEST, &[&six])));
    }
    lines.join("\n")
}
