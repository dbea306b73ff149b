//! The first minute, and what Home leads with after it.

use super::*;
use crate::view::host::{Host, Opening};
use script::Nowhere;
use windage_game::{Entrant, Memory, Overrides, Request, Rival, Session};

/// The game as it opens with no flags.
pub fn opened(store: &Memory, opening: Opening) -> Hands {
    let shelf = Shelf::open(Box::new(store.beside()));
    let request = Request::Practice(Overrides::default());
    let session = Session::open(shelf, &request, Nowhere.now()).ok().unwrap();
    let opening = Opening {
        at_home: true,
        ..opening
    };
    Hands::of(App::new(session, Box::new(Nowhere), &opening, Quality::Low))
}

#[test]
fn any_first_press_leads_to_easy_practice_where_an_arrow_that_is_not_aimed_scores() {
    let presses: [fn(&mut Hands); 4] = [
        |hands| hands.keys(&[Enter]),
        |hands| hands.keys(&[Space]),
        |hands| hands.tap("Play"),
        |hands| hands.stroke(FINGER, &[DVec2::new(200.0, 100.0)], 0.1),
    ];
    for press in presses {
        let mut hands = opened(&Memory::default(), Opening::default());
        assert_eq!(hands.top(), Some(Screen::Welcome));
        press(&mut hands);
        assert_eq!(hands.top(), None);
        assert_eq!(hands.app.frame_state().rules().difficulty, Difficulty::Easy);
        // Presses that are too short do no harm.
        for seconds in [0.1, 0.4, 0.7] {
            hands.stroke(FINGER, &[MIDDLE], seconds);
        }
        hands.shoot();
        let [first] = hands.app.session.contest().records() else {
            panic!("{} arrows", hands.arrows())
        };
        assert!(first.score > 0);
    }
}

#[test]
fn after_six_arrows_the_course_is_offered_once_and_home_leads_with_it() {
    let store = Memory::default();
    let mut hands = opened(&store, Opening::default());
    hands.tap("Play");
    for _ in 0..6 {
        assert_eq!(hands.top(), None);
        hands.shoot();
        hands.wait(3.0);
    }
    // A press that was meant for the seventh arrow chooses nothing.
    hands.tap("Try the course");
    assert_eq!(hands.top(), Some(Screen::Invitation));
    hands.wait(1.0);
    hands.tap("Keep practising");
    hands.shoot();
    hands.wait(3.0);
    assert_eq!((hands.top(), hands.arrows()), (None, 7));
    drop(hands);

    let mut hands = opened(&store, Opening::default());
    assert_eq!(hands.focus(), "1. First arrow");
    hands.tap("Practice");
    assert_eq!((hands.top(), hands.arrows()), (None, 7));
}

#[test]
fn home_leads_through_the_meadow_to_the_first_rival_and_then_to_the_daily() {
    let leads_with = |stars: usize, beaten: &str| {
        let posts = Station::all()[..stars]
            .iter()
            .map(|station| (format!("{} normal", station.name), 2.into()));
        let stars: serde_json::Map<_, _> = posts.collect();
        let text = serde_json::json!({ "version": 3, "stars": stars, "beaten": beaten.lines().collect::<Vec<_>>() });
        let mut hands = Hands::new();
        hands.app.session.shelf.settings = windage_game::Settings::read(&text.to_string()).unwrap();
        hands.then(Some(Action::Home));
        hands
    };
    assert_eq!(leads_with(2, "").focus(), "3. The lull");
    let mut hands = leads_with(6, "");
    hands.keys(&[Enter]);
    assert_eq!(
        hands.app.frame_state().rules().opponent(),
        Some(Entrant::Rival(Rival::Novice))
    );
    assert_eq!(leads_with(6, "novice normal").focus(), "Today's daily");
}

#[test]
fn a_newcomer_starts_with_the_reduced_motion_that_the_system_asks_for() {
    let opening = Opening {
        prefers_reduced_motion: true,
        ..Opening::default()
    };
    assert!(
        opened(&Memory::default(), opening)
            .app
            .frame_state()
            .settings
            .reduced_motion
    );
}
