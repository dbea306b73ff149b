//! A choice in the text game: a roving's cards and gifts, or a duel's spots.

use super::{duel, roving};
use crate::words::{Words, terminal as t};
use windage_game::{Command, Pick, Snapshot};
use windage_notation::text::{plain, shown};

/// A line for each thing on offer, in a roving or a duel.
pub fn offer(now: &Snapshot, words: Words) -> Vec<String> {
    let card = now.offer.iter().find_map(Pick::card);
    let run = now.contest.run();
    let mut lines = vec![String::new()];
    lines.extend(match run {
        Some(run) => [words.choice(run, card), roving::standing(run, words)],
        None => duel::choice(now, words),
    });
    lines.extend(
        run.and_then(|run| words.arrow_to_win(run))
            .map(String::from),
    );
    for (number, pick) in (1..).zip(now.offer) {
        lines.push(match pick {
            Pick::Gift(gift) => format!(
                "  {number}. {} · {}",
                words.gift(*gift),
                words.use_of(*gift)
            ),
            Pick::Mark(card) | Pick::Detour(card) => {
                let terms = words.terms_of(card).join(" · ");
                let stake = run.map_or(String::new(), |_| format!(" · ×{}", card.stake));
                format!("  {number}. {} · {terms}{stake}", words.card(card))
            }
        });
    }
    lines.push(words.say(t::HOW_TO_TAKE).into());
    lines
}

/// The command of a `line` that answers an offer of so many things, or what is wrong with it.
pub fn take(line: &str, count: usize, words: Words) -> Result<Command, String> {
    let typed = plain(line).trim().to_lowercase();
    match typed.strip_prefix("take").unwrap_or(&typed).trim().parse() {
        Ok(number) if (1..=count).contains(&number) => Ok(Command::Take(number - 1)),
        _ => Err(words.fill(t::NOT_ON_OFFER, &[&shown(line.trim()), &count])),
    }
}
