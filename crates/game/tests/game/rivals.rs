//! The rivals at their own grounds, and their prizes.

use super::*;
use windage_notation::Preset;

fn against(rival: Rival) -> Rules {
    Rules::against(Entrant::Rival(rival), 5, Sway::Normal, true)
}

/// The player reads the wind for two seconds, draws, and hurries nothing.
#[test]
fn less_than_half_of_a_match_is_watching_and_only_the_final_is_shot_in_turn() {
    const STEP: f64 = 0.05;
    for rival in Rival::LADDER {
        let mut play = play(against(rival));
        play.advance(0.0);
        let [mut theirs, mut all] = [0, 0];
        while !play.contest().is_finished() {
            let now = play.snapshot();
            let is_yours = now.archer == Entrant::You;
            match (now.phase, now.draw) {
                (Phase::Aiming, None) if is_yours && now.phase_time > 2.0 => {
                    play.command(Command::Draw)
                }
                (Phase::Aiming, Some(draw)) if is_yours && draw.wait() > 1.0 => {
                    play.command(Command::Loose)
                }
                _ => {}
            }
            play.advance(STEP);
            theirs += u32::from(!is_yours);
            all += 1;
        }
        assert!(2 * theirs < all, "{rival:?}: {theirs} of {all}");
        assert_eq!(theirs > 0, rival == Rival::Champion);
        assert_eq!(first_difference(play.contest()), None);
    }
}

#[test]
fn a_rivals_score_is_not_shown_until_their_arrow_is_seen_to_land() {
    let mut play = play(against(Rival::Novice));
    play.advance(0.0);
    let shot = play.snapshot().rival.unwrap();
    let to_go = shot.played.unwrap().hit().pose.time - shot.clock;
    play.advance(to_go - 0.05);
    assert!(play.snapshot().unseen().is_some());
    play.advance(0.1);
    assert!(play.snapshot().unseen().is_none());
}

/// How far 1 m/s moves the arrow (m), how far the pin wanders early in the hold (m), and how long
/// the arm stays steady (s).
fn nature(bow: Preset) -> [f64; 3] {
    let mut rules = against(Rival::County);
    (rules.setup_name, rules.setup) = bow.with_name();
    let mut play = play(rules);
    play.command(Command::Draw);
    play.advance(Draw::TIME);
    let [mut wander, mut steady] = [0.0, 0.0];
    while play.snapshot().draw.unwrap().breath() > 0.0 {
        if steady < 1.0 {
            wander += play.snapshot().attempt.sway.length();
        }
        play.advance(0.05);
        steady += 0.05;
    }
    [play.snapshot().kit.advice().unwrap().across, wander, steady]
}

/// As the ladder describes each of them.
#[test]
fn each_prize_is_better_than_the_club_bow_at_something_and_worse_at_something() {
    let [drift, wander, steady] = nature(Preset::Recurve);
    for (bow, drifts_less, lasts) in [
        (Preset::Longbow, false, 1),
        (Preset::Barebow, true, 0),
        (Preset::Hunter, true, -1),
        (Preset::Compound, true, 1),
        (Preset::Olympic, true, -1),
    ] {
        let own = nature(bow);
        assert!(own[1] > wander, "{bow:?} {own:?} {wander}");
        assert!(
            !drifts_less || own[0] < 0.9 * drift,
            "{bow:?} {own:?} {drift}"
        );
        assert_eq!(
            (own[2] - steady).round().clamp(-1.0, 1.0) as i32,
            lasts,
            "{bow:?}"
        );
    }
}

#[test]
fn a_win_gives_the_rivals_bow_which_counts_on_the_next_rung() {
    let store = Memory::default();
    let mut session = open(&store, &practice());
    session.shelf.settings.sway = Sway::Off;
    session.shelf.settings.bow = "longbow".into();
    for (rival, bow) in [
        (Rival::Novice, Preset::Recurve),
        (Rival::Club, Preset::Longbow),
    ] {
        session
            .switch(&Request::NewMatch(Entrant::Rival(rival)), NOW)
            .unwrap();
        assert_eq!(session.contest().rules().preset(), Some(bow));
        finish(&mut session);
    }
    drop(session);
    assert_eq!(
        settings_of(&store).progress.bows(),
        [Preset::Recurve, Preset::Longbow, Preset::Barebow]
    );
}

#[test]
fn an_arrow_at_the_yards_wall_meets_stone() {
    let contest = Contest::new(against(Rival::Club)).unwrap();
    let kit = Kit::new(&contest, Role::You, contest.nocked()).unwrap();
    let hold = hold_at(contest.range(), glam::DVec3::new(-12.0, 0.1, -10.0));
    let played = kit.play(&contest, Attempt::steady(hold, 10.0)).unwrap();
    assert_eq!(played.met[0], ("wall".into(), Stuff::Stone));
}
