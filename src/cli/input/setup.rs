//! Finding a setup: a preset, or a file.

use super::file::{self, MEGABYTE};
use crate::cli::failure::{Failure, Result};
use std::path::Path;
use windage_archery::Setup;
use windage_notation::{Named, Preset, choices, setup, text};

/// The name and contents of the preset or file that a `flag` names, checked against every limit.
pub fn load(flag: &str, wanted: &str) -> Result<(String, Setup)> {
    if let Some(preset) = Preset::named(text::plain(wanted).trim()) {
        return Ok(preset.with_name());
    }
    let path = Path::new(wanted);
    let name = file::name(path);
    if !path.exists() {
        let names: Vec<&str> = Preset::ALL.iter().map(|(name, _)| *name).collect();
        return Err(Failure::Input(format!(
            "{flag} is \"{name}\"; it must be a file that exists, or {}",
            choices(wanted, &names)
        )));
    }
    Ok((name, file(path)?))
}

/// The setup in a file, checked against every limit.
pub fn file(path: &Path) -> Result<Setup> {
    let text = file::text(path, MEGABYTE)?;
    Ok(setup::parse(&file::name(path), &text)?)
}
