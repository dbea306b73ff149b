//! Building a field from only what it has: it starts with no help, no limits and no unit.

use super::{Bounds, Field, Slot};
use crate::Setup;

pub(super) struct Builder {
    path: &'static str,
    unit: &'static str,
    help: &'static str,
    required: bool,
    bounds: Bounds,
}

pub(super) const fn optional(path: &'static str) -> Builder {
    Builder {
        path,
        unit: "",
        help: "",
        required: false,
        bounds: Bounds::None,
    }
}

pub(super) const fn required(path: &'static str) -> Builder {
    Builder {
        required: true,
        ..optional(path)
    }
}

impl Builder {
    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub const fn within(mut self, min: f64, max: f64, unit: &'static str) -> Self {
        self.bounds = Bounds::Fixed(min, max);
        Self { unit, ..self }
    }

    pub const fn up_to(mut self, min: f64, max: fn(&Setup) -> f64, unit: &'static str) -> Self {
        self.bounds = Bounds::UpTo(min, max);
        Self { unit, ..self }
    }

    pub const fn slot(self, slot: fn(&mut Setup) -> Slot<'_>) -> Field {
        Field {
            path: self.path,
            unit: self.unit,
            help: self.help,
            required: self.required,
            bounds: self.bounds,
            slot,
        }
    }
}
