//! A player's own station: its file, its limits, and the game that keeps it.

use super::*;
use proptest::prelude::*;
use std::sync::Arc;

const GONG: &str = include_str!("../../../../samples/gong.toml");

fn read(text: &str) -> Result<Arc<Station>, String> {
    Station::read("levels/mine.toml", text).map_err(|error| error.to_string())
}

fn at(text: &str) -> Request {
    Request::Station(Some(read(text).unwrap()), None)
}

#[test]
fn a_copy_of_a_stations_file_plays_as_that_station_does_but_earns_no_star() {
    let copy = at(include_str!("../../course/stations/07-swinging.toml"));
    let original = Request::Station(Station::numbered(7).ok().cloned(), None);
    let [copy, original] = [copy, original].map(|request| {
        let mut session = open(&Memory::default(), &request);
        for &[right, up, wait] in &Station::numbered(7).unwrap().solution.shots {
            let hold = DVec2::new(right, up);
            for command in [Command::Typed { hold, wait }, Command::Skip, Command::Skip] {
                session.command(command);
            }
        }
        session
    });
    assert_eq!(copy.contest().records(), original.contest().records());
    assert_eq!(copy.contest().stars(), Some(3));
    let stars = |session: &Session| session.shelf.settings.progress.all_stars();
    assert_eq!([&copy, &original].map(stars), [0, 3]);
    assert_eq!(link::write(copy.contest()), None);
}

#[test]
fn every_file_of_the_course_passes_the_checks_of_a_players_own() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/course/stations");
    for entry in std::fs::read_dir(folder).unwrap() {
        read(&std::fs::read_to_string(entry.unwrap().path()).unwrap()).unwrap();
    }
}

#[test]
fn a_saved_game_holds_its_station_and_goes_on_with_it_until_the_file_changes() {
    let store = Memory::default();
    shoot(&mut open(&store, &at(GONG)), 1);
    let mut session = open(&store, &Request::Saved("course-1".into()));
    assert_eq!(
        session.contest().station().unwrap().title.as_deref(),
        Some("The gong")
    );
    shoot(&mut session, 1);
    drop(session);
    assert_eq!(open(&store, &at(GONG)).contest().records().len(), 2);
    shoot(&mut open(&store, &at(&GONG.replace("-25", "-30"))), 1);
    holds(&store, &[("course-1", 2), ("course-2", 1)]);
}

#[test]
fn its_first_arrow_is_on_the_string_even_after_a_save() {
    let text = GONG.replace("seed = 7", "arrows = ['heavy-point', 'balanced']");
    let mut session = open(&Memory::default(), &at(&text));
    assert_eq!(*session.contest().nocked(), ArrowChoice::HeavyPoint);
    session.command(Command::Nock(ArrowChoice::Balanced));
    assert_eq!(
        *save::read(&session.text()).unwrap().contest.nocked(),
        ArrowChoice::Balanced
    );
}

#[test]
fn a_word_that_is_typed_in_full_width_letters_reads_as_its_plain_twin() {
    let station = read(&GONG.replace("\"yard\"", "\"ｙａｒｄ\"")).unwrap();
    assert_eq!(station.place, Place::Yard);
}

#[test]
fn keys_and_our_own_words_may_be_in_any_case_and_names_stay_as_they_are_but_only_text() {
    let text = GONG
        .replace("place = \"yard\"", "Place = “Yard”")
        .replace("[task]", "[TASK]")
        .replace("The gong", "\\u001b[2J<b>Gong</b> 锣\\n");
    let station = read(&text).unwrap();
    assert_eq!(station.place, Place::Yard);
    assert_eq!(station.title.as_deref(), Some("[2J<b>Gong</b> 锣"));
    assert_eq!(station.name, "mine");
}

#[test]
fn a_bad_file_is_refused_at_its_line() {
    let row = "[[layout.things]]\nkind = 'wall'\nat = [-500, -40]\nto = [500, -500]\n".repeat(9);
    let thing =
        |keys: &str| format!("[[layout.things]]\nat = [5, -9]\n{keys}\n\n[[layout.things]]");
    for (from, to, line, words) in [
        ("\"yard\"", "'moon'", 4, "meadow"),
        ("\"recurve\"", "'recurv'", 5, "did you mean \"recurve\""),
        ("view = 3", "veiw = 3", 6, "veiw"),
        ("view = 3", "view = '3 m'", 6, "no unit"),
        ("view = 3", "view = nan", 6, "0.2 to 100 m"),
        ("view = 3", "view = 3\nVIEW = 4", 6, "twice"),
        ("speed = 2", "speed = 200", 7, "0 to 20 m/s"),
        ("seed = 7", "arrows = []", 8, "one or more"),
        ("seed = 7", "arrows = ['bare']", 8, "flu-flu"),
        ("The gong", &"g".repeat(41), 2, "40 characters"),
        ("thing = \"gong\"", "thing = 'bell'", 10, "\"bell\""),
        ("[0.1, 0.2, 0.3]", "[0.3, 0.2, 0.1]", 10, "must rise"),
        ("[0.1, 0.2, 0.3]", "[0.1, 0.2]", 14, "takes 3"),
        ("[0.1, 0.2, 0.3]", "[0.1, 0.2, 0.3, 0.4]", 14, "takes 3"),
        ("[0, -25]", "[0, 0, -25]", 18, "takes 2"),
        ("[0, -25]", "[0, 25]", 16, "-5 to -250"),
        ("[0, -25]", "[0, -250]", 10, "out of reach"),
        (
            "[0, -25]",
            "[0, -25]\nkind = 'boss'",
            16,
            "that kind's pieces",
        ),
        (
            "block = [0.1, 3, 0.1]",
            "block = [0, 3, 0.1]",
            19,
            "0.001 to 60 m",
        ),
        (
            "block = [0.1, 3, 0.1]",
            "rod = [1, 1.5, 0, 0.1]",
            19,
            "a rod needs",
        ),
        (
            "block = [0.1, 3, 0.1]",
            "ball = 1, block = [1, 1, 1]",
            19,
            "just one",
        ),
        ("colour", "color", 23, "color"),
        ("mass = 2", "mass = 0", 16, "0.02 kg"),
        ("eye = [0, 1.8, 0]", "axis = [0, 0, 0]", 16, "no direction"),
        ("eye = [0, 1.8, 0]", "eye = [0, 50, 0]", 16, "limit of 64"),
        (
            "[[layout.things]]",
            &thing("kind = 'barrell'"),
            16,
            "did you mean \"barrel\"",
        ),
        (
            "[[layout.things]]",
            &thing("kind = 'barrel'\nto = [9, -9]"),
            16,
            "a row needs",
        ),
        (
            "[[layout.things]]",
            &(row + "[[layout.things]]"),
            // Each row is 367 walls of two pieces, so it is the third that passes the limit.
            24,
            "limit of 2000 pieces",
        ),
        (
            "[[layout.things]]",
            "[layout]\nprofile = [[0, 0], [0, 1]]\n[[layout.things]]",
            17,
            "further downrange",
        ),
    ] {
        let said = read(&GONG.replacen(from, to, 1)).err().unwrap_or_default();
        let place = format!("levels/mine.toml, line {line}: ");
        assert!(
            said.starts_with(&place) && said.contains(words),
            "{to}: {said}"
        );
    }
    let large = GONG.to_owned() + &"#".repeat(Station::LARGEST_FILE);
    assert!(read(&large).unwrap_err().contains("64 kB"));
}

/// Each number in a file, by where it starts and ends.
fn numbers(text: &str) -> Vec<(usize, usize)> {
    let is_part = |c: char| c.is_ascii_digit() || ".-".contains(c);
    let starts = text.match_indices([' ', '[']).map(|(at, _)| at + 1);
    let spans = starts.map(|start| {
        (
            start,
            start + text[start..].find(|c| !is_part(c)).unwrap_or(0),
        )
    });
    spans.filter(|(start, end)| end > start).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_its_numbers_a_file_is_refused_or_can_be_shot_at_and_saved(
        text in prop::sample::select(vec![
            GONG,
            include_str!("../../course/stations/05-apple.toml"),
            include_str!("../../course/stations/11-drop.toml"),
            include_str!("../../course/stations/12-dragged.toml"),
            include_str!("../../course/stations/16-gap.toml"),
        ]),
        changes in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(vec!["0", "0.001", "0.02", "-1", "1", "9", "-59", "59", "180"])),
            1..4,
        ),
    ) {
        let mut text = text.to_owned();
        for (place, number) in changes {
            let (start, end) = *place.get(&numbers(&text));
            text.replace_range(start..end, number);
        }
        match read(&text) {
            Err(said) => prop_assert!(said.contains(", line "), "{said}"),
            Ok(station) => {
                let mut session = open(&Memory::default(), &Request::Station(Some(station), None));
                shoot(&mut session, 1);
                let saved = save::read(&session.text()).unwrap().contest;
                prop_assert_eq!(first_difference(&saved), None);
            }
        }
    }
}
