//! Who has the aids, what is marked as won without them, and what the last arrow teaches.

use super::*;

fn against(rival: Rival) -> Request {
    Request::NewMatch(Entrant::Rival(rival))
}

#[test]
fn only_the_first_games_have_the_aids_unless_a_setting_or_a_flag_says_otherwise() {
    let easy = Overrides {
        difficulty: Some(Difficulty::Easy),
        ..Overrides::default()
    };
    for (request, at_first) in [
        (Request::Practice(easy), true),
        (practice(), false),
        (at(1), true),
        (at(3), true),
        (at(4), false),
        (against(Rival::Novice), true),
        (against(Rival::Club), false),
        (Request::NewMatch(Entrant::Friend), false),
        (daily(), false),
    ] {
        let mut session = open(&Memory::default(), &request);
        assert_eq!(session.has_aids(), at_first, "{request:?}");
        session.shelf.settings.aids = Some(!at_first);
        assert_eq!(session.has_aids(), !at_first);
        session.aids = Some(at_first);
        assert_eq!(session.has_aids(), at_first);
    }
}

#[test]
fn a_win_is_marked_only_with_no_aids_and_normal_sway_and_the_games_can_rebuild_that() {
    for (aids, sway, is_marked) in [
        (false, Sway::Normal, true),
        (true, Sway::Normal, false),
        (false, Sway::Easy, false),
    ] {
        let mut store = Memory::default();
        let mut session = open(&store, &practice());
        session.shelf.settings.sway = sway;
        session.aids = Some(aids);
        for request in [at(1), against(Rival::Novice)] {
            session.switch(&request, NOW).unwrap();
            finish(&mut session);
        }
        drop(session);
        for name in ["settings", "settings-copy"] {
            store.remove(name).unwrap();
        }
        let progress = Shelf::open(Box::new(store.beside())).settings.progress;
        let first = Station::numbered(1).unwrap();
        assert!(progress.stars(first) > 0 && progress.has_beaten(Rival::Novice));
        assert_eq!(progress.has_stars_unaided(first), is_marked);
        assert_eq!(progress.has_beaten_unaided(Rival::Novice), is_marked);
    }
}

#[test]
fn a_look_at_the_aids_counts_though_they_are_off_again_for_the_loose() {
    let mut session = open(&Memory::default(), &daily());
    session.aids = Some(true);
    session.command(Command::Draw);
    session.advance(1.0);
    session.command(Command::LetDown);
    session.aids = Some(false);
    shoot(&mut session, 2);
    let records = session.contest().records();
    assert!(!records[0].unaided && records[1].unaided);
    assert!(!session.contest().is_unaided());
}

#[test]
fn in_the_same_wind_the_last_arrows_best_hold_hits_the_centre_even_after_the_game_is_closed() {
    let store = Memory::default();
    let request = Request::Practice(in_a_steady_wind(6.0));
    let mut session = open(&store, &request);
    assert!(session.play().snapshot().lesson.is_none());
    let hold = DVec2::new(0.1, -0.2);
    session.command(Command::Typed { hold, wait: 0.0 });
    drop(session);

    let mut session = open(&store, &request);
    let lesson = session.play().snapshot().lesson.unwrap();
    assert!((lesson.dial.rightwards() - 6.0).abs() < 1e-9);
    let hold = lesson.best_hold;
    session.command(Command::Typed { hold, wait: 0.0 });
    session.land();
    let spot = session.contest().records()[1].spot().unwrap();
    assert!(hold.x < -0.2 && spot.length() < 0.005, "{hold} {spot}");

    // Another kind of arrow drifts by another amount.
    session.command(Command::Nock(ArrowChoice::HeavyPoint));
    assert!(session.play().snapshot().lesson.is_none());
}

#[test]
fn the_ribbons_stand_to_windward_of_each_arrow_in_practice() {
    let mut play = play(Rules::practice(Difficulty::Normal, 3));
    let mut sides = Vec::new();
    for _ in 0..12 {
        let now = play.snapshot();
        let rightwards = Breeze::read(&now.air().mean(), 0.0).rightwards();
        let ribbons = now.contest.rules().venue.ribbons(now.air());
        assert!(ribbons.iter().all(|ribbon| ribbon.top.x * rightwards < 0.0));
        sides.push(rightwards > 0.0);
        let hold = DVec2::ZERO;
        for command in [
            Command::Typed { hold, wait: 0.0 },
            Command::Skip,
            Command::Skip,
        ] {
            play.command(command);
        }
    }
    assert!(sides.contains(&true) && sides.contains(&false));
}

/// The wind grows with the height above the ground, and not with that above the archer's feet.
#[test]
fn the_advice_holds_uphill_and_downhill() {
    use windage_archery::Wind;
    for number in [13, 14] {
        let mut play = play(Rules::at(Station::numbered(number).unwrap(), Sway::Off));
        play.command(Command::Sight(play.contest().range().distance().round()));
        let now = play.snapshot();
        let crosswind = now.air().mean().velocity(glam::DVec3::Y * 2.0, 0.0).x;
        let advised = now.kit.advice().unwrap().across * crosswind;
        let (hold, wait) = (DVec2::ZERO, 1.0);
        play.command(Command::Typed { hold, wait });
        let why = play.snapshot().last.unwrap().why;
        let flown = (why.drift().unwrap() - why.gust).x;
        assert!(
            (advised / flown - 1.0).abs() < 0.2,
            "{number}: {advised} {flown}"
        );
    }
}
