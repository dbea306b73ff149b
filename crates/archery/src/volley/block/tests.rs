//! The lanes, given departures that no clean loose makes.

use super::*;
use crate::{Conditions, Face, Setup};
use glam::{DVec2, DVec3};

/// The plain arrow's speed, m/s, and the distance to the face, m.
const SPEED: f64 = 60.0;
const DISTANCE: f64 = 30.0;

fn rig(conditions: &Conditions) -> Rig {
    let mut setup = Setup::default();
    setup.bow.speed = Some(SPEED);
    Rig::new(&setup, conditions).unwrap()
}

struct BothWays<'a>(Block<'a>, Departure);

impl WithSimd for BothWays<'_> {
    type Output = [DVec2; 2];

    fn with_simd<S: Simd>(self, simd: S) -> Self::Output {
        let Self(block, departure) = self;
        let abreast = block.abreast(simd, &Mean(block.wind), &[departure])[0].unwrap();
        let alone = block.alone(&departure, 0.0).unwrap();
        [abreast, alone].map(|outcome| outcome.crossing.unwrap())
    }
}

/// Where an arrow crosses the face's plane: flown in a lane, and flown alone.
fn crossings(rig: &Rig, axis: DVec3, swing: DVec3, spin: f64) -> [DVec2; 2] {
    let block = Block {
        rig,
        range: &Range::new(DISTANCE, 0.0, Face::Wa122).unwrap(),
        wind: &WindField::CALM,
        volley: &Volley::new(Aim::default(), 1),
        index: 0,
    };
    let departure = Departure {
        swing,
        spin,
        ..rig.departure(Range::START, axis, 1.0)
    };
    pulp::Arch::new().dispatch(BothWays(block, departure))
}

/// With no force on it, the shaft sweeps a cone about its angular momentum H at the rate |H|/I.
#[test]
fn a_first_swing_and_spin_make_the_shaft_precess_as_a_free_top() {
    let rig = rig(&Conditions {
        air_density: 0.0,
        gravity: 0.0,
        ..Conditions::default()
    });
    let tensor = rig.arrow().mass_properties().inertia;
    let across = tensor.x_axis.x;
    let ahead = rig.arrow().spec().length - rig.arrow().balance();
    let swing = DVec3::X * 0.8;
    for spin in [0.0, 5000.0] {
        let momentum = DVec3::NEG_Z.cross(swing) * across + DVec3::NEG_Z * (spin * tensor.y_axis.y);
        // The tip falls back as the shaft turns, which delays the crossing a little.
        let mut axis = DVec3::NEG_Z;
        for _ in 0..5 {
            let time = (DISTANCE + ahead * (1.0 + axis.z)) / SPEED;
            axis = glam::DQuat::from_scaled_axis(momentum / across * time) * DVec3::NEG_Z;
        }
        let want = axis.truncate() * ahead;
        assert!(
            want.x > 0.08 && (spin == 0.0 || want.y.abs() > 0.01),
            "{want}"
        );
        for got in crossings(&rig, DVec3::NEG_Z, swing, spin) {
            assert!(got.distance(want) < 1e-4, "{got} is not {want}");
        }
    }
}

#[test]
fn in_air_a_first_swing_moves_an_arrow_in_a_lane_as_it_moves_one_alone() {
    let rig = rig(&Conditions::default());
    let axis = Aim {
        elevation: 0.04,
        azimuth: 0.0,
    }
    .direction();
    let [clean, _] = crossings(&rig, axis, DVec3::ZERO, 0.0);
    let [abreast, alone] = crossings(&rig, axis, DVec3::X * 4.0, 300.0);
    assert!(abreast.distance(clean) > 0.02, "{abreast} is by {clean}");
    assert!(abreast.distance(alone) < 1e-3, "{abreast} is not {alone}");
}
