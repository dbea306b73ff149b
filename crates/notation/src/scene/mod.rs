//! Swing files: bodies on joints, with the ground and anchors that move.

mod anchor;
mod bodies;
mod chain;
mod course;
mod draft;
mod ground;
mod joint;
mod pace;
mod written;

pub use course::Course;
pub use ground::Ground;

use crate::body::{self, Meshes};
use crate::error::Result;
use crate::remark::{Remark, Say};
use crate::source::Source;
use crate::table::Table;
use crate::units::ACCELERATION;
use draft::Draft;
use glam::DVec3;
use windage_mechanics::{AnchorId, BodyId, Limit, Part, Plan, RigidBody};

const KEYS: &[&str] = &["gravity", "ground", "anchor", "body", "chain", "joint"];
const GRAVITY: Limit = Limit::new("gravity", 0.0, 1000.0, "m/s²");
const STANDARD_GRAVITY: f64 = 9.80665;
/// Where anything may start, on each axis.
const PLACE: Limit = Limit::new("place", -1e4, 1e4, "m");
const VELOCITY: Limit = Limit::new("velocity", -1e3, 1e3, "m/s");
/// In characters. A name is repeated for each link of a chain, and in each row of the result.
const LONGEST_NAME: usize = 200;

/// What a swing file describes. Places and axes are the world's, at the start.
pub struct Scene {
    /// All of it, ready to build.
    pub plan: Plan,
    /// The `[[body]]` tables in the file's order, then each chain's links.
    pub bodies: Vec<(BodyId, Member)>,
    /// In the file's order.
    pub anchors: Vec<(AnchorId, Course)>,
    /// Every joint, a chain's among them.
    pub ties: Vec<Tie>,
    /// With none, bodies touch nothing.
    pub ground: Option<Ground>,
    /// About how fast the quickest thing in it spins, swings or shakes at the start, rad/s.
    pub quickest: f64,
    /// Along −y, m/s².
    pub gravity: f64,
    /// Things that were put right in reading, which the user should know of.
    pub notices: Vec<String>,
}

/// One body of a scene.
pub struct Member {
    /// No other body or anchor has the same.
    pub name: String,
    /// Placed in the world.
    pub parts: Vec<Part>,
    /// As the file starts it, before the joints have had their say.
    pub start: RigidBody,
    /// Whether a `[[chain]]` made it.
    pub is_link: bool,
    /// Whether the file gives it a velocity or a spin.
    pub is_launched: bool,
}

/// What one end of a joint is fastened to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    /// It never moves.
    World,
    /// By its index in [`Scene::anchors`].
    Anchor(usize),
    /// By its index in [`Scene::bodies`].
    Body(usize),
}

/// Where a joint holds two things.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    /// Each with its place at the start, m.
    pub ends: [(Side, DVec3); 2],
    /// In N/m, if it is a spring.
    pub stiffness: Option<f64>,
}

/// Reads the scene in the file called `name`.
pub fn parse(name: &str, text: &str, meshes: &dyn Meshes, say: Say) -> Result<Scene> {
    let source = Source::new(name, text);
    let document = source.parse()?;
    let root = Table::root(&source, &document, KEYS)?;
    let gravity = root.within("gravity", ACCELERATION, GRAVITY)?;
    let gravity = gravity.unwrap_or(STANDARD_GRAVITY);
    // Where nothing weighs anything, a weight can only be what the part weighs on Earth.
    let for_weights = if gravity > 0.0 {
        gravity
    } else {
        STANDARD_GRAVITY
    };
    let mut reader = body::Reader::new(for_weights, meshes, say);
    reader.has_ground = root.has("ground");
    let mut draft = Draft::new(say);
    for table in root.tables("anchor", anchor::KEYS)? {
        anchor::read(&table, &mut draft)?;
    }
    for table in root.tables("body", bodies::KEYS)? {
        bodies::read(&table, &mut reader, &mut draft)?;
    }
    for table in root.tables("chain", chain::KEYS)? {
        chain::read(&table, &mut draft)?;
    }
    if draft.bodies.is_empty() {
        return Err(draft.refusal(name, Remark::NoBodies));
    }
    for table in root.tables("joint", joint::KEYS)? {
        joint::read(&table, &mut draft)?;
    }
    let ground = root.table("ground", ground::KEYS)?;
    draft.finish(gravity, ground.as_ref().map(ground::read).transpose()?)
}

/// The name of a body, a chain or an anchor, if its table gives one.
fn name(table: &Table) -> Result<Option<String>> {
    match table.text("name")? {
        Some(name) if name.chars().nth(LONGEST_NAME).is_some() => table.refuse(
            "name",
            &format!("is over the limit of {LONGEST_NAME} characters"),
        ),
        name => Ok(name),
    }
}
