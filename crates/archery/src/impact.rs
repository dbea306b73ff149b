//! What an arrow can strike, and whether it sticks.

use crate::{Arrow, Pose};
use glam::DVec3;

/// Where a sweep met a surface.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Contact {
    /// How far along the sweep, 0 to 1.
    pub fraction: f64,
    /// The surface's outward unit normal.
    pub normal: DVec3,
    /// What the surface is made of.
    pub material: Material,
    /// Yours to use, to tell which thing was struck.
    pub tag: u64,
    /// The surface's own velocity there, m/s. Depth and bounce follow the arrow's speed past it.
    pub velocity: DVec3,
    /// How much of the material lies along the arrow's path, m. An arrow that would go in deeper
    /// passes through, and flies on with the speed that is left.
    pub thickness: f64,
    /// The mass that gives way to a blow there, kg. A light thing takes less of an arrow's speed.
    pub mass: f64,
    /// An arrow that does not stick, and meets the surface at less than this, flies on, rad.
    pub glancing_angle: f64,
    /// Which part of a range it is with, if it came from one.
    pub(crate) surface: Option<Surface>,
}

/// By what a caller can see and set, so that one made by hand can equal a range's.
impl PartialEq for Contact {
    fn eq(&self, other: &Self) -> bool {
        self.fraction == other.fraction
            && self.normal == other.normal
            && self.material == other.material
            && self.tag == other.tag
            && self.velocity == other.velocity
            && self.thickness == other.thickness
            && self.mass == other.mass
            && self.glancing_angle == other.glancing_angle
    }
}

impl Contact {
    /// A contact with the tag 0, and with a thing that stands still, does not give way and lets no
    /// arrow by.
    pub fn new(fraction: f64, normal: DVec3, material: Material) -> Self {
        Self {
            fraction,
            normal,
            material,
            tag: 0,
            velocity: DVec3::ZERO,
            thickness: f64::INFINITY,
            mass: f64::INFINITY,
            glancing_angle: 0.0,
            surface: None,
        }
    }

    /// The same contact with another tag.
    #[must_use]
    pub fn tagged(self, tag: u64) -> Self {
        Self { tag, ..self }
    }

    /// The same contact, with a surface that moves at `velocity`, m/s.
    #[must_use]
    pub fn moving(self, velocity: DVec3) -> Self {
        Self { velocity, ..self }
    }

    /// The same contact, with a thing of this [`thickness`](Self::thickness), m.
    #[must_use]
    pub fn thin(self, thickness: f64) -> Self {
        Self { thickness, ..self }
    }

    /// The same contact, with a thing of this [`mass`](Self::mass), kg.
    #[must_use]
    pub fn light(self, mass: f64) -> Self {
        Self { mass, ..self }
    }

    /// The same contact, with this [`glancing_angle`](Self::glancing_angle), rad.
    #[must_use]
    pub fn glancing(self, glancing_angle: f64) -> Self {
        Self {
            glancing_angle,
            ..self
        }
    }

    /// The one mass that has the relative motion of the thing and the `arrow`, kg.
    pub(crate) fn reduced_mass(&self, arrow: &Arrow) -> f64 {
        arrow.mass() / (1.0 + arrow.mass() / self.mass)
    }

    /// Whichever is met sooner in one sweep, and the first of two that tie.
    pub(crate) fn sooner(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        match (first, second) {
            (Some(a), Some(b)) if b.fraction.total_cmp(&a.fraction).is_lt() => second,
            (Some(_), _) => first,
            (None, _) => second,
        }
    }
}

/// How a surface resists an arrow, by Poncelet's law F = a + bv². Start from one of the constants,
/// whose figures are modelled to give usual depths, not measured.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Material {
    /// a over the shaft's diameter, N/m: the steady grip on the shaft. Above zero.
    pub grip: f64,
    /// b over the shaft's cross-section, kg/m³: the inertia of what is pushed aside. Above zero.
    pub inertia: f64,
    /// An arrow that would go in less than this bounces, m.
    pub least_depth: f64,
    /// No arrow goes further in than this, m.
    pub most_depth: f64,
    /// An arrow whose path meets the surface at less than this glances off, rad.
    pub least_angle: f64,
    /// The share of the closing speed that a bounce gives back, 0 to 1.
    pub restitution: f64,
    /// Coulomb's coefficient.
    pub friction: f64,
}

impl Material {
    /// A straw boss with a backing that stops any arrow.
    pub const STRAW: Self = Self {
        grip: 19e3,
        inertia: 2500.0,
        least_depth: 0.012,
        most_depth: 0.28,
        least_angle: 0.2,
        restitution: 0.15,
        friction: 0.6,
    };
    /// Softwood.
    pub const WOOD: Self = Self {
        grip: 200e3,
        inertia: 4000.0,
        least_depth: 0.005,
        most_depth: 0.06,
        least_angle: 0.35,
        restitution: 0.35,
        friction: 0.4,
    };
    /// Earth under mown grass, which combs a sliding arrow to a stop.
    pub const TURF: Self = Self {
        grip: 14e3,
        inertia: 2200.0,
        least_depth: 0.02,
        most_depth: 1.0,
        least_angle: 0.1,
        restitution: 0.1,
        friction: 1.5,
    };

    /// The a (N) and the b (kg/m) of its law, for an `arrow`.
    pub(crate) fn resistance(&self, arrow: &Arrow) -> (f64, f64) {
        (
            self.grip * arrow.spec().diameter,
            self.inertia * arrow.cross_section(),
        )
    }

    /// How deep an arrow that arrives point first goes in, or `None` if it bounces.
    /// m v dv/dx = −(a + bv²) stops it after x = m ln(1 + bv²/a)/2b, where m is the reduced `mass`.
    pub(crate) fn bite(&self, arrow: &Arrow, mass: f64, pose: &Pose, normal: DVec3) -> Option<f64> {
        // At most this share of its length goes in, so that some always sticks out to ring.
        const MOST_BURIED: f64 = 0.7;
        let speed = pose.velocity.length();
        let along = pose.velocity.dot(pose.axis);
        let steepness = (-pose.velocity.dot(normal) / speed).min(-pose.axis.dot(normal));
        let (a, b) = self.resistance(arrow);
        let depth = mass / (2.0 * b) * libm::log1p(b * along * along / a);
        if pose.is_point_first()
            && steepness >= libm::sin(self.least_angle)
            && depth >= self.least_depth
        {
            let deepest = MOST_BURIED * arrow.spec().length;
            Some(depth.min(self.most_depth).min(deepest))
        } else {
            None
        }
    }
}

/// An arrow's meeting with the thing that stops it, or with one that it [passes](crate::Shot::passes).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The arrow as it arrived.
    pub pose: Pose,
    /// What it met.
    pub contact: Contact,
    /// Whether it stuck. One that bounces never sticks afterwards.
    pub stuck: bool,
    /// How far it went in or through, m; zero if it bounced or glanced.
    pub depth: f64,
    /// Where it touched, by its tip or by its nock, m.
    pub point: DVec3,
    /// What it gave the thing there, in sticking, in passing or in its first bounce, N s.
    pub impulse: DVec3,
}

impl Pose {
    /// Whether it is within 45° of its path. Further off than that, it slaps a surface.
    pub(crate) fn is_point_first(&self) -> bool {
        self.velocity.dot(self.axis) > std::f64::consts::FRAC_1_SQRT_2 * self.velocity.length()
    }

    /// The arrow as a surface that moves at `velocity` meets it.
    pub(crate) fn past(self, velocity: DVec3) -> Self {
        Self {
            velocity: self.velocity - velocity,
            ..self
        }
    }
}

/// Which part of a range a [`Contact`] is with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    Turf,
    /// The boss's front, on which the face is pinned.
    BossFront,
    BossRimOrBack,
    /// One of the stand's timbers, counted from 0.
    Timber(u8),
}
