//! What `windage marks` says.

use crate::cli::output::{System, Table, facts, figures, fixed};
use crate::words::Words;
use crate::words::commands::marks as t;
use serde::Serialize;
use serde_json::{Value, json};
use windage_archery::Error;
use windage_notation::marks::{Assumptions, places};
use windage_notation::text::shown;

pub struct Report<'a> {
    pub basis: Assumptions<'a>,
    pub slope: f64,
    pub system: System,
    pub words: Words,
}

#[derive(Serialize)]
pub struct Row {
    distance_m: f64,
    mark: f64,
    mark_sd: f64,
    cut_m: Option<f64>,
    /// How far the pin is below that of the row before.
    pin_gap_m: Option<f64>,
    gap_m: Option<f64>,
}

impl Report<'_> {
    pub fn rows(&self, distances: &[f64]) -> Result<Vec<Row>, Error> {
        let mut rows = Vec::new();
        let mut above = None;
        for &distance in distances {
            let mark = self.basis.marks.at(distance, self.slope)?;
            rows.push(Row {
                distance_m: distance,
                mark: mark.mark,
                mark_sd: mark.sd,
                cut_m: mark.cut,
                pin_gap_m: above.map(|above| mark.drop - above),
                gap_m: (!self.basis.has_sight).then_some(mark.gap),
            });
            above = Some(mark.drop);
        }
        Ok(rows)
    }

    pub fn json(&self, rows: &[Row]) -> Value {
        json!({
            "setup": self.basis.setup,
            "speed_mps": self.basis.marks.speed(),
            "speed_sd_mps": self.basis.marks.speed_sd(),
            "unit_m": self.basis.marks.unit(),
            "suspect_m": self.basis.marks.suspect().map(|reading| reading.distance),
            "turn_back_m": self.basis.marks.turn_back(),
            "point_on_m": if self.basis.has_sight { None } else { self.basis.marks.point_on() },
            "rows": rows,
        })
    }

    /// What the archer should check. The error bars allow for each.
    pub fn doubts(&self) -> Vec<String> {
        let marks = self.basis.marks;
        let mut doubts = Vec::new();
        if marks.overrules_setup() {
            let speed = self.system.speed().said(marks.speed());
            doubts.push(
                self.words
                    .fill(t::ANOTHER_SPEED, &[&speed, &shown(self.basis.setup)]),
            );
        }
        if let Some(suspect) = marks.suspect() {
            let at = self.system.distance().said(suspect.distance);
            let phrase = if marks.leaves_suspect_out() {
                t::LEFT_OUT
            } else {
                t::LIKELIEST
            };
            doubts.push(self.words.fill(phrase, &[&figures(suspect.mark), &at]));
        } else if !marks.readings_agree() {
            doubts.push(self.words.say(t::SCATTERED).into());
        }
        doubts
    }

    pub fn text(&self, rows: &[Row]) -> String {
        let marks = self.basis.marks;
        let at = |phrase, si| self.words.fact(phrase, &[&self.system.distance().said(si)]);
        let (last, table, note) = if self.basis.has_sight {
            (
                at(t::TURNS_BACK, marks.turn_back()),
                self.marks_table(rows),
                t::MARKS_NOTE,
            )
        } else {
            let point_on = marks.point_on().map(|on| at(t::POINT_ON, on));
            let last = point_on.unwrap_or(self.words.fact(t::NO_POINT_ON, &[]));
            (last, self.gaps_table(rows), t::GAPS_NOTE)
        };
        let lines = self.basis.lines();
        let lines = lines
            .iter()
            .map(|(label, text)| (label.as_str(), text.clone()));
        let facts = facts(lines.chain([self.slope_fact(), last]));
        format!("{facts}\n{}\n{}\n", table.text(), self.words.say(note))
    }

    pub fn slope_fact(&self) -> (&'static str, String) {
        let phrase = match self.slope {
            0.0 => t::LEVEL,
            0.0.. => t::UPHILL,
            _ => t::DOWNHILL,
        };
        self.words
            .fact(phrase, &[&figures(self.slope.abs().to_degrees())])
    }

    fn marks_table(&self, rows: &[Row]) -> Table {
        let places = places(self.basis.marks.unit());
        let pin = self.system.fine();
        let cells = |row: &Row| {
            vec![
                fixed(row.mark, places),
                fixed(2.0 * row.mark_sd, places),
                row.pin_gap_m.map_or(String::new(), |gap| pin.cell(gap)),
            ]
        };
        self.table(
            &[
                self.words.say(t::MARK),
                "±",
                &pin.heading(self.words.say(t::PIN_GAP)),
            ],
            rows,
            cells,
        )
    }

    fn gaps_table(&self, rows: &[Row]) -> Table {
        let height = self.system.height();
        let cells = |row: &Row| vec![height.cell(row.gap_m.unwrap_or(0.0))];
        self.table(&[&height.heading(self.words.say(t::GAP))], rows, cells)
    }

    /// These columns, after the distance and before any cut.
    fn table(&self, names: &[&str], rows: &[Row], cells: impl Fn(&Row) -> Vec<String>) -> Table {
        let distance = self.system.distance();
        let first = distance.heading(self.words.say(t::DISTANCE));
        let last = distance.heading(self.words.say(t::CUT));
        let mut heading = [&[first.as_str()], names].concat();
        if self.slope != 0.0 {
            heading.push(&last);
        }
        let line = |row: &Row| {
            let mut line = vec![distance.short(row.distance_m)];
            line.extend(cells(row));
            if self.slope != 0.0 {
                line.push(
                    row.cut_m
                        .map_or(self.words.say(t::ITS_MARK).into(), |cut| distance.cell(cut)),
                );
            }
            line
        };
        Table::new(0, &heading, rows.iter().map(line))
    }
}
