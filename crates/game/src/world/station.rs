//! A station: read from its file, checked, and put together.

use super::built_in::{self, PLACES};
use super::card::Card;
use super::definition::{Definition, Place, Solution, Weather};
use super::layout::Layout;
use super::limits::{self, Fault};
use super::site::Site;
use super::task::Task;
use super::{measured, task};
use crate::arrows::ArrowChoice;
use glam::{DVec2, DVec3};
use std::sync::{Arc, LazyLock};
use toml::Spanned;
use windage_archery::{Conditions, Error, Face, Limit, Range, Rig, WindField};
use windage_notation::text::shown;
use windage_notation::{Named, Preset, Source, choices};

/// One shot to be worked out, with a few arrows to do it in.
#[derive(Debug)]
pub struct Station {
    /// On the course, its number from 1. A player's own has none.
    pub number: Option<u8>,
    /// Its file's name, with no number and no `.toml`.
    pub name: String,
    /// Its file's text, which a saved game keeps.
    pub(crate) text: String,
    /// What it is called. Those of the course have their words in each language instead.
    pub title: Option<String>,
    /// What is to be done, in words.
    pub brief: Option<String>,
    /// Where it is.
    pub place: Place,
    /// The bow that it is shot with.
    pub bow: Preset,
    /// The kinds of arrow on offer. The first is on the string to begin with.
    pub arrows: Vec<ArrowChoice>,
    /// If the sight is the archer's to set, the level distance that it is set for at first, m.
    pub sight: Option<f64>,
    /// Whether its distance is hidden.
    pub unmarked: bool,
    /// Whether the dial is hidden.
    pub no_dial: bool,
    /// How much the view at full draw spans at the mark, m.
    pub view: f64,
    pub(crate) weather: Weather,
    /// Chooses its gusts, its trees and the arm's float.
    pub seed: u64,
    /// What is to be done.
    pub task: Task,
    /// A way to three stars, if its file gives one.
    pub solution: Solution,
    /// Any others.
    pub other_solutions: Vec<Solution>,
    /// The name of a thing that is hidden there. The first arrow to strike it is given back.
    pub secret: Option<String>,
    /// Its ground, and all that stands on it.
    pub site: Site,
    /// In a roving, what it was built from. It then has no file.
    pub card: Option<Card>,
    /// At a roving's trick, the place to strike, m.
    pub(crate) key: Option<DVec3>,
}

impl PartialEq for Station {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number && self.text == other.text && self.card == other.card
    }
}

/// Each of the course has a file that is called `NUMBER-NAME.toml`.
fn name_in(stem: &str) -> &str {
    stem.split_once('-').map_or(stem, |(_, name)| name)
}

static COURSE: LazyLock<Vec<Arc<Station>>> = LazyLock::new(|| {
    let build = |(number, (stem, text)): (u8, (&str, &str))| {
        Station::build(Some(number), name_in(stem), text)
            .expect("a test reads each station of the course")
    };
    (1..).zip(built_in::texts("stations")).map(build).collect()
});

/// Those that have changed since the course was first released, as they were then.
static FIRST_EDITIONS: LazyLock<Vec<Arc<Station>>> = LazyLock::new(|| {
    let build = |(stem, text): (&str, &str)| {
        let (number, name) = stem.split_once('-')?;
        Station::build(number.parse().ok(), name, text).ok()
    };
    let editions = built_in::texts("first-editions").into_iter().map(build);
    editions
        .collect::<Option<_>>()
        .expect("a test reads each first edition")
});

impl Station {
    /// The most points that an arrow scores, and the most stars.
    pub const BEST: u32 = task::BANDS as u32;
    /// The distances that a sight can be set for.
    pub const SIGHT: Limit = limits::SIGHT;
    /// The most bytes in its file.
    pub const LARGEST_FILE: usize = 64 * 1024;
    /// An arrow is loosed within this long of being nocked, s. A turn that lasts longer starts over.
    pub(crate) const TURN: f64 = measured::LONGEST_TURN;

    /// Those of the course, in order.
    pub fn all() -> &'static [Arc<Self>] {
        &COURSE
    }

    /// Their names, for which none has to be built.
    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
            built_in::texts("stations")
                .into_keys()
                .map(name_in)
                .collect()
        });
        NAMES.iter().copied()
    }

    /// Fails if the course has no such station.
    pub fn numbered(number: u8) -> Result<&'static Arc<Self>, Error> {
        let all = Self::all();
        Limit::new("the station's number", 1.0, all.len() as f64, "").check(number.into())?;
        Ok(&all[usize::from(number) - 1])
    }

    /// The same station as the course first had it, which games and links of format 2 were shot at.
    pub(crate) fn first_edition(self: &Arc<Self>) -> &Arc<Self> {
        let mut editions = FIRST_EDITIONS.iter();
        editions
            .find(|first| first.number == self.number)
            .unwrap_or(self)
    }

    /// Whether it is a first edition, which the course no longer has.
    pub(crate) fn is_superseded(&self) -> bool {
        FIRST_EDITIONS.iter().any(|first| **first == *self)
    }

    /// How far the weather has closed in, from 0 to 1. Only a roving's does.
    pub fn storm(&self) -> f64 {
        self.card.as_ref().map_or(0.0, |card| card.storm)
    }

    /// Whether its task is a count of things, which is done or not done.
    pub fn is_a_trick(&self) -> bool {
        self.task.measure.is_a_count()
    }

    /// What its words are found by, if it is on the course.
    pub fn key(&self) -> Option<&str> {
        self.number.map(|_| self.name.as_str())
    }

    /// Whether a text is meant for a station's file, and not for a setup's.
    pub fn is_meant_by(text: &str) -> bool {
        let is_ours = |line: &str| {
            let key = line.trim_start_matches([' ', '\t', '[']).to_lowercase();
            key.starts_with("task") || key.starts_with("layout")
        };
        text.lines().any(is_ours)
    }

    /// A player's own, from the text of the file at `path`. All that moves in it is tried out, and
    /// so is its bow. A refusal names the line at fault.
    pub fn read(path: &str, text: &str) -> windage_notation::Result<Arc<Self>> {
        let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let name = shown(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        Self::from_source(path, text, |definition| {
            let task = definition.task.span();
            let place = &PLACES[definition.place.name()];
            let station = Self::assemble(None, name, text, definition, place)?;
            station.site.try_out()?;
            let aimed = station.sight_in();
            aimed.map_err(|error| Fault::new(task, error))?;
            Ok(station)
        })
    }

    /// One that has been tried out before: of the course, or from a saved game.
    pub(crate) fn build(
        number: Option<u8>,
        name: &str,
        text: &str,
    ) -> windage_notation::Result<Arc<Self>> {
        let name = shown(name);
        Self::from_source(&name, text, |definition| {
            let place = &PLACES[definition.place.name()];
            Self::assemble(number, name.clone(), text, definition, place)
        })
    }

    fn from_source(
        file: &str,
        text: &str,
        make: impl FnOnce(Definition) -> Result<Self, Fault>,
    ) -> windage_notation::Result<Arc<Self>> {
        let refusal = windage_notation::Error::Input;
        if text.len() > Self::LARGEST_FILE {
            let most = Self::LARGEST_FILE / 1024;
            return Err(refusal(format!(
                "{file}: is larger than a station's limit of {most} kB"
            )));
        }
        let source = Source::new(file, text);
        match limits::read(source.parse()?).and_then(make) {
            Ok(station) => Ok(Arc::new(station)),
            Err(fault) => Err(refusal(format!(
                "{}: {}",
                source.place(fault.offset),
                fault.message
            ))),
        }
    }

    /// What is `given`, laid over a `place`.
    pub(super) fn assemble(
        number: Option<u8>,
        name: String,
        text: &str,
        given: Definition,
        place: &Layout,
    ) -> Result<Self, Fault> {
        let layouts = [place, &given.layout];
        let task = given.task.span();
        let mut station = Self {
            number,
            name,
            text: text.into(),
            site: Site::new(&given.task, layouts, given.weather.mean(), given.seed)?,
            title: given.title.filter(|title| !title.is_empty()),
            brief: given.brief.filter(|brief| !brief.is_empty()),
            place: given.place,
            bow: preset(&given.bow)?,
            arrows: given
                .arrows
                .map_or(Ok(ArrowChoice::ON_THE_COURSE.to_vec()), stock)?,
            sight: given.sight,
            unmarked: given.unmarked,
            no_dial: given.no_dial,
            view: given.view,
            weather: given.weather,
            seed: given.seed,
            task: given.task.into_inner(),
            solution: given.solution,
            other_solutions: given.other_solutions,
            secret: None,
            card: None,
            key: None,
        };
        if let Some(secret) = given.secret {
            let name = secret.as_ref();
            if station.site.pieces_of(name).is_empty() || *name == station.task.thing {
                let rule = format!(
                    "secret is \"{name}\", which must be the name of a thing that is not the task's"
                );
                return Err(Fault::new(secret.span(), rule));
            }
            station.secret = Some(secret.into_inner());
        }
        if station.is_a_trick() {
            station
                .set_the_goal()
                .map_err(|rule| Fault::new(task, rule))?;
        }
        Ok(station)
    }

    /// Fills in what a trick's file leaves out.
    fn set_the_goal(&mut self) -> Result<(), String> {
        let things = self.counted().count();
        let task = &mut self.task;
        if things < task.goal.max(1) {
            return Err(format!(
                "the trick needs {} called \"{}\" with a body, and there are {things}",
                task.goal.max(1),
                task.thing
            ));
        }
        if task.goal == 0 {
            task.goal = things;
        }
        task.stars = [1, 2, 3];
        Ok(())
    }

    /// Fails if its first arrow cannot reach the mark, or the distance that its sight is set for.
    fn sight_in(&self) -> Result<(), Error> {
        let mut setup = self.bow.setup();
        setup.arrow = self.arrows[0].spec(setup);
        let rig = Rig::new(&setup, &Conditions::default())?;
        let level = self.sight.map(|distance| (distance, 0.0));
        for (distance, slope) in level.into_iter().chain([self.site.line_of_sight()]) {
            let range = Range::new(distance, slope, Face::FiveRing)?;
            rig.aim(&range, &WindField::CALM, DVec2::ZERO)?;
        }
        Ok(())
    }
}

fn preset(bow: &Spanned<String>) -> Result<Preset, Fault> {
    Preset::named(bow.as_ref()).ok_or_else(|| {
        let names: Vec<&str> = Preset::all().map(Preset::name).collect();
        let (given, choices) = (shown(bow.as_ref()), choices(bow.as_ref(), &names));
        Fault::new(
            bow.span(),
            format!("bow is \"{given}\"; it must be {choices}"),
        )
    })
}

fn stock(arrows: Spanned<Vec<ArrowChoice>>) -> Result<Vec<ArrowChoice>, Fault> {
    let kinds = arrows.as_ref();
    let is_offered_once = |(i, kind): (usize, &ArrowChoice)| {
        ArrowChoice::ON_THE_COURSE.contains(kind) && !kinds[..i].contains(kind)
    };
    if kinds.is_empty() || !kinds.iter().enumerate().all(is_offered_once) {
        let rule =
            "arrows must be one or more of balanced, light, heavy-point and flu-flu, each once";
        return Err(Fault::new(arrows.span(), rule));
    }
    Ok(arrows.into_inner())
}
