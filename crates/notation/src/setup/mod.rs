//! Setup files: a bow and an arrow, in TOML. Their keys are those of [`windage_archery::Section`].

mod doubt;
mod draw;
mod measure;
mod print;
mod read;
mod rest;
mod spine;

pub use draw::gives_draw;
pub use print::print;
pub use read::parse;
pub use spine::SPINE_TIMES_POUNDS;

#[cfg(test)]
mod tests {
    use super::*;
    use windage_archery::{Section, Setup};

    #[test]
    fn what_a_setup_lacks_or_overrides_survives_printing() {
        let mut setup = Setup::compound();
        for section in Section::ALL {
            section.set_present(&mut setup, false);
        }
        setup.arrow.drag_coefficient = Some(2.25);
        setup.bow.speed = Some(91.44);
        let text = print(&setup);
        assert!(text.contains("\nspeed = \"300 fps\""), "{text}");

        let read = parse("mine.toml", &text).unwrap();
        assert_eq!(read.arrow.vanes.count, 0);
        assert_eq!(read.bow.frame, None);
        assert_eq!(read.bow.kind, setup.bow.kind);
        assert_eq!(read.arrow.drag_coefficient, Some(2.25));
        assert!((read.bow.speed.unwrap() - 91.44).abs() < 1e-12);
    }

    #[test]
    fn what_looks_like_a_slip_is_printed_so_that_it_reads_again() {
        let mut setup = Setup::compound();
        setup.arrow.spine = 100.0;
        setup.arrow.nock = 0.009;
        setup.arrow.length = 0.6;
        let read = parse("mine.toml", &print(&setup)).unwrap();
        assert!((read.arrow.spine - 100.0).abs() < 1e-9 && read.arrow.nock == 0.009);
        assert!((read.bow.draw_length - setup.bow.draw_length).abs() < 1e-9);
    }

    #[test]
    fn a_refusal_points_only_at_a_field_that_the_file_gave() {
        let arrow =
            "[arrow]\nlength = 0.7\ndiameter = 0.005\nspine = 500\nshaft = 0.01\npoint = 0\n";
        let draw = "[bow]\ndraw_weight = 150\ndraw_length = '25 cm'\n";
        for (rest, start) in [
            (
                "",
                "a: as it follows from the other values, bow.brace_height",
            ),
            (
                "brace_height = '23 cm'",
                "a, line 10: bow.brace_height is 23 cm; it must be 5 to 20 cm",
            ),
            (
                "[arrow.vanes]\ncount = 1",
                "a, line 11: arrow.vanes.count is 1; it must be 2 to 8",
            ),
        ] {
            let said = parse("a", &format!("{arrow}{draw}{rest}"))
                .unwrap_err()
                .to_string();
            assert!(said.starts_with(start), "{said}");
        }
    }

    #[test]
    fn a_value_that_is_worked_out_is_refused_at_its_line() {
        let printed = print(&Setup::default());
        for (key, value) in [("spine", "5#"), ("shaft", "7800 gpi")] {
            let start = format!("{key} =");
            let line = printed.lines().position(|line| line.starts_with(&start));
            let mut lines: Vec<String> = printed.lines().map(String::from).collect();
            lines[line.unwrap()] = format!("{start} \"{value}\"");
            let refusal = parse("bow", &lines.join("\n")).unwrap_err().to_string();
            let place = format!("bow, line {}", line.unwrap() + 1);
            assert!(
                refusal.starts_with(&place) && refusal.contains(value),
                "{refusal}"
            );
        }
    }

    #[test]
    fn the_longest_draw_is_read_as_it_is_printed() {
        let mut setup = Setup::default();
        setup.bow.draw_length = 39.25 * crate::units::INCH;
        let read = parse("bow", &print(&setup)).unwrap();
        assert!((read.bow.draw_length - setup.bow.draw_length).abs() < 1e-9);
    }
}
