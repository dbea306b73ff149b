//! Tables and numbers for people.

use glam::DVec3;
use unicode_width::UnicodeWidthStr;
use windage_notation::text::figures;

/// An entry of a vector that is below this fraction of the largest is rounding.
const ROUNDING: f64 = 1e-12;

pub type Cell = String;

/// Its first row is the heading.
pub struct Table {
    pub rows: Vec<Vec<Cell>>,
    /// How many of its first columns are words, and so are set to the left.
    words: usize,
    /// How many of its first rows are heading.
    pub heading_rows: usize,
}

impl Table {
    pub fn new(words: usize, heading: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        let mut all = vec![heading.iter().map(|&cell| cell.into()).collect()];
        all.extend(rows);
        Self {
            rows: all,
            words,
            heading_rows: 1,
        }
    }

    /// With a second line of heading.
    pub fn with_units(mut self, units: &[&str]) -> Self {
        self.rows
            .insert(1, units.iter().map(|&unit| unit.into()).collect());
        self.heading_rows += 1;
        self
    }

    pub fn text(&self) -> String {
        let widths = self.widths();
        let mut text = String::new();
        for row in self.rows.iter().filter(|row| !row.is_empty()) {
            let mut cells = Vec::new();
            for (column, cell) in row.iter().enumerate() {
                let gap = " ".repeat(widths[column] - cell.width());
                if column < self.words {
                    cells.push(format!("{cell}{gap}"));
                } else {
                    cells.push(format!("{gap}{cell}"));
                }
            }
            text += cells.join("  ").trim_end();
            text.push('\n');
        }
        text
    }

    /// Of each column, in a terminal's cells.
    fn widths(&self) -> Vec<usize> {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut widths = vec![0; columns];
        for row in &self.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.width().max(*width);
            }
        }
        widths
    }
}

/// Names and their values, a line each.
pub fn facts<'a>(facts: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let row = |(name, value): (&str, String)| vec![name.into(), value];
    Table::new(2, &[], facts.into_iter().map(row)).text()
}

/// A heading, and the number under it in a row.
pub type Column<'a, Row> = (&'a str, fn(&Row) -> f64);

/// A table with nothing but numbers under its heading.
pub fn numbers<Row, const N: usize>(rows: &[Row], columns: [Column<Row>; N]) -> String {
    let cells = |row| columns.map(|(_, value)| figures(value(row))).to_vec();
    Table::new(0, &columns.map(|(name, _)| name), rows.iter().map(cells)).text()
}

/// To so many decimal places, and never as −0.
pub fn fixed(value: f64, places: usize) -> Cell {
    let text = format!("{value:.places$}");
    if text.chars().all(|c| "-0.".contains(c)) {
        text.replace('-', "")
    } else {
        text
    }
}

/// A vector's entries, with 0 for any that is only rounding.
pub fn entries(vector: DVec3) -> [Cell; 3] {
    let least = ROUNDING * vector.abs().max_element();
    let cell = |entry: f64| figures(if entry.abs() < least { 0.0 } else { entry });
    vector.to_array().map(cell)
}

/// As in `(1, 0.5, 0)`.
pub fn triple(vector: DVec3) -> String {
    format!("({})", entries(vector).join(", "))
}
