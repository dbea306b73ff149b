//! The outlines of a sheet's trees.

use super::foliage::{KINDS, tree_uv};
use super::image::Image;
use glam::Vec2;

/// The trees' outlines, for casting shadows and for cutting cards that waste few pixels.
pub struct Silhouettes {
    cover: Image,
    /// For each kind, a card of few rows and one of more.
    cards: Vec<[Card; 2]>,
}

/// The left and right ends of each of its rows, from the foot of a tree's cell up.
pub type Card = Vec<[Vec2; 2]>;

/// The pixels of the outlines, each way.
const COVER_SIDE: usize = 256;
/// A cell is searched for leaves at so many steps each way.
const STEPS: usize = 96;
/// A card reaches this far beyond its leaves, and keeps as far from the next cell.
const MARGIN: f32 = 0.01;
/// So many steps lie between the rows of each card, for crowns that reach low, and for those on tall trunks.
pub const LOOSE_CARDS: [usize; 2] = [32, 12];
pub const CLOSE_CARDS: [usize; 2] = [16, 6];
/// A software renderer pays for each edge, so only a tree this many pixels high gains by more rows.
const LARGE: f32 = 60.0;

/// A row at every so many steps, each as wide as the `spans` of leaves on either side of it.
fn card(spans: &[Option<[f32; 2]>], row_steps: usize) -> Card {
    // An edge slopes from one row to the next, so each takes in most of the way to its neighbours.
    let reach = row_steps * 3 / 4;
    let row = |step: usize| {
        let near = &spans[step.saturating_sub(reach)..=(step + reach).min(STEPS)];
        let mut ends = [0.0f32; 2];
        for [left, right] in near.iter().flatten() {
            ends = [ends[0].min(left - MARGIN), ends[1].max(right + MARGIN)];
        }
        let y = (step as f32 / STEPS as f32).clamp(MARGIN, 1.0 - MARGIN);
        ends.map(|x| Vec2::new(x.clamp(MARGIN - 0.5, 0.5 - MARGIN), y))
    };
    (0..=STEPS).step_by(row_steps).map(row).collect()
}

impl Silhouettes {
    pub fn of(sheet: &Image, row_steps: [usize; 2]) -> Self {
        let cover = sheet.alpha_in_blocks_of(sheet.width / COVER_SIDE);
        let mut silhouettes = Self {
            cover,
            cards: Vec::new(),
        };
        for kind in 0..KINDS {
            let spans: Vec<_> = (0..=STEPS)
                .map(|step| silhouettes.span(kind, step))
                .collect();
            silhouettes
                .cards
                .push(row_steps.map(|steps| card(&spans, steps)));
        }
        silhouettes
    }

    /// The least and greatest x at which there are leaves, so many steps up a cell.
    fn span(&self, kind: usize, step: usize) -> Option<[f32; 2]> {
        let y = (step as f32 / STEPS as f32).clamp(MARGIN, 1.0 - MARGIN);
        let mut xs = (0..=STEPS).map(|i| i as f32 / STEPS as f32 - 0.5);
        let is_leaf = |x: &f32| self.cover(kind, Vec2::new(*x, y)) > 0.0;
        let left = xs.find(is_leaf)?;
        Some([left, xs.rfind(is_leaf).unwrap_or(left)])
    }

    /// For a tree that is so many `pixels` high.
    pub fn card(&self, kind: usize, pixels: f32) -> &Card {
        &self.cards[kind][usize::from(pixels > LARGE)]
    }

    pub fn cover(&self, kind: usize, at: Vec2) -> f32 {
        if at.x.abs() < 0.49 && (0.0..1.0).contains(&at.y) {
            self.cover.sample(tree_uv(kind, at))
        } else {
            0.0
        }
    }
}
