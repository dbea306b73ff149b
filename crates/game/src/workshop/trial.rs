//! A design tried out: how it leaves the bow, and how it flies.

use super::tuning::Remedies;
use crate::arrows::Design;
use crate::shot::Advice;
use crate::world::Venue;
use glam::{DVec2, DVec3};
use windage_archery::{
    Aim, Conditions, Error, Face, Moment, Pose, Range, Rig, Setup, Tune, WindField,
};

/// How many moments there are of the loose, and of each flight.
const MOMENTS: usize = 240;
const LOOKS: u32 = 90;
/// A rough loose slips by this share more or less than usual.
const ROUGH: f64 = 0.2;

/// What an arrow does at [`Trial::FAR`].
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    /// How far each m/s of crosswind carries it, m.
    pub drift: f64,
    /// How far above the line of sight it is at half way, m.
    pub rise: f64,
    /// How far aside the worse of the two rough looses sends it, m.
    pub rough: f64,
}

/// All that the workshop shows of one setup.
#[derive(Clone, Debug)]
pub struct Trial {
    /// From the bow, m/s.
    pub speed: f64,
    /// How its spine suits the bow.
    pub tune: Tune,
    /// Whether it is shorter than the draw. `tune` then says nothing of a real arrow.
    pub is_too_short: bool,
    /// The parts in stock that would tune it.
    pub remedies: Remedies,
    /// The loose.
    pub moments: Vec<Moment>,
    /// Its flight to [`NEAR`](Self::NEAR), at even steps of the way.
    pub fletched: Vec<Pose>,
    /// A bare shaft's from the same aim, for as far as it gets.
    pub bare: Vec<Pose>,
    /// `None` if it does not reach that far, or tumbles.
    pub far: Option<Figures>,
}

impl Trial {
    /// Where a bare shaft is shot, m.
    pub const NEAR: f64 = 18.0;
    /// Where drift is measured, which is the daily's distance, m.
    pub const FAR: f64 = 70.0;

    /// Fails if the shaft buckles, or does not reach even the near target.
    pub fn of(setup: &Setup) -> Result<Self, Error> {
        let rig = Rig::new(setup, &Conditions::default())?;
        let tune = rig.tune(Self::NEAR)?;
        let range = Range::new(Self::NEAR, 0.0, Face::FiveRing)?;
        let aim = rig.aim(&range, &WindField::CALM, DVec2::ZERO)?;
        Ok(Self {
            speed: rig.launch_speed(),
            is_too_short: Design::of(*setup).is_too_short(),
            remedies: Remedies::in_stock(&tune, setup, Self::NEAR),
            tune,
            moments: rig.loose_moments(1.0, MOMENTS)?,
            fletched: path(&rig, aim)?,
            bare: path(&rig.bare()?, aim)?,
            far: Figures::of(&rig),
        })
    }

    /// Whether its tail meets the riser.
    pub fn strikes_the_riser(&self) -> bool {
        self.tune.strikes_the_riser()
    }

    /// Whether it is long enough, is matched, and clears the riser.
    pub fn is_tuned(&self) -> bool {
        self.tune.is_tuned() && !self.is_too_short
    }
}

/// Where the shaft is as it passes the button or the shelf, m to the right.
pub fn at_the_button(moment: &Moment) -> Option<f64> {
    let pair = moment
        .shaft
        .windows(2)
        .find(|pair| pair[0].y <= 0.0 && pair[1].y > 0.0)?;
    Some(pair[0].lerp(pair[1], pair[0].y / (pair[0].y - pair[1].y)).x)
}

/// The arrow as it comes to be `out` metres down the range, in calm air.
fn arrival(rig: &Rig, aim: Aim, out: f64) -> Result<Option<Pose>, Error> {
    let place = Range::START + DVec3::NEG_Z * out;
    rig.launch(Range::START, aim.direction(), 1.0, 0.0)?
        .fly_to(place, DVec3::Z, &WindField::CALM)
}

fn path(rig: &Rig, aim: Aim) -> Result<Vec<Pose>, Error> {
    let mut path = Vec::new();
    for look in 1..=LOOKS {
        path.extend(arrival(
            rig,
            aim,
            Trial::NEAR * f64::from(look) / f64::from(LOOKS),
        )?);
    }
    Ok(path)
}

impl Figures {
    fn of(rig: &Rig) -> Option<Self> {
        let range = Range::new(Trial::FAR, 0.0, Face::Wa122).ok()?;
        let aim = rig.aim(&range, &WindField::CALM, DVec2::ZERO).ok()?;
        let spot = |slip: f64, out: f64| {
            let rig = rig.slipping(slip).ok()?;
            Some(range.spot(arrival(&rig, aim, out).ok()??.tip))
        };
        let clean = spot(0.0, Trial::FAR)?;
        let aside = |slip: f64| Some((spot(slip, Trial::FAR)? - clean).x.abs());
        Some(Self {
            drift: Advice::work_out(rig, &range, &Venue::for_contests(0), aim)?.across,
            rise: spot(0.0, Trial::FAR / 2.0)?.y,
            rough: aside(ROUGH)?.max(aside(-ROUGH)?),
        })
    }
}
