//! Standard input, a line at a time, in any encoding that a file may have.

use super::file::{self, MEGABYTE};
use crate::cli::failure::{Failure, Result};
use crate::cli::output;
use std::io::{self, BufRead, Read};
use windage_notation::{Fault, encoding};

/// The most bytes in a line that is read.
const LONGEST: usize = 1000;
/// A line of this many bytes is not typing, and may never end.
const ENDLESS: u64 = 32 * MEGABYTE;

/// A line's text, or why it is to be skipped.
pub type Line = Result<String, Fault>;

/// Lines as they are typed or piped. Nothing is read until the first is asked for.
#[derive(Default)]
pub struct Lines {
    input: Option<Box<dyn BufRead>>,
    has_named_encoding: bool,
}

impl Lines {
    /// Waits for the next line, if there is one. A `\r\n` ends a line and then an empty one.
    pub fn next(&mut self) -> Result<Option<Line>> {
        Ok(self.bytes()?.map(|bytes| self.decode(bytes)))
    }

    /// The next line, cut one byte past the longest allowed.
    fn bytes(&mut self) -> Result<Option<Vec<u8>>> {
        let failed = |error| Failure::Input(format!("standard input cannot be read: {error}"));
        let input = match &mut self.input {
            Some(input) => input,
            unopened => unopened.insert(encoding::narrowed(io::stdin().lock()).map_err(failed)?),
        };
        let mut line = Vec::new();
        for (byte, count) in input.bytes().zip(1..) {
            match byte.map_err(failed)? {
                b'\n' | b'\r' => return Ok(Some(line)),
                byte if line.len() <= LONGEST => line.push(byte),
                _ if count > ENDLESS => {
                    let megabytes = ENDLESS / MEGABYTE;
                    let message = format!("standard input has a line of over {megabytes} MB");
                    return Err(Failure::Input(message));
                }
                _ => {}
            }
        }
        Ok(if line.is_empty() { None } else { Some(line) })
    }

    fn decode(&mut self, bytes: Vec<u8>) -> Line {
        if bytes.len() > LONGEST {
            return Err(Fault::TooLong { most: LONGEST });
        }
        let decoded = encoding::decode(bytes, file::region())?;
        if !self.has_named_encoding
            && let Some(notice) = decoded.notice("standard input")
        {
            output::warn(&notice);
            self.has_named_encoding = true;
        }
        Ok(decoded.text)
    }
}
