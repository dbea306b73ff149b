//! The browser's local storage, as the store of saved games and settings.
//!
//! A tab's claim on a game is a lease, which a frozen tab can lose. So each write also checks that
//! the text is still the one that this tab last saw.

use super::page;
use std::cell::{Cell, OnceCell};
use std::collections::HashMap;
use windage_game::{Store, Trouble};

/// Browsers allow a site five million characters or a little more.
const NEARLY_FULL: f64 = 4e6;

#[derive(Default)]
pub struct Storage {
    /// Each name that this tab has claimed, with its text as it was last seen.
    claims: HashMap<String, OnceCell<String>>,
    /// Worked out when asked for, and forgotten at each change.
    is_nearly_full: Cell<Option<bool>>,
}

impl Storage {
    fn changed(&mut self, name: &str, failure: Option<String>) -> Result<(), String> {
        self.is_nearly_full.set(None);
        if let Some(reason) = failure {
            return Err(reason);
        }
        if let Some(seen) = self.claims.get_mut(name) {
            seen.take();
        }
        Ok(())
    }
}

impl Store for Storage {
    fn names(&self) -> Vec<(String, Option<f64>)> {
        let dated = |name: String| {
            let at = page::written_at(&name);
            (name, at)
        };
        page::names().into_iter().map(dated).collect()
    }

    fn label(&self, name: &str) -> String {
        name.into()
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        let text = page::read(name);
        if let (Some(seen), Some(text)) = (self.claims.get(name), &text) {
            seen.get_or_init(|| text.clone());
        }
        Ok(text)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), Trouble> {
        let seen = self.claims.get(name).and_then(OnceCell::get);
        if seen.is_some() && seen != page::read(name).as_ref() {
            return Err(Trouble::Changed);
        }
        self.changed(name, page::write(name, text))
            .map_err(Trouble::Failed)?;
        if let Some(seen) = self.claims.get_mut(name) {
            *seen = OnceCell::from(text.to_owned());
        }
        Ok(())
    }

    fn append(&mut self, name: &str, lines: &str) -> Result<(), Trouble> {
        let text = page::read(name).ok_or(Trouble::Changed)?;
        self.write(name, &(text + lines))
    }

    fn rename(&mut self, name: &str, new: &str) -> Result<(), String> {
        self.changed(name, page::rename(name, new))
    }

    fn date(&mut self, name: &str, seconds: f64) {
        page::date(name, seconds);
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.changed(name, page::remove(name))
    }

    fn claim(&mut self, name: &str) -> bool {
        let claimed = page::claim(name);
        if claimed {
            self.claims.entry(name.into()).or_default();
        }
        claimed
    }

    fn release(&mut self, name: &str) {
        self.claims.remove(name);
        page::release(name);
    }

    fn is_nearly_full(&self) -> bool {
        let answer = self
            .is_nearly_full
            .get()
            .unwrap_or_else(|| page::used() > NEARLY_FULL);
        self.is_nearly_full.set(Some(answer));
        answer
    }
}
