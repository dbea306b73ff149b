//! The course, played as the terminal plays it, and held to what mechanics says of it.

use crate::{NOW, at, holds, open, play};
use glam::{DVec2, DVec3};
use std::sync::Arc;
use windage_archery::Wind;
use windage_game::solver::worst_total;
use windage_game::*;

const GRAVITY: f64 = 9.80665;

pub fn named(name: &str) -> &'static Arc<Station> {
    Station::all()
        .iter()
        .find(|station| station.name == name)
        .unwrap()
}

/// The commands that shoot a solution.
fn commands(solution: &Solution) -> Vec<Command> {
    let mut commands = vec![Command::Nock(solution.arrow.clone())];
    commands.extend(solution.sight.map(Command::Sight));
    for &[right, up, wait] in &solution.shots {
        let hold = DVec2::new(right, up);
        commands.extend([Command::Typed { hold, wait }, Command::Skip, Command::Skip]);
    }
    commands
}

pub fn stars(station: &Arc<Station>, solution: &Solution) -> u32 {
    let mut play = play(Rules::at(station, Sway::Normal));
    for command in commands(solution) {
        play.command(command);
    }
    assert!(play.contest().is_finished());
    assert_eq!(first_difference(play.contest()), None);
    play.contest().stars().unwrap()
}

/// One arrow, with an arm that is still.
fn shoot(station: &Arc<Station>, arrow: ArrowChoice, right: f64, up: f64, wait: f64) -> Played {
    let mut play = play(Rules::at(station, Sway::Off));
    play.command(Command::Nock(arrow));
    let hold = DVec2::new(right, up);
    play.command(Command::Typed { hold, wait });
    play.snapshot().last.unwrap().clone()
}

pub fn solve(session: &mut Session) {
    let station = session.contest().station().unwrap().clone();
    for command in commands(&station.solution) {
        session.command(command);
    }
}

#[test]
fn thirty_stations_stand_in_four_places() {
    let all = Station::all();
    assert!(all.iter().flat_map(|station| station.number).eq(1..=30));
    for (six, place) in all.chunks(6).zip([Place::Meadow, Place::Yard, Place::Hill]) {
        assert!(six.iter().all(|station| station.place == place));
    }
    assert!(all[18..].iter().all(|station| station.place == Place::Fair));
    assert!(
        all.iter()
            .all(|station| station.arrows[0] == ArrowChoice::Balanced)
    );
    assert!(Station::numbered(0).is_err() && Station::numbered(31).is_err());
}

#[test]
fn each_solution_earns_three_stars_and_survives_a_persons_error() {
    for station in Station::all() {
        assert_eq!(stars(station, &station.solution), 3, "{}", station.name);
        let worst = worst_total(station, &station.solution).unwrap();
        assert_eq!(station.task.stars_for(worst.into()), 3, "{}", station.name);
    }
}

#[test]
fn holding_on_the_centre_earns_three_stars_at_no_more_than_four_stations_with_any_arrow() {
    let is_easy = |station: &&Arc<Station>| {
        station.arrows.iter().any(|arrow| {
            let on_the_centre = Solution {
                arrow: arrow.clone(),
                sight: None,
                shots: vec![[0.0, 0.0, 1.0]; station.task.arrows()],
            };
            stars(station, &on_the_centre) == 3
        })
    };
    let easy: Vec<_> = Station::all()
        .iter()
        .filter(is_easy)
        .map(|station| &station.name)
        .collect();
    assert!(easy.len() <= 4, "{easy:?}");
}

/// At each of these, no hold gives any other arrow three points.
#[test]
fn no_one_arrow_is_best_everywhere() {
    for (name, best) in [
        ("pendulum", ArrowChoice::HeavyPoint),
        ("branch", ArrowChoice::Light),
        ("wall", ArrowChoice::FluFlu),
    ] {
        let station = named(name);
        for arrow in &station.arrows {
            let solution = Solution {
                arrow: arrow.clone(),
                ..station.solution.clone()
            };
            let trial = solver::Try::new(station, &solution).unwrap();
            let hold = trial.hold_for(1.0);
            let around = (0..25).map(|i| DVec2::new(f64::from(i % 5 - 2), f64::from(i / 5 - 2)));
            let most = around
                .map(|step| trial.shoot(hold + step * 0.06, 1.0).record.score)
                .max();
            assert_eq!(most == Some(3), *arrow == best, "{name} {arrow:?}");
        }
    }
}

#[test]
fn the_causes_add_up_to_where_an_arrow_is_found_in_the_target() {
    for name in [
        "crosswind",
        "swinging",
        "drop",
        "uphill",
        "downhill",
        "wall",
    ] {
        let station = named(name);
        let mut play = play(Rules::at(station, Sway::Normal));
        for command in commands(&station.solution)
            .into_iter()
            .filter(|command| *command != Command::Skip)
        {
            if let Command::Typed { hold, wait } = command {
                play.command(Command::Typed {
                    hold: hold + DVec2::new(0.1, 0.0),
                    wait,
                });
                break;
            }
            play.command(command);
        }
        let played = play.snapshot().last.unwrap();
        let miss = played.why.miss().unwrap();
        assert!(
            (miss.length() - played.record.figure.unwrap()).abs() < 0.01,
            "{name}"
        );
        assert!((miss.x - 0.1).abs() < 0.02, "{name} {miss}");
    }
}

#[test]
fn a_dropped_target_falls_as_far_as_the_flight_lets_it() {
    let played = shoot(named("drop"), ArrowChoice::Balanced, 0.0, -1.4, 1.0);
    let time = played.shot.impact().pose.time;
    let slope = Rules::at(named("drop"), Sway::Off).venue.slope;
    assert!((played.why.mark.y + 0.5 * GRAVITY * time * time * slope.cos()).abs() < 1e-3);
    assert!(played.record.rode && played.record.score == 3);
    assert!(played.pose(time + 0.2).tip.y < played.pose(time).tip.y - 0.9);
}

/// It comes to rest when the axle's drag has taken all the angular momentum that it was given.
#[test]
fn the_vane_turns_by_the_arrows_angular_momentum_over_the_axles_drag() {
    const DRAG: f64 = 0.0205;
    for right in [0.3, 0.5] {
        let played = shoot(named("vane"), ArrowChoice::HeavyPoint, right, 0.0, 1.0);
        let impact = played.shot.impact();
        let pose = impact.pose;
        let ahead = played.arrow.spec().length - played.arrow.balance();
        let arm = pose.tip - pose.axis * ahead - named("vane").site.pin;
        let own = played.arrow.mass_properties().inertia.x_axis.x * pose.omega.y;
        let momentum = played.arrow.mass() * arm.cross(pose.velocity).y + own;
        let turns = momentum / DRAG / std::f64::consts::TAU;
        let measured = played.record.figure.unwrap();
        assert!(
            (0.95 * turns..1.01 * turns).contains(&measured),
            "{measured} {turns}"
        );
    }
}

#[test]
fn the_sign_turns_least_when_it_is_struck_under_its_hook() {
    let twist = |right| {
        shoot(named("sign"), ArrowChoice::Balanced, right, 0.0, 1.0)
            .record
            .figure
            .unwrap()
    };
    assert!(twist(0.2) < 8.0 && twist(0.0) > 60.0 && twist(0.36) > 50.0);
}

#[test]
fn a_hedge_shelters_the_dial_and_a_gap_quickens_the_wind() {
    let wind = |name: &str, z: f64| {
        let station = named(name);
        let play = play(Rules::at(station, Sway::Off));
        let place = station.site.ground().at(DVec2::new(0.0, z)) + DVec3::Y * 2.0;
        play.snapshot().air().mean().velocity(place, 0.0).x
    };
    assert!((wind("hedge", -30.0) - 7.0).abs() < 1e-3 && wind("hedge", 0.0) < 1.5);
    assert!(wind("gap", -17.0) > 1.7 * 6.5 && wind("gap", -30.0) < 0.25 * 6.5);
}

#[test]
fn wind_that_blows_up_a_slope_rises_with_it() {
    let station = named("downhill");
    let play = play(Rules::at(station, Sway::Off));
    let ground = station.site.ground();
    let place = ground.at(DVec2::new(0.5, -10.5)) + DVec3::Y * 0.3;
    let air = play.snapshot().air().mean().velocity(place, 0.0);
    assert!(air.y.abs() > 0.3 && air.normalize().dot(ground.normal(place)).abs() < 0.02);
}

#[test]
fn an_arrow_at_anything_comes_to_rest_on_or_above_the_ground() {
    for station in Station::all() {
        let mut play = play(Rules::at(station, Sway::Off));
        let (scenery, time) = play.snapshot().scenery().unwrap();
        let range = play.contest().range().clone();
        let movers: Vec<_> = scenery
            .movers(time)
            .into_iter()
            .flat_map(|(_, pieces)| pieces)
            .collect();
        // One tin of a stack is much like the next.
        let stride = movers.len().div_ceil(16).max(1);
        let some_fixed = station.site.fixed().step_by(17);
        for piece in movers
            .into_iter()
            .step_by(stride)
            .chain(some_fixed)
            .filter(|piece| piece.centre.z < -5.0)
        {
            let hold = range.spot(piece.centre) * (range.distance() / -piece.centre.z);
            play = crate::play(Rules::at(station, Sway::Off));
            play.command(Command::Typed { hold, wait: 0.5 });
            let snapshot = play.snapshot();
            let played = snapshot
                .last
                .unwrap_or_else(|| panic!("{} {hold}", station.name));
            let rest = played.pose(played.shot.duration() + 8.0);
            let nock = rest.tip - rest.axis * played.arrow.spec().length;
            let under = |place: DVec3| station.site.ground().height(place) - place.y;
            assert!(
                under(rest.tip).min(under(nock)) < 0.35,
                "{} {hold}",
                station.name
            );
        }
    }
}

#[test]
fn stars_are_kept_and_open_the_next_place() {
    let store = Memory::default();
    let mut session = open(&store, &Request::Station(None, None));
    for number in 1..=3 {
        assert!(!session.shelf.settings.progress.is_open(Place::Yard));
        assert_eq!(session.contest().station().unwrap().number, Some(number));
        solve(&mut session);
        assert!(session.achieved());
        session.switch(&Request::Station(None, None), NOW).unwrap();
    }
    drop(session);
    let progress = open(&store, &at(18)).shelf.settings.progress.clone();
    assert_eq!(progress.all_stars(), 9);
    assert!(progress.is_open(Place::Yard) && !progress.is_open(Place::Hill));
}

#[test]
fn an_attempt_is_taken_up_again_and_a_retry_takes_its_place_unless_it_is_finished() {
    let store = Memory::default();
    let mut session = open(&store, &at(14));
    crate::shoot(&mut session, 1);
    session.command(Command::Nock(ArrowChoice::Light));
    session.command(Command::Sight(36.0));
    drop(session);
    let mut session = open(&store, &at(14));
    assert_eq!(session.contest().records().len(), 1);
    let again = Request::again(session.contest());
    session.switch(&again, NOW).unwrap();
    assert_eq!(session.contest().sight(), Some(36.0));
    assert_eq!(session.contest().nocked(), &ArrowChoice::Light);
    crate::shoot(&mut session, 3);
    session.switch(&again, NOW).unwrap();
    crate::shoot(&mut session, 2);
    session.switch(&again, NOW).unwrap();
    drop(session);
    assert!(open(&store, &at(14)).contest().records().is_empty());
    holds(&store, &[("course-1", 3), ("course-2", 0)]);
}

#[test]
fn a_station_that_is_only_looked_at_leaves_no_game_behind() {
    let store = Memory::default();
    for number in [13, 14, 4, 13] {
        open(&store, &at(number)).command(Command::Nock(ArrowChoice::Light));
    }
    holds(&store, &[("course-1", 0)]);
}

#[test]
fn a_kill_with_the_last_arrow_in_the_air_costs_no_star() {
    let store = Memory::default();
    let mut session = open(&store, &at(1));
    crate::shoot(&mut session, 2);
    crate::loose(&mut session);
    std::mem::forget(session);
    let progress = Shelf::open(Box::new(store.beside())).settings.progress;
    assert_eq!(progress.all_stars(), 3);
}

#[test]
fn a_star_that_has_been_shown_outlasts_a_retry() {
    let store = Memory::default();
    let mut session = open(&store, &at(1));
    crate::shoot(&mut session, 1);
    let again = Request::again(session.contest());
    session.switch(&again, NOW).unwrap();
    drop(session);
    let progress = Shelf::open(Box::new(store.beside())).settings.progress;
    assert_eq!(progress.all_stars(), 1);
}

#[test]
fn only_what_a_station_offers_can_be_chosen() {
    let mut first = play(Rules::at(named("first-arrow"), Sway::Normal));
    first.command(Command::Nock(ArrowChoice::Light));
    first.command(Command::Sight(30.0));
    assert!(first.take_events().is_empty());
    let mut uphill = play(Rules::at(named("uphill"), Sway::Normal));
    for distance in [f64::NAN, 0.0, 500.0] {
        uphill.command(Command::Sight(distance));
        assert!(matches!(uphill.take_events()[..], [Event::Refused(_)]));
    }
    assert_eq!(uphill.contest().sight(), named("uphill").sight);
}

#[test]
fn an_arrow_after_a_long_wait_can_still_be_sent() {
    let mut session = open(&Memory::default(), &at(7));
    for _ in 0..3 {
        for _ in 0..1000 {
            session.advance(0.1);
        }
        crate::shoot(&mut session, 1);
        session.command(Command::Skip);
    }
    let link = link::read(&link::write(session.contest()).unwrap());
    assert!(matches!(link.request, Some(Request::Challenge(_))));
}

/// Its chain is chaotic: a change in the ninth figure has the ball 10 cm away within a turn. So a
/// challenge that waited long keeps its score only if the ball is where the first release had it.
#[test]
fn the_dragged_ball_goes_where_it_did_when_the_course_was_released() {
    let sent = include_str!("stations.txt").lines().nth(11).unwrap();
    let session = open(&Memory::default(), &link::read(sent).request.unwrap());
    let (scenery, began) = session.play().snapshot().scenery().unwrap();
    let released = DVec3::new(3.936_784_922, 0.3, -22.685_544_668);
    assert!(scenery.mark(began + 60.0).place.abs_diff_eq(released, 1e-8));
}

/// The first eighteen links are of format 2, and carry no results. So a station, its place and its weather cannot
/// change without this test's failing, unless such links are given the station that they were sent at.
#[test]
fn released_challenges_fly_as_they_did() {
    let released: Vec<&str> = include_str!("stations.txt").lines().collect();
    assert_eq!(released.len(), Station::all().len());
    for (link, station) in released.into_iter().zip(Station::all()) {
        let session = open(&Memory::default(), &link::read(link).request.unwrap());
        let rules = session.contest().rules();
        assert_eq!(rules.station().unwrap().number, station.number);
        let most = if station.is_a_trick() { 3 } else { 9 };
        assert_eq!(session.contest().ghost_total(3), most, "{}", station.name);
        assert_eq!(first_difference(session.contest()), None);
    }
}
