//! Links and challenges.

use super::*;
use proptest::prelude::*;
use windage_archery::{Face, Model, Setup};
use windage_game::scripted::Player;

fn opened(query: &str) -> Session {
    let link = link::read(query);
    assert_eq!(link.fault, None, "{query}");
    open(&Memory::default(), &link.request.unwrap())
}

#[test]
fn a_link_carries_all_the_rules_of_the_game_in_hand() {
    let compound = Overrides {
        difficulty: Some(Difficulty::Hard),
        setup: Some(("compound".into(), Setup::compound())),
        distance: Some(70.0),
        ..Overrides::default()
    };
    let odd = Overrides {
        setup: Some(("linked".into(), Setup::default())),
        distance: Some(30.0 * 0.9144),
        face: Some(Face::Wa60),
        wind: Some(MeanWind {
            speed: 1.0 / 3.0,
            from: 1e-200,
        }),
        gusty: Some(false),
        air_density: Some(0.9),
        gravity: Some(3.71),
        model: Some(Model::PointMass),
        seed: Some(u64::MAX),
        clock: Some(false),
        ..Overrides::default()
    };
    for request in [
        Request::Practice(compound),
        Request::Practice(odd.clone()),
        Request::Match(Some(Entrant::Rival(Rival::County)), odd),
        Request::Daily(None, Some(Sway::Off)),
    ] {
        let session = open(&Memory::default(), &request);
        let query = link::write(session.contest()).unwrap();
        assert_eq!(opened(&query).contest().rules(), session.contest().rules());
    }
}

#[test]
fn the_first_releases_links_still_work_and_a_bad_part_has_its_default() {
    let query = "https://example.org/play/?seed=7&difficulty=hard&lang=zh-CN&utm_source=chat#top";
    assert_eq!(
        *opened(query).contest().rules(),
        Rules::practice(Difficulty::Hard, 7)
    );
    assert_eq!(link::read(query).language, Some(Language::Chinese));
    let link = link::read("?seed=banana&difficulty=%3Cb%3E&distance=nan&gravity=-1");
    assert_eq!(link.request, None);
    assert_eq!(
        link.fault,
        Some(Notice::BadLink(
            "seed, difficulty, distance, gravity".into()
        ))
    );
    assert!(!link::read("?fbclid=1").is_ours);
}

#[test]
fn a_link_loses_no_part_to_the_message_that_it_came_in() {
    for sent in [
        "Fancy a round? #1 here: https://example.org/?seed=7&difficulty=hard",
        "https://example.org/?seed=7&amp;difficulty=hard",
        "?SEED=7&Difficulty=Hard",
        "seed=7&difficulty=hard#top",
    ] {
        let rules = Rules::practice(Difficulty::Hard, 7);
        assert_eq!(*opened(sent).contest().rules(), rules, "{sent}");
    }
}

fn sent() -> (Contest, String) {
    let play = Player::ChoosesTheMoment
        .play(Rules::daily(TODAY, Sway::Normal))
        .unwrap();
    (play.contest().clone(), link::write(play.contest()).unwrap())
}

#[test]
fn a_challenges_ghosts_are_the_senders_arrows_flown_again() {
    let (sender, query) = sent();
    assert!(query.len() <= 300);
    let mut friend = opened(&format!("https://example.org/{query}."));
    assert_eq!(friend.contest().ghosts(), sender.records());
    assert_eq!(friend.contest().rules().venue, sender.rules().venue);
    shoot(&mut friend, 12);
    assert_eq!(
        friend.contest().ghost_total(12),
        sender.tally(Role::You).total
    );
    assert!(friend.contest().result().unwrap().is_lt());
    // The answer carries the friend's own arrows.
    let answer = opened(&link::write(friend.contest()).unwrap());
    // A link does not say which aids were used.
    let mut records = friend.contest().records().to_vec();
    for record in &mut records {
        record.unaided = false;
    }
    assert_eq!(answer.contest().ghosts(), records);
}

/// The link was sent from the first release that had challenges, where it scored these.
#[test]
fn a_challenge_that_has_been_sent_keeps_its_weather_and_its_score() {
    let (query, scores) = include_str!("challenge.txt")
        .trim()
        .split_once('\n')
        .unwrap();
    let session = opened(query);
    assert_eq!(scores_of(session.contest().ghosts()), scores);
}

/// Its tail went through the riser then, and would strike it now.
#[test]
fn so_does_one_with_a_weak_arrow_from_the_workshop() {
    let sent = include_str!("../../../../tests/fixtures/v2/challenge-with-a-weak-arrow.txt");
    let (query, scores) = sent.trim().split_once('\n').unwrap();
    assert_eq!(scores_of(opened(query).contest().ghosts()), scores);
}

fn scores_of(records: &[Record]) -> String {
    let scores: Vec<String> = records
        .iter()
        .map(|record| record.score.to_string())
        .collect();
    scores.join(" ")
}

#[test]
fn a_challenge_from_other_physics_has_the_results_that_it_carries() {
    // As if its arrows had needed 20 cm less hold.
    let (today, _) = sent();
    let mut sender = Contest::new(today.rules().clone()).unwrap();
    for mut record in today.records().iter().cloned() {
        record.physics = PHYSICS + 1;
        record.hold_m.x += 0.2;
        sender.add(record);
    }
    assert_eq!(first_difference(&sender).unwrap().physics, PHYSICS + 1);
    let friend = opened(&link::write(&sender).unwrap());
    assert_eq!(
        scores_of(friend.contest().ghosts()),
        scores_of(today.records())
    );
    for (ghost, shot) in friend.contest().ghosts().iter().zip(sender.records()) {
        assert!(ghost.spot().unwrap().distance(shot.spot().unwrap()) < 0.005);
    }
}

#[test]
fn a_game_that_was_finished_in_format_two_can_still_be_sent() {
    let stored = include_str!("../../../../tests/fixtures/v2/weak-arrow.jsonl");
    let sender = save::read(stored).unwrap().contest;
    assert_eq!(first_difference(&sender), None);
    let friend = opened(&link::write(&sender).unwrap());
    assert_eq!(scores_of(friend.contest().ghosts()), "3 2 3");
}

#[test]
fn an_old_challenge_is_answered_with_the_bow_as_it_is_now() {
    let query = include_str!("challenge.txt").lines().next().unwrap();
    let mut session = opened(query);
    assert_eq!(session.contest().rules().setup, Setup::recurve());
    shoot(&mut session, 12);
    session
        .switch(&Request::again(session.contest()), NOW)
        .unwrap();
    assert_eq!(session.contest().ghost_total(12), 73);
    assert_eq!(
        first_difference(&save::read(&session.text()).unwrap().contest),
        None
    );
}

#[test]
fn an_old_link_with_a_setup_keeps_its_clean_loose() {
    let overrides = Overrides {
        setup: Some(("linked".into(), Setup::default())),
        ..Overrides::default()
    };
    let query =
        link::write(open(&Memory::default(), &Request::Practice(overrides)).contest()).unwrap();
    let is_clean = |query: &str| {
        opened(query)
            .contest()
            .rules()
            .setup
            .bow
            .release()
            .is_clean()
    };
    assert!(!is_clean(&query) && is_clean(&query.replace("&physics=2", "")));
}

#[test]
fn a_challenge_that_is_cut_changed_or_too_long_is_a_notice_and_no_game() {
    let (_, query) = sent();
    let start = "?challenge=".len();
    let cut = (start..query.len()).map(|end| query[..end].to_owned());
    let changed = (start..query.len()).map(|place| {
        let other = if &query[place..=place] == "1" {
            "2"
        } else {
            "1"
        };
        format!("{}{other}{}", &query[..place], &query[place + 1..])
    });
    for damaged in cut
        .chain(changed)
        .chain([query.repeat(9), "?".to_owned() + &"a".repeat(1 << 20)])
    {
        let link = link::read(&damaged);
        assert_eq!((link.request, link.fault), (None, Some(Notice::BrokenLink)));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// With wild holds, short draws, and waits of up to two hours.
    #[test]
    fn any_daily_is_sent_exactly_in_300_characters(
        arrows in proptest::array::uniform12((-0.3..0.3, -0.3..0.3, 0.56..40.0, 0.0..7200.0)),
    ) {
        let mut play = play(Rules::daily(TODAY, Sway::Hard));
        for (right, up, drawn, idle) in arrows {
            play.advance(idle);
            play.command(Command::Centre);
            play.command(Command::Aim(DVec2::new(right, up)));
            play.command(Command::Draw);
            play.advance(f64::min(drawn, 14.0));
            for command in [Command::Loose, Command::Skip, Command::Skip] {
                play.command(command);
            }
        }
        let query = link::write(play.contest()).unwrap();
        prop_assert!(query.starts_with("?challenge=") && query.len() <= 300);
        let friend = opened(&query);
        prop_assert_eq!(friend.contest().ghosts(), play.contest().records());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_a_link_asks_for_is_in_range(
        query in "((seed|mode|rival|date|distance|wind|from|air|gravity|setup|sway)=(match|daily|-?[0-9]{1,4}(e-?[0-9]{1,3})?|inf|2026-02-30|%ff)&){0,6}",
    ) {
        if let Some(request) = link::read(&query).request {
            prop_assert!(request.check(NOW).is_ok());
        }
    }
}
