//! What the desktop does for the window: files, the clipboard and the date.

use super::input::file;
use super::{atomic, now};
use crate::view::{BACKUP, Host, Shared, TextFile, is_on_wayland};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use windage_game::Now;

/// The address of a copy of the site, if the build was told of one. Links are then for browsers.
const SITE: Option<&str> = option_env!("WINDAGE_SITE");

#[derive(Default)]
pub struct Desktop {
    /// On X11, what is copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    #[cfg(windows)]
    console: super::console::Console,
}

impl Desktop {
    /// On Wayland there is none without XWayland.
    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.clipboard.is_none() {
            self.clipboard = arboard::Clipboard::new().ok();
        }
        self.clipboard.as_mut()
    }
}

fn downloads() -> PathBuf {
    let Some(user) = directories::UserDirs::new() else {
        return PathBuf::new();
    };
    let known = user.download_dir().filter(|folder| folder.is_dir());
    known.unwrap_or(user.home_dir()).into()
}

impl Host for Desktop {
    fn now(&self) -> Now {
        now::now()
    }

    fn is_a_page(&self) -> bool {
        false
    }

    /// It takes a name that is free, and so never replaces a file.
    fn deliver(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let mut path = downloads().join(name);
        let mut copy = 1;
        while path.symlink_metadata().is_ok() {
            copy += 1;
            path.set_file_name(format!("{stem} ({copy}).{extension}"));
        }
        let shown = path.display().to_string();
        match atomic::replace(&path, bytes) {
            Ok(()) => Ok(shown),
            Err(error) => Err(format!("{shown}: {error}")),
        }
    }

    fn share(&mut self, invitation: &str, query: &str) -> Shared {
        let link = match SITE {
            Some(site) => format!("{}/{query}", site.trim_end_matches('/')),
            None => format!("windage play --link \"{query}\""),
        };
        let message = format!("{invitation}\n{link}");
        match self
            .clipboard()
            .map(|clipboard| clipboard.set_text(&message))
        {
            Some(Ok(())) => Shared::Copied,
            _ => Shared::NotCopied(message),
        }
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard()?.get_text().ok()
    }

    fn chinese_font(&mut self) -> Option<Cow<'static, [u8]>> {
        Some(crate::fonts::CHINESE.into())
    }

    /// winit has no drops on Wayland.
    fn takes_drops(&self) -> bool {
        !is_on_wayland()
    }

    #[cfg(windows)]
    fn shown(&mut self) {
        self.console.close_if_ours();
    }

    /// The text game takes over.
    #[cfg(windows)]
    fn failed(&mut self, _reason: &str) {
        self.console.bring_back();
    }

    fn read_file(&self, path: &Path) -> Option<Result<TextFile, String>> {
        let name = file::own_name(path);
        let text = file::text(path, TextFile::limit(&name) as u64);
        let text = text.map_err(|error| error.to_string());
        Some(text.map(|text| TextFile { name, text }))
    }

    fn latest_backup(&self) -> Option<PathBuf> {
        let files = std::fs::read_dir(downloads()).ok()?.flatten();
        let backups = files.filter(|file| {
            let name = file.file_name().to_string_lossy().into_owned();
            name.starts_with(BACKUP) && name.ends_with(".json")
        });
        let latest =
            backups.max_by_key(|file| file.metadata().and_then(|about| about.modified()).ok());
        Some(latest?.path())
    }
}
