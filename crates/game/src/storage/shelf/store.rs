//! Where texts are kept: a folder, a browser's storage, or memory.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Why a text could not be stored.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// It is not as this store last saw it, so another game has it, or it has been removed.
    Changed,
    /// Any other reason, in words.
    Failed(String),
}

/// Named texts that outlast the program, and that other copies of it use at the same time.
/// A failure is its reason, in words.
pub trait Store {
    /// The name of every text, with when it was last written, in seconds since 1970.
    fn names(&self) -> Vec<(String, Option<f64>)>;
    /// What a player knows a text as, such as the name of its file.
    fn label(&self, name: &str) -> String;
    /// `None` if there is no such text. A failure says nothing of the text, which may be sound.
    fn read(&self, name: &str) -> Result<Option<String>, String>;
    /// Makes or replaces a text, whole or not at all.
    fn write(&mut self, name: &str, text: &str) -> Result<(), Trouble>;
    /// Adds whole lines to a text, or on failure adds nothing.
    fn append(&mut self, name: &str, lines: &str) -> Result<(), Trouble>;
    /// Gives a text a name that is not in use.
    fn rename(&mut self, name: &str, new: &str) -> Result<(), String>;
    /// Says when a text was last written, in seconds since 1970, where that was not now.
    fn date(&mut self, name: &str, seconds: f64);
    /// Removes a text.
    fn remove(&mut self, name: &str) -> Result<(), String>;
    /// Takes a name for this game alone, unless another running game has it.
    fn claim(&mut self, name: &str) -> bool;
    /// Gives it back.
    fn release(&mut self, name: &str);
    /// Whether there will soon be no room for more.
    fn is_nearly_full(&self) -> bool {
        false
    }
}

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, (String, f64)>,
    /// It stands for the time.
    writes: f64,
    claimed: BTreeSet<String>,
    refusing: bool,
    busy: Option<String>,
}

/// A store that is gone with the program, for pictures, benchmarks and tests.
#[derive(Default)]
pub struct Memory {
    contents: Rc<RefCell<Contents>>,
    own: BTreeSet<String>,
}

impl Memory {
    /// The same texts, as another running game has them.
    #[must_use]
    pub fn beside(&self) -> Self {
        Self {
            contents: self.contents.clone(),
            own: BTreeSet::new(),
        }
    }

    /// Has every change fail, or stop failing.
    pub fn refuse(&self, refusing: bool) {
        self.contents.borrow_mut().refusing = refusing;
    }

    /// Has every read of one text fail, or with `None` stop failing.
    pub fn make_busy(&self, name: Option<&str>) {
        self.contents.borrow_mut().busy = name.map(String::from);
    }

    fn allow(&self) -> Result<(), String> {
        if self.contents.borrow().refusing {
            return Err("there is no room".into());
        }
        Ok(())
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        let claimed = &mut self.contents.borrow_mut().claimed;
        claimed.retain(|name| !self.own.contains(name));
    }
}

impl Store for Memory {
    fn names(&self) -> Vec<(String, Option<f64>)> {
        let texts = &self.contents.borrow().texts;
        let dated = |(name, (_, at)): (&String, &(String, f64))| (name.clone(), Some(*at));
        texts.iter().map(dated).collect()
    }

    fn label(&self, name: &str) -> String {
        name.into()
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        let Contents { texts, busy, .. } = &*self.contents.borrow();
        if busy.as_deref() == Some(name) {
            return Err("it is busy".into());
        }
        Ok(texts.get(name).map(|(text, _)| text.clone()))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), Trouble> {
        self.allow().map_err(Trouble::Failed)?;
        let contents = &mut *self.contents.borrow_mut();
        contents.writes += 1.0;
        contents
            .texts
            .insert(name.into(), (text.into(), contents.writes));
        Ok(())
    }

    fn append(&mut self, name: &str, lines: &str) -> Result<(), Trouble> {
        self.allow().map_err(Trouble::Failed)?;
        let contents = &mut *self.contents.borrow_mut();
        let (text, at) = contents.texts.get_mut(name).ok_or(Trouble::Changed)?;
        contents.writes += 1.0;
        *text += lines;
        *at = contents.writes;
        Ok(())
    }

    fn rename(&mut self, name: &str, new: &str) -> Result<(), String> {
        self.allow()?;
        let texts = &mut self.contents.borrow_mut().texts;
        let text = texts.remove(name).ok_or("it is gone")?;
        texts.insert(new.into(), text);
        Ok(())
    }

    fn date(&mut self, name: &str, seconds: f64) {
        let contents = &mut *self.contents.borrow_mut();
        if let Some((_, at)) = contents.texts.get_mut(name) {
            *at = seconds.min(contents.writes);
        }
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.contents.borrow_mut().texts.remove(name);
        Ok(())
    }

    fn claim(&mut self, name: &str) -> bool {
        if self.contents.borrow_mut().claimed.insert(name.into()) {
            self.own.insert(name.into());
        }
        self.own.contains(name)
    }

    fn release(&mut self, name: &str) {
        if self.own.remove(name) {
            self.contents.borrow_mut().claimed.remove(name);
        }
    }
}
