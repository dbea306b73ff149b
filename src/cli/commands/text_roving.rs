//! What the text game adds in a roving: its choices, the quiver, and what the gear shows.

use super::text_duel;
use crate::cli::output::fixed;
use crate::words::{Words, roving, terminal as t};
use windage_archery::Range;
use windage_game::{Command, Gift, Pick, Run, Session, Snapshot, hold_along};
use windage_notation::text::{plain, shown};

fn standing(run: &Run, words: Words) -> String {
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

/// A line for each thing on offer, in a roving or a duel.
pub fn offer(now: &Snapshot, words: Words) -> Vec<String> {
    let card = now.offer.iter().find_map(Pick::card);
    let run = now.contest.run();
    let mut lines = vec![String::new()];
    lines.extend(match run {
        Some(run) => [words.choice(run, card), standing(run, words)],
        None => text_duel::choice(now, words),
    });
    for (number, pick) in (1..).zip(now.offer) {
        lines.push(match pick {
            Pick::Gift(gift) => format!(
                "  {number}. {} · {}",
                words.gift(*gift),
                words.use_of(*gift)
            ),
            Pick::Mark(card) => {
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

/// What is to be done at the mark, before its first arrow.
pub fn arrival(now: &Snapshot, words: Words) -> Vec<String> {
    let rules = now.contest.rules();
    let (Some(run), Some(terms), Some(station)) =
        (now.contest.run(), rules.as_roving(), rules.station())
    else {
        return Vec::new();
    };
    let task = &station.task;
    let bands = (!task.measure.is_a_count()).then(|| words.measured_as(task.measure, &task.bands));
    let lines = [
        Some(String::new()),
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
    let has = |gift| now.contest.run().is_some_and(|run| run.gear().has(gift));
    let mut lines = Vec::new();
    if has(Gift::Windsock) {
        let wind = now
            .contest
            .rules()
            .venue
            .readings(now.air(), time)
            .down_the_lane();
        lines.push(words.fill(t::WINDSOCK, &[&fixed(wind.x, 1)]));
    }
    if let Some(ahead) = now.mark_met(time).filter(|_| has(Gift::HawksEye)) {
        let hold = hold_along(now.contest.range(), ahead.place - Range::START);
        lines.push(words.fill(t::HAWKS_EYE, &[&fixed(hold.x, 2), &fixed(hold.y, 2)]));
    }
    lines
}

/// What the arrow that has just landed did to the run.
pub fn report(now: &Snapshot, words: Words) -> Vec<String> {
    let contest = now.contest;
    let (Some(run), Some(terms), Some(leg)) =
        (contest.run(), contest.rules().as_roving(), contest.leg())
    else {
        return Vec::new();
    };
    let passed = words
        .flags_at(terms, run.legs().len(), true)
        .filter(|_| leg.score() > 0);
    let fate = format!("{} · {}", words.fate(run, leg), words.arrows(run.quiver()));
    [fate].into_iter().chain(passed.map(String::from)).collect()
}
