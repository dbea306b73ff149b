//! Closed triangle meshes and the solids inside them.
//!
//! A mesh is made in steps: [`weld`] joins equal vertices, [`seams`] closes cracks, [`shells`] winds
//! each closed surface one way, [`facing`] tells matter from cavities, [`boolean`] unites
//! shells that overlap, and [`integral`] weighs it.

mod boolean;
mod edges;
mod facing;
mod integral;
mod probe;
mod seams;
mod shells;
mod slivers;
mod surface;
mod tree;
mod weld;

pub(crate) use boolean::{Budget, Polyhedron, TooComplex};
pub(crate) use surface::Surface;
pub(crate) use tree::Bounds;

use crate::{Error, MassProperties};
use edges::Edges;
use glam::DVec3;
use shells::Shells;
use std::sync::Arc;

/// A volume under this share of the size cubed is only rounding.
const NO_VOLUME: f64 = 1e-13;
/// A seam wider than this share of the solid's mean thickness may have been a missing wall.
const HAIRLINE: f64 = 0.1;
/// Rounding may take a thin plate's moments past what a body can have, by this share of their sum.
const ROUNDING: f64 = 1e-9;

/// A closed surface, with its triangles facing out of the matter.
///
/// It may have several shells, and cavities. A clone shares its triangles.
#[derive(Clone, Debug)]
pub struct Mesh {
    surface: Arc<Surface>,
    repairs: Repairs,
    was_inside_out: bool,
    overlap: Option<f64>,
    /// At a density of 1 kg/m³, so its mass is the volume.
    solid: MassProperties,
}

/// What [`Mesh::new`] put right. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Repairs {
    /// How many triangles were left out, as copies of others.
    pub repeated: usize,
    /// The width of the widest seam that was closed, m. It is 0 for an exact T-junction.
    pub seam: Option<f64>,
    /// How many triangles faced the wrong way, and were turned.
    pub turned: usize,
}

impl Mesh {
    /// Builds a mesh from vertices (m) and triangles that index them, anticlockwise from outside.
    ///
    /// What has one plain meaning is put right, and told by [`repairs`](Self::repairs): repeated or
    /// flipped triangles, mirrored parts, T-junctions, and seams up to 2 × 10⁻⁴ of the mesh's size.
    /// A shell that faces inwards within matter is a cavity. Shells that
    /// [overlap](Self::overlap) are united, and so are cavities.
    ///
    /// It fails with [`Error::OpenMesh`] for a wider hole, and with [`Error::MixedWinding`] if
    /// there is no telling inside from outside, as when a cavity sticks out of its body. It
    /// fails with [`Error::TooComplexToUnite`] if uniting the shells takes over 30 s.
    pub fn new(vertices: Vec<DVec3>, triangles: Vec<[u32; 3]>) -> Result<Self, Error> {
        let mut surface = Surface::new(vertices, triangles)?;
        weld::equal(&mut surface);
        let size = surface.size();
        let mut repairs = Repairs::default();

        let mut edges = Edges::of(&surface);
        let mut hole = None;
        if edges.uneven().next().is_some() {
            hole = edges.hole(&surface);
            edges = seams::close(&mut surface, edges, &mut repairs)?;
        }

        let shells = Shells::wind(&mut surface, edges)?;
        let facing = facing::judge(&surface, &shells)?;
        repairs.turned = shells.turn(&mut surface, &facing.turns);

        let was_inside_out = repairs.turned == surface.triangles.len();

        let mut solid = integral::solid(&surface);
        let encloses = solid.mass > NO_VOLUME * size * size * size && solid.inertia.is_finite();
        if let (Some(seam), Some(hole)) = (repairs.seam, hole)
            && (!encloses || seam > HAIRLINE * 2.0 * solid.mass / surface.area())
        {
            return Err(hole);
        }
        if !encloses {
            return Err(Error::NoVolume(solid.mass));
        }
        let mut overlap = None;
        if facing.has_overlap {
            let summed = solid.mass;
            surface = boolean::unite(&surface, solid.centre)
                .map_err(|TooComplex| Error::TooComplexToUnite)?;
            solid = integral::solid(&surface);
            overlap = Some((summed - solid.mass).abs() / summed.max(solid.mass));
        }
        // A speck of negative matter, too small for any probe to meet, could still do this.
        if solid.least_spread() < -ROUNDING * solid.moment_sum() {
            return Err(surface.mixed_winding_at(0));
        }
        Ok(Self {
            surface: Arc::new(surface),
            repairs,
            was_inside_out,
            overlap,
            solid,
        })
    }

    /// The volume enclosed, m³.
    pub fn volume(&self) -> f64 {
        self.solid.mass
    }

    /// Whether every triangle faced inwards as it was given.
    pub fn was_inside_out(&self) -> bool {
        self.was_inside_out
    }

    /// What was put right in making it.
    pub fn repairs(&self) -> Repairs {
        self.repairs
    }

    /// If it had shells that overlap, the share of their summed volume by which uniting them changed
    /// it, from 0 to 1.
    ///
    /// Overlaps are looked for along some thousands of lines. One of under about 10⁻⁴ of the volume
    /// may be missed, and is then counted twice.
    pub fn overlap(&self) -> Option<f64> {
        self.overlap
    }

    /// The corners of each triangle, m.
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = [DVec3; 3]> + '_ {
        self.surface.faces()
    }

    pub(crate) fn per_kilogram(&self) -> MassProperties {
        MassProperties {
            mass: 1.0,
            centre: self.solid.centre,
            inertia: self.solid.inertia / self.solid.mass,
        }
    }
}
