//! The rules, played as the window and the terminal play them.

mod causes;
mod course;
mod links;
mod matches;
mod records;
mod saves;
mod shelf;
mod skill;
mod station_files;
mod turns;
mod weather;
mod workshop;

use glam::DVec2;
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
