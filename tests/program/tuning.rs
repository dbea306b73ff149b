//! `windage tune`: its verdicts, its advice and its refusals.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// The wood chart has 60 to 65 lb shafts for this bow.
const LONGBOW: &str = "\
[arrow]
length = '28 in'
diameter = '0.3438 in'
spine = '62.5 lb'
shaft = '10.6 gpi'
point = '125 gr'
[arrow.vanes]
length = '5 in'
feathers = true
[bow]
kind = 'longbow'
draw_weight = '57.5 lb'
amo_draw_length = '27.25 in'
brace_height = '7 in'
[bow.release]
kind = 'fingers'
";

/// A setup file with a key of one of its tables set to a value.
fn with(file: &str, table: &str, key: &str, value: &str) -> String {
    let (before, after) = file.split_once(&format!("[{table}]\n")).unwrap();
    let (own, rest) = after.split_at(after.find('[').unwrap_or(after.len()));
    let others = own.split_inclusive('\n');
    let others: String = others
        .filter(|line| !line.starts_with(&format!("{key} =")))
        .collect();
    format!("{before}[{table}]\n{key} = '{value}'\n{others}{rest}")
}

fn changed(file: &str, changes: &[[&str; 3]]) -> String {
    let change = |file: String, [table, key, value]: &[&str; 3]| with(&file, table, key, value);
    changes.iter().fold(file.into(), change)
}

impl Desk {
    fn tuned(&self, file: &str) -> Value {
        self.write("a.toml", file);
        self.json("tune --setup a.toml")
    }

    #[track_caller]
    fn tune_says(&self, file: &str) -> String {
        self.write("a.toml", file);
        let ran = self.run("tune --setup a.toml");
        assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{file}");
        ran.out
    }
}

/// The file as each piece of advice that was `said` would have it.
fn followed(file: &str, said: &str) -> Vec<String> {
    let labels = ["to match it", "to clear the riser", "better still"];
    let advice = said
        .lines()
        .find_map(|line| labels.iter().find_map(|label| line.strip_prefix(label)));
    let Some(advice) = advice.filter(|advice| !advice.contains("no safe spine")) else {
        return Vec::new();
    };
    let mut files = Vec::new();
    for piece in advice.trim().split(", or ") {
        let mut file = file.to_owned();
        let mut in_pounds = None;
        let parts = piece.replace(" with ", ", ").replace(" and ", ", ");
        for part in parts.split(", ") {
            let words: Vec<&str> = part.split(' ').collect();
            let last_two = words[words.len() - 2..].join(" ");
            let (table, key, value) = match words[..] {
                ["a", "spine", "near", spine, ..] => {
                    in_pounds = part.split(['(', ')']).nth(1);
                    ("arrow", "spine", spine.into())
                }
                ["a", key @ ("point" | "length"), ..] => ("arrow", key, last_two),
                [pounds, "lb", "of", "pull"] => ("bow", "draw_weight", format!("{pounds} lb")),
                ["a", "button", ..] => ("bow.release", "button_stiffness", last_two),
                ["a", "preload", ..] => ("bow.release", "button_preload", last_two),
                ["a", "centre", "shot", ..] => ("bow.release", "centre_shot", last_two),
                _ => panic!("{part:?} cannot be followed"),
            };
            file = with(&file, table, key, &value);
        }
        files.extend(in_pounds.map(|pounds| with(&file, "arrow", "spine", pounds)));
        files.push(file);
    }
    files
}

/// Follows each piece of advice for a file, and tunes again. Gives how many there were.
#[track_caller]
fn advice_works(desk: &Desk, file: &str) -> usize {
    let said = desk.tune_says(file);
    let files = followed(file, &said);
    for after in &files {
        let found = desk.tuned(after);
        let is_tuned = found["verdict"] == "matched" && found["strikes_riser"] == false;
        assert!(is_tuned, "{file}\n{said}\n{after}\n{found}");
    }
    files.len()
}

#[test]
fn tune_names_a_weak_shaft_and_the_spine_that_it_names_is_matched() {
    let desk = Desk::new();
    let preset = desk.json("setup olympic");
    let with = |spine: &str| {
        preset["file"]
            .as_str()
            .unwrap()
            .replace("spine = 550", spine)
    };
    desk.write("wood.toml", with("spine = '42#'"));
    let weak = desk.json("tune --setup wood.toml");
    assert_eq!(weak["verdict"], "weak");
    assert!(number(&weak["bare_right_m"]) > 0.15 && weak["strikes_riser"] == true);
    desk.write("same.toml", with("spine = 750"));
    near(
        &desk.json("tune --setup same.toml")["bare_right_m"],
        number(&weak["bare_right_m"]),
        1e-9,
    );
    desk.write(
        "new.toml",
        with(&format!("spine = {}", weak["matched_spine"])),
    );
    near(
        &desk.json("tune --setup new.toml")["yaw_rate_radps"],
        0.0,
        0.02,
    );
    desk.refuses("tune --distance 900m", 1, &["out of reach"]);
}

#[test]
fn every_preset_is_matched_with_no_warning() {
    let desk = Desk::new();
    for preset in desk.json("setup")["presets"].as_array().unwrap() {
        let ran = desk.run(&format!("tune --setup {}", preset["name"]));
        assert!(ran.out.contains(" matched: "), "{}", ran.out);
        assert!(ran.err.is_empty() && !ran.out.contains("STRIKES"));
    }
}

#[test]
fn a_longbow_is_not_told_to_stiffen_a_button() {
    let desk = Desk::new();
    let found = desk.tuned(LONGBOW);
    assert!(found["verdict"] == "matched" && found["rest"] == "shelf");
    for spine in ["50 lb", "80 lb"] {
        let said = desk.tune_says(&with(LONGBOW, "arrow", "spine", spine));
        assert!(said.contains("to match it") && !said.contains("button"));
    }
    desk.json("tune --setup longbow --plot loose.svg");
    let plot = desk.read("loose.svg");
    assert!(plot.contains("shelf") && !plot.contains("button"));
}

#[test]
fn a_setup_says_whether_it_has_a_shelf_or_a_button() {
    let desk = Desk::new();
    let release = |key, value| with(LONGBOW, "bow.release", key, value);
    for (file, rest) in [
        (release("rest", "button"), "button"),
        (release("button_preload", "1 N"), "button"),
        (with(LONGBOW, "bow", "kind", "recurve"), "button"),
        (
            with(&release("rest", "Shelf"), "bow", "kind", "recurve"),
            "shelf",
        ),
    ] {
        assert_eq!(desk.tuned(&file)["rest"], rest, "{file}");
    }
    desk.write(
        "a.toml",
        release("rest", "shelf") + "button_stiffness = 900",
    );
    desk.refuses(
        "tune --setup a.toml",
        2,
        &["button_stiffness", "has a shelf"],
    );
}

#[test]
fn the_longbow_preset_prints_its_shelf() {
    let desk = Desk::new();
    let printed = desk.run("setup longbow").out;
    let (bow, release) = printed.split_at(printed.find("# [bow.release]").unwrap());
    let release: Vec<&str> = release.lines().map(|line| &line[2..]).collect();
    let file = bow.to_owned() + &release.join("\n");
    assert!(file.contains("\nrest = \"shelf\"") && !file.contains("button_"));
    assert_eq!(desk.tuned(&file)["verdict"], "matched");
}

#[test]
fn a_hard_button_on_a_57_lb_bow_does_not_get_a_24_lb_shaft() {
    let file = format!("{LONGBOW}centre_shot = '3 mm'\nbutton_stiffness = 10000\n");
    let found = Desk::new().tuned(&file);
    assert!((55.0..65.0).contains(&(31_500.0 / number(&found["matched_spine"]))));
    assert_eq!(found["verdict"], "matched");
}

#[test]
fn a_stiff_shaft_that_lands_right_is_said_to_have_reversed() {
    let desk = Desk::new();
    let file = changed(
        LONGBOW,
        &[
            ["arrow", "length", "27.42 in"],
            ["arrow", "diameter", "4.61 mm"],
            ["arrow", "spine", "300"],
            ["arrow", "shaft", "7.9 gpi"],
            ["arrow", "point", "150 gr"],
            ["bow", "draw_weight", "25 lb"],
            ["bow", "brace_height", "8.54 in"],
            ["bow.release", "button_stiffness", "1590"],
        ],
    );
    let found = desk.tuned(&file);
    assert!(found["verdict"] == "stiff" && number(&found["bare_right_m"]) > 0.0);
    assert_eq!(found["reading_reversed"], true);
    assert!(desk.tune_says(&file).contains("has reversed"));
    assert!(advice_works(&desk, &file) > 0);
    assert!(!desk.tune_says(LONGBOW).contains("reversed"));
}

#[test]
fn a_release_aid_is_not_advised_a_point_that_does_not_match() {
    let file = changed(
        LONGBOW,
        &[
            ["arrow", "length", "39.36 in"],
            ["arrow", "diameter", "5.79 mm"],
            ["arrow", "spine", "234"],
            ["arrow", "shaft", "7.93 gpi"],
            ["arrow", "point", "42 gr"],
            ["arrow.vanes", "count", "4"],
            ["arrow.vanes", "length", "1.04 in"],
            ["arrow.vanes", "height", "0.63 in"],
            ["arrow.vanes", "offset", "-4.01"],
            ["arrow.vanes", "feathers", "false"],
            ["bow", "draw_weight", "31.8 lb"],
            ["bow", "amo_draw_length", "26.82 in"],
            ["bow", "brace_height", "4.35 in"],
            ["bow.release", "kind", "aid"],
            ["bow.release", "button_stiffness", "9869"],
        ],
    );
    let desk = Desk::new();
    assert!(advice_works(&desk, &file) > 0);
}

#[test]
fn where_no_spine_matches_a_rest_that_is_far_out_the_usual_one_is_advised() {
    let desk = Desk::new();
    let file = with(LONGBOW, "bow.release", "centre_shot", "20 mm");
    assert!(desk.tuned(&file)["matched_spine"].is_null());
    assert!(desk.tune_says(&file).contains("a centre shot of 4 mm"));
    assert!(advice_works(&desk, &file) > 0);
}

prop_compose! {
    fn any_setup()(
        kind in prop::sample::select(&["longbow", "recurve", "compound"][..]),
        release in prop::sample::select(&["fingers", "fingers", "aid"][..]),
        hand in prop::sample::select(&["right", "left"][..]),
        pounds in 20.0..70.0,
        draw in 25.0..31.0,
        overhang in -1.5..4.0,
        spine_by_pounds in 14_000.0..42_000.0,
        gpi in 5.0..13.0,
        point in 60.0..200.0,
        spring in prop::option::weighted(0.3, 200.0..1e4),
        centre_shot in prop::option::weighted(0.3, -2.0..12.0),
    ) -> String {
        let length: f64 = draw + overhang;
        let spine: f64 = spine_by_pounds / pounds;
        let mut file = changed(LONGBOW, &[
            ["arrow", "length", &format!("{length:.2} in")],
            ["arrow", "spine", &format!("{spine:.0}")],
            ["arrow", "shaft", &format!("{gpi:.1} gpi")],
            ["arrow", "point", &format!("{point:.0} gr")],
            ["bow", "kind", kind],
            ["bow", "draw_weight", &format!("{pounds:.1} lb")],
            ["bow", "amo_draw_length", &format!("{draw:.2} in")],
            ["bow.release", "kind", release],
            ["bow.release", "hand", hand],
        ]);
        file.extend(spring.map(|spring| format!("button_stiffness = '{spring:.0} N/m'\n")));
        file.extend(centre_shot.map(|out| format!("centre_shot = '{out:.1} mm'\n")));
        file
    }
}

#[test]
fn every_piece_of_advice_that_is_printed_tunes_the_arrow() {
    const SETUPS: u32 = 60;
    let desk = Desk::new();
    let pieces = std::cell::Cell::new(0);
    let mut runner = TestRunner::new(ProptestConfig {
        cases: SETUPS,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    });
    let outcome = runner.run(&any_setup(), |file| {
        desk.write("a.toml", &file);
        prop_assume!(!desk.run("arrow --setup a.toml").err.contains("buckles"));
        pieces.set(pieces.get() + advice_works(&desk, &file));
        Ok(())
    });
    outcome.unwrap();
    // Advice that is never given cannot be wrong.
    assert!(pieces.get() >= SETUPS as usize, "{}", pieces.get());
}

#[test]
fn a_speed_with_no_draw_is_not_tuned_as_a_35_lb_bow() {
    let desk = Desk::new();
    let plain = desk.read("samples/plain.toml");
    for draw in ["", "draw_weight = '50 lb'", "amo_draw_length = '28 in'"] {
        desk.write("a.toml", format!("{plain}{draw}"));
        desk.refuses(
            "tune --setup a.toml",
            2,
            &["draw_weight", "amo_draw_length"],
        );
    }
    // These are the defaults too. The speed would not hold for another pull, so none is advised.
    let long = plain.replace("\"70 cm\"", "\"73 cm\"");
    let said = desk.tune_says(&format!(
        "{long}draw_weight = '35 lb'\ndraw_length = '28 in'"
    ));
    assert!(said.contains("verdict") && !said.contains("of pull"));
}

#[test]
fn an_arrow_that_would_fall_off_the_rest_is_refused() {
    let desk = Desk::new();
    desk.write("a.toml", with(LONGBOW, "arrow", "length", "25 in"));
    desk.refuses("tune --setup a.toml", 2, &["25.50 in", "fall off the rest"]);
}

#[test]
fn a_bare_shaft_whose_tail_strikes_the_riser_is_followed_to_the_target() {
    let said = Desk::new().tune_says(&with(LONGBOW, "arrow", "spine", "38 lb"));
    assert!(
        said.contains("STRIKES") && said.contains(" cm right of the fletched one"),
        "{said}"
    );
}

#[test]
fn a_spine_whose_tail_strikes_the_riser_is_not_said_to_suit() {
    let said = Desk::new().tune_says(
        "[arrow]\nlength = '27 in'\ndiameter = '5.5 mm'\nspine = 1000\nshaft = '7 gpi'\npoint = '80 gr'\n\
         [arrow.vanes]\n[bow]\nkind = 'recurve'\ndraw_weight = '32 lb'\namo_draw_length = '27 in'\n\
         brace_height = '6.5 in'\nspeed = '190 fps'\n[bow.release]",
    );
    assert!(
        said.contains("STRIKES") && said.contains("not tuned"),
        "{said}"
    );
}
