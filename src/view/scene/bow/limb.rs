//! A limb: a flat, tapered spring that bends back as the string is drawn.

use super::fittings::solidity;
use super::pose::Pose;
use crate::view::ease::ease;
use crate::view::scene::carver::{Carver, Profile, Section};
use glam::Vec3;

/// Enough for the bend to look smooth.
const PIECES: usize = 14;

/// Keeps two sections apart, so that the faces between them have a side, m.
const HAIRLINE: f32 = 0.0003;

/// The upper limb's shape. Lengths are in metres, and angles are towards the archer, in radians.
pub struct Limb {
    pub length: f32,
    /// Half its width and half its thickness, at the root and at the tip.
    pub width: [f32; 2],
    pub thickness: [f32; 2],
    /// Its lean at the root.
    pub lean: f32,
    /// How much more it leans at the tip, when braced and at full draw.
    pub bend: [f32; 2],
    /// How far its last third curls away again.
    pub recurve: f32,
    /// The colours of its faces, each with the piece that it ends before, and that of its edges.
    pub bands: &'static [(usize, Vec3)],
    pub edge: Vec3,
    pub grain: f32,
}

/// A limb's middle line from its root, with the way along it at each point.
type Line = [(Vec3, Vec3); PIECES + 1];

impl Limb {
    fn line(&self, root: Vec3, up: f32, pull: f32) -> Line {
        let bend = self.bend[0] + (self.bend[1] - self.bend[0]) * pull;
        let mut at = root;
        std::array::from_fn(|i| {
            let along = i as f32 / PIECES as f32;
            let angle = self.lean + bend * along - self.recurve * ease((along - 0.58) / 0.5);
            let way = Vec3::new(0.0, up * angle.cos(), angle.sin());
            let here = at;
            at += way * self.length / PIECES as f32;
            (here, way)
        })
    }

    /// `up` is 1 for the upper limb, and −1 for the lower.
    pub fn carve(&self, carver: &mut Carver, pose: &Pose, root: Vec3, up: f32) -> Line {
        let line = self.line(root, up, pose.pull);
        let section = |i: usize, colour: Vec3| {
            let (at, way) = line[i];
            let along = i as f32 / PIECES as f32;
            let width = self.width[0] + (self.width[1] - self.width[0]) * along * along;
            let thickness =
                self.thickness[0] + (self.thickness[1] - self.thickness[0]) * along.sqrt();
            Section {
                edge: self.edge,
                opacity: solidity(pose, at),
                ..Section::new(at, Vec3::X * width, Vec3::X.cross(way) * thickness, colour)
            }
        };
        // Where two bands meet there is a section of each, so that the colours do not run.
        let mut sections = Vec::new();
        let mut from = 0;
        for &(to, colour) in self.bands {
            let mut first = section(from, colour);
            first.at += line[from].1 * HAIRLINE;
            sections.push(first);
            sections.extend((from + 1..=to).map(|i| section(i, colour)));
            from = to;
        }
        carver.loft(&sections, Profile::Bar, self.grain);
        line
    }
}
