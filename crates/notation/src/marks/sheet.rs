//! Marks in a file, as spreadsheets save them and as people type them.
//!
//! The distances are the column of round numbers, and the marks are the column that a bow could have
//! given. Where that leaves a choice, or the unit is in doubt, the file is refused with the flag that settles it.

use super::columns::{self, Column};
use super::distance_units::{DistanceUnits, Statement};
use super::grid::{Grid, MOST, Row};
use super::labels::{self, Said};
use super::{Bow, Written, reading_text, written};
use crate::error::{Error, Result};
use crate::text::shown;
use crate::units::Unit;
use std::collections::BTreeSet;
use windage_archery::Marks;

/// Each column that may be the marks costs a fit, so with more than this the archer is asked.
const MOST_TRIALS: usize = 8;

/// What a file holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// In the file's order.
    pub marks: Vec<Written>,
    /// One line for each row that was passed over, and for a choice among columns.
    pub notices: Vec<String>,
}

/// How a file is to be read.
pub struct SheetReader<'a> {
    /// The file's.
    pub name: &'a str,
    /// Whose marks they are.
    pub bow: &'a Bow,
    /// `--distance-unit`, for distances that have none beside them or in their heading.
    pub unit: Option<&'static Unit>,
    /// `--columns`: those of the distances and the marks, from 0.
    pub columns: Option<[usize; 2]>,
}

impl SheetReader<'_> {
    /// Reads the file's text.
    pub fn read(&self, text: &str) -> Result<Sheet> {
        let grid = Grid::read(text);
        if grid.rows.len() > MOST || grid.width() > MOST {
            return Err(self.refusal(&format!("has over {MOST} rows or columns")));
        }
        let grid = columns::upright(grid);
        let all = columns::of(&grid);
        if all.len() < 2 {
            return Err(self.refusal(
                "has no marks; each row needs a distance and a reading, as in 30 m,41.5",
            ));
        }
        if let Some(chosen) = self.columns {
            let find = |index| all.iter().find(|column| column.index == index);
            return match chosen.map(find) {
                [Some(distance), Some(mark)] if chosen[0] != chosen[1] => {
                    self.marks(&grid, distance, mark)
                }
                _ => {
                    let example = [&all[0], &all[1]];
                    Err(self.which(&grid, "its numbers are in", &Vec::from_iter(&all), example))
                }
            };
        }
        match columns::distances(&all) {
            Ok(distance) => self.choose_marks(&grid, distance, &all),
            Err(found) if found.is_empty() => Err(self.refusal("has no distances that differ")),
            Err(found) => {
                let next = all.iter().find(|column| column.index > found[0].index);
                let example = [found[0], next.unwrap_or(&all[0])];
                Err(self.which(&grid, "the distances could be in", &found, example))
            }
        }
    }

    fn choose_marks(&self, grid: &Grid, distance: &Column, all: &[Column]) -> Result<Sheet> {
        if let Some([first, second]) = groups(grid, distance) {
            return Err(self.refusal(&format!(
                "has marks for \"{}\" and for \"{}\"; give each bow a file, or if they are one bow's, give --columns",
                shown(first),
                shown(second)
            )));
        }
        let mut others: Vec<_> = all.iter().collect();
        others.retain(|column| column.index != distance.index);
        // Lines that are numbered have that number first.
        if others.len() > 1 {
            others.retain(|column| column.index > distance.index || !column.is_idle());
        }
        if let [mark] = others[..] {
            return self.marks(grid, distance, mark);
        }
        let ask = |marks: &[&Column]| {
            let example = [distance, marks.last().copied().unwrap_or(distance)];
            self.which(grid, "the marks could be in", marks, example)
        };
        if others.len() > MOST_TRIALS {
            return Err(ask(&others));
        }
        let mut suited = Vec::new();
        let mut first_error = None;
        for &mark in &others {
            match self.marks(grid, distance, mark) {
                Ok(sheet) if self.suits(&sheet, distance.numbers.len()) => {
                    suited.push((mark, sheet))
                }
                Ok(_) => {}
                Err(error) => drop(first_error.get_or_insert(error)),
            }
        }
        // A column that cannot be read may have been the marks.
        if let Some(error) = first_error {
            return Err(error);
        }
        if let [(mark, sheet)] = &mut suited[..] {
            for row in &grid.rows {
                if let Some(rival) = rival_of(row, distance, mark, all) {
                    return Err(self.refusal(&format!(
                        "{} has {rival} as well as its mark; keep only the right one, or give {}",
                        row.place,
                        flag([distance, mark])
                    )));
                }
            }
            let (name, column) = (self.name, mark.named());
            let taken = format!(
                "{name}: the marks are taken from {} {column}",
                grid.line_name
            );
            sheet.notices.push(taken);
            return Ok(sheet.clone());
        }
        if !suited.is_empty() {
            others = suited.iter().map(|&(mark, _)| mark).collect();
        }
        Err(ask(&others))
    }

    /// Whether the bow could have given these marks. With one for each of so many `distances`, a
    /// usual scale other than the one that was given will do.
    fn suits(&self, sheet: &Sheet, distances: usize) -> bool {
        let fit = self.bow.fit(&sheet.marks);
        let is_full = sheet.marks.len() >= distances;
        // One bad mark, or another bow's speed, may be put right. Both together are something else.
        let is_likely = |marks: &Marks| marks.readings_agree() || !marks.overrules_setup();
        fit.as_ref().is_ok_and(is_likely) && !sheet.marks.is_empty()
            || is_full && self.bow.better_scale(&sheet.marks, &fit).is_some()
    }

    fn marks(&self, grid: &Grid, distance: &Column, mark: &Column) -> Result<Sheet> {
        let mut sheet = Sheet::default();
        let units = DistanceUnits::new(grid, distance, mark);
        let anywhere = units.anywhere();
        let are_units_usual = units.are_mostly_beside();
        let mark_unit = labels::unit_of(mark.heading).or(only_unit(mark));
        // The unit that a heading or a title last named, and any words since the last mark.
        let mut above = None;
        let mut interruption: Option<&Row> = None;
        for row in &grid.rows {
            let place = format!("{}, {}", self.name, row.place);
            let Some(number) = row.number(distance.index) else {
                if let Some((_, Said::Unit(unit))) = units.above(row) {
                    above = Some(unit);
                    interruption = None;
                } else if !sheet.marks.is_empty() && row.number(mark.index).is_some()
                    || row.cell(0).starts_with(|c: char| c.is_ascii_digit())
                {
                    let notice = format!("{place} has no distance, and is passed over");
                    sheet.notices.push(notice);
                } else if !sheet.marks.is_empty() {
                    interruption = interruption.or(Some(row));
                }
                continue;
            };
            let reading = row.cell(mark.index);
            if !reading.contains(|c: char| c.is_ascii_digit()) {
                let notice = format!("{place} has no mark, and is passed over");
                sheet.notices.push(notice);
                continue;
            }
            if let Some(Row { place, cells }) = interruption {
                return Err(self.refusal(&format!(
                    "{place} (\"{}\") may start the marks of another bow, or in another unit; if it does not, move it to the top",
                    shown(cells.join(" ").trim())
                )));
            }
            if has_a_split_number(grid, row, mark) {
                return Err(Error::Input(format!(
                    "{place} has a number with no column; if it has decimal commas, part its values with semicolons"
                )));
            }
            let unit = match (units.beside(row), above) {
                (Some((_, Said::Unit(unit))), _) | (None, Some(unit)) => Some(unit),
                _ if are_units_usual => {
                    return Err(Error::Input(format!(
                        "{place} has no unit, though most lines have; add one, or take the line out if it is not a mark"
                    )));
                }
                _ if self.unit.is_some() => self.unit,
                (Some(unclear), _) => self.unit_from(Some(unclear))?,
                (None, _) => self.unit_from(anywhere)?,
            };
            let reading = reading_text(reading, mark_unit);
            let written = written(&place, &number.with_unit(unit), &reading, self.bow.division);
            sheet.marks.push(written?);
        }
        if sheet.marks.len() > Marks::MOST_READINGS {
            return Err(self.refusal(&format!("has over {} marks", Marks::MOST_READINGS)));
        }
        Ok(sheet)
    }

    fn unit_from(&self, said: Option<Statement>) -> Result<Option<&'static Unit>> {
        match said {
            Some((_, Said::Unit(unit))) => Ok(Some(unit)),
            Some((text, _)) => Err(self.refusal(&format!(
                "\"{}\" leaves the unit of the distances in doubt; give --distance-unit m or --distance-unit yd",
                shown(text)
            ))),
            None => Ok(None),
        }
    }

    fn which(&self, grid: &Grid, lead: &str, columns: &[&Column], example: [&Column; 2]) -> Error {
        let named: Vec<_> = columns
            .iter()
            .take(MOST_TRIALS)
            .map(|column| column.named())
            .collect();
        let line = grid.line_name;
        self.refusal(&format!(
            "{lead} {line} {}; say which {line} has the distances and which the marks, as in {}",
            named.join(" or "),
            flag(example)
        ))
    }

    fn refusal(&self, why: &str) -> Error {
        Error::Input(format!("{}: {why}", self.name))
    }
}

/// The flag that chooses these columns for the distances and the marks.
fn flag([distance, mark]: [&Column; 2]) -> String {
    format!("--columns {},{}", distance.index + 1, mark.index + 1)
}

/// The unit that some of a column's numbers have, if none has another.
fn only_unit(column: &Column) -> Option<&'static Unit> {
    let mut units = column.numbers.iter().filter_map(|number| number.unit());
    units
        .next()
        .filter(|&first| units.all(|unit| unit == first))
}

/// Two names, if a column before the distances parts the marks into groups, as a column of bows would.
fn groups<'a>(grid: &'a Grid, distance: &Column) -> Option<[&'a str; 2]> {
    (0..distance.index).find_map(|column| {
        let is_a_name = |text: &&str| !text.contains(|c: char| c.is_ascii_digit());
        let names = grid
            .marks()
            .map(|row| row.heading(column).filter(is_a_name));
        // Notes leave some rows blank, or never say the same twice.
        let names: Vec<_> = names.collect::<Option<_>>()?;
        let second = names.iter().find(|&name| *name != names[0])?;
        let is_repeated = BTreeSet::from_iter(&names).len() < names.len();
        is_repeated.then_some([names[0], *second])
    })
}

/// Another number in a mark's row that is near enough to be its correction, as in `70m 90 -> 87.4`.
/// A column with a number for every distance is left to the fit.
fn rival_of<'a>(row: &'a Row, distance: &Column, mark: &Column, all: &[Column]) -> Option<&'a str> {
    const NEAR: f64 = 0.15;
    let value = |column: &Column| row.number(column.index)?.value();
    let taken = value(mark)?;
    let is_a_rival = |other: &&Column| {
        other.index != mark.index
            && other.numbers.len() < distance.numbers.len()
            && value(other).is_some_and(|value| (value - taken).abs() < NEAR * taken.abs())
    };
    Some(row.number(all.iter().find(is_a_rival)?.index)?.digits)
}

/// Whether a mark's decimals seem to have run on into a column that has no heading, as in `20,23,9`.
fn has_a_split_number(grid: &Grid, row: &Row, mark: &Column) -> bool {
    let next = row.cell(mark.index + 1);
    let is_digits = !next.is_empty() && next.bytes().all(|byte| byte.is_ascii_digit());
    let is_headed = || {
        grid.rows
            .iter()
            .any(|row| row.heading(mark.index + 1).is_some() && row.heading(mark.index).is_some())
    };
    grid.is_parted_by_commas && is_digits && mark.is_whole() && !is_headed()
}

#[cfg(test)]
mod tests;
