//! The two systems of units in which archers read tables.

use super::{figures, fixed};
use crate::cli::failure::Failure;
use windage_archery::Error;
use windage_notation::text::shown;
use windage_notation::units::{FOOT, GRAIN, INCH, MILE_PER_HOUR, POUND_FORCE, YARD};
use windage_notation::{Givens, Named};

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Metric,
    Imperial,
}

impl Named for System {
    const ALL: &'static [(&'static str, Self)] = &[
        ("m", Self::Metric),
        ("yd", Self::Imperial),
        ("metres", Self::Metric),
        ("yards", Self::Imperial),
        ("metric", Self::Metric),
        ("imperial", Self::Imperial),
    ];
}

/// A unit, and the decimal places that are worth showing in it.
#[derive(Clone, Copy)]
pub struct Measure {
    pub name: &'static str,
    /// In SI.
    pub size: f64,
    places: usize,
}

impl Measure {
    pub fn new(name: &'static str, size: f64, places: usize) -> Self {
        Self { name, size, places }
    }

    pub fn heading(self, what: &str) -> String {
        format!("{what} {}", self.name)
    }

    pub fn cell(self, si: f64) -> String {
        fixed(si / self.size, self.places)
    }

    /// With no zeros after the point.
    pub fn short(self, si: f64) -> String {
        figures(self.cell(si).parse().unwrap_or(si))
    }

    pub fn said(self, si: f64) -> String {
        format!("{} {}", self.short(si), self.name)
    }
}

impl System {
    /// Imperial if every distance was given in yards.
    pub fn of_distances(givens: &Givens) -> Self {
        if givens.all_in("distance", "yd") {
            Self::Imperial
        } else {
            Self::Metric
        }
    }

    /// Passes on a refusal for the setup of this `name`, with a reach put in these units.
    pub fn explain(self, name: &str, error: Error) -> Failure {
        let Error::OutOfReach { distance, reach } = error else {
            return error.into();
        };
        Failure::NoAnswer(format!(
            "{} is out of reach: {} reaches {}",
            self.distance().said(distance),
            shown(name),
            self.distance().said(reach)
        ))
    }

    fn pick(self, choices: [(&'static str, f64, usize); 2]) -> Measure {
        let (name, size, places) = choices[self as usize];
        Measure::new(name, size, places)
    }

    pub fn distance(self) -> Measure {
        self.pick([("m", 1.0, 1), ("yd", YARD, 1)])
    }

    /// On a target.
    pub fn height(self) -> Measure {
        self.pick([("cm", 0.01, 1), ("in", INCH, 1)])
    }

    /// On a sight.
    pub fn fine(self) -> Measure {
        self.pick([("mm", 0.001, 1), ("in", INCH, 3)])
    }

    pub fn speed(self) -> Measure {
        self.pick([("m/s", 1.0, 1), ("fps", FOOT, 0)])
    }

    pub fn wind(self) -> Measure {
        self.pick([("m/s", 1.0, 1), ("mph", MILE_PER_HOUR, 1)])
    }

    pub fn mass(self) -> Measure {
        self.pick([("g", 0.001, 1), ("gr", GRAIN, 0)])
    }

    pub fn energy(self) -> Measure {
        self.pick([("J", 1.0, 1), ("ft·lb", FOOT * POUND_FORCE, 1)])
    }

    /// A slug foot a second is a pound of force for a second.
    pub fn momentum(self) -> Measure {
        self.pick([("kg·m/s", 1.0, 2), ("slug·ft/s", POUND_FORCE, 3)])
    }
}
