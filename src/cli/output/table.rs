//! Tables for people, and CSV for spreadsheets.

use serde_json::Value;
use unicode_width::UnicodeWidthStr;
use windage_notation::text::shown;

pub type Cell = String;

/// Its first row is the heading.
pub struct Table {
    pub rows: Vec<Vec<Cell>>,
    /// How many of its first columns are words, and so are set to the left.
    words: usize,
}

impl Table {
    pub fn new(words: usize, heading: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        Self {
            rows: [heading.iter().map(|&cell| cell.into()).collect()]
                .into_iter()
                .chain(rows)
                .collect(),
            words,
        }
    }

    pub fn text(&self) -> String {
        let width = |column: usize| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|cell| cell.width())
                .max()
        };
        let widths: Vec<usize> = (0..).map_while(width).collect();
        let line = |row: &Vec<Cell>| {
            let cell = |(column, cell): (usize, &Cell)| {
                let gap = " ".repeat(widths[column] - cell.width());
                if column < self.words {
                    format!("{cell}{gap}")
                } else {
                    format!("{gap}{cell}")
                }
            };
            row.iter()
                .enumerate()
                .map(cell)
                .collect::<Vec<_>>()
                .join("  ")
                .trim_end()
                .to_owned()
                + "\n"
        };
        self.rows
            .iter()
            .filter(|row| !row.is_empty())
            .map(line)
            .collect()
    }
}

/// Names and their values, a line each.
pub fn facts<'a>(facts: impl IntoIterator<Item = (&'a str, String)>) -> String {
    Table::new(
        2,
        &[],
        facts
            .into_iter()
            .map(|(name, value)| vec![name.into(), value]),
    )
    .text()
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

/// JSON objects as CSV. A vector or tensor gets a column for each entry, as in `offset_x_m`.
pub fn csv(rows: &[Value]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (i, row) in rows.iter().filter_map(Value::as_object).enumerate() {
        let mut cells = Vec::new();
        row.iter()
            .for_each(|(key, value)| flatten(key, "", value, &mut cells));
        let (names, values): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
        for record in (i == 0).then_some(names).into_iter().chain([values]) {
            writer
                .write_record(record)
                .expect("rows are alike, and memory takes any write");
        }
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

fn flatten(key: &str, axes: &str, value: &Value, cells: &mut Vec<(String, String)>) {
    let text = match value {
        Value::Array(entries) => {
            return entries
                .iter()
                .zip(['x', 'y', 'z'])
                .for_each(|(entry, axis)| flatten(key, &format!("{axes}{axis}"), entry, cells));
        }
        Value::Null => String::new(),
        // A spreadsheet would run these as formulas, unless an apostrophe comes first.
        Value::String(text)
            if shown(text.trim_start())
                .trim_start()
                .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
                || text.starts_with(['\t', '\r']) =>
        {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let name = key
        .rsplit_once('_')
        .filter(|_| !axes.is_empty())
        .map_or(key.into(), |(stem, unit)| format!("{stem}_{axes}_{unit}"));
    cells.push((name, text));
}
