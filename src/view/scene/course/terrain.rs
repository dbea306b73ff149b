//! A station's ground, as the triangles that are struck.

use super::form::Form;
use super::{Lane, Look};
use crate::view::scene::light::Light;
use crate::view::scene::mesh::{Layer, Mesh, Vertex};
use crate::view::scene::still::Still;
use glam::{DVec3, Vec3};
use windage_archery::Range;
use windage_game::{Ground, Station};

/// With the part of it that may hide any of the `sharp` pieces.
pub fn lay(still: &mut Still, station: &Station, sharp: &[Form]) {
    let ground = station.site.ground();
    let light = &Look::of(station.place).light;
    let vertex = |at: Vec3| {
        let half = light_on(ground, at, light) / 2.0;
        Vertex::new(at, half.extend(1.0), Vec3::ZERO)
    };
    still.add(Layer::Terrain, &cells(ground, vertex, |_| true));
    let hides = may_hide(station, sharp);
    still.add(Layer::Lane, &cells(ground, vertex, hides));
}

/// The points of these pieces' outlines that are under the ground.
fn buried(ground: &Ground, sharp: &[Form]) -> Vec<Vec3> {
    let edges = sharp.iter().flat_map(|form| form.outline(Vec3::Z));
    let is_buried = |edge: &Vec3| f64::from(edge.y) < ground.height(edge.as_dvec3());
    edges.filter(is_buried).collect()
}

/// Whether a cell may stand between the archer and any of the `sharp` pieces.
fn may_hide(station: &Station, sharp: &[Form]) -> impl Fn([Vec3; 2]) -> bool + use<> {
    let lane = Lane::of(station);
    let buried = buried(station.site.ground(), sharp);
    let half_width = buried.iter().map(|edge| edge.x.abs()).fold(0.0, f32::max);
    let lowest = buried.into_iter().map(rise).fold(f32::MAX, f32::min);
    move |[low, high]| {
        let middle = low.midpoint(high).with_x(0.0);
        // Nearer ground hides a piece that stands in a hollow.
        let is_a_brow = (-lane.length..0.0).contains(&low.z) && rise(low) > lowest;
        (lane.holds(middle) || is_a_brow) && low.x < half_width && high.x > -half_width
    }
}

/// The slope of the line from the archer to a place downrange.
fn rise(place: Vec3) -> f32 {
    let out = place - Range::START.as_vec3();
    out.y / -out.z
}

/// Those of its cells that are `wanted`, each known by its corners of least and greatest x and z.
pub fn cells(
    ground: &Ground,
    vertex: impl Fn(Vec3) -> Vertex,
    wanted: impl Fn([Vec3; 2]) -> bool,
) -> Mesh {
    let corners: Vec<Vec3> = ground.corners().map(|corner| corner.as_vec3()).collect();
    let columns = ground.columns();
    let mut mesh = Mesh::default();
    mesh.some_of_grid(columns, corners.iter().copied().map(vertex), |first| {
        wanted([corners[first], corners[first + columns + 1]])
    });
    mesh
}

/// The light on the slope at a place, as a share of that on level ground.
pub fn light_on(ground: &Ground, at: Vec3, light: &Light) -> Vec3 {
    /// The slope is taken over this far each way (m), and lit as if it were so many times as steep.
    const REACH: f64 = 1.5;
    const STEEPER: f64 = 1.8;
    let at = at.as_dvec3();
    let fall = |way: DVec3| ground.height(at - way * REACH) - ground.height(at + way * REACH);
    let normal = DVec3::new(fall(DVec3::X), 2.0 * REACH / STEEPER, fall(DVec3::Z));
    light.on(normal.normalize().as_vec3()) / light.on(Vec3::Y)
}

/// The height of its lowest corner, m.
pub fn lowest(station: &Station) -> f32 {
    let heights = station.site.ground().corners().map(|corner| corner.y);
    heights.fold(0.0, f64::min) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ground_that_hides_the_foot_of_a_piece_in_the_lane_is_drawn_before_it() {
        for station in Station::all() {
            let ground = station.site.ground();
            let mut sharp: Vec<Form> = station.site.fixed().map(Form::of).collect();
            sharp.retain(|form| Lane::of(station).holds(form.centre));
            let vertex = |at| Vertex::soft(at, Vec3::ONE, 1.0);
            let mesh = cells(ground, vertex, may_hide(station, &sharp));
            let corners = || mesh.indices.iter().map(|&i| mesh.vertices[i as usize].at);
            let nearest = corners().map(|corner| corner.z).fold(f32::MIN, f32::max);
            for edge in buried(ground, &sharp) {
                let on_the_way = |step| Range::START.lerp(edge.as_dvec3(), f64::from(step) / 500.0);
                let mut line = (0..=500).map(on_the_way);
                let met = line.find(|&at| at.y < ground.height(at)).unwrap();
                assert!(met.z <= f64::from(nearest), "{}: {met}", station.name);
            }
        }
    }

    #[test]
    fn the_ground_that_is_drawn_is_the_ground_that_is_struck() {
        for station in Station::all() {
            let ground = station.site.ground();
            let mesh = cells(ground, |at| Vertex::soft(at, Vec3::ONE, 1.0), |_| true);
            for triangle in mesh.indices.chunks(3) {
                let corners = triangle.iter().map(|&i| mesh.vertices[i as usize].at);
                let middle = corners.sum::<Vec3>().as_dvec3() / 3.0;
                let gap = middle.y - ground.height(middle);
                assert!(gap.abs() < 1e-3, "{} at {middle}: {gap} m", station.name);
            }
        }
    }
}
