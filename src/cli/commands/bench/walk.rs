//! How soon a roving's marks are ready, and how much memory a long one takes.

use super::{Facts, peak_memory};
use crate::cli::output::fixed;
use crate::words::commands::bench as t;
use crate::words::{Phrase, Words};
use std::sync::mpsc;
use windage_game::Quality;

pub fn measure(quality: Option<Quality>, words: Words) -> Result<Facts, String> {
    let (note, peaks) = mpsc::channel();
    let arrivals = crate::view::benchmark::walk(quality, move || drop(note.send(peak_memory())))?;
    let times = |phrase: Phrase, mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        let [median, longest] =
            [times.len() / 2, times.len() - 1].map(|place| fixed(times[place], 3));
        words.fact(phrase, &[&median, &longest])
    };
    let mut facts = vec![
        times(
            t::DEALING,
            arrivals.iter().map(|arrival| arrival.dealing).collect(),
        ),
        times(
            t::BUILDING,
            arrivals.iter().map(|arrival| arrival.building).collect(),
        ),
    ];
    let peaks: Vec<String> = peaks.try_iter().flatten().skip(9).step_by(10).collect();
    facts.extend((!peaks.is_empty()).then(|| words.fact(t::PEAKS, &[&peaks.join(" / ")])));
    Ok(facts)
}
