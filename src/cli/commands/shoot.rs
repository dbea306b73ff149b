//! `windage shoot`: one arrow at the target.

use crate::cli::failure::Result;
use crate::cli::flags::{self, Outing, Target, World};
use crate::cli::input::{Givens, list, units::LENGTH};
use crate::cli::output::{self, Json, Plot, facts, fixed, plot};
use crate::game::events;
use glam::DVec2;
use serde_json::json;
use windage_archery::{Aim, Limit, Loose, Range};
use windage_notation::text::shown;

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
    pub fn settle(&self, world: &World, givens: &mut Givens) -> Result<(Outing, Range, Aim)> {
        let distance = givens.read("--distance", &self.distance, LENGTH, "distance")?;
        let range = self.target.range(distance, givens)?;
        let mut outing = world.outing(givens)?;
        outing.wind = outing.wind.over(&range);
        let aim = match &self.elevation {
            Some(elevation) => flags::aim(elevation, &self.azimuth, givens)?,
            None => {
                let limit = Limit::new("spot", -50.0, 50.0, "m");
                let spot = list::read(
                    "--aim-at",
                    self.aim_at.as_deref().unwrap_or("0,0"),
                    LENGTH,
                    limit,
                    2..=2,
                    givens,
                )?;
                if !outing.rig.is_stable() {
                    output::warn(
                        "this arrow has no vanes behind its balance point; it may fly far from its aim, and fall far short",
                    );
                }
                outing
                    .rig
                    .aim(&range, &outing.wind.mean(), DVec2::from_slice(&spot))
                    .map_err(|error| givens.explain(error))?
            }
        };
        Ok((outing, range, aim))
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
pub fn spot_in_words(spot: DVec2) -> String {
    let part = |metres: f64, less, more| {
        format!(
            "{} cm {}",
            fixed(metres.abs() * 100.0, 1),
            if metres < -5e-4 { less } else { more }
        )
    };
    format!(
        "{}, {}",
        part(spot.x, "left", "right"),
        part(spot.y, "low", "high")
    )
}

impl Shoot {
    pub fn run(&self) -> Result<()> {
        let mut givens = Givens::default();
        let (
            Outing {
                name, rig, wind, ..
            },
            range,
            aim,
        ) = self.aiming.settle(&self.world, &mut givens)?;
        let shot = rig
            .shoot(&range, &wind, Loose::new(aim))
            .map_err(|error| givens.explain(error))?;
        let json = events::joined([json!({ "setup": name }), events::shot(aim, &shot)]);
        let (impact, hit) = (shot.impact(), json["hit"].as_str().unwrap_or_default());
        let crossing = shot
            .crossing()
            .map_or("never reached the face's plane".into(), spot_in_words);
        self.plot.draw(|| {
            let title = format!(
                "{} at {} m scores {}: {crossing}",
                shown(&name),
                fixed(range.distance(), 0),
                shot.score()
            );
            plot::face::draw(&title, range.face(), shot.crossing().as_slice(), None)
        })?;
        let degrees = |angle: f64| format!("{}°", fixed(angle.to_degrees(), 4));
        let quiver = |quiver: &windage_archery::Quiver| {
            format!(
                "{:.1} Hz, {:.1} mm at the nock",
                quiver.hz(),
                quiver.amplitude() * 1e3
            )
        };
        self.json.print(&json, || {
            facts([
                ("setup", name.clone()),
                ("elevation", degrees(aim.elevation)),
                ("azimuth", degrees(aim.azimuth)),
                ("bow turn", degrees(shot.bow_turn())),
                (
                    "hit",
                    if impact.stuck {
                        format!("{hit}, {:.1} cm deep", impact.depth * 100.0)
                    } else {
                        format!("{hit}, and bounced")
                    },
                ),
                ("score", shot.score().to_string()),
                ("place", crossing.clone()),
                (
                    "flight",
                    format!(
                        "{:.3} s, arriving at {:.1} m/s",
                        impact.pose.time,
                        impact.pose.velocity.length()
                    ),
                ),
                ("quiver", shot.quiver().map_or("none".into(), quiver)),
            ])
        })
    }
}
