//! What a station's file, a place's or a kind's says stands where. Angles are in degrees.

use super::piece::{Footing, PieceData};
use glam::{DQuat, DVec2, DVec3};
use serde::Deserialize;
use toml::Spanned;

/// A ground and the things on it. A station's is laid over its place's.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Layout {
    /// Heights along the lane, each `[z, y]` and further than the last, with even curves between.
    pub profile: Vec<Spanned<DVec2>>,
    pub mounds: Vec<Mound>,
    /// How high the ground rolls away from the lane, m.
    pub rolling: f64,
    pub things: Vec<Spanned<Thing>>,
    pub woods: Vec<Spanned<Wood>>,
    pub jets: Vec<Jet>,
}

/// A bell-shaped rise, or with a negative height a hollow.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Mound {
    pub at: DVec2,
    pub height: f64,
    /// To where it has a third of that, along x and z.
    pub reach: DVec2,
}

/// Something that stands on the ground. Its own axes start at its foot.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Thing {
    /// What a task calls it, and what the line that says why does.
    pub name: String,
    /// The file under `things` that gives all but its name and its place.
    pub kind: Option<String>,
    /// `[x, z]`.
    pub at: DVec2,
    /// Whether z is counted from the mark, and not from the archer.
    pub from_mark: bool,
    /// How far its foot is above the ground, m.
    pub up: f64,
    /// About the upright.
    pub turn: f64,
    /// Makes it a row of them, from `at` to here.
    pub to: Option<DVec2>,
    /// How far that row turns to the right from its first thing to its last.
    pub bend: f64,
    /// Along its own x, m.
    pub length: f64,
    /// The height to which it stops the wind, m.
    pub shelter: f64,
    pub pieces: Vec<PieceData>,
    pub body: Option<Body>,
    /// In place of that, for the task's own thing, another for each arrow.
    pub bodies: Vec<Body>,
}

impl Thing {
    /// Its body, or else its bodies.
    pub fn each_body(&self) -> impl Iterator<Item = &Body> {
        self.body.iter().chain(&self.bodies)
    }
}

/// The part of a thing that can move.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Body {
    pub pieces: Vec<PieceData>,
    #[serde(default)]
    pub moves: Moves,
    /// With none, it rests on the thing's other pieces or falls to the ground.
    pub joint: Option<Hanging>,
    #[serde(default)]
    pub ropes: Vec<RopeData>,
    /// How far it starts swung about its joint or its first rope: round a hinge's axis, and
    /// otherwise round the thing's own z.
    #[serde(default)]
    pub swung: f64,
    pub arm: Option<Arm>,
    /// In place of the task's, for one of several bodies.
    pub mark: Option<DVec3>,
}

/// A rope from `at`, which is in the thing's axes, to an `eye` on its body. It starts taut.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RopeData {
    pub at: DVec3,
    pub eye: DVec3,
    /// The name of an earlier thing whose body it is tied to. With none it is tied fast.
    pub on: Option<String>,
    /// m.
    pub radius: Option<f64>,
}

impl Body {
    /// What is wrong with it, if anything is.
    pub fn fault(&self) -> Option<&'static str> {
        /// A lighter body would be set spinning too fast to follow, kg.
        const LIGHTEST: f64 = 0.02;
        let axis = self.joint.and_then(|joint| joint.axis);
        if self.pieces.iter().map(|piece| piece.mass).sum::<f64>() < LIGHTEST {
            Some("a body needs pieces whose mass comes to 0.02 kg or more")
        } else if self.arm.is_some() && self.joint.is_none() {
            Some("an arm needs a joint to carry")
        } else if axis.is_some_and(|axis| axis.try_normalize().is_none()) {
            Some("a hinge's axis has no direction")
        } else if self.ropes.iter().any(|rope| rope.at == rope.eye) {
            Some("a rope needs two different ends")
        } else {
            None
        }
    }

    /// Whether it is an assembly, if a task measures it.
    pub fn is_exact(&self) -> bool {
        self.ropes.is_empty() && (self.joint.is_some() || self.moves != Moves::WhenStruck)
    }

    /// How its own axes lie as it starts, given its thing's.
    pub fn footing(&self, thing: &Footing) -> Footing {
        let tied = self.ropes.first().map(|rope| rope.at);
        let pivot = self
            .joint
            .map(|joint| joint.at)
            .or(tied)
            .unwrap_or_default();
        let angle = self.swung.to_radians();
        let swing = match self.joint.and_then(|joint| joint.axis) {
            Some(axis) => DQuat::from_axis_angle(axis.normalize(), angle),
            None => DQuat::from_rotation_z(angle),
        };
        let rotation = thing.rotation * swing;
        Footing {
            foot: thing.place(pivot) - rotation * pivot,
            rotation,
        }
    }
}

/// When a body's clock starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Moves {
    /// It starts at rest.
    #[default]
    WhenStruck,
    /// As the arrow is nocked.
    Always,
    /// It is held until the loose.
    OnLoose,
}

/// A hinge if it has an `axis`, a chain if it has an `eye`, and otherwise a ball joint.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hanging {
    pub at: DVec3,
    pub axis: Option<DVec3>,
    /// Where a chain from `at` meets the body.
    pub eye: Option<DVec3>,
    /// N m s/rad.
    #[serde(default)]
    pub damping: f64,
}

/// Pieces that are driven steadily round the thing's upright, and carry the body's joint.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Arm {
    pub pieces: Vec<PieceData>,
    /// Degrees a second.
    pub rate: f64,
}

/// Trees, scattered over the rectangle between two corners.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wood {
    pub at: DVec2,
    pub to: DVec2,
    #[serde(default)]
    pub from_mark: bool,
    pub count: u32,
    pub height: f64,
}

/// A gap that the wind is squeezed through.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Jet {
    pub at: DVec2,
    pub width: f64,
    /// The share that is added to the wind's speed in the middle of it.
    pub gain: f64,
}
