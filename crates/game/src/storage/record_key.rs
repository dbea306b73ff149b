//! The names under which the best sixes of practice are kept.

use super::save;
use crate::arrows::ArrowChoice;
use crate::modes::{Difficulty, Oddity, Rules};
use crate::shot::Record;
use crate::weather::MeanWind;
use fnv::FnvHasher;
use serde_json::{Value, json};
use std::hash::Hasher;
use windage_archery::{BowKind, BowSpec, Face, Release, Rest, Setup};
use windage_notation::Named;

/// The key of the record that `six` arrows are up against, and then any that an
/// earlier format may have kept that record under.
pub(super) fn keys(rules: &Rules, six: &[Record]) -> Vec<String> {
    let setup = rules.setup_as_named();
    let mut setups = match rules.preset() {
        Some(preset) => vec![preset.name().into()],
        None => [vec![hashed(&differences(setup))], hashes_of_format_2(setup)].concat(),
    };
    // Format 1 knew a setup file by its name.
    setups.push(rules.setup_name.clone());
    let [is_typed, is_own] = kind_of(six);
    let suffix = [(is_typed, " text"), (is_own, " own-arrow")]
        .map(|(applies, word)| if applies { word } else { "" })
        .concat();
    setups
        .iter()
        .map(|setup| key(rules, setup) + &suffix)
        .collect()
}

fn hashed(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("setup-{:016x}", hasher.finish())
}

/// A setup is known by the values in which it differs from the default, in the order of their
/// names. So a field that a later release adds changes no key.
fn differences(mut setup: Setup) -> String {
    fn list(path: &str, value: &Value, default: &Value, found: &mut Vec<String>) {
        match value {
            Value::Object(fields) => {
                for (name, field) in fields {
                    list(&format!("{path}.{name}"), field, &default[name], found);
                }
            }
            _ if value != default => found.push(format!("{path}={value}")),
            _ => {}
        }
    }
    setup.bow.release = Some(setup.bow.release());
    let mut default = Setup::default();
    default.bow.release = Some(Release::default());
    let mut found = Vec::new();
    list("", &json!(setup), &json!(default), &mut found);
    found.sort();
    found.join(" ")
}

/// Format 2 hashed a setup's JSON, which had more than one way to say what is now the same.
fn hashes_of_format_2(setup: Setup) -> Vec<String> {
    let release = setup.bow.release();
    let mut releases = vec![Some(release)];
    if release.is_clean() || release == Release::usual(setup.bow.kind) {
        releases.push(None);
    }
    // A longbow's file that is read with a shelf was once read with a button.
    if setup.bow.kind == BowKind::Longbow {
        let mut with_a_button = release;
        with_a_button.rest = Rest::Button;
        releases.push(Some(with_a_button));
    }
    let mut hashes = Vec::new();
    for release in releases {
        let mut setup = setup;
        setup.bow.release = release;
        let line = save::line(&setup).replace(r#""rest":"button","#, "");
        let draw = |length: f64| format!("\"draw_length\":{}", json!(length));
        let amo = json!(setup.bow.draw_length + BowSpec::AMO_ALLOWANCE);
        let as_amo = format!(
            "{},\"amo_draw_length\":{amo}",
            draw(BowSpec::default().draw_length)
        );
        hashes.push(hashed(&line.replace(&draw(setup.bow.draw_length), &as_amo)));
        hashes.push(hashed(&line));
    }
    hashes
}

/// Rounds with the same key share a record. An ordinary round's key is as it was in format 1.
fn key(rules: &Rules, setup: &str) -> String {
    let venue = &rules.venue;
    let level = rules.difficulty.name();
    let face = venue.face.name();
    let mut key = format!("{level} {setup} {:.1}m {face}", venue.distance);
    for oddity in rules.oddities() {
        key += &match oddity {
            Oddity::FixedWind(wind) if wind.from == MeanWind::FROM_THE_LEFT => {
                format!(" {:.1}mps", wind.speed)
            }
            Oddity::FixedWind(wind) => {
                format!(" {:.1}mps {:.0}deg", wind.speed, wind.from.to_degrees())
            }
            Oddity::Steady => " steady".into(),
            Oddity::AirDensity(density) => format!(" air-{density:.3}"),
            Oddity::Gravity(gravity) => format!(" gravity-{gravity:.3}"),
            Oddity::PointMass => " point-mass".into(),
        };
    }
    key
}

/// Whether a text has a [`key`]'s level and face. Its setup may be called anything.
pub(super) fn is_a_key(text: &str) -> bool {
    let mut words = text.split(' ');
    let is_a_level = |word: &str| Difficulty::ALL.iter().any(|&(name, _)| name == word);
    let is_a_face = |word: &str| Face::ALL.iter().any(|&(name, _)| name == word);
    words.next().is_some_and(is_a_level) && words.any(is_a_face)
}

/// A key of format 1 that has a setup's path, with only the name of its file.
pub(super) fn without_folder(key: &str) -> Option<String> {
    let (level, _) = key.split_once(' ')?;
    let (_, rest) = key.rsplit_once(['/', '\\'])?;
    Some(format!("{level} {rest}"))
}

/// Whether any of `six` arrows was typed, and whether any was the player's own.
pub(super) fn kind_of(six: &[Record]) -> [bool; 2] {
    let is_own =
        |record: &Record| matches!(record.arrow, ArrowChoice::Own(_) | ArrowChoice::Made(_));
    [
        six.iter().any(|record| record.typed),
        six.iter().any(is_own),
    ]
}
