//! A body's mass properties, worked out part by part as on paper.

use super::sums::{Moment, Sums};
use super::table::{Cell, Table, entries, facts, fixed, triple};
use crate::words::Words;
use crate::words::students::*;
use glam::DVec3;
use windage_notation::body::Body;
use windage_notation::text::{figures, shown};

const AXIS_NAMES: [&str; 3] = ["x", "y", "z"];

pub struct Working<'a> {
    body: &'a Body,
    sums: &'a Sums,
    /// What the moments are taken about, in words.
    place: String,
    words: Words,
}

/// What to call each of a body's parts.
pub fn labels(body: &Body, words: Words) -> Vec<String> {
    let mut labels = Vec::new();
    for ((name, part), number) in body.names.iter().zip(&body.parts).zip(1..) {
        let mut label = shown(name);
        if label == Words::default().fill(NUMBERED_PART, &[&number]) {
            label = words.fill(NUMBERED_PART, &[&number]);
        }
        if part.is_hole() {
            label = words.fill(HOLE, &[&label]);
        }
        labels.push(label);
    }
    labels
}

impl<'a> Working<'a> {
    /// The `sums` are taken `about` a point (m), or else about the centre of mass.
    pub fn new(body: &'a Body, sums: &'a Sums, about: Option<DVec3>, words: Words) -> Self {
        let place = match about {
            Some(point) => words.fill(THE_POINT, &[&triple(point)]),
            None => words.say(THE_CENTRE).into(),
        };
        Self {
            body,
            sums,
            place,
            words,
        }
    }

    /// The centre, the moments about x, y and z, the tensor and its principal axes.
    pub fn in_full(&self) -> String {
        let mut sections = vec![self.centre()];
        for axis in DVec3::AXES {
            sections.push(self.moment(axis));
        }
        sections.push(self.tensor());
        sections.push(self.principal_axes());
        sections.join("\n")
    }

    /// The moment about one unit `axis`, and no more.
    pub fn for_axis(&self, axis: DVec3) -> String {
        let say = |phrase| self.words.say(phrase);
        let moment = figures(self.sums.moment(axis).total());
        let answer = facts([
            (say(MASS), format!("{} kg", figures(self.sums.mass))),
            (say(CENTRE), format!("{} m", triple(self.sums.centre))),
            (say(MOMENT), format!("{moment} kg m²")),
            (
                say(GYRATION),
                format!("{} m", figures(self.sums.gyration(axis))),
            ),
        ]);
        format!("{}\n{answer}", self.moment(axis))
    }

    /// `rows` has one for each part, and then one for their sum.
    fn table(&self, heading: &[&str], mut rows: Vec<Vec<Cell>>) -> String {
        let mut labels = labels(self.body, self.words);
        labels.push(self.words.say(SUM).into());
        for (row, label) in rows.iter_mut().zip(labels) {
            row.insert(0, label);
        }
        Table::new(1, heading, rows).text()
    }

    fn centre(&self) -> String {
        let row = |mass: f64, centre: DVec3, position: [Cell; 3]| {
            let mut row = vec![figures(mass)];
            row.extend(position);
            row.extend(entries(centre * mass));
            row
        };
        let mut rows = Vec::new();
        for part in &self.body.shares {
            rows.push(row(part.mass, part.centre, entries(part.centre)));
        }
        rows.push(row(self.sums.mass, self.sums.centre, Default::default()));
        let part = self.words.say(PART);
        let heading = [part, "m kg", "x m", "y m", "z m", "m·x", "m·y", "m·z"];
        let title = self.words.say(FIRST_MOMENTS);
        let table = self.table(&heading, rows);
        let centre = self.words.fill(CENTRE_IS, &[&triple(self.sums.centre)]);
        format!("{title}\n{table}{centre}\n")
    }

    fn moment(&self, axis: DVec3) -> String {
        let sum = self.sums.moment(axis);
        let mut rows = Vec::new();
        for part in &self.sums.parts {
            let moment = Moment::of(part, axis);
            // A hole that takes nothing has no centre to measure to.
            let distance_squared = if part.mass == 0.0 {
                "-".into()
            } else {
                figures(moment.transfer / part.mass)
            };
            rows.push(moment_row(moment, distance_squared, sum));
        }
        rows.push(moment_row(sum, String::new(), sum));
        let say = |phrase| self.words.say(phrase);
        let heading = [
            say(PART),
            say(OWN),
            "d² m²",
            "m·d²",
            say(OWN_AND_TRANSFER),
            say(SHARE),
        ];
        let name = match DVec3::AXES.iter().position(|&own| own == axis) {
            Some(index) => AXIS_NAMES[index].into(),
            None => triple(axis),
        };
        let title = self.words.fill(MOMENT_ABOUT, &[&name, &self.place]);
        format!("{title}\n{}", self.table(&heading, rows))
    }

    fn tensor(&self) -> String {
        let tensor = self.sums.tensor();
        let mut rows = Vec::new();
        for (i, name) in AXIS_NAMES.into_iter().enumerate() {
            let [x, y, z] = entries(tensor.row(i));
            rows.push(vec![name.into(), x, y, z]);
        }
        let table = Table::new(1, &["", "x", "y", "z"], rows).text();
        format!("{}\n{table}", self.words.fill(TENSOR, &[&self.place]))
    }

    fn principal_axes(&self) -> String {
        let principal = self.sums.principal();
        let mut rows = Vec::new();
        for (i, axis) in principal.axes.iter().enumerate() {
            let [x, y, z] = axis.to_array().map(|entry| fixed(entry, 6));
            let moment = figures(principal.moments[i]);
            rows.push(vec![(i + 1).to_string(), moment, x, y, z]);
        }
        let heading = ["", self.words.say(PRINCIPAL_MOMENT), "x", "y", "z"];
        let table = Table::new(1, &heading, rows).text();
        format!("{}\n{table}", self.words.say(PRINCIPAL_AXES))
    }
}

fn moment_row(moment: Moment, distance_squared: Cell, sum: Moment) -> Vec<Cell> {
    let share = if sum.total() > 0.0 {
        format!("{} %", fixed(100.0 * moment.total() / sum.total(), 1))
    } else {
        "-".into()
    };
    vec![
        figures(moment.own),
        distance_squared,
        figures(moment.transfer),
        figures(moment.total()),
        share,
    ]
}
