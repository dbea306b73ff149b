//! The rules, played as the window and the terminal play them.

mod aids;
mod arrow_on_arrow;
mod backups;
mod causes;
mod course;
mod duels;
mod going_on;
mod links;
mod matches;
mod pace;
mod records;
mod recovery;
mod rivals;
mod roving;
mod saves;
mod shelf;
mod skill;
mod station_files;
mod things_fall;
mod turns;
mod two_windows;
mod verdicts;
mod weather;
mod workshop;

use glam::DVec2;
use windage_game::workshop::{Design, Kept, Part};
use windage_game::*;

const TODAY: Date = Date::from_ymd_opt(2026, 12, 25).unwrap();
const NOW: Now = Now {
    seed: 77,
    today: TODAY,
};

fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn play(rules: Rules) -> Play {
    Play::new(Contest::new(rules).unwrap()).unwrap()
}

/// Practice at 40 m in a wind from the left that never changes, m/s.
fn in_a_steady_wind(speed: f64) -> Overrides {
    let from = MeanWind::FROM_THE_LEFT;
    Overrides {
        wind: Some(MeanWind { speed, from }),
        gusty: Some(false),
        ..Overrides::default()
    }
}

fn practice() -> Request {
    Request::Practice(Overrides::default())
}

/// Practice in still air, where a pin on the centre scores.
fn calm() -> Overrides {
    Overrides {
        wind: Some(MeanWind {
            speed: 0.0,
            from: MeanWind::FROM_THE_LEFT,
        }),
        ..Overrides::default()
    }
}

/// Another running game on the same store.
fn open(store: &Memory, request: &Request) -> Session {
    let shelf = Shelf::open(Box::new(store.beside()));
    Session::open(shelf, request, NOW)
        .map_err(|failed| failed.1)
        .unwrap()
}

/// Skips to a person's turn, and looses from a full draw as the window does. The arrow is in the air.
fn loose(session: &mut Session) {
    let is_theirs = |now: Snapshot| now.phase == Phase::Aiming && now.archer.role() != Role::Rival;
    while !is_theirs(session.play().snapshot()) {
        session.command(Command::Skip);
    }
    session.command(Command::Draw);
    session.advance(1.5);
    session.command(Command::Loose);
}

fn shoot(session: &mut Session, arrows: usize) {
    for _ in 0..arrows {
        loose(session);
        session.land();
    }
}

/// The same, but each is aimed higher than the last `by` an angle (rad), so that none meets another.
fn shoot_apart(session: &mut Session, arrows: usize, by: f64) {
    for _ in 0..arrows {
        shoot(session, 1);
        session.command(Command::Skip);
        session.command(Command::Aim(DVec2::Y * by));
    }
}

fn at(number: u8) -> Request {
    Request::Station(Station::numbered(number).ok().cloned(), None)
}

fn daily() -> Request {
    Request::Daily(None, None)
}

/// Types each of your arrows where it will land in the middle, until the contest is over.
fn finish(session: &mut Session) {
    while !session.contest().is_finished() {
        let now = session.play().snapshot();
        if now.phase == Phase::Aiming && now.archer == Entrant::You {
            let trial = Attempt::steady(DVec2::ZERO, session.play().typed_time(1.0));
            let drift = now
                .kit
                .play(now.contest, trial)
                .unwrap()
                .record
                .spot()
                .unwrap();
            session.command(Command::Typed {
                hold: -drift,
                wait: 1.0,
            });
        }
        session.command(Command::Skip);
    }
}

/// Ends a game with no chance to save.
fn kill(store: &Memory, session: Session) {
    store.refuse(true);
    drop(session);
    store.refuse(false);
}

/// The settings, as a game that starts now has them.
fn settings_of(store: &Memory) -> Settings {
    Shelf::open(Box::new(store.beside())).settings
}

/// A store with nine stars, the novice beaten, today's daily, a record of 30 and one kept arrow.
fn well_played() -> Memory {
    let store = Memory::default();
    let mut session = open(&store, &Request::Practice(calm()));
    shoot(&mut session, 6);
    for number in 1..=3 {
        session.switch(&at(number), NOW).unwrap();
        course::solve(&mut session);
    }
    let still = Overrides {
        sway: Some(Sway::Off),
        ..Overrides::default()
    };
    for request in [Request::Match(None, still), daily()] {
        session.switch(&request, NOW).unwrap();
        finish(&mut session);
    }
    keep(&mut session, "Kestrel", 0);
    drop(session);
    store
}

/// Keeps the workshop's first arrow with a spine so many `steps` weaker.
fn keep(session: &mut Session, name: &str, steps: usize) -> Kept {
    let weaker = |design: Design, _| design.changed(Part::Spine, true);
    let kept = Kept {
        design: (0..steps).fold(Default::default(), weaker),
        tuned: false,
    };
    session.shelf.settings.rack.keep(name, kept).unwrap();
    session.save();
    kept
}

/// The stars, whether the novice is beaten, the streak, the calm record, and the arrows' names.
fn won(settings: &Settings) -> (u32, bool, usize, Option<u32>, Vec<&str>) {
    let progress = &settings.progress;
    (
        progress.all_stars(),
        progress.has_beaten(Rival::Novice),
        progress.streak(TODAY),
        progress.best_six(&Contest::new(calm().practice(0)).unwrap()),
        settings.rack.all().map(|(name, _)| name).collect(),
    )
}

/// What [`won`] gives for [`well_played`].
fn all_of_it() -> (u32, bool, usize, Option<u32>, Vec<&'static str>) {
    (9, true, 1, Some(30), vec!["Kestrel"])
}

/// Each game's name and how many arrows it holds, by name.
fn listed(store: &Memory) -> Vec<(String, usize)> {
    let count = |entry: Entry| {
        let game = entry.game.unwrap();
        assert_eq!(first_difference(&game), None, "{}", entry.name);
        (entry.name, game.records().len())
    };
    let mut games: Vec<_> = Shelf::games(store).map(count).collect();
    games.sort();
    games
}

#[track_caller]
fn holds(store: &Memory, games: &[(&str, usize)]) {
    let games: Vec<_> = games
        .iter()
        .map(|&(name, arrows)| (name.to_owned(), arrows))
        .collect();
    assert_eq!(listed(store), games);
}

/// The browser's test reads the same hash, which is what shows that the two agree. It is made
/// again only with a new revision of the physics.
#[test]
fn shots_fly_as_this_revision_of_the_physics_has_them() {
    let released = include_str!("shots.hash");
    assert_eq!(fingerprint().unwrap(), released.trim());
}
