//! What each skill, each rival and a tuned arrow are worth, by scripted players.

use super::Facts;
use crate::cli::output::fixed;
use crate::words::Words;
use crate::words::commands::bench as t;
use windage_game::scripted::Player;
use windage_game::workshop::Design;
use windage_game::{Entrant, Rival};
use windage_notation::Named;

pub fn measure(words: Words) -> Result<Facts, windage_archery::Error> {
    const DAYS: usize = 61;
    const MATCHES: u64 = 1000;
    const CALM_MATCHES: u64 = 60;
    let mut facts = Vec::new();
    for (name, player) in [t::IGNORES, t::DIAL, t::RIBBONS, t::MOMENT]
        .into_iter()
        .zip(Player::ALL)
    {
        let average = fixed(player.average(DAYS, 1.0)?, 2);
        facts.push((words.say(name), words.fill(t::PLAYER, &[&average, &DAYS])));
    }
    for rival in Rival::LADDER {
        let (wins, average) = Player::ReadsTheDial.wins(rival, MATCHES)?;
        let result = words.fill(t::RIVAL, &[&fixed(average, 2), &wins, &MATCHES]);
        facts.push((Entrant::Rival(rival).name(), result));
    }
    for (name, spine) in [
        (t::STIFF, 500.0),
        (t::TUNED, 700.0),
        (t::WEAK, 900.0),
        (t::FAR_TOO_WEAK, 1500.0),
    ] {
        let design = Design::default().with_spine(spine);
        let spread = Player::ReadsTheDial.spread(&design, CALM_MATCHES)? * 100.0;
        let result = words.fill(t::SPREAD, &[&spine, &fixed(spread, 1), &CALM_MATCHES]);
        facts.push((words.say(name), result));
    }
    Ok(facts)
}
