//! A finished roving as it is sent to a friend: `ROUTE.SWAY.MARKS.TOTAL.SEAL`.
//!
//! The route is a date or a seed, and the seal is the start of the hash of the rest, in base64.

use super::game_request::Request;
use super::parse;
use super::seal::{SEAL, hash, unsealed};
use crate::modes::{Contest, Flag, Route};
use crate::shot::Sway;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use windage_notation::Named;

/// `None` unless the contest is a finished roving.
pub(super) fn write(contest: &Contest) -> Option<String> {
    let rules = contest.rules();
    let route = match rules.as_roving()?.route {
        Route::Seed(seed) => seed.to_string(),
        Route::Date(date) => date.to_string(),
    };
    let Flag { marks, total } = contest.run().filter(|_| contest.is_finished())?.flag();
    let heading = format!("{route}.{}.{marks}.{total}", rules.sway.name());
    let seal = BASE64.encode(&hash(&heading, &[])[..SEAL]);
    Some(format!("{heading}.{seal}"))
}

pub(super) fn read(text: &str) -> Option<Request> {
    let (heading, seal) = text.rsplit_once('.')?;
    unsealed(heading, &BASE64.decode(seal).ok()?, SEAL)?;
    let [route, sway, marks, total] = heading.split('.').collect::<Vec<_>>()[..] else {
        return None;
    };
    let seed = || route.parse().ok().map(Route::Seed);
    let route = parse::date(route).map(Route::Date).or_else(seed)?;
    let flag = Flag {
        marks: marks.parse().ok()?,
        total: total.parse().ok()?,
    };
    Some(Request::Flagged(route, Some(Sway::named(sway)?), flag))
}
