//! What a prop breaks into. The fragments have its mass between them, and lie evenly about its
//! centre of mass, so that they carry on with its momentum.

use super::piece::{Piece, shape};
use super::prop::Prop;
use super::stuff::Stuff;
use glam::{DQuat, DVec3};
use windage_archery::Solid;
use windage_mechanics::{Error, Shape};

/// This share of the energy that a break takes from its cause throws the fragments apart. It is modelled.
pub(super) const SCATTERED: f64 = 0.025;

/// Two halves of a fruit, eight shards of a pot, and nothing of a balloon.
pub(super) fn of(prop: &Prop) -> Result<Vec<Prop>, Error> {
    let whole = &prop.pieces[0];
    let (form, _, rotation) = shape(whole.solid);
    let half = match form {
        Shape::Box { size } => size / 2.0,
        Shape::Cylinder { radius, length } => DVec3::new(radius, length / 2.0, radius),
        _ => DVec3::splat(whole.reach),
    };
    let solids = match whole.stuff {
        Stuff::Fruit => halves(prop.mass.centre, half.min_element()),
        Stuff::Clay => shards(prop.mass.centre, half, rotation),
        _ => Vec::new(),
    };
    let mass = prop.mass.mass / solids.len() as f64;
    let fragment = |solid| {
        let mut piece = Piece::new(solid, whole.stuff);
        piece.colour = whole.colour;
        piece.is_a_half = whole.stuff == Stuff::Fruit;
        piece.mass = mass;
        Prop::new(&prop.name, vec![piece])
    };
    solids.into_iter().map(fragment).collect()
}

/// To the left and the right. Each touches the world as a disc.
fn halves(centre: DVec3, radius: f64) -> Vec<Solid> {
    let half = |normal: DVec3| Solid::Disc {
        front: centre - normal * (0.02 * radius),
        normal,
        radius,
        thickness: 0.8 * radius,
    };
    vec![half(DVec3::X), half(DVec3::NEG_X)]
}

/// A plate in each corner, which faces outwards.
fn shards(centre: DVec3, half: DVec3, rotation: DQuat) -> Vec<Solid> {
    let shard = |corner: u8| {
        let out = DVec3::from([1, 2, 4].map(|bit| if corner & bit == 0 { -0.5 } else { 0.5 }));
        let side = 0.8 * half.min_element();
        let turn = DQuat::from_rotation_arc(DVec3::Z, out.normalize());
        Solid::Block {
            centre: centre + rotation * (out * half),
            rotation: rotation * turn * DQuat::from_rotation_z(corner.into()),
            size: DVec3::new(side, 0.7 * side, 0.2 * side),
        }
    };
    (0..8).map(shard).collect()
}
