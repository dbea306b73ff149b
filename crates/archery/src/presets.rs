//! The setups that come with the game.

use crate::BowKind;
use crate::Release;
use crate::setup::{ArrowSpec, BowFrame, BowSpec, GRAIN, INCH, POUND, Setup, Vanes};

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
            sight: None,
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
            sight: None,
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
            sight: None,
        }
    }

    /// A 42 lb Olympic recurve with a long rod, and a thin carbon arrow that is tuned to it.
    pub fn olympic() -> Self {
        let vanes = Vanes {
            height: 0.4 * INCH,
            mass: 0.8 * GRAIN,
            ..Vanes::default()
        };
        Self {
            arrow: ArrowSpec {
                length: 28.5 * INCH,
                diameter: 0.0052,
                spine: 550.0,
                shaft: 7.2 * GRAIN * 28.5,
                point: 110.0 * GRAIN,
                nock: 9.0 * GRAIN,
                vanes,
                ..ArrowSpec::default()
            },
            bow: BowSpec {
                draw_weight: 42.0 * POUND,
                draw_length: 28.5 * INCH - BowSpec::AMO_ALLOWANCE,
                brace_height: 8.75 * INCH,
                frame: Some(BowFrame::default()),
                release: Some(Release::default()),
                ..BowSpec::default()
            },
            sight: None,
        }
    }

    /// A 36 lb barebow, with a weighted riser and no rod, and an arrow that is tuned to it.
    pub fn barebow() -> Self {
        let mut setup = Self::olympic();
        setup.arrow.length = 29.0 * INCH;
        setup.arrow.diameter = 0.0056;
        setup.arrow.spine = 650.0;
        setup.arrow.shaft = 6.6 * GRAIN * 29.0;
        setup.arrow.point = 100.0 * GRAIN;
        setup.bow.draw_weight = 36.0 * POUND;
        setup.bow.draw_length = 28.0 * INCH - BowSpec::AMO_ALLOWANCE;
        setup.bow.frame = Some(BowFrame {
            mass: 2.0,
            stabiliser_length: 0.0,
            stabiliser_mass: 0.0,
            ..BowFrame::default()
        });
        setup
    }

    /// A 65 lb hunting compound that is rated at 335 fps, with a release aid and a 430 grain arrow.
    pub fn hunter() -> Self {
        let vanes = Vanes {
            length: 2.0 * INCH,
            height: 0.57 * INCH,
            mass: 6.0 * GRAIN,
            ..Vanes::default()
        };
        let frame = BowFrame {
            length: 0.8,
            limb_depth: 0.035,
            mass: 2.4,
            stabiliser_length: 0.2,
            stabiliser_mass: 0.2,
            grip_stiffness: 160.0,
            ..BowFrame::default()
        };
        Self {
            arrow: ArrowSpec {
                length: 28.5 * INCH,
                diameter: 0.0068,
                spine: 340.0,
                shaft: 9.5 * GRAIN * 28.5,
                point: 100.0 * GRAIN,
                insert: 25.0 * GRAIN,
                nock: 9.0 * GRAIN,
                wrap: 7.0 * GRAIN,
                vanes,
                ..ArrowSpec::default()
            },
            bow: BowSpec {
                kind: BowKind::Compound,
                draw_weight: 65.0 * POUND,
                draw_length: 29.0 * INCH - BowSpec::AMO_ALLOWANCE,
                brace_height: 6.5 * INCH,
                ibo_speed: Some(335.0 * 12.0 * INCH),
                frame: Some(frame),
                release: Some(Release::usual(BowKind::Compound)),
                ..BowSpec::default()
            },
            sight: None,
        }
    }
}
