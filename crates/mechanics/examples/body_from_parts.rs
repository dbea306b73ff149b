//! Builds a hammer from its parts, throws it spinning, and watches it flip.

use windage_mechanics::{Amount, DVec3, Error, MassProperties, Part, Principal, RigidBody, Shape};

fn main() -> Result<(), Error> {
    let handle = Part::new(
        Shape::Cylinder {
            radius: 0.015,
            length: 0.3,
        },
        Amount::Density(700.0),
    )?;
    let head = Part::new(
        Shape::Box {
            size: DVec3::new(0.1, 0.03, 0.03),
        },
        Amount::Density(7850.0),
    )?;
    let parts = [handle, head.at(DVec3::Y * 0.165)];
    let hammer = MassProperties::combine(parts.iter().map(Part::mass_properties))?;
    let principal = Principal::of(hammer.inertia);
    println!(
        "{:.3} kg, centre {:.4} m, moments {:.6?} kg m²",
        hammer.mass, hammer.centre, principal.moments
    );

    let mut body = RigidBody::new(&hammer)?;
    body.omega = principal.axes[1] * 10.0 + principal.axes[0] * 0.1;
    for tenth in 1..=30 {
        body.add_force_at(DVec3::NEG_Y * 9.80665 * hammer.mass, body.centre);
        body.step(0.1)?;
        let spin = body.omega.dot(principal.axes[1]);
        println!(
            "{:.1} s: {spin:+6.2} rad/s about the middle axis",
            f64::from(tenth) / 10.0
        );
    }
    Ok(())
}
