//! OBJ and STL files as other programs write them.
//!
//! Both are read here. The libraries for them refuse what real exporters write (several solids and
//! mixed case in STL), cannot name the line of an error, and cannot stop at a limit.

mod obj;
mod soup;
mod stl;

pub use soup::MOST_TRIANGLES;
pub use stl::HEAD;

use crate::encoding::{self, Region};
use crate::error::{Error, Result};
use soup::{Parsed, Soup};
use windage_mechanics::Mesh;

/// A mesh that was read.
pub struct Model {
    /// Closed, wound outwards, and in metres.
    pub mesh: Mesh,
    /// What was guessed or put right in reading, which the user should know of.
    pub notices: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Obj,
    Stl,
}

fn format(name: &str) -> Parsed<Format> {
    match name.to_ascii_lowercase().rsplit_once('.') {
        Some((_, "obj")) => Ok(Format::Obj),
        Some((_, "stl")) => Ok(Format::Stl),
        _ => Err("a mesh's name must end in .obj or .stl".into()),
    }
}

fn refusal(name: &str, reason: String) -> Error {
    Error::Input(format!("{name}: {reason}"))
}

/// Refuses what it can before a huge file is read: a wrong `name`, or a `head` and `length` (bytes)
/// that show more than `most` triangles. The head is the first [`HEAD`] bytes, or empty if unknown.
pub fn check_head(name: &str, head: &[u8], length: u64, most: usize) -> Result<()> {
    let format = format(name).map_err(|reason| refusal(name, reason))?;
    let count = stl::whole_count(head, length);
    if format == Format::Stl && count.is_some_and(|count| count > most as u64) {
        return Err(refusal(name, soup::too_many()));
    }
    Ok(())
}

/// Reads the file called `name`, in which one unit is `scale` metres. It may have `most` triangles.
pub fn parse(name: &str, bytes: Vec<u8>, region: Region, scale: f64, most: usize) -> Result<Model> {
    let mut soup = Soup::with_room_for(most);
    let mut notices = Vec::new();
    let mesh = read(name, bytes, region, &mut soup, &mut notices)
        .and_then(|()| soup.weld(scale))
        .map_err(|reason| refusal(name, reason))?;
    if mesh.was_inside_out() {
        notices.push(format!(
            "{name} is inside out, so it was turned the right way"
        ));
    }
    Ok(Model { mesh, notices })
}

/// Takes the bytes, so that their memory is free again before welding needs its own.
fn read(
    name: &str,
    bytes: Vec<u8>,
    region: Region,
    soup: &mut Soup,
    notices: &mut Vec<String>,
) -> Parsed<()> {
    let format = format(name)?;
    if format == Format::Stl && stl::is_binary(&bytes) {
        return stl::read_binary(&bytes, soup);
    }
    let decoded = encoding::decode(bytes, region).map_err(|fault| fault.to_string())?;
    if let Some(notice) = decoded.notice(name) {
        notices.push(notice);
    }
    match format {
        Format::Obj => obj::read(&decoded.text, soup),
        Format::Stl => stl::read_text(&decoded.text, soup),
    }
}
