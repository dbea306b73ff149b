//! How fast a scene moves at the start, which the time step must suit.

use super::written::Joined;
use super::{Member, Scene, Side};
use glam::DVec3;
use windage_mechanics::Principal;

/// The fastest spin, shake, spring or small swing about a joint, rad/s.
pub fn quickest(scene: &Scene, joints: &[Joined]) -> f64 {
    let mut quickest: f64 = 0.0;
    for (_, course) in &scene.anchors {
        quickest = quickest.max(course.rate);
    }
    for (_, body) in &scene.bodies {
        quickest = quickest.max(body.start.omega.length());
    }
    for joined in joints {
        for (side, at) in joined.tie.ends {
            if let Side::Body(index) = side {
                let body = &scene.bodies[index].1;
                quickest = quickest.max(rate_at(body, at, joined, scene.gravity));
            }
        }
    }
    quickest
}

/// About how fast a body moves on a joint that holds it `at` a place, rad/s.
fn rate_at(body: &Member, at: DVec3, joined: &Joined, gravity: f64) -> f64 {
    let whole = body.start.mass_properties();
    if let Some(stiffness) = joined.tie.stiffness {
        return (stiffness / whole.mass).sqrt() + joined.damping / whole.mass;
    }
    let arm = at.distance(whole.centre);
    let gyration_squared = Principal::of(whole.inertia_about(at)).moments[2] / whole.mass;
    let swing = (gravity * arm / gyration_squared).sqrt();
    swing + body.start.velocity.length() * arm / gyration_squared
}
