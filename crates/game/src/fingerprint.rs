//! One hash of a set of shots, to show that they fly alike in every release and on every platform.

use crate::players::solver::Try;
use crate::world::Station;
use fnv::FnvHasher;
use std::hash::Hasher;
use windage_archery::{
    Conditions, DVec2, Error, Face, Loose, Model, Range, Rig, Setup, Shot, WindField,
};

/// Where the shots are aimed, m: at the gold, the straw, the stand and past the boss.
const SPOTS: [[f64; 2]; 4] = [[0.0, 0.0], [0.5, 0.1], [0.0, -0.68], [1.5, 0.0]];
/// Distance (m) and slope (rad).
const RANGES: [(f64, f64); 3] = [(18.0, 0.0), (70.0, 0.0), (40.0, 0.3)];

/// The hash, in hexadecimal, of every bit of the results of 288 shots: three bows and a bare
/// shaft, both models, three ranges, three winds and four spots. After it comes that of how some
/// tricks leave their props.
pub fn fingerprint() -> Result<String, Error> {
    let mut bare = Setup::recurve();
    bare.arrow.vanes.count = 0;
    let mut hasher = FnvHasher::default();
    for setup in [Setup::longbow(), Setup::recurve(), Setup::compound(), bare] {
        for model in [Model::Rigid, Model::PointMass] {
            let mut conditions = Conditions::default();
            conditions.model = model;
            let rig = Rig::new(&setup, &conditions)?;
            for (distance, slope) in RANGES {
                shoot_at(&rig, &Range::new(distance, slope, Face::Wa80)?, &mut hasher)?;
            }
        }
    }
    Ok(format!("{:016x} {:016x}", hasher.finish(), tricks()?))
}

/// Stacks, ropes, a hinge, a rolling barrel, shards and balloons.
fn tricks() -> Result<u64, Error> {
    let mut hasher = FnvHasher::default();
    for number in [19, 21, 23, 29] {
        let station = Station::numbered(number)?;
        let [right, up, wait] = station.solution.shots[0];
        let played = Try::new(station, &station.solution)?.shoot(DVec2::new(right, up), wait);
        hasher.write(serde_json::json!(played.record.left).to_string().as_bytes());
    }
    Ok(hasher.finish())
}

fn shoot_at(rig: &Rig, range: &Range, hasher: &mut FnvHasher) -> Result<(), Error> {
    let winds = [
        (WindField::CALM, 1.0),
        (WindField::steady(4.0, 4.0)?, 1.0),
        (WindField::gusty(5.0, 1.2, 7)?.over(range), 0.97),
    ];
    for spot in SPOTS {
        let aim = rig.aim(range, &WindField::CALM, DVec2::from(spot))?;
        for (wind, draw) in &winds {
            let mut loose = Loose::new(aim);
            loose.draw = *draw;
            loose.time = 12.5;
            for figure in figures(&rig.shoot(range, wind, loose)?) {
                hasher.write(&figure.to_le_bytes());
            }
        }
    }
    Ok(())
}

/// The flight and where it ended. The quiver is drawn but never saved, so only its pitch is here.
fn figures(shot: &Shot) -> Vec<f64> {
    let impact = shot.impact();
    let mut figures = vec![
        shot.bow_turn(),
        f64::from(shot.score()),
        impact.depth,
        shot.quiver().map_or(0.0, |quiver| quiver.hz()),
    ];
    for pose in [shot.pose(0.2), impact.pose, shot.pose(shot.duration())] {
        figures.extend([pose.time, pose.roll]);
        for vector in [pose.tip, pose.axis, pose.velocity, pose.omega] {
            figures.extend(vector.to_array());
        }
    }
    figures
}
