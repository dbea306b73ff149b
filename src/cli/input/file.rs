//! Reading a file, within a limit on its size.

use crate::cli::failure::{Failure, Result};
use crate::cli::output;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use windage_notation::encoding::{self, Decoded, Region};
use windage_notation::text::shown_path;

pub const MEGABYTE: u64 = 1 << 20;
/// The limit for a pipe or device, whose size cannot be known beforehand.
const LARGEST_STREAM: u64 = 32 * MEGABYTE;

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    shown_path(&path.to_string_lossy())
}

/// The same with no folder, for what is passed round.
pub fn own_name(path: &Path) -> String {
    name(path.file_name().unwrap_or_default().as_ref())
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::Input(format!("{}: cannot be read: {error}", name(path)))
}

/// A file's bytes, if there are at most `limit`.
pub fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let failed = |error: io::Error| unreadable(path, &error);
    let file = File::open(path).map_err(failed)?;
    let about = file.metadata().map_err(failed)?;
    let limit = if about.is_file() {
        limit
    } else {
        limit.min(LARGEST_STREAM)
    };
    let too_large = || {
        let megabytes = limit / MEGABYTE;
        Failure::Input(format!(
            "{}: is larger than the limit of {megabytes} MB",
            name(path)
        ))
    };
    if about.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes
        .try_reserve_exact(about.len() as usize + 1)
        .map_err(|error| failed(error.into()))?;
    file.take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(failed)?;
    if bytes.len() as u64 > limit {
        return Err(too_large());
    }
    Ok(bytes)
}

/// The text of a file of at most `limit` bytes, with its encoding if that is not Unicode.
/// It prints nothing.
pub fn decoded(path: &Path, limit: u64) -> Result<Decoded> {
    encoding::decode(bytes(path, limit)?, region())
        .map_err(|fault| Failure::Input(format!("{}: {fault}", name(path))))
}

/// The text of a file of at most `limit` bytes. It warns of an encoding that is not Unicode.
pub fn text(path: &Path, limit: u64) -> Result<String> {
    let decoded = decoded(path, limit)?;
    if let Some(notice) = decoded.notice(&name(path)) {
        output::warn(&notice);
    }
    Ok(decoded.text)
}

/// The region of the first of the user's locales that has one.
pub fn region() -> Region {
    sys_locale::get_locales()
        .find_map(|locale| Region::of_locale(&locale))
        .unwrap_or_default()
}
