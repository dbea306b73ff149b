//! The arrow on the bench, with its bow, and the changes that can be made to it.

use super::stock::{Fletching, INCH, Shaft, is_near};
use serde::{Deserialize, Serialize};
use windage_archery::{ArrowSpec, BowSpec, Hand, Release, Rest, Setup};
use windage_notation::units::GRAIN;
use windage_notation::{Named, Preset, cycled, setup};

/// The sizes in stock: spines, lengths (in), points (grains) and the button's springs (N/m).
const SPINES: [f64; 22] = [
    250.0, 300.0, 340.0, 370.0, 400.0, 450.0, 500.0, 550.0, 600.0, 650.0, 700.0, 750.0, 800.0,
    850.0, 900.0, 1000.0, 1100.0, 1200.0, 1300.0, 1500.0, 1800.0, 2000.0,
];
const LENGTHS: [f64; 11] = [
    27.0, 27.5, 28.0, 28.5, 29.0, 29.5, 30.0, 30.5, 31.0, 31.5, 32.0,
];
const POINTS: [f64; 14] = [
    50.0, 60.0, 70.0, 80.0, 90.0, 100.0, 110.0, 120.0, 130.0, 140.0, 150.0, 175.0, 200.0, 250.0,
];
const SPRINGS: [f64; 5] = [500.0, 800.0, 1200.0, 1800.0, 2700.0];

/// Something that can be changed on the bench.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Which preset's bow it is shot from.
    Bow,
    /// What the shaft is made of.
    Shaft,
    /// How easily that bends.
    Spine,
    /// How long it is cut.
    Length,
    /// The point's mass.
    Point,
    /// The fletching.
    Vanes,
    /// The button's spring. A bow with a shelf has none to change.
    Button,
}

/// An arrow and the bow that it is meant for. It is stored as a setup, for a right-hander.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Design(Setup);

impl Default for Design {
    /// For the club recurve, and too stiff for it, so that there is something to put right.
    fn default() -> Self {
        let mut setup = Setup::recurve();
        setup.arrow.spine = 500.0;
        setup.arrow.point = 90.0 * GRAIN;
        setup.arrow.vanes = Fletching::Feathers.vanes();
        Shaft::Aluminium.fit(&mut setup.arrow);
        Self::of(setup)
    }
}

impl Design {
    /// From any setup. A bow that is a preset's to the figures of a file becomes that bow exactly.
    pub fn of(mut setup: Setup) -> Self {
        let printed = |bow: BowSpec| {
            let mut alone = Setup::default();
            alone.bow = without_release(bow);
            setup::print(&alone)
        };
        let mut release = release_of(setup);
        release.hand = Hand::Right;
        let mut bows = Preset::all().map(|preset| preset.setup().bow);
        let preset = bows.find(|&bow| printed(bow) == printed(setup.bow));
        setup.bow = preset.unwrap_or(setup.bow);
        setup.bow.release = Some(release);
        Self(setup)
    }

    pub(crate) fn exactly(setup: Setup) -> Self {
        Self(setup)
    }

    /// As it is shot by an archer who draws with this hand.
    pub fn setup(&self, hand: Hand) -> Setup {
        let mut release = self.release();
        release.hand = hand;
        let mut setup = self.0;
        setup.bow.release = Some(release);
        setup
    }

    /// Its arrow.
    pub fn arrow(&self) -> &ArrowSpec {
        &self.0.arrow
    }

    /// How it is loosed.
    pub fn release(&self) -> Release {
        release_of(self.0)
    }

    /// Whether it is shorter than the draw, so that it would fall off the rest.
    pub fn is_too_short(&self) -> bool {
        is_shorter(self.arrow().length, self.0.bow.draw_length)
    }

    /// Whether it is meant for this bow.
    pub fn suits(&self, bow: &BowSpec) -> bool {
        without_release(self.0.bow) == without_release(*bow)
    }

    /// The preset whose bow it has, if any.
    pub fn bow(&self) -> Option<Preset> {
        Preset::all().find(|preset| self.suits(&preset.setup().bow))
    }

    /// Which of the five springs the button has, from the softest, if it has one of them.
    pub fn spring(&self) -> Option<usize> {
        let stiffness = self.release().button_stiffness;
        SPRINGS
            .iter()
            .position(|&spring| is_near(stiffness, spring))
    }

    /// The same with the next size of one part, up or down. The first and last sizes go no
    /// further, and kinds go round.
    #[must_use]
    pub fn changed(&self, part: Part, up: bool) -> Self {
        let mut setup = self.0;
        let mut release = self.release();
        let mut shaft = Shaft::of(&setup.arrow);
        let mut length = setup.arrow.length;
        let arrow = &mut setup.arrow;
        match part {
            Part::Bow => {
                let presets = Vec::from_iter(Preset::all());
                setup.bow = next_kind(&presets, self.bow(), up).setup().bow;
                let usual = Release::usual(setup.bow.kind);
                release.kind = usual.kind;
                release.rest = usual.rest;
            }
            Part::Shaft => shaft = Some(next_kind(&Shaft::ALL, shaft, up)),
            Part::Spine => arrow.spine = next_size(&SPINES, 1.0, arrow.spine, up),
            Part::Length => length = next_size(&LENGTHS, INCH, length, up),
            Part::Point => arrow.point = next_size(&POINTS, GRAIN, arrow.point, up),
            Part::Vanes => {
                arrow.vanes = next_kind(&Fletching::ALL, Fletching::of(arrow), up).vanes()
            }
            Part::Button if release.rest == Rest::Shelf => {}
            Part::Button => {
                release.button_stiffness = next_size(&SPRINGS, 1.0, release.button_stiffness, up);
            }
        }
        // An arrow that is shorter than the draw would fall off the rest.
        let draw = setup.bow.draw_length;
        if matches!(part, Part::Bow | Part::Length) && is_shorter(length, draw) {
            length = next_size(&LENGTHS, INCH, draw - INCH / 4.0, true).max(draw);
        }
        setup.arrow.shaft *= length / setup.arrow.length;
        setup.arrow.length = length;
        if let Some(shaft) = shaft {
            shaft.fit(&mut setup.arrow);
        }
        setup.bow.release = Some(release);
        Self(setup)
    }

    /// The same with the spine in stock that is nearest to this one.
    #[must_use]
    pub fn with_spine(mut self, spine: f64) -> Self {
        loop {
            let next = self.changed(Part::Spine, spine > self.arrow().spine);
            if (next.arrow().spine - spine).abs() >= (self.arrow().spine - spine).abs() {
                return self;
            }
            self = next;
        }
    }

    /// Whether all of it could have come off the workshop's shelves. A file can hold an arrow
    /// with no drag at all.
    pub fn is_stock(&self) -> bool {
        let arrow = self.arrow();
        let plain = ArrowSpec::default();
        let release = self.release();
        let usual = Release::usual(self.0.bow.kind);
        let is_a_size =
            |sizes: &[f64], figure: f64| sizes.iter().any(|&size| is_near(figure, size));
        Shaft::of(arrow).is_some()
            && Fletching::of(arrow).is_some()
            && is_a_size(&SPINES, arrow.spine)
            && is_a_size(&LENGTHS, arrow.length / INCH)
            && is_a_size(&POINTS, arrow.point / GRAIN)
            && is_near(arrow.nock + arrow.insert + arrow.wrap, plain.nock)
            && arrow.drag_coefficient.is_none()
            && self.spring().is_some()
            && release.kind == usual.kind
            // A longbow's arrow that was kept with a button still has it.
            && (release.rest == usual.rest || release.rest == Rest::Button)
            && release.centre_shot.is_none()
            && !release.is_a_jig
    }
}

fn is_shorter(length: f64, draw: f64) -> bool {
    length < draw && !is_near(length, draw)
}

fn without_release(mut bow: BowSpec) -> BowSpec {
    bow.release = None;
    bow
}

/// The bench has no use for a clean loose, which any spine suits.
fn release_of(setup: Setup) -> Release {
    setup.bow.release().by_hand(setup.bow.kind)
}

/// The nearest of `sizes`, which are in `unit`s, that is above or below `now`; or else `now`.
fn next_size(sizes: &[f64], unit: f64, now: f64, up: bool) -> f64 {
    let sizes = sizes.iter().map(|size| size * unit);
    let mut others = sizes.filter(|&size| !is_near(now, size));
    let next = if up {
        others.find(|&size| size > now)
    } else {
        others.rfind(|&size| size < now)
    };
    next.unwrap_or(now)
}

fn next_kind<T: Copy + PartialEq>(kinds: &[T], now: Option<T>, up: bool) -> T {
    now.map_or(kinds[0], |now| cycled(kinds, &now, if up { 1 } else { -1 }))
}
