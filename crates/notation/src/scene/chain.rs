//! Chains: a straight row of equal links on ball joints, written as one table.

use super::draft::{Draft, MOST_BODIES};
use super::joint::DAMPING;
use super::written::{Joined, Written};
use super::{PLACE, Side, Tie};
use crate::error::Result;
use crate::given::Given;
use crate::remark::Remark;
use crate::table::Table;
use crate::units::{LENGTH, MASS, NUMBER, TURNING_DRAG};
use glam::{DQuat, DVec3};
use windage_mechanics::{Amount, Joint, Limit, Part, Shape};

pub const KEYS: &[&str] = &[
    "name",
    "between",
    "from",
    "to",
    "links",
    "link_mass",
    "radius",
    "damping",
];
const LINKS: Limit = Limit::new("links", 1.0, MOST_BODIES as f64, "");
const LINK_MASS: Limit = Limit::new("link_mass", 1e-9, 1e9, "kg");
const RADIUS: Limit = Limit::new("radius", 1e-6, 100.0, "m");
/// m.
const SHORTEST_LINK: f64 = 1e-4;
/// A link's radius over its length, if none is given.
const USUAL_RADIUS: f64 = 0.1;

pub fn read(table: &Table, draft: &mut Draft) -> Result<()> {
    let name = super::name(table)?.unwrap_or("link".into());
    let wanted = "two names, or one if the far end hangs free";
    let sides = draft.between(table, &[1, 2], wanted)?;
    let from = table.required("from", table.vector_within("from", LENGTH, PLACE)?)?;
    let to = table.required("to", table.vector_within("to", LENGTH, PLACE)?)?;
    let links = table.required("links", table.text("links")?)?;
    let links = Given::read(&table.place("links"), &links, NUMBER)?.count(LINKS)?;
    let span = (to - from) / links as f64;
    if span.length() < SHORTEST_LINK {
        let remark = Remark::ShortLinks(SHORTEST_LINK * 1e3);
        return Err(draft.refusal(&table.place("to"), remark));
    }
    let link = link(table, span)?;
    let damping = table.within("damping", TURNING_DRAG, DAMPING)?;
    let joined = |first: Side, second: Side, at: DVec3| Joined {
        place: table.place("between"),
        tie: Tie {
            ends: [(first, at), (second, at)],
            stiffness: None,
        },
        joint: Joint::ball(at),
        damping: damping.unwrap_or(0.0),
    };

    let mut last = sides[0];
    for index in 0..links {
        let start = from + span * index as f64;
        let part = link.clone().at(start + 0.5 * span);
        let written = Written {
            place: table.place(""),
            name: format!("{name} {}", index + 1),
            whole: part.mass_properties(),
            parts: vec![part],
            velocity: None,
            spin: None,
            is_link: true,
        };
        let next = draft.add_body(table, written)?;
        draft.join(joined(last, next, start))?;
        last = next;
    }
    match sides.get(1) {
        Some(&far) => draft.join(joined(last, far, to)),
        None => Ok(()),
    }
}

/// A cylinder at the origin, as long as `span` (m) and lying along it.
fn link(table: &Table, span: DVec3) -> Result<Part> {
    let length = span.length();
    let mass = table.required("link_mass", table.within("link_mass", MASS, LINK_MASS)?)?;
    let radius = table.within("radius", LENGTH, RADIUS)?;
    let radius = radius.unwrap_or(USUAL_RADIUS * length);
    match Part::new(Shape::Cylinder { radius, length }, Amount::Mass(mass)) {
        Ok(part) => Ok(part.turned(DQuat::from_rotation_arc(DVec3::Y, span / length))),
        Err(error) => table.refuse("", &format!("is wrong: {error}")),
    }
}
