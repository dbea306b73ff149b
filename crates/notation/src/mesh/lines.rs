//! The lines of a text mesh, read a block at a time, so that a refusal need not wait for the end.

use super::Reader;
use super::soup::{Parsed, unreadable};
use crate::encoding;
use std::io::{BufReader, Read};

/// How much is read at once, in bytes.
const BLOCK: u64 = 1 << 20;
/// The longest line, in blocks, which are megabytes.
const LONGEST: u64 = 16;

/// Gives each line to `take`, and puts the line's number before any refusal. Returns the
/// notice of the file's encoding, if there is one.
pub fn read(
    input: impl Read,
    file: &Reader,
    mut take: impl FnMut(&str) -> Parsed<()>,
) -> Parsed<Option<String>> {
    let mut input = encoding::narrowed(BufReader::new(input)).map_err(unreadable)?;
    let mut block = Vec::new();
    let mut notice = None;
    let mut number: u64 = 1;
    let mut is_last = false;
    while !is_last {
        let added = input.by_ref().take(BLOCK).read_to_end(&mut block);
        is_last = (added.map_err(unreadable)? as u64) < BLOCK;
        let end = if is_last {
            block.len()
        } else {
            whole_lines(&block)
        };
        let rest = block.split_off(end);
        let decoded = encoding::decode(block, file.region).map_err(|fault| fault.to_string())?;
        notice = notice.or_else(|| decoded.notice(file.name));
        for line in decoded.text.lines() {
            take(line).map_err(|reason| format!("line {number}: {reason}"))?;
            number += 1;
        }
        if rest.len() as u64 >= LONGEST * BLOCK {
            return Err(format!("line {number} is over the limit of {LONGEST} MB"));
        }
        block = rest;
    }
    Ok(notice)
}

/// How many of the bytes are in lines that have ended. A last `\r` may yet be followed by `\n`.
fn whole_lines(bytes: &[u8]) -> usize {
    let sure = bytes.strip_suffix(b"\r").unwrap_or(bytes);
    let last = sure.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
    last.map_or(0, |place| place + 1)
}
