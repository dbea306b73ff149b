//! The workshop, from Home to a game.

use super::*;
use crate::view::host::{Host, Shared};
use crate::view::input;
use crate::view::input::Edit;
use crate::view::panel::Look;
use crate::view::workbench::Page;
use std::cell::RefCell;
use std::rc::Rc;
use windage_game::{Mode, Now};

/// A desktop on which a file that is saved is also what is on the clipboard.
#[derive(Clone, Default)]
struct Desk(Rc<RefCell<(String, String)>>);

impl Host for Desk {
    fn now(&self) -> Now {
        script::Nowhere.now()
    }

    fn is_a_page(&self) -> bool {
        false
    }

    fn deliver(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        self.0
            .replace((name.into(), String::from_utf8_lossy(bytes).into()));
        Ok(name.into())
    }

    fn share(&mut self, _invitation: &str, _query: &str) -> Shared {
        Shared::Copied
    }

    fn paste(&mut self) -> Option<String> {
        Some(self.0.borrow().1.clone())
    }
}

impl Hands {
    pub(super) fn at_the_workbench() -> Self {
        let mut hands = Self::new();
        hands.then(Some(Action::Home));
        hands.tap("Workshop");
        hands
    }

    pub(super) fn taps(&mut self, rows: &[&str]) {
        for row in rows {
            self.tap(row);
        }
    }

    /// Taps the side of a part that takes its next size.
    pub(super) fn turn_on(&mut self, part: &str) {
        self.stroke(FINGER, &[self.row(part, 0.8)], 0.1);
    }

    fn write(&mut self, text: &str) {
        for letter in text.chars() {
            self.then(input::edited(&self.app, Edit::Insert(&letter.to_string())));
        }
    }

    fn verdict(&self) -> String {
        let Look::Workshop(workbench) = self.app.panel().unwrap().look else {
            panic!("the bench is not on show")
        };
        workbench.verdict(self.app.words)[0].clone()
    }

    fn kept(&self) -> Vec<&str> {
        let rack = &self.app.session.shelf.settings.rack;
        rack.all().map(|(name, _)| name).collect()
    }

    pub(super) fn nocked(&self) -> String {
        self.app.words.arrow(self.app.session.contest().nocked())
    }
}

#[test]
fn fingers_alone_tune_an_arrow_name_it_and_take_it_to_practice() {
    let mut hands = Hands::at_the_workbench();
    assert_eq!(hands.verdict(), "Not tuned: read the bare shaft");
    // The answer comes to one who has looked for it.
    hands.keys(&[ArrowRight, ArrowLeft, ArrowRight, ArrowLeft]);
    assert_eq!(hands.verdict(), "Too stiff for this bow");
    for _ in 0..3 {
        hands.turn_on("Spine");
    }
    assert_eq!(hands.verdict(), "Tuned: it leaves straight");
    hands.taps(&["Keep", "Suggest", "Keep it", "Shoot it", "Practice"]);
    assert_eq!(hands.top(), None);
    assert_eq!(hands.nocked(), "Swift");

    hands.shoot();
    hands.keys(&[KeyR]);
    let angle = |hands: &Hands| hands.app.frame_state().replayed().unwrap().0.angle;
    assert_eq!(angle(&hands), Angle::Loose);
    hands.wait(4.0);
    hands.wait(2.0);
    assert_eq!(angle(&hands), Angle::Arc);

    hands.then(Some(Action::Home));
    let home = hands.app.panel().unwrap();
    assert_eq!(
        home.rows[7].detail.as_deref(),
        Some("Arrows kept: 1 · tuned: 1")
    );
}

#[test]
fn keys_name_an_arrow_and_take_it_to_a_match_where_q_changes_it() {
    let mut hands = Hands::at_the_workbench();
    hands.keys(&[ArrowRight; 12]);
    assert_eq!(hands.verdict(), "Too weak for this bow, and hits the riser");
    hands.keys(&[ArrowDown; 5]);
    hands.keys(&[Enter]);
    hands.write("Top gunn");
    hands.then(input::edited(&hands.app, Edit::Backspace));
    hands.keys(&[Enter]);
    assert_eq!(hands.kept(), ["Top gun"]);
    hands.keys(&[ArrowDown, Enter, ArrowDown, Enter, Enter]);
    assert_eq!(hands.app.frame_state().rules().mode(), Mode::Match);
    assert_eq!(hands.nocked(), "Top gun");
    hands.keys(&[KeyQ]);
    assert_eq!(hands.nocked(), "Balanced");
    hands.keys(&[KeyQ]);
    assert_eq!(hands.nocked(), "Top gun");
}

#[test]
fn an_arrow_goes_out_as_a_file_comes_back_and_is_deleted_only_when_asked_twice() {
    let desk = Desk::default();
    let mut hands = Hands::at_the_workbench();
    hands.app.host = Box::new(desk.clone());
    hands.tap("Keep");
    hands.write("../a");
    hands.taps(&[
        "Keep it",
        "My arrows",
        "../a",
        "Save as a setup file",
        "Back",
    ]);
    assert_eq!(desk.0.borrow().0, "---a.toml");
    hands.tap("Paste a setup file");
    assert_eq!(hands.top(), Some(Screen::Workshop(Page::Workbench)));
    let look = hands.app.panel().unwrap().look;
    assert!(matches!(look, Look::Workshop(workbench) if workbench.design.is_stock()));

    desk.0.borrow_mut().1 = "[arrow]\nlength = 'long'".into();
    hands.taps(&["My arrows", "Paste a setup file"]);
    assert!(hands.app.toast().unwrap().contains("line"));
    hands.taps(&["../a", "Delete"]);
    hands.keys(&[Enter]);
    assert_eq!(hands.kept(), ["../a", "Pasted"]);
    hands.tap("Delete");
    hands.keys(&[ArrowDown, Enter]);
    assert_eq!(hands.kept(), ["Pasted"]);
}

#[test]
fn the_bench_is_as_it_was_left_and_mirrored_for_a_left_hander() {
    let mut hands = Hands::at_the_workbench();
    let bare = |hands: &Hands| {
        let Look::Workshop(workbench) = hands.app.panel().unwrap().look else {
            panic!("the bench is not on show")
        };
        workbench.trial().unwrap().tune.bare_right.unwrap()
    };
    hands.turn_on("Spine");
    let right_handed = bare(&hands);
    hands.taps(&["Back", "Settings", "Left-handed", "Back", "Workshop"]);
    assert!(right_handed < 0.0 && (bare(&hands) + right_handed).abs() < 0.01);
}

#[test]
fn an_input_method_shows_its_letters_and_keeps_only_what_is_chosen() {
    let mut hands = Hands::at_the_workbench();
    hands.tap("Keep");
    for (edit, on_screen) in [
        (Edit::Compose("chuan"), "chuan_"),
        (Edit::Compose(""), "Kestrel_"),
        (Edit::Insert("穿云"), "穿云_"),
        (Edit::Compose("jian"), "穿云jian_"),
        (Edit::Insert("箭"), "穿云箭_"),
    ] {
        hands.app.device = Device::Keys;
        hands.then(input::edited(&hands.app, edit));
        let blocks = hands.app.panel().unwrap().blocks;
        assert!(matches!(&blocks[0], Block::Name(name) if name == on_screen));
    }
    hands.keys(&[Enter]);
    assert_eq!(hands.kept(), ["穿云箭"]);
}

#[test]
fn a_look_at_the_cabinet_on_the_way_to_a_match_keeps_the_arrow() {
    let mut hands = Hands::at_the_workbench();
    hands.taps(&["Keep", "Suggest", "Keep it", "Shoot it", "Match"]);
    hands.then(Some(Action::Open(Screen::Cabinet)));
    hands.keys(&[Escape, Enter]);
    assert_eq!(hands.app.frame_state().rules().mode(), Mode::Match);
    assert_eq!(hands.nocked(), "Swift");
}
