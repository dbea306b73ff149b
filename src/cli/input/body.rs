//! Opening a body file or a swing file, and the meshes beside it.

use super::file::{self, MEGABYTE};
use super::mesh::Folder;
use crate::cli::failure::Result;
use crate::cli::output;
use crate::words::Words;
use std::path::Path;
use windage_notation::Remark;
use windage_notation::body::{self, Body};
use windage_notation::scene::{self, Scene};

const LARGEST: u64 = 4 * MEGABYTE;

/// Reads a body, and warns of what was put right. `gravity` (m/s²) turns weights into masses.
pub fn load(path: &Path, gravity: f64, words: Words) -> Result<Body> {
    let text = file::text(path, LARGEST)?;
    let name = file::name(path);
    let say = |remark: &Remark| words.remark(remark);
    let body = body::parse(&name, &text, gravity, &Folder::of(path, words), &say)?;
    output::warn_of(&body.notices);
    Ok(body)
}

/// The same for a swing file.
pub fn load_scene(path: &Path, words: Words) -> Result<Scene> {
    let text = file::text(path, LARGEST)?;
    let name = file::name(path);
    let say = |remark: &Remark| words.remark(remark);
    let scene = scene::parse(&name, &text, &Folder::of(path, words), &say)?;
    output::warn_of(&scene.notices);
    Ok(scene)
}
