//! The table of a setup's fields, against the limits that the structs document.

use super::*;

/// Every limit of the recurve preset, in the order of checking. Its arrow is 29 in long with 4 in
/// vanes, and it is drawn 28 in.
const LIMITS: [(&str, f64, f64, &str); 36] = [
    ("arrow.length", 0.2, 1.5, "m"),
    ("arrow.diameter", 0.002, 0.02, "m"),
    ("arrow.spine", 50.0, 3000.0, ""),
    ("arrow.shaft", 0.002, 0.2, "kg"),
    ("arrow.point", 0.0, 0.1, "kg"),
    ("arrow.nock", 0.0, 0.1, "kg"),
    ("arrow.insert", 0.0, 0.02, "kg"),
    ("arrow.wrap", 0.0, 0.1, "kg"),
    ("arrow.drag_coefficient", 0.0, 50.0, ""),
    ("arrow.damping", 0.001, 0.9, ""),
    ("arrow.vanes.count", 2.0, 8.0, ""),
    ("arrow.vanes.length", 0.005, 0.25, "m"),
    ("arrow.vanes.height", 0.001, 0.05, "m"),
    ("arrow.vanes.mass", 0.0, 0.01, "kg"),
    ("arrow.vanes.position", 0.0, 0.635, "m"),
    ("arrow.vanes.offset", -0.18, 0.18, "rad"),
    ("bow.draw_weight", 10.0, 1000.0, "N"),
    ("bow.draw_length", 0.2, 1.0, "m"),
    ("bow.brace_height", 0.05, 0.6612, "m"),
    ("bow.virtual_mass", 0.0, 0.1, "kg"),
    ("bow.speed", 1.0, 500.0, "m/s"),
    ("bow.speed_with", 0.002, 0.4, "kg"),
    ("bow.ibo_speed", 50.0, 130.0, "m/s"),
    ("bow.frame.length", 0.5, 2.5, "m"),
    ("bow.frame.limb_depth", 0.003, 0.06, "m"),
    ("bow.frame.mass", 0.1, 6.0, "kg"),
    ("bow.frame.stabiliser_length", 0.0, 1.2, "m"),
    ("bow.frame.stabiliser_mass", 0.0, 2.0, "kg"),
    ("bow.frame.grip_stiffness", 20.0, 1e5, "N m/rad"),
    ("bow.frame.grip_damping", 0.3, 0.99, ""),
    ("bow.release.button_stiffness", 0.0, 1e4, "N/m"),
    ("bow.release.button_preload", 0.0, 50.0, "N"),
    ("bow.release.centre_shot", -0.005, 0.02, "m"),
    ("sight.peep_height", 0.01, 0.25, "m"),
    ("sight.radius", 0.3, 1.5, "m"),
    ("sight.unit", 1e-5, 0.05, "m"),
];

fn put(setup: &mut Setup, path: &str, value: f64) {
    match Field::at(path).unwrap().slot(setup) {
        Slot::Number(slot) => *slot = value,
        Slot::Estimated(slot) => *slot = Some(value),
        Slot::Count(slot) => *slot = value as u32,
        other => panic!("{path} holds {other:?}"),
    }
}

fn refusal(setup: &Setup) -> OutOfRange {
    match Rig::new(setup, &Conditions::default()) {
        Err(Error::OutOfRange(refusal)) => refusal,
        other => panic!("not refused: {other:?}"),
    }
}

#[test]
fn the_first_field_out_of_range_is_the_one_named() {
    // From the last field to the first, each is spoilt on top of those before.
    let mut setup = Setup::recurve();
    for (path, min, max, unit) in LIMITS.into_iter().rev() {
        put(&mut setup, path, max + 1.0);
        let OutOfRange { value, limit, .. } = refusal(&setup);
        assert_eq!((limit.name, limit.min, limit.unit), (path, min, unit));
        near(limit.max, max, 1e-12);
        assert_eq!(value, max + 1.0);
    }
}

#[test]
fn each_path_leads_to_the_field_of_that_name() {
    for (path, ..) in LIMITS {
        let mut setup = Setup::recurve();
        put(&mut setup, path, 777.0);
        let text = format!("{setup:?}").replace("Some(", "");
        let (before, _) = text.split_once(": 777").unwrap();
        let key = Field::at(path).unwrap().key();
        assert!(before.ends_with(&format!(" {key}")), "{path}: {text}");
    }
    let mut setup = Setup::default();
    for field in Section::ALL.iter().flat_map(|section| section.fields) {
        match field.slot(&mut setup) {
            Slot::Flag(flag) => *flag = true,
            Slot::Kind(kind) => *kind = BowKind::Compound,
            _ => {}
        }
    }
    assert!(setup.arrow.vanes.feathers);
    assert_eq!(setup.bow.kind, BowKind::Compound);
}

#[test]
fn the_table_leaves_out_no_field() {
    let mut whole = Setup::olympic();
    whole.sight = Some(Sight::default());
    let names = format!("{whole:?}").matches(": ").count();
    let rows = Section::ALL.iter().map(|section| 1 + section.fields.len());
    // A file cannot ask for a jig, so `is_a_jig` has no row.
    assert_eq!(rows.sum::<usize>() + 1, names);
}

#[test]
fn vanes_must_fit_a_short_shaft() {
    let mut setup = Setup::default();
    setup.arrow.length = 0.21;
    setup.arrow.vanes.length = 0.22;
    let expected = Limit::new("arrow.vanes.length", 0.005, 0.21, "m");
    assert_eq!(refusal(&setup).limit, expected);
}

#[test]
fn a_speed_that_follows_from_the_draw_is_checked_too() {
    let mut setup = Setup::compound();
    setup.arrow.shaft = 0.002;
    setup.arrow.point = 0.0;
    setup.bow.draw_weight = 1000.0;
    setup.bow.virtual_mass = Some(0.0);
    assert_eq!(refusal(&setup).limit.name, "bow.speed");
}

#[test]
fn only_the_vanes_the_frame_the_release_and_the_sight_can_be_taken_away() {
    let mut whole = Setup::barebow();
    whole.sight = Some(Sight::default());
    let mut setup = whole;
    for section in Section::ALL {
        section.set_present(&mut setup, true);
    }
    assert_eq!(setup, whole);
    for section in Section::ALL {
        section.set_present(&mut setup, false);
        assert_eq!(section.is_present(&setup), !section.is_optional());
    }
    assert_eq!((setup.arrow.vanes.count, setup.bow.frame), (0, None));
    assert!(!rig(&setup).is_stable());
    for section in Section::ALL {
        section.set_present(&mut setup, true);
    }
    assert_eq!(setup.arrow.vanes, Vanes::default());
    assert_eq!(setup.bow.frame, Some(BowFrame::default()));
    assert_eq!(setup.bow.release, Some(Release::default()));
}
