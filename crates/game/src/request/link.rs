//! Links: the query of an address, which carries a game's rules. There is no server.

pub use super::parse::{date, station};

use super::challenge::Challenge;
use super::duel_link::Received;
use super::flag;
use super::game_request::Request;
use super::overrides::Overrides;
use crate::modes::{Contest, Difficulty, Entrant, Format, Mode, Oddity, Route, Rules};
use crate::shot::{PHYSICS, Sway};
use crate::storage::{Language, Notice, save};
use crate::weather::MeanWind;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use std::collections::BTreeMap;
use windage_archery::{Conditions, Face, Model, Range, Release, Rig, Setup};
use windage_notation::{Named, Preset};

/// The most characters in a link's query.
pub const LONGEST: usize = 2000;
/// What a setup that came in a link is called.
const LINKED_SETUP: &str = "linked";

/// What a link asks for.
#[derive(Clone, Debug, Default)]
pub struct Link {
    /// `None` if it names no game, or none that can be understood.
    pub request: Option<Request>,
    /// The language that it names.
    pub language: Option<Language>,
    /// What was wrong with it. A part that is not understood has its default.
    pub fault: Option<Notice>,
    /// Whether it has any part that is the game's, understood or not.
    pub is_ours: bool,
}

struct Parts {
    values: BTreeMap<String, String>,
    bad: Vec<&'static str>,
    any: bool,
}

impl Parts {
    /// Reads one part, and notes its name if it is bad.
    fn get<T>(&mut self, name: &'static str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = parse(self.values.get(name)?);
        self.any = true;
        if value.is_none() {
            self.bad.push(name);
        }
        value
    }

    fn number(&mut self, name: &'static str, is_allowed: impl FnOnce(f64) -> bool) -> Option<f64> {
        self.get(name, |text| {
            text.parse().ok().filter(|&number| is_allowed(number))
        })
    }

    fn overrides(&mut self) -> Overrides {
        let blows = |speed, from| MeanWind { speed, from }.field(false, 0).is_ok();
        let holds = |change: &dyn Fn(&mut Conditions)| {
            let mut conditions = Conditions::default();
            change(&mut conditions);
            Rig::new(&Setup::default(), &conditions).is_ok()
        };
        let speed = self.number("wind", |speed| blows(speed, 0.0));
        let from = self.number("from", |from| blows(0.0, from));
        let physics = self.get("physics", |text| text.parse().ok()).unwrap_or(1);
        let bow = self.get("bow", Preset::named).map(Preset::with_name);
        Overrides {
            seed: self.get("seed", |text| text.parse().ok()),
            difficulty: self.get("difficulty", Difficulty::named),
            distance: self.number("distance", |metres| Range::DISTANCE.check(metres).is_ok()),
            face: self.get("face", Face::named),
            wind: speed.map(|speed| MeanWind {
                speed,
                from: from.unwrap_or(MeanWind::FROM_THE_LEFT),
            }),
            gusty: self.get("gusty", bool::named),
            setup: self.get("setup", |text| read_setup(text, physics)).or(bow),
            air_density: self.number("air", |value| holds(&|air| air.air_density = value)),
            gravity: self.number("gravity", |value| holds(&|air| air.gravity = value)),
            model: self.get("model", Model::named),
            sway: self.get("sway", Sway::named),
            clock: self.get("clock", bool::named),
        }
    }
}

/// With the first `physics`, a bow that named no release had a clean loose.
fn read_setup(text: &str, physics: u32) -> Option<(String, Setup)> {
    let mut setup: Setup = serde_json::from_slice(&BASE64.decode(text).ok()?).ok()?;
    if physics == 1 {
        let bow = &mut setup.bow;
        bow.release.get_or_insert(Release::clean(bow.kind));
    }
    Rig::new(&setup, &Conditions::default()).ok()?;
    Some((LINKED_SETUP.into(), setup))
}

/// The query in an address, or in a message that ends with one.
fn query_in(text: &str) -> String {
    // A link from the desktop comes as a command, with the query in quotes.
    let text = text.trim().trim_end_matches(['"', '\'']);
    // A question mark with a space after it ends a sentence.
    let mut afters = text.match_indices('?').map(|(at, _)| &text[at + 1..]);
    let query = afters.find(|after| !after.starts_with(char::is_whitespace));
    let query = query.unwrap_or(text).trim_start_matches('?');
    let query = query.split('#').next().unwrap_or_default();
    // As it is when it has been copied from a page's source, or from an email's.
    let query = query.replace("&amp;", "&");
    // An app may escape the whole query, or add one of its own after a second question mark.
    let mended = [("%3D", "="), ("%3d", "="), ("%26", "&"), ("?", "&")];
    (mended.into_iter()).fold(query, |query, (from, to)| query.replace(from, to))
}

/// A name or a value without what a message may have put in it or after it.
fn tidied(text: &str) -> String {
    let is_invisible = |c: char| {
        matches!(
            c,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
    };
    let ends_a_sentence = |c: char| c.is_whitespace() || ".,;!)]>/\"'。，！）」".contains(c);
    let text = text.replace(is_invisible, "");
    text.trim_start().trim_end_matches(ends_a_sentence).into()
}

/// WeChat adds a `from` of its own, which is not the wind's.
fn is_wechats((name, value): &(String, String)) -> bool {
    name == "from" && ["singlemessage", "groupmessage", "timeline"].contains(&value.as_str())
}

/// Reads a whole address, or its query alone. Parts that are not the game's are passed over.
pub fn read(text: &str) -> Link {
    let query = query_in(text);
    if query.len() > LONGEST {
        return Link {
            fault: Some(Notice::BrokenLink),
            is_ours: true,
            ..Link::default()
        };
    }
    let mut parts = Parts {
        values: form_urlencoded::parse(query.as_bytes())
            .map(|(name, value)| (tidied(&name).to_lowercase(), tidied(&value)))
            .filter(|part| !is_wechats(part))
            .collect(),
        bad: Vec::new(),
        any: false,
    };
    let language = parts.get("lang", Language::of_tag);
    let sealed: [(&str, Reader); 3] = [
        ("challenge", |text| {
            Challenge::read(text).map(Request::Challenge)
        }),
        ("flag", flag::read),
        ("duel", |text| {
            Some(Request::Turn(Received::read(text)?.into()))
        }),
    ];
    let sealed = sealed
        .iter()
        .find(|(name, _)| parts.values.contains_key(*name));
    let request = match sealed {
        Some((name, read)) => parts.get(name, read),
        None => request(&mut parts),
    };
    let fault = if sealed.is_some() && request.is_none() {
        Some(Notice::BrokenLink)
    } else {
        (!parts.bad.is_empty()).then(|| Notice::BadLink(parts.bad.join(", ")))
    };
    Link {
        request,
        language,
        fault,
        is_ours: parts.any,
    }
}

/// Reads the request that a sealed part of a link holds.
type Reader = fn(&str) -> Option<Request>;

fn request(parts: &mut Parts) -> Option<Request> {
    let overrides = parts.overrides();
    let sway = overrides.contest_sway();
    Some(match parts.get("mode", Mode::named).unwrap_or_default() {
        Mode::Practice if overrides == Overrides::default() => return None,
        Mode::Practice => Request::Linked(overrides),
        Mode::Match => Request::Match(parts.get("rival", Entrant::named), overrides),
        Mode::Daily => Request::Daily(parts.get("date", date), sway),
        Mode::Course => Request::Station(parts.get("station", station), sway),
        Mode::Duel => Request::Duel(None, sway),
        Mode::Roving => {
            let dated = parts.get("date", date).map(Route::Date);
            Request::Roving(dated.or(overrides.seed.map(Route::Seed)), sway)
        }
    })
}

/// The query, with its `?`, that gives someone else this game's rules and weather. A finished
/// daily's or station's is a challenge, which carries its arrows too, and a finished roving's has its flag. A player's own station has
/// no link, since only its file holds it, and a duel has one only at the end of a turn by link.
pub fn write(contest: &Contest) -> Option<String> {
    let rules = contest.rules();
    // A mode whose weather follows from one part.
    let asking_for = |name, value: String| {
        let [mode, sway] = [rules.mode().name(), rules.sway.name()].map(String::from);
        vec![("mode", mode), (name, value), ("sway", sway)]
    };
    let parts = match &rules.format {
        Format::Duel(_) => vec![("duel", Received::write(contest)?)],
        _ if let Some(flag) = flag::write(contest) => vec![("flag", flag)],
        _ if let Some(challenge) = Challenge::write(contest) => vec![("challenge", challenge)],
        Format::Roving(roving) => match roving.route {
            Route::Seed(seed) => asking_for("seed", seed.to_string()),
            Route::Date(date) => asking_for("date", date.to_string()),
        },
        Format::Daily(daily) => asking_for("date", daily.date.to_string()),
        Format::Course => asking_for("station", rules.station()?.number?.to_string()),
        Format::Practice | Format::Match(_) => parts_of(rules),
    };
    let mut query = form_urlencoded::Serializer::new(String::new());
    Some(format!("?{}", query.extend_pairs(parts).finish()))
}

fn parts_of(rules: &Rules) -> Vec<(&'static str, String)> {
    let venue = &rules.venue;
    let mut parts = vec![("seed", venue.seed.to_string())];
    match rules.opponent() {
        Some(opponent) => parts.extend([
            ("mode", Mode::Match.name().into()),
            ("rival", opponent.name().into()),
            ("sway", rules.sway.name().into()),
            ("clock", rules.clock().is_some().to_string()),
        ]),
        None => parts.push(("difficulty", rules.difficulty.name().into())),
    }
    match rules.preset() {
        Some(preset) => parts.push(("bow", preset.name().into())),
        None => parts.extend([
            ("setup", BASE64.encode(save::line(&rules.setup))),
            ("physics", PHYSICS.to_string()),
        ]),
    }
    parts.push(("distance", number(venue.distance)));
    parts.push(("face", venue.face.name().into()));
    for oddity in rules.oddities() {
        match oddity {
            Oddity::FixedWind(wind) => {
                parts.push(("wind", number(wind.speed)));
                parts.push(("from", number(wind.from)));
            }
            Oddity::Steady => parts.push(("gusty", false.to_string())),
            Oddity::AirDensity(density) => parts.push(("air", number(density))),
            Oddity::Gravity(gravity) => parts.push(("gravity", number(gravity))),
            Oddity::PointMass => parts.push(("model", Model::PointMass.name().into())),
        }
    }
    parts
}

/// Exactly, and never as hundreds of zeros.
fn number(value: f64) -> String {
    format!("{value:?}").trim_end_matches(".0").into()
}
