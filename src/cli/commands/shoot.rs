//! `windage shoot`: one arrow at the target.

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::{self, Outing, Target, World};
use crate::cli::output::{self, Json, Plot, facts, fixed, plot};
use crate::words::Words;
use crate::words::commands::{arrow::SETUP, shoot as t};
use glam::DVec2;
use serde_json::json;
use windage_archery::{Aim, Error, Limit, Loose, Range, Shot, Struck};
use windage_game::json;
use windage_notation::Givens;
use windage_notation::text::shown;
use windage_notation::units::LENGTH;

const SPOT: Limit = Limit::new("spot", -50.0, 50.0, "m");
/// An offset below this shows as 0.0 cm, m.
const HALF_A_MILLIMETRE: f64 = 5e-4;
/// A slant below this shows as 0.0°.
const LEAST_SLANT: f64 = 0.05;

/// Where to shoot, which `volley` shares.
#[derive(clap::Args)]
pub struct Aiming {
    /// From the arrow's tip to the face's centre
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    distance: String,
    #[command(flatten)]
    target: Target,
    /// The spot to land on in the mean wind [default: the centre]
    #[arg(long, value_name = "RIGHT,UP", allow_hyphen_values = true, conflicts_with_all = ["elevation", "azimuth"])]
    aim_at: Option<String>,
    /// Hold the bow this far above level, instead of aiming
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    elevation: Option<String>,
    /// And this far to the right
    #[arg(
        long,
        value_name = "A",
        allow_hyphen_values = true,
        requires = "elevation"
    )]
    azimuth: Option<String>,
}

impl Aiming {
    pub fn settle(
        &self,
        world: &World,
        givens: &mut Givens,
        words: Words,
    ) -> Result<(Outing, Range, Aim)> {
        let distance = givens.read("--distance", &self.distance, LENGTH, "distance")?;
        let range = self.target.range(distance, givens)?;
        let mut outing = world.outing(givens)?;
        outing.wind = outing.wind.over(&range);
        let aim = match &self.elevation {
            Some(elevation) => flags::aim(elevation, &self.azimuth, givens)?,
            None => self.solve(&outing, &range, givens, words)?,
        };
        Ok((outing, range, aim))
    }

    /// The aim that lands on `--aim-at` in the mean wind.
    fn solve(
        &self,
        outing: &Outing,
        range: &Range,
        givens: &mut Givens,
        words: Words,
    ) -> Result<Aim> {
        let text = self.aim_at.as_deref().unwrap_or("0,0");
        let spot = DVec2::from_slice(&givens.list("--aim-at", text, LENGTH, SPOT, 2..=2)?);
        let ground = Range::START.y * range.slope().cos();
        if spot.y < -ground {
            return Err(Failure::NoAnswer(format!(
                "--aim-at is under the ground, which is {} cm below the centre",
                fixed(ground * 100.0, 1)
            )));
        }
        let aim = outing.rig.aim(range, &outing.wind.mean(), spot);
        if !outing.rig.is_stable() {
            // The reach that the search found is a point mass's, and not this arrow's.
            if let Err(Error::OutOfReach { .. }) = aim {
                return Err(Failure::NoAnswer(
                    "the target is out of reach, and this arrow has no vanes behind its balance point".into(),
                ));
            }
            output::warn(words.say(t::UNSTABLE));
        }
        Ok(aim?)
    }
}

#[derive(clap::Args)]
pub struct Shoot {
    #[command(flatten)]
    aiming: Aiming,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    plot: Plot,
    #[command(flatten)]
    world: World,
}

/// As in "3.1 cm left, 0.4 cm high".
pub fn spot_in_words(spot: DVec2, words: Words) -> String {
    let part = |metres: f64, less, more| {
        let way = if metres < -HALF_A_MILLIMETRE {
            less
        } else {
            more
        };
        words.fill(way, &[&fixed(metres.abs() * 100.0, 1)])
    };
    let across = part(spot.x, t::LEFT, t::RIGHT);
    let up = part(spot.y, t::LOW, t::HIGH);
    words.fill(t::SPOT, &[&across, &up])
}

impl Shoot {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let (outing, range, aim) = self.aiming.settle(&self.world, givens, words)?;
        let shot = outing.rig.shoot(&range, &outing.wind, Loose::new(aim))?;
        self.plot.draw(|| {
            let (name, distance) = (shown(&outing.name), fixed(range.distance(), 0));
            let title = words.fill(
                t::TITLE,
                &[&name, &distance, &shot.score(), &place(&shot, words)],
            );
            plot::face::draw(
                &title,
                range.face(),
                shot.crossing().as_slice(),
                None,
                words,
            )
        })?;
        let json = json::joined([json!({ "setup": outing.name }), json::shot(aim, &shot)]);
        self.json
            .print(&json, || report(&outing.name, aim, &shot, words))
    }
}

fn place(shot: &Shot, words: Words) -> String {
    match shot.crossing() {
        Some(spot) => spot_in_words(spot, words),
        None => words.say(t::SHORT).into(),
    }
}

fn report(setup: &str, aim: Aim, shot: &Shot, words: Words) -> String {
    let angle = |phrase, angle: f64| words.fact(phrase, &[&fixed(angle.to_degrees(), 4)]);
    let impact = shot.impact();
    let struck = words.say(match shot.struck() {
        Struck::Face => t::FACE,
        Struck::Boss => t::BOSS,
        Struck::Stand => t::STAND,
        _ => t::GROUND,
    });
    let hit = if impact.stuck { t::STUCK } else { t::BOUNCED };
    let speed = fixed(impact.pose.velocity.length(), 1);
    let quiver = shot
        .quiver()
        .map_or(words.fact(t::NO_QUIVER, &[]), |quiver| {
            let slant = quiver.slant().to_degrees();
            let phrase = if slant < LEAST_SLANT {
                t::QUIVER
            } else {
                t::SLANTED_QUIVER
            };
            let [hz, swing, slant] =
                [quiver.hz(), quiver.amplitude() * 1e3, slant].map(|x| fixed(x, 1));
            words.fact(phrase, &[&hz, &swing, &slant])
        });
    facts([
        words.fact(SETUP, &[&setup]),
        angle(t::ELEVATION, aim.elevation),
        angle(t::AZIMUTH, aim.azimuth),
        angle(t::BOW_TURN, shot.bow_turn()),
        words.fact(hit, &[&struck, &fixed(impact.depth * 100.0, 1)]),
        words.fact(t::SCORE, &[&shot.score()]),
        words.fact(t::PLACE, &[&place(shot, words)]),
        words.fact(t::FLIGHT, &[&fixed(impact.pose.time, 3), &speed]),
        quiver,
    ])
}
