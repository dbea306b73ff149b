//! The kinds of mark that a roving has, and what each place dresses them with. Each is a file.

use super::built_in::parsed;
use super::definition::Place;
use super::layout::Layout;
use super::task::{Measure, Task};
use glam::DVec3;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use toml::Spanned;

/// By their names. Saved runs have these, so none is ever taken away.
pub(crate) static PATTERNS: LazyLock<BTreeMap<&str, Pattern>> = LazyLock::new(|| parsed("marks"));

/// By the name of their place.
pub(super) static DRESSINGS: LazyLock<BTreeMap<&str, Dressing>> =
    LazyLock::new(|| parsed("dressings"));

/// One kind of mark. Every z in it counts from the mark.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pattern {
    /// Where it is at home.
    pub places: Vec<Place>,
    /// The nearest and the furthest that it stands, m.
    pub distances: [u32; 2],
    /// How far a person's lead is usually out, if it moves, m.
    #[serde(default)]
    pub unrest: f64,
    /// How far off an arrow may be and still count, where that is not the outer band, m.
    leeway: Option<f64>,
    /// The place to strike, at a trick, m.
    pub(super) key: Option<DVec3>,
    /// The room that it needs to each side, m.
    #[serde(default = "usual_half_width")]
    pub(super) half_width: f64,
    /// How much the view at full draw spans, where the outer band does not settle that, m.
    view: Option<f64>,
    pub(super) task: Spanned<Task>,
    /// With a profile, it brings its own ground.
    pub(super) layout: Layout,
}

fn usual_half_width() -> f64 {
    1.2
}

impl Pattern {
    pub fn is_a_trick(&self) -> bool {
        self.task.as_ref().measure.is_a_count()
    }

    /// Whether it is scored by painted rings, which can be made smaller.
    pub fn has_rings(&self) -> bool {
        self.task.as_ref().measure == Measure::Rings
    }

    /// How far off an arrow may be and still count, m.
    pub fn leeway(&self) -> f64 {
        self.leeway.unwrap_or(self.task.as_ref().bands[0])
    }

    /// How much the view at full draw spans with `rings` of this share of their size, m. The sight's
    /// scale then reaches as far as a gale carries.
    pub(super) fn view(&self, rings: f64) -> f64 {
        const RADII: f64 = 8.0;
        const LEAST: f64 = 2.3;
        self.view
            .unwrap_or((RADII * rings * self.leeway()).max(LEAST))
    }
}

/// The kinds of thing that a place stands round a mark.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Dressing {
    /// The most that its lane rises or falls, for each metre.
    pub slope: f64,
    pub large: Vec<String>,
    pub small: Vec<String>,
    /// Those that make a row.
    pub rows: Vec<String>,
}
