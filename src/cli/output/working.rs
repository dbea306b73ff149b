//! A body's mass properties, worked out part by part as on paper.

use super::table::{Cell, Table, entries, fixed, triple};
use glam::{DMat3, DVec3};
use windage_mechanics::{MassProperties, Part, Principal};
use windage_notation::body::Body;
use windage_notation::text::{figures, shown};

const AXIS_NAMES: [&str; 3] = ["x", "y", "z"];

pub struct Working<'a> {
    body: &'a Body,
    parts: Vec<MassProperties>,
    /// What the moments are taken about, m.
    point: DVec3,
    /// That point, in words.
    place: String,
}

/// A moment of inertia by the parallel-axis theorem, kg m².
#[derive(Clone, Copy, Default)]
struct Moment {
    own: f64,
    transfer: f64,
}

impl<'a> Working<'a> {
    /// Takes moments `about` a point (m), or else about the centre of mass.
    pub fn new(body: &'a Body, about: Option<DVec3>) -> Self {
        Self {
            body,
            parts: body.parts.iter().map(Part::mass_properties).collect(),
            point: about.unwrap_or(body.whole.centre),
            place: about.map_or("the centre of mass".into(), triple),
        }
    }

    /// The centre, the moments about x, y, z and any further unit `axis`, and the tensor.
    pub fn text(&self, axis: Option<DVec3>) -> String {
        let mut sections = vec![self.centre()];
        for (name, axis) in AXIS_NAMES.into_iter().zip(DVec3::AXES) {
            sections.push(self.moment(name, axis));
        }
        if let Some(axis) = axis {
            sections.push(self.moment(&triple(axis), axis));
        }
        let inertia = self.body.whole.inertia_about(self.point);
        sections.push(self.tensor(inertia));
        sections.push(principal_axes(inertia));
        sections.join("\n")
    }

    /// `rows` has one for each part, and then one for their sum.
    fn table(&self, heading: &[&str], mut rows: Vec<Vec<Cell>>) -> String {
        let names = self.body.names.iter().map(String::as_str).chain(["sum"]);
        for (row, name) in rows.iter_mut().zip(names) {
            row.insert(0, shown(name));
        }
        Table::new(1, heading, rows).text()
    }

    fn centre(&self) -> String {
        let row = |part: &MassProperties, position: [Cell; 3]| {
            let mut row = vec![figures(part.mass)];
            row.extend(position);
            row.extend(entries(part.centre * part.mass));
            row
        };
        let mut rows = Vec::new();
        for part in &self.parts {
            rows.push(row(part, entries(part.centre)));
        }
        rows.push(row(&self.body.whole, Default::default()));
        let heading = ["part", "m kg", "x m", "y m", "z m", "m·x", "m·y", "m·z"];
        let table = self.table(&heading, rows);
        let centre = triple(self.body.whole.centre);
        format!("First moments\n{table}Centre of mass = Σ m·r ÷ Σ m = {centre} m\n")
    }

    fn moment(&self, name: &str, axis: DVec3) -> String {
        let of = |part: &MassProperties| Moment {
            own: axis.dot(part.inertia * axis),
            transfer: axis.dot(part.transfer_to(self.point) * axis),
        };
        let mut sum = Moment::default();
        for moment in self.parts.iter().map(of) {
            sum.own += moment.own;
            sum.transfer += moment.transfer;
        }
        let mut rows = Vec::new();
        for part in &self.parts {
            let moment = of(part);
            rows.push(moment.row(figures(moment.transfer / part.mass), sum));
        }
        rows.push(sum.row(String::new(), sum));
        let heading = ["part", "own", "d² m²", "m·d²", "own + m·d²", "share"];
        let table = self.table(&heading, rows);
        format!("Moment about {name} through {}, kg m²\n{table}", self.place)
    }

    fn tensor(&self, inertia: DMat3) -> String {
        let mut rows = Vec::new();
        for (i, name) in AXIS_NAMES.into_iter().enumerate() {
            let [x, y, z] = entries(inertia.row(i));
            rows.push(vec![name.into(), x, y, z]);
        }
        let table = Table::new(1, &["", "x", "y", "z"], rows).text();
        let place = &self.place;
        format!("Tensor about {place}, kg m², with its products negated\n{table}")
    }
}

impl Moment {
    fn total(self) -> f64 {
        self.own + self.transfer
    }

    fn row(self, distance_squared: Cell, sum: Self) -> Vec<Cell> {
        let share = if sum.total() > 0.0 {
            format!("{:.1} %", 100.0 * self.total() / sum.total())
        } else {
            "-".into()
        };
        vec![
            figures(self.own),
            distance_squared,
            figures(self.transfer),
            figures(self.total()),
            share,
        ]
    }
}

fn principal_axes(inertia: DMat3) -> String {
    let principal = Principal::of(inertia);
    let mut rows = Vec::new();
    for (i, axis) in principal.axes.iter().enumerate() {
        let [x, y, z] = axis.to_array().map(|entry| fixed(entry, 6));
        let moment = figures(principal.moments[i]);
        rows.push(vec![(i + 1).to_string(), moment, x, y, z]);
    }
    let table = Table::new(1, &["", "moment kg m²", "x", "y", "z"], rows).text();
    format!("Principal axes\n{table}")
}
