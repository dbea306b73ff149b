//! The command line as people type or paste it.

use std::ffi::OsString;
use windage_notation::text::plain;
use windage_notation::units;

/// Makes the command's and the flags' names plain and lower case, and joins a number to a unit that
/// was typed after a space. Every other value stays as it is, since it may be a file's name.
pub fn mend(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    use units::*;
    const KINDS: [Kind; 9] = [
        LENGTH,
        SPEED,
        BEARING,
        MASS,
        TIME,
        DENSITY,
        TEMPERATURE,
        PRESSURE,
        HUMIDITY,
    ];
    let mut mended: Vec<OsString> = Vec::new();
    for argument in arguments {
        let Some(text) = argument.to_str() else {
            mended.push(argument);
            continue;
        };
        let (name, value) = text
            .split_once('=')
            .map_or((text, String::new()), |(name, value)| {
                (name, format!("={value}"))
            });
        // A word processor turns two hyphens into one dash.
        let name = plain(&name.replacen(['—', '–'], "--", 1)).to_lowercase();
        let is_flag = name
            .strip_prefix("--")
            .is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let after_number = match &mended[..] {
            [.., flag, number] => {
                flag.to_string_lossy().starts_with("--")
                    && number.to_string_lossy().ends_with(char::is_numeric)
            }
            _ => false,
        };
        match mended.len() {
            _ if is_flag => mended.push((name + &value).into()),
            1 if !text.starts_with('-') => mended.push(plain(text).to_lowercase().into()),
            last if after_number && KINDS.iter().any(|kind| kind.unit(&plain(text)).is_some()) => {
                mended[last - 1].push(text)
            }
            _ => mended.push(argument),
        }
    }
    mended
}
