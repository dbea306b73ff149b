//! Props that collide, held to closed forms, and the tricks and secrets that are made of them.

use crate::course::{named, stars};
use crate::{NOW, open, play};
use glam::{DVec2, DVec3};
use std::sync::Arc;
use windage_game::solver::{Try, worst_total};
use windage_game::*;

const GRAVITY: f64 = 9.80665;

/// A still day at the fair, with one body 14 m away.
fn with_body(body: &str) -> Arc<Station> {
    let text = format!(
        r#"place = "fair"
bow = "recurve"
view = 4
weather = {{ speed = 0 }}
task = {{ thing = "it", mark = [0, 1, -14], measure = "toppled", par = 1 }}
[[layout.things]]
name = "it"
at = [0, -14]
[layout.things.body]
{body}"#
    );
    Station::read("mine.toml", &text).unwrap()
}

fn through(station: &Arc<Station>, place: DVec3) -> Played {
    let trial = Try::new(station, &Solution::default()).unwrap();
    trial.shoot(trial.hold_through(place, 1.0), 1.0)
}

fn solved(station: &Arc<Station>) -> Played {
    let [right, up, wait] = station.solution.shots[0];
    let trial = Try::new(station, &station.solution).unwrap();
    trial.shoot(DVec2::new(right, up), wait)
}

fn fair() -> &'static [Arc<Station>] {
    &Station::all()[18..]
}

/// It turns about its far edge, and falls if L² / 2I lifts its centre over that.
#[test]
fn a_block_falls_with_a_tenth_more_than_its_tipping_impulse_and_stands_with_a_tenth_less() {
    let (height, depth, struck_at) = (1.2_f64, 0.2, 0.82);
    let shoot = |mass: f64| {
        let piece = format!("block = [0.4, {height}, {depth}], at = [0, 0.6, 0], mass = {mass}");
        let station = with_body(&format!("pieces = [{{ {piece} }}]"));
        through(&station, DVec3::new(0.0, struck_at, -13.9))
    };
    let trial = shoot(100.0);
    let momentum = trial.hit().pose.velocity * trial.arrow.mass();
    let about_the_edge = DVec3::new(0.0, struck_at, depth).cross(momentum).length();
    let inertia_per_kg = (height * height + depth * depth) / 3.0;
    let energy_per_kg = GRAVITY * (height.hypot(depth) - height) / 2.0;
    let just_tipped = about_the_edge / (2.0 * inertia_per_kg * energy_per_kg).sqrt();
    assert_eq!(shoot(just_tipped / 1.1).record.figure, Some(1.0));
    assert_eq!(shoot(just_tipped / 0.9).record.figure, Some(0.0));
}

#[test]
fn a_prop_on_a_hinge_rises_as_a_ballistic_pendulum_does() {
    let (mass, radius, arm) = (1.5, 0.15, 2.0);
    let station = with_body(&format!(
        "joint = {{ at = [0, 3, 0], axis = [1, 0, 0] }}
pieces = [{{ ball = {radius}, at = [0, 1, 0], of = \"straw\", mass = {mass} }}]"
    ));
    let played = through(&station, DVec3::new(0.0, 1.0, radius - 14.0));
    let outcome = played.outcome.as_ref().unwrap();
    let both = mass + played.arrow.mass();
    let momentum = played.arrow.mass() * played.hit().pose.velocity.z * arm;
    let inertia = both * arm * arm + 0.4 * mass * radius * radius;
    let expected = momentum * momentum / (2.0 * inertia * both * GRAVITY);
    let centre = DVec3::new(0.0, 1.0, -14.0);
    let height = |step: u32| {
        let movers = outcome
            .scenery
            .movers(outcome.time() + f64::from(step) * 0.01);
        let ball = movers.iter().find(|(_, pieces)| pieces[0].centre == centre);
        ball.unwrap().0.to_world(centre).y
    };
    let rise = (0..120).map(height).fold(0.0, f64::max) - 1.0;
    assert!((rise / expected - 1.0).abs() < 0.05, "{rise} {expected}");
}

#[test]
fn a_world_that_is_left_alone_stays_still() {
    let restless = [
        "swinging", "pendulum", "dragged", "balloons", "see-saw", "hoop", "skittles", "egg",
    ];
    for station in Station::all()
        .iter()
        .filter(|station| !restless.contains(&&*station.name))
    {
        let play = play(Rules::at(station, Sway::Off));
        let (scenery, began) = play.snapshot().scenery().unwrap();
        let places = |time| -> Vec<_> {
            let movers = scenery.movers(time).into_iter();
            movers
                .map(|(motion, _)| (motion.place, motion.rotation))
                .collect()
        };
        assert_eq!(places(began), places(began + 30.0), "{}", station.name);
    }
}

#[test]
fn no_trick_does_itself() {
    for station in fair() {
        let play = play(Rules::at(station, Sway::Off));
        let (scenery, began) = play.snapshot().scenery().unwrap();
        assert_eq!(scenery.done(began + 30.0), 0, "{}", station.name);
    }
}

#[test]
fn what_happens_is_the_same_whichever_moment_is_asked_for_first() {
    let moments = [0.1, 0.7, 1.3, 4.0];
    let at = |played: &Played, since: f64| -> Vec<DVec3> {
        let outcome = played.outcome.as_ref().unwrap();
        let movers = outcome.scenery.movers(outcome.time() + since);
        movers.iter().map(|(motion, _)| motion.place).collect()
    };
    let [one, other] = [(); 2].map(|()| solved(named("tins")));
    let forwards = moments.map(|since| at(&one, since));
    assert_ne!(forwards[0], forwards[3]);
    for (since, places) in moments.into_iter().zip(forwards).rev() {
        assert_eq!(at(&other, since), places);
    }
}

#[test]
fn the_apple_comes_apart() {
    let played = solved(named("apple"));
    let outcome = played.outcome.as_ref().unwrap();
    let count = |since: f64| outcome.scenery.movers(outcome.time() + since).len();
    assert_eq!(count(0.5), count(-0.1) + 1);
    assert_eq!(outcome.stuff, Stuff::Fruit);
}

#[test]
fn at_least_four_tricks_have_another_solution_that_survives_a_persons_error() {
    let with_others = fair()
        .iter()
        .filter(|station| !station.other_solutions.is_empty());
    assert!(with_others.clone().count() >= 4);
    for station in with_others {
        for solution in &station.other_solutions {
            assert_eq!(stars(station, solution), 3, "{}", station.name);
            let worst = worst_total(station, solution).unwrap();
            assert_eq!(station.task.stars_for(worst.into()), 3, "{}", station.name);
        }
    }
}

#[test]
fn no_trick_gives_three_stars_to_arrows_at_the_resting_pin() {
    for station in fair() {
        for arrow in &station.arrows {
            for wait in [0.2, 1.0, 2.0, 3.0, 4.0] {
                let resting = Solution {
                    arrow: arrow.clone(),
                    sight: None,
                    shots: vec![[0.0, 0.0, wait]; station.task.arrows()],
                };
                assert!(
                    stars(station, &resting) < 3,
                    "{} {arrow:?} {wait}",
                    station.name
                );
            }
        }
    }
}

/// A hold that strikes a station's secret.
fn hold_on_the_secret(station: &Arc<Station>) -> Option<DVec2> {
    let trial = Try::new(station, &Solution::default()).unwrap();
    let pieces = station.site.pieces_of(station.secret.as_ref()?);
    let mut holds = pieces
        .iter()
        .map(|piece| trial.hold_through(piece.centre, 1.0));
    holds.find(|&hold| trial.shoot(hold, 1.0).record.secret)
}

#[test]
fn every_station_has_a_secret_of_its_own_that_can_be_hit_and_costs_no_arrow() {
    let mut session = open(&Memory::default(), &crate::at(1));
    let mut missed = Vec::new();
    for station in Station::all() {
        session
            .switch(&Request::Station(Some(station.clone()), None), NOW)
            .unwrap();
        let Some(hold) = hold_on_the_secret(station) else {
            missed.push(&station.name);
            continue;
        };
        for command in [
            Command::Typed { hold, wait: 1.0 },
            Command::Skip,
            Command::Skip,
        ] {
            session.command(command);
        }
        assert!(session.contest().records()[0].secret, "{}", station.name);
        for _ in 0..station.task.arrows() {
            assert!(!session.contest().is_finished(), "{}", station.name);
            let hold = DVec2::NEG_Y * 8.0;
            for command in [
                Command::Typed { hold, wait: 1.0 },
                Command::Skip,
                Command::Skip,
            ] {
                session.command(command);
            }
        }
        assert!(session.contest().is_finished(), "{}", station.name);
        assert!(session.shelf.settings.progress.has_the_secret(station));
    }
    assert!(missed.is_empty(), "{missed:?}");
    let names = Station::all().iter().map(|station| &station.secret);
    assert_eq!(names.collect::<std::collections::BTreeSet<_>>().len(), 30);
}

#[test]
fn a_trick_that_takes_several_arrows_is_taken_up_as_it_was_left_and_can_be_sent() {
    let store = Memory::default();
    let knock = |session: &mut Session, place: DVec3| {
        let trial = Try::new(named("tins"), &Solution::default()).unwrap();
        let hold = trial.hold_through(place, 1.0);
        for command in [
            Command::Typed { hold, wait: 1.0 },
            Command::Skip,
            Command::Skip,
        ] {
            session.command(command);
        }
    };
    let done = |session: &Session| {
        let (scenery, time) = session.play().snapshot().scenery().unwrap();
        scenery.done(time)
    };
    let mut session = open(&store, &crate::at(19));
    knock(&mut session, DVec3::new(0.0, 2.12, -13.93));
    let before = done(&session);
    assert!(before > 0 && !session.contest().is_finished());
    drop(session);
    let mut session = open(&store, &crate::at(19));
    assert_eq!(done(&session), before);
    knock(&mut session, DVec3::new(0.0, 1.0, -13.93));
    assert_eq!(session.contest().stars(), Some(2));
    let sent = link::read(&link::write(session.contest()).unwrap())
        .request
        .unwrap();
    let friend = open(&Memory::default(), &sent);
    assert_eq!(done(&friend), 0);
    assert_eq!(friend.contest().ghosts().len(), 2);
    assert_eq!(first_difference(friend.contest()), None);
}

/// It holds where the last arrow should have been held, and keeps to one moment.
#[test]
fn one_who_corrects_by_the_last_miss_masters_the_dragged_ball() {
    let station = named("dragged");
    let mut holds = [DVec2::ZERO; 3];
    let attempt = |_| {
        let mut play = play(Rules::at(station, Sway::Normal));
        for hold in &mut holds {
            play.command(Command::Typed {
                hold: *hold,
                wait: 1.0,
            });
            *hold -= play.snapshot().last.unwrap().why.miss().unwrap_or_default();
            play.command(Command::Skip);
            play.command(Command::Skip);
        }
        play.contest().stars()
    };
    assert!((0..3).map(attempt).any(|stars| stars == Some(3)));
}

/// The finale's ninety-one tins take many frames to follow.
#[test]
fn an_arrow_is_kept_by_a_kill_while_what_it_set_moving_is_still_being_followed() {
    let store = Memory::default();
    let mut session = open(&store, &super::at(30));
    let [right, up, wait] = Station::numbered(30).unwrap().solution.shots[0];
    let distance = session.contest().range().distance();
    session.command(Command::Aim(
        (DVec2::new(right, up) / distance).map(f64::atan),
    ));
    session.command(Command::Draw);
    session.advance(Draw::TIME + wait);
    let events = session.command(Command::Loose);
    assert!(matches!(
        events[..],
        [Event::Loosed(_), Event::Unsettled(_)]
    ));

    let mut killed = Memory::default();
    let text = store.read("course-1").unwrap().unwrap();
    killed.write("course-1", &text).unwrap();
    let reopened = open(&killed, &Request::Saved("course-1".into()));
    session.land();
    assert_eq!(reopened.contest().records(), session.contest().records());
    assert_eq!(reopened.contest().stars(), Some(3));
    let whole = store.read("course-1").unwrap().unwrap();
    assert_eq!(save::read(&whole).unwrap().contest.records().len(), 1);
}

#[test]
fn two_windows_each_keep_the_secret_that_the_other_found() {
    let store = Memory::default();
    let mut windows = [1, 2].map(|number| open(&store, &super::at(number)));
    for (window, name) in windows.iter_mut().zip(["first-arrow", "crosswind"]) {
        let found = format!(r#"{{"version": 3, "secrets": ["{name}"]}}"#);
        window.shelf.settings.progress = Settings::read(&found).unwrap().progress;
        window.save();
    }
    let stored = Settings::read(&store.read("settings").unwrap().unwrap()).unwrap();
    assert_eq!(stored.progress.all_secrets(), 2);
}
