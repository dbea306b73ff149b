//! What commands print and write.

mod csv;
pub mod page;
pub mod plot;
pub mod progress;
pub mod sums;
mod system;
mod table;
pub mod working;

use super::atomic;
use super::failure::{Failure, Result};
use crate::words::Words;
use clap::Args;
use clap::builder::TypedValueParser;
use serde_json::Value;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
pub use system::{Measure, System};
pub use table::{Column, Table, facts, fixed, numbers, triple};
use windage_game::Notice;
pub use windage_notation::text::figures;
use windage_notation::text::shown_path;
use windage_notation::text::{is_unprintable, printable};

/// Writes to standard output, and flushes.
pub fn print(text: &str) -> Result<()> {
    let mut out = std::io::stdout().lock();
    out.write_all(text.as_bytes())
        .and_then(|()| out.flush())
        .map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Failure::Closed,
            _ => Failure::NoAnswer(format!("cannot write the output: {error}")),
        })
}

/// Writes to standard error, as text whatever is quoted in it. If even that fails, there is nobody
/// left to tell.
pub fn warn(message: &str) {
    let lines: Vec<String> = message.split('\n').map(printable).collect();
    let _ = writeln!(std::io::stderr(), "windage: {}", lines.join("\n"));
}

/// The same for each of some messages.
pub fn warn_of(messages: &[String]) {
    for message in messages {
        warn(message);
    }
}

pub fn warn_of_notices(notices: &[Notice], words: Words) {
    for notice in notices {
        warn(&words.notice(notice));
    }
}

/// Writes the file that `flag` names. One that was there survives a failure whole.
pub fn save(flag: &str, path: &Path, contents: &[u8]) -> Result<()> {
    atomic::write(path, contents).map_err(|error| {
        let message = format!(
            "{flag} {}: cannot be written: {error}",
            shown_path(&path.to_string_lossy())
        );
        if error.kind() == ErrorKind::StorageFull {
            Failure::NoAnswer(message)
        } else {
            Failure::Input(message)
        }
    })
}

#[derive(Args)]
pub struct Json {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Json {
    pub fn print(&self, json: &Value, text: impl FnOnce() -> String) -> Result<()> {
        if self.json {
            print(&json_line(json))
        } else {
            print(&text())
        }
    }
}

/// JSON's own escapes leave out some characters that a terminal obeys.
pub fn json_line(json: &Value) -> String {
    let mut line = String::new();
    for c in json.to_string().chars() {
        if is_unprintable(c) {
            line += &format!("\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    line + "\n"
}

/// The forms of a result that has rows.
#[derive(Args)]
pub struct JsonOrCsv {
    #[command(flatten)]
    json: Json,
    /// Print the rows as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl JsonOrCsv {
    pub fn is_csv(&self) -> bool {
        self.csv
    }

    /// `rows` is the key of the list in `json`.
    pub fn print(&self, json: &Value, rows: &str, text: impl FnOnce() -> String) -> Result<()> {
        if self.csv {
            print(&csv::text(json[rows].as_array().map_or(&[], Vec::as_slice)))
        } else {
            self.json.print(json, text)
        }
    }
}

#[derive(Args)]
pub struct Plot {
    /// Also draw it
    #[arg(long, value_name = "FILE.svg", value_parser = named_for("svg"))]
    plot: Option<PathBuf>,
}

/// Reads the name of a file to write, which must end in the `extension` of its format.
pub fn named_for(extension: &'static str) -> impl TypedValueParser<Value = PathBuf> {
    move |name: &str| {
        let path = PathBuf::from(name);
        if path
            .extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(extension))
        {
            return Ok(path);
        }
        let format = extension.to_uppercase();
        Err(format!(
            "it is written as {format}, so its name must end in .{extension}"
        ))
    }
}

impl Plot {
    pub fn draw(&self, draw: impl FnOnce() -> Result<String>) -> Result<()> {
        match &self.plot {
            Some(path) => save("--plot", path, draw()?.as_bytes()),
            None => Ok(()),
        }
    }
}
