//! The bow in the archer's hands.
//!
//! It is built in the eye's own axes at a field of view of its own, and then squeezed into the
//! world's, so that it keeps its size on screen while the view closes in. Each part is modelled for
//! a right-handed archer in the bow's axes: the origin is the throat of the grip, y is up the bow,
//! and it shoots along −z. A left-handed archer's is the mirror image.

mod anatomy;
mod compound;
mod fittings;
mod flesh;
mod hands;
mod limb;
mod longbow;
mod pose;
mod recurve;
mod skin;

pub use hands::Hands;
pub use pose::brace_height;

use super::brush::Brush;
use super::carver::Carver;
use super::mesh::Layer;
use super::shaft::Placed;
use crate::view::camera::Camera;
use crate::view::frame_state::FrameState;
use glam::{Vec2, Vec3};
use pose::Pose;
use windage_archery::BowKind;

pub fn draw(brush: &mut Brush, state: &FrameState, hands: &Hands) {
    let world = brush.lens;
    let Some(mut pose) = Pose::of(state, world.size) else {
        return;
    };
    let camera = Camera {
        eye: Vec3::ZERO,
        at: Vec3::NEG_Z,
        field: pose.field,
    };
    let lens = camera.lens(world.size);
    // The arm and the wind move the pin off the middle of the view, and the bow with it.
    let pin = state.game.pinned().as_vec3();
    let off = world
        .project(pin)
        .map_or(Vec2::ZERO, |pixel| pixel - world.size / 2.0);
    pose.follow_the_pin(off * Vec2::new(1.0, -1.0) * lens.pixel);

    brush.lens = lens;
    brush.to_world = world.axes;
    brush.solid = Layer::Held;
    brush.soft = Layer::HeldSoft;
    build(&mut Carver::new(brush, pose.bow), &pose, state, hands);

    let squeeze = Vec2::splat(world.pixel / lens.pixel).extend(1.0);
    for layer in [Layer::Held, Layer::HeldSoft] {
        for vertex in &mut brush.layer(layer).vertices {
            vertex.at = world.eye + world.axes * (vertex.at * squeeze);
        }
    }
}

/// The riser may be seen through, so what lies behind it is built first.
fn build(carver: &mut Carver, pose: &Pose, state: &FrameState, hands: &Hands) {
    let bow = state.rules().setup.bow;
    if pose.is_nocked {
        let spec = state.game.kit.rig().arrow().spec();
        let (nock, along) = pose.arrow();
        let axis = pose.bow.transform_vector3(along);
        let nock = pose.bow.transform_point3(nock);
        let mut arrow = Placed::nocked(spec, bow.kind, state.game.archer.role(), nock, axis);
        arrow.roll = pose.cock_vane;
        arrow.draw(carver.brush);
    }
    hands.bow_hand(carver, pose);
    hands.drawing_hand(carver, pose, bow.kind == BowKind::Compound);
    fittings::stabiliser(
        carver,
        bow.frame
            .map_or(0.0, |frame| frame.stabiliser_length as f32),
    );
    match bow.kind {
        BowKind::Longbow => longbow::build(carver, pose),
        BowKind::Compound => compound::build(carver, pose),
        _ => recurve::build(carver, pose),
    }
}
