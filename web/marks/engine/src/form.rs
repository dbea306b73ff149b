//! The page's form, as it was typed.

use crate::field::{self, Measure};
use crate::refusal::Refusal;
use serde::Deserialize;
use std::collections::BTreeMap;
use windage_archery::{Conditions, Error, Marks, Release, Setup, Sight};
use windage_notation::marks::{Assumptions, Bow, EYE_WITHOUT_SIGHT, Phrasebook, Written};
use windage_notation::units::{METRES, Unit, YARDS};
use windage_notation::weather::Air;
use windage_notation::{Givens, Named, Preset, distances};

const MOST_ROWS: usize = 200;

/// Any text may be empty.
#[derive(Deserialize)]
pub struct Form {
    /// Each field's text, by its id.
    fields: BTreeMap<String, String>,
    /// Each with its distance, its reading, and the unit of that distance.
    marks: Vec<[String; 3]>,
    /// What the page calls the bow, and its kind.
    pub name: String,
    kind: String,
}

/// A form that has been checked and fitted. All of it is in SI.
pub struct Question<'a> {
    form: &'a Form,
    bow: Bow,
    air: [Air; 2],
    pub shot_in: Vec<Written>,
    pub marks: Marks,
    pub distances: Vec<f64>,
    pub slope: f64,
    /// Of the form's unit of distance.
    pub size: f64,
}

impl Question<'_> {
    pub fn basis<'a>(&'a self, words: Phrasebook<'a>) -> Assumptions<'a> {
        let form = self.form;
        Assumptions {
            setup: &form.kind,
            bow: &self.bow,
            is_measured: !form.text("peep").is_empty(),
            has_sight: form.has_sight(),
            shot_in: &self.shot_in,
            air: self.air,
            marks: &self.marks,
            in_yards: form.is_in_yards(),
            words,
        }
    }
}

/// What a field takes, if a bare number in it changes its meaning with the form's units.
fn measure(id: &str) -> Option<Measure> {
    Some(match id {
        "click" => Measure::of_setup("sight.unit", "mm"),
        "peep" => Measure::of_setup("sight.peep_height", "cm"),
        "radius" => Measure::of_setup("sight.radius", "cm"),
        "speed" => field::BOW_SPEED,
        "shotTemperature" | "temperature" => field::WARMTH,
        "shotAltitude" | "altitude" => field::ALTITUDE,
        _ => return None,
    })
}

fn unit_of(in_yards: bool) -> &'static Unit {
    if in_yards { YARDS } else { METRES }
}

impl Form {
    pub fn read(json: &str) -> Result<Self, Refusal> {
        serde_json::from_str(json).map_err(|error| Refusal::Other {
            message: error.to_string(),
        })
    }

    pub fn text(&self, id: &str) -> &str {
        self.fields.get(id).map_or("", |text| text.trim())
    }

    fn is_in_yards(&self) -> bool {
        self.text("units") == "yd"
    }

    fn has_sight(&self) -> bool {
        self.text("scale") != "none"
    }

    /// The form's units have just been changed. These are the fields that must change with them to
    /// mean what they did.
    pub fn converted(&self) -> BTreeMap<&str, String> {
        let converted = |id| {
            Some((
                id,
                measure(id)?.converted(self.text(id), self.is_in_yards())?,
            ))
        };
        self.fields
            .keys()
            .map(String::as_str)
            .filter_map(converted)
            .collect()
    }

    /// In SI, or `None` if it is empty.
    fn measured(&self, id: &str) -> Result<Option<f64>, Refusal> {
        let read = |measure: Measure| measure.read(id, self.text(id), self.is_in_yards());
        measure(id).map_or(Ok(None), read)
    }

    pub fn question(&self) -> Result<Question<'_>, Refusal> {
        let size = unit_of(self.is_in_yards()).size;
        let refusal = |error| Refusal::of(error, size);
        let division = self.division()?;
        let shot_in = self.shot_in()?;
        let distances = self.distances()?;
        let slope = field::SLOPE.read("slope", self.text("slope"), false)?;
        let setup = self.setup()?;
        let then = self.air("shotTemperature", "shotAltitude")?;
        let today = self.air("temperature", "altitude")?.since(then);
        let mut conditions = Conditions::default();
        conditions.air_density = then.density().map_err(refusal)?;
        let bow = Bow {
            setup,
            conditions,
            division,
        };
        let marks = self.fit(&bow, &shot_in, size)?;
        Ok(Question {
            form: self,
            bow,
            air: [then, today],
            shot_in,
            marks: today
                .density()
                .and_then(|density| marks.in_air(density))
                .map_err(refusal)?,
            distances,
            slope: slope.unwrap_or(0.0),
            size,
        })
    }

    fn fit(&self, bow: &Bow, shot_in: &[Written], size: f64) -> Result<Marks, Refusal> {
        let fit = bow.fit(shot_in);
        let is_in_clicks = self.text("scale") == "click";
        let row_at = |distance: f64| {
            let mut shot = (0..self.marks.len())
                .filter(|&i| !self.marks[i][1].trim().is_empty())
                .zip(shot_in);
            let row = shot.find(|(_, written)| written.reading().distance == distance);
            format!("distance{}", row.map_or(0, |(i, _)| i))
        };
        match (bow.better_scale(shot_in, &fit), fit) {
            (Some(_), _) | (_, Err(Error::ImpossibleReadings)) if is_in_clicks => {
                Err(Refusal::Click { field: "click" })
            }
            (Some(better), _) => Err(Refusal::Scale {
                field: "scale",
                better,
            }),
            (_, Err(Error::OutOfReach { distance, reach })) => Err(Refusal::OutOfReach {
                field: row_at(distance),
                distance: distance / size,
                reach: reach / size,
            }),
            (_, fit) => fit.map_err(|error| Refusal::of(error, size)),
        }
    }

    /// A row with no reading is one that has not been shot yet.
    fn shot_in(&self) -> Result<Vec<Written>, Refusal> {
        let mut shot_in = Vec::new();
        for (i, [distance, mark, unit]) in self.marks.iter().enumerate() {
            if self.has_sight()
                && let Some(mark) = field::READING.read(&format!("mark{i}"), mark, false)?
            {
                let in_yards = unit == "yd";
                let metres = field::DISTANCE.needed(&format!("distance{i}"), distance, in_yards)?;
                let unit = unit_of(in_yards);
                shot_in.push(Written {
                    distance: unit.number_for(metres),
                    unit: Some(unit),
                    mark,
                });
            }
        }
        Ok(shot_in)
    }

    fn division(&self) -> Result<f64, Refusal> {
        let division = Measure::of_setup("sight.unit", "mm");
        match self.text("scale") {
            "none" => Ok(Sight::default().unit),
            "click" => division.needed("click", self.text("click"), self.is_in_yards()),
            length => division.needed("scale", length, false),
        }
    }

    fn setup(&self) -> Result<Setup, Refusal> {
        let mut setup = Preset::named(self.text("preset"))
            .unwrap_or_default()
            .setup();
        setup.bow.speed = self.measured("speed")?;
        // A flexible loose only acts sideways, and a speed that was typed might buckle the preset's shaft.
        setup.bow.release = Some(Release::clean(setup.bow.kind));
        let mut sight = Sight::usual(setup.bow.kind);
        let peep = self.measured("peep")?;
        if !self.has_sight() {
            sight.peep_height = peep.unwrap_or(EYE_WITHOUT_SIGHT);
        } else {
            // A sight is trusted as measured, so it needs both.
            (sight.peep_height, sight.radius) = match (peep, self.measured("radius")?) {
                (Some(peep), Some(radius)) => (peep, radius),
                (Some(_), None) => return Err(Refusal::BothLengths { field: "radius" }),
                (None, Some(_)) => return Err(Refusal::BothLengths { field: "peep" }),
                (None, None) => return Ok(setup),
            };
        }
        setup.sight = Some(sight);
        Ok(setup)
    }

    /// From the fields with these ids.
    fn air(&self, warmth: &str, height: &str) -> Result<Air, Refusal> {
        Ok(Air {
            temperature: self.measured(warmth)?,
            altitude: self.measured(height)?,
            ..Air::default()
        })
    }

    fn distances(&self) -> Result<Vec<f64>, Refusal> {
        let read = |id, measure: Measure| measure.needed(id, self.text(id), self.is_in_yards());
        let from = read("from", field::DISTANCE)?;
        let to = read("to", field::DISTANCE.from(from))?;
        let every = read("every", field::STEP)?.to_string();
        let at = format!("{from}..{to}");
        let givens = &mut Givens::default();
        distances::read(&at, Some(&every), None, Marks::DISTANCE, MOST_ROWS, givens).map_err(|_| {
            Refusal::TooManyRows {
                field: "every",
                most: MOST_ROWS,
            }
        })
    }
}
