//! Printing a setup.

use crate::names::Named;
use crate::text::figures;
use crate::units::{ANGLE, FORCE, Kind, LENGTH, MASS, TORSION};
use windage_archery::Setup;

fn amount(si: f64, kind: Kind, unit: &str) -> String {
    format!(
        "{} {unit}",
        figures(kind.unit(unit).map_or(si, |unit| unit.number_for(si)))
    )
}

/// A setup as a file with every key, each explained.
pub fn print(setup: &Setup) -> String {
    let Setup { arrow, bow, .. } = *setup;
    let (vanes, frame) = (arrow.vanes, bow.frame.unwrap_or_default());
    let quoted = |si, kind, unit| format!("\"{}\"", amount(si, kind, unit));
    let virtual_mass = bow
        .virtual_mass
        .map_or(("# virtual_mass", "\"7 g\"".into()), |mass| {
            ("virtual_mass", quoted(mass, MASS, "g"))
        });
    let lines = [
        ("[arrow]", String::new(), ""),
        (
            "length",
            quoted(arrow.length, LENGTH, "in"),
            "from nock to tip",
        ),
        ("diameter", quoted(arrow.diameter, LENGTH, "mm"), ""),
        (
            "spine",
            figures(arrow.spine),
            "the sag in thousandths of an inch; more is softer",
        ),
        (
            "shaft",
            quoted(arrow.shaft, MASS, "g"),
            "or per length, as in \"7.8 gpi\"",
        ),
        (
            "point",
            quoted(arrow.point, MASS, "g"),
            "or in grains, as in \"100 gr\"",
        ),
        ("nock", quoted(arrow.nock, MASS, "g"), ""),
        (
            "damping",
            figures(arrow.damping),
            "the quiver's damping ratio",
        ),
        (
            "# drag_coefficient",
            "1.9".into(),
            "estimated from the parts when absent",
        ),
        (
            "\n[arrow.vanes]",
            String::new(),
            "leave this table out for a bare shaft",
        ),
        ("count", vanes.count.to_string(), ""),
        ("length", quoted(vanes.length, LENGTH, "in"), ""),
        ("height", quoted(vanes.height, LENGTH, "in"), ""),
        ("mass", quoted(vanes.mass, MASS, "g"), "each"),
        (
            "position",
            quoted(vanes.position, LENGTH, "mm"),
            "from the nock to their rear ends",
        ),
        (
            "offset",
            quoted(vanes.offset, ANGLE, "deg"),
            "their angle to the shaft, which rolls the arrow",
        ),
        (
            "feathers",
            vanes.feathers.to_string(),
            "feathers drag more than plastic",
        ),
        ("\n[bow]", String::new(), ""),
        (
            "kind",
            format!("\"{}\"", bow.kind.name()),
            "longbow, recurve or compound: the draw curve",
        ),
        (
            "draw_weight",
            quoted(bow.draw_weight, FORCE, "lb"),
            "the greatest pull",
        ),
        (
            "draw_length",
            quoted(bow.draw_length, LENGTH, "in"),
            "from the grip to the string at full draw",
        ),
        (
            "brace_height",
            quoted(bow.brace_height, LENGTH, "cm"),
            "from the grip to the string at rest",
        ),
        (
            virtual_mass.0,
            virtual_mass.1,
            "the limbs' moving mass; estimated when absent",
        ),
        (
            "# speed",
            "\"190 fps\"".into(),
            "a measured speed, used in place of the draw's",
        ),
        (
            "\n[bow.frame]",
            String::new(),
            "leave this table out for a bow that wind does not turn",
        ),
        (
            "length",
            quoted(frame.length, LENGTH, "cm"),
            "from tip to tip",
        ),
        (
            "limb_depth",
            quoted(frame.limb_depth, LENGTH, "mm"),
            "seen from the side",
        ),
        (
            "mass",
            quoted(frame.mass, MASS, "kg"),
            "without the stabiliser",
        ),
        (
            "stabiliser_length",
            quoted(frame.stabiliser_length, LENGTH, "cm"),
            "",
        ),
        (
            "stabiliser_mass",
            quoted(frame.stabiliser_mass, MASS, "g"),
            "",
        ),
        (
            "grip_stiffness",
            quoted(frame.grip_stiffness, TORSION, "N m/rad"),
            "how firmly the hand resists a turn",
        ),
        (
            "grip_damping",
            figures(frame.grip_damping),
            "the hand's damping ratio",
        ),
    ];
    let line = |(key, value, note): (&str, String, &str)| {
        let (gap, key) = key.split_at(usize::from(key.starts_with('\n')));
        let entry = if value.is_empty() {
            key.into()
        } else {
            format!("{key} = {value}")
        };
        if note.is_empty() {
            format!("{gap}{entry}\n")
        } else {
            format!("{gap}{entry:<32}# {note}\n")
        }
    };
    lines.map(line).concat()
}
