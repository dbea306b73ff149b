//! A duel's screens, and those of the rivals.

use super::app;
use super::inspector::Inspector;
use crate::view::action::{Action, Setting};
use crate::view::screen::Screen;
use crate::view::tools::script;
use glam::DVec2;
use windage_game::{Command, Contest, Entrant, Request, Rival, Rules, Sway, link};

fn shoot(app: &mut super::App, hold: DVec2) {
    app.perform(Action::Game(Command::Typed { hold, wait: 1.0 }));
    app.session.land();
    app.advance(0.9);
}

#[test]
fn nothing_is_covered_or_cut_off_in_a_duel() {
    let mut inspector = Inspector::default();
    let names = ["Wilhelmina Wu-Wu", "小明", "", "Bo"]
        .map(String::from)
        .to_vec();
    let mut app = app(&script::round(0));
    app.perform(Action::Set(Setting::Sway(Sway::Off)));
    inspector.open(&mut app, Screen::Lineup(names.clone()));
    for names in [Some(names), None] {
        app.perform(Action::play(Request::NewDuel(names)));
        inspector.look(&mut app, "the first spots");
        app.perform(Action::Game(Command::Take(0)));
        for what in ["a setting", "a try", "a second try", "a last try"] {
            if app.session.contest().is_finished() {
                break;
            }
            app.advance(1.5);
            inspector.look(&mut app, what);
            let hold = if what == "a setting" {
                DVec2::ZERO
            } else {
                DVec2::new(0.9, 0.0)
            };
            shoot(&mut app, hold);
            inspector.look(&mut app, &format!("{what}, struck"));
            app.perform(Action::Game(Command::Skip));
        }
    }
    inspector.look(&mut app, "a turn's ending");
    let sent = link::read(&link::write(app.session.contest()).unwrap())
        .request
        .unwrap();
    app.perform(Action::Home);
    inspector.look(&mut app, "home, with two duels");
    inspector.open(&mut app, Screen::Duels);
    let mut friend = self::app(&script::round(0));
    friend.perform(Action::play(sent));
    friend.advance(1.0);
    inspector.look(&mut friend, "the sender's arrow");
    inspector.passes();
}

#[test]
fn nothing_is_covered_or_cut_off_at_a_rivals_ground() {
    let mut inspector = Inspector::default();
    for rival in Rival::LADDER {
        let rules = Rules::against(Entrant::Rival(rival), 8, Sway::Normal, true);
        let mut meeting = app(&Contest::new(rules.clone()).unwrap());
        for what in ["greeting", "drawing", "reacting"] {
            meeting.advance(if what == "greeting" { 1.0 } else { 2.4 });
            inspector.look(&mut meeting, &format!("{rival:?}, {what}"));
        }
        let mut ended = app(&script::contest(rules, |_| false));
        inspector.look(&mut ended, &format!("{rival:?}, the ending"));
        ended.perform(Action::Home);
        inspector.open(&mut ended, Screen::Rivals);
        inspector.open(&mut ended, Screen::Cabinet);
    }
    inspector.passes();
}
