//! A saved game: a line of JSON for the rules, then one for each arrow or change of equipment.
//!
//! It holds resolved inputs and results, so opening one flies nothing, unless the game was killed
//! before it had followed all that its last arrow set moving.

mod glance;
mod v1;
mod v2;

pub(crate) use glance::{beginning, has_no_arrows, too_new};

use crate::arrows::ArrowChoice;
use crate::kit::followed_up;
use crate::modes::{Contest, Pick, Recording, Rules};
use crate::shot::Record;
use crate::world::Station;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "windage-round";
const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct Stamp {
    format: String,
    version: u32,
}

/// A line that is not an arrow.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Note {
    /// This kind of arrow is on the string.
    Nocked(ArrowChoice),
    /// So many of the first arrows have been pulled.
    Pulled(usize),
    /// The sight is set for this distance, m.
    Sight(f64),
    /// This arrow has left the bow, and its result is not known yet. Its own line follows.
    Loosed(Box<Record>),
    /// In a roving or a duel, this was taken at a choice.
    Took(Pick),
}

/// A record or a note as a line.
pub(crate) fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data with string keys is always JSON") + "\n"
}

/// A contest's first line, in the present format.
pub(crate) fn header(contest: &Contest) -> String {
    #[derive(Serialize)]
    struct Header<'a> {
        #[serde(flatten)]
        stamp: Stamp,
        #[serde(flatten)]
        rules: &'a Rules,
        #[serde(skip_serializing_if = "Option::is_none")]
        sender: Option<&'a Recording>,
    }
    let stamp = Stamp {
        format: FORMAT.into(),
        version: VERSION,
    };
    line(&Header {
        stamp,
        rules: &contest.rules().at_first(),
        sender: contest.sender(),
    })
}

/// A whole contest in the present format.
pub fn write(contest: &Contest) -> String {
    let rules = contest.rules();
    let mut text = header(contest);
    if let Some(run) = contest.run() {
        for leg in run.legs() {
            for (place, tried) in leg.with_those_given_up().enumerate() {
                let pick = if place == 0 { Pick::Mark } else { Pick::Detour };
                text += &line(&Note::Took(pick(tried.card.clone())));
                text.extend(tried.records.iter().map(line));
            }
            text.extend(leg.gift.map(|gift| line(&Note::Took(Pick::Gift(gift)))));
        }
        return text;
    }
    if let Some(bout) = contest.bout() {
        for round in bout.rounds() {
            text += &line(&Note::Took(Pick::Mark(round.card.clone())));
            text.extend(round.records.iter().map(line));
        }
        return text;
    }
    for record in contest.records() {
        text += &line(record);
    }
    let last_shot = contest
        .records()
        .iter()
        .rfind(|record| record.is_your_shot());
    let last_shot = last_shot.map(|record| record.arrow.clone());
    if *contest.nocked() != last_shot.unwrap_or_else(|| rules.first_arrow()) {
        text += &line(&Note::Nocked(contest.nocked().clone()));
    }
    if let Some(sight) = contest.sight()
        && !contest.is_finished()
    {
        text += &line(&Note::Sight(sight));
    }
    if contest.pulled > 0 && contest.sets().is_none() {
        text += &line(&Note::Pulled(contest.pulled));
    }
    text
}

/// Why a text is no saved game.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct Unreadable {
    line: usize,
    reason: String,
}

impl Unreadable {
    fn at(line: usize, reason: impl ToString) -> Self {
        // Each line is parsed alone, so the parser's own line number is always 1.
        let reason = reason.to_string().replace("at line 1 column", "at column");
        Self { line, reason }
    }
}

/// A game that has been read.
pub struct Saved {
    /// What it holds.
    pub contest: Contest,
    /// Whether its last line was cut short, and is left out.
    pub torn: bool,
    /// The first of its other lines that could not be read, if it was [salvaged](salvage).
    pub(crate) damage: Option<Unreadable>,
    /// The version of the format that it was in.
    version: u32,
    /// The latest arrow, if no line has its result.
    loosed: Option<Record>,
    /// Whether it ended with such an arrow.
    lacked_a_result: bool,
}

impl Saved {
    /// Whether its text cannot be added to: it is torn, of an earlier format, or lacks a result.
    pub(crate) fn is_outdated(&self) -> bool {
        self.torn || self.version != VERSION || self.lacked_a_result
    }

    /// Flies and counts an arrow that has no result. Says whether there was one.
    fn follow_up(&mut self) -> bool {
        let Some(loosed) = self.loosed.take() else {
            return false;
        };
        self.contest.arrive();
        match followed_up(&self.contest, loosed) {
            Ok(record) => self.contest.add(record),
            Err(_) => self.contest.lose_an_arrow(),
        }
        true
    }

    /// Whether its format kept the count of its pulled arrows in the settings.
    pub(crate) fn lacks_its_pulled_arrows(&self) -> bool {
        self.version == 1
    }
}

/// A line that holds a whole value, or is closed as one is, was written in full, and however wrong
/// it is must not be dropped.
fn is_torn(line: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(line).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => false,
        Some(Err(error)) => error.is_eof() || !line.trim_end().ends_with('}'),
        None => true,
    }
}

/// Reads a game of any released format. Its stored results are taken as they stand.
pub fn read(text: &str) -> Result<Saved, Unreadable> {
    let saved = salvage(text)?;
    match saved.damage {
        Some(damage) => Err(damage),
        None => Ok(saved),
    }
}

/// The same, but a damaged line costs only what it held. In a contest an arrow that is lost scores
/// nothing, and keeps its turn.
pub(crate) fn salvage(text: &str) -> Result<Saved, Unreadable> {
    let numbered = (1..).zip(text.lines());
    let mut lines = numbered
        .filter(|(_, line)| !line.trim().is_empty())
        .peekable();
    let Some((number, first)) = lines.next() else {
        return Err(Unreadable::at(1, "the file is empty"));
    };
    let (version, contest) = begin(first).map_err(|reason| Unreadable::at(number, reason))?;
    let mut saved = Saved {
        contest,
        torn: false,
        damage: None,
        version,
        loosed: None,
        lacked_a_result: false,
    };
    let mut before = first;
    while let Some((number, line)) = lines.next() {
        // No two turns of a contest have one time, but for a duel's.
        let is_repeated = std::mem::replace(&mut before, line) == line;
        let is_a_turn = was_an_arrow(line) || has_key(line, "took");
        let has_times = saved.contest.rules().is_a_contest() && saved.contest.bout().is_none();
        if is_repeated && has_times && is_a_turn {
            let what = if was_an_arrow(line) {
                "arrow"
            } else {
                "choice"
            };
            let damage = Unreadable::at(number, format!("this {what} is there twice"));
            saved.damage.get_or_insert(damage);
            continue;
        }
        match go_on(&mut saved, line) {
            Ok(()) => {}
            Err(_) if lines.peek().is_none() && is_torn(line) => saved.torn = true,
            Err(reason) => {
                saved.damage.get_or_insert(Unreadable::at(number, reason));
                if was_an_arrow(line) && !saved.follow_up() {
                    saved.contest.lose_an_arrow();
                    // If the arrow before it had vanished, this one is sound, and is now in turn.
                    let _ = go_on(&mut saved, line);
                }
            }
        }
    }
    saved.lacked_a_result = saved.follow_up();
    Ok(saved)
}

/// Whether a damaged line has any of the keys that only an arrow's own has.
fn was_an_arrow(line: &str) -> bool {
    let keys = ["time_s", "hold_m", "score", "roll_rad"];
    keys.iter().any(|key| has_key(line, key)) && !has_key(line, "loosed")
}

/// A name that holds the same word is no key.
fn has_key(line: &str, key: &str) -> bool {
    let mut places = line.match_indices(key);
    places.any(|(place, _)| line[place + key.len()..].starts_with("\":"))
}

type Reason = Box<dyn std::error::Error>;

fn begin(line: &str) -> Result<(u32, Contest), Reason> {
    const FOREIGN: &str = "this does not begin a Windage round";
    let stamp: Stamp = serde_json::from_str(line).map_err(|error| format!("{FOREIGN}: {error}"))?;
    if stamp.format != FORMAT {
        return Err(format!("{FOREIGN}: its format is not \"{FORMAT}\"").into());
    }
    let version = stamp.version;
    if !(1..=VERSION).contains(&version) {
        let reason =
            format!("its format version is {version}, and this release reads 1 to {VERSION}");
        return Err(reason.into());
    }
    // Each earlier format is brought up to the one after it, and so on to the present one.
    let mut header = serde_json::from_str(line)?;
    if version < 2 {
        v1::upgrade_header(&mut header);
    }
    if version < 3 {
        v2::upgrade_header(&mut header)?;
    }
    let sender = serde_json::from_value(header.remove("sender").unwrap_or_default())?;
    let rules = serde_json::from_value(header.into())?;
    Ok((version, Contest::new(rules)?.beside(sender)?))
}

fn arrow(contest: &Contest, version: u32, line: &str) -> serde_json::Result<Record> {
    if version == VERSION {
        return serde_json::from_str(line);
    }
    let mut arrow = serde_json::from_str(line)?;
    if version < 2 {
        v1::upgrade_arrow(&mut arrow, contest);
    }
    v2::upgrade_arrow(&mut arrow);
    serde_json::from_value(arrow.into())
}

fn go_on(saved: &mut Saved, line: &str) -> Result<(), Reason> {
    let record = match arrow(&saved.contest, saved.version, line) {
        Ok(record) => record,
        Err(error) => return note(saved, serde_json::from_str(line).map_err(|_| error)?),
    };
    check_the_next(&saved.contest, &record)?;
    saved.loosed = None;
    saved.contest.add(record);
    Ok(())
}

fn check_the_next(contest: &Contest, record: &Record) -> Result<(), Reason> {
    record.check(contest.best_score())?;
    if contest.to_shoot().map(|entrant| entrant.role()) != Some(record.archer) {
        return Err("this arrow is out of turn".into());
    }
    Ok(())
}

fn note(saved: &mut Saved, note: Note) -> Result<(), Reason> {
    let contest = &mut saved.contest;
    match note {
        Note::Loosed(record) => {
            check_the_next(contest, &record)?;
            saved.loosed = Some(*record);
        }
        Note::Took(pick) => {
            if let Some(card) = pick.card() {
                card.check()?;
            }
            if !contest.take(pick) {
                return Err("this choice is out of turn".into());
            }
        }
        Note::Nocked(choice) => {
            choice.check()?;
            contest.nocked = choice;
        }
        Note::Sight(sight) => contest.sight = contest.sight.and(Some(Station::SIGHT.check(sight)?)),
        Note::Pulled(count) => contest.pulled = count.min(contest.records().len()),
    }
    Ok(())
}
