//! The sheet of leaves that is on the graphics device. A roving's next is painted ahead, a tree in
//! each frame, while its cards are being read.

use super::course::Look;
use super::foliage::{self, Silhouettes};
use super::image::Image;
use windage_game::Place;

/// A place's, or with none the field's.
pub struct Leaves {
    pub place: Option<Place>,
    pub silhouettes: Silhouettes,
}

/// A place's sheet, with so many of its trees.
pub struct Sketch {
    place: Place,
    sheet: Image,
    trees: usize,
}

impl Sketch {
    /// Goes on with the `sketch` by one tree, or begins one if it is not of this `place`.
    pub fn go_on(sketch: Option<Self>, place: Place) -> Self {
        let begun = sketch.filter(|sketch| sketch.place == place);
        let mut sketch = begun.unwrap_or_else(|| Self {
            place,
            sheet: foliage::bare(),
            trees: 0,
        });
        let look = Look::of(place);
        if let Some(species) = look.species.get(sketch.trees) {
            foliage::paint_tree(&mut sketch.sheet, sketch.trees, species, look.light.sun);
            sketch.trees += 1;
        }
        sketch
    }

    fn is_whole(&self, place: Place) -> bool {
        self.place == place && self.trees == Look::of(place).species.len()
    }
}

impl Leaves {
    /// With their sheet. A `sketch` serves if it has all the place's trees.
    pub fn paint(place: Option<Place>, sketch: Option<Sketch>) -> (Self, Image) {
        let (sheet, cards) = match place {
            Some(place) => {
                let look = Look::of(place);
                let mut sheet = match sketch.filter(|sketch| sketch.is_whole(place)) {
                    Some(sketch) => sketch.sheet,
                    None => foliage::paint(&look.species, look.light.sun),
                };
                for (kind, herb) in look.herbs.iter().enumerate() {
                    herb.paint(&mut sheet, kind);
                }
                (sheet, foliage::CLOSE_CARDS)
            }
            None => (foliage::of_the_field(), foliage::LOOSE_CARDS),
        };
        let silhouettes = Silhouettes::of(&sheet, cards);
        (Self { place, silhouettes }, sheet)
    }
}
