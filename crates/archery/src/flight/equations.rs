//! The forces on an arrow, and one step of its motion. This is the only place that has them.
//!
//! An arrow is symmetric about its shaft, so Euler's equation reduces to one for the unit axis a
//! and its rate u. With sideways forces F at distances x ahead of the balance point, and spin s:
//!
//!   u̇ = Σ xF / I + (I_roll s / I) a × u − |u|²a
//!
//! The air meets the shaft at x with the sideways velocity wₙ + xu, and each sideways force is that
//! times −k, so all of them together need only the sums Σk, Σkx and Σkx².
//!
//! Above some 20° of attack the vanes would stall, and their force here is a guess.

use crate::bow::CROSS_FLOW;
use crate::real::{Real, V3};
use crate::wind::Air;
use crate::{Arrow, Conditions, Model};
use std::f64::consts::TAU;

/// The longest step, s.
const LONGEST_STEP: f64 = 0.02;
/// The most that the arrow's quickest swing advances in a step, rad.
const SWING_PER_STEP: f64 = 0.63;
/// A tumbling arrow magnifies every error, so its steps are this many times shorter.
const TUMBLING_CARE: f64 = 4.0;
/// How heavily three more rates count against a step, beside the vanes' swing: the slowing by drag,
/// and the squares of the cross-flow's swing and of the turn that the arrow already has.
const DRAG_WEIGHT: f64 = 8.0;
const CROSS_FLOW_WEIGHT: f64 = 4.0;
const TURN_WEIGHT: f64 = 9.0;

/// An arrow's motion at one moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State<T> {
    /// Since the loose.
    pub time: T,
    /// The balance point.
    pub centre: V3<T>,
    pub velocity: V3<T>,
    /// From nock to tip, and its rate of change.
    pub axis: V3<T>,
    pub swing: V3<T>,
    /// The angle about the shaft, and its rate.
    pub roll: T,
    pub spin: T,
}

/// The constants of one arrow in one air. Distances are ahead of the balance point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Equations {
    pub model: Model,
    pub gravity: f64,
    pub per_mass: f64,
    pub per_inertia: f64,
    /// Where the tip is. A point mass is its own tip.
    pub tip: f64,
    /// ½ρC_D A.
    pub drag: f64,
    /// Three Gauss points of the shaft's cross-flow, then the vanes.
    pub stations: [Station; 4],
    roll_share: f64,
    /// The spin, per unit of airspeed, at which the vanes' offset stops pushing, and the rate per
    /// unit of airspeed at which the arrow comes to it.
    twist: f64,
    roll_grip: f64,
    /// The squares of the rates that limit the step, per |w|², |w||wₙ| and |u|².
    rates: [f64; 3],
    longest_step: f64,
}

/// Where a sideways force acts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Station {
    pub x: f64,
    /// ½ρ × the area that the air presses on.
    area: f64,
}

/// The vanes' place among the stations, after the shaft's.
pub(crate) const VANES: usize = 3;

/// The air as the arrow meets it.
pub(crate) struct Flow<T> {
    /// The balance point's velocity through the air, its size, and its part square to the shaft.
    pub through: V3<T>,
    pub speed: T,
    pub sideways: V3<T>,
    /// The k of each station.
    pub pushes: [T; 4],
}

impl Equations {
    pub fn new(arrow: &Arrow, conditions: &Conditions) -> Self {
        let spec = arrow.spec();
        let vanes = arrow.spec().vanes;
        let tensor = arrow.mass_properties().inertia;
        let half_density = 0.5 * conditions.air_density;
        let rigid = f64::from(conditions.model == Model::Rigid);
        // Two vanes alone make the two moments across the shaft differ, by under a thousandth.
        let per_mass = 1.0 / arrow.mass();
        let per_inertia = 2.0 / (tensor.x_axis.x + tensor.z_axis.z);
        let cross_flow = rigid * half_density * CROSS_FLOW * spec.diameter * spec.length;
        let gauss = |node: f64, weight: f64| Station {
            x: (1.0 + node) * spec.length / 2.0 - arrow.balance(),
            area: cross_flow * weight,
        };
        // Slender-body theory: four vanes of semi-span b lift as an area 2πb².
        let span = vanes.height + spec.diameter / 2.0;
        let lift = rigid * half_density * f64::from(vanes.count) / 4.0 * TAU * span * span;
        let stations = [
            gauss(-f64::sqrt(0.6), 5.0 / 18.0),
            gauss(0.0, 8.0 / 18.0),
            gauss(f64::sqrt(0.6), 5.0 / 18.0),
            Station {
                x: vanes.position + vanes.length / 2.0 - arrow.balance(),
                area: lift,
            },
        ];
        let drag = half_density * arrow.drag_coefficient() * arrow.cross_section();

        let stiffness = |&Station { x, area }: &Station| (area * x).abs() * per_inertia;
        let damping = |&Station { x, area }: &Station| area * (per_mass + x * x * per_inertia);
        let straight = damping(&stations[VANES]) + DRAG_WEIGHT * drag * per_mass;
        let across: f64 = stations[..VANES].iter().map(damping).sum();
        let tumbles = rigid > 0.0 && stations[VANES].x * lift >= 0.0;
        let care = if tumbles { TUMBLING_CARE } else { 1.0 };
        let scale = care / (SWING_PER_STEP * conditions.step_scale);
        let rates = [
            stiffness(&stations[VANES]) + straight * straight,
            CROSS_FLOW_WEIGHT
                * (stations[..VANES].iter().map(stiffness).sum::<f64>() + across * across),
            TURN_WEIGHT,
        ];
        let arm = spec.diameter / 2.0 + vanes.height / 2.0;
        Self {
            model: conditions.model,
            gravity: conditions.gravity,
            per_mass,
            per_inertia,
            tip: rigid * (spec.length - arrow.balance()),
            drag,
            stations,
            roll_share: tensor.y_axis.y * per_inertia,
            twist: libm::tan(vanes.offset) / arm,
            // In roll every vane works; in yaw, half of them on average.
            roll_grip: 2.0 * lift * arm * arm / tensor.y_axis.y,
            rates: rates.map(|rate| rate * scale * scale),
            longest_step: LONGEST_STEP * conditions.step_scale / care,
        }
    }

    /// Whether the air turns the arrow back to its path from a small angle.
    pub fn is_stable(&self) -> bool {
        let Station { x, area: lift } = self.stations[VANES];
        let in_a_vacuum = self.stations.iter().all(|station| station.area == 0.0);
        self.model == Model::PointMass || in_a_vacuum || x * lift < 0.0
    }

    #[inline(always)]
    pub fn flow<T: Real>(&self, state: &State<T>, wind: V3<T>) -> Flow<T> {
        let through = state.velocity - wind;
        let speed = through.dot(through).sqrt();
        let sideways = through - state.axis * through.dot(state.axis);
        // |wₙ + xu|² is a quadratic in x.
        let a = sideways.dot(sideways);
        let b = sideways.dot(state.swing);
        let c = state.swing.dot(state.swing);
        let mut pushes = [speed * self.stations[VANES].area; 4];
        for (push, &Station { x, area }) in pushes.iter_mut().zip(&self.stations[..VANES]) {
            *push = (a + b * (2.0 * x) + c * (x * x)).at_least(0.0).sqrt() * area;
        }
        Flow {
            through,
            speed,
            sideways,
            pushes,
        }
    }

    /// The rates of change of velocity and swing.
    #[inline(always)]
    fn accelerations<T: Real>(&self, state: &State<T>, flow: &Flow<T>) -> (V3<T>, V3<T>) {
        let [k0, k1, k2, k3] = flow.pushes;
        let [s0, s1, s2, s3] = self.stations;
        let m0 = k0 * s0.x;
        let m1 = k1 * s1.x;
        let m2 = k2 * s2.x;
        let m3 = k3 * s3.x;
        let sum = (k0 + k1) + (k2 + k3);
        let first = (m0 + m1) + (m2 + m3);
        let second = (m0 * s0.x + m1 * s1.x) + (m2 * s2.x + m3 * s3.x);
        let mut linear = flow.through * (flow.speed * (-self.drag * self.per_mass))
            - (flow.sideways * (sum * self.per_mass) + state.swing * (first * self.per_mass));
        linear.y = linear.y + -self.gravity;
        let angular = (state.axis.cross(state.swing) * (state.spin * self.roll_share)
            - state.axis * state.swing.dot(state.swing))
            - (flow.sideways * (first * self.per_inertia)
                + state.swing * (second * self.per_inertia));
        (linear, angular)
    }

    /// One step of the classical Runge–Kutta method, as long as the arrow's swinging allows and at
    /// most `limit`. For a target arrow that is 20 ms, and lands within 1 mm of the converged answer;
    /// a first-order method needs steps a tenth as long. Roll settles far faster than pitch, so it
    /// relaxes separately and does not set the step.
    #[inline(always)]
    pub fn step<T: Real>(&self, start: &State<T>, air: &impl Air<T>, limit: f64) -> State<T> {
        self.step_on(start, air.at(start.centre, start.time), air, limit)
            .0
    }

    /// A [`step`](Self::step) from where the wind is known to be `wind` (m/s). It also gives the
    /// wind at its last stage, which is so near its end that the next step can start from that.
    #[inline(always)]
    pub fn step_on<T: Real>(
        &self,
        start: &State<T>,
        wind: V3<T>,
        air: &impl Air<T>,
        limit: f64,
    ) -> (State<T>, V3<T>) {
        let flow = self.flow(start, wind);
        let rate = flow.speed
            * (flow.speed * self.rates[0]
                + flow.sideways.dot(flow.sideways).sqrt() * self.rates[1])
            + start.swing.dot(start.swing) * self.rates[2];
        let h =
            (rate.constant(1.0) / rate.at_least(1.0).sqrt()).at_most(self.longest_step.min(limit));
        let half = h * 0.5;

        let (a1, b1) = self.accelerations(start, &flow);
        let s2 = start.ahead(start, a1, b1, half);
        let midway = air.at(s2.centre + a1 * (half * half * 0.5), s2.time);
        let (a2, b2) = self.accelerations(&s2, &self.flow(&s2, midway));
        let s3 = start.ahead(&s2, a2, b2, half);
        let (a3, b3) = self.accelerations(&s3, &self.flow(&s3, midway));
        let s4 = start.ahead(&s3, a3, b3, h);
        let last = air.at(s4.centre, s4.time);
        let (a4, b4) = self.accelerations(&s4, &self.flow(&s4, last));

        let sixth = h * (1.0 / 6.0);
        let third = h * (1.0 / 3.0);
        let axis = start.axis + (start.swing + s4.swing) * sixth + (s2.swing + s3.swing) * third;
        let swing = start.swing + (b1 + b4) * sixth + (b2 + b3) * third;
        // The axis is within 1e-4 of unit length, so one Newton step restores it without a root.
        let axis = axis * (axis.dot(axis) * -0.5 + 1.5);
        // 1/(1 + x + x²/2) stands for e^(−x), and like it never overshoots.
        let settled = flow.speed * self.twist;
        let x = flow.speed * h * self.roll_grip;
        let spin = settled + (start.spin - settled) / (x * (x * 0.5 + 1.0) + 1.0);
        let end = State {
            time: s4.time,
            centre: start.centre
                + (start.velocity + s4.velocity) * sixth
                + (s2.velocity + s3.velocity) * third,
            velocity: start.velocity + (a1 + a4) * sixth + (a2 + a3) * third,
            axis,
            swing: swing - axis * swing.dot(axis),
            roll: start.roll + (start.spin + spin) * half,
            spin,
        };
        (end, last)
    }
}

impl<T: Real> State<T> {
    /// This state moved on by `h`, at the rates that hold at `stage`.
    #[inline(always)]
    fn ahead(&self, stage: &Self, linear: V3<T>, angular: V3<T>, h: T) -> Self {
        Self {
            time: self.time + h,
            centre: self.centre + stage.velocity * h,
            velocity: self.velocity + linear * h,
            axis: self.axis + stage.swing * h,
            swing: self.swing + angular * h,
            ..*self
        }
    }

    /// The place `x` ahead of the balance point.
    #[inline(always)]
    pub fn at(&self, x: f64) -> V3<T> {
        self.centre + self.axis * self.time.constant(x)
    }
}
