//! A finished roving as it is sent to a friend: `ROUTE.SWAY.MARKS.TOTAL.EDITION.SEAL`.
//!
//! The route is a date or a seed, and the seal is the start of the hash of the rest, in base64. A walk of the
//! first edition has no number for it.

use super::game_request::Request;
use super::parse;
use super::seal::{SEAL, hash, unsealed};
use crate::modes::{Contest, Edition, Flag, Route, Roving};
use crate::shot::Sway;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use windage_notation::Named;

/// `None` unless the contest is a finished roving.
pub(super) fn write(contest: &Contest) -> Option<String> {
    let rules = contest.rules();
    let terms = rules.as_roving()?;
    let route = match terms.route {
        Route::Seed(seed) => seed.to_string(),
        Route::Date(date) => date.to_string(),
    };
    let Flag { marks, total } = contest.run().filter(|_| contest.is_finished())?.flag();
    let edition = match terms.edition {
        Edition::First => "",
        Edition::Second => ".2",
        Edition::Third => ".3",
    };
    let heading = format!("{route}.{}.{marks}.{total}{edition}", rules.sway.name());
    let seal = BASE64.encode(&hash(&heading, &[])[..SEAL]);
    Some(format!("{heading}.{seal}"))
}

pub(super) fn read(text: &str) -> Option<Request> {
    let (heading, seal) = text.rsplit_once('.')?;
    unsealed(heading, &BASE64.decode(seal).ok()?, SEAL)?;
    let (route, sway, marks, total, edition) = match heading.split('.').collect::<Vec<_>>()[..] {
        [route, sway, marks, total] => (route, sway, marks, total, Edition::First),
        [route, sway, marks, total, "2"] => (route, sway, marks, total, Edition::Second),
        [route, sway, marks, total, "3"] => (route, sway, marks, total, Edition::Third),
        _ => return None,
    };
    let seed = || route.parse().ok().map(Route::Seed);
    let route = parse::date(route).map(Route::Date).or_else(seed)?;
    let flag = Flag {
        marks: marks.parse().ok()?,
        total: total.parse().ok()?,
    };
    let terms = Roving {
        route,
        edition,
        record: None,
        friend: Some(flag),
    };
    Some(Request::Flagged(terms, Sway::named(sway)?))
}
