//! `windage replay`: flies a saved game again.

use crate::cli::failure::{Failure, Result};
use crate::cli::input::file;
use crate::cli::language::Lang;
use crate::cli::output::{self, Json, facts};
use crate::cli::store::LARGEST_GAME;
use crate::words::commands::saves as t;
use serde_json::json;
use std::path::PathBuf;
use windage_game::{Difference, Notice, PHYSICS, Role, first_difference, save};

#[derive(clap::Args)]
pub struct Replay {
    /// A saved game, such as round.jsonl
    file: PathBuf,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    lang: Lang,
}

impl Replay {
    pub fn run(&self) -> Result<()> {
        let words = self.lang.words()?;
        let saved = save::read(&file::text(&self.file, LARGEST_GAME)?)
            .map_err(|error| Failure::Input(format!("{}, {error}", file::name(&self.file))))?;
        if saved.torn {
            output::warn(&words.notice(&Notice::TornLine));
        }
        let differs = first_difference(&saved.contest);
        let tally = saved.contest.tally(Role::You);
        let records = saved.contest.records().iter().chain(saved.contest.ghosts());
        let mut revisions = records.map(|record| record.physics);
        let other = revisions.find(|&physics| physics != PHYSICS);
        let json = json!({
            "arrows": tally.arrows,
            "total": tally.total,
            "matches": differs.is_none(),
            "physics": other.unwrap_or(PHYSICS),
            "other_physics": other.is_some(),
        });
        self.json.print(&json, || {
            let matches = if differs.is_none() {
                t::MATCHES
            } else {
                t::DIFFERS
            };
            let physics = match other {
                Some(other) => words.fact(t::OTHER_PHYSICS, &[&other, &PHYSICS]),
                None => words.fact(t::SAME_PHYSICS, &[&PHYSICS]),
            };
            facts([
                (words.say(t::ARROWS), tally.arrows.to_string()),
                (words.say(t::TOTAL), tally.total.to_string()),
                words.fact(matches, &[]),
                physics,
            ])
        })?;
        let Some(Difference { place, physics }) = differs else {
            return Ok(());
        };
        let mut why = format!("arrow {} does not land as it was stored", place + 1);
        if physics != PHYSICS {
            why += &format!(
                ": it comes from other physics, revision {physics}, and this release has revision {PHYSICS}. Its stored result stands"
            );
        }
        Err(Failure::NoAnswer(why))
    }
}
