//! All that a set of marks rests on. The command, the page and the tape each state it.

use super::{Bow, Written};
use crate::text::{figures, rounded, shown};
use crate::units::{Kind, LENGTH, METRES, PRESSURE, SPEED, TEMPERATURE, YARDS};
use crate::weather::Air;
use windage_archery::{Conditions, Marks, Model, Sight};

/// With more marks than this, only their number and their ends are given.
const MOST_LISTED: usize = 12;

/// Gives the Fluent message with an id, in one language, with each named value filled in. Those of
/// marks are in `commands/tape.ftl`.
pub type Phrasebook<'a> = &'a dyn Fn(&str, &[(&str, &str)]) -> String;

/// What was given, and what was fitted to it.
#[derive(Clone, Copy)]
pub struct Assumptions<'a> {
    /// What the setup is called.
    pub setup: &'a str,
    /// What the marks were fitted to.
    pub bow: &'a Bow,
    /// Whether the setup's sight was measured, and not guessed.
    pub is_measured: bool,
    /// Whether there is a pin to aim with.
    pub has_sight: bool,
    /// The marks that were shot in.
    pub shot_in: &'a [Written],
    /// The air in which they were, and today's.
    pub air: [Air; 2],
    /// The fit, in today's air.
    pub marks: &'a Marks,
    /// Whether to speak of yards, inches and the like.
    pub in_yards: bool,
    /// The language.
    pub words: Phrasebook<'a>,
}

impl Assumptions<'_> {
    /// One of the tape's messages.
    pub(super) fn say(&self, id: &str, values: &[(&str, &str)]) -> String {
        (self.words)(&format!("tape-{id}"), values)
    }

    fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let join = |first: String, second: String| {
            self.say("list", &[("first", &first), ("second", &second)])
        };
        items.into_iter().reduce(join).unwrap_or_default()
    }

    /// Each with its label.
    pub fn lines(&self) -> Vec<(String, String)> {
        let is_shot_in = !self.shot_in.is_empty();
        let mut lines = vec![("setup", shown(self.setup))];
        if is_shot_in {
            lines.push(("shot-in", self.readings()));
        }
        lines.extend([("speed", self.speed()), ("eye", self.eye())]);
        if self.has_sight {
            let id = if is_shot_in {
                "division"
            } else {
                "division-from-the-peep"
            };
            lines.push((
                "scale",
                self.say(id, &[("length", &figures(self.marks.unit() * 1e3))]),
            ));
        }
        let [then, today] = self.air;
        lines.push(("air", self.day(today)));
        if then != today && is_shot_in {
            lines.push(("air-then", self.day(then)));
        }
        let conditions = self.bow.conditions;
        if conditions.gravity != Conditions::default().gravity {
            lines.push(("gravity", format!("{} m/s²", figures(conditions.gravity))));
        }
        if conditions.model == Model::PointMass {
            lines.push(("model", self.say("point-mass", &[])));
        }
        let labelled = |(label, text)| (self.say(label, &[]), text);
        lines.into_iter().map(labelled).collect()
    }

    /// The same, each as one text.
    pub fn sentences(&self) -> Vec<String> {
        let sentence = |(label, text): (String, String)| {
            let mut letters = label.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            let label: String = first.chain(letters).collect();
            self.say("sentence", &[("label", &label), ("text", &text)])
        };
        self.lines().into_iter().map(sentence).collect()
    }

    /// The name of the unit that the answer's distances are in.
    pub(super) fn distance_unit(&self) -> String {
        self.say(if self.in_yards { "yd" } else { "m" }, &[])
    }

    /// A value in the metric or the imperial one of two `units`, to so many significant figures.
    fn said(&self, si: f64, kind: Kind, units: [&str; 2], significant: usize) -> String {
        let name = units[usize::from(self.in_yards)];
        let number = kind.unit(name).map_or(si, |unit| unit.number_for(si));
        // What is only rounding, as in 0 °F, is dropped.
        let number = rounded((number * 1e6).round() / 1e6, significant);
        format!("{} {name}", figures(number))
    }

    /// Each keeps the unit that it was written in.
    fn readings(&self) -> String {
        let distance = |written: &Written| {
            let unit = match written.unit.unwrap_or(METRES) {
                unit if unit == METRES || unit == YARDS => self.say(unit.name(), &[]),
                unit => unit.name().into(),
            };
            format!("{} {unit}", figures(written.distance))
        };
        let mut all = self.shot_in.to_vec();
        all.sort_by(|a, b| a.reading().distance.total_cmp(&b.reading().distance));
        if let [nearest, .., furthest] = &all[..]
            && all.len() > MOST_LISTED
        {
            let [nearest, furthest] = [nearest, furthest].map(distance);
            let count = all.len().to_string();
            return self.say(
                "readings",
                &[
                    ("count", &count),
                    ("nearest", &nearest),
                    ("furthest", &furthest),
                ],
            );
        }
        self.list(all.iter().map(|written| {
            let mark = figures(written.mark);
            self.say(
                "reading",
                &[("mark", &mark), ("distance", &distance(written))],
            )
        }))
    }

    fn speed(&self) -> String {
        let (name, places) = if self.in_yards {
            ("fps", 0)
        } else {
            ("m/s", 1)
        };
        let size = SPEED.unit(name).map_or(1.0, |unit| unit.size);
        let (speed, bar) = (
            self.marks.speed() / size,
            2.0 * self.marks.speed_sd() / size,
        );
        let speed = format!("{speed:.places$} ± {bar:.places$} {name}");
        match self.shot_in.len() - usize::from(self.marks.leaves_suspect_out()) {
            0 => self.say("guessed", &[("speed", &speed)]),
            count => self.say(
                "fitted",
                &[("speed", &speed), ("count", &count.to_string())],
            ),
        }
    }

    fn eye(&self) -> String {
        let setup = self.bow.setup;
        let sight = setup.sight.unwrap_or(Sight::usual(setup.bow.kind));
        let length = |id, si| self.say(id, &[("length", &self.said(si, LENGTH, ["cm", "in"], 3))]);
        let mut said = length("above-the-arrow", sight.peep_height);
        if self.has_sight {
            said = self.list([said, length("from-the-pin", sight.radius)]);
        }
        if self.is_measured {
            said
        } else {
            self.say("usual", &[("lengths", &said)])
        }
    }

    fn day(&self, air: Air) -> String {
        let mut parts = Vec::new();
        if let Ok(Some(weather)) = air.weather() {
            parts.push(self.said(weather.temperature, TEMPERATURE, ["°C", "°F"], 3));
            parts.push(match (air.pressure, air.altitude) {
                (Some(pressure), _) => self.said(pressure, PRESSURE, ["hPa", "inHg"], 4),
                (_, Some(height)) => self.say(
                    "altitude",
                    &[("height", &self.said(height, LENGTH, ["m", "ft"], 4))],
                ),
                (None, None) => self.say("sea-level", &[]),
            });
            let percent = air.humidity.map(|share| figures(100.0 * share));
            parts.extend(percent.map(|percent| self.say("humidity", &[("share", &percent)])));
        }
        parts.extend(air.density().map(|density| format!("{density:.3} kg/m³")));
        self.list(parts)
    }
}
