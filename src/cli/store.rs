//! The data folder: the saved round and the settings.
//!
//! A round only ever grows by whole lines, and every other write goes to a spare file that is then
//! renamed. So a kill at any moment leaves at worst a torn last line.

use super::atomic;
use super::input::file::{self, MEGABYTE};
use crate::game::{Notice, Round, Settings, Store, record};
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Some two million arrows.
pub const LARGEST_ROUND: u64 = 1024 * MEGABYTE;
const ROUND: &str = "round.jsonl";
const SETTINGS: &str = "settings.json";

pub struct Folder {
    path: PathBuf,
    /// Held while this game owns `round.jsonl`. The system frees it however the game ends.
    lock: Option<File>,
    /// This game's round: `round.jsonl`, or another name if another game owns that.
    name: String,
    /// Open once it is known to end in a whole line.
    file: Option<File>,
    synced: Option<Instant>,
}

/// What a folder held.
pub struct Opened {
    pub folder: Folder,
    pub round: Option<Round>,
    pub settings: Settings,
    pub notices: Vec<Notice>,
}

pub fn default_folder() -> PathBuf {
    directories::ProjectDirs::from("", "", "windage")
        .map_or_else(|| ".windage".into(), |dirs| dirs.data_dir().into())
}

fn decode(bytes: Vec<u8>) -> Result<String, String> {
    let decoded = windage_notation::encoding::decode(bytes, file::region());
    Ok(decoded.map_err(|fault| fault.to_string())?.text)
}

impl Folder {
    /// Never fails: a folder that cannot be written shows itself at the first save.
    pub fn open(path: &Path) -> Opened {
        let mut folder = Self {
            path: path.into(),
            lock: None,
            name: ROUND.into(),
            file: None,
            synced: None,
        };
        atomic::remove_spares(path);
        let mut notices = Vec::new();
        let settings = folder.read_settings(&mut notices);
        let round = if folder.claim().is_ok_and(|owned| !owned) {
            folder.name = folder
                .reserve("round", "jsonl")
                .unwrap_or_else(|_| format!("round-{}.jsonl", std::process::id()));
            notices.push(Notice::SecondGame(folder.name.clone()));
            None
        } else {
            folder.read_round(&mut notices)
        };
        Opened {
            folder,
            round,
            settings,
            notices,
        }
    }

    /// Whether this game owns `round.jsonl`, taking it if no other does.
    fn claim(&mut self) -> io::Result<bool> {
        if self.lock.is_none() {
            fs::create_dir_all(&self.path)?;
            let lock = OpenOptions::new()
                .append(true)
                .create(true)
                .open(self.path.join("lock"))?;
            // A game that has just been closed may take a moment to let go.
            let mut attempts = (0..20).map(|i| {
                std::thread::sleep(Duration::from_millis(if i == 0 { 0 } else { 20 }));
                lock.try_lock()
            });
            // A file system with no locks is no reason not to save.
            if attempts.all(|attempt| matches!(attempt, Err(TryLockError::WouldBlock))) {
                return Ok(false);
            }
            self.lock = Some(lock);
        }
        Ok(true)
    }

    /// A file's bytes. Anything but a plain file could block, or never end.
    fn bytes(&self, name: &str, limit: u64) -> Option<Result<Vec<u8>, String>> {
        let path = self.path.join(name);
        let plain = fs::metadata(&path).ok()?.is_file();
        Some(if plain {
            file::bytes(&path, limit).map_err(|error| error.to_string())
        } else {
            Err("it is not a file".into())
        })
    }

    fn read_settings(&self, notices: &mut Vec<Notice>) -> Settings {
        let read = self
            .bytes(SETTINGS, MEGABYTE)
            .map(|bytes| Settings::read(&decode(bytes?)?));
        read.and_then(|read| {
            read.map_err(|reason| notices.push(self.set_aside(SETTINGS, reason)))
                .ok()
        })
        .unwrap_or_default()
    }

    fn read_round(&mut self, notices: &mut Vec<Notice>) -> Option<Round> {
        let read = self.bytes(ROUND, LARGEST_ROUND)?.and_then(|bytes| {
            let appendable = bytes.starts_with(b"{\"") && bytes.ends_with(b"\n");
            let text = decode(bytes)?;
            let saved = record::read(&text).map_err(|error| error.to_string())?;
            notices.extend((saved.whole < text.len()).then_some(Notice::TornLine));
            let mended = match appendable && saved.whole == text.len() {
                true => Ok(()),
                false => self.replace(ROUND, &format!("{}\n", text[..saved.whole].trim_end())),
            };
            self.file = mended.and_then(|()| self.open_round()).ok();
            Ok(saved.round)
        });
        read.map_err(|reason| notices.push(self.set_aside(ROUND, reason)))
            .ok()
    }

    fn set_aside(&self, name: &str, reason: String) -> Notice {
        let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
        match self.move_away(name, &format!("{stem}-unreadable"), extension) {
            Ok(name) => Notice::SetAside { name, reason },
            Err(error) => Notice::NotSaved(format!("{name}: {reason}; {error}")),
        }
    }

    fn move_away(&self, name: &str, stem: &str, extension: &str) -> io::Result<String> {
        let new = self.reserve(stem, extension)?;
        // A folder cannot be renamed over a file.
        if self.path.join(name).is_dir() {
            fs::remove_file(self.path.join(&new))?;
        }
        fs::rename(self.path.join(name), self.path.join(&new))?;
        Ok(new)
    }

    /// Creates an empty file under the first free numbered name, so that no other game can take it.
    fn reserve(&self, stem: &str, extension: &str) -> io::Result<String> {
        let mut number = 0u64;
        loop {
            number += 1;
            let name = format!("{stem}-{number}.{extension}");
            match File::create_new(self.path.join(&name)) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                made => return made.map(|_| name),
            }
        }
    }

    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        atomic::replace(&self.path.join(name), text.as_bytes(), || Ok(()))
    }

    fn open_round(&self) -> io::Result<File> {
        OpenOptions::new()
            .write(true)
            .open(self.path.join(&self.name))
    }

    fn start(&mut self, header: &str) -> io::Result<()> {
        self.close();
        if self.name == ROUND && !self.claim()? {
            self.name = self.reserve("round", "jsonl")?;
        }
        let is_empty = fs::metadata(self.path.join(&self.name))
            .map_or(true, |old| old.is_file() && old.len() == 0);
        let keep_old = || {
            if is_empty {
                Ok(())
            } else {
                self.move_away(&self.name, "round", "jsonl").map(drop)
            }
        };
        atomic::replace(&self.path.join(&self.name), header.as_bytes(), keep_old)?;
        self.file = Some(self.open_round()?);
        Ok(())
    }

    fn add(&mut self, lines: &str) -> io::Result<()> {
        let file = self.file.as_mut().ok_or(io::ErrorKind::PermissionDenied)?;
        let length = io::Seek::seek(file, io::SeekFrom::End(0))?;
        file.write_all(lines.as_bytes())
            .inspect_err(|_| drop(file.set_len(length)))?;
        // The write alone outlives a kill. The sync is against a power cut, and is spaced out only
        // for scripts, which shoot thousands of arrows a second.
        if self
            .synced
            .is_none_or(|at| at.elapsed() > Duration::from_millis(200))
        {
            let _ = file.sync_data();
            self.synced = Some(Instant::now());
        }
        Ok(())
    }

    fn close(&mut self) {
        self.file.take().map(|file| file.sync_data());
    }

    fn reason(&self, error: io::Error) -> String {
        format!("{}: {error}", self.path.display())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.close();
    }
}

impl Store for Folder {
    fn begin(&mut self, header: &str) -> Result<(), String> {
        self.start(header).map_err(|error| self.reason(error))
    }

    fn append(&mut self, lines: &str) -> Result<(), String> {
        self.add(lines).map_err(|error| self.reason(error))
    }

    fn keep(&mut self, settings: &Settings) -> Result<(), String> {
        let stored = self
            .bytes(SETTINGS, MEGABYTE)
            .transpose()?
            .map(decode)
            .transpose()?;
        self.replace(SETTINGS, &settings.merged_with(stored.as_deref())?.text())
            .map_err(|error| self.reason(error))
    }
}
