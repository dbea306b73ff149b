use super::tally::Tally;
use super::*;
use glam::DVec2;
use std::cell::RefCell;
use std::rc::Rc;

fn round(difficulty: Difficulty, seed: u64) -> Round {
    Round::new(Rules::new(difficulty, seed)).unwrap()
}

/// The mean score of a steady hand that holds `per_mps` metres into each m/s of crosswind on the dial.
fn average(difficulty: Difficulty, seed: u64, per_mps: f64) -> f64 {
    let mut round = round(difficulty, seed);
    for number in 1..=200 {
        let time = 10.0 * f64::from(number);
        let dial = Breeze::read(&round.wind(), time);
        let hold = DVec2::X * (per_mps * dial.speed * dial.from_degrees.to_radians().sin());
        round.add(
            round
                .play(Attempt {
                    hold,
                    draw: 1.0,
                    time,
                })
                .unwrap()
                .record,
        );
    }
    round.tally().total as f64 / 200.0
}

#[test]
fn on_normal_reading_the_dial_is_worth_a_point_an_arrow() {
    for seed in 0..5 {
        let (reading, ignoring) = (
            average(Difficulty::Normal, seed, 0.05),
            average(Difficulty::Normal, seed, 0.0),
        );
        println!("seed {seed}: reading the dial {reading}, ignoring it {ignoring}");
        assert!(reading >= 4.3 && ignoring <= reading - 1.0);
    }
}

#[test]
fn wind_costs_a_ring_even_on_easy_and_more_on_each_level() {
    let [easy, normal, hard] =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|d| average(d, 1, 0.0));
    assert!(
        easy <= 4.25 && normal < easy && hard < normal,
        "{easy} {normal} {hard}"
    );
}

#[test]
fn causes_add_up_to_the_hit_for_every_arrow() {
    let mut round = round(Difficulty::Normal, 4);
    for choice in ArrowChoice::STOCK {
        round.choose(&choice).unwrap();
        let played = round
            .play(Attempt {
                hold: DVec2::new(-0.18, 0.1),
                draw: 0.98,
                time: 3.0,
            })
            .unwrap();
        assert_eq!(played.why.tumbled, choice == ArrowChoice::TailHeavy);
        let Why {
            hold: Some(hold),
            draw: Some(draw),
            bow_turn: Some(turn),
            wind: Some(wind),
            tumbled: false,
            ..
        } = played.why
        else {
            continue;
        };
        assert!((hold + draw + turn + wind).abs_diff_eq(played.shot.crossing().unwrap(), 1e-12));
        assert!(
            hold.abs_diff_eq(DVec2::new(-0.18, 0.1), 0.005) && draw.y < -0.03,
            "{choice:?} {hold} {draw}"
        );
    }
}

#[test]
fn a_pin_on_the_centre_is_never_blamed() {
    let round = Round::new(Rules {
        distance: 130.0,
        ..Rules::new(Difficulty::Normal, 0)
    })
    .unwrap();
    assert!(
        round
            .play(Attempt {
                hold: DVec2::ZERO,
                draw: 1.0,
                time: 0.0
            })
            .unwrap()
            .why
            .hold
            .unwrap()
            .length()
            < 1e-6
    );
}

#[test]
fn best_six_is_six_in_a_row() {
    let mut tally = Tally::default();
    [5, 5, 5, 5, 5]
        .into_iter()
        .for_each(|score| tally.add(score));
    assert_eq!(tally.best_six, None);
    [1, 4, 0, 5].into_iter().for_each(|score| tally.add(score));
    assert_eq!(
        (tally.total, tally.best_six, tally.last_six),
        (35, Some(26), vec![5, 5, 1, 4, 0, 5])
    );
}

#[test]
fn a_draw_is_full_within_a_second_and_shakes_only_when_held_long() {
    let mut draw = Draw::begin(Difficulty::Normal);
    assert!(!draw.can_loose());
    draw.advance(1.0);
    assert_eq!((draw.pull(), draw.shake()), (1.0, DVec2::ZERO));
    draw.advance(9.0);
    assert!(draw.pull() == 1.0 && draw.shake().length() > 1e-4);
}

#[test]
fn a_round_cut_at_any_byte_loses_only_the_torn_arrow() {
    let mut round = round(Difficulty::Hard, 9);
    let mut text = record::header(round.rules());
    let header = text.len();
    for time in [1.0, 2.0] {
        let record = round
            .play(Attempt {
                hold: DVec2::new(0.1, 1.0 / 3.0),
                draw: 1.0,
                time,
            })
            .unwrap()
            .record;
        text += &record.line();
        round.add(record);
    }
    for cut in header..=text.len() {
        let whole_lines = text[header..(cut + 1).min(text.len())]
            .matches('\n')
            .count();
        assert_eq!(
            record::read(&text[..cut]).unwrap().round.records(),
            &round.records()[..whole_lines]
        );
    }
}

/// Holds what was saved, or is full when it holds `None`.
struct Disk(Rc<RefCell<Option<String>>>);

impl Store for Disk {
    fn begin(&mut self, header: &str) -> Result<(), String> {
        self.append(header)
    }

    fn append(&mut self, lines: &str) -> Result<(), String> {
        self.0
            .borrow_mut()
            .as_mut()
            .map(|text| *text += lines)
            .ok_or("full".into())
    }

    fn keep(&mut self, _settings: &Settings) -> Result<(), String> {
        Ok(())
    }
}

#[test]
fn a_full_disk_warns_once_and_catches_up_when_there_is_room() {
    let disk = Rc::new(RefCell::new(None));
    let mut session = Session::begin(
        round(Difficulty::Easy, 1),
        Settings::default(),
        Box::new(Disk(disk.clone())),
    );
    for number in 0..3 {
        disk.replace((number == 2).then(String::new));
        let played = session
            .round
            .play(Attempt {
                hold: DVec2::ZERO,
                draw: 1.0,
                time: 1.0,
            })
            .unwrap();
        session.land(&played);
    }
    assert_eq!(session.notices, [Notice::NotSaved("full".into())]);
    assert_eq!(
        record::read(&disk.take().unwrap()).unwrap().round.records(),
        session.round.records()
    );
}
