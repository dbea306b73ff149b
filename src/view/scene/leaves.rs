//! The sheet of leaves that is on the graphics device, and the one that is being painted to follow it,
//! a tree in each frame. A window opens on a rough sheet while its fine one is painted so. A roving's
//! next place is painted while its cards are being read.

use super::course::Look;
use super::foliage::{self, ROUGH_SIDE, SIDE, Species};
use super::image::Image;
use super::silhouettes::{CLOSE_CARDS, LOOSE_CARDS, Silhouettes};
use crate::view::frame_state::FrameState;
use glam::Vec3;
use windage_game::{Pick, Place};

/// A place's, or with none the field's.
pub struct Leaves {
    place: Option<Place>,
    pub silhouettes: Silhouettes,
    pub is_rough: bool,
    draft: Option<Draft>,
}

/// A fine sheet, with so many of its trees.
struct Draft {
    place: Option<Place>,
    sheet: Image,
    trees: usize,
}

/// The trees that grow in a place, and the sun that they are painted in.
fn trees_of(place: Option<Place>) -> (&'static [Species], Vec3) {
    match place.map(Look::of) {
        Some(look) => (&look.species, look.light.sun),
        None => (&foliage::SPECIES, foliage::LIGHT),
    }
}

impl Draft {
    /// Goes on with the `draft` by one tree, or begins one if it is not of this `place`.
    fn go_on(draft: Option<Self>, place: Option<Place>) -> Self {
        let begun = draft.filter(|draft| draft.place == place);
        let mut draft = begun.unwrap_or_else(|| Self {
            place,
            sheet: foliage::bare(SIDE),
            trees: 0,
        });
        let (kinds, sun) = trees_of(place);
        if let Some(species) = kinds.get(draft.trees) {
            foliage::paint_tree(&mut draft.sheet, draft.trees, species, sun);
            draft.trees += 1;
        }
        draft
    }

    /// Whether it has all the trees of this `place`.
    fn is_whole(&self, place: Option<Place>) -> bool {
        self.place == place && self.trees == trees_of(place).0.len()
    }
}

impl Leaves {
    /// This frame's, after the `old` ones, with their sheet if it is new. A rough one takes a tenth of
    /// the time, and from the shooting line looks nearly the same.
    pub fn follow(
        old: Option<Self>,
        state: &FrameState,
        may_be_rough: bool,
    ) -> (Self, Option<Image>) {
        let place = state.surroundings().map(|station| station.place);
        let Some(mut leaves) = old else {
            return Self::painted(place, if may_be_rough { ROUGH_SIDE } else { SIDE });
        };
        if let Some(draft) = leaves.draft.take_if(|draft| draft.is_whole(place)) {
            return Self::with_herbs(place, draft.sheet);
        }
        if leaves.place != place {
            return Self::painted(place, SIDE);
        }
        let card = state.game.offer.iter().find_map(Pick::card);
        let next = card.map_or(place, |card| Some(card.place));
        if leaves.is_rough {
            leaves.draft = Some(Draft::go_on(leaves.draft, place));
        } else if next != place {
            leaves.draft = Some(Draft::go_on(leaves.draft, next));
        }
        (leaves, None)
    }

    /// All at once, on a sheet of so many pixels a `side`.
    fn painted(place: Option<Place>, side: usize) -> (Self, Option<Image>) {
        let (kinds, sun) = trees_of(place);
        Self::with_herbs(place, foliage::paint(kinds, sun, side))
    }

    fn with_herbs(place: Option<Place>, mut sheet: Image) -> (Self, Option<Image>) {
        let mut cards = LOOSE_CARDS;
        if let Some(place) = place {
            cards = CLOSE_CARDS;
            for (kind, herb) in Look::of(place).herbs.iter().enumerate() {
                herb.paint(&mut sheet, kind);
            }
        }
        let leaves = Self {
            place,
            silhouettes: Silhouettes::of(&sheet, cards),
            is_rough: sheet.width < SIDE,
            draft: None,
        };
        (leaves, Some(sheet))
    }
}
