//! What a sheet says of the unit of each of its distances.

use super::columns::Column;
use super::grid::{Grid, Row};
use super::labels::{self, Said};
use crate::units::{LENGTH, Unit, YARDS};

/// What is said of a unit, and the words that say it.
pub type Statement<'a> = (&'a str, Said);

fn unless_nothing(text: &str, said: Said) -> Option<Statement<'_>> {
    (said != Said::Nothing).then_some((text, said))
}

fn distance_unit(cell: &str) -> Option<&'static Unit> {
    // A lone y is more often a yes.
    let unit = LENGTH
        .unit(cell)
        .filter(|_| !cell.eq_ignore_ascii_case("y"));
    unit.filter(|unit| unit.size >= YARDS.size)
}

/// Reads the units of one column of distances.
pub struct DistanceUnits<'a> {
    grid: &'a Grid,
    distance: usize,
    mark: usize,
    /// A column that has `m`, `yd` or the like in every row of marks.
    unit_column: Option<usize>,
}

impl<'a> DistanceUnits<'a> {
    pub fn new(grid: &'a Grid, distance: &Column, mark: &Column) -> Self {
        let has_units = |&column: &usize| {
            grid.marks()
                .all(|row| distance_unit(row.cell(column)).is_some())
        };
        Self {
            grid,
            distance: distance.index,
            mark: mark.index,
            unit_column: (0..grid.width()).find(has_units),
        }
    }

    /// What a row with a distance says: after the number, or in a cell of its own.
    pub fn beside(&self, row: &'a Row) -> Option<Statement<'a>> {
        let number = row.number(self.distance)?;
        if let Some(unit) = number.unit() {
            return Some((number.word, Said::Unit(unit)));
        }
        let next = self.distance + 1;
        let cell = row.cell(self.unit_column.unwrap_or(next));
        if let Some(unit) = distance_unit(cell) {
            return Some((cell, Said::Unit(unit)));
        }
        let between = row.heading(next).filter(|_| next < self.mark);
        let said = |text| unless_nothing(text, labels::of_heading(text));
        said(number.word).or_else(|| said(between.unwrap_or("")))
    }

    /// What a row with no distance says of the rows below it.
    pub fn above(&self, row: &'a Row) -> Option<Statement<'a>> {
        match (row.title(), row.heading(self.distance)) {
            (Some(title), _) => unless_nothing(title, labels::of_title(title)),
            (None, Some(heading)) => unless_nothing(heading, labels::of_heading(heading)),
            (None, None) => None,
        }
    }

    /// Whether most of the distances have a unit beside them.
    pub fn are_mostly_beside(&self) -> bool {
        let has_one = |row: &&'a Row| matches!(self.beside(row), Some((_, Said::Unit(_))));
        2 * self.grid.marks().filter(has_one).count() > self.grid.marks().count()
    }

    /// What the whole sheet says of a distance that has no unit beside it or over it: the one unit
    /// that is named, or else any words that may name one.
    pub fn anywhere(&self) -> Option<Statement<'a>> {
        let mut named = Vec::new();
        let mut unclear = None;
        let mut has_a_bare_one = false;
        for row in &self.grid.rows {
            let said = match row.number(self.distance) {
                // A unit on the first mark serves for the rest. On a later one it may be the exception.
                Some(_) => match self.beside(row) {
                    Some((text, Said::Unit(_))) if has_a_bare_one => {
                        return Some((text, Said::Unclear));
                    }
                    said => {
                        has_a_bare_one |= said.is_none() && row.may_be_a_mark();
                        said
                    }
                },
                None => self.above(row),
            };
            match said {
                Some(said @ (_, Said::Unit(_))) => named.push(said),
                _ => {
                    let mut cells = row.cells.iter();
                    let note = cells.find_map(|cell| unless_nothing(cell, labels::of_note(cell)));
                    // Words that do speak of a unit outweigh one that is named elsewhere.
                    named.extend(note);
                    unclear = unclear.or(said);
                }
            }
        }
        let Some(&(text, first)) = named.first() else {
            return unclear;
        };
        match named.iter().find(|&&(_, said)| said != first) {
            Some(&(other, _)) => Some((other, Said::Unclear)),
            None => Some((text, first)),
        }
    }
}
