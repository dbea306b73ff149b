//! The one table of a setup's fields.

use super::{Bounds, Field, Presence, Section, Slot};
use crate::{BowFrame, Release, Setup, Sight};

/// The least that the string may travel, m.
const SHORTEST_STROKE: f64 = 0.05;

pub(crate) const ARROW: Section = Section {
    path: "arrow",
    help: "",
    presence: Presence::Always,
    fields: &[
        Field {
            path: "arrow.length",
            unit: "m",
            help: "from nock to tip",
            required: true,
            bounds: Bounds::Fixed(0.2, 1.5),
            slot: |setup| Slot::Number(&mut setup.arrow.length),
        },
        Field {
            path: "arrow.diameter",
            unit: "m",
            help: "",
            required: true,
            bounds: Bounds::Fixed(0.002, 0.02),
            slot: |setup| Slot::Number(&mut setup.arrow.diameter),
        },
        Field {
            path: "arrow.spine",
            unit: "",
            help: "the sag in thousandths of an inch; more is softer. Wood: \"45 lb\"",
            required: true,
            bounds: Bounds::Fixed(50.0, 3000.0),
            slot: |setup| Slot::Number(&mut setup.arrow.spine),
        },
        Field {
            path: "arrow.shaft",
            unit: "kg",
            help: "or per length, as in \"7.8 gpi\"",
            required: true,
            bounds: Bounds::Fixed(0.002, 0.2),
            slot: |setup| Slot::Number(&mut setup.arrow.shaft),
        },
        Field {
            path: "arrow.point",
            unit: "kg",
            help: "or in grains, as in \"100 gr\"",
            required: true,
            bounds: Bounds::Fixed(0.0, 0.1),
            slot: |setup| Slot::Number(&mut setup.arrow.point),
        },
        Field {
            path: "arrow.nock",
            unit: "kg",
            help: "",
            required: false,
            bounds: Bounds::Fixed(0.0, 0.1),
            slot: |setup| Slot::Number(&mut setup.arrow.nock),
        },
        Field {
            path: "arrow.insert",
            unit: "kg",
            help: "what holds the point",
            required: false,
            bounds: Bounds::Fixed(0.0, 0.02),
            slot: |setup| Slot::Number(&mut setup.arrow.insert),
        },
        Field {
            path: "arrow.wrap",
            unit: "kg",
            help: "round the tail",
            required: false,
            bounds: Bounds::Fixed(0.0, 0.1),
            slot: |setup| Slot::Number(&mut setup.arrow.wrap),
        },
        Field {
            path: "arrow.drag_coefficient",
            unit: "",
            help: "estimated from the parts when absent",
            required: false,
            bounds: Bounds::Fixed(0.0, 50.0),
            slot: |setup| Slot::Estimated(&mut setup.arrow.drag_coefficient),
        },
        Field {
            path: "arrow.damping",
            unit: "",
            help: "the quiver's damping ratio",
            required: false,
            bounds: Bounds::Fixed(0.001, 0.9),
            slot: |setup| Slot::Number(&mut setup.arrow.damping),
        },
    ],
};

pub(crate) const VANES: Section = Section {
    path: "arrow.vanes",
    help: "leave this table out for a bare shaft",
    presence: Presence::Fletched,
    fields: &[
        Field {
            path: "arrow.vanes.count",
            unit: "",
            help: "",
            required: false,
            bounds: Bounds::Fixed(2.0, 8.0),
            slot: |setup| Slot::Count(&mut setup.arrow.vanes.count),
        },
        Field {
            path: "arrow.vanes.length",
            unit: "m",
            help: "",
            required: false,
            bounds: Bounds::UpTo(0.005, |setup| setup.arrow.length.min(0.25)),
            slot: |setup| Slot::Number(&mut setup.arrow.vanes.length),
        },
        Field {
            path: "arrow.vanes.height",
            unit: "m",
            help: "",
            required: false,
            bounds: Bounds::Fixed(0.001, 0.05),
            slot: |setup| Slot::Number(&mut setup.arrow.vanes.height),
        },
        Field {
            path: "arrow.vanes.mass",
            unit: "kg",
            help: "each",
            required: false,
            bounds: Bounds::Fixed(0.0, 0.01),
            slot: |setup| Slot::Number(&mut setup.arrow.vanes.mass),
        },
        Field {
            path: "arrow.vanes.position",
            unit: "m",
            help: "from the nock to their rear ends",
            required: false,
            bounds: Bounds::UpTo(0.0, |setup| setup.arrow.length - setup.arrow.vanes.length),
            slot: |setup| Slot::Number(&mut setup.arrow.vanes.position),
        },
        Field {
            path: "arrow.vanes.offset",
            unit: "rad",
            help: "their angle to the shaft, which rolls the arrow",
            required: false,
            bounds: Bounds::Fixed(-0.18, 0.18),
            slot: |setup| Slot::Number(&mut setup.arrow.vanes.offset),
        },
        Field {
            path: "arrow.vanes.feathers",
            unit: "",
            help: "feathers drag more than plastic",
            required: false,
            bounds: Bounds::None,
            slot: |setup| Slot::Flag(&mut setup.arrow.vanes.feathers),
        },
    ],
};

pub(crate) const BOW: Section = Section {
    path: "bow",
    help: "",
    presence: Presence::Always,
    fields: &[
        Field {
            path: "bow.kind",
            unit: "",
            help: "longbow, recurve or compound: the draw curve",
            required: false,
            bounds: Bounds::None,
            slot: |setup| Slot::Kind(&mut setup.bow.kind),
        },
        Field {
            path: "bow.draw_weight",
            unit: "N",
            help: "the greatest pull",
            required: false,
            bounds: Bounds::Fixed(10.0, 1000.0),
            slot: |setup| Slot::Number(&mut setup.bow.draw_weight),
        },
        Field {
            path: "bow.draw_length",
            unit: "m",
            help: "grip to string; NOT the AMO length that shops quote",
            required: false,
            bounds: Bounds::Fixed(0.2, 1.0),
            slot: |setup| Slot::Number(&mut setup.bow.draw_length),
        },
        Field {
            path: "bow.brace_height",
            unit: "m",
            help: "from the grip to the string at rest",
            required: false,
            bounds: Bounds::UpTo(0.05, |setup| setup.bow.draw_length - SHORTEST_STROKE),
            slot: |setup| Slot::Number(&mut setup.bow.brace_height),
        },
        Field {
            path: "bow.virtual_mass",
            unit: "kg",
            help: "the limbs' moving mass; estimated when absent",
            required: false,
            bounds: Bounds::Fixed(0.0, 0.1),
            slot: |setup| Slot::Estimated(&mut setup.bow.virtual_mass),
        },
        SPEED,
        Field {
            path: "bow.speed_with",
            unit: "kg",
            help: "the arrow that speed was measured with",
            required: false,
            bounds: Bounds::Fixed(0.002, 0.4),
            slot: |setup| Slot::Estimated(&mut setup.bow.speed_with),
        },
        Field {
            path: "bow.ibo_speed",
            unit: "m/s",
            help: "a compound's rating",
            required: false,
            bounds: Bounds::Fixed(50.0, 130.0),
            slot: |setup| Slot::Estimated(&mut setup.bow.ibo_speed),
        },
    ],
};

/// Named, since a speed that follows from the draw must keep to the same limit.
pub(crate) const SPEED: Field = Field {
    path: "bow.speed",
    unit: "m/s",
    help: "a measured speed, used in place of the draw's",
    required: false,
    bounds: Bounds::Fixed(1.0, 500.0),
    slot: |setup| Slot::Estimated(&mut setup.bow.speed),
};

pub(crate) const FRAME: Section = Section {
    path: "bow.frame",
    help: "leave this table out for a bow that wind does not turn",
    presence: Presence::Framed,
    fields: &[
        Field {
            path: "bow.frame.length",
            unit: "m",
            help: "from tip to tip",
            required: false,
            bounds: Bounds::Fixed(0.5, 2.5),
            slot: |setup| Slot::Number(&mut frame(setup).length),
        },
        Field {
            path: "bow.frame.limb_depth",
            unit: "m",
            help: "seen from the side",
            required: false,
            bounds: Bounds::Fixed(0.003, 0.06),
            slot: |setup| Slot::Number(&mut frame(setup).limb_depth),
        },
        Field {
            path: "bow.frame.mass",
            unit: "kg",
            help: "without the stabiliser",
            required: false,
            bounds: Bounds::Fixed(0.1, 6.0),
            slot: |setup| Slot::Number(&mut frame(setup).mass),
        },
        Field {
            path: "bow.frame.stabiliser_length",
            unit: "m",
            help: "",
            required: false,
            bounds: Bounds::Fixed(0.0, 1.2),
            slot: |setup| Slot::Number(&mut frame(setup).stabiliser_length),
        },
        Field {
            path: "bow.frame.stabiliser_mass",
            unit: "kg",
            help: "",
            required: false,
            bounds: Bounds::Fixed(0.0, 2.0),
            slot: |setup| Slot::Number(&mut frame(setup).stabiliser_mass),
        },
        Field {
            path: "bow.frame.grip_stiffness",
            unit: "N m/rad",
            help: "how firmly the hand resists a turn",
            required: false,
            bounds: Bounds::Fixed(20.0, 1e5),
            slot: |setup| Slot::Number(&mut frame(setup).grip_stiffness),
        },
        Field {
            path: "bow.frame.grip_damping",
            unit: "",
            help: "the hand's damping ratio",
            required: false,
            bounds: Bounds::Fixed(0.3, 0.99),
            slot: |setup| Slot::Number(&mut frame(setup).grip_damping),
        },
    ],
};

fn frame(setup: &mut Setup) -> &mut BowFrame {
    setup.bow.frame.get_or_insert_default()
}

pub(crate) const RELEASE: Section = Section {
    path: "bow.release",
    help: "how the string is let go",
    presence: Presence::Released,
    fields: &[
        Field {
            path: "bow.release.kind",
            unit: "",
            help: "fingers, aid, or none for a clean loose",
            required: false,
            bounds: Bounds::None,
            slot: |setup| Slot::Release(&mut release(setup).kind),
        },
        Field {
            path: "bow.release.hand",
            unit: "",
            help: "right or left: the one that draws",
            required: false,
            bounds: Bounds::None,
            slot: |setup| Slot::Hand(&mut release(setup).hand),
        },
        Field {
            path: "bow.release.rest",
            unit: "",
            help: "shelf or button; a longbow has a shelf when absent",
            required: false,
            bounds: Bounds::None,
            slot: |setup| Slot::Rest(&mut release(setup).rest),
        },
        Field {
            path: "bow.release.button_stiffness",
            unit: "N/m",
            help: "",
            required: false,
            bounds: Bounds::Fixed(0.0, 1e4),
            slot: |setup| Slot::Number(&mut release(setup).button_stiffness),
        },
        Field {
            path: "bow.release.button_preload",
            unit: "N",
            help: "the push at which the button starts to give",
            required: false,
            bounds: Bounds::Fixed(0.0, 50.0),
            slot: |setup| Slot::Number(&mut release(setup).button_preload),
        },
        Field {
            path: "bow.release.centre_shot",
            unit: "m",
            help: "how far outside the string's line the shaft lies",
            required: false,
            bounds: Bounds::Fixed(-0.005, 0.02),
            slot: |setup| Slot::Estimated(&mut release(setup).centre_shot),
        },
    ],
};

fn release(setup: &mut Setup) -> &mut Release {
    setup
        .bow
        .release
        .get_or_insert(Release::usual(setup.bow.kind))
}

pub(crate) const SIGHT: Section = Section {
    path: "sight",
    help: "only sight marks and cards use it",
    presence: Presence::Sighted,
    fields: &[
        Field {
            path: "sight.peep_height",
            unit: "m",
            help: "of the peep, or the eye, above the shaft at full draw",
            required: false,
            bounds: Bounds::Fixed(0.01, 0.25),
            slot: |setup| Slot::Number(&mut sight(setup).peep_height),
        },
        Field {
            path: "sight.radius",
            unit: "m",
            help: "from the peep to the pin",
            required: false,
            bounds: Bounds::Fixed(0.3, 1.5),
            slot: |setup| Slot::Number(&mut sight(setup).radius),
        },
        Field {
            path: "sight.unit",
            unit: "m",
            help: "the length of one division of the scale",
            required: false,
            bounds: Bounds::Fixed(1e-5, 0.05),
            slot: |setup| Slot::Number(&mut sight(setup).unit),
        },
    ],
};

fn sight(setup: &mut Setup) -> &mut Sight {
    setup.sight.get_or_insert(Sight::usual(setup.bow.kind))
}
