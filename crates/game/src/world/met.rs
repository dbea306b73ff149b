//! What an arrow has met.

use windage_archery::{Contact, Impact, Shot};

/// What a contact is with. It travels as the contact's tag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Met {
    /// At a station, the ground. On the field, any part of the range.
    Ground,
    Fixture {
        fixture: usize,
        piece: usize,
    },
    /// A part of the body that the task measures.
    Measured {
        part: usize,
        piece: usize,
    },
    Prop {
        prop: usize,
        piece: usize,
    },
    Rope(usize),
    /// One of the standing arrows, by its place among them.
    Arrow(usize),
}

impl Met {
    /// Three fields of 16 bits: the kind, the thing and its piece.
    pub fn tag(self) -> u64 {
        let fields = match self {
            Self::Ground => [0; 3],
            Self::Fixture { fixture, piece } => [1, fixture, piece],
            Self::Measured { part, piece } => [2, part, piece],
            Self::Prop { prop, piece } => [3, prop, piece],
            Self::Rope(rope) => [4, rope, 0],
            Self::Arrow(arrow) => [5, arrow, 0],
        };
        fields
            .into_iter()
            .fold(0, |tag, field| tag << u16::BITS | field as u64)
    }

    /// What an `impact` was with.
    pub fn of(impact: &Impact) -> Self {
        let tag = impact.contact.tag;
        let [kind, thing, piece] = [2, 1, 0].map(|i| usize::from((tag >> (i * u16::BITS)) as u16));
        match kind {
            1 => Self::Fixture {
                fixture: thing,
                piece,
            },
            2 => Self::Measured { part: thing, piece },
            3 => Self::Prop { prop: thing, piece },
            4 => Self::Rope(thing),
            5 => Self::Arrow(thing),
            _ => Self::Ground,
        }
    }
}

/// Whether an arrow met another there.
pub fn is_an_arrow(impact: &Impact) -> bool {
    matches!(Met::of(impact), Met::Arrow(_))
}

/// All that a `shot` went through or glanced off, and then its last impact.
pub fn meetings(shot: &Shot) -> impl Iterator<Item = &Impact> {
    shot.passes().iter().chain([shot.impact()])
}

/// The first along their sweep of any `contacts` that there are.
pub(super) fn soonest(contacts: impl IntoIterator<Item = Option<Contact>>) -> Option<Contact> {
    let contacts = contacts.into_iter().flatten();
    contacts.min_by(|a, b| a.fraction.total_cmp(&b.fraction))
}
