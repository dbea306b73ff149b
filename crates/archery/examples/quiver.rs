//! Samples a stuck arrow's quiver along its shaft, as you would to draw it.

use windage_archery::{Conditions, DVec2, Error, Face, Loose, Range, Rig, Setup, WindField};

fn main() -> Result<(), Error> {
    let rig = Rig::new(&Setup::recurve(), &Conditions::default())?;
    let range = Range::new(30.0, 0.0, Face::FiveRing)?;
    let wind = WindField::steady(3.0, 1.5)?;
    let shot = rig.shoot(
        &range,
        &wind,
        Loose::new(rig.aim(&range, &wind, DVec2::ZERO)?),
    )?;
    let length = rig.arrow().spec().length;

    println!("ms after the hit, then the shaft's x in mm at six points from nock to tip");
    for ms in (0..80).step_by(4) {
        let pose = shot.pose(shot.impact().pose.time + f64::from(ms) / 1000.0);
        let points = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|share| {
            let from_nock = share * length;
            pose.tip - pose.axis * (length - from_nock) + shot.bend(&pose, from_nock)
        });
        println!("{ms:3} {:6.1?}", points.map(|point| point.x * 1000.0));
    }
    Ok(())
}
