//! An arrow in your own game: your frame times, your wind and your obstacles.

use windage_archery::{
    Conditions, Contact, DVec3, Error, Face, Loose, Material, Obstacles, Range, Rig, Setup,
};

/// A wall of straw 30 m downrange.
struct Wall;

impl Obstacles for Wall {
    fn sweep(&self, from: DVec3, to: DVec3) -> Option<Contact> {
        if from.z >= -30.0 && to.z < -30.0 {
            let fraction = (from.z + 30.0) / (from.z - to.z);
            Some(Contact::new(fraction, DVec3::Z, Material::STRAW))
        } else {
            None
        }
    }
}

fn main() -> Result<(), Error> {
    let rig = Rig::new(&Setup::default(), &Conditions::default())?;
    let wind = |place: DVec3, time: f64| DVec3::X * (2.0 + place.y + time.sin());
    let aim = windage_archery::Aim {
        elevation: 0.05,
        azimuth: 0.0,
    };

    let mut arrow = rig.launch(Range::START, aim.direction(), 1.0, 0.0)?;
    for dt in [0.016, 0.007, 0.033, 0.25].into_iter().cycle() {
        if !arrow.is_moving() {
            break;
        }
        arrow.step(dt, &wind, &Wall)?;
        println!("{:.3} s: tip at {:.3}", arrow.pose().time, arrow.pose().tip);
    }

    // The game's own shot, at a boss in the same place, lands there too.
    let game = rig.shoot(
        &Range::new(30.0, 0.0, Face::FiveRing)?,
        &wind,
        Loose::new(aim),
    )?;
    assert!(arrow.pose().tip.distance(game.pose(game.duration()).tip) < 1e-3);
    Ok(())
}
