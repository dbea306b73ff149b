//! OBJ and STL files as other programs write them.
//!
//! Both are read here. The libraries for them refuse what real exporters write (several solids and
//! mixed case in STL), cannot name the line of an error, and cannot stop at a limit.

use super::text::{self, MEGABYTE, shown};
use crate::cli::failure::{Failure, Result};
use glam::DVec3;
use std::fs::{File, Metadata};
use std::io::Read;
use std::path::Path;
use windage_mechanics::Mesh;

/// In all the meshes of one body.
pub const MOST_TRIANGLES: usize = 5_000_000;
const LARGEST_FILE: u64 = 512 * MEGABYTE;

/// Triangles as a file lists them, before they are welded.
#[derive(Default)]
struct Soup {
    vertices: Vec<DVec3>,
    triangles: Vec<[u32; 3]>,
    most: usize,
}

/// A failure is its reason, in words.
type Parsed<T> = std::result::Result<T, String>;

/// Reads a mesh of at most `most` triangles, in which one unit is `scale` metres.
pub fn load(path: &Path, scale: f64, most: usize) -> Result<Mesh> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let failed = |reason| Failure::Input(format!("{}: {reason}", path.display()));
    if extension != "obj" && extension != "stl" {
        return Err(failed("a mesh's name must end in .obj or .stl".into()));
    }
    if extension == "stl" && binary_triangles(path).is_some_and(|count| count > most as u64) {
        return Err(failed(too_many()));
    }
    parse(
        text::bytes(path, LARGEST_FILE)?,
        extension == "stl",
        scale,
        most,
    )
    .map_err(failed)
}

pub fn parse(bytes: Vec<u8>, is_stl: bool, scale: f64, most: usize) -> Parsed<Mesh> {
    let mut soup = Soup {
        most,
        ..Soup::default()
    };
    if is_stl && is_binary(&bytes) {
        soup.binary_stl(&bytes)?;
        drop(bytes);
    } else {
        let text = text::decode(bytes);
        if is_stl {
            soup.text_stl(&text)
        } else {
            soup.obj(&text)
        }?;
    }
    if soup.triangles.is_empty() {
        return Err("it has no triangles".into());
    }
    soup.vertices.iter_mut().for_each(|vertex| *vertex *= scale);
    Mesh::new(soup.vertices, soup.triangles).map_err(|error| error.to_string())
}

/// How many triangles a whole binary STL has, from its head alone, so that a huge one is not read.
fn binary_triangles(path: &Path) -> Option<u64> {
    let (length, mut head) = (
        path.metadata().ok().filter(Metadata::is_file)?.len(),
        [0; 84],
    );
    File::open(path).ok()?.read_exact(&mut head).ok()?;
    declared_triangles(&head).filter(|&count| fills(count, length))
}

/// Whether `count` binary triangles make up a file of `length` bytes, but for a stray few at its end.
fn fills(count: u64, length: u64) -> bool {
    length
        .checked_sub(84 + 50 * count)
        .is_some_and(|spare| spare < 50)
}

fn too_many() -> String {
    format!("it has too many triangles; a body's meshes may have {MOST_TRIANGLES} in all")
}

fn declared_triangles(bytes: &[u8]) -> Option<u64> {
    Some(u32::from_le_bytes(*bytes.get(80..)?.first_chunk()?).into())
}

/// A binary file's header may begin with "solid" too, so its length and its zero bytes decide.
fn is_binary(bytes: &[u8]) -> bool {
    declared_triangles(bytes).is_some_and(|count| {
        fills(count, bytes.len() as u64)
            || bytes[80..84].contains(&0) && text::utf16_order(bytes).is_none()
    })
}

fn point<'a>(words: impl Iterator<Item = &'a str>) -> Parsed<DVec3> {
    let mut numbers = words.map(|word| {
        // Some exporters follow the locale, and write a decimal comma.
        let number = word
            .parse()
            .or_else(|_| text::plain(word).replace(',', ".").parse::<f64>());
        number
            .ok()
            .filter(|number| number.is_finite())
            .ok_or_else(|| format!("\"{}\" is not a finite number", shown(word)))
    });
    let mut next = || {
        numbers
            .next()
            .unwrap_or_else(|| Err("a vertex needs three numbers".into()))
    };
    Ok(DVec3::new(next()?, next()?, next()?))
}

impl Soup {
    fn room_for(&self, triangles: usize) -> Parsed<()> {
        if triangles <= self.most && self.vertices.len() <= 3 * MOST_TRIANGLES {
            return Ok(());
        }
        Err(too_many())
    }

    /// Adds a polygon as a fan. Signed volumes make that right even if it is concave.
    fn polygon(&mut self, corners: &[u32]) -> Parsed<()> {
        if corners.len() < 3 {
            return Err(format!(
                "a face has {} corners; it needs at least 3",
                corners.len()
            ));
        }
        self.room_for(self.triangles.len() + corners.len() - 2)?;
        self.triangles.extend(
            corners[1..]
                .windows(2)
                .map(|pair| [corners[0], pair[0], pair[1]]),
        );
        Ok(())
    }

    fn binary_stl(&mut self, bytes: &[u8]) -> Parsed<()> {
        let (count, facets) = (
            declared_triangles(bytes).unwrap_or(0) as usize,
            bytes[84..].as_chunks::<50>().0,
        );
        let Some(facets) = facets.get(..count) else {
            return Err(format!(
                "it is cut short: its header promises {count} triangles, and it has {}",
                facets.len()
            ));
        };
        self.room_for(count)?;
        self.vertices.reserve_exact(3 * count);
        for corner in facets
            .iter()
            .flat_map(|facet| facet[12..48].as_chunks::<4>().0.as_chunks::<3>().0)
        {
            self.vertices.push(
                corner
                    .map(|number| f64::from(f32::from_le_bytes(number)))
                    .into(),
            );
        }
        self.triangles = (0..count as u32)
            .map(|i| [3 * i, 3 * i + 1, 3 * i + 2])
            .collect();
        Ok(())
    }

    fn text_stl(&mut self, text: &str) -> Parsed<()> {
        let mut corners = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let mut words = line.split_whitespace();
            let mut read = || {
                while let Some(word) = words.next() {
                    let is = |keyword| word.eq_ignore_ascii_case(keyword);
                    if is("solid") || is("endsolid") {
                        break;
                    } else if is("vertex") {
                        corners.push(self.vertices.len() as u32);
                        self.vertices.push(point(&mut words)?);
                        self.room_for(0)?;
                    } else if is("endloop") {
                        self.polygon(&corners)?;
                        corners.clear();
                    }
                }
                Ok(())
            };
            read().map_err(|reason: String| format!("line {number}: {reason}"))?;
        }
        if corners.is_empty() {
            Ok(())
        } else {
            Err("it is cut short in the middle of a facet".into())
        }
    }

    fn obj(&mut self, text: &str) -> Parsed<()> {
        let (mut corners, mut carried) = (Vec::new(), String::new());
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.split('#').next().unwrap_or("").trim_end();
            // A backslash carries a statement on to the next line. A path in a name may end in one too.
            if let Some(start) = line
                .strip_suffix('\\')
                .filter(|start| !carried.is_empty() || start.starts_with(['f', 'v']))
            {
                carried.extend([start, " "]);
                continue;
            }
            let statement = if carried.is_empty() {
                line
            } else {
                &(std::mem::take(&mut carried) + line)
            };
            self.obj_statement(statement, &mut corners)
                .map_err(|reason| format!("line {number}: {reason}"))?;
        }
        Ok(())
    }

    fn obj_statement(&mut self, statement: &str, corners: &mut Vec<u32>) -> Parsed<()> {
        let mut words = statement.split_whitespace();
        match words.next() {
            Some("v" | "V") => {
                self.vertices.push(point(words)?);
                self.room_for(0)
            }
            Some("f" | "F") => {
                corners.clear();
                let count = self.vertices.len() as i64;
                for word in words.take(MOST_TRIANGLES + 3) {
                    // Indices count from 1, or back from the latest vertex. Any after a slash are not positions.
                    let index = word
                        .split('/')
                        .next()
                        .and_then(|index| index.parse::<i32>().ok())
                        .map(i64::from);
                    let index = index
                        .map(|i| if i < 0 { count + i } else { i - 1 })
                        .filter(|i| (0..count).contains(i));
                    corners.push(index.ok_or_else(|| {
                        format!(
                            "\"{}\" is not one of the {count} vertices so far",
                            shown(word)
                        )
                    })? as u32);
                }
                self.polygon(corners)
            }
            _ => Ok(()),
        }
    }
}
