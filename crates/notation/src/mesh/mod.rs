//! OBJ and STL files as other programs write them.
//!
//! Both are read here. The libraries for them refuse what real exporters write (several solids and
//! mixed case in STL), cannot name the line of an error, and cannot stop at a limit.

mod binary_stl;
mod lines;
mod obj;
mod remarks;
mod soup;
mod text_stl;

pub use soup::MOST_TRIANGLES;

use crate::encoding::Region;
use crate::error::{Error, Result};
use crate::remark::Say;
use soup::{Parsed, Soup};
use std::io::Read;
use windage_mechanics::Mesh;

/// A mesh that was read.
pub struct Model {
    /// Closed, wound outwards, and in metres.
    pub mesh: Mesh,
    /// What was guessed or put right in reading, which the user should know of.
    pub notices: Vec<String>,
}

/// How to read a mesh file.
pub struct Reader<'a> {
    /// The file's name, fit to show. Its ending gives the format.
    pub name: &'a str,
    /// The length of one of its units, m.
    pub scale: f64,
    /// The most triangles that it may have.
    pub most: usize,
    /// For text that is not Unicode.
    pub region: Region,
    /// For what was put right, or could not be.
    pub say: Say<'a>,
}

impl Reader<'_> {
    /// Reads the file's `length` bytes a piece at a time, and no further than the first fault.
    pub fn read(&self, input: impl Read, length: u64) -> Result<Model> {
        let mut soup = Soup::with_room_for(self.most);
        let refusal = |reason: String| Error::Input(format!("{}: {reason}", self.name));
        let mut notices = Vec::from_iter(self.fill(&mut soup, input, length).map_err(refusal)?);
        if soup.triangles.is_empty() {
            return Err(refusal("it has no triangles".into()));
        }
        let miscount = soup.miscount.take().map(|remark| (self.say)(&remark));
        let mesh = soup.weld(self.scale).map_err(|error| {
            let mut reasons = Vec::from_iter(miscount.clone());
            reasons.push(match remarks::of_refusal(&error) {
                Some(remark) => (self.say)(&remark),
                None => error.to_string(),
            });
            refusal(reasons.join("; "))
        })?;
        let repairs = remarks::of_mesh(&mesh);
        for remark in miscount.into_iter().chain(repairs.iter().map(self.say)) {
            notices.push(format!("{}: {remark}", self.name));
        }
        Ok(Model { mesh, notices })
    }

    /// Returns the notice of a text file's encoding, if there is one.
    fn fill(&self, soup: &mut Soup, mut input: impl Read, length: u64) -> Parsed<Option<String>> {
        let name = self.name.to_ascii_lowercase();
        if name.ends_with(".obj") {
            let mut obj = obj::Reader::default();
            return lines::read(input, self, |line| obj.line(line, soup));
        }
        if !name.ends_with(".stl") {
            return Err("a mesh's name must end in .obj or .stl".into());
        }
        let mut start = Vec::new();
        let mut first = input.by_ref().take(binary_stl::EVIDENCE as u64);
        first.read_to_end(&mut start).map_err(soup::unreadable)?;
        let whole = start.as_slice().chain(input);
        if binary_stl::is_binary(&start, length) {
            return binary_stl::read(whole, length, soup).map(|()| None);
        }
        let mut stl = text_stl::Reader::default();
        let notice = lines::read(whole, self, |line| stl.line(line, soup))?;
        stl.finish()?;
        Ok(notice)
    }
}
