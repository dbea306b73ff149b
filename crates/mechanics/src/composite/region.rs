//! Where a part lies, and what can be told of that without a Boolean operation.

use crate::mesh::Bounds;
use crate::part::DOME_CENTRE;
use crate::{Amount, MassProperties, Mesh, Part, Shape};
use glam::{BVec3, DMat3, DQuat, DVec3};
use std::f64::consts::TAU;

/// Thin matter lies along a thin hole if it is within this share of its own size from it, as it is
/// when their places are typed to four or five figures.
const ALONG: f64 = 1e-4;
/// Surfaces within this share of their size touch, and do not cross.
const TOUCHING: f64 = 1e-12;
/// A hole is seen edge on if it is less wide than this share of its size.
const EDGE_ON: f64 = 1e-3;

/// A part's shape and place. Its own axes have their origin at its centre of mass.
pub(super) struct Region<'a> {
    part: &'a Part,
    /// In the body's axes, m.
    pub centre: DVec3,
    /// Its volume, or a thin shape's area or length.
    pub extent: f64,
    /// The box around it in its own axes, m.
    pub own_bounds: Bounds,
    /// The radius of a ball about its centre that holds it, m.
    pub radius: f64,
    /// A box around it in the body's axes, m.
    pub bounds: Bounds,
    /// For one kilogram, about the origin of its shape.
    unit: MassProperties,
    /// kg.
    mass: f64,
}

impl<'a> Region<'a> {
    pub fn new(part: &'a Part) -> Self {
        let shape = part.shape();
        let (extent, unit) = shape.measure().expect("a part's shape has been checked");
        let reach = |sign: f64| DVec3::from(DVec3::AXES.map(|axis| shape.reach(axis * sign)));
        let own_bounds = Bounds {
            low: -reach(-1.0) - unit.centre,
            high: reach(1.0) - unit.centre,
        };
        let placed = part.mass_properties();
        let mut region = Self {
            part,
            centre: placed.centre,
            extent,
            own_bounds,
            radius: own_bounds.high.max(-own_bounds.low).length(),
            bounds: own_bounds,
            unit,
            mass: placed.mass,
        };
        let margin = ALONG * region.radius;
        let reach = |sign: f64| DVec3::from(DVec3::AXES.map(|axis| region.reach(axis * sign)));
        region.bounds = Bounds {
            low: placed.centre - reach(-1.0) - margin,
            high: placed.centre + reach(1.0) + margin,
        };
        region
    }

    pub fn shape(&self) -> &'a Shape {
        self.part.shape()
    }

    pub fn dimensions(&self) -> usize {
        self.shape().dimensions()
    }

    pub fn is_thin(&self) -> bool {
        self.dimensions() < 3
    }

    pub fn is_matter(&self) -> bool {
        self.mass > 0.0
    }

    pub fn has_unknown_size(&self) -> bool {
        matches!(self.shape(), Shape::Point { inertia } if *inertia != DVec3::ZERO)
    }

    /// The own axes along which it has no size.
    pub fn flat_axes(&self) -> BVec3 {
        self.own_bounds.half().cmpeq(DVec3::ZERO)
    }

    /// For each unit of its [`extent`](Self::extent), kg. It is negative for a hole.
    pub fn density(&self) -> f64 {
        self.mass / self.extent
    }

    /// All of its shape at some [`density`](Self::density), in the body's axes.
    pub fn filled(&self, density: f64) -> MassProperties {
        let own = self.unit.scaled(density * self.extent);
        own.placed(self.rotation(), self.part.to_body(DVec3::ZERO))
    }

    /// Turns its own axes into the body's.
    pub fn rotation(&self) -> DQuat {
        self.part.rotation()
    }

    /// The turn and then the move (m) that take a point from its own axes to the other's.
    pub fn seen_from(&self, other: &Self) -> (DQuat, DVec3) {
        let back = other.rotation().conjugate();
        (back * self.rotation(), back * (self.centre - other.centre))
    }

    /// At least how far it extends from its centre along a unit direction in the body's axes, m.
    pub fn reach(&self, direction: DVec3) -> f64 {
        let way = self.rotation().conjugate() * direction;
        match self.shape() {
            Shape::Mesh(_) => {
                self.own_bounds.middle().dot(way) + self.own_bounds.half().dot(way.abs())
            }
            shape => shape.reach(way),
        }
    }

    /// How far two surfaces may cross by rounding alone, m.
    fn slack(&self, other: &Self) -> f64 {
        let far = self.centre.length().max(other.centre.length());
        TOUCHING * self.radius.min(other.radius) + 4.0 * f64::EPSILON * far
    }

    /// Whether this hole is of a kind, and in a plane or on a line, to take from a part.
    pub fn can_cut(&self, part: &Self) -> bool {
        if !self.is_thin() {
            return true;
        }
        if part.dimensions() > self.dimensions() {
            return false;
        }
        let (rotation, offset) = part.seen_from(self);
        let is_along = |point: DVec3| {
            let point = rotation * point + offset;
            let off_flat = DVec3::select(self.flat_axes(), point, DVec3::ZERO).length();
            let off_round = match *self.shape() {
                Shape::Hoop { radius } | Shape::Shell { radius } => point.length() - radius,
                _ => 0.0,
            };
            off_flat.max(off_round.abs()) <= ALONG * part.radius
        };
        // These points lie on any thin shape, and fix its line, plane, circle or sphere.
        let ends = DVec3::AXES.map(|axis| axis * part.own_bounds.high);
        let mut ends = ends.into_iter().filter(|&end| end != DVec3::ZERO);
        let is_curved = matches!(part.shape(), Shape::Hoop { .. } | Shape::Shell { .. });
        ends.all(|end| is_along(end) && is_along(-end)) && (is_curved || is_along(DVec3::ZERO))
    }

    /// Whether this hole surely takes nothing from where the other lies. They may touch.
    pub fn is_clear_of(&self, other: &Self) -> bool {
        let between = other.centre - self.centre;
        let slack = self.slack(other);
        if let (&Shape::Sphere { radius }, &Shape::Shell { radius: around }) =
            (self.shape(), other.shape())
            && between.length() + radius <= around + slack
        {
            return true;
        }
        let parts_them = |axis: DVec3| {
            let way = axis * axis.dot(between).signum();
            let reach = self.reach(way);
            // A thin hole takes what lies along it, which a plane through both would seem to part.
            let is_edge_on = self.is_thin() && reach < EDGE_ON * self.radius;
            !is_edge_on && reach + other.reach(-way) <= way.dot(between) + slack
        };
        let own_axes = [self, other].map(|region| DVec3::AXES.map(|axis| region.rotation() * axis));
        let mut axes = own_axes.into_iter().flatten();
        between.try_normalize().is_some_and(parts_them) || axes.any(parts_them)
    }

    /// Whether this hole surely lies within a part of its own kind that it can cut.
    pub fn is_within(&self, part: &Self) -> bool {
        let (rotation, offset) = self.seen_from(part);
        let slack = self.slack(part);
        match part.shape() {
            Shape::Hoop { .. } | Shape::Shell { .. } => false,
            Shape::Tube { .. } | Shape::Mesh(_) => part.depth(offset) >= self.radius,
            // The rest are convex.
            _ => (0..8).all(|corner| {
                let is_high = BVec3::new(corner & 1 != 0, corner & 2 != 0, corner & 4 != 0);
                let corner = DVec3::select(is_high, self.own_bounds.high, self.own_bounds.low);
                part.depth(rotation * corner + offset) >= -slack
            }),
        }
    }

    /// What this hole takes from a part, if it is a cylinder that sticks out only at its ends, and
    /// square to them. That is the usual drilled hole, and is a shorter cylinder.
    pub fn bore_through(&self, part: &Self) -> Option<MassProperties> {
        let (&Shape::Cylinder { radius, length }, Shape::Box { .. } | Shape::Cylinder { .. }) =
            (self.shape(), part.shape())
        else {
            return None;
        };
        let (rotation, mut centre) = self.seen_from(part);
        let way = (rotation * DVec3::Y).abs();
        let axis = way.max_position();
        if !way.abs_diff_eq(DVec3::AXES[axis], TOUCHING) {
            return None;
        }
        let low = (centre[axis] - 0.5 * length).max(part.own_bounds.low[axis]);
        let high = (centre[axis] + 0.5 * length).min(part.own_bounds.high[axis]);
        centre[axis] = low.midpoint(high);
        let length = high - low;
        let shorter = Part::new(Shape::Cylinder { radius, length }, Amount::Mass(1.0))
            .ok()?
            .turned(self.rotation())
            .at(part.centre + part.rotation() * centre);
        let bore = Region::new(&shorter);
        bore.is_within(part).then(|| bore.filled(part.density()))
    }

    /// At least how far inside it a point in its own axes is, m. It is negative outside. For a thin
    /// shape it is measured along the shape, from its edge.
    pub fn depth(&self, point: DVec3) -> f64 {
        let across = libm::hypot(point.x, point.z);
        let from_ends = |length: f64| 0.5 * length - point.y.abs();
        match *self.shape() {
            Shape::Box { size } => (0.5 * size - point.abs()).min_element(),
            Shape::Cylinder { radius, length } => (radius - across).min(from_ends(length)),
            Shape::Tube {
                radius,
                length,
                wall,
            } => (radius - across)
                .min(across - (radius - wall))
                .min(from_ends(length)),
            Shape::Cone { radius, length } => {
                let height = point.y + 0.25 * length;
                let side = radius * (length - height) - length * across;
                height.min(side / libm::hypot(radius, length))
            }
            Shape::Sphere { radius } => radius - point.length(),
            Shape::Hemisphere { radius } => {
                let from_middle = point + DVec3::Y * (DOME_CENTRE * radius);
                from_middle.y.min(radius - from_middle.length())
            }
            Shape::Rod { length } => from_ends(length),
            Shape::Plate { width, height } => (0.5 * width - point.x.abs()).min(from_ends(height)),
            Shape::Disc { radius } => radius - across,
            Shape::Hoop { .. } | Shape::Shell { .. } => f64::INFINITY,
            Shape::Point { .. } => -point.length(),
            Shape::Mesh(ref mesh) => depth_in_mesh(mesh, point + self.unit.centre),
        }
    }

    /// How many triangles' worth of work one [`depth`](Self::depth) is.
    pub fn cost_of_depth(&self) -> usize {
        /// A Boolean operation takes about as long over one triangle as this does over so many.
        const CHEAPER: usize = 20;
        match self.shape() {
            Shape::Mesh(mesh) => mesh.triangles().len() / CHEAPER,
            _ => 0,
        }
    }
}

/// A point is inside if the triangles' solid angles add up to a whole sphere. Each is by Van
/// Oosterom and Strackee's formula for the tangent of its half.
fn depth_in_mesh(mesh: &Mesh, point: DVec3) -> f64 {
    let mut half_angles = 0.0;
    let mut distance = f64::INFINITY;
    for face in mesh.triangles() {
        let [a, b, c] = face.map(|corner| corner - point);
        let [la, lb, lc] = [a, b, c].map(DVec3::length);
        let volume = DMat3::from_cols(a, b, c).determinant();
        let below = la * lb * lc + a.dot(b) * lc + b.dot(c) * la + c.dot(a) * lb;
        half_angles += libm::atan2(volume, below);

        // A triangle is no nearer than its plane, or than the box around it.
        let bounds = Bounds::around([a, b, c]);
        let to_box = bounds.low.max(-bounds.high).max(DVec3::ZERO).length();
        let to_plane = a.dot((b - a).cross(c - a).normalize_or_zero()).abs();
        distance = distance.min(to_box.max(to_plane));
    }
    let winding = half_angles / TAU;
    if winding > 0.5 { distance } else { -distance }
}
