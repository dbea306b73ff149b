//! Arrows that strike the ones before them.

use crate::{in_a_steady_wind, play};
use glam::DVec2;
use windage_game::*;

/// Two arrows in still air, the second held `aside` from the first, m.
fn second_of_two(aside: f64, between: &[Command]) -> (Record, Record) {
    let mut play = play(in_a_steady_wind(0.0).practice(1));
    for hold in [DVec2::ZERO, DVec2::X * aside] {
        play.command(Command::Typed { hold, wait: 1.0 });
        play.command(Command::Skip);
        play.command(Command::Skip);
        for command in between {
            play.command(command.clone());
        }
    }
    assert_eq!(first_difference(play.contest()), None);
    let records = play.contest().records();
    (records[0].clone(), records[1].clone())
}

fn glanced(aside: f64, between: &[Command]) -> f64 {
    let (first, second) = second_of_two(aside, between);
    second.spot().unwrap().x - first.spot().unwrap().x - aside
}

#[test]
fn one_that_is_pulled_or_two_diameters_away_is_not_in_the_way() {
    assert!(glanced(0.015, &[]).abs() < 1e-4);
    assert!(glanced(0.004, &[Command::Pull]).abs() < 1e-4);
}

#[test]
fn a_point_that_meets_a_nocks_rim_is_pushed_outwards() {
    assert!(glanced(0.004, &[]) > 0.002);
    assert!(glanced(-0.004, &[]) < -0.002);
}

#[test]
fn a_point_that_goes_into_a_nock_stays_there_and_scores_as_that_arrow_did() {
    let ups = (-40..=40).map(|step| f64::from(step) * 1e-3);
    let mut splits = ups.filter_map(|up| {
        let mut play = play(in_a_steady_wind(0.0).practice(1));
        for hold in [DVec2::ZERO, DVec2::Y * up] {
            play.command(Command::Typed { hold, wait: 1.0 });
            play.command(Command::Skip);
            play.command(Command::Skip);
        }
        let records = play.contest().records();
        records[1]
            .split
            .then(|| (records[0].clone(), records[1].clone()))
    });
    let (first, second) = splits.next().expect("some hold finds the nock");
    assert_eq!((second.score, second.stuck), (first.score, true));
    assert!((0.5..0.8).contains(&(second.tip_m.z - first.tip_m.z)));
}

#[test]
fn a_ghost_is_not_struck() {
    let rules = Rules::at(Station::numbered(1).unwrap(), Sway::Off);
    let shoot = |session: &mut Session| {
        for right in [-0.05, 0.0, 0.05] {
            let hold = DVec2::X * right;
            for command in [
                Command::Typed { hold, wait: 1.0 },
                Command::Skip,
                Command::Skip,
            ] {
                session.command(command);
            }
        }
    };
    let request = Request::Station(rules.station().cloned(), Some(Sway::Off));
    let mut sender = crate::open(&Memory::default(), &request);
    shoot(&mut sender);
    let sent = link::read(&link::write(sender.contest()).unwrap())
        .request
        .unwrap();
    let mut friend = crate::open(&Memory::default(), &sent);
    shoot(&mut friend);
    let tips = |session: &Session| -> Vec<_> {
        session
            .contest()
            .records()
            .iter()
            .map(|record| record.tip_m)
            .collect()
    };
    assert_eq!(tips(&friend).len(), 3);
    assert_eq!(tips(&friend), tips(&sender));
}

/// In still air a good archer's group is two shafts wide, which is the worst case.
#[test]
fn standing_arrows_cost_a_good_archer_under_a_tenth_of_a_point_a_shot() {
    for speed in [0.0, 1.0] {
        let rules = in_a_steady_wind(speed).practice(1);
        let cost = scripted::Player::ReadsTheRibbons.cost_of_standing(rules, 300);
        assert!(cost.unwrap() < 0.1, "{speed}");
    }
}
