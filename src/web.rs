//! The game in a browser. The page, in `web/`, keeps the storage and the address bar.

use crate::game::{Difficulty, Named, Notice, Round, Session, Settings, Store, Wishes, record};
use crate::view::{self, Browser, Host};
use crate::words::Language;
use wasm_bindgen::prelude::*;

const ROUND: &str = "round";
const SETTINGS: &str = "settings";

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    fn stored(name: &str) -> Option<String>;
    /// These three give the reason if they fail.
    fn store(name: &str, text: &str) -> Option<String>;
    fn append(name: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(js_name = moveAside)]
    fn move_aside(name: &str, to: &str) -> Option<String>;
    /// Whether this tab owns the saved round.
    #[wasm_bindgen(js_name = ownsRound)]
    fn owns_round() -> bool;
    fn parameter(name: &str) -> Option<String>;
    fn locale() -> String;
    #[wasm_bindgen(js_name = isTouchScreen)]
    fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = freshSeed)]
    fn fresh_seed() -> u32;
    fn download(text: &str);
    #[wasm_bindgen(js_name = setLink)]
    fn set_link(query: &str);
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link();
    #[wasm_bindgen(js_name = holdsPointer)]
    fn holds_pointer() -> bool;
    fn announce(event: &str);
    fn shown();
    fn failed(reason: &str);
}

/// The browser's local storage. It is small, so it keeps this round and the one before.
struct Storage {
    round: String,
    /// Whether the round that the page's link asked for is under way.
    linked: bool,
}

fn outcome(failure: Option<String>) -> Result<(), String> {
    failure.map_or(Ok(()), Err)
}

impl Store for Storage {
    fn begin(&mut self, header: &str) -> Result<(), String> {
        // Once the player starts another round, a reload must not bring the link's back in its place.
        if std::mem::replace(&mut self.linked, true) {
            set_link("");
        }
        // A round with no arrows is not worth the older one's place.
        if stored(&self.round).is_some_and(|old| old.lines().count() > 1) {
            outcome(move_aside(&self.round, "round-before"))?;
        }
        outcome(store(&self.round, header))
    }

    fn append(&mut self, lines: &str) -> Result<(), String> {
        outcome(append(&self.round, lines))
    }

    fn keep(&mut self, settings: &Settings) -> Result<(), String> {
        outcome(store(
            SETTINGS,
            &settings.merged_with(stored(SETTINGS).as_deref())?.text(),
        ))
    }
}

/// Reads what is stored under `name`, and sets it aside if it cannot be read.
fn read<T>(
    name: &str,
    notices: &mut Vec<Notice>,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Option<T> {
    let reason = match parse(&stored(name)?) {
        Ok(value) => return Some(value),
        Err(reason) => reason,
    };
    let aside = format!("{name}-unreadable-{}", fresh_seed());
    notices.push(move_aside(name, &aside).map_or(
        Notice::SetAside {
            name: aside,
            reason,
        },
        Notice::NotSaved,
    ));
    None
}

/// Reads one of the link's parameters, and notes its name if it is bad.
fn linked<T>(
    name: &'static str,
    bad: &mut Vec<&'static str>,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Option<T> {
    let value = parse(parameter(name)?.trim());
    bad.extend(value.is_none().then_some(name));
    value
}

pub fn run() {
    console_error_panic_hook::set_once();
    let (mut notices, mut bad) = (Vec::new(), Vec::new());
    let wishes = Wishes {
        seed: linked("seed", &mut bad, |text| text.parse().ok()),
        difficulty: linked("difficulty", &mut bad, Difficulty::named),
        ..Wishes::default()
    };
    let language = linked("lang", &mut bad, Language::named);
    notices.extend((!bad.is_empty()).then(|| Notice::BadLink(bad.join(", "))));

    let settings = read(SETTINGS, &mut notices, Settings::read).unwrap_or_default();
    let language = language
        .or(settings.language)
        .unwrap_or_else(|| Language::of_locale(&locale()));
    let storage = Storage {
        round: if owns_round() {
            ROUND
        } else {
            "round-second-tab"
        }
        .into(),
        linked: false,
    };
    notices.extend((!owns_round()).then(|| Notice::SecondGame(storage.round.clone())));
    let saved = read(&storage.round, &mut notices, |text| {
        let saved = record::read(text).map_err(|error| error.to_string())?;
        // Nothing must be added after a torn line.
        let _ = (saved.whole < text.len()).then(|| store(&storage.round, &text[..saved.whole]));
        Ok(saved.round)
    });
    // A reload asks for the same seed again, so here that goes on with the round.
    let mut session = match saved.filter(|round| wishes.are_met_by(round.rules())) {
        Some(round) => Session::resume(
            round,
            settings,
            Box::new(Storage {
                linked: true,
                ..storage
            }),
        ),
        None => match Round::new(wishes.rules(fresh_seed().into())) {
            Ok(round) => Session::begin(round, settings, Box::new(storage)),
            Err(error) => return failed(&error.to_string()),
        },
    };
    session.notices.splice(..0, notices);
    session.listener = Some(Box::new(|event| announce(&event.to_string())));

    let browser = Browser {
        download: |round| {
            download(
                &(record::header(round.rules())
                    + &round
                        .records()
                        .iter()
                        .map(record::Record::line)
                        .collect::<String>()),
            )
        },
        share: |round, language| {
            let rules = round.rules();
            set_link(&format!(
                "?seed={}&difficulty={}&lang={}",
                rules.seed,
                rules.difficulty.name(),
                language.name()
            ));
            copy_link();
        },
        holds_pointer,
        shown,
        failed,
    };
    if let Some((_, reason)) = view::run(
        session,
        Host {
            language,
            by_touch: is_touch_screen(),
            browser: Some(browser),
            ..Host::default()
        },
        None,
    ) {
        failed(&reason);
    }
}
