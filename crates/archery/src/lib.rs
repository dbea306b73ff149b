//! An arrow as a rigid body: the bow that looses it, the wind it flies in, its impact and its quiver.
//!
//! # Axes and units
//! Axes are right-handed: x is the archer's right, y is up, and −z is downrange. Everything is SI in
//! `f64`, with angles in radians. Elevation is from level, and azimuth is positive to the right.
//! An arrow's position is its tip's. Results are the same on every platform.
//!
//! # A whole shot
//! A [`Rig`] is a bow and an arrow in air. It turns a [`Loose`] into a [`Shot`], a value that can be
//! sampled at any time:
//! ```
//! use windage_archery::{Conditions, DVec2, Face, Loose, Range, Rig, Setup, WindField};
//!
//! let rig = Rig::new(&Setup::recurve(), &Conditions::default())?;
//! let range = Range::new(40.0, 0.0, Face::FiveRing)?;
//! let wind = WindField::steady(4.0, 270f64.to_radians())?; // from the left
//!
//! let aim = rig.aim(&range, &wind, DVec2::ZERO)?;
//! assert!(aim.azimuth < 0.0); // into the wind
//! let shot = rig.shoot(&range, &wind, Loose::new(aim))?;
//! assert_eq!(shot.score(), 5);
//! assert!(shot.pose(0.4).tip.y > 1.3);
//! # Ok::<(), windage_archery::Error>(())
//! ```
//!
//! # In your own game
//! [`Rig::launch`] gives a [`Flight`] to step by any frame time, through your own [`Wind`] and
//! [`Obstacles`]. A step allocates nothing, and the frame rate cannot move the arrow:
//! ```
//! use windage_archery::{Conditions, Contact, DVec3, Material, Obstacles, Rig, Setup};
//!
//! struct Wall;
//! impl Obstacles for Wall {
//!     fn sweep(&self, from: DVec3, to: DVec3) -> Option<Contact> {
//!         if from.z < -20.0 || to.z >= -20.0 {
//!             return None;
//!         }
//!         let fraction = (from.z + 20.0) / (from.z - to.z);
//!         Some(Contact::new(fraction, DVec3::Z, Material::WOOD))
//!     }
//! }
//!
//! let rig = Rig::new(&Setup::longbow(), &Conditions::default())?;
//! let breeze = |_place: DVec3, time: f64| DVec3::X * (2.0 + time);
//! let mut arrow = rig.launch(DVec3::Y * 1.5, DVec3::new(0.0, 0.05, -1.0), 1.0, 0.0)?;
//! while arrow.is_moving() {
//!     arrow.step(1.0 / 60.0, &breeze, &Wall)?;
//! }
//! assert!(arrow.impact().is_some_and(|impact| impact.stuck));
//! # Ok::<(), windage_archery::Error>(())
//! ```
//!
//! # Things that move
//! [`Rig::lead`] aims from a moving place at a moving one, and [`Rig::launch_from`] shoots from the
//! first. A [`Moving`] solid is met where it is at that moment, and a [`Lodged`] arrow rides with it:
//! ```
//! use windage_archery::{Conditions, DVec3, Material, Motion, Moving, Path, Rig, Setup, Solid};
//!
//! let rig = Rig::new(&Setup::longbow(), &Conditions::default())?;
//! let rider = Motion::new(0.0, DVec3::Y * 2.0, DVec3::NEG_Z * 8.0);
//! let cart = Motion::new(0.0, DVec3::new(-25.0, 1.0, 0.0), DVec3::Z * 3.0);
//! let bale = Solid::Ball { centre: DVec3::ZERO, radius: 0.3 };
//!
//! let lead = rig.lead(&rider, &cart, &DVec3::ZERO)?;
//! let mut arrow = rig.launch_from(&rider, lead.direction, 1.0)?;
//! arrow.step(1.0, &DVec3::ZERO, &Moving::new(bale, Material::STRAW, cart))?;
//! let lodged = arrow.lodged(&cart).expect("it sticks");
//! let later = cart.at(10.0);
//! assert!(lodged.pose(&later).tip.distance(later.place) < 0.3);
//! # Ok::<(), windage_archery::Error>(())
//! ```
//!
//! # Sight marks
//! [`Marks`] puts a [`Sight`] on the bow, fits it to marks that were shot in, and says how sure each
//! of the others is.
//!
//! # Features
//! - `serde` derives `Serialize` and `Deserialize` for [`Setup`], [`Conditions`], a
//!   [`SavedFlight`] and other plain data.
//! - `threads` lets [`Rig::volley`] use more than one thread.
#![deny(missing_docs)]
#![forbid(unsafe_code)]

mod aim;
mod air;
mod archer;
mod arrow;
mod bow;
mod bow_kind;
mod bow_sight;
mod conditions;
mod error;
mod face;
mod fields;
mod flex;
mod flight;
mod impact;
mod loose;
mod matching;
mod moving;
mod obstacles;
mod plane;
mod pose;
mod power;
mod presets;
mod quiver;
mod range;
mod real;
mod release;
mod rig;
#[doc(hidden)]
pub mod rng;
mod setup;
mod shot;
mod sight;
mod tune;
mod volley;
mod wind;

pub use aim::Lead;
pub use air::Weather;
pub use archer::{Aim, Loose};
pub use arrow::Arrow;
pub use bow_kind::BowKind;
pub use bow_sight::Sight;
pub use conditions::{Conditions, Model};
pub use error::Error;
pub use face::Face;
pub use fields::{Field, Section, Slot};
pub use flight::{Flight, Force, ForceKind, Lodged, SavedFlight};
pub use glam::{DQuat, DVec2, DVec3};
pub use impact::{Contact, Impact, Material};
pub use loose::Moment;
pub use moving::Moving;
pub use obstacles::{Obstacles, Surroundings, Sweep};
pub use pose::Pose;
pub use quiver::Quiver;
pub use range::{Range, Struck};
pub use release::{Hand, Release, ReleaseKind, Rest};
pub use rig::Rig;
pub use setup::{ArrowSpec, BowFrame, BowSpec, Setup, Vanes};
pub use shot::Shot;
pub use sight::{Mark, Marks, Passing, Reading};
pub use tune::{Tune, Verdict};
pub use volley::{Group, Volley};
pub use wind::{Wind, WindField, beaufort};
pub use windage_mechanics::{Limit, MassProperties, Motion, OutOfRange, Path, Solid, Track};
