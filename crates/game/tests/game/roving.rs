//! The roving: its rules, its fairness, and what is kept of it.

use super::*;
use proptest::prelude::*;
use std::collections::BTreeSet;
use windage_archery::Range;
use windage_game::scripted::{Player, Rover, Taste};
use windage_notation::Named;

fn on_route(seed: u64) -> Request {
    Request::Roving(Some(Route::Seed(seed)), Some(Sway::Normal))
}

fn run(session: &Session) -> &Run {
    session.contest().run().unwrap()
}

fn offer(session: &Session) -> Vec<Pick> {
    session.play().snapshot().offer.to_vec()
}

/// Takes any gift that is due and then the safer card, and gives the solver's arrow for it.
fn take_the_safer(session: &mut Session) -> (DVec2, f64) {
    if run(session).due() == Due::Gift {
        let is_plain = |pick: &Pick| matches!(pick, Pick::Gift(gift) if gift.arrows() == 0 && *gift != Gift::Dog);
        let place = offer(session).iter().position(is_plain).unwrap();
        session.command(Command::Take(place));
    }
    let arrow = solver::prove(session.contest(), offer(session)[0].card().unwrap());
    session.command(Command::Take(0));
    arrow.unwrap()
}

fn type_in(session: &mut Session, (hold, wait): (DVec2, f64)) {
    session.command(Command::Typed { hold, wait });
    session.land();
    session.command(Command::Skip);
}

/// Into the ground, well short.
const MISS: (DVec2, f64) = (DVec2::new(0.0, -8.0), 1.0);

/// So many marks in the centre, and then nothing but misses.
fn finish(session: &mut Session, marks: usize) {
    for _ in 0..marks {
        let arrow = take_the_safer(session);
        type_in(session, arrow);
    }
    take_the_safer(session);
    while !session.contest().is_finished() {
        type_in(session, MISS);
    }
}

#[test]
fn the_centre_keeps_the_arrow_an_outer_hit_spends_it_and_a_miss_ends_the_multiplier() {
    let mut session = open(&Memory::default(), &on_route(2));
    let standing = |session: &Session| {
        let run = run(session);
        (run.quiver(), run.multiplier(), run.flag().total, run.due())
    };
    assert_eq!(standing(&session), (10, 1, 0, Due::Mark));
    let arrow = take_the_safer(&mut session);
    type_in(&mut session, arrow);
    assert_eq!(standing(&session), (10, 2, 30, Due::Mark));

    // Between the second band and the first, it scores one.
    let (hold, wait) = take_the_safer(&mut session);
    let [outer, middle, _] = session.contest().station().unwrap().task.bands;
    type_in(
        &mut session,
        (hold + DVec2::X * outer.midpoint(middle), wait),
    );
    assert_eq!(standing(&session), (9, 2, 30 + 10 * 2, Due::Mark));

    take_the_safer(&mut session);
    type_in(&mut session, MISS);
    assert_eq!(standing(&session), (8, 1, 50, Due::Arrow));
    assert_eq!(run(&session).mark_number(), 3);
}

#[test]
fn a_detour_costs_an_arrow_and_puts_an_easy_mark_in_the_place_of_one_that_was_missed() {
    let store = Memory::default();
    let mut session = open(&store, &on_route(3));
    for _ in 0..4 {
        let arrow = take_the_safer(&mut session);
        type_in(&mut session, arrow);
    }
    session.command(Command::Take(1));
    let card = |session: &Session| session.contest().leg().unwrap().card.clone();
    let trick = card(&session);
    session.command(Command::Detour);
    assert_eq!(
        (card(&session), run(&session).quiver()),
        (trick.clone(), 10)
    );

    // Each miss and each detour costs one arrow, until only one would be left to shoot.
    let mut seen = vec![trick];
    for left in [8, 6, 4, 2] {
        type_in(&mut session, MISS);
        session.command(Command::Detour);
        let easy = card(&session);
        assert_eq!(
            (run(&session).quiver(), run(&session).mark_number()),
            (left, 5)
        );
        assert!(
            !easy.is_a_trick() && !easy.is_moving() && easy.stake == 1 && !seen.contains(&easy)
        );
        assert!(solver::prove(session.contest(), &easy).is_some());
        seen.push(easy);
    }
    type_in(&mut session, MISS);
    session.command(Command::Detour);
    assert_eq!((&card(&session), run(&session).quiver()), (&seen[4], 1));

    let saved = store.read("roving-1").unwrap().unwrap();
    let again = save::read(&saved).unwrap().contest;
    assert_eq!(save::write(&again), saved);
    assert_eq!(
        (
            again.all_records().count(),
            again.run().unwrap().legs()[4].misses()
        ),
        (9, 5)
    );
    assert_eq!(first_difference(&again), None);
}

#[test]
fn the_first_richer_cards_are_seldom_centred_by_one_who_ignores_the_wind() {
    let is_centred = |seed: &u64| {
        let mut play = play(Rules::roving(Route::Seed(*seed), Sway::Off));
        play.command(Command::Take(1));
        let (hold, wait) = (DVec2::ZERO, 1.0);
        play.command(Command::Typed { hold, wait });
        play.snapshot().last.unwrap().record.score == Station::BEST
    };
    let centred = (1..=30).filter(is_centred).count();
    assert!(centred <= 3, "{centred}");
}

#[test]
fn a_gift_follows_every_third_mark_and_every_fifth_is_a_trick_on_a_walk_through_each_place() {
    let mut session = open(&Memory::default(), &on_route(3));
    finish(&mut session, 18);
    let legs = &run(&session).legs()[..18];
    for (number, leg) in (1..).zip(legs) {
        assert_eq!(leg.gift.is_some(), number % 3 == 0, "{number}");
        assert_eq!(leg.card.is_a_trick(), number % 5 == 0, "{number}");
    }
    let places: BTreeSet<Place> = legs.iter().map(|leg| leg.card.place).collect();
    assert_eq!(places.len(), 4);
    assert!(legs.is_sorted_by(|a, b| a.card.storm <= b.card.storm));
    assert_eq!((legs[0].card.storm, legs[17].card.storm), (0.0, 1.0));
    assert_eq!(first_difference(session.contest()), None);
}

/// The arrows go through the game itself, and not through the solver's shorter way.
#[test]
fn every_card_on_offer_is_hit_with_each_of_a_persons_errors_and_the_gear_in_hand() {
    for seed in [11, 12] {
        let mut walk = play(Rules::roving(Route::Seed(seed), Sway::Normal));
        while walk.contest().run().unwrap().mark_number() <= 18 {
            let picks = walk.snapshot().offer.to_vec();
            let mut arrows = Vec::new();
            for (place, card) in picks.iter().filter_map(Pick::card).enumerate() {
                let (hold, wait) = solver::prove(walk.contest(), card).unwrap();
                let mut there = Play::new(walk.contest().clone()).unwrap();
                there.command(Command::Take(place));
                let off = 1e-3 * there.contest().range().distance();
                let ways = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
                for (way, late) in ways.into_iter().zip([0.05, -0.05, -0.05, 0.05]) {
                    let mut shot = Play::new(there.contest().clone()).unwrap();
                    let (hold, wait) = (hold + way * off, wait + late);
                    shot.command(Command::Typed { hold, wait });
                    assert!(shot.snapshot().last.unwrap().record.score > 0, "{card:?}");
                }
                arrows.push(Command::Typed { hold, wait });
            }
            let place = seed as usize % 2;
            walk.command(Command::Take(place));
            if let Some(arrow) = arrows.get(place) {
                for command in [arrow.clone(), Command::Skip, Command::Skip] {
                    walk.command(command);
                }
            }
        }
    }
}

/// A run that stands at a `card` with these `gifts`, as if they had been saved so.
fn at_a_card(card: &Card, gifts: &[Gift]) -> Play {
    let start = Contest::new(Rules::roving(Route::Seed(1), Sway::Normal)).unwrap();
    let took = |pick| format!("{}\n", serde_json::json!({ "took": pick }));
    let mut text = save::write(&start);
    for &gift in gifts {
        text += &(took(Pick::Mark(card.clone())) + &took(Pick::Gift(gift)));
    }
    text += &took(Pick::Mark(card.clone()));
    let mut store = Memory::default();
    store.write("roving-1", &text).unwrap();
    Play::new(Shelf::games(&store).next().unwrap().game.unwrap()).unwrap()
}

#[test]
fn every_kind_of_mark_is_in_plain_view_on_any_ground_and_nothing_in_it_falls_by_itself() {
    let cards = Card::of_every_kind();
    let kinds: BTreeSet<&str> = cards.iter().map(|card| card.kind.as_str()).collect();
    assert!(kinds.len() >= 12);
    for (seed, card) in (0..).zip(cards.iter().cycle().take(3 * cards.len())) {
        let card = Card {
            seed,
            ..card.clone()
        };
        let play = at_a_card(&card, &[]);
        let (scenery, time) = play.snapshot().scenery().unwrap();
        let site = &scenery.station.site;
        let (eye, mark) = (Range::START + EYE, scenery.mark(time).place);
        for step in 0..97 {
            let at = eye.lerp(mark, f64::from(step) / 100.0);
            assert!(at.y > site.ground().height(at), "{card:?}");
        }
        let short_of_it = mark + (eye - mark).normalize() * 0.8;
        let is_in_the_way = |piece: &Piece| piece.solid.sweep(eye, short_of_it).is_some();
        assert!(
            card.is_a_trick() || !site.fixed().any(is_in_the_way),
            "{card:?}"
        );
        assert!(
            !card.is_a_trick() || scenery.done(time + 5.0) == 0,
            "{card:?}"
        );
    }
}

#[test]
fn no_ring_is_painted_on_the_air() {
    let mut faces = Vec::new();
    for card in Card::of_every_kind() {
        if let (pieces, Some((centre, [outer, ..]))) = card.likeness() {
            faces.push((card.kind, pieces, centre, outer));
        }
    }
    for station in Station::all() {
        let task = &station.task;
        let play = Play::new(Contest::new(Rules::at(station, Sway::Off)).unwrap()).unwrap();
        let (scenery, _) = play.snapshot().scenery().unwrap();
        if task.measure == Measure::Rings && !scenery.is_mark_moving() {
            let (pieces, centre) = (station.site.pieces_of(&task.thing), scenery.mark(0.0).place);
            faces.push((station.name.clone(), pieces, centre, task.bands[0]));
        }
    }
    for (name, pieces, centre, outer) in faces {
        for step in 0..12 {
            let way = DVec2::from_angle(f64::from(step * 30).to_radians()) * outer;
            let at = centre + way.extend(0.0);
            let gaps = pieces.iter().map(|piece| piece.solid.distance(at).0);
            let gap = gaps.fold(f64::MAX, f64::min);
            assert!(gap < 0.005, "{name}: {gap} m");
        }
    }
}

#[test]
fn each_bow_and_kind_of_arrow_changes_the_flight_as_its_words_say() {
    let mut card = Card::of_every_kind()
        .into_iter()
        .rfind(|card| card.kind == "boss")
        .unwrap();
    card.place = Place::Meadow;
    let advice = |gifts: &[Gift]| at_a_card(&card, gifts).snapshot().kit.advice().unwrap();
    let plain = advice(&[]);
    for (gift, drifts_less, is_quicker) in [
        (Gift::LightArrows, false, true),
        (Gift::HeavyPoints, true, false),
        (Gift::Olympic, true, true),
        (Gift::Compound, true, true),
        (Gift::Hunter, true, true),
    ] {
        let with = advice(&[gift]);
        assert_eq!(
            with.across < plain.across,
            drifts_less,
            "{gift:?}: {with:?}, {plain:?}"
        );
        assert_eq!(
            with.flight < plain.flight,
            is_quicker,
            "{gift:?}: {with:?}, {plain:?}"
        );
    }
    assert_eq!(
        advice(&[Gift::Hunter, Gift::Longbow]),
        advice(&[Gift::Longbow])
    );
    assert!(Gift::ALL.len() >= 12);
}

#[test]
fn a_stabiliser_steadies_the_pin_and_a_dog_fetches_two_misses() {
    let card = &Card::of_every_kind()[0];
    let float = |gifts: &[Gift]| {
        let mut play = at_a_card(card, gifts);
        play.command(Command::Draw);
        play.advance(2.0);
        play.snapshot().attempt.sway.length()
    };
    assert!((float(&[Gift::Stabiliser]) / float(&[]) - 0.65).abs() < 1e-9);

    let mut play = at_a_card(card, &[Gift::Dog]);
    let quivers = [0; 3].map(|_| {
        let (hold, wait) = MISS;
        for command in [Command::Typed { hold, wait }, Command::Skip, Command::Skip] {
            play.command(command);
        }
        play.contest().run().unwrap().quiver()
    });
    assert_eq!(quivers, [10, 10, 9]);
}

#[test]
fn a_kill_undoes_no_miss_and_no_choice_and_deals_no_other_cards() {
    let store = Memory::default();
    let mut session = open(&store, &on_route(5));
    let after_a_kill = || {
        let mut killed = Memory::default();
        killed
            .write("roving-1", &store.read("roving-1").unwrap().unwrap())
            .unwrap();
        open(&killed, &Request::Roving(None, None))
    };
    for _ in 0..4 {
        let arrow = take_the_safer(&mut session);
        assert_eq!(after_a_kill().contest().rules(), session.contest().rules());
        type_in(&mut session, arrow);
        assert_eq!(offer(&after_a_kill()), offer(&session));
    }
    take_the_safer(&mut session);
    session.command(Command::Aim(DVec2::NEG_Y * 0.2));
    loose(&mut session);
    assert_eq!(session.play().snapshot().phase, Phase::Flying);
    assert_eq!(
        (run(&session).quiver(), run(&after_a_kill()).quiver()),
        (10, 9)
    );
    assert_eq!(session.text(), store.read("roving-1").unwrap().unwrap());
}

#[test]
fn a_dates_run_is_the_same_for_everyone_and_another_dates_is_not() {
    let cards = |date: Date| {
        offer(&open(
            &Memory::default(),
            &Request::Roving(Some(Route::Date(date)), None),
        ))
    };
    assert_eq!(cards(TODAY), cards(TODAY));
    assert_ne!(cards(TODAY), cards(TODAY.succ_opt().unwrap()));
}

#[test]
fn the_record_is_kept_and_stands_as_a_flag_on_the_next_run() {
    let store = Memory::default();
    let mut session = open(&store, &Request::Roving(Some(Route::Date(TODAY)), None));
    finish(&mut session, 2);
    let flag = Flag {
        marks: 2,
        total: 30 + 60,
    };
    assert_eq!(run(&session).flag(), flag);
    // The ending stands at the best shot.
    assert_eq!(session.contest().leg().unwrap().points(), 60);
    drop(session);

    let next = open(&store, &Request::Roving(None, None));
    let progress = &next.shelf.settings.progress;
    assert_eq!(
        [progress.best_roving(), progress.roving_of(TODAY)],
        [Some(flag); 2]
    );
    let terms = next.contest().rules().as_roving().unwrap();
    assert_eq!(
        (terms.flags_at(3), terms.flags_at(2)),
        ([true, false], [false; 2])
    );
}

#[test]
fn a_link_plants_the_flag_on_a_friends_path_and_opens_the_same_run_again() {
    let mut sender = open(&Memory::default(), &on_route(u64::MAX));
    let first_cards = offer(&sender);
    finish(&mut sender, 1);
    let sent = link::write(sender.contest()).unwrap();
    assert!(sent.len() <= 100, "{sent}");

    let store = Memory::default();
    let request = link::read(&format!(
        "Come and pass my flag. https://example.org/{sent}"
    ))
    .request
    .unwrap();
    let mut friend = open(&store, &request);
    assert_eq!(offer(&friend), first_cards);
    assert_eq!(
        friend.contest().rules().as_roving().unwrap().friend,
        Some(run(&sender).flag())
    );
    finish(&mut friend, 2);
    assert!(friend.contest().result().unwrap().is_gt());
    drop(friend);
    assert!(open(&store, &request).contest().is_finished());

    for damaged in [sent.replace(".1.", ".9."), sent[..sent.len() - 2].into()] {
        assert_eq!(link::read(&damaged).fault, Some(Notice::BrokenLink));
    }
}

/// The fixture was played before there were editions, and so was the link sent.
#[test]
fn a_link_that_names_no_edition_has_the_marks_that_its_sender_had() {
    let sent = save::read(include_str!("../../../../tests/fixtures/v3/roving.jsonl")).unwrap();
    let terms = *sent.contest.rules().as_roving().unwrap();
    let theirs = &sent.contest.run().unwrap().legs()[0].card;
    let store = Memory::default();
    let mut sender = open(&store, &Request::again(&sent.contest));
    assert!(offer(&sender).contains(&Pick::Mark(theirs.clone())));
    let first_cards = offer(&sender);
    finish(&mut sender, 0);
    let link = link::write(sender.contest()).unwrap();
    assert_eq!(link.matches('.').count(), 4, "{link}");

    let friend = open(&Memory::default(), &link::read(&link).request.unwrap());
    assert_eq!(offer(&friend), first_cards);
    let fresh = open(
        &Memory::default(),
        &Request::Roving(Some(terms.route), None),
    );
    assert_ne!(offer(&fresh), first_cards);
}

#[test]
fn only_the_third_edition_has_the_mended_bale() {
    let bale = |edition, seed| {
        let terms = Roving {
            route: Route::Seed(seed),
            edition,
            record: None,
            friend: None,
        };
        let session = open(&Memory::default(), &Request::Flagged(terms, Sway::Normal));
        let picks = offer(&session);
        let mut cards = picks.iter().filter_map(Pick::card);
        cards.find(|card| card.kind.starts_with("round-")).cloned()
    };
    let (seed, old) = (0..)
        .find_map(|seed| Some((seed, bale(Edition::Second, seed)?)))
        .unwrap();
    assert_eq!(old.kind, "round-bale");
    let kind = "round-hay".into();
    assert_eq!(bale(Edition::Third, seed), Some(Card { kind, ..old }));
}

#[test]
fn one_who_reads_the_wind_goes_far_further_than_one_who_aims_at_the_centre() {
    let median = |player, seeds: u64| {
        let rover = Rover {
            player,
            taste: Taste::Safer,
        };
        let marks = |seed| {
            let walked = rover.walk(seed).unwrap();
            walked.contest.run().unwrap().flag().marks
        };
        let mut all: Vec<u32> = (1..=seeds).map(marks).collect();
        all.sort_unstable();
        all[all.len() / 2]
    };
    assert!(median(Player::IgnoresTheWind, 21) <= 8);
    assert!((15..=30).contains(&median(Player::ReadsTheRibbons, 3)));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_damaged_line_never_stops_a_run_from_opening(line in 1..12usize, damage in 0..4usize, figure in -2.0..130.0f64) {
        static WHOLE: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
            let mut session = open(&Memory::default(), &on_route(7));
            finish(&mut session, 4);
            session.text().lines().take(12).map(|line| format!("{line}\n")).collect()
        });
        let mut lines: Vec<String> = WHOLE.lines().map(String::from).collect();
        let figures = ["distance_m", "wind_mps", "score", "rings"];
        match damage {
            0 => drop(lines.remove(line)),
            1 => lines.insert(line, lines[line].clone()),
            2 => lines[line].truncate(40),
            _ => {
                let key = format!("\"{}\":", figures[line % 4]);
                lines[line] = lines[line].replace(&key, &format!("{key}{},\"was\":", figure.round()));
            }
        }
        let mut store = Memory::default();
        store.write("roving-1", &(lines.join("\n") + "\n")).unwrap();
        let session = open(&store, &Request::Saved("roving-1".into()));
        prop_assert!(run(&session).flag().marks >= 3);
        prop_assert!(save::write(session.contest()).lines().count() >= 9);
    }
}

#[test]
fn a_flag_of_each_edition_opens_as_it_was_sent() {
    let links = include_str!("../../../../tests/fixtures/v3/flag-links.txt");
    let editions = [Edition::First, Edition::Second, Edition::Third];
    for (link, edition) in links.lines().zip(editions) {
        let friend = open(&Memory::default(), &link::read(link).request.unwrap());
        let terms = friend.contest().rules().as_roving().unwrap();
        let flag = terms.friend.map(|flag| (flag.marks, flag.total));
        assert_eq!(
            (terms.route, terms.edition, flag),
            (Route::Seed(7), edition, Some((12, 990)))
        );
    }
}

#[test]
fn at_the_highest_multiplier_a_centre_wins_an_arrow_until_the_quiver_is_full() {
    for (edition, after_each_mark) in [
        (Edition::First, [8, 8, 8, 8, 8, 8, 8]),
        (Edition::Second, [8, 8, 8, 8, 9, 10, 10]),
    ] {
        let terms = Roving {
            route: Route::Seed(3),
            edition,
            record: None,
            friend: None,
        };
        let mut session = open(&Memory::default(), &Request::Flagged(terms, Sway::Normal));
        let quivers = [2, 0, 0, 0, 0, 0, 0].map(|misses| {
            let arrow = take_the_safer(&mut session);
            for _ in 0..misses {
                type_in(&mut session, MISS);
            }
            type_in(&mut session, arrow);
            run(&session).quiver()
        });
        assert_eq!(quivers, after_each_mark);
    }
}

#[test]
fn a_card_gives_the_width_of_its_outer_ring() {
    for card in Card::of_every_kind() {
        let play = at_a_card(&card, &[]);
        let outer = play.contest().station().unwrap().task.bands[0];
        let width = (!card.is_a_trick()).then_some(2.0 * outer);
        assert_eq!(card.width(), width, "{card:?}");
    }
}

#[test]
fn an_older_backup_of_a_walk_takes_nothing_from_it_and_a_later_one_brings_it_on() {
    let [desk, phone] = [(); 2].map(|()| Memory::default());
    let mut session = open(&desk, &on_route(2));
    let [early, late] = [(); 2].map(|()| {
        let arrow = take_the_safer(&mut session);
        type_in(&mut session, arrow);
        Backup::read(&session.backup().unwrap()).unwrap()
    });
    take_the_safer(&mut session);
    let before = session.text();
    assert_eq!(session.restore(&early).unwrap().games, 0);
    assert_eq!(desk.read(session.name().unwrap()), Ok(Some(before)));

    let mut other = open(&phone, &practice());
    for backup in [&early, &late] {
        assert_eq!(other.restore(backup).unwrap().games, 1);
    }
    let walks = Shelf::games(&phone).filter_map(|entry| entry.game.ok());
    let walks = walks.filter(|game| game.run().is_some());
    assert_eq!(
        Vec::from_iter(walks.map(|walk| walk.all_records().count())),
        [2]
    );
}
