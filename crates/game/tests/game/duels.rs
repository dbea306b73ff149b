//! The duel, on one device and by link.

use super::*;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use proptest::prelude::*;
use std::collections::BTreeSet;
use std::hash::Hasher;

fn bout(session: &Session) -> &Bout {
    session.contest().bout().unwrap()
}

/// Watches whatever a link has brought, takes the first spot if one is on offer, and shoots at the
/// mark or into the ground.
fn shoot(session: &mut Session, hits: bool) {
    watch(session);
    if session.play().snapshot().phase == Phase::Choosing {
        session.command(Command::Take(0));
    }
    let now = session.play().snapshot();
    let mut hold = DVec2::new(0.0, -8.0);
    if hits {
        let time = session.play().typed_time(1.0);
        hold = DVec2::ZERO;
        for _ in 0..4 {
            let played = now
                .kit
                .play(now.contest, Attempt::steady(hold, time))
                .unwrap();
            hold = played.best_hold().unwrap_or(hold + DVec2::Y * 0.3);
        }
    }
    session.command(Command::Typed { hold, wait: 1.0 });
    session.land();
    session.command(Command::Skip);
}

/// Gives who shot each arrow that was shown, and what it did.
fn watch(session: &mut Session) -> Vec<(usize, Call)> {
    let mut calls = Vec::new();
    while session.contest().up() == Some(Entrant::Sender) {
        session.command(Command::Skip);
        session.land();
        calls.extend(bout(session).call());
        session.command(Command::Skip);
    }
    calls
}

fn here(names: &[&str]) -> Request {
    Request::Duel(
        Some(names.iter().map(|&name| name.into()).collect()),
        Some(Sway::Off),
    )
}

fn by_link() -> Request {
    Request::Duel(None, Some(Sway::Off))
}

fn sent(session: &Session) -> Request {
    let link = link::write(session.contest()).unwrap();
    assert!(link.len() <= 400, "{link}");
    link::read(&link).request.unwrap()
}

#[test]
fn three_misses_earn_a_letter_a_failed_setting_passes_the_turn_and_five_letters_put_a_player_out() {
    let store = Memory::default();
    let request = here(&["Ann", "<b>Bo</b>", ""]);
    let mut session = open(&store, &request);
    shoot(&mut session, false);
    assert_eq!(
        (bout(&session).step(), bout(&session).letters()),
        (Step::Pick(1), &[0, 0, 0][..])
    );
    shoot(&mut session, true);
    for (hits, step) in [
        (false, Step::Shoot(2, 1)),
        (true, Step::Shoot(0, 0)),
        (false, Step::Shoot(0, 1)),
        (false, Step::Shoot(0, 2)),
        (false, Step::Pick(2)),
    ] {
        shoot(&mut session, hits);
        assert_eq!(bout(&session).step(), step);
        // Nothing is lost, or taken back, by a kill.
        kill(&store, session);
        session = open(&store, &request);
        assert_eq!(bout(&session).step(), step);
    }
    assert_eq!(bout(&session).letters(), [1, 0, 0]);
    while !session.contest().is_finished() {
        let is_bos = bout(&session).player() == 1;
        shoot(&mut session, is_bos);
    }
    assert_eq!(
        (bout(&session).step(), bout(&session).letters()),
        (Step::Over(1), &[5, 0, 5][..])
    );
    assert_eq!(
        session.contest().rules().as_duel().unwrap().names[1],
        "<b>Bo</b>"
    );
    assert_eq!(first_difference(session.contest()), None);
}

/// Shoots until the turn is over.
fn take_a_turn(session: &mut Session, hits: bool) {
    watch(session);
    while !session.contest().is_finished() {
        shoot(session, hits);
    }
}

#[test]
fn a_whole_duel_by_link_shows_the_friends_tries_and_then_their_shot_and_both_agree_on_the_end() {
    let stores = [Memory::default(), Memory::default()];
    let mut ann = open(&stores[0], &by_link());
    take_a_turn(&mut ann, true);
    let mut bo = open(&stores[1], &sent(&ann));
    for letters in 1..=5 {
        assert_eq!(watch(&mut bo).last(), Some(&(1, Call::Set)));
        take_a_turn(&mut bo, false);
        assert_eq!(bout(&bo).letters(), [letters, 0]);
        ann.switch(&sent(&bo), NOW).unwrap();
        let mut shown = vec![(1, Call::Again(2)), (1, Call::Again(1)), (1, Call::Letter)];
        shown.extend((letters < 5).then_some((1, Call::NotSet)));
        assert_eq!(watch(&mut ann), shown);
        assert_eq!(bout(&ann).letters(), [0, letters]);
        if letters < 5 {
            assert_eq!(ann.duels().len(), 1);
            take_a_turn(&mut ann, true);
            bo.switch(&sent(&ann), NOW).unwrap();
        }
    }
    assert!(ann.contest().result().unwrap().is_gt() && bo.contest().result().unwrap().is_lt());
    assert!(ann.duels().is_empty() && bo.duels().is_empty());
}

#[test]
fn an_old_link_or_your_own_says_so_and_changes_nothing() {
    let stores = [Memory::default(), Memory::default()];
    let mut ann = open(&stores[0], &by_link());
    take_a_turn(&mut ann, true);
    let first = sent(&ann);
    let mut bo = open(&stores[1], &first);
    take_a_turn(&mut bo, false);
    for (session, store, notice) in [
        (&mut ann, &stores[0], Notice::OwnLink),
        (&mut bo, &stores[1], Notice::OldLink),
    ] {
        let (before, link) = (listed(store), link::write(session.contest()));
        session.switch(&first, NOW).unwrap();
        assert_eq!(session.shelf.notices, [notice]);
        assert_eq!(
            (listed(store), link::write(session.contest())),
            (before, link)
        );
        assert!(session.duels()[0].game.is_finished());
    }
}

#[test]
fn a_saved_turn_says_so_when_its_duel_has_gone_on() {
    let store = Memory::default();
    let mut ann = open(&store, &by_link());
    take_a_turn(&mut ann, true);
    let first = Request::Saved(ann.name().unwrap().into());
    let mut bo = open(&Memory::default(), &sent(&ann));
    take_a_turn(&mut bo, false);
    ann.switch(&sent(&bo), NOW).unwrap();
    take_a_turn(&mut ann, true);
    let latest = Request::Saved(ann.name().unwrap().into());
    for (request, notices) in [(first, vec![Notice::EarlierTurn]), (latest, vec![])] {
        ann.switch(&request, NOW).unwrap();
        assert_eq!(std::mem::take(&mut ann.shelf.notices), notices);
        assert_eq!(Request::Saved(ann.name().unwrap().into()), request);
    }
}

#[test]
fn the_three_spots_are_of_three_kinds() {
    for seed in 0..60 {
        let rules = Rules::duel(Duel::new(seed, None), Sway::Off);
        let play = Play::new(Contest::new(rules).unwrap()).unwrap();
        let cards = play.snapshot().offer.iter().filter_map(Pick::card);
        let kinds: BTreeSet<&str> = cards.map(|card| card.kind.as_str()).collect();
        assert_eq!(kinds.len(), 3, "{seed}");
    }
}

#[test]
fn two_friends_who_answer_one_first_link_have_a_duel_each() {
    let mut ann = open(&Memory::default(), &by_link());
    take_a_turn(&mut ann, true);
    let first = sent(&ann);
    for seed in [1, 2] {
        let mut friend = open(&Memory::default(), &practice());
        friend.switch(&first, Now { seed, ..NOW }).unwrap();
        take_a_turn(&mut friend, false);
        ann.switch(&sent(&friend), NOW).unwrap();
        take_a_turn(&mut ann, true);
    }
    assert!(ann.shelf.notices.is_empty());
    assert_eq!(ann.duels().len(), 2);
}

/// The seal is made good, as a cheat would make it. Whatever opens has its arrows flown again.
#[test]
fn a_changed_link_is_refused_or_opens_a_turn_whose_arrows_are_true() {
    let mut ann = open(&Memory::default(), &by_link());
    take_a_turn(&mut ann, true);
    let mut bo = open(&Memory::default(), &sent(&ann));
    take_a_turn(&mut bo, true);
    let link = link::write(bo.contest()).unwrap();
    let whole = BASE64.decode(link.split_once('=').unwrap().1).unwrap();
    let body = &whole[..whole.len() - 4];
    proptest!(seeded(200), |(place in 0..body.len(), byte: u8)| {
        let mut bytes = body.to_vec();
        bytes[place] = byte;
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(b"duel 1");
        hasher.write(&bytes);
        bytes.extend(&hasher.finish().to_le_bytes()[..4]);
        let read = link::read(&format!("?duel={}", BASE64.encode(bytes)));
        match read.request {
            None => prop_assert_eq!(read.fault, Some(Notice::BrokenLink)),
            Some(request) => {
                let mut session = open(&Memory::default(), &request);
                watch(&mut session);
                prop_assert!(save::read(&session.text()).is_ok());
                let is_of_this_physics = session.contest().all_records().all(|record| record.physics == PHYSICS);
                prop_assert!(!is_of_this_physics || first_difference(session.contest()).is_none());
            }
        }
    });
}
