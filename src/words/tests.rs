//! Each language has every message, with the variables that it is given.

use super::catalogue::Catalogue;
use super::{Phrase, Words, shots};
use std::collections::{BTreeMap, BTreeSet};
use windage_game::Language;
use windage_notation::Named;

/// Files of errors, whose English is in the code. Another language may leave them out too.
const OPTIONAL: [&str; 2] = ["faults", "remarks"];

/// Each message's id, with its variables.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn messages(language: Language) -> Messages {
    let all = Catalogue::of(language).messages.iter();
    all.map(|(id, message)| (id.clone(), message.variables.iter().cloned().collect()))
        .collect()
}

fn in_file(language: Language, file: &str) -> Messages {
    let mut messages = messages(language);
    messages.retain(|id, _| id.split('-').next() == Some(file) && !id.contains('.'));
    messages
}

#[track_caller]
fn assert_same(language: Language, found: &Messages, wanted: &Messages) {
    for id in found.keys().chain(wanted.keys()) {
        assert_eq!(found.get(id), wanted.get(id), "{id} in {language:?}");
    }
}

/// Holds that a file has just these phrases in each language.
pub fn check(file: &str, phrases: &[Phrase]) {
    let variables = |phrase: &Phrase| phrase.variables.iter().map(|&name| name.into()).collect();
    let declared = phrases
        .iter()
        .map(|phrase| (phrase.id(), variables(phrase)));
    let declared = declared.collect();
    for &(_, language) in Language::ALL {
        let found = in_file(language, file);
        if !(found.is_empty() && OPTIONAL.contains(&file)) {
            assert_same(language, &found, &declared);
        }
    }
}

#[test]
fn each_language_has_all_that_english_has() {
    for &(_, language) in Language::ALL {
        let mut found = messages(language);
        found.retain(|id, _| !OPTIONAL.iter().any(|file| id.starts_with(file)));
        assert_same(language, &found, &messages(Language::English));
    }
}

#[test]
fn a_count_chooses_its_plural() {
    let points = |score: u32| Words(Language::English).fill(shots::POINTS, &[&score]);
    assert_eq!([0, 1, 2].map(points), ["0 points", "1 point", "2 points"]);
}

#[test]
fn a_value_is_written_as_it_is_given() {
    for text in [
        "007",
        "1e3",
        "+1",
        "1.50",
        "1234567",
        "{ $sentence }",
        "-term",
    ] {
        let said = Words(Language::English).fill(shots::STOP, &[&text]);
        assert_eq!(said, format!("{text}."));
    }
}

/// Help and the workshop teach these two words, and nothing that a player meets before those uses them.
#[test]
fn the_game_says_aim_and_shoot_until_hold_and_loose_have_been_taught() {
    let untaught = regex_lite::Regex::new(r"(?i)\b(loos(e|ed|es|ing)|held|hold)\b").unwrap();
    let files = [
        "screen", "coaching", "contests", "shots", "outcomes", "stations", "verdicts", "roving",
        "cards", "gifts",
    ];
    for file in files {
        let path = format!(
            "{}/assets/locales/en/{file}.ftl",
            env!("CARGO_MANIFEST_DIR")
        );
        for line in std::fs::read_to_string(path).unwrap().lines() {
            let (id, text) = line.split_once(" = ").unwrap_or(("", line));
            assert!(
                id == "screen-about-words" || !untaught.is_match(text),
                "{line}"
            );
        }
    }
}
