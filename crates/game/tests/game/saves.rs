//! The saved format.

use super::*;

#[test]
fn a_round_cut_at_any_byte_loses_only_the_torn_arrow() {
    let mut session = open(&Memory::default(), &practice());
    let header = session.text().len();
    shoot(&mut session, 2);
    let text = session.text();
    for cut in header..=text.len() {
        let whole_lines = text[header..(cut + 1).min(text.len())]
            .matches('\n')
            .count();
        let read = save::read(&text[..cut]).unwrap().contest;
        assert_eq!(read.records(), &session.contest().records()[..whole_lines]);
    }
}

/// No bow reaches this far, so opening would fail if it flew anything.
#[test]
fn opening_a_game_flies_nothing() {
    let mut session = open(&Memory::default(), &practice());
    shoot(&mut session, 2);
    let text = session
        .text()
        .replace("\"distance_m\":40.0", "\"distance_m\":1900.0");
    for text in [text.replace("\"version\":3", "\"version\":1"), text] {
        let contest = save::read(&text).unwrap().contest;
        assert_eq!(
            contest.tally(Role::You).total,
            session.contest().tally(Role::You).total
        );
        assert!(Play::new(contest).is_err());
    }
}

#[test]
fn an_arrow_replays_from_its_own_wind_and_parts_and_not_from_the_rules() {
    let mut session = open(&Memory::default(), &practice());
    for choice in ArrowChoice::STOCK {
        session.command(Command::Nock(choice));
        shoot(&mut session, 1);
    }
    let text = session
        .text()
        .replace("\"difficulty\":\"normal\"", "\"difficulty\":\"hard\"");
    let text = text.replace("\"heavy-point\"", "\"bare\"");
    assert_ne!(text, session.text());
    assert_eq!(first_difference(&save::read(&text).unwrap().contest), None);
}

#[test]
fn an_arrow_out_of_turn_or_past_the_end_is_refused_by_its_line() {
    let mut session = open(&Memory::default(), &Request::Daily(None, None));
    shoot(&mut session, 12);
    let text = session.text();
    for (line, cause) in [(1, "out of turn"), (12, "there twice")] {
        let extra = text.lines().nth(line).unwrap();
        let error = save::read(&format!("{text}{extra}\n")).err().unwrap();
        assert_eq!(error.to_string(), format!("line 14: this arrow is {cause}"));
    }
}

#[test]
fn a_challenge_with_a_ghost_too_many_or_a_pin_at_infinity_is_refused() {
    let mut session = open(
        &Memory::default(),
        &Request::Station(Station::numbered(1).ok().cloned(), Some(Sway::Off)),
    );
    shoot(&mut session, 1);
    let text = session.text();
    let arrow = text.lines().last().unwrap();
    let setup = serde_json::json!(session.contest().rules().setup);
    let five = [arrow; 5].join(",");
    let five = format!("\"sender\":{{\"setup\":{setup},\"arrows\":[{five}]}},\"entrants\"");
    for (from, to, cause) in [
        ("\"entrants\"", five.as_str(), "number of ghosts"),
        ("\"hold_m\":[0.0,", "\"hold_m\":[1e300,", "hold_m"),
    ] {
        let error = save::read(&text.replace(from, to)).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_last_line_that_is_whole_but_mistyped_is_not_dropped_as_torn() {
    let mut session = open(&Memory::default(), &practice());
    shoot(&mut session, 1);
    let text = session.text();
    let unclosed = text.strip_suffix("}\n").unwrap();
    assert!(save::read(&format!("{unclosed},}}\n")).is_err());
    // A power cut can leave zeros where the rest should be.
    assert!(save::read(&format!("{unclosed}\0\0")).unwrap().torn);
}
