//! A shot in a few words: what was good about it, and the one thing that cost it most.

use super::played::Played;
use crate::world::{Measure, Outcome, Venue};
use glam::DVec2;

/// How near a mark counts as on it, where a station's bands are not lengths, m.
const ON_THE_THING: f64 = 0.12;
/// An arm is steady if it is within this share of the gold's radius.
const STEADY: f64 = 0.5;
/// An arrow is close if it is within so many of the gold's radii.
const CLOSE: f64 = 1.8;
/// A wind that moves the arrow less than this share of the gold's radius is a calm.
const CALM: f64 = 0.2;
/// A gust is to blame if no more than this share of the miss would have been left without it.
const WITHOUT_THE_GUST: f64 = 0.5;
/// A miss is put down to the lead only if the mark moved by this share of it.
const LEADS: f64 = 0.3;

/// What was done well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// The hold allowed for a wind that mattered.
    GoodRead,
    /// The hold met a mark that moves.
    GoodLead,
    /// The hold was right, with little to allow for.
    GoodAim,
    /// It was right from side to side.
    GoodLine,
    /// It was only just out of the gold.
    Close,
    /// The arm was all but still, and the arrow scored.
    Steady,
}

/// What cost it most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It was loosed before full draw.
    Snatched,
    /// The arm carried the pin off.
    Swayed,
    /// The hold was right for the mean wind, and it met more.
    Gust,
    /// The same, and it met less.
    Lull,
    /// The hold allowed for too little wind.
    TooLittle,
    /// For too much.
    TooMuch,
    /// It was on the side that the wind blows to.
    WrongSide,
    /// It was left of the mark, and not for the wind.
    Left,
    /// Right of it.
    Right,
    /// Above it.
    High,
    /// Below it.
    Low,
    /// The hold was behind a mark that moves.
    Behind,
    /// Too far ahead of it.
    Ahead,
    /// The sight was set too long.
    SightLong,
    /// Too short.
    SightShort,
    /// Something stood in its way.
    Blocked,
    /// It glanced off something, such as another arrow.
    Glanced,
    /// It tumbled or veered off.
    Unstable,
    /// It struck, but did not move the thing as this measure asks.
    Blow(Measure),
}

/// What there is to say of a shot. It always has one of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// It is said first.
    pub praise: Option<Praise>,
    /// There is none for an arrow in the gold.
    pub fault: Option<Fault>,
}

/// A miss in the parts that an archer can do something about, m.
struct Parts {
    /// Where it would have gone with a still arm, a full draw and a true sight.
    read: DVec2,
    drift: DVec2,
    /// How far the mark moved while the arrow flew, if it is one that moves.
    travel: Option<DVec2>,
    /// The gold's radius.
    near: f64,
}

impl Verdict {
    /// Whether there is one to give. A trick has no one mark, and an arrow at something else has missed nothing.
    pub fn is_due(played: &Played) -> bool {
        let outcome = played.outcome.as_ref();
        let is_at_a_trick = outcome.is_some_and(|its| its.scenery.station.is_a_trick());
        !is_at_a_trick && !played.is_aimed_aside() && !played.record.secret
    }

    /// For an arrow that was shot at this `venue`.
    pub fn of(played: &Played, venue: &Venue) -> Self {
        let why = &played.why;
        let only = |fault| Self {
            praise: None,
            fault: Some(fault),
        };
        let is_gold = venue.is_gold(played.record.score);
        if (why.tumbled || why.veered) && !is_gold {
            return only(Fault::Unstable);
        }
        let (Some(parts), Some(draw)) = (Parts::of(played, venue), why.draw) else {
            let is_full = played.record.draw >= 1.0;
            return only(if is_full { Fault::Low } else { Fault::Snatched });
        };
        if is_gold {
            // The archer aims with the pin, wherever the arm has carried it.
            return Self {
                praise: Some(parts.read_well()),
                fault: None,
            };
        }
        let sight = if why.sight.y > 0.0 {
            Fault::SightLong
        } else {
            Fault::SightShort
        };
        // Each cause counts by how far it took the arrow the way that it missed.
        let miss = parts.read + why.sway + draw + why.sight + why.glance;
        let causes = [
            (why.sight, sight),
            (why.glance, Fault::Glanced),
            (draw, Fault::Snatched),
            (why.sway, Fault::Swayed),
            (parts.read, parts.misread(why.gust)),
        ];
        let worst = causes
            .into_iter()
            .max_by(|a, b| a.0.dot(miss).total_cmp(&b.0.dot(miss)));
        let outcome = played.outcome.as_ref();
        let fault = outcome.and_then(|outcome| at_a_station(played, outcome));
        match fault {
            Some(fault) => only(fault),
            None => Self {
                praise: parts
                    .praise(
                        why.sway,
                        miss,
                        worst.is_some_and(|(by, _)| by == parts.read),
                    )
                    .filter(|&praise| praise != Praise::Steady || played.record.score > 0),
                fault: worst.map(|(_, fault)| fault),
            },
        }
    }
}

/// What went wrong with an arrow, if that was not where it crossed the mark's plane.
fn at_a_station(played: &Played, outcome: &Outcome) -> Option<Fault> {
    let measure = outcome.task().measure;
    match outcome.figure {
        Some(_) => measure.is_of_motion().then_some(Fault::Blow(measure)),
        None => {
            let is_blocked = played.why.short_by.is_some() && !outcome.thing.is_empty();
            (is_blocked && played.record.draw >= 1.0).then_some(Fault::Blocked)
        }
    }
}

impl Parts {
    fn of(played: &Played, venue: &Venue) -> Option<Self> {
        let why = &played.why;
        let drift = why.drift()?;
        let scenery = played.outcome.as_ref().map(|outcome| &outcome.scenery);
        let travel = scenery
            .filter(|scenery| scenery.is_mark_moving())
            .and_then(|scenery| {
                let at_the_loose = scenery.mark(played.loose.time).place;
                Some(why.mark - venue.range().ok()?.spot(at_the_loose))
            });
        let near = match scenery.map(|scenery| &scenery.station.task) {
            Some(task) if task.measure.is_a_miss() => task.bands[2],
            Some(_) => ON_THE_THING,
            None => venue.face.radius() / 5.0,
        };
        Some(Self {
            read: why.hold? - why.sway - why.sight + drift - why.mark,
            drift,
            travel,
            near,
        })
    }

    fn is_well_read(&self) -> bool {
        self.read.length() <= self.near
    }

    /// What to call a hold that was right.
    fn read_well(&self) -> Praise {
        if self.travel.is_some() {
            Praise::GoodLead
        } else if self.drift.length() > self.near {
            Praise::GoodRead
        } else {
            Praise::GoodAim
        }
    }

    /// For an arrow that went wide by `miss`. A hold is not praised and blamed at once.
    fn praise(&self, sway: DVec2, miss: DVec2, is_blamed: bool) -> Option<Praise> {
        if self.is_well_read() && !is_blamed {
            Some(self.read_well())
        } else if self.read.x.abs() <= STEADY * self.near {
            Some(Praise::GoodLine)
        } else if miss.length() <= CLOSE * self.near {
            Some(Praise::Close)
        } else if sway != DVec2::ZERO && sway.length() <= STEADY * self.near {
            Some(Praise::Steady)
        } else {
            None
        }
    }

    /// What was wrong with the hold, given the part of the drift that was a `gust`.
    fn misread(&self, gust: DVec2) -> Fault {
        let read = self.read;
        let is_along = |way: DVec2| read.dot(way).abs() > read.perp_dot(way).abs();
        if let Some(travel) = self.travel
            && travel.length() > LEADS * read.length()
            && is_along(travel)
        {
            return if read.dot(travel) > 0.0 {
                Fault::Ahead
            } else {
                Fault::Behind
            };
        }
        if self.drift.length() <= CALM * self.near || !is_along(self.drift) {
            return match (read.x.abs() > read.y.abs(), read.x > 0.0, read.y > 0.0) {
                (true, false, _) => Fault::Left,
                (true, true, _) => Fault::Right,
                (false, _, true) => Fault::High,
                (false, _, false) => Fault::Low,
            };
        }
        // In drifts: 0 is on the mark, and 1 is where a hold on the mark would have put it.
        let downwind = read.dot(self.drift) / self.drift.length_squared();
        let is_the_gusts = (read - gust).length() < WITHOUT_THE_GUST * read.length();
        match (downwind > 0.0, is_the_gusts) {
            (true, true) => Fault::Gust,
            (false, true) => Fault::Lull,
            (true, false) if (downwind - 1.0) * self.drift.length() > self.near => Fault::WrongSide,
            (true, false) => Fault::TooLittle,
            (false, false) => Fault::TooMuch,
        }
    }
}
