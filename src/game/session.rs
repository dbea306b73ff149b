//! A round being played, with what it must save and announce. Window, terminal and web share it.

use super::{Played, Round, Rules, Settings, events, record};
use serde_json::Value;
use windage_archery::Error;

/// Somewhere that outlasts the program. A failure is its reason, in words.
pub trait Store {
    /// Starts a new round with its first line, and keeps the old one under another name.
    fn begin(&mut self, header: &str) -> Result<(), String>;
    /// Adds whole lines to the round, or on failure adds nothing.
    fn append(&mut self, lines: &str) -> Result<(), String>;
    fn keep(&mut self, settings: &Settings) -> Result<(), String>;
}

/// Something the player should be told. Each holds a reason or a name.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    NotSaved(String),
    SetAside {
        name: String,
        reason: String,
    },
    TornLine,
    SecondGame(String),
    Refused(String),
    #[cfg(target_arch = "wasm32")]
    BadLink(String),
}

pub struct Session {
    pub round: Round,
    pub settings: Settings,
    pub notices: Vec<Notice>,
    /// Told of each event.
    pub listener: Option<Box<dyn FnMut(Value)>>,
    store: Box<dyn Store>,
    /// What the store has yet to take. It is offered again with every arrow.
    unsaved_header: Option<String>,
    unsaved_lines: String,
    warned: bool,
}

/// A store that keeps nothing, for pictures and benchmarks.
impl Store for () {
    fn begin(&mut self, _header: &str) -> Result<(), String> {
        Ok(())
    }

    fn append(&mut self, _lines: &str) -> Result<(), String> {
        Ok(())
    }

    fn keep(&mut self, _settings: &Settings) -> Result<(), String> {
        Ok(())
    }
}

impl Session {
    /// Goes on with a round that is already in the store.
    pub fn resume(round: Round, settings: Settings, store: Box<dyn Store>) -> Self {
        let (notices, unsaved_lines) = (Vec::new(), String::new());
        Self {
            round,
            settings,
            notices,
            listener: None,
            store,
            unsaved_header: None,
            unsaved_lines,
            warned: false,
        }
    }

    /// Starts a round that is not.
    pub fn begin(round: Round, settings: Settings, store: Box<dyn Store>) -> Self {
        let mut session = Self::resume(round, settings, store);
        session.save_new_round();
        session
    }

    /// Starts a new round in place of this one, unless its rules allow none.
    pub fn restart(&mut self, rules: Rules) -> Result<(), Error> {
        self.round = Round::new(rules)?;
        self.save_new_round();
        Ok(())
    }

    /// Announces that an arrow is on the string, `time` seconds into the round.
    pub fn ready(&mut self, time: f64) {
        if let Some(listener) = &mut self.listener {
            listener(events::ready(&self.round, time));
        }
    }

    /// Counts an arrow, saves it, and only then announces it. Says whether it beat the best six.
    pub fn land(&mut self, played: &Played) -> bool {
        self.round.add(played.record.clone());
        self.unsaved_lines += &played.record.line();
        self.save_round();
        let (key, six) = (self.round.rules().key(), self.round.tally().best_six);

        let best = six.is_some_and(|six| self.settings.offer_best(&key, six));
        if best {
            self.save_settings();
        }
        if let Some(listener) = &mut self.listener {
            listener(events::hit(&self.round, played));
        }
        best
    }

    pub fn save_settings(&mut self) {
        let kept = self.store.keep(&self.settings);
        self.warn_once(kept);
    }

    fn save_new_round(&mut self) {
        self.unsaved_header = Some(record::header(self.round.rules()));
        self.unsaved_lines.clear();
        self.save_round();
        if std::mem::take(&mut self.settings.pulled) > 0 {
            self.save_settings();
        }
    }

    fn save_round(&mut self) {
        let saved = (|| {
            if let Some(header) = &self.unsaved_header {
                self.store.begin(header)?;
                self.unsaved_header = None;
            }
            self.store.append(&self.unsaved_lines)?;
            self.unsaved_lines.clear();
            Ok(())
        })();
        self.warn_once(saved);
    }

    fn warn_once(&mut self, outcome: Result<(), String>) {
        if let (Err(reason), false) = (outcome, self.warned) {
            self.warned = true;
            self.notices.push(Notice::NotSaved(reason));
        }
    }
}
