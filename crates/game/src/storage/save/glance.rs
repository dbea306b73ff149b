//! What can be told of a saved game without parsing its arrows.

use super::{Note, Stamp, VERSION, begin};
use crate::modes::Contest;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty())
}

/// The game as it began, if its first line can be read.
pub(crate) fn beginning(text: &str) -> Option<Contest> {
    let (_, contest) = begin(lines(text).next()?).ok()?;
    Some(contest)
}

/// Whether it is a game from a later release.
pub(crate) fn too_new(text: &str) -> bool {
    let stamp = |line| serde_json::from_str::<Stamp>(line).ok();
    let stamp = lines(text).next().and_then(stamp);
    stamp.is_some_and(|stamp| stamp.version > VERSION)
}

/// Whether it is a game in which nothing has been done but to choose an arrow or set the sight.
pub(crate) fn has_no_arrows(text: &str) -> bool {
    let is_a_trifle = |line| {
        let note = serde_json::from_str(line);
        matches!(note, Ok(Note::Nocked(_) | Note::Sight(_) | Note::Pulled(_)))
    };
    beginning(text).is_some() && lines(text).skip(1).all(is_a_trifle)
}
