//! All that a key, a button or a finger can ask for.

use super::replay::Move;
use super::screen::Screen;
use super::workbench::Work;
use glam::DVec3;
use windage_game::{Command, Language, Overrides, Quality, Request, Station, Sway};
use windage_notation::Preset;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// For the game in hand.
    Game(Command),
    /// Puts a screen on the stack.
    Open(Screen),
    /// Changes the top screen, and keeps its focus.
    Change(Screen),
    /// Takes the top screen off.
    Back,
    /// Leaves only the home panel.
    Home,
    /// The same, under the course's map.
    Map,
    Focus(usize),
    /// Takes up a game, and goes to the line.
    Play(Box<Request>),
    /// The same for a newcomer's first game, which is Practice on easy.
    Begin,
    /// Nocks the kind of arrow so many places further on.
    NextArrow(isize),
    /// At a station, starts it over.
    Retry,
    /// Sets the sight for so many metres further.
    MoveSight(f64),
    Set(Setting),
    Replay(Move),
    Work(Work),
    /// Asks for the name of one of a duel's players, counted from 0.
    AskForAPlayer(usize),
    /// Gives it, and goes back to the rest.
    NamePlayer(usize, String),
    /// Hands over the game of this name, or else the one in hand.
    Download(Option<String>),
    Delete(String),
    Share,
    /// Opens the link that is on the clipboard.
    Paste,
    /// Hands over a message with a link, as a file.
    SaveLink(String),
    /// Has a page ask for a file: a station, a setup, a game or a backup.
    PickFile,
    BackUp,
    /// On the desktop, restores the latest backup in the downloads.
    RestoreLatest,
    SavePicture,
    SaveClip,
    /// Whether a press now turns the archer, and does not draw the bow.
    Look(bool),
    /// Turns to a direction in the world, and ends that.
    Face(DVec3),
    Quit,
}

impl Action {
    pub fn play(request: Request) -> Self {
        Self::Play(Box::new(request))
    }

    /// Goes on with the player's own round.
    pub fn practise() -> Self {
        Self::play(Request::Practice(Overrides::default()))
    }

    /// Sets the sight for the nearest whole metre that it can be set for.
    pub fn sight(distance: f64) -> Self {
        let limit = Station::SIGHT;
        Self::Game(Command::Sight(distance.round().clamp(limit.min, limit.max)))
    }
}

/// A setting with its new value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Level(Level, u8),
    InvertedAim(bool),
    LeftHanded(bool),
    ReducedMotion(bool),
    Quality(Quality),
    Language(Language),
    Sway(Sway),
    Clock(bool),
    /// The one that is taken to a rival.
    Bow(Preset),
    /// With `None`, only the first games have them.
    Aids(Option<bool>),
    Vibration(bool),
}

/// A setting that has a slider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Sensitivity,
    Volume,
}

impl Level {
    const MOST: u8 = 10;

    fn least(self) -> u8 {
        match self {
            Self::Sensitivity => 1,
            Self::Volume => 0,
        }
    }

    /// Sets it, or to the nearer end of its range.
    pub fn set(self, value: u8) -> Action {
        Action::Set(Setting::Level(self, value.clamp(self.least(), Self::MOST)))
    }

    /// How far along its slider a value is, 0 to 1.
    pub fn share(self, value: u8) -> f32 {
        f32::from(value - self.least()) / f32::from(Self::MOST - self.least())
    }

    /// Sets it to the value that is nearest that far along.
    pub fn slide_to(self, share: f32) -> Action {
        self.set(self.least() + (share * f32::from(Self::MOST - self.least())).round() as u8)
    }
}
