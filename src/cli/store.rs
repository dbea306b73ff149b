//! The data folder, as the store of saved games and settings.
//!
//! A game only ever grows by whole lines, and every other write is atomic. So a kill at any moment
//! leaves at worst a torn last line.

use super::atomic;
use super::input::file::{self, MEGABYTE};
use std::cell::Cell;
use std::collections::HashMap;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use windage_game::{Settings, Store, Trouble};
use windage_notation::encoding;

/// Some two million arrows.
pub const LARGEST_GAME: u64 = 1024 * MEGABYTE;
pub const LARGEST_SETTINGS: u64 = Settings::LARGEST as u64;
/// A sync is against a power cut, since the write alone outlives a kill. They are spaced out only
/// for scripts, which shoot thousands of arrows a second.
const BETWEEN_SYNCS: Duration = Duration::from_millis(200);
/// How long to wait for a game that has just been closed, or is writing the settings, to let go.
const PATIENCE: Duration = Duration::from_millis(400);

pub fn default_folder() -> PathBuf {
    let known = directories::ProjectDirs::from("", "", "windage");
    known.map_or_else(|| ".windage".into(), |dirs| dirs.data_dir().into())
}

/// A name that this game has claimed.
#[derive(Default)]
struct Claim {
    /// The system frees it however the game ends. A folder that cannot be written gives none.
    lock: Option<File>,
    /// The file's length, as this game last saw it.
    length: Cell<Option<u64>>,
    /// Whether it is in another encoding, or has other line ends, than what would be added to it.
    foreign: Cell<bool>,
    /// When it was last synced, if it has been added to.
    synced: Option<Instant>,
}

pub struct Folder {
    path: PathBuf,
    claims: HashMap<String, Claim>,
    region: encoding::Region,
}

fn is_settings(name: &str) -> bool {
    name.starts_with("settings")
}

impl Folder {
    /// Touches nothing until it is asked to.
    pub fn at(path: &Path) -> Self {
        Self {
            path: path.into(),
            claims: HashMap::new(),
            region: file::region(),
        }
    }

    /// The same, to play in: what killed games left behind is cleared away.
    pub fn tidied(path: &Path) -> Self {
        atomic::remove_spares(path);
        Self::at(path)
    }

    /// The name of the game in a file, given with or without its folder and its ending.
    pub fn name_of(file: &Path) -> String {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.strip_suffix(".jsonl").unwrap_or(&name).into()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.path.join(self.label(name))
    }

    /// `None` if the folder has no locks or cannot be written, which is no reason not to play.
    fn lock(&self, name: &str, patience: Duration) -> Result<Option<File>, Trouble> {
        let locks = self.path.join(".locks");
        // Windows cannot lock a file that is opened only to append.
        let opened = fs::create_dir_all(&locks).and_then(|()| {
            OpenOptions::new()
                .write(true)
                .create(true)
                .truncate(false)
                .open(locks.join(name))
        });
        let Ok(lock) = opened else { return Ok(None) };
        let began = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Some(lock)),
                Err(TryLockError::Error(_)) => return Ok(None),
                Err(TryLockError::WouldBlock) if began.elapsed() >= patience => {
                    return Err(Trouble::Changed);
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(PATIENCE / 20),
            }
        }
    }

    /// Makes sure that a claimed file is still this game's to change.
    fn confirm(&mut self, name: &str) -> Result<(), Trouble> {
        let Some(claim) = self.claims.get(name) else {
            return Ok(());
        };
        let length = fs::metadata(self.file(name)).ok().map(|about| about.len());
        let known = claim.length.get();
        // A folder that has gone is a failure to save, and not another game's doing.
        if known.is_some() && known != length && self.path.is_dir() {
            return Err(Trouble::Changed);
        }
        if claim.lock.is_none() {
            let lock = self.lock(name, Duration::ZERO)?;
            self.claims.entry(name.into()).or_default().lock = lock;
        }
        Ok(())
    }

    fn add(&mut self, name: &str, lines: &str) -> io::Result<()> {
        let mut file = OpenOptions::new().write(true).open(self.file(name))?;
        let length = file.seek(io::SeekFrom::End(0))?;
        if let Err(error) = file.write_all(lines.as_bytes()) {
            let _ = file.set_len(length);
            return Err(error);
        }
        let claim = self.claims.entry(name.into()).or_default();
        claim.length.set(Some(length + lines.len() as u64));
        if claim.synced.is_none_or(|at| at.elapsed() > BETWEEN_SYNCS) {
            let _ = atomic::sync(&file);
            claim.synced = Some(Instant::now());
        }
        Ok(())
    }

    fn reason(&self, error: io::Error) -> String {
        format!("{}: {error}", self.path.display())
    }
}

impl Store for Folder {
    fn names(&self) -> Vec<(String, Option<f64>)> {
        let mut names = Vec::new();
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            let path = entry.path();
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            if path == self.file(&name) {
                let modified = entry.metadata().and_then(|about| about.modified()).ok();
                let since = modified.and_then(|at| at.duration_since(UNIX_EPOCH).ok());
                names.push((name.into(), since.map(|since| since.as_secs_f64())));
            }
        }
        names
    }

    fn label(&self, name: &str) -> String {
        let extension = if is_settings(name) { "json" } else { "jsonl" };
        format!("{name}.{extension}")
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        let path = self.file(name);
        let about = match fs::metadata(&path) {
            Ok(about) => about,
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
            Err(error) => return Err(error.to_string()),
        };
        // Anything but a plain file could block, or never end.
        if !about.is_file() {
            return Err("it is not a file".into());
        }
        let limit = if is_settings(name) {
            LARGEST_SETTINGS
        } else {
            LARGEST_GAME
        };
        let bytes = || file::bytes(&path, limit).map_err(|error| error.to_string());
        let text = match encoding::decode(bytes()?, self.region) {
            Ok(decoded) => decoded.text,
            // Bytes that are no text are damage, which costs only the lines that it is in.
            Err(_) => String::from_utf8_lossy(&bytes()?).into(),
        };
        if let Some(claim) = self.claims.get(name)
            && claim.length.get().is_none()
        {
            claim.length.set(Some(about.len()));
            claim.foreign.set(about.len() != text.len() as u64);
        }
        Ok(Some(text))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), Trouble> {
        self.confirm(name)?;
        let written = fs::create_dir_all(&self.path)
            .and_then(|()| atomic::replace(&self.file(name), text.as_bytes()));
        written.map_err(|error| Trouble::Failed(self.reason(error)))?;
        if let Some(claim) = self.claims.get(name) {
            claim.length.set(Some(text.len() as u64));
            claim.foreign.set(false);
        }
        Ok(())
    }

    fn append(&mut self, name: &str, lines: &str) -> Result<(), Trouble> {
        self.confirm(name)?;
        let claim = self.claims.get(name);
        if claim.is_some_and(|claim| claim.foreign.get()) {
            let text = self.read(name).map_err(Trouble::Failed)?;
            return self.write(name, &(text.ok_or(Trouble::Changed)? + lines));
        }
        self.add(name, lines)
            .map_err(|error| Trouble::Failed(self.reason(error)))
    }

    fn rename(&mut self, name: &str, new: &str) -> Result<(), String> {
        fs::rename(self.file(name), self.file(new)).map_err(|error| self.reason(error))?;
        if let Some(claim) = self.claims.get(name) {
            claim.length.set(None);
        }
        Ok(())
    }

    /// A time that is yet to come is left as now.
    fn date(&mut self, name: &str, seconds: f64) {
        let since = Duration::try_from_secs_f64(seconds).ok();
        let then = since.and_then(|since| UNIX_EPOCH.checked_add(since));
        if let Some(then) = then.filter(|&then| then < SystemTime::now()) {
            let file = OpenOptions::new().write(true).open(self.file(name));
            let _ = file.and_then(|file| file.set_modified(then));
        }
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        fs::remove_file(self.file(name)).map_err(|error| self.reason(error))
    }

    fn claim(&mut self, name: &str) -> bool {
        if self.claims.contains_key(name) {
            return true;
        }
        let waits = is_settings(name) || self.claims.is_empty();
        let Ok(lock) = self.lock(name, if waits { PATIENCE } else { Duration::ZERO }) else {
            return false;
        };
        self.claims.entry(name.into()).or_default().lock = lock;
        true
    }

    fn release(&mut self, name: &str) {
        let Some(claim) = self.claims.remove(name) else {
            return;
        };
        if claim.synced.is_some() {
            let file = OpenOptions::new().write(true).open(self.file(name));
            let _ = file.and_then(|file| atomic::sync(&file));
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        for name in self.claims.keys().cloned().collect::<Vec<_>>() {
            self.release(&name);
        }
    }
}
