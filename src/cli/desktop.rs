//! What the desktop does for the window: files, the clipboard and the date.

use super::input::file::{self, MEGABYTE};
use super::{atomic, now};
use crate::view::{Host, TextFile, is_on_wayland};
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
    fn clipboard(&mut self) -> Result<&mut arboard::Clipboard, String> {
        let clipboard = match self.clipboard.take() {
            Some(clipboard) => clipboard,
            None if is_on_wayland() => {
                arboard::Clipboard::new().map_err(|_| "on Wayland, the clipboard needs XWayland")?
            }
            None => arboard::Clipboard::new().map_err(|error| error.to_string())?,
        };
        Ok(self.clipboard.insert(clipboard))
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

    fn share(&mut self, invitation: &str, query: &str) -> Result<(), String> {
        let link = match SITE {
            Some(site) => format!("{site}{query}"),
            None => format!("windage play --link \"{query}\""),
        };
        self.clipboard()?
            .set_text(format!("{invitation}\n{link}"))
            .map_err(|error| error.to_string())
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard().ok()?.get_text().ok()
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
        let name = file::name(path.file_name().unwrap_or_default().as_ref());
        let text = file::text(path, MEGABYTE).map_err(|error| error.to_string());
        Some(text.map(|text| TextFile { name, text }))
    }
}
