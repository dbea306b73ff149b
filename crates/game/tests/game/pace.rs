//! How long a hit is dwelt on.

use super::*;

const FRAME: f64 = 1.0 / 60.0;

/// Types an arrow, and watches it with no press. Gives the player's seconds from its landing to the
/// next turn, and the world's.
fn watch(play: &mut Play, hold: [f64; 2]) -> [f64; 2] {
    play.command(Command::Typed {
        hold: hold.into(),
        wait: 1.0,
    });
    play.command(Command::Skip);
    let landed = play.snapshot().shot_time;
    let mut seconds = [0.0; 2];
    while play.snapshot().phase == Phase::Landed {
        seconds = [seconds[0] + FRAME, play.snapshot().shot_time - landed];
        play.advance(FRAME);
    }
    seconds
}

#[test]
fn after_an_ordinary_arrow_the_next_is_ready_within_a_second_and_a_half() {
    let station = |number| Rules::at(Station::numbered(number).unwrap(), Sway::Off);
    for (rules, hold) in [
        (calm().practice(1), [0.2, 0.0]),
        (calm().practice(1), [3.0, 0.0]),
        (Rules::daily(TODAY, Sway::Normal), [0.0, 0.0]),
        (
            Rules::against(Entrant::Friend, 1, Sway::Normal, true),
            [0.0, 0.0],
        ),
        (station(1), [0.0, 0.0]),
        (station(4), [1.0, 0.0]),
    ] {
        let [watched, passed] = watch(&mut play(rules), hold);
        // The camera and the bow take the rest of that time to come back.
        assert!(
            watched <= 1.1 && passed > 0.7 * watched,
            "{watched} {passed}"
        );
    }
}

#[test]
fn a_gold_in_practice_and_a_deciding_arrow_are_shown_in_slow_motion() {
    let [watched, passed] = watch(&mut play(calm().practice(1)), [0.0, 0.0]);
    assert!(watched > 2.0 && (watched / passed - SLOWNESS).abs() < 0.2);

    let mut rules = Rules::against(Entrant::Friend, 1, Sway::Off, false);
    rules.venue = calm().practice(1).venue;
    let mut play = play(rules);
    // You take every set by a ring, so your friend's last arrow could still save the match.
    let mut slowed = 0;
    while !play.contest().is_finished() {
        let is_decisive = play.snapshot().decisive;
        let is_last = play.contest().records().len() % 6 >= 4;
        let is_yours = play.snapshot().archer == Entrant::You;
        let right = if is_last {
            0.12 + 0.08 * f64::from(!is_yours)
        } else {
            0.0
        };
        let [watched, passed] = watch(&mut play, [right, 0.0]);
        let has_split = play.contest().records().last().unwrap().split;
        assert_eq!(watched > 5.0 * passed, is_decisive || has_split);
        slowed += u32::from(is_decisive);
    }
    assert!(slowed > 0);
}

#[test]
fn golds_in_a_row_are_counted_until_one_misses() {
    let mut play = play(calm().practice(1));
    let counts = [0.0, 0.0, 0.0, 0.2, 0.0].map(|right| {
        watch(&mut play, [right, 0.0]);
        play.contest().tally(Role::You).golds_in_a_row
    });
    assert_eq!(counts, [1, 2, 3, 0, 1]);
    let tally = play.contest().tally(Role::You);
    assert_eq!((tally.golds, tally.most_golds_in_a_row), (4, 3));
    let venue = Rules::daily(TODAY, Sway::Off).venue;
    assert_eq!(
        [8, 9, 10].map(|score| venue.is_gold(score)),
        [false, true, true]
    );
}

#[test]
fn on_easy_a_short_draw_costs_no_arrow() {
    let mut play = play(Rules::practice(Difficulty::Easy, 1));
    play.command(Command::Draw);
    play.advance(0.7);
    play.command(Command::Loose);
    assert_eq!(play.take_events(), [Event::Ready, Event::TooSoon]);
}
