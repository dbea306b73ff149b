//! Each skill pays, and each rival is harder than the last.

use super::*;
use windage_game::scripted::Player;

const DAYS: usize = 180;

fn average(player: Player) -> f64 {
    let total: u64 = player.totals(DAYS).unwrap().into_iter().sum();
    total as f64 / (DAYS * Daily::ARROWS) as f64
}

#[test]
fn with_no_aids_each_skill_is_worth_points_over_half_a_year_of_dailies() {
    let averages = Player::UNAIDED.map(average);
    println!("{averages:?}");
    let [ignoring, .., moment] = averages;
    assert!(ignoring <= 6.0 && moment <= 9.6);
    assert!(averages.is_sorted_by(|less, more| *more >= less + 0.3));
}

#[test]
fn a_gold_medal_takes_all_four_skills() {
    let days = |player: Player, medal| {
        let totals = player.totals(DAYS).unwrap().into_iter();
        totals
            .filter(|&total| Medal::won_by(total) >= Some(medal))
            .count()
    };
    let [.., ribbons, moment] = Player::UNAIDED.map(|player| days(player, Medal::Gold));
    println!("{ribbons} {moment}");
    assert!(ribbons <= DAYS / 20 && moment >= DAYS / 5);
    assert!(days(Player::ReadsTheRibbons, Medal::Silver) > DAYS / 2);
    assert!(days(Player::ReadsTheDial, Medal::Bronze) > DAYS / 2);
    assert_eq!(days(Player::IgnoresTheWind, Medal::Bronze), 0);
}

#[test]
fn holding_off_more_or_less_than_the_game_advises_scores_worse() {
    let [less, advised, more] = [0.85, 1.0, 1.15].map(Player::ObeysTheAids).map(average);
    println!("{less} {advised} {more}");
    assert!(advised > less && advised > more);
}

#[test]
fn one_who_reads_the_ribbons_beats_the_novice_and_seldom_the_champion() {
    // It is by far the longest test, so each rival has a thread.
    let meet = |rival| std::thread::spawn(move || Player::ReadsTheRibbons.wins(rival, 1000));
    let threads = Rival::LADDER.map(meet);
    let results = threads.map(|thread| thread.join().unwrap().unwrap());
    println!("{results:?}");
    let wins = results.map(|(wins, _)| wins);
    assert!(wins[0] >= 900 && wins[4] <= 100);
    assert!(wins.is_sorted_by(|easier, harder| easier > harder));
}

/// The mean score of a steady hand that holds `per_mps` metres into each m/s of crosswind on the dial.
fn in_practice(difficulty: Difficulty, seed: u64, per_mps: f64) -> f64 {
    let mut play = play(Rules::practice(difficulty, seed));
    for _ in 0..200 {
        let dial = Breeze::read(play.snapshot().air(), play.typed_time(0.0));
        let hold = DVec2::NEG_X * (per_mps * dial.rightwards());
        play.command(Command::Typed { hold, wait: 0.0 });
        play.command(Command::Skip);
        play.command(Command::Skip);
        play.command(Command::Pull);
    }
    play.contest().tally(Role::You).total as f64 / 200.0
}

#[test]
fn in_normal_practice_reading_the_dial_is_worth_a_point_an_arrow() {
    for seed in 0..5 {
        let reading = in_practice(Difficulty::Normal, seed, 0.05);
        let ignoring = in_practice(Difficulty::Normal, seed, 0.0);
        assert!(reading >= 4.3 && ignoring <= reading - 1.0);
    }
}

#[test]
fn wind_costs_a_ring_even_on_easy_and_more_on_each_level() {
    let levels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    let [easy, normal, hard] = levels.map(|level| in_practice(level, 1, 0.0));
    assert!(
        easy <= 4.25 && normal < easy && hard < normal,
        "{easy} {normal} {hard}"
    );
}
