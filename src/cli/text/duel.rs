//! What the text game adds in a duel: whose move it is, what there is to hit, and the letters.

use crate::cli::output::fixed;
use crate::words::{Words, duel, terminal as t};
use windage_game::{Goal, Session, Snapshot};

/// Who picks a spot, and how they all stand.
pub fn choice(now: &Snapshot, words: Words) -> [String; 2] {
    [
        words.move_due(now.contest).join(" · "),
        words.letters(now.contest).join(" · "),
    ]
}

pub fn welcome(session: &Session, words: Words) -> Option<String> {
    session
        .contest()
        .bout()
        .map(|_| words.say(duel::RULES).into())
}

/// The spot, before each player's first arrow at it, and then what this arrow must do.
pub fn prompt(now: &Snapshot, words: Words) -> Vec<String> {
    let (Some(bout), Some(station)) = (now.contest.bout(), now.contest.station()) else {
        return Vec::new();
    };
    let mut lines = vec![String::new()];
    if now.contest.records().is_empty() {
        lines.push(words.station(station));
        lines.extend(words.advice(now.kit));
    }
    lines.push(words.move_due(now.contest).join(" · "));
    if let (Some(Goal::Thing(name)), Some(_)) = (bout.goal(), now.contest.place_to_match()) {
        let hold = now.contest.first_hold();
        lines.push(words.say(t::AIM_AT_IT).into());
        lines.push(words.fill(
            t::THING,
            &[&words.name_of(&name), &fixed(hold.x, 2), &fixed(hold.y, 2)],
        ));
    }
    lines
}

/// What the arrow that has just landed did.
pub fn report(now: &Snapshot, words: Words) -> Option<Vec<String>> {
    let (player, _) = now.contest.bout()?.call()?;
    let last = now.last?;
    Some(vec![
        words.fill(
            t::WHOSE,
            &[
                &words.player(now.contest, player),
                &words.struck_in_a_duel(last),
            ],
        ),
        words.why_in(now.contest, last),
        words.call(now.contest)?,
    ])
}
