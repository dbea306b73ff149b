//! `windage setup`: the presets, and each as a file to start from.

use crate::cli::failure::Result;
use crate::cli::output::{Json, Table, figures};
use crate::words::Words;
use crate::words::commands::arrow as t;
use serde_json::json;
use windage_archery::{Conditions, Rig};
use windage_notation::{Givens, Named, Preset, optional_name, setup, units};

#[derive(clap::Args)]
pub struct Setup {
    /// longbow, recurve, compound, olympic, barebow or hunter
    name: Option<String>,
    #[command(flatten)]
    json: Json,
}

impl Setup {
    pub fn run(&self, _: &mut Givens, words: Words) -> Result<()> {
        match optional_name("the preset", &self.name)? {
            Some(preset) => self.print(preset, words),
            None => self.list(words),
        }
    }

    fn print(&self, preset: Preset, words: Words) -> Result<()> {
        let name = preset.name();
        let keys = setup::print(&preset.setup());
        let file = format!("# {}\n{keys}", words.fill(t::PRESET_FILE, &[&name]));
        self.json
            .print(&json!({ "setup": name, "file": file }), || file)
    }

    fn list(&self, words: Words) -> Result<()> {
        let mut listed = Vec::new();
        let mut rows = Vec::new();
        for &(name, preset) in Preset::ALL {
            let setup = preset.setup();
            let rig = Rig::new(&setup, &Conditions::default())?;
            let mass = rig.arrow().mass();
            let speed = rig.launch_speed();
            listed.push(json!({ "name": name, "mass_kg": mass, "launch_speed_mps": speed }));
            rows.push(vec![
                name.into(),
                format!("{} lb", figures(setup.bow.draw_weight / units::POUND_FORCE)),
                format!("{:.1} g", mass * 1e3),
                format!("{speed:.1} m/s"),
            ]);
        }
        self.json.print(&json!({ "presets": listed }), || {
            let heading = [t::PRESET, t::DRAW, t::ARROW, t::SPEED].map(|name| words.say(name));
            let table = Table::new(1, &heading, rows).text();
            format!("{table}\n{}\n", words.say(t::HOW_TO_START))
        })
    }
}
