//! The one table of a setup's fields.

use super::builder::{optional, required};
use super::{Field, Presence, Section, Slot};
use crate::{BowFrame, Release, Setup, Sight};

/// The stiffest and the weakest spine that an arrow may have.
pub(crate) const SPINE_LIMITS: [f64; 2] = [50.0, 3000.0];
/// The least that the string may travel, m.
const SHORTEST_STROKE: f64 = 0.05;

pub(crate) const ARROW: Section = Section {
    path: "arrow",
    help: "",
    presence: Presence::Always,
    fields: &[
        required("arrow.length")
            .help("from nock to tip")
            .within(0.2, 1.5, "m")
            .slot(|setup| Slot::Number(&mut setup.arrow.length)),
        required("arrow.diameter")
            .within(0.002, 0.02, "m")
            .slot(|setup| Slot::Number(&mut setup.arrow.diameter)),
        required("arrow.spine")
            .help("the sag in thousandths of an inch; more is softer. Wood: \"45 lb\"")
            .within(SPINE_LIMITS[0], SPINE_LIMITS[1], "")
            .slot(|setup| Slot::Number(&mut setup.arrow.spine)),
        required("arrow.shaft")
            .help("or per length, as in \"7.8 gpi\"")
            .within(0.002, 0.2, "kg")
            .slot(|setup| Slot::Number(&mut setup.arrow.shaft)),
        required("arrow.point")
            .help("or in grains, as in \"100 gr\"")
            .within(0.0, 0.1, "kg")
            .slot(|setup| Slot::Number(&mut setup.arrow.point)),
        optional("arrow.nock")
            .within(0.0, 0.1, "kg")
            .slot(|setup| Slot::Number(&mut setup.arrow.nock)),
        optional("arrow.insert")
            .help("what holds the point")
            .within(0.0, 0.02, "kg")
            .slot(|setup| Slot::Number(&mut setup.arrow.insert)),
        optional("arrow.wrap")
            .help("round the tail")
            .within(0.0, 0.1, "kg")
            .slot(|setup| Slot::Number(&mut setup.arrow.wrap)),
        optional("arrow.drag_coefficient")
            .help("estimated from the parts when absent")
            .within(0.0, 50.0, "")
            .slot(|setup| Slot::Estimated(&mut setup.arrow.drag_coefficient)),
        optional("arrow.damping")
            .help("the quiver's damping ratio")
            .within(0.001, 0.9, "")
            .slot(|setup| Slot::Number(&mut setup.arrow.damping)),
    ],
};

pub(crate) const VANES: Section = Section {
    path: "arrow.vanes",
    help: "leave this table out for a bare shaft",
    presence: Presence::Fletched,
    fields: &[
        optional("arrow.vanes.count")
            .within(2.0, 8.0, "")
            .slot(|setup| Slot::Count(&mut setup.arrow.vanes.count)),
        optional("arrow.vanes.length")
            .up_to(0.005, |setup| setup.arrow.length.min(0.25), "m")
            .slot(|setup| Slot::Number(&mut setup.arrow.vanes.length)),
        optional("arrow.vanes.height")
            .within(0.001, 0.05, "m")
            .slot(|setup| Slot::Number(&mut setup.arrow.vanes.height)),
        optional("arrow.vanes.mass")
            .help("each")
            .within(0.0, 0.01, "kg")
            .slot(|setup| Slot::Number(&mut setup.arrow.vanes.mass)),
        optional("arrow.vanes.position")
            .help("from the nock to their rear ends")
            .up_to(
                0.0,
                |setup| setup.arrow.length - setup.arrow.vanes.length,
                "m",
            )
            .slot(|setup| Slot::Number(&mut setup.arrow.vanes.position)),
        optional("arrow.vanes.offset")
            .help("their angle to the shaft, which rolls the arrow")
            .within(-0.18, 0.18, "rad")
            .slot(|setup| Slot::Number(&mut setup.arrow.vanes.offset)),
        optional("arrow.vanes.feathers")
            .help("feathers drag more than plastic")
            .slot(|setup| Slot::Flag(&mut setup.arrow.vanes.feathers)),
    ],
};

pub(crate) const BOW: Section = Section {
    path: "bow",
    help: "",
    presence: Presence::Always,
    fields: &[
        optional("bow.kind")
            .help("longbow, recurve or compound: the draw curve")
            .slot(|setup| Slot::Kind(&mut setup.bow.kind)),
        optional("bow.draw_weight")
            .help("the greatest pull")
            .within(10.0, 1000.0, "N")
            .slot(|setup| Slot::Number(&mut setup.bow.draw_weight)),
        optional("bow.draw_length")
            .help("grip to string; NOT the AMO length that shops quote")
            .within(0.2, 1.0, "m")
            .slot(|setup| Slot::Number(&mut setup.bow.draw_length)),
        optional("bow.brace_height")
            .help("from the grip to the string at rest")
            .up_to(0.05, |setup| setup.bow.draw_length - SHORTEST_STROKE, "m")
            .slot(|setup| Slot::Number(&mut setup.bow.brace_height)),
        optional("bow.virtual_mass")
            .help("the limbs' moving mass; estimated when absent")
            .within(0.0, 0.1, "kg")
            .slot(|setup| Slot::Estimated(&mut setup.bow.virtual_mass)),
        SPEED,
        optional("bow.speed_with")
            .help("the arrow that speed was measured with")
            .within(0.002, 0.4, "kg")
            .slot(|setup| Slot::Estimated(&mut setup.bow.speed_with)),
        optional("bow.ibo_speed")
            .help("a compound's rating")
            .within(50.0, 130.0, "m/s")
            .slot(|setup| Slot::Estimated(&mut setup.bow.ibo_speed)),
    ],
};

/// Named, since a speed that follows from the draw must keep to the same limit.
pub(crate) const SPEED: Field = optional("bow.speed")
    .help("a measured speed, used in place of the draw's")
    .within(1.0, 500.0, "m/s")
    .slot(|setup| Slot::Estimated(&mut setup.bow.speed));

pub(crate) const FRAME: Section = Section {
    path: "bow.frame",
    help: "leave this table out for a bow that wind does not turn",
    presence: Presence::Framed,
    fields: &[
        optional("bow.frame.length")
            .help("from tip to tip")
            .within(0.5, 2.5, "m")
            .slot(|setup| Slot::Number(&mut frame(setup).length)),
        optional("bow.frame.limb_depth")
            .help("seen from the side")
            .within(0.003, 0.06, "m")
            .slot(|setup| Slot::Number(&mut frame(setup).limb_depth)),
        optional("bow.frame.mass")
            .help("without the stabiliser")
            .within(0.1, 6.0, "kg")
            .slot(|setup| Slot::Number(&mut frame(setup).mass)),
        optional("bow.frame.stabiliser_length")
            .within(0.0, 1.2, "m")
            .slot(|setup| Slot::Number(&mut frame(setup).stabiliser_length)),
        optional("bow.frame.stabiliser_mass")
            .within(0.0, 2.0, "kg")
            .slot(|setup| Slot::Number(&mut frame(setup).stabiliser_mass)),
        optional("bow.frame.grip_stiffness")
            .help("how firmly the hand resists a turn")
            .within(20.0, 1e5, "N m/rad")
            .slot(|setup| Slot::Number(&mut frame(setup).grip_stiffness)),
        optional("bow.frame.grip_damping")
            .help("the hand's damping ratio")
            .within(0.3, 0.99, "")
            .slot(|setup| Slot::Number(&mut frame(setup).grip_damping)),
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
        optional("bow.release.kind")
            .help("fingers, aid, or none for a clean loose")
            .slot(|setup| Slot::Release(&mut release(setup).kind)),
        optional("bow.release.hand")
            .help("right or left: the one that draws")
            .slot(|setup| Slot::Hand(&mut release(setup).hand)),
        optional("bow.release.rest")
            .help("shelf or button; a longbow has a shelf when absent")
            .slot(|setup| Slot::Rest(&mut release(setup).rest)),
        optional("bow.release.button_stiffness")
            .within(0.0, 1e4, "N/m")
            .slot(|setup| Slot::Number(&mut release(setup).button_stiffness)),
        optional("bow.release.button_preload")
            .help("the push at which the button starts to give")
            .within(0.0, 50.0, "N")
            .slot(|setup| Slot::Number(&mut release(setup).button_preload)),
        optional("bow.release.centre_shot")
            .help("how far outside the string's line the shaft lies")
            .within(-0.005, 0.02, "m")
            .slot(|setup| Slot::Estimated(&mut release(setup).centre_shot)),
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
        optional("sight.peep_height")
            .help("of the peep, or the eye, above the shaft at full draw")
            .within(0.01, 0.25, "m")
            .slot(|setup| Slot::Number(&mut sight(setup).peep_height)),
        optional("sight.radius")
            .help("from the peep to the pin")
            .within(0.3, 1.5, "m")
            .slot(|setup| Slot::Number(&mut sight(setup).radius)),
        optional("sight.unit")
            .help("the length of one division of the scale")
            .within(1e-5, 0.05, "m")
            .slot(|setup| Slot::Number(&mut sight(setup).unit)),
    ],
};

fn sight(setup: &mut Setup) -> &mut Sight {
    setup.sight.get_or_insert(Sight::usual(setup.bow.kind))
}
