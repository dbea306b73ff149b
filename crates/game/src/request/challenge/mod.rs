//! A challenge: a daily's date or a station's number, and the sender's arrows.
//!
//! It is written `SUBJECT.SWAY.PHYSICS.BYTES`. A station's first edition has an `a` after its
//! number. The bytes, in base64, are twice the number of arrows, and 1 more if the sender's loose
//! was clean; the arrows, as `packed` has them; and the low half of a 64-bit FNV-1a
//! hash of all the rest.
//!
//! The arrows are flown again wherever it is opened. If they were first flown with other physics,
//! the results that they carry stand.

mod arrow;
mod packed;
mod v2;

use super::parse;
use super::seal::{SEAL, hash, unsealed};
use crate::arrows::ArrowChoice;
use crate::kit::Kit;
use crate::modes::{Contest, Recording, Rules};
use crate::shot::{Attempt, PHYSICS, Record, Role, Sway, as_it_was};
use arrow::SentArrow;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use windage_archery::{Error, Release};
use windage_notation::Named;

/// What follows the number of a station that has since been changed.
const FIRST_EDITION: &str = "a";

/// A finished daily or station, as it is sent to a friend.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// Those of the game that it asks for.
    rules: Box<Rules>,
    /// The revision of the physics that its arrows were flown with.
    physics: u32,
    /// Whether the sender's bow had a clean loose.
    is_clean: bool,
    arrows: Vec<SentArrow>,
}

/// A daily's date or a station's number. A player's own station has neither.
fn subject(rules: &Rules) -> Option<String> {
    if let Some(daily) = rules.as_daily() {
        return Some(daily.date.to_string());
    }
    let station = rules.station()?;
    let edition = station.is_superseded().then_some(FIRST_EDITION);
    Some(station.number?.to_string() + edition.unwrap_or_default())
}

impl Challenge {
    /// The text of a finished contest's, if it can be sent.
    pub(super) fn write(contest: &Contest) -> Option<String> {
        let rules = contest.rules();
        let were_shot = contest.records().iter().all(|record| record.hit.is_some());
        let subject = subject(rules).filter(|_| contest.is_finished() && were_shot)?;
        let mut revisions = contest.records().iter().map(|record| record.physics);
        let physics = revisions
            .find(|&physics| physics != PHYSICS)
            .unwrap_or(PHYSICS);
        let heading = format!("{subject}.{}.{physics}", rules.sway.name());
        let is_clean = rules.setup.bow.release().is_clean();
        let mut bytes = vec![2 * contest.records().len() as u8 + u8::from(is_clean)];
        bytes.extend(packed::write(contest.records(), rules));
        bytes.extend(&hash(&heading, &bytes)[..SEAL]);
        Some(format!("{heading}.{}", BASE64.encode(bytes)))
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (heading, bytes) = text.rsplit_once('.')?;
        let bytes = BASE64.decode(bytes).ok()?;
        let mut parts = heading.splitn(3, '.');
        let (subject, sway) = (parts.next()?, Sway::named(parts.next()?)?);
        let physics = parts.next();
        let number = subject.strip_suffix(FIRST_EDITION);
        let rules = Box::new(match parse::station(number.unwrap_or(subject)) {
            Some(station) if number.is_some() || physics.is_none() => {
                Rules::at(station.first_edition(), sway)
            }
            Some(station) => Rules::at(&station, sway),
            None => Rules::daily(parse::date(subject)?, sway),
        });
        let (is_clean, arrows) = match physics {
            Some(_) => {
                let (&first, bytes) = unsealed(heading, &bytes, SEAL)?.split_first()?;
                let count = usize::from(first / 2);
                (first % 2 == 1, packed::read(bytes, count, &rules))
            }
            None => (true, v2::read(unsealed(heading, &bytes, v2::SEAL)?, &rules)),
        };
        Some(Self {
            rules,
            physics: physics.unwrap_or("1").parse().ok()?,
            is_clean,
            arrows: arrows?,
        })
    }

    /// Those of the game that it asks for.
    pub(crate) fn rules(&self) -> Rules {
        (*self.rules).clone()
    }

    /// Whether a contest is shot beside these very arrows.
    pub(crate) fn is_answered_by(&self, contest: &Contest) -> bool {
        let ghosts = contest.ghosts().iter().map(Attempt::of);
        subject(contest.rules()) == subject(&self.rules)
            && ghosts.eq(self.arrows.iter().map(|arrow| arrow.attempt))
    }

    /// The sender's arrows, flown again.
    pub(crate) fn recording(&self) -> Result<Recording, Error> {
        let mut rules = self.rules();
        if self.is_clean {
            rules.setup.bow.release = Some(Release::clean(rules.setup.bow.kind));
        }
        let setup = rules.setup;
        let mut senders = Contest::new(rules)?;
        for arrow in &self.arrows {
            senders.sight = arrow.sight;
            let mut kind = arrow.kind.clone();
            if let ArrowChoice::Made(made) = &mut kind {
                made.release = as_it_was(made.release, self.physics);
            }
            let kit = Kit::new(&senders, Role::You, &kind)?;
            let mut record = match self.physics {
                1 => as_first_scored(&kit, &mut senders, arrow.attempt)?,
                _ => kit.play(&senders, arrow.attempt)?.record,
            };
            record.physics = self.physics;
            if let Some(result) = arrow.result.filter(|_| self.physics != PHYSICS) {
                result.stand_for(&mut record, senders.range());
            }
            senders.add(record);
        }
        let arrows = senders.records().to_vec();
        Ok(Recording { setup, arrows })
    }
}

/// In the first physics no arrow struck another or was given back, and only what it met first could score.
fn as_first_scored(kit: &Kit, senders: &mut Contest, attempt: Attempt) -> Result<Record, Error> {
    senders.pulled = senders.records().len();
    let mut played = kit.play(senders, attempt)?;
    played.record.secret = false;
    let first = played.shot.passes().first();
    if first.is_some_and(|first| first != played.hit()) {
        played.record.score = 0;
    }
    Ok(played.record)
}
