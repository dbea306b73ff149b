//! An arrow that did not stick: it bounces, slides and comes to rest.

use super::equations::{Equations, State};
use crate::wind::Air;
use crate::{Arrow, Contact, Error, Surroundings, Sweep};
use glam::{DQuat, DVec3};
use windage_mechanics::RigidBody;

/// How far outside a surface a touching point is kept, m.
const SKIN: f64 = 2e-6;
/// It is at rest once no part has moved this far (m) for this long (s).
const STILL_WITHIN: f64 = 0.002;
const STILL_FOR: f64 = 0.25;
/// On a slope too steep to hold it, it is left where it has got to after this long, s.
const LONGEST: f64 = 20.0;
/// The longest step in the open, and near a surface, s.
const OPEN_STEP: f64 = 0.01;
const NEAR_STEP: f64 = 0.003;
/// An arrow is near a surface that an open step could bring within this, m. It is also as far as
/// any part then moves in one step.
const NEAR: f64 = 0.05;
/// A touch slower than this is the arrow's own weight, and does not spring back, m/s.
const GENTLE: f64 = 0.3;

/// The tip, middle and nock of a bouncing arrow, which are what touch things.
#[derive(Clone, Debug)]
pub(crate) struct Bouncing {
    /// In the arrow's own axes, where it lies along y.
    body: RigidBody,
    /// Their distances ahead of the balance point.
    probes: [f64; 3],
    /// Where each was last known to be outside everything. Sweeping from there, and not from where
    /// the last step left it, means that pushing one out can never lose another inside.
    outside: [DVec3; 3],
    /// The wind's time at the loose, s.
    loosed_at: f64,
    anchor: [DVec3; 3],
    anchored_at: f64,
    began: f64,
}

impl Bouncing {
    /// Begins with the tip or nock, `x` ahead of the balance point, against a surface.
    pub fn begin(
        arrow: &Arrow,
        state: &mut State<f64>,
        x: f64,
        contact: &Contact,
        loosed_at: f64,
    ) -> Result<Self, Error> {
        let probes = [1.0, 0.5, 0.0].map(|share| share * arrow.spec().length - arrow.balance());
        state.centre = state.centre + (contact.normal * SKIN).into();
        let outside = probes.map(|x| state.at(x).get());
        let body = RigidBody::new(arrow.mass_properties())?;
        let mut this = Self {
            body,
            probes,
            outside,

            loosed_at,
            anchor: outside,
            anchored_at: state.time,
            began: state.time,
        };
        this.strike(state, x, contact, 0.0);
        Ok(this)
    }

    /// The next state, and whether it is the last.
    pub fn step(
        &mut self,
        equations: &Equations,
        state: &State<f64>,
        air: &impl Air<f64>,
        obstacles: &(impl Surroundings + ?Sized),
    ) -> (State<f64>, bool) {
        let reach = self.probes[0] - self.probes[2];
        let speed = state.velocity.get().length() + state.swing.get().length() * reach;
        let margin = NEAR + speed * OPEN_STEP;
        let began = self.loosed_at + state.time;
        let shaft = Sweep::new(self.outside[0], self.outside[2], [began, began + OPEN_STEP]);
        let longest = if obstacles.may_meet(shaft, margin) {
            (NEAR / speed).min(NEAR_STEP)
        } else {
            OPEN_STEP
        };
        let mut next = equations.step(state, air, longest);
        let now = self.loosed_at + next.time;
        for (i, x) in self.probes.into_iter().enumerate() {
            let place = next.at(x).get();
            let Some(contact) =
                obstacles.meet_bouncing(Sweep::new(self.outside[i], place, [began, now]))
            else {
                self.outside[i] = place;
                continue;
            };
            let normal = contact.normal;
            self.outside[i] = self.outside[i].lerp(place, contact.fraction) + normal * SKIN;
            if contact.velocity != DVec3::ZERO {
                let moved = contact.velocity * ((now - began) * (1.0 - contact.fraction));
                self.outside[i] = on_surface(obstacles, self.outside[i] + moved, normal, now);
            }
            // Lift the point out, sharing the move between shift and turn as an impulse would.
            let lever = normal.reject_from_normalized(next.axis.get()) * x;
            let give = equations.per_mass + lever.length_squared() * equations.per_inertia;
            let depth = (self.outside[i] - place).dot(normal);
            let push = depth / give;
            next.centre = next.centre + (normal * (push * equations.per_mass)).into();
            next.axis = (next.axis.get() + lever * (push * equations.per_inertia))
                .normalize()
                .into();
            // Any more depth than its own speed explains is the surface rising to meet it.
            let velocity = next.velocity.get() + next.swing.get() * x - contact.velocity;
            let fall = depth.min(-velocity.dot(normal) * (now - began)) * normal.y;
            self.strike(&mut next, x, &contact, equations.gravity * fall);
            let lifted = next.at(x).get().reject_from_normalized(normal)
                + self.outside[i].project_onto_normalized(normal);
            if obstacles
                .meet_bouncing(Sweep::new(self.outside[i], lifted, [now; 2]))
                .is_none()
            {
                self.outside[i] = lifted;
            }
        }
        let places = self.probes.map(|x| next.at(x).get());
        if places
            .iter()
            .zip(self.anchor)
            .any(|(place, anchor)| place.distance(anchor) > STILL_WITHIN)
        {
            self.anchor = places;
            self.anchored_at = next.time;
        }
        let at_rest = next.time - self.anchored_at > STILL_FOR;
        let given_up = next.time - self.began > LONGEST;
        (next, at_rest || given_up)
    }

    /// The impulse at a contact, through the arrow's whole tensor.
    ///
    /// A point that a step took inside has just been lifted by some height h, and `lift` is gh, in
    /// J/kg. It has the speed v that it had reached down there, but it met the surface at
    /// √(v² − 2gh). It never comes back faster than that, or the lift would add energy.
    fn strike(&mut self, state: &mut State<f64>, x: f64, contact: &Contact, lift: f64) {
        let body = &mut self.body;
        let axis = state.axis.get();
        let point = state.at(x).get();
        body.orientation = DQuat::from_rotation_arc(DVec3::Y, axis);
        body.centre = state.centre.get();
        body.velocity = state.velocity.get() - contact.velocity;
        body.omega = body.orientation.conjugate() * axis.cross(state.swing.get());
        let closing = -body.velocity_at(point).dot(contact.normal);
        let restitution = if closing < GENTLE {
            0.0
        } else {
            let at_surface = (closing * closing - 2.0 * lift).max(0.0).sqrt();
            contact.material.restitution.min(at_surface / closing)
        };
        body.bounce(
            point,
            contact.normal,
            restitution,
            contact.material.friction,
        );
        state.velocity = (body.velocity + contact.velocity).into();
        state.swing = (body.orientation * body.omega).cross(axis).into();
        // The vanes catch, and stop the roll.
        state.spin = 0.0;
    }
}

/// The place just outside a moving surface at `time`, along its `normal` from a `guess` that
/// supposed it to move steadily.
fn on_surface(
    obstacles: &(impl Surroundings + ?Sized),
    guess: DVec3,
    normal: DVec3,
    time: f64,
) -> DVec3 {
    // Far more than speeding up or turning can move it in one step, m.
    const DOUBT: f64 = 0.005;
    let over = guess + normal * DOUBT;
    let under = guess - normal * DOUBT;
    match obstacles.meet_bouncing(Sweep::new(over, under, [time; 2])) {
        Some(contact) => over.lerp(under, contact.fraction) + normal * SKIN,
        None => guess,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wind::Since;
    use crate::{Conditions, Material, Obstacles, Setup};

    struct Floor(Material);

    impl Obstacles for Floor {
        fn sweep(&self, from: DVec3, to: DVec3) -> Option<Contact> {
            let crosses = from.y >= 0.0 && to.y < 0.0;
            crosses.then(|| Contact::new(from.y / (from.y - to.y), DVec3::Y, self.0))
        }
    }

    /// The most by which an arrow's energy rises after it strikes a floor in a vacuum, as a share
    /// of what it struck with. It comes point first, `tilt` (rad) from upright.
    fn most_gain(material: Material, tilt: f64) -> f64 {
        let arrow = Arrow::new(&Setup::recurve().arrow).unwrap();
        let vacuum = Conditions {
            air_density: 0.0,
            ..Conditions::default()
        };
        let equations = Equations::new(&arrow, &vacuum);
        let energy = |state: &State<f64>| {
            let moving = 0.5 * state.velocity.dot(state.velocity);
            let turning = 0.5 * state.swing.dot(state.swing) / equations.per_inertia;
            (moving + vacuum.gravity * state.centre.get().y) * arrow.mass() + turning
        };
        let axis = DQuat::from_rotation_z(tilt) * DVec3::NEG_Y;
        let mut state = State {
            time: 0.0,
            centre: (axis * -equations.tip).into(),
            velocity: DVec3::new(0.3, -3.0, 0.2).into(),
            axis: axis.into(),
            swing: DVec3::ZERO.into(),
            roll: 0.0,
            spin: 0.0,
        };
        let first = energy(&state);
        let contact = Contact::new(0.0, DVec3::Y, material);
        let mut arrow = Bouncing::begin(&arrow, &mut state, equations.tip, &contact, 0.0).unwrap();
        let mut least = first;
        let mut gain: f64 = 0.0;
        let mut is_last = false;
        while !is_last {
            gain = gain.max(energy(&state) - least);
            least = least.min(energy(&state));
            let calm = Since(&DVec3::ZERO, 0.0);
            (state, is_last) = arrow.step(&equations, &state, &calm, &Floor(material));
        }
        gain / first
    }

    #[test]
    fn a_springy_floor_adds_no_energy_to_an_arrow() {
        // An arrow that lands flat has a second point lifted after the first has sent it upwards,
        // and nothing pays for that. It comes to about a millimetre of height.
        const STEP_ERROR: f64 = 2e-3;
        for (restitution, friction) in [(1.0, 0.0), (1.0, 0.5), (0.9, 2.0), (0.35, 0.4)] {
            let material = Material {
                restitution,
                friction,
                ..Material::WOOD
            };
            for tilt in [0.0, 0.3, 0.8, 1.4] {
                let gain = most_gain(material, tilt);
                assert!(gain < STEP_ERROR, "{restitution} {friction} {tilt}: {gain}");
            }
        }
    }
}
