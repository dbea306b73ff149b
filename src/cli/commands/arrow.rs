//! `windage arrow`: what a setup's arrow is like.

use crate::cli::failure::Result;
use crate::cli::flags;
use crate::cli::output::{Json, facts, fixed};
use crate::words::Words;
use crate::words::commands::arrow as t;
use serde_json::json;
use windage_archery::{Conditions, Rig};
use windage_notation::{Givens, units};

#[derive(clap::Args)]
pub struct Arrow {
    #[command(flatten)]
    bow: flags::BowFlag,
    /// The length in the target
    #[arg(
        long,
        value_name = "D",
        default_value = "150 mm",
        allow_hyphen_values = true
    )]
    buried: String,
    #[command(flatten)]
    json: Json,
}

impl Arrow {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let buried = givens.read("--buried", &self.buried, units::LENGTH, "buried length")?;
        let (name, setup) = flags::setup_or_default(&self.bow.setup)?;
        let rig = Rig::new(&setup, &Conditions::default())?;
        let arrow = rig.arrow();
        let free = arrow.free_hz();
        let stuck = arrow.stuck_hz(buried)?;
        let foc = 100.0 * (arrow.balance() / setup.arrow.length - 0.5);
        let json = json!({
            "setup": name,
            "mass_kg": arrow.mass(),
            "balance_m": arrow.balance(),
            "foc_percent": foc,
            "drag_coefficient": arrow.drag_coefficient(),
            "launch_speed_mps": rig.launch_speed(),
            "free_hz": free,
            "stuck_hz": stuck,
        });
        let drag = match setup.arrow.drag_coefficient {
            Some(_) => t::DRAG_GIVEN,
            None => t::DRAG_ESTIMATED,
        };
        self.json.print(&json, || {
            let [grams, grains] = [(1e-3, 2), (units::GRAIN, 0)]
                .map(|(unit, places)| fixed(arrow.mass() / unit, places));
            let speed = rig.launch_speed();
            let [free, stuck] = [free, stuck].map(|modes| modes.map(|hz| fixed(hz, 1)));
            facts([
                words.fact(t::SETUP, &[&name]),
                words.fact(t::MASS, &[&grams, &grains]),
                words.fact(
                    t::BALANCE,
                    &[&fixed(arrow.balance() * 100.0, 1), &fixed(foc, 1)],
                ),
                words.fact(drag, &[&fixed(arrow.drag_coefficient(), 2)]),
                words.fact(
                    t::LAUNCH_SPEED,
                    &[&fixed(speed, 1), &fixed(speed / units::FOOT, 0)],
                ),
                words.fact(t::FLEXES, &[&free[0], &free[1]]),
                words.fact(t::QUIVERS, &[&stuck[0], &stuck[1], &fixed(buried * 1e3, 0)]),
            ])
        })
    }
}
