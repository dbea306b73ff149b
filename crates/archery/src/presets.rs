//! The three setups that come with the game.

use crate::setup::{ArrowSpec, BowFrame, BowKind, BowSpec, INCH, POUND, Setup, Vanes};

fn feathers(inches: f64) -> Vanes {
    Vanes {
        length: inches * INCH,
        height: 0.6 * INCH,
        feathers: true,
        ..Vanes::default()
    }
}

impl Setup {
    /// A 40 lb longbow with a thick, feathered wooden arrow: slow, and much moved by wind.
    pub fn longbow() -> Self {
        let frame = BowFrame {
            length: 1.83,
            limb_depth: 0.022,
            mass: 0.65,
            stabiliser_length: 0.0,
            stabiliser_mass: 0.0,
            grip_stiffness: 90.0,
            ..BowFrame::default()
        };
        Self {
            arrow: ArrowSpec {
                length: 29.0 * INCH,
                diameter: 0.008,
                spine: 600.0,
                shaft: 0.02,
                point: 0.008,
                vanes: feathers(5.0),
                ..ArrowSpec::default()
            },
            bow: BowSpec {
                kind: BowKind::Longbow,
                draw_weight: 40.0 * POUND,
                brace_height: 6.5 * INCH,
                virtual_mass: Some(0.009),
                frame: Some(frame),
                ..BowSpec::default()
            },
        }
    }

    /// A 30 lb club recurve with a stabiliser and a feathered aluminium arrow.
    pub fn recurve() -> Self {
        Self {
            arrow: ArrowSpec {
                length: 29.0 * INCH,
                diameter: 0.007,
                spine: 700.0,
                shaft: 0.0155,
                point: 0.0055,
                vanes: feathers(4.0),
                ..ArrowSpec::default()
            },
            bow: BowSpec {
                draw_weight: 30.0 * POUND,
                frame: Some(BowFrame::default()),
                ..BowSpec::default()
            },
        }
    }

    /// A 50 lb compound with a thin carbon arrow: fast and flat.
    pub fn compound() -> Self {
        let frame = BowFrame {
            length: 0.95,
            limb_depth: 0.03,
            mass: 2.2,
            stabiliser_mass: 0.4,
            grip_stiffness: 160.0,
            ..BowFrame::default()
        };
        Self {
            arrow: ArrowSpec {
                length: 28.0 * INCH,
                diameter: 0.0062,
                spine: 400.0,
                shaft: 0.0155,
                point: 0.0078,
                ..ArrowSpec::default()
            },
            bow: BowSpec {
                kind: BowKind::Compound,
                draw_weight: 50.0 * POUND,
                draw_length: 27.0 * INCH,
                brace_height: 8.0 * INCH,
                frame: Some(frame),
                ..BowSpec::default()
            },
        }
    }
}
