use super::*;
use std::io::{BufRead, BufReader};

#[test]
fn events_alternate_a_bad_line_costs_no_arrow_and_causes_add_up() {
    let (events, said) = Desk::new().play("--seed 1", "-12cm 0\nbanana\n\n0 5cm");
    assert_eq!(
        events
            .iter()
            .map(|event| event["event"].as_str().unwrap())
            .collect::<Vec<_>>(),
        ["ready", "hit", "ready", "hit", "ready"]
    );
    assert!(said.contains("\"banana\" is not two lengths"));
    near(
        &events[4]["total"],
        number(&events[1]["score"]) + number(&events[3]["score"]),
        0.0,
    );
    near(&events[1]["why"]["hold"]["right_m"], -0.12, 1e-3);
    for axis in ["right_m", "up_m"] {
        near(
            &events[1][axis],
            ["hold", "draw", "bow_turn", "wind"]
                .iter()
                .map(|cause| number(&events[1]["why"][cause][axis]))
                .sum(),
            1e-12,
        );
    }
}

#[test]
fn a_round_goes_on_where_it_stopped_as_if_it_had_not() {
    let whole = Desk::new();
    let parts = Desk::new();
    whole.play(
        "--seed 2 --difficulty hard --wind 4m/s --distance 30yd",
        "0 0\n1cm 0\n2cm 0\n",
    );
    parts.play(
        "--seed 2 --difficulty hard --wind 4m/s --distance 30yd",
        "0 0\n",
    );
    parts.play("", utf16("1cm 0\r\n"));
    parts.play("--distance 30yd", "\u{feff}２ｃｍ，０\r\n");
    assert_eq!(parts.read("d/round.jsonl"), whole.read("d/round.jsonl"));
    assert_eq!(parts.play("--distance 18", "").0[0]["arrows"], 0);
    assert_eq!(parts.saved_arrows("round-1.jsonl"), 3);
}

#[test]
fn a_torn_line_costs_one_arrow_and_an_unreadable_file_is_set_aside() {
    let desk = Desk::new();
    desk.play("", "0 0\n0 0\n");
    let round = desk.read("d/round.jsonl");
    desk.write("d/round.jsonl", &round[..round.len() - 40]);
    assert!(desk.play("", "0 0\n0 0\n").1.contains("torn"));
    assert_eq!(desk.saved_arrows("round.jsonl"), 3);

    for (number, broken) in [
        (1, round.replacen("\"draw\"", "draw", 1)),
        (2, round.replace("windage-round", "other")),
        (3, format!("{},\n", round.trim_end())),
    ] {
        desk.write("d/round.jsonl", &broken);
        desk.write("d/settings.json", "{ oops");
        assert!(desk.play("", "0 0\n").1.contains("set aside"));
        assert_eq!(
            desk.read(&format!("d/round-unreadable-{number}.jsonl")),
            broken
        );
        assert_eq!(
            desk.read(&format!("d/settings-unreadable-{number}.json")),
            "{ oops"
        );
    }
}

#[test]
fn replay_notices_a_changed_arrow() {
    let desk = Desk::new();
    desk.play("", "0 0\n");
    desk.write(
        "changed.jsonl",
        desk.read("d/round.jsonl")
            .replace("\"hold_m\":[0.0,", "\"hold_m\":[0.00001,"),
    );
    let ran = desk.run("replay changed.jsonl --json");
    assert!(ran.code == Some(1) && ran.out.contains("\"matches\":false"));
}

#[test]
fn two_games_on_one_folder_keep_their_own_rounds() {
    let desk = Desk::new();
    let mut first = desk.shell(PLAY).spawn().unwrap();
    let mut events = BufReader::new(first.stdout.take().unwrap()).lines();
    events.next().unwrap().unwrap();
    assert!(
        desk.play("--seed 9", "0 0\n0 0\n0 0\n")
            .1
            .contains("round-1.jsonl")
    );
    first.stdin.take().unwrap().write_all(b"0 0\n").unwrap();
    assert!(first.wait().unwrap().success());
    assert_eq!(
        (
            desk.saved_arrows("round.jsonl"),
            desk.saved_arrows("round-1.jsonl")
        ),
        (1, 3)
    );
}

#[test]
fn two_hundred_kills_lose_no_arrow_that_was_shown() {
    let desk = Desk::new();
    let mut shown = 0.0;
    let mut rng = 1u64;
    for _ in 0..200 {
        let mut game = desk
            .shell(&format!("exec {PLAY} 2>/dev/null"))
            .spawn()
            .unwrap();
        game.stdin
            .as_mut()
            .unwrap()
            .write_all("0 0\n".repeat(40).as_bytes())
            .unwrap();
        // Some kills come while it opens the folder, and the rest a moment after one of its first events.
        rng = rng.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let mut lines = BufReader::new(game.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        let early: Vec<String> = lines.by_ref().take((rng >> 61) as usize).collect();
        std::thread::sleep(std::time::Duration::from_micros((rng >> 32) % 3000));
        game.kill().unwrap();
        game.wait().unwrap();
        for event in early
            .into_iter()
            .chain(lines)
            .map(|line| serde_json::from_str::<Value>(&line).unwrap())
        {
            assert!(number(&event["arrows"]) >= shown);
            shown = number(&event["arrows"]);
        }
    }
    assert!(shown > 200.0 && desk.saved_arrows("round.jsonl") as f64 >= shown);
}

#[test]
fn a_folder_that_cannot_be_written_or_fills_up_plays_on_with_one_warning() {
    let desk = Desk::new();
    desk.write("d", "a file where the folder should be");
    let (events, said) = desk.play("", "0 0\n0 0\n");
    assert_eq!(
        (events.len(), said.matches("cannot be saved").count()),
        (5, 1)
    );

    let desk = Desk::new();
    let ran = desk.feed(
        &format!("trap '' XFSZ; ulimit -f 4; {PLAY}"),
        "0 0\n".repeat(20),
    );
    assert_eq!(
        (ran.code, ran.err.matches("cannot be saved").count()),
        (Some(0), 1)
    );
    assert!(
        (1..20).contains(&desk.saved_arrows("round.jsonl"))
            && desk.read("d/round.jsonl").ends_with("}\n")
    );
}

#[test]
fn with_no_display_it_plays_in_text_in_the_locales_language() {
    let desk = Desk::new();
    let ran = desk.feed("LANG=zh_CN.UTF-8 windage", "0 0\n1 x\n");
    assert!(
        ran.err.contains("改用文字模式")
            && ran.err.contains("没有放箭")
            && ran.out.contains("共 1 箭"),
        "{}",
        ran.err
    );
    assert!(
        desk.feed("LANG=zh_CN.UTF-8 windage --text --lang en", "")
            .out
            .contains("arrows 1.")
    );
}
