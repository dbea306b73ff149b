//! Triangles as a file lists them, before they are welded.

use crate::remark::Remark;
use crate::text::{plain, shown};
use glam::DVec3;
use windage_mechanics::{Error, Mesh};

/// In all the meshes of one file.
pub const MOST_TRIANGLES: usize = 5_000_000;
/// In one mesh, before any are welded.
const MOST_VERTICES: usize = 3 * MOST_TRIANGLES;

/// A failure is its reason, in words.
pub type Parsed<T> = Result<T, String>;

#[derive(Default)]
pub struct Soup {
    pub vertices: Vec<DVec3>,
    pub triangles: Vec<[u32; 3]>,
    /// What to say, if the file gives a count of triangles that is wrong.
    pub miscount: Option<Remark>,
    most: usize,
}

pub fn unreadable(error: std::io::Error) -> String {
    format!("cannot be read: {error}")
}

impl Soup {
    pub fn with_room_for(most: usize) -> Self {
        Self {
            most,
            ..Self::default()
        }
    }

    /// Refuses `more` triangles if they would pass the limit.
    pub fn check_room(&self, more: usize) -> Parsed<()> {
        if more > self.most - self.triangles.len() {
            return Err(format!(
                "it has too many triangles; a file's meshes may have {MOST_TRIANGLES} in all"
            ));
        }
        Ok(())
    }

    /// Adds the vertex that the next three words give, and returns its index.
    pub fn add_vertex<'a>(&mut self, mut words: impl Iterator<Item = &'a str>) -> Parsed<u32> {
        let mut next = || coordinate(words.next().ok_or("a vertex needs three numbers")?);
        let vertex = DVec3::new(next()?, next()?, next()?);
        let index = self.vertices.len();
        if index >= MOST_VERTICES {
            return Err(format!("it has over the limit of {MOST_VERTICES} vertices"));
        }
        self.vertices.push(vertex);
        Ok(index as u32)
    }

    /// Adds a polygon as a fan. Signed volumes make that right even if it is concave.
    pub fn add_polygon(&mut self, corners: &[u32]) -> Parsed<()> {
        let count = corners.len();
        if count < 3 {
            return Err(format!("a face has {count} corners; it needs at least 3"));
        }
        self.check_room(count - 2)?;
        for pair in corners[1..].windows(2) {
            self.triangles.push([corners[0], pair[0], pair[1]]);
        }
        Ok(())
    }

    /// Makes a closed mesh, with each unit `scale` metres long.
    pub fn weld(mut self, scale: f64) -> Result<Mesh, Error> {
        for vertex in &mut self.vertices {
            *vertex *= scale;
        }
        Mesh::new(self.vertices, self.triangles)
    }
}

fn coordinate(word: &str) -> Parsed<f64> {
    // Some exporters follow the locale, and write a decimal comma.
    let with_comma = |_| plain(word).replace(',', ".").parse::<f64>();
    match word.parse().or_else(with_comma) {
        Ok(number) if number.is_finite() => Ok(number),
        _ => Err(format!("\"{}\" is not a finite number", shown(word))),
    }
}
