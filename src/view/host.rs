//! What the program around the game chooses, and what it can do for it.

use super::device::Device;
use crate::words::Words;
use glam::DVec2;
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use windage_archery::ArrowSpec;
use windage_game::{Backup, Language, Now, Quality};

/// How the game starts.
#[derive(Default)]
pub struct Opening {
    pub words: Words,
    /// Overrides the stored setting.
    pub quality: Option<Quality>,
    /// The arrow of the player's own file.
    pub own_arrow: Option<ArrowSpec>,
    /// What to expect, before any input has shown it.
    pub device: Device,
    /// Whether the system asks for less motion. A newcomer starts with that setting.
    pub prefers_reduced_motion: bool,
    /// Whether it opens on the home panel, and not on the line.
    pub at_home: bool,
}

/// What has become of a page's graphics, which a browser may take away at any time.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
pub enum Graphics {
    Held,
    Away,
    /// They have been given back empty.
    Back,
}

/// What a backup's file is called, before its date.
pub const BACKUP: &str = "windage-backup";

/// What has become of a link that was offered.
pub enum Shared {
    Copied,
    /// A page is showing it, to be copied by hand.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Shown,
    /// The clipboard would not take this message.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    NotCopied(String),
}

/// A file of a setup, a station, a game or a backup.
pub struct TextFile {
    /// With no folder.
    pub name: String,
    pub text: String,
}

impl TextFile {
    /// The most bytes in one that has this `name`.
    pub fn limit(name: &str) -> usize {
        if name.contains(".json") {
            Backup::LARGEST
        } else {
            1 << 20
        }
    }
}

/// A desktop or a web page. A failure is its reason, in words.
pub trait Host {
    fn now(&self) -> Now;

    fn is_a_page(&self) -> bool;

    /// What the page has for the game to draw on.
    #[cfg(target_arch = "wasm32")]
    fn canvas(&self) -> Option<wgpu::web_sys::HtmlCanvasElement> {
        None
    }

    /// Hands the player a file, and says where it went.
    fn deliver(&mut self, name: &str, bytes: &[u8]) -> Result<String, String>;

    /// Offers the link that has this query, under a line that invites a friend to it.
    fn share(&mut self, invitation: &str, query: &str) -> Shared;

    /// The text on the clipboard.
    fn paste(&mut self) -> Option<String> {
        None
    }

    /// A file of the player's, where files can be read.
    fn read_file(&self, _path: &Path) -> Option<Result<TextFile, String>> {
        None
    }

    /// The latest backup that has been [delivered](Self::deliver) or downloaded, where files can be read.
    fn latest_backup(&self) -> Option<PathBuf> {
        None
    }

    /// Whether what is stored may be cleared without the player's asking.
    fn may_be_cleared(&self) -> bool {
        false
    }

    /// Whether the window hears of a file that is dropped on it.
    fn takes_drops(&self) -> bool {
        false
    }

    /// Has a page ask the player for a file.
    fn pick_file(&mut self) {}

    /// That file, once it has come.
    fn picked(&mut self) -> Option<Result<TextFile, String>> {
        None
    }

    /// Has a page put a `question` to the player, with an `answer` to start from, and waits for theirs.
    fn ask(&mut self, _question: &str, _answer: &str) -> Option<String> {
        None
    }

    /// The whole Chinese font, for a name. A page starts to fetch it, and gives it once it has come.
    fn chinese_font(&mut self) -> Option<Cow<'static, [u8]>> {
        None
    }

    /// The player has chosen a language.
    fn speak(&mut self, _language: Language) {}

    /// Another game has been taken up.
    fn game_changed(&mut self) {}

    /// The home panel has come to the top, or has left it.
    fn note_home(&mut self, _at_home: bool) {}

    /// Shakes a phone: on, off, on and so on, for so many milliseconds each.
    fn vibrate(&mut self, _pattern: &[u32]) {}

    /// Hides or shows a page's pointer.
    fn hide_pointer(&mut self, _hidden: bool) {}

    /// Has a page go on hearing of the mouse at the screen's edge, until its pointer is shown again.
    fn hold_pointer(&mut self) {}

    /// How far a page's mouse has just moved, in logical pixels. winit scales that wrongly, and
    /// differently in each browser.
    fn take_motion(&mut self) -> Option<DVec2> {
        None
    }

    /// A notice is on the screen, where a screen reader cannot find it.
    fn tell(&mut self, _notice: &str) {}

    /// It says `Back` once for each loss.
    fn graphics(&mut self) -> Graphics {
        Graphics::Held
    }

    /// The first frame is up, or the first since the graphics were lost.
    fn shown(&mut self) {}

    /// The window cannot be opened, or cannot go on.
    fn failed(&mut self, _reason: &str) {}
}
