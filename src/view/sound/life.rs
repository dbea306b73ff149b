//! What lives in each of the course's places, and calls now and then.

use crate::view::cue::{Call, Cue};
use windage_game::Place;

/// The length of a bar of the fair's waltz, s.
const BAR: f64 = 1.2;

/// Who calls in a place at `time`, and the seconds between calls. No two periods have a short common
/// multiple, so the pattern is not heard to repeat.
fn callers(place: Place, time: f64) -> [(Call, f64); 2] {
    match place {
        Place::Meadow => [(Call::Lark, 5.3), (Call::Cricket, 3.1)],
        Place::Yard => [(Call::Hen, 6.7), (Call::Cow, 21.1)],
        Place::Hill => [(Call::Cuckoo, 11.3), (Call::Woodpecker, 7.9)],
        Place::Fair => [(Call::Organ((time / BAR) as u32), BAR), (Call::Crowd, 13.1)],
    }
}

/// The calls that begin after one moment and up to another, s.
pub fn calls(place: Place, after: f64, until: f64) -> impl Iterator<Item = Cue> {
    // Each comes this share of the way through its period, so that the first comes early.
    const EARLY: f64 = 0.3;
    let count = |time: f64, period: f64| (time / period - EARLY).floor();
    let is_due = move |&(_, period): &(Call, f64)| count(until, period) > count(after, period);
    callers(place, until)
        .into_iter()
        .filter(is_due)
        .map(|(call, _)| Cue::Call(call))
}
