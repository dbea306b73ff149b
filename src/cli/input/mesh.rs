//! Opening a mesh file.

use super::file::{self, MEGABYTE};
use crate::cli::failure::Result;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use windage_notation::mesh::{self, Model};

pub use windage_notation::mesh::MOST_TRIANGLES;

const LARGEST: u64 = 512 * MEGABYTE;

/// Reads a mesh of at most `most` triangles, in which one unit is `scale` metres.
pub fn load(path: &Path, scale: f64, most: usize) -> Result<Model> {
    let name = path.display().to_string();
    let (head, length) = head_and_length(path).unwrap_or_default();
    mesh::check_head(&name, &head, length, most)?;
    let bytes = file::bytes(path, LARGEST)?;
    Ok(mesh::parse(&name, bytes, file::region(), scale, most)?)
}

/// Only of a plain file, since a pipe cannot be read twice.
fn head_and_length(path: &Path) -> Option<(Vec<u8>, u64)> {
    let about = path.metadata().ok()?;
    if !about.is_file() {
        return None;
    }
    let mut head = vec![0; mesh::HEAD];
    File::open(path).ok()?.read_exact(&mut head).ok()?;
    Some((head, about.len()))
}
