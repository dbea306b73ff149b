//! A setup's fields as data, so that its checks, its files and its editors cannot disagree.

mod builder;
mod table;

pub(crate) use table::{ARROW, BOW, FRAME, RELEASE, SIGHT, SPEED, SPINE_LIMITS, VANES};

use crate::{ArrowSpec, BowKind, Error, Hand, Release, ReleaseKind, Rest, Setup, Sight};
use windage_mechanics::{Limit, OutOfRange};

/// The fields of one part of a [`Setup`]. [`Section::ALL`] has them all.
///
/// ```
/// use windage_archery::{Section, Setup, Slot};
///
/// let mut setup = Setup::recurve();
/// for field in Section::ALL.iter().flat_map(|section| section.fields) {
///     let Some(limit) = field.limit(&setup) else { continue };
///     if let Slot::Number(value) = field.slot(&mut setup) {
///         println!("{} is {value} {}, of at most {}", field.path, field.unit, limit.max);
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Section {
    /// Where it is in a [`Setup`], such as `arrow.vanes`.
    pub path: &'static str,
    /// A line about it, or nothing where its name says all.
    pub help: &'static str,
    /// Its fields, in the order in which they are checked.
    pub fields: &'static [Field],
    presence: Presence,
}

/// How a [`Setup`] shows that it has a section.
#[derive(Clone, Copy, Debug)]
enum Presence {
    Always,
    /// By a count of vanes above zero.
    Fletched,
    /// By a frame that is not `None`.
    Framed,
    /// By a release that is not `None`.
    Released,
    /// By a sight that is not `None`.
    Sighted,
}

impl Section {
    /// Every section, in the order in which they are checked. Each comes after the one it is in.
    pub const ALL: &'static [Self] = &[ARROW, VANES, BOW, FRAME, RELEASE, SIGHT];

    /// The last word of its path.
    pub fn key(&self) -> &'static str {
        last_word(self.path)
    }

    /// Whether a setup can do without it.
    pub fn is_optional(&self) -> bool {
        !matches!(self.presence, Presence::Always)
    }

    /// Whether `setup` has it. A bare shaft has no `arrow.vanes`.
    pub fn is_present(&self, setup: &Setup) -> bool {
        match self.presence {
            Presence::Always => true,
            Presence::Fletched => setup.arrow.vanes.count > 0,
            Presence::Framed => setup.bow.frame.is_some(),
            Presence::Released => setup.bow.release.is_some(),
            Presence::Sighted => setup.sight.is_some(),
        }
    }

    /// Adds an optional section to `setup` or takes it away, and either way leaves its fields at
    /// their defaults. A section that is already as asked, or is not optional, is left alone.
    pub fn set_present(&self, setup: &mut Setup, present: bool) {
        if self.is_present(setup) == present {
            return;
        }
        match self.presence {
            Presence::Always => {}
            Presence::Fletched => {
                setup.arrow.vanes = Default::default();
                if !present {
                    setup.arrow.vanes.count = 0;
                }
            }
            Presence::Framed if present => setup.bow.frame = Some(Default::default()),
            Presence::Framed => setup.bow.frame = None,
            Presence::Released => {
                setup.bow.release = present.then(|| Release::usual(setup.bow.kind))
            }
            Presence::Sighted => setup.sight = present.then(|| Sight::usual(setup.bow.kind)),
        }
    }

    /// Fails on the first field that is outside its limit.
    pub(crate) fn check(&self, setup: &Setup) -> Result<(), OutOfRange> {
        self.fields.iter().try_for_each(|field| field.check(setup))
    }
}

/// One value in a [`Setup`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Field {
    /// Where it is, such as `arrow.vanes.length`. This is also the name of its [`Limit`].
    pub path: &'static str,
    /// Its SI unit; empty for a pure number, a count, a flag or a kind.
    pub unit: &'static str,
    /// A line about it, or nothing where its name says all.
    pub help: &'static str,
    /// Whether a description of a setup must give it. Any other keeps its default when left out.
    pub required: bool,
    bounds: Bounds,
    slot: fn(&mut Setup) -> Slot<'_>,
}

/// The least and greatest values of a field.
#[derive(Clone, Copy, Debug)]
enum Bounds {
    None,
    Fixed(f64, f64),
    /// The greatest follows from fields that are checked earlier.
    UpTo(f64, fn(&Setup) -> f64),
}

/// A field's place in a [`Setup`], to read or to write.
#[derive(Debug)]
#[non_exhaustive]
pub enum Slot<'a> {
    /// A quantity, in the field's unit.
    Number(&'a mut f64),
    /// A quantity in the field's unit, which is worked out from the others when it is `None`.
    Estimated(&'a mut Option<f64>),
    /// A whole number. Zero, for none at all, is allowed beside the field's limit.
    Count(&'a mut u32),
    /// Yes or no.
    Flag(&'a mut bool),
    /// The family of the bow.
    Kind(&'a mut BowKind),
    /// What holds the string.
    Release(&'a mut ReleaseKind),
    /// The hand that draws it.
    Hand(&'a mut Hand),
    /// What the shaft lies against.
    Rest(&'a mut Rest),
}

impl Field {
    /// The field with this path, if there is one.
    pub fn at(path: &str) -> Option<&'static Self> {
        let mut fields = Section::ALL.iter().flat_map(|section| section.fields);
        fields.find(|field| field.path == path)
    }

    /// The last word of its path.
    pub fn key(&self) -> &'static str {
        last_word(self.path)
    }

    /// Its place in `setup`. Asking for a field of the frame, the release or the sight gives the usual
    /// one to a bow that has none, so to read without changing anything, pass a copy.
    pub fn slot<'a>(&self, setup: &'a mut Setup) -> Slot<'a> {
        (self.slot)(setup)
    }

    /// The range that it must lie in, given the rest of `setup`. A flag or a kind has none.
    pub fn limit(&self, setup: &Setup) -> Option<Limit> {
        match self.bounds {
            Bounds::None => None,
            Bounds::Fixed(min, max) => Some(Limit::new(self.path, min, max, self.unit)),
            Bounds::UpTo(min, max) => Some(Limit::new(self.path, min, max(setup), self.unit)),
        }
    }

    /// Checks its value in `setup` against its limit.
    pub fn check(&self, setup: &Setup) -> Result<(), OutOfRange> {
        let mut copy = *setup;
        let value = match self.slot(&mut copy) {
            Slot::Number(value) | Slot::Estimated(Some(value)) => *value,
            Slot::Count(count) if *count > 0 => f64::from(*count),
            _ => return Ok(()),
        };
        if let Some(limit) = self.limit(setup) {
            limit.check(value)?;
        }
        Ok(())
    }
}

fn last_word(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(_, word)| word)
}

impl ArrowSpec {
    /// Checks every field. An error's limit is named for the field's path in a [`Setup`].
    pub fn check(&self) -> Result<(), Error> {
        let setup = Setup {
            arrow: *self,
            ..Setup::default()
        };
        ARROW.check(&setup)?;
        VANES.check(&setup)?;
        Ok(())
    }
}
