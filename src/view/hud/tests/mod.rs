//! Every screen is laid out at every size in both languages, and the shapes that come out are
//! searched for anything that is covered or cut off.

mod drawn;
mod duel;
mod expected;
mod fonts;
mod inspector;
mod roving;

use super::{Hud, Over};
use crate::view::action::Action;
use crate::view::app::App;
use crate::view::camera;
use crate::view::host::Host;
use crate::view::screen::Screen;
use crate::view::tools::script::{self, Nowhere};
use crate::view::workbench::{Naming, Page, Work};
use crate::words::Words;
use drawn::Drawn;
use glam::{DVec2, Vec2};
use inspector::Inspector;
use windage_game::workshop::Part;
use windage_game::*;

fn app(contest: &Contest) -> App {
    script::app(contest, Quality::Low, Words::default())
}

fn newcomer(contest: &Contest) -> App {
    let mut app = app(contest);
    app.session.shelf.settings = Settings::default();
    app
}

#[test]
fn nothing_is_covered_or_cut_off_in_practice() {
    let mut inspector = Inspector::default();
    let mut odd = Rules::practice(Difficulty::Easy, 2);
    odd.venue.distance = 10.0;
    odd.venue.gusty = false;
    odd.venue.conditions.gravity = 3.71;
    inspector.shot(
        &mut newcomer(&Contest::new(odd).unwrap()),
        "easy",
        [0.1, 0.1],
    );
    let mut app = app(&script::round(3000));
    for (what, hold) in [
        ("a hit", [0.1, 0.0]),
        ("short", [0.0, -3.0]),
        ("wide", [-4.0, 0.0]),
        ("over", [0.0, 1.5]),
    ] {
        inspector.shot(&mut app, what, hold);
    }
    for what in ["heavy point", "bare", "tail-heavy"] {
        app.perform(Action::NextArrow(1));
        inspector.look(&mut app, what);
        app.advance(5.0);
        inspector.shot(&mut app, what, [0.0, 0.0]);
    }
    app.session.shelf.notices.push(Notice::LowOnRoom);
    app.advance(0.1);
    inspector.look(&mut app, "a notice");
    inspector.passes();
}

#[test]
fn nothing_is_covered_or_cut_off_in_contests() {
    let mut inspector = Inspector::default();
    let daily = Rules::daily(Nowhere.now().today, Sway::Easy);
    let sent = link::read(&link::write(&script::contest(daily.clone(), |_| false)).unwrap());
    let mut challenged = newcomer(&Contest::new(daily).unwrap());
    inspector.shot(&mut challenged, "a daily", [0.6, -0.2]);
    challenged.perform(Action::play(sent.request.unwrap()));
    inspector.shot(&mut challenged, "a challenge", [-0.6, 0.2]);
    for _ in 0..11 {
        challenged.perform(Action::Game(Command::Typed {
            hold: DVec2::ZERO,
            wait: 1.0,
        }));
        challenged.advance(9.0);
        challenged.advance(9.0);
    }
    inspector.look(&mut challenged, "a challenge's ending");
    challenged.perform(Action::Share);
    inspector.look(&mut challenged, "a challenge's ending, shared");

    for opponent in [Entrant::Rival(Rival::National), Entrant::Friend] {
        let rules = Rules::against(opponent, 8, Sway::Normal, true);
        let mut app = newcomer(&Contest::new(rules.clone()).unwrap());
        app.advance(1.0);
        inspector.look(&mut app, "a match's first arrow");
        let decisive = |game: &Contest| game.up() == Some(Entrant::You) && game.need().is_some();
        let mut app = newcomer(&script::contest(rules.clone(), decisive));
        inspector.open(&mut app, Screen::Pause);
        inspector.open(&mut app, Screen::Help);
        app.advance(13.0);
        inspector.shot(&mut app, "a set's last arrow", [0.6, 0.0]);
        inspector.look(
            &mut self::app(&script::contest(rules, |_| false)),
            "a match's ending",
        );
    }
    let mut late = app(&Contest::new(Rules::against(Entrant::Friend, 1, Sway::Off, true)).unwrap());
    late.advance(21.0);
    inspector.look(&mut late, "out of time");
    inspector.passes();
}

#[test]
fn at_full_draw_every_ribbon_shows_on_every_screen_and_only_the_aids_say_where_to_aim() {
    let mut inspector = Inspector::default();
    let days = Nowhere.now().today.iter_days().take(4);
    let levels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    let dailies = days.map(|day| Rules::daily(day, Sway::Normal));
    for rules in dailies.chain(levels.map(|level| Rules::practice(level, 4))) {
        for (aids, rings) in [(false, 0.0), (false, 4.0), (true, 4.0)] {
            let mut app = app(&Contest::new(rules.clone()).unwrap());
            app.session.aids = Some(aids);
            let off = app.frame_state().air().windward() * rings * rules.venue.face.ring_width();
            app.perform(Action::Game(Command::Draw));
            app.perform(Action::Game(Command::Aim(
                DVec2::X * off / rules.venue.distance,
            )));
            app.advance(1.2);
            let size = Vec2::new(1280.0, 720.0);
            let drawn = Drawn::of(&app, &camera::wanted(&app.frame_state(), size).lens(size));
            assert_eq!(drawn.says("aim"), aids);
            inspector.look(&mut app, &format!("{:?}, {rings} rings off", rules.mode()));
        }
    }
    inspector.passes();
}

#[test]
fn nothing_is_covered_or_cut_off_at_any_station() {
    let mut inspector = Inspector::default();
    for station in Station::all() {
        let name = &station.name;
        let mut app = newcomer(&Contest::new(Rules::at(station, Sway::Easy)).unwrap());
        inspector.open(&mut app, Screen::Pause);
        inspector.open(&mut app, Screen::Help);
        inspector.shot(&mut app, &format!("{name}, wide"), [1.5, 0.0]);
        app.perform(Action::Game(Command::Nock(station.solution.arrow.clone())));
        app.perform(Action::sight(station.solution.sight.unwrap_or_default()));
        inspector.look(&mut app, &format!("{name}, nocked"));
        app.advance(5.0);
        app.perform(Action::Retry);
        let [right, up, _] = station.solution.shots[0];
        inspector.shot(&mut app, name, [right, up]);
        for [right, up, wait] in &station.solution.shots[1..] {
            let hold = DVec2::new(*right, *up);
            app.perform(Action::Game(Command::Typed { hold, wait: *wait }));
            app.advance(9.0);
            app.advance(9.0);
        }
        inspector.look(&mut app, &format!("{name}, ending"));
    }
    inspector.passes();
}

#[test]
fn nothing_is_awarded_and_then_taken_back_while_a_thing_still_moves() {
    let size = Vec2::new(1280.0, 720.0);
    for station in Station::all() {
        if !station.task.measure.is_of_motion() {
            continue;
        }
        let mut app = app(&Contest::new(Rules::at(station, Sway::Off)).unwrap());
        let (hold, wait) = (DVec2::ZERO, 1.0);
        app.perform(Action::Game(Command::Typed { hold, wait }));
        app.advance(9.0);
        let score = app.session.contest().records()[0].score;
        let mut has_waited = false;
        while app.frame_state().game.phase == Phase::Landed {
            let drawn = Drawn::of(&app, &camera::wanted(&app.frame_state(), size).lens(size));
            has_waited |= drawn.says("Still moving");
            // With nothing awarded, the card's foot asks for as much as it did before the arrow.
            let feet = [0, score].map(|total| app.words.next_star(station, total.into()).unwrap());
            assert!(feet.iter().any(|foot| drawn.says(foot)), "{}", station.name);
            assert!(score == 3 || !drawn.says("3 points"), "{}", station.name);
            app.advance(0.05);
        }
        assert!(has_waited || station.task.measure != Measure::Twist);
    }
}

#[test]
fn nothing_is_covered_or_cut_off_after_the_plainest_shot_at_any_station() {
    let mut inspector = Inspector::default();
    for station in Station::all() {
        let mut app = newcomer(&Contest::new(Rules::at(station, Sway::Off)).unwrap());
        inspector.shot(&mut app, &station.name, [0.0, 0.0]);
    }
    inspector.passes();
}

#[test]
fn nothing_is_covered_or_cut_off_on_the_map_or_in_a_stations_challenge() {
    let mut inspector = Inspector::default();
    let rules = Rules::at(Station::numbered(13).unwrap(), Sway::Normal);
    let mut app = newcomer(&Contest::new(rules).unwrap());
    for _ in 0..3 {
        let hold = DVec2::NEG_Y * 0.2;
        app.perform(Action::Game(Command::Typed { hold, wait: 1.0 }));
        app.advance(9.0);
        app.advance(9.0);
    }
    let sent = link::read(&link::write(app.session.contest()).unwrap());
    app.perform(Action::play(sent.request.unwrap()));
    for _ in 0..3 {
        inspector.shot(&mut app, "a challenge", [0.0, -0.2]);
    }
    app.perform(Action::Share);
    inspector.look(&mut app, "a challenge's ending, shared");
    app.perform(Action::Home);
    inspector.look(&mut app, "home");
    inspector.open(&mut app, Screen::Games(0));
    app.perform(Action::Map);
    for row in 0..=Station::all().len() {
        app.perform(Action::Focus(row));
        inspector.look(&mut app, &format!("the map at {row}"));
    }
    app.session.shelf.notices.push(Notice::LowOnRoom);
    app.advance(0.1);
    inspector.look(&mut app, "the map, with a notice");
    inspector.passes();
}

#[test]
fn a_station_shows_neither_a_dial_nor_a_distance_that_it_hides() {
    let size = Vec2::new(1280.0, 720.0);
    let drawn = |app: &App| Drawn::of(app, &camera::wanted(&app.frame_state(), size).lens(size));
    for station in Station::all() {
        let mut app = app(&Contest::new(Rules::at(station, Sway::Off)).unwrap());
        let distance = format!("{:.0} m", app.frame_state().rules().venue.distance);
        assert!(!(station.unmarked && drawn(&app).says(&distance)));
        app.perform(Action::Game(Command::Draw));
        app.advance(1.2);
        assert_eq!(drawn(&app).says("m/s"), !station.no_dial);
        assert!(!(station.no_dial && drawn(&app).says("dial")));
    }
}

#[test]
fn nothing_is_covered_or_cut_off_on_any_panel() {
    let mut inspector = Inspector::default();
    let mut app = app(&script::round(7));
    let rules = app.frame_state().rules().clone();
    for screen in [
        Screen::Pause,
        Screen::NewRound(rules.into()),
        Screen::Help,
        Screen::Modes,
        Screen::Welcome,
        Screen::Invitation,
        Screen::Settings,
    ] {
        inspector.open(&mut app, screen);
    }
    let opponents = Rival::LADDER.map(Entrant::Rival);
    for opponent in opponents.into_iter().chain([Entrant::Friend]) {
        app.perform(Action::Home);
        inspector.look(&mut app, "home");
        inspector.open(&mut app, Screen::Rivals);
        app.perform(Action::play(Request::Match(
            Some(opponent),
            Overrides::default(),
        )));
        app.perform(Action::Game(Command::Draw));
    }
    app.perform(Action::Home);
    for screen in [
        Screen::Games(0),
        Screen::Games(1),
        Screen::Game("match-2".into()),
        Screen::Delete("round".into()),
        Screen::Backup,
        Screen::Link(format!(
            "windage play --link \"?challenge={}\"",
            "xK3-".repeat(70)
        )),
    ] {
        inspector.open(&mut app, screen.clone());
        app.session.shelf.notices.push(Notice::LowOnRoom);
        app.advance(0.1);
        inspector.open(&mut app, screen);
        app.advance(10.0);
    }
    inspector.passes();
}

#[test]
fn nothing_is_covered_or_cut_off_in_the_workshop() {
    const LONGEST: &str = "Westmorland Wasp";
    let mut inspector = Inspector::default();
    let mut app = app(&script::round(1));
    app.perform(Action::Home);
    app.perform(Action::Open(Screen::Workshop(Page::Workbench)));
    inspector.open(&mut app, Screen::Workshop(Page::Rack(0)));
    let parts = crate::view::screens::PARTS.into_iter().enumerate();
    for (row, part) in parts
        .chain([(2, Part::Spine); 4])
        .chain([(0, Part::Bow); 6])
    {
        app.perform(Action::Focus(row));
        for _ in 0..if part == Part::Bow { 1 } else { 3 } {
            app.perform(Action::Work(Work::Change(part, true)));
        }
        for seconds in [0.0, 2.0, 2.4, 1.5] {
            app.advance(seconds);
            inspector.look(&mut app, &format!("{part:?}, {seconds} s on"));
        }
    }
    for _ in 0..2 {
        app.perform(Action::Work(Work::Change(Part::Bow, false)));
    }
    for number in 0..30 {
        app.perform(Action::Work(Work::Keep(format!("{number}{LONGEST}"))));
    }
    inspector.look(&mut app, "a full rack");
    let name = "10Westmorland Wa".to_owned();
    app.perform(Action::Work(Work::Fetch(name.clone())));
    for page in [
        Page::Naming(Naming {
            name: name.clone(),
            suggestion: 0,
            is_typed: true,
            composing: String::new(),
        }),
        Page::Outing,
        Page::Rack(1),
        Page::Arrow(name.clone()),
        Page::Delete(name),
    ] {
        inspector.open(&mut app, Screen::Workshop(page));
    }
    inspector.passes();
}

#[test]
fn nothing_is_covered_or_cut_off_with_a_workshop_arrow_on_the_string() {
    let mut inspector = Inspector::default();
    let mut app = app(&script::round(1));
    for request in [
        Request::Practice(Overrides::default()),
        Request::Match(Some(Entrant::Friend), Overrides::default()),
        Request::Station(Station::numbered(4).ok().cloned(), None),
    ] {
        app.perform(Action::Home);
        app.perform(Action::Open(Screen::Workshop(Page::Workbench)));
        app.perform(Action::Work(Work::Keep("Westmorland Wasp".into())));
        app.perform(Action::play(request));
        app.perform(Action::NextArrow(-1));
        assert!(matches!(
            app.session.contest().nocked(),
            ArrowChoice::Made(_)
        ));
        app.advance(5.0);
        let what = format!("{:?}", app.frame_state().rules().mode());
        inspector.shot(&mut app, &what, [0.0, 0.0]);
    }
    inspector.passes();
}

#[test]
fn on_a_small_phone_each_turn_of_a_part_is_at_least_44_pixels_each_way() {
    let mut app = app(&script::round(1));
    app.perform(Action::Open(Screen::Workshop(Page::Workbench)));
    let size = Vec2::new(375.0, 553.0);
    let over = Over::of(&app);
    let mut hud = Hud::new();
    let lens = camera::wanted(&app.frame_state(), size).lens(size);
    hud.overlay(&app.frame_state(), &over, &lens, 1.0)
        .textures
        .clear();
    let mut turns = 0;
    for control in &hud.controls().all {
        if let Some(Action::Work(Work::Change(..))) = control.pressed() {
            assert!(control.rect.size().min_elem() >= 44.0, "{control:?}");
            turns += 1;
        }
    }
    assert_eq!(turns, 14);
}
