//! A site's ground as Rapier has it, which is slow to make.

use super::ground::Ground;
use rapier3d_f64::prelude::{SharedShape, TriMeshFlags};
use std::fmt;

pub(super) struct Floor(pub SharedShape);

impl fmt::Debug for Floor {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str("Floor")
    }
}

impl Floor {
    pub fn of(ground: &Ground) -> Self {
        let corners = ground
            .corners()
            .map(|corner| corner.to_array().into())
            .collect();
        let flags = TriMeshFlags::FIX_INTERNAL_EDGES;
        let mesh = SharedShape::trimesh_with_flags(corners, ground.triangles().collect(), flags);
        Self(mesh.expect("the ground has triangles"))
    }
}
