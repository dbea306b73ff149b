//! A roving's choices, marks and ending.

use super::inspector::Inspector;
use super::{app, newcomer};
use crate::view::action::Action;
use crate::view::screen::Screen;
use crate::view::tools::script;
use glam::DVec2;
use windage_game::{Command, Due, Request, link};

#[test]
fn nothing_is_covered_or_cut_off_from_the_first_card_to_the_end() {
    let mut inspector = Inspector::default();
    inspector.look(
        &mut newcomer(&script::roving(4)),
        "a newcomer's first cards",
    );
    let mut app = app(&script::roving(4));
    for mark in 1..=19 {
        inspector.look(&mut app, &format!("the choice before {mark}"));
        let place = script::next_card(&mut app).unwrap();
        let arrow = script::arrow_for(&app, place).unwrap();
        app.perform(Action::Game(Command::Take(place)));
        app.advance(1.5);
        inspector.look(&mut app, &format!("{mark}, ready"));
        app.perform(Action::Game(Command::Draw));
        app.advance(1.2);
        inspector.look(&mut app, &format!("{mark}, drawn"));
        app.perform(Action::Game(arrow));
        app.session.land();
        app.advance(0.9);
        inspector.look(&mut app, &format!("{mark}, hit"));
        app.perform(Action::Game(Command::Skip));
    }
    inspector.open(&mut app, Screen::Pause);
    inspector.open(&mut app, Screen::Help);
    app.perform(Action::Home);
    inspector.look(&mut app, "home");
    inspector.open(&mut app, Screen::Rovings);
    app.perform(Action::Back);
    app.perform(Action::Game(Command::Take(0)));
    while app.session.contest().run().unwrap().due() != Due::Over {
        app.perform(Action::Game(Command::Centre));
        app.advance(1.5);
        inspector.look(&mut app, "before a miss");
        let (hold, wait) = (DVec2::new(1.5, 0.0), 1.0);
        app.perform(Action::Game(Command::Typed { hold, wait }));
        app.session.land();
        app.advance(0.9);
        inspector.look(&mut app, "a miss");
        app.perform(Action::Game(Command::Skip));
    }
    inspector.look(&mut app, "the ending");
    app.perform(Action::Share);
    inspector.look(&mut app, "the ending, shared");
    let sent: Request = link::read(&link::write(app.session.contest()).unwrap())
        .request
        .unwrap();
    app.perform(Action::play(sent));
    inspector.look(&mut app, "a friend's flag");
    inspector.passes();
}
