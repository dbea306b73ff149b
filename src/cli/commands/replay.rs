//! `windage replay`: flies a saved round again.

use crate::cli::failure::{Failure, Result};
use crate::cli::input::file;
use crate::cli::output::{self, Json, facts};
use crate::cli::store::LARGEST_ROUND;
use crate::game::{Notice, Round, record};
use crate::words::Language;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Replay {
    /// A round.jsonl
    file: PathBuf,
    #[command(flatten)]
    json: Json,
}

impl Replay {
    pub fn run(&self) -> Result<()> {
        let refused = |error: &dyn std::error::Error| {
            Failure::Input(format!("{}, {error}", self.file.display()))
        };
        let text = file::text(&self.file, LARGEST_ROUND)?;
        let record::Saved {
            round: stored,
            whole,
        } = record::read(&text).map_err(|error| refused(&error))?;
        if whole < text.len() {
            output::warn(&Language::English.notice(&Notice::TornLine));
        }
        let mut again = Round::new(stored.rules().clone()).map_err(|error| refused(&error))?;
        let differs = stored.records().iter().position(|record| {
            let confirmed = again.confirms(record);
            again.add(record.clone());
            !confirmed
        });
        let (arrows, total) = (stored.records().len(), stored.tally().total);
        self.json.print(
            &json!({ "arrows": arrows, "total": total, "matches": differs.is_none() }),
            || {
                let matches = if differs.is_none() { "yes" } else { "no" };
                facts([
                    ("arrows", arrows.to_string()),
                    ("total", total.to_string()),
                    ("matches", matches.into()),
                ])
            },
        )?;
        differs.map_or(Ok(()), |i| {
            Err(Failure::NoAnswer(format!(
                "arrow {} does not land as it was stored",
                i + 1
            )))
        })
    }
}
