//! Files and characters as people really save and type them.

use crate::cli::failure::{Failure, Result};
use std::io::Read;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

pub const MEGABYTE: u64 = 1 << 20;

/// A file's bytes, if there are at most `limit`. A pipe or device, whose size cannot be known
/// beforehand, may give at most 32 MB.
pub fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let failed = |error: std::io::Error| {
        Failure::Input(format!("{}: cannot be read: {error}", path.display()))
    };
    let file = std::fs::File::open(path).map_err(failed)?;
    let about = file.metadata().map_err(failed)?;
    let limit = if about.is_file() {
        limit
    } else {
        limit.min(32 * MEGABYTE)
    };
    let mut bytes = Vec::new();
    if about.len() <= limit {
        bytes
            .try_reserve_exact(about.len() as usize + 1)
            .map_err(|error| failed(error.into()))?;
        file.take(limit + 1)
            .read_to_end(&mut bytes)
            .map_err(failed)?;
    }
    if about.len().max(bytes.len() as u64) > limit {
        return Err(Failure::Input(format!(
            "{}: is larger than the limit of {} MB",
            path.display(),
            limit / MEGABYTE
        )));
    }
    Ok(bytes)
}

pub fn read(path: &Path, limit: u64) -> Result<String> {
    Ok(decode(bytes(path, limit)?))
}

/// How a text that starts with `head` joins pairs of bytes, if it is UTF-16.
pub fn utf16_order(head: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match head {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// UTF-8 or UTF-16, with or without a byte-order mark, and with any line ends, as UTF-8 with `\n`.
/// Bytes that are neither are read as Latin-1, which has the °, µ, ² and ³ of Windows's own.
pub fn decode(bytes: Vec<u8>) -> String {
    let mut text = match utf16_order(&bytes) {
        Some(join) => String::from_utf16_lossy(
            &bytes
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(join)
                .collect::<Vec<_>>(),
        ),
        None => String::from_utf8(bytes).unwrap_or_else(|error| {
            let chunks = error.as_bytes().utf8_chunks();
            chunks
                .flat_map(|chunk| {
                    chunk
                        .valid()
                        .chars()
                        .chain(chunk.invalid().iter().map(|&b| char::from(b)))
                })
                .collect()
        }),
    };
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}

/// The plain twin of each character that word processors and Chinese keyboards put in its place.
pub fn plain(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        match c {
            '−' | '‐' | '‑' | '‒' | '–' | '—' => plain.push('-'),
            '″' | '“' | '”' | '„' => plain.push('"'),
            '′' | '‘' | '’' => plain.push('\''),
            'º' | '˚' => plain.push('°'),
            '。' => plain.push('.'),
            '、' => plain.push(','),
            '【' => plain.push('['),
            '】' => plain.push(']'),
            '\u{200b}' | '\u{feff}' => {}
            // These would run into the digits before them, and 28½ must not read as 281/2.
            '¼'..='¾' | '⅐'..='⅞' => plain.extend([' '].into_iter().chain(c.nfkc())),
            '²' | '³' | '¹' | '⁰'..='⁹' => plain.extend(['^'].into_iter().chain(c.nfkc())),
            _ => plain.extend(c.nfkc()),
        }
    }
    plain.replace('⁄', "/")
}

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let distance = |known: &str| strsim::damerau_levenshtein(&word, &known.to_lowercase());
    let likeness = |known: &str| strsim::jaro_winkler(&word, &known.to_lowercase());
    known
        .into_iter()
        .filter(|known| distance(known) <= 1 + word.len() / 4 || likeness(known) > 0.85)
        .min_by(|a, b| {
            distance(a)
                .cmp(&distance(b))
                .then(likeness(b).total_cmp(&likeness(a)))
        })
}

/// Users' text made fit to show on one line: cut short, and with no control characters.
pub fn shown(text: &str) -> String {
    const LONGEST: usize = 60;
    let safe = |c: char| {
        if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') {
            ' '
        } else {
            c
        }
    };
    text.chars()
        .take(LONGEST)
        .map(safe)
        .chain(text.chars().nth(LONGEST).map(|_| '…'))
        .collect()
}
