//! The game's rules. Nothing here knows of files, clocks, screens or words.
//!
//! **This crate serves the `windage` program, and is not a promised interface.** Any release may
//! change it. Build on `windage-archery` and `windage-mechanics` instead.
//!
//! A [`Contest`] is its [`Rules`] (a venue, entrants and a format) and the arrows shot so far. A
//! [`Play`] runs one: it takes [`Command`]s and time, and gives a [`Snapshot`] and [`Event`]s. A
//! [`Session`] keeps a play on a [`Shelf`], over whatever [`Store`] the program has.
//!
//! Units are SI. A spot on the face's plane is metres right of and above its centre.
#![deny(missing_docs)]
#![forbid(unsafe_code)]

mod arrows;
mod fingerprint;
pub mod json;
mod kit;
mod modes;
mod play;
mod players;
mod request;
pub mod scripted;
mod serde_default;
mod session;
mod shot;
mod storage;
mod streams;
mod weather;
pub mod workshop;
mod world;

pub use arrows::ArrowChoice;
pub use chrono::NaiveDate as Date;
pub use fingerprint::fingerprint;
pub use kit::{Difference, Kit, best_arrow, first_difference};
pub use modes::{
    Bout, ByLink, Call, Contest, Daily, Difficulty, Due, Duel, Edition, Entrant, Flag, Format,
    Gear, Gift, Goal, Leg, MOST_STANDING, Medal, Mode, Need, Oddity, Pick, Recording, Rival, Round,
    Route, Roving, Rules, Run, SetPlay, Stake, Step, Tally,
};
pub use play::{COUNTDOWN, Command, Event, Lesson, Phase, Play, RivalsShot, SLOWNESS, Snapshot};
pub use players::dealer::Offer;
pub use players::{STORM_FROM, place_of, solver};
pub use request::{Now, Overrides, Refusal, Request, date_at, link};
pub use session::{Session, Waiting};
pub use shot::{
    Advice, Attempt, Cause, Cost, Draw, Fault, PHYSICS, Played, Praise, Record, Role, Sway,
    Verdict, Why,
};
pub use storage::{
    Backup, Entry, Language, Memory, Notice, OWN_ROUND, Progress, Quality, Restored, Settings,
    Shelf, Store, Trouble, save,
};
pub use weather::{Breeze, MeanWind, RIBBONS, Reading, WindReadings};
pub use world::{
    Action, Air, Card, Cord, Disarray, EYE, Ground, Measure, Noise, Outcome, PAPER_BORDER,
    PAPER_REACH, Piece, Place, RIVALS_LANE, Ribbon, Riding, Scenery, Sighting, Site, Solution,
    Station, Stuff, Task, Tree, Venue, aimed_at, hold_at, is_on_paper, ring_colour,
};
