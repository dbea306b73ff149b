//! One mark of a roving, in the few figures that it is built from.

use super::definition::Place;
use super::limits::LULLS;
use super::pattern::{PATTERNS, Pattern};
use super::piece::{Footing, Piece, rod};
use super::row::Row;
use super::stuff::Stuff;
use super::things::kind_of;
use glam::{DQuat, DVec2, DVec3};
use serde::{Deserialize, Serialize};
use windage_archery::Limit;
use windage_notation::text::shown;

/// A mark that is on offer, or has been taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// The name of its file in `course/marks`.
    pub kind: String,
    /// Where it stands.
    pub place: Place,
    /// Over the ground.
    pub distance_m: u32,
    /// The share of their full size that any rings are painted at.
    pub rings: f64,
    /// The mean wind at 2 m in the open.
    pub wind_mps: f64,
    /// 0 is from the mark, and 90 from the right.
    pub wind_from_deg: f64,
    /// Whether that wind comes and goes.
    pub gusty: bool,
    /// If so, the time from one lull to the next. With `None` it is the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lulls_s: Option<f64>,
    /// How far the weather has closed in, from 0 to 1. It changes only what is seen.
    pub storm: f64,
    /// Chooses its ground, what stands round it, its gusts and the arm's float.
    pub seed: u32,
    /// What its points are multiplied by.
    pub stake: u32,
}

impl Card {
    /// What a walk sets out from.
    pub(crate) fn trailhead(seed: u64) -> Self {
        Self {
            kind: "boss".into(),
            place: Place::Meadow,
            distance_m: 18,
            rings: 1.0,
            wind_mps: 3.0,
            wind_from_deg: 270.0,
            gusty: false,
            lulls_s: None,
            storm: 0.0,
            seed: seed as u32,
            stake: 1,
        }
    }

    /// Each kind in each place that it has, at its nearest and at its furthest.
    pub fn of_every_kind() -> Vec<Self> {
        let mut cards = Vec::new();
        for (&kind, pattern) in PATTERNS.iter() {
            for &place in &pattern.places {
                cards.extend(pattern.distances.map(|distance_m| Self {
                    kind: kind.into(),
                    place,
                    distance_m,
                    ..Self::trailhead(distance_m.into())
                }));
            }
        }
        cards
    }

    /// It must have been [checked](Self::check).
    pub(super) fn pattern(&self) -> &'static Pattern {
        &PATTERNS[self.kind.as_str()]
    }

    /// Whether it is done or not done, and has no rings.
    pub fn is_a_trick(&self) -> bool {
        self.pattern().is_a_trick()
    }

    /// How wide the part of it is that scores, unless it is a trick, m.
    pub fn width(&self) -> Option<f64> {
        let outer = self.pattern().task.as_ref().bands[0];
        (!self.is_a_trick()).then_some(2.0 * outer * self.rings)
    }

    /// Whether it moves before it is struck.
    pub fn is_moving(&self) -> bool {
        self.pattern().unrest > 0.0
    }

    /// For a picture: its pieces about its own foot, with the centre and the radii of any rings that
    /// are painted on them, m.
    pub fn likeness(&self) -> (Vec<Piece>, Option<(DVec3, [f64; 3])>) {
        let pattern = self.pattern();
        let task = pattern.task.as_ref();
        let mut pieces = Vec::new();
        let mut centre = task.mark;
        for placed in pattern.layout.things.iter().map(AsRef::as_ref) {
            let Ok(thing) = kind_of(placed) else { continue };
            let row = Row::of(placed, thing.length, DVec2::ZERO);
            for (spot, turn) in row.iter().flat_map(|row| row.places()) {
                let footing = Footing {
                    foot: DVec3::new(spot.x, placed.up, spot.y),
                    rotation: DQuat::from_rotation_y(turn),
                };
                pieces.extend(thing.pieces.iter().map(|piece| piece.placed(&footing)));
                let swung = thing
                    .body
                    .as_ref()
                    .map_or(footing, |body| body.footing(&footing));
                if placed.name == task.thing {
                    centre = swung.place(task.mark);
                }
                let Some(body) = &thing.body else { continue };
                pieces.extend(body.pieces.iter().map(|piece| piece.placed(&swung)));
                let arm = body.arm.iter().flat_map(|arm| &arm.pieces);
                pieces.extend(arm.map(|piece| piece.placed(&footing)));
                for rope in &body.ropes {
                    let radius = rope.radius.unwrap_or(super::site::ROPE);
                    let solid = rod(footing.place(rope.at), swung.place(rope.eye), radius);
                    pieces.push(Piece::new(solid, Stuff::Hemp));
                }
            }
        }
        let bands = task.bands.map(|band| band * self.rings);
        (pieces, pattern.has_rings().then_some((centre, bands)))
    }

    /// Refuses what no game wrote.
    pub(crate) fn check(&self) -> Result<(), Box<dyn std::error::Error>> {
        if !PATTERNS.contains_key(self.kind.as_str()) {
            return Err(format!("there is no mark called \"{}\"", shown(&self.kind)).into());
        }
        Limit::new("distance_m", 8.0, 120.0, "").check(self.distance_m.into())?;
        Limit::new("rings", 0.25, 1.0, "").check(self.rings)?;
        Limit::new("wind_mps", 0.0, 20.0, "").check(self.wind_mps)?;
        Limit::new("wind_from_deg", 0.0, 360.0, "").check(self.wind_from_deg)?;
        if let Some(lulls) = self.lulls_s {
            Limit::new("lulls_s", LULLS[0], LULLS[1], "").check(lulls)?;
        }
        Limit::new("storm", 0.0, 1.0, "").check(self.storm)?;
        Limit::new("stake", 1.0, 20.0, "").check(self.stake.into())?;
        Ok(())
    }
}
