//! How long a very long round takes to open.

use super::{Measured, best, compared};
use crate::cli::store::Folder;
use crate::words::Words;
use crate::words::commands::bench as t;
use glam::DVec2;
use std::path::Path;
use windage_game::{ArrowChoice, Attempt, Contest, Difficulty, Kit, Rules, Shelf, save};

pub fn measure(folder: &Path, words: Words) -> Measured {
    let mut round = Contest::new(Rules::practice(Difficulty::Normal, 1))?;
    let kit = Kit::new(&round, windage_game::Role::You, &ArrowChoice::Balanced)?;
    for number in 0..1000 {
        let attempt = Attempt::steady(DVec2::ZERO, f64::from(number) * 10.0);
        round.add(kit.play(&round, attempt)?.record);
    }
    let text = save::write(&round);
    let (header, lines) = text.split_once('\n').unwrap_or_default();
    let store = Folder::at(folder);
    let arrows = || Some(Shelf::games(&store).next()?.game.ok()?.records().len());
    let mut times = Vec::new();
    for thousands in [10, 100] {
        std::fs::write(
            folder.join("round.jsonl"),
            format!("{header}\n{}", lines.repeat(thousands)),
        )?;
        if arrows() != Some(thousands * 1000) {
            return Err("the round did not open whole".into());
        }
        times.push(best(arrows));
    }
    Ok(vec![compared(t::ROUND, times[0], times[1], words)])
}
