//! Whether a roving is fair and its choices are real, by scripted players with a person's eye.

use super::Facts;
use crate::words::Words;
use crate::words::commands::bench as t;
use std::num::NonZero;
use windage_archery::Error;
use windage_game::scripted::{Player, Rover, Taste, Walked};
use windage_game::{Flag, Gift};
use windage_notation::Named;

/// The best runs are one in so many, by their points. Only the two players who are nearest on points walk
/// every seed, and the others walk one in so many.
const BEST_IN: usize = 4;
const OTHERS_IN: u64 = 4;

/// What is kept of a run.
struct Summary {
    flag: Flag,
    offered: Vec<Gift>,
    taken: Vec<Gift>,
    /// How many cards it was offered, how many others were put back, and how many had no proof.
    cards: [usize; 3],
}

impl Summary {
    fn of(walked: Walked) -> Self {
        let run = walked.contest.run().expect("a walk is a roving");
        Self {
            flag: run.flag(),
            offered: walked.gifts,
            taken: run.legs().iter().filter_map(|leg| leg.gift).collect(),
            cards: [
                walked.cards,
                walked.refused as usize,
                walked.unproven as usize,
            ],
        }
    }
}

/// The runs of the first so many `seeds`, in order, on every core.
fn walk(rover: Rover, seeds: u64) -> Result<Vec<Summary>, Error> {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let seeds: Vec<u64> = (1..=seeds).collect();
    let walk = |&seed: &u64| rover.walk(seed).map(Summary::of);
    std::thread::scope(|scope| {
        let shares = seeds.chunks(seeds.len().div_ceil(cores));
        let threads: Vec<_> = shares
            .map(|share| scope.spawn(move || share.iter().map(walk).collect::<Vec<_>>()))
            .collect();
        let joined = threads
            .into_iter()
            .map(|thread| thread.join().expect("a walk does not panic"));
        joined.flatten().collect()
    })
}

fn player(runs: &[Summary], words: Words) -> String {
    let mut marks: Vec<u32> = runs.iter().map(|run| run.flag.marks).collect();
    marks.sort_unstable();
    let [low, median, high] = [1, 5, 9].map(|tenths| marks[marks.len() * tenths / 10]);
    let points = runs
        .iter()
        .map(|run| run.flag.total as usize)
        .sum::<usize>()
        / runs.len();
    words.fill(
        t::ROVER,
        &[
            &median,
            &low,
            &high,
            &marks[marks.len() - 1],
            &points,
            &runs.len(),
        ],
    )
}

pub fn measure(seeds: u64, words: Words) -> Result<Facts, Error> {
    let fewer = seeds.div_ceil(OTHERS_IN);
    let reader = |taste| Rover {
        player: Player::ReadsTheRibbons,
        taste,
    };
    let mut runs = walk(reader(Taste::ByTheQuiver), seeds)?;
    let richer = walk(reader(Taste::Richer), seeds)?;
    let centre = Rover {
        player: Player::IgnoresTheWind,
        taste: Taste::Safer,
    };
    let mut facts = Vec::new();
    for (name, rover) in [
        (t::AIMS_AT_THE_CENTRE, centre),
        (t::ALWAYS_SAFER, reader(Taste::Safer)),
        (t::WITH_THE_MULTIPLIER, reader(Taste::ByQuiverAndMultiplier)),
    ] {
        facts.push((words.say(name), player(&walk(rover, fewer)?, words)));
    }
    for (name, runs) in [(t::ALWAYS_RICHER, &richer), (t::BY_THE_QUIVER, &runs)] {
        facts.push((words.say(name), player(&runs[..fewer as usize], words)));
        facts.push((words.say(t::ON_EVERY_SEED), player(runs, words)));
    }
    let [cards, refused, unproven] =
        [0, 1, 2].map(|i| runs.iter().map(|run| run.cards[i]).sum::<usize>());
    facts.push(words.fact(t::CARDS, &[&cards, &unproven, &refused]));

    runs.sort_by_key(|run| std::cmp::Reverse(run.flag.total));
    let best = &runs[..runs.len().div_ceil(BEST_IN)];
    for &(name, gift) in Gift::ALL {
        let offered = best
            .iter()
            .filter(|run| run.offered.contains(&gift))
            .count();
        let taken = best.iter().filter(|run| run.taken.contains(&gift)).count();
        facts.push((
            name,
            words.fill(t::GIFT, &[&(100 * taken / offered.max(1)), &offered]),
        ));
    }
    Ok(facts)
}
