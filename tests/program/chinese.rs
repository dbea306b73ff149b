//! The commands in Chinese.

use super::*;

const COMMANDS: [&str; 13] = [
    "shoot --distance 30",
    "volley --distance 30 --shots 9",
    "fly --elevation 5 --to 30",
    "tune --setup longbow",
    "tune --setup compound",
    "marks --mark 20=20 --mark 50=60 --slope 9",
    "marks --no-sight",
    "mass samples/plate.toml",
    "mass samples/plate.toml --axis z",
    "spin samples/hammer.toml --omega 10,1,0.5 --time 1",
    "coast --fall --time 9 --linear 1",
    "throw --speed 9 --elevation 45 --quadratic 0.1",
    "swing samples/pendulum.toml --time 1",
];
/// Units, functions, and the names in the samples.
const KEPT: [&str; 11] = [
    "recurve", "longbow", "compound", "fps", "rad", "plate", "bore", "hammer", "pendulum", "toml",
    "rod",
];

fn english_words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_ascii_alphabetic());
    words
        .filter(|word| word.len() > 2 && !KEPT.contains(word))
        .collect()
}

#[test]
fn no_english_is_left_in_tables_or_plots_and_json_does_not_change() {
    let desk = Desk::new();
    for command in COMMANDS {
        let mut text = desk.run(&format!("{command} --lang zh --plot p.svg")).out;
        let svg = desk.read("p.svg");
        let document = roxmltree::Document::parse(&svg).unwrap();
        text.extend(document.descendants().filter_map(|node| node.text()));
        assert_eq!(english_words(&text), [""; 0], "{command}");
        let json = |language| {
            let mut json = desk.json(&format!("{command} --lang {language}"));
            json.as_object_mut().unwrap().remove("elapsed_s");
            json
        };
        assert_eq!(json("en"), json("zh"));
    }
    for command in ["arrow", "card --at 20,30 --versus longbow --slope 5"] {
        let text = desk.run(&format!("{command} --lang zh")).out;
        assert!(
            text.contains('箭') && english_words(&text).is_empty(),
            "{text}"
        );
    }
    desk.refuses("mass samples/plate.toml --axis 0,0 --lang zh", 2, &["方向"]);
    desk.refuses("swing samples/top.toml --time 9h --lang zh", 2, &["步长"]);
}

#[test]
fn the_flag_comes_before_the_setting_and_that_before_the_locale() {
    let desk = Desk::new();
    desk.write("en/settings.json", r#"{"version": 2, "language": "en"}"#);
    desk.write("zh/settings.json", r#"{"version": 2, "language": "zh"}"#);
    desk.write("torn/settings.json", "{");
    for (locale, flags, is_chinese) in [
        ("zh_CN.UTF-8", "", true),
        ("de_DE.UTF-8", "", false),
        ("zh_CN.UTF-8", "--data-dir en", false),
        ("en_GB.UTF-8", "--data-dir zh", true),
        ("zh_CN.UTF-8", "--data-dir zh --lang en", false),
        ("zh_CN.UTF-8", "--data-dir torn", true),
    ] {
        let line = format!("LANG={locale} windage coast --speed 1 --time 1 {flags}");
        assert_eq!(
            desk.feed(&line, "").out.contains("时间"),
            is_chinese,
            "{line}"
        );
    }
    assert_eq!(desk.read("torn/settings.json"), "{");
}
