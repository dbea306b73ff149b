//! Closed triangle meshes and the solids inside them.

mod closure;
mod weld;

use crate::{Error, Limit, MassProperties};
use glam::{DMat3, DVec3};

/// Vertices within this share of a mesh's size may be one, as rounding to `f32` would leave it.
const WELD: f64 = 1e-6;
/// A volume under this share of the size cubed is only rounding.
const NO_VOLUME: f64 = 1e-13;

/// A surface that has been welded and found to be closed, with its triangles facing outwards.
///
/// It may have several shells, and cavities. Shells that overlap count their common volume twice.
#[derive(Clone, Debug)]
pub struct Mesh {
    vertices: Vec<DVec3>,
    triangles: Vec<[u32; 3]>,
    inside_out: bool,
    /// At a density of 1 kg/m³, so its mass is the volume.
    solid: MassProperties,
}

impl Mesh {
    /// Builds a mesh from vertices (m) and triangles that index them, anticlockwise from outside.
    ///
    /// Equal vertices are welded. If that leaves holes, so are those within a millionth of the
    /// mesh's size. A mesh that is wholly inside out is turned; one that is open, or wound both
    /// ways, is refused.
    pub fn new(mut vertices: Vec<DVec3>, mut triangles: Vec<[u32; 3]>) -> Result<Self, Error> {
        Limit::new("number of vertices", 3.0, 2e9, "").check(vertices.len() as f64)?;
        if let Some(&index) = triangles
            .iter()
            .flatten()
            .find(|&&i| i as usize >= vertices.len())
        {
            return Err(Error::MissingVertex {
                index,
                count: vertices.len(),
            });
        }
        for coordinate in vertices.iter().flat_map(|vertex| vertex.to_array()) {
            Limit::new("a vertex's coordinate", -1e8, 1e8, "m").check(coordinate)?;
        }
        weld::equal(&mut vertices, &mut triangles);
        let size = extent(&vertices, &triangles);
        if closure::check_edges(&vertices, &triangles).is_err() {
            weld::near(&vertices, &mut triangles, size * WELD);
            closure::check_edges(&vertices, &triangles)?;
        }
        let inside_out = closure::faces_inwards(&vertices, &triangles)?;
        if inside_out {
            for triangle in &mut triangles {
                triangle.swap(0, 1);
            }
        }
        let solid = integrate(&vertices, &triangles);
        if solid.mass <= NO_VOLUME * size * size * size || !solid.inertia.is_finite() {
            return Err(Error::NoVolume(solid.mass));
        }
        Ok(Self {
            vertices,
            triangles,
            inside_out,
            solid,
        })
    }

    /// The volume enclosed, m³.
    pub fn volume(&self) -> f64 {
        self.solid.mass
    }

    /// Whether every triangle faced inwards as it was given.
    pub fn was_inside_out(&self) -> bool {
        self.inside_out
    }

    /// The corners of each triangle, m.
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = [DVec3; 3]> + '_ {
        self.triangles
            .iter()
            .map(|triangle| corners(&self.vertices, triangle))
    }

    pub(crate) fn per_kilogram(&self) -> MassProperties {
        MassProperties {
            mass: 1.0,
            centre: self.solid.centre,
            inertia: self.solid.inertia / self.solid.mass,
        }
    }
}

fn corners(vertices: &[DVec3], triangle: &[u32; 3]) -> [DVec3; 3] {
    triangle.map(|i| vertices[i as usize])
}

/// The diagonal of the box around the triangles.
fn extent(vertices: &[DVec3], triangles: &[[u32; 3]]) -> f64 {
    if triangles.is_empty() {
        return 0.0;
    }
    let mut low = DVec3::MAX;
    let mut high = DVec3::MIN;
    for corner in triangles
        .iter()
        .flat_map(|triangle| corners(vertices, triangle))
    {
        low = low.min(corner);
        high = high.max(corner);
    }
    low.distance(high)
}

/// Sums signed tetrahedra, each from one fixed apex to a triangle. With s = a + b + c, one of
/// volume V has ∫r = Vs/4 and ∫rrᵀ = V(aaᵀ + bbᵀ + ccᵀ + ssᵀ)/20. The apex is a vertex and not the
/// origin, which would cost a distant mesh its digits.
fn integrate(vertices: &[DVec3], triangles: &[[u32; 3]]) -> MassProperties {
    let apex = triangles
        .first()
        .map_or(DVec3::ZERO, |triangle| vertices[triangle[0] as usize]);
    let outer = |v: DVec3| DMat3::from_cols(v * v.x, v * v.y, v * v.z);
    let mut mass = 0.0;
    let mut first = DVec3::ZERO;
    let mut second = DMat3::ZERO;
    for triangle in triangles {
        let [a, b, c] = corners(vertices, triangle).map(|corner| corner - apex);
        let volume = a.dot(b.cross(c)) / 6.0;
        let s = a + b + c;
        mass += volume;
        first += s * (volume / 4.0);
        second += (outer(a) + outer(b) + outer(c) + outer(s)) * (volume / 20.0);
    }
    let centre = first / mass;
    let spread = second - outer(centre) * mass;
    let trace = spread.x_axis.x + spread.y_axis.y + spread.z_axis.z;
    MassProperties {
        mass,
        centre: centre + apex,
        inertia: DMat3::IDENTITY * trace - spread,
    }
}
