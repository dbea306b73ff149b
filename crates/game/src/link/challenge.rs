//! A challenge: a daily's date and the sender's inputs. It holds no score, since the arrows are
//! flown again wherever it is opened.
//!
//! It is written `DATE.SWAY.ARROWS`. The last is base64 of six little-endian doubles for each
//! arrow (time, hold right and up, sway right and up, draw), and then a 64-bit FNV-1a hash of the
//! rest, which finds damage. It cannot find a cheat, who could search for inputs that score.

use super::BASE64;
use crate::arm::Sway;
use crate::arrows::ArrowChoice;
use crate::contest::Contest;
use crate::kit::{Attempt, Kit};
use crate::rules::{Daily, Format, Rules};
use base64::Engine;
use chrono::NaiveDate;
use fnv::FnvHasher;
use glam::DVec2;
use std::hash::Hasher;
use windage_archery::Error;
use windage_notation::Named;

const FIGURES: usize = 6;
/// No pin is further than this from the centre (m), and no arrow later than this (s).
const FURTHEST: f64 = 30.0;
const LATEST: f64 = 1e9;

/// A finished daily, as it is sent to a friend.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub(crate) date: NaiveDate,
    sway: Sway,
    pub(crate) attempts: Vec<Attempt>,
}

fn seal(heading: &str, bytes: &[u8]) -> [u8; 8] {
    let mut hasher = FnvHasher::default();
    hasher.write(heading.as_bytes());
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}

impl Challenge {
    pub(super) fn of(contest: &Contest) -> Option<Self> {
        let daily = contest.rules().as_daily()?;
        contest.is_finished().then(|| Self {
            date: daily.date,
            sway: contest.rules().sway,
            attempts: contest.records().iter().map(Attempt::of).collect(),
        })
    }

    pub(super) fn write(&self) -> String {
        let heading = format!("{}.{}", self.date, self.sway.name());
        let mut bytes = Vec::new();
        for Attempt {
            hold,
            sway,
            draw,
            time,
        } in &self.attempts
        {
            for figure in [*time, hold.x, hold.y, sway.x, sway.y, *draw] {
                bytes.extend(figure.to_le_bytes());
            }
        }
        bytes.extend(seal(&heading, &bytes));
        format!("{heading}.{}", BASE64.encode(bytes))
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        // A message may end the link's sentence with a stop.
        let (heading, arrows) = text
            .trim_end_matches(['.', ',', '!', ')', '。'])
            .rsplit_once('.')?;
        let (date, sway) = heading.split_once('.')?;
        let bytes = BASE64.decode(arrows).ok()?;
        let (bytes, sealed) = bytes.split_last_chunk()?;
        if *sealed != seal(heading, bytes) || bytes.len() != 8 * FIGURES * Daily::ARROWS {
            return None;
        }
        let figures: Vec<f64> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&eight| f64::from_le_bytes(eight))
            .collect();
        Some(Self {
            date: super::date(date)?,
            sway: Sway::named(sway)?,
            attempts: figures
                .as_chunks()
                .0
                .iter()
                .map(attempt)
                .collect::<Option<_>>()?,
        })
    }

    /// The daily that it asks for, with the sender's arrows flown again as its ghosts.
    pub(crate) fn rules(&self) -> Result<Rules, Error> {
        let mut rules = Rules::daily(self.date, self.sway);
        let mut senders = Contest::new(rules.clone())?;
        let kit = Kit::new(&senders, &ArrowChoice::Balanced)?;
        for &attempt in &self.attempts {
            senders.add(kit.play(&senders, attempt)?.record);
        }
        if let Format::Daily(daily) = &mut rules.format {
            daily.ghosts = senders.records().to_vec();
        }
        Ok(rules)
    }
}

fn attempt(&[time, right, up, sway_right, sway_up, draw]: &[f64; FIGURES]) -> Option<Attempt> {
    let attempt = Attempt {
        hold: DVec2::new(right, up),
        sway: DVec2::new(sway_right, sway_up),
        draw,
        time,
    };
    let possible = attempt.hold.length() <= FURTHEST
        && attempt.sway.length() <= FURTHEST
        && (0.0..=1.0).contains(&draw)
        && (0.0..=LATEST).contains(&time);
    possible.then_some(attempt)
}
