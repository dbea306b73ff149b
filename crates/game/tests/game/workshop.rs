//! Arrows are built, kept, and taken to games.

use super::*;
use windage_archery::{Error, Hand, Release, Rest, Verdict};
use windage_game::scripted::{Archer, Player};
use windage_game::workshop::*;
use windage_notation::{Preset, setup};

fn spined(spine: f64) -> Design {
    Design::default().with_spine(spine)
}

fn tried(design: Design) -> Trial {
    Trial::of(&design.setup(Hand::Right)).unwrap()
}

fn choice(design: Design, hand: Hand) -> ArrowChoice {
    ArrowChoice::Made(Box::new(Made::new("Kestrel", &design, hand)))
}

fn keep(session: &mut Session, name: &str, spine: f64) -> Result<String, NotKept> {
    let kept = Kept {
        design: spined(spine),
        tuned: false,
    };
    let named = session.shelf.settings.rack.keep(name, kept);
    session.save();
    named
}

fn stored(store: &Memory) -> Vec<(String, f64)> {
    let rack = Shelf::open(Box::new(store.beside())).settings.rack;
    let arrows = rack
        .all()
        .map(|(name, kept)| (name.into(), kept.design.arrow().spine));
    arrows.collect()
}

#[test]
fn following_the_advice_tunes_the_first_arrow_for_either_hand() {
    let first = tried(Design::default());
    assert_eq!(first.tune.verdict, Verdict::Stiff);
    assert!(first.bare.last().unwrap().tip.x < -0.1);
    assert!(first.fletched.last().unwrap().tip.x.abs() < 0.005);
    let mirrored = Trial::of(&Design::default().setup(Hand::Left)).unwrap();
    assert!(mirrored.bare.last().unwrap().tip.x > 0.1);
    assert!(tried(spined(first.remedies.spine.unwrap())).is_tuned());
    assert!(tried(spined(1000.0)).strikes_the_riser());
}

#[test]
fn the_point_that_is_advised_leaves_the_bare_shaft_in_the_group() {
    let mut setup = Preset::Longbow.setup();
    setup.bow.release = Some(Release::default());
    let first = Trial::of(&setup).unwrap();
    assert!(first.tune.bare_right.unwrap() > 0.15);
    setup.arrow.point = first.remedies.point.unwrap();
    assert!(Trial::of(&setup).unwrap().tune.bare_right.unwrap().abs() < 0.06);
}

/// The design with one part changed, size by size, until it `has` what is wanted.
fn changed_until(design: Design, part: Part, has: impl Fn(&Design) -> bool) -> Design {
    let sizes = |up| std::iter::successors(Some(design), move |last| Some(last.changed(part, up)));
    let mut both_ways = sizes(true).take(22).chain(sizes(false).take(22));
    both_ways.find(has).expect("the advised size is in stock")
}

proptest::proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_part_that_the_bench_advises_is_in_stock_and_tunes_the_arrow(
        turns in proptest::array::uniform6(-4..=4i32),
    ) {
        use Part::*;
        let mut design = Design::default();
        for (part, turns) in [Bow, Shaft, Spine, Length, Point, Button].into_iter().zip(turns) {
            for _ in 0..turns.abs() {
                design = design.changed(part, turns > 0);
            }
        }
        let remedies = tried(design).remedies;
        let followed = [
            remedies.spine.map(|spine| changed_until(design, Spine, |at| at.arrow().spine == spine)),
            remedies.point.map(|point| changed_until(design, Point, |at| at.arrow().point == point)),
            remedies.length.map(|length| changed_until(design, Length, |at| at.arrow().length == length)),
        ];
        for design in followed.into_iter().flatten() {
            proptest::prop_assert!(tried(design).is_tuned(), "{design:?}");
        }
    }
}

#[test]
fn the_benchs_longbow_has_a_shelf_and_no_button_to_change() {
    let longbow = Design::default().changed(Part::Bow, false);
    assert_eq!(longbow.bow(), Some(Preset::Longbow));
    assert_eq!(longbow.release().rest, Rest::Shelf);
    assert_eq!(longbow.changed(Part::Button, true), longbow);
    assert_eq!(
        longbow.changed(Part::Bow, true).release().rest,
        Rest::Button
    );
    let stored = serde_json::to_string(&longbow).unwrap();
    assert_eq!(serde_json::from_str::<Design>(&stored).unwrap(), longbow);
}

#[test]
fn a_longbows_arrow_that_was_kept_with_a_button_still_has_it() {
    const RELEASE: &str = r#"{"kind":"fingers","hand":"right","button_stiffness":1200.0,"button_preload":1.2,"centre_shot":null}"#;
    let mut stored = serde_json::to_value(Design::default().changed(Part::Bow, false)).unwrap();
    stored["bow"]["release"] = serde_json::from_str(RELEASE).unwrap();
    let kept: Design = serde_json::from_value(stored).unwrap();
    assert_eq!(kept.release(), Release::default());
    assert!(kept.is_stock() && kept.bow() == Some(Preset::Longbow));
}

#[test]
fn an_arrow_that_would_fall_off_the_rest_is_not_tuned() {
    let mut setup = Preset::Hunter.setup();
    assert!(Trial::of(&setup).unwrap().is_tuned());
    setup.arrow.length = setup.bow.draw_length - 0.01;
    assert!(!Trial::of(&setup).unwrap().is_tuned());
}

#[test]
fn each_stock_arrow_with_vanes_is_matched_to_each_bow() {
    for &(name, preset) in <Preset as windage_notation::Named>::ALL {
        let mut rules = Rules::practice(Difficulty::Easy, 0);
        rules.setup = preset.setup();
        let contest = Contest::new(rules).unwrap();
        for kind in ArrowChoice::ON_THE_COURSE {
            let kit = Kit::new(&contest, Role::You, &kind).unwrap();
            assert!(kit.rig().tune(18.0).unwrap().is_tuned(), "{name} {kind:?}");
        }
    }
}

#[test]
fn a_light_shaft_flies_flatter_than_a_thin_one_and_drifts_more() {
    let thin = spined(700.0).changed(Part::Shaft, false);
    let light = tried(thin.changed(Part::Shaft, false)).far.unwrap();
    let thin = tried(thin).far.unwrap();
    assert!(light.rise < thin.rise && light.drift > thin.drift);
}

#[test]
fn a_shaft_that_buckles_can_be_changed_back() {
    let weak = spined(2000.0).changed(Part::Bow, false);
    let mut strong = weak.changed(Part::Bow, false);
    assert_eq!(strong.bow(), Some(Preset::Hunter));
    for _ in 0..20 {
        strong = strong
            .changed(Part::Point, true)
            .changed(Part::Length, true);
    }
    for _ in 0..2 {
        strong = strong.changed(Part::Button, false);
    }
    let buckled = Trial::of(&strong.setup(Hand::Right));
    assert!(matches!(buckled, Err(Error::Buckles(_))));
    tried(strong.with_spine(300.0));
}

#[test]
fn every_part_stays_in_stock_and_comes_back_from_a_file() {
    use Part::*;
    for part in [Bow, Shaft, Spine, Length, Point, Vanes, Button] {
        for up in [true, false] {
            let mut design = Design::default();
            for _ in 0..12 {
                design = design.changed(part, up);
                let made = design.setup(Hand::Left);
                assert!(made.arrow.length > made.bow.draw_length - 1e-6);
                let back = Design::of(setup::parse("a", &setup::print(&made)).unwrap());
                assert!(design.is_stock() && back.is_stock(), "{design:?}");
                assert_eq!(back.bow(), design.bow());
            }
        }
    }
}

#[test]
fn two_windows_keep_each_others_arrows_even_under_one_name() {
    let store = Memory::default();
    let mut first = open(&store, &practice());
    let mut second = open(&store, &practice());
    keep(&mut first, "Swift", 600.0).unwrap();
    keep(&mut first, "Wren", 400.0).unwrap();
    keep(&mut second, "Swift", 700.0).unwrap();
    first.shelf.settings.rack.delete("Wren");
    first.save();
    second.shelf.settings.volume = 2;
    second.save();
    assert_eq!(
        stored(&store),
        [("Swift".into(), 600.0), ("Swift 2".into(), 700.0)]
    );
}

#[test]
fn names_and_their_number_have_limits_and_nothing_is_pushed_out() {
    let store = Memory::default();
    let mut session = open(&store, &practice());
    assert_eq!(keep(&mut session, " \n", 500.0), Err(NotKept::Nameless));
    let long = keep(
        &mut session,
        "<b>\u{1b}一二三四五六七八九十一二三四五",
        500.0,
    );
    assert_eq!(long.unwrap(), "<b>一二三四五六七八九十一二三");
    for number in 1..24 {
        keep(&mut session, &number.to_string(), 500.0).unwrap();
    }
    assert_eq!(keep(&mut session, "More", 500.0), Err(NotKept::Full));
    keep(&mut session, "1", 600.0).unwrap();
    assert_eq!(stored(&store).len(), 24);
}

#[test]
fn a_rival_keeps_their_own_arrows_and_the_match_replays_exactly() {
    let store = Memory::default();
    let request = Request::Match(None, Overrides::default());
    let yours = choice(spined(650.0), Hand::Right);
    let mut session = open(&store, &request);
    session.command(Command::Nock(yours.clone()));
    shoot(&mut session, 2);
    drop(session);
    let mut session = open(&store, &request);
    shoot(&mut session, 1);
    for record in session.contest().records() {
        let is_yours = record.archer == Role::You;
        assert_eq!(record.arrow == yours, is_yours);
    }
    holds(&store, &[("match-1", 6)]);
}

#[test]
fn your_own_arrow_climbs_the_ladder_as_the_clubs_does() {
    for arrow in [choice(spined(650.0), Hand::Right), ArrowChoice::Balanced] {
        let store = Memory::default();
        let mut play = play(Rules::against(
            Entrant::Rival(Rival::Novice),
            1,
            Sway::Normal,
            true,
        ));
        play.command(Command::Nock(arrow));
        let mut archer = Archer::new(Player::ChoosesTheMoment);
        while !play.contest().is_finished() {
            archer.act(&mut play);
        }
        assert!(play.contest().result().unwrap().is_gt());
        store
            .beside()
            .write("won", &save::write(play.contest()))
            .unwrap();
        let session = open(&store, &Request::Saved("won".into()));
        let progress = &session.shelf.settings.progress;
        assert!(progress.has_beaten(Rival::Novice));
    }
}

#[test]
fn contests_take_only_stock_parts_and_the_daily_takes_none() {
    let mut dragless = spined(650.0).setup(Hand::Right);
    dragless.arrow.drag_coefficient = Some(0.0);
    let station = |number| Rules::at(Station::numbered(number).unwrap(), Sway::Normal);
    for (rules, allowed) in [
        (Rules::practice(Difficulty::Normal, 1), [true, true]),
        (
            Rules::against(Entrant::Friend, 1, Sway::Off, false),
            [true, false],
        ),
        (station(4), [true, false]),
        (station(1), [false, false]),
        (Rules::daily(TODAY, Sway::Normal), [false, false]),
    ] {
        let taken = [spined(650.0), Design::of(dragless)].map(|design| {
            let mut play = play(rules.clone());
            play.command(Command::Nock(choice(design, Hand::Right)));
            *play.contest().nocked() != ArrowChoice::Balanced
        });
        assert_eq!(taken, allowed);
    }
}

#[test]
fn a_challenge_flies_the_senders_workshop_arrows_truly() {
    let mut sender = open(
        &Memory::default(),
        &Request::Station(Station::numbered(4).ok().cloned(), None),
    );
    for arrow in [
        choice(spined(650.0).changed(Part::Button, true), Hand::Left),
        ArrowChoice::Light,
        choice(spined(1200.0).changed(Part::Vanes, false), Hand::Right),
    ] {
        sender.command(Command::Nock(arrow.clone()));
        shoot(&mut sender, 1);
        assert_eq!(sender.contest().records().last().unwrap().arrow, arrow);
    }
    let query = link::write(sender.contest()).unwrap();
    assert!(query.len() < 1000, "{}", query.len());
    let friend = open(&Memory::default(), &link::read(&query).request.unwrap());
    let ends = |records: &[Record]| {
        records
            .iter()
            .map(|record| record.tip_m)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        ends(friend.contest().ghosts()),
        ends(sender.contest().records())
    );
    assert_eq!(first_difference(friend.contest()), None);
}

#[test]
fn a_tuned_arrow_groups_better_than_a_stiff_or_a_weak_one() {
    let spread = |spine| {
        Player::ObeysTheAids(1.0)
            .spread(&spined(spine), 60)
            .unwrap()
    };
    assert!(tried(spined(700.0)).is_tuned());
    let tuned = spread(700.0);
    assert!(spread(500.0) > 1.1 * tuned);
    // Both strike the riser, which stops the weaker one's tail from swinging any wider.
    assert!(spread(900.0) > 2.0 * tuned && spread(1500.0) > 2.0 * tuned);
    // The bench tells the player as much.
    let rough = |spine| tried(spined(spine)).far.unwrap().rough;
    assert!(rough(500.0) > 2.0 * rough(700.0) && rough(900.0) > 2.0 * rough(700.0));
}

#[test]
fn a_name_that_holds_a_saves_own_words_is_no_damage() {
    let store = Memory::default();
    let mut session = open(&store, &at(1));
    let made = Made::new("took high score", &Design::default(), Hand::Right);
    let line = serde_json::json!({ "nocked": ArrowChoice::Made(Box::new(made)) });
    shoot(&mut session, 1);
    let text = format!("{}{line}\n{line}\n", session.text());
    assert_eq!(save::read(&text).unwrap().contest.records().len(), 1);
}
