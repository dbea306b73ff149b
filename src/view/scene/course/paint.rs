//! The bands of a station's task, painted on whatever they are measured on.

use super::form::{Form, Shape};
use super::{on_show, terrain};
use crate::view::frame_state::FrameState;
use crate::view::scene::brush::Brush;
use crate::view::scene::mesh::{Layer, Vertex, circle};
use crate::view::scene::shaft::Butt;
use crate::view::scene::still::Still;
use glam::{Vec2, Vec3, Vec3Swizzles};
use windage_game::{Measure, Scenery, Station};

/// Paint lies this far off a face, and off the ground, m.
const OFF_A_FACE: f32 = 0.0012;
const OFF_THE_GROUND: f32 = 0.02;
/// Its mesh is this many times as wide as the outermost band, to hold that band's border.
const MARGIN: f32 = 1.08;

/// The face that the rings are on, if the task has one.
pub fn butt(state: &FrameState) -> Option<Butt> {
    let (scenery, time) = on_show(state)?;
    let task = &scenery.station.task;
    let mark = scenery.mark(time);
    (task.measure == Measure::Rings).then(|| Butt {
        centre: mark.place.as_vec3(),
        normal: mark.rotation.as_quat() * Vec3::Z,
        radius: task.bands[0] as f32,
    })
}

/// Rings on the ground, over its own triangles.
pub fn clout(still: &mut Still, station: &Station) {
    /// The grass shows through this much paint.
    const FILL: f32 = 0.88;
    if station.task.measure != Measure::Clout {
        return;
    }
    let mark = station.site.pin.as_vec3();
    let reach = MARGIN * station.task.bands[0] as f32;
    let vertex = |at: Vec3| {
        let uv = (at - mark).xz().extend(FILL);
        Vertex::new(at + Vec3::Y * OFF_THE_GROUND, Vec3::ONE.extend(1.0), uv)
    };
    let is_near =
        |[low, high]: [Vec3; 2]| mark.xz().clamp(low.xz(), high.xz()).distance(mark.xz()) < reach;
    still.add(
        Layer::Paint,
        &terrain::cells(station.site.ground(), vertex, is_near),
    );
}

/// Rings on a face, or stripes down one of the `fixed` blocks.
pub fn draw(brush: &mut Brush, scenery: &Scenery, time: f64, fixed: &[Form]) {
    const SIDES: usize = 16;
    /// Paint is this much of the way from its true light to white, so that it can always be read.
    const BRIGHTENED: f32 = 0.45;
    let task = &scenery.station.task;
    let mark = scenery.mark(time);
    let place = mark.place.as_vec3();
    let rotation = mark.rotation.as_quat();
    let normal = rotation * Vec3::Z;
    let light = brush
        .light
        .on(normal)
        .min(Vec3::ONE)
        .lerp(Vec3::ONE, BRIGHTENED);
    let vertex = |at: Vec3, uv: Vec2| {
        Vertex::new(at + normal * OFF_A_FACE, light.extend(1.0), uv.extend(1.0))
    };
    match task.measure {
        Measure::Rings => {
            let corner = |out: Vec2| {
                let uv = out * MARGIN * task.bands[0] as f32;
                vertex(place + rotation * uv.extend(0.0), uv)
            };
            let corners = circle(SIDES).take(SIDES).map(corner);
            brush.layer(Layer::Paint).fan(corners);
        }
        Measure::Across => {
            let distance = |form: &&Form| form.centre.distance(place);
            let nearest = fixed
                .iter()
                .min_by(|a, b| distance(a).total_cmp(&distance(b)));
            if let Some(form) = nearest
                && let Shape::Block(size) = form.shape
            {
                let corner = |[x, y]: [f32; 2]| {
                    let at = form.place(Vec3::new(x, y, 0.5) * size);
                    vertex(at, Vec2::X * (at.x - place.x))
                };
                let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
                brush.layer(Layer::Paint).fan(corners.map(corner));
            }
        }
        _ => {}
    }
}
