//! Links: the query of an address, which carries a game's rules. There is no server.

pub use super::parse::{date, station};

use super::challenge::Challenge;
use super::duel_link::Received;
use super::flag;
use super::game_request::Request;
use super::overrides::Overrides;
use crate::modes::{Contest, Difficulty, Entrant, Mode, Oddity, Route, Rules};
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
        let holds = |overrides: Overrides| {
            Rig::new(
                &Setup::default(),
                &overrides.conditions(Conditions::default()),
            )
            .is_ok()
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
            air_density: self.number("air", |density| {
                holds(Overrides {
                    air_density: Some(density),
                    ..Overrides::default()
                })
            }),
            gravity: self.number("gravity", |gravity| {
                holds(Overrides {
                    gravity: Some(gravity),
                    ..Overrides::default()
                })
            }),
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
        setup
            .bow
            .release
            .get_or_insert(Release::clean(setup.bow.kind));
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
    let sealed = ["challenge", "flag", "duel"].map(|name| parts.values.contains_key(name));
    let [is_a_challenge, is_a_flag, is_a_turn] = sealed;
    let request = if is_a_challenge {
        parts
            .get("challenge", Challenge::read)
            .map(Request::Challenge)
    } else if is_a_flag {
        parts.get("flag", flag::read)
    } else if is_a_turn {
        parts
            .get("duel", Received::read)
            .map(Box::new)
            .map(Request::Turn)
    } else {
        request(&mut parts)
    };
    let fault = if sealed.contains(&true) && request.is_none() {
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

fn request(parts: &mut Parts) -> Option<Request> {
    let overrides = parts.overrides();
    match parts.get("mode", Mode::named).unwrap_or_default() {
        Mode::Practice if overrides == Overrides::default() => None,
        Mode::Practice => Some(Request::Linked(overrides)),
        Mode::Match => Some(Request::Match(
            parts.get("rival", Entrant::named),
            overrides,
        )),
        Mode::Daily => Some(Request::Daily(
            parts.get("date", date),
            overrides.contest_sway(),
        )),
        Mode::Course => Some(Request::Station(
            parts.get("station", station),
            overrides.contest_sway(),
        )),
        Mode::Duel => Some(Request::Duel(None, overrides.contest_sway())),
        Mode::Roving => {
            let dated = parts.get("date", date).map(Route::Date);
            let route = dated.or(overrides.seed.map(Route::Seed));
            Some(Request::Roving(route, overrides.contest_sway()))
        }
    }
}

/// The query, with its `?`, that gives someone else this game's rules and weather. A finished
/// daily's or station's is a challenge, which carries its arrows too, and a finished roving's has its flag. A player's own station has
/// no link, since only its file holds it, and a duel has one only at the end of a turn by link.
pub fn write(contest: &Contest) -> Option<String> {
    let rules = contest.rules();
    let mut query = form_urlencoded::Serializer::new(String::new());
    if rules.mode() == Mode::Duel {
        return Some(format!("?duel={}", Received::write(contest)?));
    }
    if let Some(roving) = rules.as_roving() {
        let parts = flag::write(contest).map_or_else(
            || parts_of_a_roving(roving.route, rules.sway),
            |flag| vec![("flag", flag)],
        );
        return Some(format!("?{}", query.extend_pairs(parts).finish()));
    }
    let parts = match (Challenge::write(contest), rules.as_daily(), rules.station()) {
        (Some(challenge), ..) => vec![("challenge", challenge)],
        (None, Some(daily), _) => vec![
            ("mode", Mode::Daily.name().into()),
            ("date", daily.date.to_string()),
            ("sway", rules.sway.name().into()),
        ],
        (None, _, Some(station)) => vec![
            ("mode", Mode::Course.name().into()),
            ("station", station.number?.to_string()),
            ("sway", rules.sway.name().into()),
        ],
        (None, None, None) => parts_of(rules),
    };
    Some(format!("?{}", query.extend_pairs(parts).finish()))
}

fn parts_of_a_roving(route: Route, sway: Sway) -> Vec<(&'static str, String)> {
    let route = match route {
        Route::Seed(seed) => ("seed", seed.to_string()),
        Route::Date(date) => ("date", date.to_string()),
    };
    vec![
        ("mode", Mode::Roving.name().into()),
        route,
        ("sway", sway.name().into()),
    ]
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
