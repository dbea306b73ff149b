//! A sheet's text as rows of cells, whatever parts them.

use crate::fault::Fault;
use crate::number;
use crate::text::plain;
use crate::units::{LENGTH, Unit};
use regex_lite::Regex;
use std::sync::LazyLock;

/// Of those that find as many rows of numbers, the last is taken: commas may also mark decimals.
const SEPARATORS: [u8; 4] = [b',', b'|', b';', b'\t'];
/// The most rows with anything in them, and the most cells in one.
pub const MOST: usize = 1000;

/// A cell that is meant as a number.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub digits: &'a str,
    /// What follows them, which may be a unit.
    pub word: &'a str,
}

impl<'a> Number<'a> {
    /// It may yet be refused, with its line, as `1,250` is.
    pub fn of(cell: &'a str) -> Option<Self> {
        let cell = cell.trim();
        let digits = cell.trim_end_matches(|c: char| !c.is_ascii_digit());
        let word = cell[digits.len()..].trim();
        let is_one = matches!(
            number::split(digits),
            Ok((_, "")) | Err(Fault::Ambiguous { .. })
        );
        is_one.then_some(Self { digits, word })
    }

    pub fn value(self) -> Option<f64> {
        Some(number::split(self.digits).ok()?.0)
    }

    pub fn unit(self) -> Option<&'static Unit> {
        // A note such as "in wind" names no inches.
        let after_in = self.word.to_lowercase();
        let after_in = after_in.strip_prefix("in ").map(str::trim_start);
        if after_in.is_some_and(|rest| rest.starts_with(char::is_alphabetic)) {
            return None;
        }
        let first = self.word.split([' ', ',', ')']).next()?;
        LENGTH.unit(first.trim_start_matches('('))
    }

    pub fn with_unit(self, unit: Option<&Unit>) -> String {
        format!("{} {}", self.digits, unit.map_or("", Unit::name))
    }
}

#[derive(Clone)]
pub struct Row {
    /// Where it is in the file, as in `line 3`.
    pub place: String,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn number(&self, column: usize) -> Option<Number<'_>> {
        Number::of(self.cell(column))
    }

    /// Its one filled cell, if it has no more.
    pub fn title(&self) -> Option<&str> {
        let mut filled = self.cells.iter().filter(|cell| !cell.is_empty());
        filled
            .next()
            .filter(|_| filled.next().is_none())
            .map(String::as_str)
    }

    /// Its words in a column. A row with only one cell filled is a title, and heads no column.
    pub fn heading(&self, column: usize) -> Option<&str> {
        let cell = self.cell(column);
        let is_words = !cell.is_empty() && self.number(column).is_none();
        (is_words && self.title().is_none()).then_some(cell)
    }

    /// Whether it has numbers enough for a distance and a reading.
    pub fn may_be_a_mark(&self) -> bool {
        let mut numbers = self.cells.iter().filter_map(|cell| Number::of(cell));
        numbers.nth(1).is_some()
    }
}

#[derive(Clone)]
pub struct Grid {
    /// Those with anything in them.
    pub rows: Vec<Row>,
    /// Whether a comma that was meant for decimals would have split a number.
    pub is_parted_by_commas: bool,
    /// What the file calls the things that are columns here.
    pub line_name: &'static str,
}

impl Grid {
    /// It stops at one more row than is allowed.
    pub fn read(text: &str) -> Self {
        let marks = |grid: &Self| grid.marks().count();
        let tables = SEPARATORS.map(|separator| parted_by(text, separator));
        // Notes come first, so that any separator that does as well is taken.
        let better = |best, table| std::cmp::max_by_key(best, table, marks);
        tables.into_iter().fold(as_notes(text), better)
    }

    /// The rows that may be marks.
    pub fn marks(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.may_be_a_mark())
    }

    pub fn width(&self) -> usize {
        let widths = self.rows.iter().map(|row| row.cells.len());
        widths.max().unwrap_or(0)
    }

    /// With its columns as rows.
    pub fn transposed(&self) -> Self {
        let row = |column: usize| Row {
            place: format!("column {}", column + 1),
            cells: self
                .rows
                .iter()
                .map(|row| row.cell(column).into())
                .collect(),
        };
        Self {
            rows: (0..self.width()).map(row).collect(),
            is_parted_by_commas: false,
            line_name: "row",
        }
    }
}

/// From each line's number and cells.
fn grid(lines: impl Iterator<Item = (usize, Vec<String>)>, is_parted_by_commas: bool) -> Grid {
    let filled = lines.filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty()));
    let row = |(line, cells)| Row {
        place: format!("line {line}"),
        cells,
    };
    Grid {
        rows: filled.take(MOST + 1).map(row).collect(),
        is_parted_by_commas,
        line_name: "column",
    }
}

fn parted_by(text: &str, separator: u8) -> Grid {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Flexible records of valid text cannot fail.
    let records = reader.into_records().map_while(std::result::Result::ok);
    let lines = records.map(|record| {
        // A record's place is before any blank lines that lead up to it.
        let (line, byte) = record
            .position()
            .map_or((1, 0), |at| (at.line(), at.byte()));
        let rest = text.as_bytes().iter().skip(byte as usize);
        let line = line as usize + rest.take_while(|&&byte| byte == b'\n').count();
        (line, record.iter().map(unwrapped).collect())
    });
    grid(lines, separator == b',')
}

/// Without spaces, or the `'` and `="…"` by which spreadsheets keep a number as text.
fn unwrapped(cell: &str) -> String {
    let cell = plain(cell);
    let cell = cell.trim().trim_start_matches(['\'', '=']);
    let quoted = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    quoted.unwrap_or(cell).trim().into()
}

/// Lines as they are typed on a phone, such as `- 20m: 23,9 windy` or `20 yd - 1 7/8`.
fn as_notes(text: &str) -> Grid {
    grid((1..).zip(text.lines().map(cells_of_note)), false)
}

/// Each number starts a cell, which goes on to the next. A line is one cell if it starts with a word
/// or a `#`, or is only a date or a time.
fn cells_of_note(line: &str) -> Vec<String> {
    /// A minus has a gap before it and none after. Any other dash only parts two things.
    /// A fraction is of an inch or a turn, which tells it from most dates.
    const NUMBER: &str = r"(?x)
        (?: [\s:=] (?<minus> -) )?
        (?<digits> (?: [0-9]+ (?: \s+ | - ) )? [0-9]+ / (?: 2|3|4|8|10|16|32|64 ) \b
                 | [.,]? [0-9]+ (?: [.,] [0-9]+ )* )";
    static NUMBERS: LazyLock<Regex> = LazyLock::new(|| Regex::new(NUMBER).expect("it is valid"));

    let whole = plain(line);
    let line = whole.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '#');
    let line = line.trim_end();
    let is_a_date = line.contains(['/', ':']) && line.chars().all(|c| "0123456789/:".contains(c));
    if is_a_date || !line.starts_with(|c: char| c.is_ascii_digit()) {
        return vec![line.into()];
    }
    let numbers = NUMBERS.captures_iter(line);
    let cells = numbers
        .zip(NUMBERS.split(line).skip(1))
        .map(|(number, after)| {
            let minus = number.name("minus").map_or("", |minus| minus.as_str());
            let words = after.replace(|c: char| !c.is_alphabetic() && c != '"', " ");
            format!("{minus}{}{words}", &number["digits"]).trim().into()
        });
    cells.collect()
}
