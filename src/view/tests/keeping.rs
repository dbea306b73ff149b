//! Files that come and go, and what the screens say of games that are kept.

use super::*;
use crate::view::action::Setting;
use crate::view::host::{Host, Shared, TextFile};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use windage_game::{Command, Mode, Now, Request};

/// A device with room for one file, no clipboard, and storage that may be cleared.
#[derive(Clone, Default)]
struct Device(Rc<RefCell<String>>);

impl Host for Device {
    fn now(&self) -> Now {
        script::Nowhere.now()
    }

    fn is_a_page(&self) -> bool {
        false
    }

    fn may_be_cleared(&self) -> bool {
        true
    }

    fn deliver(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        self.0.replace(String::from_utf8_lossy(bytes).into());
        Ok(name.into())
    }

    fn share(&mut self, invitation: &str, query: &str) -> Shared {
        Shared::NotCopied(format!("{invitation}\n{query}"))
    }

    fn latest_backup(&self) -> Option<PathBuf> {
        Some("backup.json".into())
    }

    fn read_file(&self, path: &Path) -> Option<Result<TextFile, String>> {
        let (name, text) = (path.display().to_string(), self.0.borrow().clone());
        Some(Ok(TextFile { name, text }))
    }
}

impl Hands {
    fn on_device(mut self, device: &Device) -> Self {
        self.app.host = Box::new(device.clone());
        self
    }

    fn detail(&self, name: &str) -> Option<String> {
        let mut rows = self.app.panel().unwrap().rows.into_iter();
        rows.find(|row| row.name == name).unwrap().detail
    }
}

#[test]
fn a_backup_is_offered_once_there_is_something_to_lose_and_restores_on_another_device() {
    let device = Device::default();
    let mut hands = Hands::at_station(1).on_device(&device);
    hands.then(Some(Action::Home));
    assert_eq!(hands.detail("Saved games"), None);
    hands.then(Some(Action::Back));
    hands.shoot();
    hands.then(Some(Action::Home));
    assert!(
        hands
            .detail("Saved games")
            .unwrap()
            .contains("back them up")
    );
    hands.taps(&["Saved games", "Backup", "Save a backup"]);
    hands.then(Some(Action::Home));
    assert_eq!(hands.detail("Saved games"), None);

    let mut other = Hands::new().on_device(&device);
    other.then(Some(Action::Home));
    other.taps(&["Saved games", "Backup", "Restore a backup"]);
    assert_eq!(
        other.app.toast(),
        Some("Restored. New games: 1. Already here: 0.")
    );
    assert_eq!(other.app.session.shelf.settings.progress.all_stars(), 1);
}

#[test]
fn a_stations_file_that_is_dropped_is_played_and_a_bad_one_gets_its_line() {
    let device = Device::default();
    let mut hands = Hands::new().on_device(&device);
    let gong = include_str!("../../../samples/gong.toml");
    device.0.replace(gong.replace("view = 3", "view = -3"));
    hands.app.take_dropped(Path::new("gong.toml"));
    assert!(hands.app.toast().unwrap().contains("gong.toml, line 6"));
    device.0.replace(gong.into());
    hands.app.take_dropped(Path::new("gong.toml"));
    assert_eq!(hands.app.frame_state().rules().mode(), Mode::Course);
}

#[test]
fn a_link_that_the_clipboard_will_not_take_is_shown() {
    let mut hands = Hands::new().on_device(&Device::default());
    hands.keys(&[Escape]);
    hands.tap("Copy a link to this wind");
    let blocks = hands.app.panel().unwrap().blocks;
    assert!(matches!(&blocks[..], [_, Block::Text(link)] if link.starts_with("?seed=11&")));
}

#[test]
fn a_double_tap_or_enter_through_the_last_arrow_leaves_the_ending_to_be_read() {
    let mut hands = Hands::at_station(1);
    while hands.top().is_none() {
        let (hold, wait) = (DVec2::ZERO, 1.0);
        hands.then(Some(Action::Game(Command::Typed { hold, wait })));
        hands.keys(&[Enter]);
        hands.wait(0.1);
    }
    hands.tap("Course map");
    hands.keys(&[Enter]);
    assert_eq!(hands.top(), Some(Screen::Ending));
    hands.wait(1.0);
    hands.tap("Course map");
    assert_eq!(hands.top(), Some(Screen::Map));
}

#[test]
fn a_rival_who_was_only_looked_at_is_met_afresh_with_the_clock_and_sway_of_now() {
    let mut hands = Hands::new();
    hands.then(Some(Action::Home));
    hands.taps(&["Match", "Pip, the post girl"]);
    hands.wait(9.0);
    hands.then(Some(Action::Home));
    hands.tap("Match");
    hands.then(Some(Action::Set(Setting::Clock(false))));
    hands.then(Some(Action::Set(Setting::Sway(Sway::Off))));
    hands.tap("Pip, the post girl");
    let rules = hands.app.frame_state().rules();
    assert_eq!((rules.clock(), rules.sway), (None, Sway::Off));
}

#[test]
fn home_says_why_a_daily_will_not_count() {
    let mut hands = Hands::new();
    hands.then(Some(Action::play(Request::Daily(None, None))));
    hands.shoot();
    hands.then(Some(Action::Delete("daily-1".into())));
    hands.then(Some(Action::Home));
    assert!(hands.detail("Daily").unwrap().contains("will not count"));
}

#[test]
fn a_round_that_gives_way_to_another_bow_is_told_of() {
    let mut hands = Hands::at_the_workbench();
    hands.turn_on("Bow");
    hands.taps(&["Shoot it", "Practice"]);
    assert_eq!(hands.arrows(), 0);
    assert!(
        hands
            .app
            .toast()
            .unwrap()
            .contains("Your last one is in Saved games")
    );
}

#[test]
fn an_arrow_that_was_not_kept_stays_among_a_stations_choices() {
    let mut hands = Hands::at_the_workbench();
    hands.taps(&["Shoot it", "Course"]);
    let wand = Station::numbered(4).unwrap();
    hands.then(Some(Action::play(Request::Station(
        Some(wand.clone()),
        None,
    ))));
    let unkept = hands.nocked();
    for _ in 0..wand.arrows.len() {
        hands.keys(&[KeyQ]);
        assert_ne!(hands.nocked(), unkept);
    }
    hands.keys(&[KeyQ]);
    assert_eq!(hands.nocked(), unkept);
}

#[test]
fn a_setup_that_is_dropped_on_a_station_says_where_it_can_be_shot() {
    let device = Device::default();
    let mut hands = Hands::at_station(1).on_device(&device);
    device
        .0
        .replace(include_str!("../../../samples/plain.toml").into());
    hands.app.take_dropped(Path::new("plain.toml"));
    assert!(hands.app.toast().unwrap().contains("in practice"));
}
