//! Boolean operations on solids, by the `manifold-rust` library, with a limit on their work.

use super::surface::Surface;
use super::{Mesh, integral};
use crate::MassProperties;
use glam::{DQuat, DVec3};
use manifold_rust::cancel::CancelToken;
use manifold_rust::linalg::{Mat3x4, Vec3};
use manifold_rust::manifold::Manifold;
use manifold_rust::robust::soup::has_self_intersections_with_token;
use manifold_rust::types::{BooleanEngine, Error, MeshGLP, OpType, WindingRule};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

/// How many triangles the operations of one [`Budget`] may be given in all.
const MOST_TRIANGLES: usize = 20_000_000;
/// Slivers can cross in the square of their number of places, which no count beforehand shows.
const LONGEST: Duration = Duration::from_secs(30);

/// An operation needed more than its [`Budget`], or the library could not do it.
#[derive(Debug)]
pub(crate) struct TooComplex;

/// The work that is left for one mesh or one body.
#[derive(Default)]
pub(crate) struct Budget {
    triangles: usize,
    token: CancelToken,
    /// Dropping it ends the thread that waits to cancel the token.
    timer: Option<Sender<()>>,
}

impl Budget {
    /// Counts work on so many triangles, and starts the clock if it is the first.
    pub fn spend(&mut self, triangles: usize) -> Result<(), TooComplex> {
        self.triangles += triangles;
        if self.triangles > MOST_TRIANGLES || self.token.is_cancelled() {
            return Err(TooComplex);
        }
        if self.timer.is_none() {
            let (sender, receiver) = mpsc::channel();
            let token = self.token.clone();
            // Where there are no threads, as in a browser, only the count limits the work.
            let _ = std::thread::Builder::new().spawn(move || {
                if receiver.recv_timeout(LONGEST) == Err(RecvTimeoutError::Timeout) {
                    token.cancel();
                }
            });
            self.timer = Some(sender);
        }
        Ok(())
    }
}

/// A solid with flat faces, in the library's form. It may be empty.
#[derive(Clone)]
pub(crate) struct Polyhedron(Manifold);

impl Polyhedron {
    /// From a closed surface, with the point `origin` (m) moved to zero, so that a distant mesh
    /// keeps its digits.
    pub fn new(surface: &Surface, origin: DVec3, budget: &mut Budget) -> Result<Self, TooComplex> {
        budget.spend(surface.triangles.len())?;
        let vertices = surface.vertices.iter().map(|&vertex| vertex - origin);
        Self::checked(Manifold::from_mesh_glp_robust(&MeshGLP::<f64, u32> {
            num_prop: 3,
            vert_properties: vertices.flat_map(|vertex| vertex.to_array()).collect(),
            tri_verts: surface.triangles.as_flattened().to_vec(),
            ..Default::default()
        }))
    }

    /// A mesh's solid, with its centre of mass at the origin.
    pub fn of_mesh(mesh: &Mesh, budget: &mut Budget) -> Result<Self, TooComplex> {
        let solid = Self::new(&mesh.surface, mesh.solid.centre, budget)?;
        // Parts that touch, and the fans of concave faces, would mislead the fast engine.
        let inner = solid.0.as_impl();
        if inner.is_soup || has_self_intersections_with_token(inner, Some(&budget.token)) {
            return solid.united(budget);
        }
        Ok(solid)
    }

    fn checked(manifold: Manifold) -> Result<Self, TooComplex> {
        match manifold.status() {
            Error::NoError => Ok(Self(manifold)),
            _ => Err(TooComplex),
        }
    }

    /// Whether nothing is left of it.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Turned about the origin, and then moved by `offset` (m).
    pub fn placed(&self, rotation: DQuat, offset: DVec3) -> Self {
        let column = |v: DVec3| Vec3::new(v.x, v.y, v.z);
        let [x, y, z] = DVec3::AXES.map(|axis| column(rotation * axis));
        let transform = Mat3x4::from_cols(x, y, z, column(offset));
        Self(self.0.transform(&transform))
    }

    /// What is in both.
    pub fn intersection(&self, other: &Self, budget: &mut Budget) -> Result<Self, TooComplex> {
        self.apply(OpType::Intersect, other, budget)
    }

    /// What is in this and not in the other.
    pub fn difference(&self, other: &Self, budget: &mut Budget) -> Result<Self, TooComplex> {
        self.apply(OpType::Subtract, other, budget)
    }

    fn apply(&self, op: OpType, other: &Self, budget: &mut Budget) -> Result<Self, TooComplex> {
        budget.spend(self.0.num_tri() + other.0.num_tri())?;
        // Only the slower engine takes a surface that has more than two triangles at an edge.
        let engine = if self.0.as_impl().is_soup || other.0.as_impl().is_soup {
            BooleanEngine::Robust
        } else {
            BooleanEngine::Exact
        };
        let token = Some(&budget.token);
        let result = self
            .0
            .boolean_with_engine_and_token(&other.0, op, engine, token);
        Self::checked(result)
    }

    /// Every place that its surface winds round at least once.
    fn united(&self, budget: &mut Budget) -> Result<Self, TooComplex> {
        budget.spend(self.0.num_tri())?;
        let token = Some(&budget.token);
        let result = self
            .0
            .rebuild_solid_with_token(WindingRule::Positive, token);
        Self::checked(result)
    }

    pub fn surface(&self) -> Surface {
        let mesh = self.0.get_mesh_glp::<f64, u32>(-1);
        let vertices = mesh.vert_properties.chunks(mesh.num_prop as usize);
        Surface {
            vertices: vertices.map(DVec3::from_slice).collect(),
            triangles: mesh.tri_verts.as_chunks().0.to_vec(),
        }
    }

    /// At a density of 1 kg/m³, unless it has no volume.
    pub fn mass_properties(&self) -> Option<MassProperties> {
        if self.is_empty() {
            return None;
        }
        let solid = integral::solid(&self.surface());
        (solid.mass > 0.0 && solid.inertia.is_finite()).then_some(solid)
    }
}

/// The surface of the union of a surface's shells. `origin` (m) is any point near them.
pub(super) fn unite(surface: &Surface, origin: DVec3) -> Result<Surface, TooComplex> {
    let mut budget = Budget::default();
    let union = Polyhedron::new(surface, origin, &mut budget)?.united(&mut budget)?;
    if union.is_empty() {
        return Err(TooComplex);
    }
    let mut united = union.surface();
    for vertex in &mut united.vertices {
        *vertex += origin;
    }
    Ok(united)
}
