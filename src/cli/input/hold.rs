//! A line of the text game: where the pin is held.

use super::quantity::{self, Fault};
use super::{text, units};
use crate::words::phrases as p;
use glam::DVec2;

/// The furthest from the centre that the pin may be held, m.
const FURTHEST: f64 = 10.0;

/// Reads `RIGHT UP`, with spaces or a comma between them.
pub fn parse(line: &str) -> Result<DVec2, Fault> {
    let plain = text::plain(line);
    let mut items = quantity::spaced(&plain);
    // One length with a decimal comma, such as 5,5 cm, must not pass for 5 m right and 5 cm up.
    let lone_decimal = |first: &str| {
        first.parse::<i32>().is_ok_and(|n| n != 0) && !plain.trim().ends_with(char::is_numeric)
    };
    if items.len() == 1
        && !plain
            .split(',')
            .next()
            .is_some_and(|first| lone_decimal(first.trim()))
    {
        items = quantity::items(&plain);
    }
    let [right, up] = &items[..] else {
        return Err(Fault::new(p::NEEDS_TWO, &[line.trim()]));
    };
    let length = |item: &str| {
        let metres = quantity::parse(item.trim_end_matches([',', ';']), units::LENGTH)?.si;
        if metres.abs() <= FURTHEST {
            Ok(metres)
        } else {
            Err(Fault::new(p::TOO_FAR, &[item, &FURTHEST.to_string()]))
        }
    };
    Ok(DVec2::new(length(right)?, length(up)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_writing_a_hold_reads_alike() {
        for line in [
            "-12cm 5.5cm",
            " -12 cm\t5,5 CM ",
            "−0.12 0.055",
            "-12cm,55mm",
            "-12cm, 5,5cm",
            "－１２厘米，５．５厘米",
            "-0,12;0,055",
        ] {
            assert_eq!(parse(line).unwrap(), DVec2::new(-0.12, 0.055), "{line}");
        }
        for line in ["5,5 cm", "1", "1 2 3", "12 0", "left 0", "nan 0"] {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
