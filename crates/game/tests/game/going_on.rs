//! Which game goes on when one is asked for.

use super::*;

fn against_a_friend() -> Request {
    Request::Match(Some(Entrant::Friend), Overrides::default())
}

/// A friend's challenge at a daily or a station.
pub fn challenge(request: &Request) -> Request {
    let mut friend = open(&Memory::default(), request);
    let arrows = friend.contest().rules().arrows().unwrap();
    shoot(&mut friend, arrows);
    link::read(&link::write(friend.contest()).unwrap())
        .request
        .unwrap()
}

#[test]
fn after_a_friends_challenge_the_daily_that_counts_is_the_one_that_goes_on() {
    let store = Memory::default();
    let mut session = open(&store, &daily());
    shoot(&mut session, 11);
    session.switch(&challenge(&daily()), NOW).unwrap();
    shoot(&mut session, 2);
    assert_eq!(session.waiting(&daily(), NOW)[0].game.records().len(), 11);
    session.switch(&daily(), NOW).unwrap();
    assert_eq!(session.contest().records().len(), 11);
    shoot(&mut session, 1);
    assert_eq!(settings_of(&store).progress.streak(TODAY), 1);
}

#[test]
fn a_game_that_another_window_has_is_said_to_be_there() {
    for request in [daily(), against_a_friend()] {
        let store = Memory::default();
        let mut first = open(&store, &request);
        shoot(&mut first, 3);
        let mut second = open(&store, &practice());
        let waiting = second.waiting(&request, NOW).remove(0);
        assert!(waiting.is_elsewhere);
        assert!(matches!(
            second.switch(&waiting.request, NOW),
            Err(Refusal::Taken)
        ));
        assert_eq!(
            open(&store, &request).shelf.notices,
            [Notice::GoesOnElsewhere]
        );
        drop(first);
        second.switch(&waiting.request, NOW).unwrap();
        assert_eq!(second.contest().records().len(), 3);
    }
}

#[test]
fn a_streak_that_was_shown_holds_though_another_window_began_a_challenge_first() {
    let store = Memory::default();
    let mut first = open(&store, &daily());
    let mut second = open(&store, &challenge(&daily()));
    shoot(&mut second, 2);
    finish(&mut first);
    let shown = first.contest().tally(Role::You).total;
    assert!(first.shelf.settings.progress.counts(first.contest()));
    shoot(&mut second, 10);
    assert!(!second.shelf.settings.progress.counts(second.contest()));
    drop((first, second));
    let progress = settings_of(&store).progress;
    assert_eq!(
        (progress.daily(TODAY), progress.streak(TODAY)),
        (Some(shown), 1)
    );
}

#[test]
fn a_challenge_with_easy_sway_gives_its_stars_and_opens_again_on_its_result() {
    let store = Memory::default();
    let easy = challenge(&Request::Station(
        Station::numbered(1).ok().cloned(),
        Some(Sway::Easy),
    ));
    shoot(&mut open(&store, &easy), 3);
    let again = open(&store, &easy);
    assert!(again.contest().is_finished());
    assert_eq!(again.shelf.settings.progress.all_stars(), 3);
}

#[test]
fn a_match_that_is_begun_afresh_has_the_settings_of_now_and_the_old_one_is_not_offered() {
    let store = Memory::default();
    let mut session = open(&store, &Request::NewMatch(Entrant::Rival(Rival::Novice)));
    shoot(&mut session, 1);
    session.shelf.settings.sway = Sway::Off;
    session.shelf.settings.clock = false;
    let afresh = Request::afresh(session.contest(), &session.shelf.settings);
    session.switch(&afresh, NOW).unwrap();
    let rules = session.contest().rules();
    assert_eq!((rules.sway, rules.clock()), (Sway::Off, None));
    finish(&mut session);
    assert!(
        session
            .waiting(&Request::Match(None, Overrides::default()), NOW)
            .is_empty()
    );
    assert_eq!(listed(&store).len(), 2);
}

#[test]
fn a_link_opens_as_messages_and_apps_leave_it() {
    let mut friend = open(&Memory::default(), &daily());
    shoot(&mut friend, 12);
    let challenge = link::write(friend.contest()).unwrap();
    for query in [
        &challenge,
        "?seed=7&wind=3&from=1.5",
        "?mode=course&station=7",
    ] {
        let clean = link::read(query);
        assert!(clean.request.is_some());
        let tails = [
            ".",
            ")",
            ").",
            "/",
            "。",
            "\u{200b}",
            "%E2%80%8B",
            "?fbclid=Iw-R0",
            "&fbclid=x",
            "&from=singlemessage&isappinstalled=0",
        ];
        let mut forms = tails.map(|tail| format!("{query}{tail}")).to_vec();
        forms.push(query.replace('=', "%3D"));
        forms.push(query.replace('=', "%3D").replace('&', "%26"));
        forms.push(query.replace('=', "=\u{200b}"));
        forms.push(format!("?fbclid=x{query}"));
        for form in forms {
            let read = link::read(&format!("https://example.org/{form}"));
            assert_eq!(
                (&read.request, &read.fault),
                (&clean.request, &None),
                "{form}"
            );
        }
    }
}
