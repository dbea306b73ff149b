//! The sheet of leaves that is on the graphics device, and the one that is being painted to follow it,
//! a tree in each frame. A window opens on a rough sheet while its fine one is painted so. A roving's
//! next place is painted while its cards are being read.

use super::course::Look;
use super::foliage::{self, ROUGH_SIDE, SIDE, Species};
use super::image::Image;
use super::silhouettes::{CLOSE_CARDS, LOOSE_CARDS, Silhouettes};
use glam::Vec3;
use windage_game::Place;

/// A place's, or with none the field's.
pub struct Leaves {
    pub place: Option<Place>,
    pub silhouettes: Silhouettes,
    pub is_rough: bool,
}

/// A fine sheet, with so many of its trees.
pub struct Draft {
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
    pub fn go_on(draft: Option<Self>, place: Option<Place>) -> Self {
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
    pub fn is_whole(&self, place: Option<Place>) -> bool {
        self.place == place && self.trees == trees_of(place).0.len()
    }
}

impl Leaves {
    /// With their sheet. A `draft` serves if it is whole.
    pub fn fine(place: Option<Place>, draft: Option<Draft>) -> (Self, Image) {
        let (kinds, sun) = trees_of(place);
        let sheet = match draft.filter(|draft| draft.is_whole(place)) {
            Some(draft) => draft.sheet,
            None => foliage::paint(kinds, sun, SIDE),
        };
        Self::with_herbs(place, sheet)
    }

    /// The same in a tenth of the time. From the shooting line it looks nearly the same.
    pub fn rough(place: Option<Place>) -> (Self, Image) {
        let (kinds, sun) = trees_of(place);
        Self::with_herbs(place, foliage::paint(kinds, sun, ROUGH_SIDE))
    }

    fn with_herbs(place: Option<Place>, mut sheet: Image) -> (Self, Image) {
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
        };
        (leaves, sheet)
    }
}
