//! `windage pictures`: stills and an animation of one shot, from the game's own renderer.

use crate::cli::failure::{Failure, Result};
use crate::cli::output;
use crate::view::{self, Picture};
use crate::words::Words;
use std::path::PathBuf;
use std::sync::Arc;
use windage_archery::Limit;
use windage_game::Quality;
use windage_game::Station;
use windage_notation::{Givens, optional_name, units};

#[derive(clap::Args)]
pub struct Pictures {
    /// The folder to write them to
    folder: PathBuf,
    /// Width and height in pixels
    #[arg(
        long,
        value_name = "W,H",
        default_value = "1280,720",
        allow_hyphen_values = true
    )]
    size: String,
    /// low, medium or high [default: high]
    #[arg(long, value_name = "NAME")]
    quality: Option<String>,
    /// en or zh [default: en]
    #[arg(long, value_name = "NAME")]
    lang: Option<String>,
    /// Leave out the animation, which takes longest
    #[arg(long)]
    stills: bool,
    /// Instead, show each bow at four moments of a shot, and left-handed at two
    #[arg(long)]
    bows: bool,
    /// Instead, show full draw with no HUD, in 2 and 5 m/s of wind from each side
    #[arg(long, conflicts_with = "bows")]
    winds: bool,
    /// Instead, show these stations of the course at four moments of a shot [default: all]
    #[arg(long, value_name = "N,N", num_args = 0.., value_delimiter = ',', conflicts_with_all = ["bows", "winds"])]
    stations: Option<Vec<u8>>,
    /// Instead, show the first twenty marks of the rovings with these seeds
    #[arg(long, value_name = "N,N", value_delimiter = ',', conflicts_with_all = ["bows", "winds", "stations"])]
    rovings: Vec<u64>,
    /// Instead, show each rival through a shot, and at the end of a match
    #[arg(long, conflicts_with_all = ["bows", "winds", "stations", "rovings"])]
    rivals: bool,
}

fn failed(error: impl std::fmt::Display) -> Failure {
    Failure::NoAnswer(format!("cannot make the pictures: {error}"))
}

impl Pictures {
    pub fn run(&self) -> Result<()> {
        let limit = Limit::new("size", 240.0, 4096.0, "");
        let size = Givens::default().list("--size", &self.size, units::NUMBER, limit, 2..=2)?;
        let quality = optional_name("--quality", &self.quality)?.unwrap_or(Quality::High);
        let language = optional_name("--lang", &self.lang)?.unwrap_or_default();
        let stations = self.stations()?;
        std::fs::create_dir_all(&self.folder)
            .map_err(|error| Failure::Input(format!("{}: {error}", self.folder.display())))?;
        let size = [size[0] as u32, size[1] as u32];
        let mut studio = view::Studio::open(quality, Words(language), size).map_err(failed)?;
        if !stations.is_empty() {
            for station in stations {
                self.save(studio.station(station).map_err(failed)?)?;
            }
            return Ok(());
        }
        if !self.rovings.is_empty() {
            let mut walks = self.rovings.iter();
            return walks.try_for_each(|&seed| self.save(studio.marks(seed).map_err(failed)?));
        }
        let stills = if self.bows {
            studio.bows()
        } else if self.rivals {
            studio.rivals()
        } else if self.winds {
            studio.winds()
        } else {
            studio.stills()
        };
        self.save(stills.map_err(failed)?)?;
        if !(self.stills || self.bows || self.winds || self.rivals) {
            studio.size = [640, 360];
            let film = studio.film().map_err(failed)?;
            output::save("the animation", &self.folder.join("shot.gif"), &film)?;
        }
        Ok(())
    }

    /// Those that were asked for.
    fn stations(&self) -> Result<Vec<&'static Arc<Station>>> {
        let find = |&number: &u8| {
            Station::numbered(number)
                .map_err(|error| Failure::Input(format!("--stations: {error}")))
        };
        match self.stations.as_deref() {
            None => Ok(Vec::new()),
            Some([]) => Ok(Station::all().iter().collect()),
            Some(numbers) => numbers.iter().map(find).collect(),
        }
    }

    fn save(&self, stills: Vec<(String, Picture)>) -> Result<()> {
        for (name, picture) in stills {
            let path = self.folder.join(format!("{name}.png"));
            output::save("the picture", &path, &picture.png().map_err(failed)?)?;
        }
        Ok(())
    }
}
