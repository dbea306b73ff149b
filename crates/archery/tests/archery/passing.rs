//! Arrows that pass through, glance on, and strike what gives way.

use super::*;

/// A plane through a place, which faces the archer, and a wall behind it.
struct Screen<F>(DVec3, DVec3, F);

const WALL: f64 = -30.0;

impl<F: Fn(Contact) -> Contact> Obstacles for Screen<F> {
    fn sweep(&self, from: DVec3, to: DVec3) -> Option<Contact> {
        let plane = |point, normal| Solid::HalfSpace { point, normal }.sweep(from, to);
        let contact = |(fraction, normal)| Contact::new(fraction, normal, Material::WOOD);
        let screen = plane(self.0, self.1).map(contact).map(&self.2);
        let behind = [(DVec3::Z * WALL, DVec3::Z), (DVec3::Y * -20.0, DVec3::Y)];
        let behind = behind
            .into_iter()
            .find_map(|(point, normal)| plane(point, normal));
        screen.or(behind.map(contact).map(|contact| contact.tagged(1)))
    }
}

fn shot(normal: DVec3, contact: impl Fn(Contact) -> Contact) -> (Shot, f64) {
    let rig = rig(&plain());
    let flight = rig.launch(Range::START, DVec3::NEG_Z, 1.0, 0.0).unwrap();
    let screen = Screen(DVec3::new(0.0, 1.0, -5.0), normal, contact);
    let shot = flight.into_shot(&level(30.0), &DVec3::ZERO, &screen);
    (shot.unwrap(), rig.arrow().mass())
}

fn velocity_after(shot: &Shot, impact: &Impact) -> DVec3 {
    shot.pose(impact.pose.time + 1e-9).velocity
}

#[test]
fn a_thin_sheet_leaves_the_speed_that_poncelets_law_does() {
    for thickness in [0.002, 0.01] {
        let (shot, mass) = shot(DVec3::Z, |contact| contact.thin(thickness));
        let [pass] = shot.passes() else { panic!() };
        let a = Material::WOOD.grip * 0.0055;
        let b = Material::WOOD.inertia * std::f64::consts::PI * 0.00275 * 0.00275;
        let mut energy = 0.5 * mass * pass.pose.velocity.length_squared();
        for _ in 0..10_000 {
            energy -= (a + b * 2.0 * energy / mass) * thickness / 10_000.0;
        }
        let left = velocity_after(&shot, pass);
        near(left.length(), (2.0 * energy / mass).sqrt(), 1e-3);
        assert!((mass * left + pass.impulse).abs_diff_eq(mass * pass.pose.velocity, 1e-8));
        assert!(shot.impact().stuck && shot.impact().contact.tag == 1);
    }
}

#[test]
fn a_sheet_that_is_thicker_than_the_arrow_would_go_in_stops_it() {
    let depth = shot(DVec3::Z, |contact| contact).0.impact().depth;
    let passes = |share: f64| {
        shot(DVec3::Z, |contact| contact.thin(share * depth))
            .0
            .passes()
            .len()
    };
    assert_eq!([0.99, 1.01].map(passes), [1, 0]);
}

#[test]
fn a_glance_leaves_at_newtons_and_coulombs_angle_and_can_still_stick() {
    let angle = 0.2f64;
    let normal = DVec3::new(angle.cos(), 0.0, angle.sin());
    let (shot, _) = shot(normal, |contact| contact.glancing(0.3));
    let [pass] = shot.passes() else { panic!() };
    let Material {
        restitution,
        friction,
        ..
    } = Material::WOOD;
    let along = angle.cos() - friction * (1.0 + restitution) * angle.sin();
    let turned = angle + (restitution * angle.sin() / along).atan();
    let left = velocity_after(&shot, pass);
    near(left.x.atan2(-left.z), turned, 1e-3);
    assert!(shot.impact().stuck && shot.impact().point.x > 5.0);
}

#[test]
fn a_light_thing_is_given_what_two_point_masses_exchange() {
    let hard = |contact: Contact, mass| {
        let mut contact = contact.light(mass);
        contact.material.least_depth = f64::INFINITY;
        contact
    };
    for thing in [0.02, 0.1, 5.0] {
        let (shot, mass) = shot(DVec3::Z, |contact| hard(contact, thing));
        let speed = -shot.impact().pose.velocity.z;
        let given = (1.0 + Material::WOOD.restitution) * speed * mass * thing / (mass + thing);
        near(-shot.impact().impulse.z / given, 1.0, 0.01);
    }
}
