use super::*;

#[test]
fn a_bad_flag_is_named_with_its_value_and_what_is_allowed() {
    let desk = Desk::new();
    for (command, words) in [
        (
            "shoot --distance -5yd",
            &["--distance is -5yd", "to 2187 yd"][..],
        ),
        ("shoot --distance nan", &["--distance", "finite"]),
        ("shoot --distance 30kg", &["--distance", "m, cm"]),
        (
            "shoot --distance 30 --face wa123",
            &["did you mean \"wa122\""],
        ),
        (
            "shoot --distance 30 --setup recurv",
            &["did you mean \"recurve\""],
        ),
        (
            "shoot --distance 30 --temperature 20",
            &["--temperature", "°C"],
        ),
        (
            "play --text --temperature 500C",
            &["--temperature is 500C", "-60 to 60 °C"],
        ),
        (
            "shoot --distance 30 --humidity 150%",
            &["--humidity", "0 to 100 %"],
        ),
        (
            "shoot --distance 30 --gusty --steady",
            &["--gusty", "--steady"],
        ),
        (
            "shoot --distance 30 --air-density 1 --altitude 5",
            &["--air-density", "--altitude"],
        ),
        (
            "shoot --distance 30 --aim-at 0,0 --elevation 2",
            &["--aim-at", "--elevation"],
        ),
        (
            "shoot --distance 30 --aim-at 1,2,3",
            &["--aim-at", "takes 2"],
        ),
        (
            "shoot --distance 30 --wind -1",
            &["--wind is -1", "0 to 60"],
        ),
        (
            "shoot --distance 30 --plot no/such.svg",
            &["--plot", "no/such.svg"],
        ),
        (
            "volley --distance 30 --shots 1e12",
            &["--shots", "1000000000"],
        ),
        ("volley --distance 30 --shots 5 --threads 0", &["--threads"]),
        ("fly --elevation 5 --to 70 --every 1e-9", &["--every"]),
        (
            "fly --elevation 5 --to 70 --json --csv",
            &["--json", "--csv"],
        ),
        ("arrow --buried 2", &["--buried"]),
        (
            "spin samples/hammer.toml --omega 1e5,0,0 --time 1e6",
            &["--time", "20000 turns"],
        ),
        ("mass samples/hammer.toml --axis 0,0,0", &["--axis"]),
        ("coast --speed 5 --time 1 --mass 0", &["--mass"]),
        (
            "play --text --difficulty nromal",
            &["did you mean \"normal\""],
        ),
        ("play --text --seed -1", &["--seed"]),
        (
            "play --text --data-dir untouched --distance 0",
            &["--distance"],
        ),
    ] {
        desk.refuses(command, 2, words);
    }
    assert!(!desk.path("untouched").exists());
}

#[test]
fn a_closed_pipe_ends_in_silence() {
    let desk = Desk::new();
    for command in [
        "fly --elevation 5 --to 70 --every 1cm",
        "play --text --events --data-dir d 2>/dev/null",
    ] {
        let ran = desk.feed(
            &format!("yes 0 0 | (windage {command}; echo exit $? >&2) | head -n 1"),
            "",
        );
        assert_eq!(ran.err, "exit 0\n");
    }
    assert_eq!(desk.json("replay d/round.jsonl")["matches"], true);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_not_a_panic() {
    Desk::new().refuses("setup > /dev/full", 1, &["cannot write"]);
}

#[test]
fn it_knows_its_version_and_completes_in_a_shell() {
    let desk = Desk::new();
    assert_eq!(
        desk.run("--version").out,
        format!("windage {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(desk.run("completions bash").out.contains("--aim-at"));
}
