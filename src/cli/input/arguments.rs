//! The command line as people type or paste it.

use std::ffi::OsString;
use windage_notation::text::plain;
use windage_notation::units::{self, Kind};

/// Those whose units may follow a flag's number as an argument of their own.
const KINDS: [Kind; 13] = [
    units::LENGTH,
    units::SPEED,
    units::BEARING,
    units::MASS,
    units::TIME,
    units::DENSITY,
    units::TEMPERATURE,
    units::PRESSURE,
    units::HUMIDITY,
    units::ACCELERATION,
    units::SPIN,
    units::LINEAR_DRAG,
    units::QUADRATIC_DRAG,
];

/// Makes the command's and the flags' names plain and lower case, and joins a number to a unit that
/// was typed after a space. Every other value stays as it is, since it may be a file's name.
pub fn mend(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut mended: Vec<OsString> = Vec::new();
    for argument in arguments {
        let Some(text) = argument.to_str() else {
            mended.push(argument);
            continue;
        };
        let is_command = mended.len() == 1 && !text.starts_with('-');
        if let Some(flag) = as_flag(text) {
            mended.push(flag.into());
        } else if is_command {
            mended.push(plain(text).to_lowercase().into());
        } else if let [.., flag, number] = &mut mended[..]
            && flag.to_string_lossy().starts_with("--")
            && number.to_string_lossy().ends_with(char::is_numeric)
            && is_unit(text)
        {
            number.push(text);
        } else {
            mended.push(argument);
        }
    }
    mended
}

/// A long flag with its name mended, and any `=value` left alone.
fn as_flag(text: &str) -> Option<String> {
    let (name, value) = text.split_at(text.find('=').unwrap_or(text.len()));
    // A word processor turns two hyphens into one dash.
    let name = plain(&name.replacen(['—', '–'], "--", 1)).to_lowercase();
    if !name.strip_prefix("--")?.starts_with(char::is_alphabetic) {
        return None;
    }
    Some(name + value)
}

fn is_unit(text: &str) -> bool {
    KINDS.iter().any(|kind| kind.unit(&plain(text)).is_some())
}
