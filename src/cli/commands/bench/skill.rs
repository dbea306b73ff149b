//! What each skill, each rival and a tuned arrow are worth, by scripted players.

use super::Facts;
use crate::cli::output::fixed;
use crate::words::Words;
use crate::words::commands::bench as t;
use windage_game::scripted::Player;
use windage_game::workshop::Design;
use windage_game::{Daily, Difficulty, Entrant, MeanWind, Medal, Rival, Rules};
use windage_notation::Named;

pub fn measure(words: Words) -> Result<Facts, windage_archery::Error> {
    const DAYS: usize = 365;
    const MATCHES: u64 = 1000;
    const CALM_MATCHES: u64 = 60;
    const PRACTICE: usize = 2000;
    let mut facts = Vec::new();
    let names = [
        t::IGNORES,
        t::LAST_HOLD,
        t::DIAL,
        t::RIBBONS,
        t::MOMENT,
        t::AIDED,
    ];
    let players = Player::UNAIDED
        .into_iter()
        .chain([Player::ObeysTheAids(1.0)]);
    for (name, player) in names.into_iter().zip(players) {
        let totals = player.totals(DAYS)?;
        let average = totals.iter().sum::<u64>() as f64 / (DAYS * Daily::ARROWS) as f64;
        let [bronze, silver, gold] = [Medal::Bronze, Medal::Silver, Medal::Gold].map(|medal| {
            totals
                .iter()
                .filter(|&&total| Medal::won_by(total) == Some(medal))
                .count()
        });
        let result = words.fill(
            t::PLAYER,
            &[&fixed(average, 2), &DAYS, &bronze, &silver, &gold],
        );
        facts.push((words.say(name), result));
    }
    for rival in Rival::LADDER {
        let (wins, average) = Player::ReadsTheRibbons.wins(rival, MATCHES)?;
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
        let spread = Player::ObeysTheAids(1.0).spread(&design, CALM_MATCHES)? * 100.0;
        let result = words.fill(t::SPREAD, &[&spine, &fixed(spread, 1), &CALM_MATCHES]);
        facts.push((words.say(name), result));
    }
    for (name, speed) in [(t::STILL_AIR, 0.0), (t::BREEZE, 3.0)] {
        let mut rules = Rules::practice(Difficulty::Normal, 1);
        let from = MeanWind::FROM_THE_LEFT;
        rules.venue.wind = Some(MeanWind { speed, from });
        let cost = Player::ReadsTheRibbons.cost_of_standing(rules, PRACTICE)?;
        let result = words.fill(t::STANDING, &[&fixed(cost, 3), &PRACTICE]);
        facts.push((words.say(name), result));
    }
    Ok(facts)
}
