use super::*;

fn pages() -> Vec<(PathBuf, String)> {
    let listed = ["", "docs"]
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(project(folder)).unwrap())
        .map(|entry| entry.unwrap().path());
    let pages = listed.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Every `windage` line of an `sh` block succeeds, and every `console` block shows what is printed.
/// Benchmarks are left out, and pictures are the window's tests' to make.
#[test]
fn the_commands_in_the_docs_run_and_print_what_is_shown() {
    let mut count = 0;
    for (path, page) in pages() {
        let desk = Desk::new();
        let lines = blocks(&page, "sh")
            .flat_map(str::lines)
            .filter(|line| line.starts_with("windage") || line.contains("| windage"));
        let examples = blocks(&page, "console").flat_map(|block| {
            block
                .split("$ ")
                .filter_map(|example| example.split_once('\n'))
        });
        for (line, shown) in lines
            .map(|line| (line, None))
            .chain(examples.map(|(line, shown)| (line, Some(shown))))
        {
            if !line.contains("windage bench") && !line.contains("windage pictures") {
                let ran = desk.feed(line, "");
                assert_eq!(
                    (ran.code, &*ran.out),
                    (Some(0), shown.unwrap_or(&ran.out)),
                    "{}: {line}: {}",
                    path.display(),
                    ran.err
                );
                count += 1;
            }
        }
    }
    assert!(count > 20);
}

/// What a link calls each heading of a page.
fn anchors(page: &str) -> impl Iterator<Item = String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    headings.map(|heading| {
        let mut words = heading.trim_start_matches(['#', ' ']).to_lowercase();
        words.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
        words.replace(' ', "-")
    })
}

#[test]
fn links_in_the_docs_lead_somewhere() {
    for (path, page) in pages() {
        let links = page.split("](").skip(1);
        let links = links.filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => path.clone(),
                _ => path.with_file_name(file),
            };
            let has_the_heading = |page: String| anchors(&page).any(|heading| heading == anchor);
            let is_there = match anchor {
                "" => target.exists(),
                _ => std::fs::read_to_string(target).is_ok_and(has_the_heading),
            };
            assert!(is_there, "{}: {link}", path.display());
        }
    }
}

#[test]
fn the_numbers_in_the_mechanics_lesson_are_true() {
    let desk = Desk::new();
    let page = std::fs::read_to_string(project("docs/mechanics.md")).unwrap();
    let vehicle = desk.json("mass samples/vehicle.toml");
    let car = &vehicle["parts"][0];
    let driver = &vehicle["parts"][1];
    let fuel = &vehicle["parts"][2];
    let own = |part: &Value| number(&part["own_inertia_kgm2"][1][1]);
    let moved = |part: &Value| number(&part["transfer_kgm2"][1][1]);
    let yaw = number(&vehicle["inertia_kgm2"][1][1]);
    let mut claims = vec![
        format!("{:.3} kg", number(&vehicle["mass_kg"])),
        format!("x = {:.4}", number(&vehicle["centre_m"][0])),
        format!("z = {:.4}", number(&vehicle["centre_m"][2])),
        format!("{yaw:.2} kg m²"),
        format!("−{:.2}", -number(&vehicle["inertia_kgm2"][0][2])),
        format!(
            "{:.0} % of the mass and {:.0} %",
            100.0 * 993.0 / 19343.0,
            100.0 * (own(fuel) + moved(fuel)) / yaw
        ),
        format!(
            "{:.3}, giving {:.2}",
            moved(driver) / number(&driver["mass_kg"]),
            own(driver) + moved(driver)
        ),
        format!(
            "{:.1}, need g = 9.81",
            own(&desk.json("mass samples/vehicle.toml --gravity 9.81")["parts"][0])
        ),
    ];
    claims.extend([car, driver, fuel].map(|part| {
        let mass = number(&part["mass_kg"]);
        format!(
            "| {mass:.2} | {:.2} | {:.4} | {:.2} |",
            own(part),
            moved(part) / mass,
            own(part) + moved(part)
        )
    }));
    claims.extend(["--linear 0.5", "--quadratic 0.002"].map(|law| {
        let end = desk.json(&format!("coast --speed 50 --time 3 {law}"));
        format!(
            "{:.2} m/s, {:.2} m",
            number(&end["speed_mps"]),
            number(&end["distance_m"])
        )
    }));
    for claim in claims {
        assert!(page.contains(&claim), "the page does not say {claim}");
    }
}

/// The Chinese lesson has the English one's commands, and every figure with a decimal point in it.
#[test]
fn the_two_lessons_keep_in_step() {
    let read = |name| std::fs::read_to_string(project(name)).unwrap();
    let english = read("docs/mechanics.md");
    let chinese = read("docs/mechanics.zh.md");
    let is_command = |line: &&str| line.trim_start_matches("$ ").starts_with("windage");
    for command in english.lines().filter(is_command) {
        assert!(
            chinese.contains(&format!("{command} --lang zh\n")),
            "{command}"
        );
    }
    let numbers = english.split(|c: char| !c.is_ascii_digit() && c != '.');
    for number in numbers.map(|number| number.trim_matches('.')) {
        assert!(
            !number.contains('.') || chinese.contains(number),
            "{number}"
        );
    }
}
