//! A rival's bow and the arrow on it, as they are seen from a few paces.

use super::DARK;
use super::stance::{GRIP, Stance};
use crate::view::scene::brush::{Brush, Ring, ring};
use crate::view::scene::carver::Carver;
use crate::view::scene::mesh::rgb;
use crate::view::scene::shaft::Placed;
use glam::Vec3;
use windage_archery::{BowKind, Setup};
use windage_game::Role;

const STRING: Vec3 = rgb([250, 246, 232]);
const STEEL: Vec3 = rgb([190, 196, 204]);

pub fn draw(brush: &mut Brush, setup: &Setup, stance: &Stance, colour: Vec3) {
    const PIECES: i8 = 10;
    let kind = setup.bow.kind;
    // Half its height, how far its tips curl forward, and how far they come back with the string, m.
    let (half, curl, give) = match kind {
        BowKind::Longbow => (0.8, 0.0, 0.3),
        BowKind::Compound => (0.42, 0.0, 0.05),
        _ => (0.74, 0.13, 0.26),
    };
    let drawn = (stance.string - stance.brace) * give;
    let limb = |along: f32| {
        let bend = (stance.brace + drawn + curl) * along.powi(2) - curl * along.powi(8);
        Vec3::new(0.0, (half - 0.45 * drawn) * along, bend)
    };
    let part = |piece: i8| {
        let along = f32::from(piece) / f32::from(PIECES);
        let is_riser = kind != BowKind::Longbow && along.abs() < 0.35;
        let radius = if is_riser {
            0.024
        } else {
            0.02 - 0.011 * along.abs()
        };
        ring(stance.bow.transform_point3(limb(along)), radius, colour)
    };
    let rings: Vec<Ring> = (-PIECES..=PIECES).map(part).collect();
    brush.tube(&rings, Vec3::X);

    let mut carver = Carver::new(brush, stance.bow);
    let nock = Vec3::Z * stance.string;
    for tip in [limb(-1.0), limb(1.0)] {
        carver.rod(tip, nock, 0.003, STRING);
        if kind == BowKind::Compound {
            carver.ball(tip, 0.045, STEEL);
            carver.rod(
                tip - Vec3::Z * 0.03,
                tip.with_y(0.0) - Vec3::Z * 0.05,
                0.002,
                DARK,
            );
        }
    }
    let rod = setup
        .bow
        .frame
        .map_or(0.0, |frame| frame.stabiliser_length as f32);
    if rod > 0.0 {
        let end = Vec3::new(0.0, -2.5 * GRIP, -rod);
        carver.rod(end.with_z(0.0), end, 0.008, DARK);
        carver.rod(end, end + Vec3::Z * 0.04, 0.016, STEEL);
    }
    if stance.is_nocked {
        let axis = stance.bow.transform_vector3(Vec3::NEG_Z);
        let nock = stance.bow.transform_point3(nock);
        Placed::nocked(&setup.arrow, kind, Role::Rival, nock, axis).draw(brush);
    }
}
