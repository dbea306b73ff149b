//! Arrows and things that move.

use crate::{near, plain, point_mass, presets, rig, rig_in, seeded};
use proptest::prelude::*;
use windage_archery::*;
use windage_mechanics::{Amount, Joint, Mount, Part, Plan, RigidBody, Shape};

const CALM: DVec3 = DVec3::ZERO;
const RADIUS: f64 = 0.25;
const BALL: Solid = Solid::Ball {
    centre: DVec3::ZERO,
    radius: RADIUS,
};
const WALL: Solid = Solid::HalfSpace {
    point: DVec3::ZERO,
    normal: DVec3::Z,
};

fn still(place: DVec3) -> Motion {
    Motion::new(0.0, place, DVec3::ZERO)
}

fn in_space() -> Rig {
    rig_in(&plain(), |conditions| {
        conditions.air_density = 0.0;
        conditions.gravity = 0.0;
    })
}

/// An arrow at 60 m/s, a second after it set off at a wall 5 m away that comes on at `speed`.
fn at_a_wall(material: Material, speed: f64, launch_speed: f64) -> Flight {
    let archer = Motion::new(7.0, DVec3::ZERO, DVec3::Z * (60.0 - launch_speed));
    let wall = Motion::new(7.0, DVec3::NEG_Z * 5.0, DVec3::Z * speed);
    let mut flight = in_space().launch_from(&archer, DVec3::NEG_Z, 1.0).unwrap();
    flight
        .step(1.0, &CALM, &Moving::new(WALL, material, wall))
        .unwrap();
    flight
}

#[test]
fn all_400_led_shots_hit_at_any_frame_rate() {
    let rig = rig(&Setup::recurve());
    for velocity in [DVec3::Z * 10.0, DVec3::X * 10.0] {
        for shot in 0..400 {
            let start = DVec3::new(-3.0, 1.0, -20.0 - 0.1 * f64::from(shot));
            let ball = Motion::new(0.0, start, velocity);
            let archer = Motion::new(0.0, Range::START, DVec3::ZERO);
            let lead = rig.lead(&archer, &ball, &CALM).unwrap();
            for rate in [7.0, 30.0, 60.0, 144.0] {
                let mut flight = rig.launch_from(&archer, lead.direction, 1.0).unwrap();
                let mut now = ball;
                // The caller moves the ball frame by frame, and knows only where it is and its speed.
                while flight.impact().is_none() {
                    let obstacle = Moving::new(BALL, Material::STRAW, now);
                    flight.step(1.0 / rate, &CALM, &obstacle).unwrap();
                    now.place += velocity / rate;
                    now.time += 1.0 / rate;
                }
                let impact = flight.impact().unwrap();
                let centre = start + velocity * impact.pose.time;
                near(impact.pose.tip.distance(centre), RADIUS, 1e-6);
                assert!(impact.stuck);
            }
        }
    }
}

#[test]
fn a_spinning_paddle_is_met_on_its_surface() {
    let paddle = Solid::Block {
        centre: DVec3::ZERO,
        rotation: DQuat::IDENTITY,
        size: DVec3::new(1.0, 0.4, 0.02),
    };
    let mut hits = 0;
    for shot in 0..100 {
        let hub = DVec3::new(0.3, 0.0, -5.0 - 0.1 * f64::from(shot));
        let spinning = Motion::new(0.0, hub, DVec3::ZERO).turning(DQuat::IDENTITY, DVec3::Y * 30.0);
        let mut flight = in_space()
            .launch(DVec3::ZERO, DVec3::NEG_Z, 1.0, 0.0)
            .unwrap();
        flight
            .step(0.3, &CALM, &Moving::new(paddle, Material::WOOD, spinning))
            .unwrap();
        if let Some(impact) = flight.impact() {
            let own = DQuat::from_rotation_y(-30.0 * impact.pose.time) * (impact.point - hub);
            near(paddle.distance(own).0, 0.0, 1e-3);
            hits += 1;
        }
    }
    assert!(hits > 40, "{hits}");
}

#[test]
fn depth_and_bounce_follow_the_speed_past_the_surface() {
    let charged = at_a_wall(Material::STRAW, 20.0, 60.0);
    let still = at_a_wall(Material::STRAW, 0.0, 80.0);
    near(
        charged.impact().unwrap().depth,
        still.impact().unwrap().depth,
        1e-12,
    );
    assert!(
        charged.impact().unwrap().depth
            > at_a_wall(Material::STRAW, 0.0, 60.0)
                .impact()
                .unwrap()
                .depth
    );

    let mut steel = Material::WOOD;
    steel.least_depth = 1.0;
    for speed in [-20.0, 0.0, 40.0] {
        let flight = at_a_wall(steel, speed, 60.0);
        let rebound = speed + steel.restitution * (60.0 + speed);
        near(flight.pose().velocity.z, rebound, 1e-6);
        let given = in_space().arrow().mass() * (60.0 + rebound);
        near(flight.impact().unwrap().impulse.z, -given, 1e-9);
    }
}

#[test]
fn an_arrow_that_falls_flat_on_a_rising_lift_is_carried_up() {
    let floor = Solid::HalfSpace {
        point: DVec3::ZERO,
        normal: DVec3::Y,
    };
    let lift = |time: f64| Motion::new(time, DVec3::Y * (0.5 * time * time), DVec3::Y * time);
    let mut flight = rig(&plain())
        .launch(DVec3::Y * 0.3, DVec3::X, 0.0, 0.0)
        .unwrap();
    flight
        .step(4.0, &CALM, &Moving::new(floor, Material::WOOD, lift))
        .unwrap();
    near(flight.pose().tip.y, 8.0, 0.005);
}

#[test]
fn a_stuck_arrow_gives_a_pendulum_its_angular_momentum_and_rides_with_it() {
    let pivot = DVec3::new(0.0, 3.0, -10.0);
    let centre = DVec3::new(0.0, 1.0, -10.0);
    let bob = Part::new(Shape::Sphere { radius: RADIUS }, Amount::Mass(2.0)).unwrap();
    let mut plan = Plan::new(DVec3::NEG_Y * 9.81);
    let bob = plan.add_body("bob", &[bob.at(centre)]).unwrap();
    plan.join(Mount::World, bob, Joint::ball(pivot)).unwrap();
    let mut world = plan.build(0.01).unwrap();
    let at_rest = world.motion(bob);
    let rig = rig(&plain());
    let wind = DVec3::X * 8.0;
    let mark = still(centre + DVec3::X * 0.1);
    let lead = rig.lead(&still(Range::START), &mark, &wind).unwrap();
    let mut flight = rig.launch(Range::START, lead.direction, 1.0, 0.0).unwrap();
    let ball = Solid::Ball {
        centre,
        radius: RADIUS,
    };
    flight
        .step(0.2, &wind, &Moving::new(ball, Material::STRAW, at_rest))
        .unwrap();

    let about_pivot = |body: &RigidBody| {
        let momentum = body.velocity * body.mass_properties().mass;
        body.angular_momentum() + (body.centre - pivot).cross(momentum)
    };
    let arrival = flight.impact().unwrap().pose;
    let arrow = rig.arrow();
    let mut flying = RigidBody::new(arrow.mass_properties()).unwrap();
    flying.orientation = arrival.orientation();
    flying.centre = arrival.tip - arrival.axis * (arrow.spec().length - arrow.balance());
    flying.velocity = arrival.velocity;
    flying.omega = flying.orientation.conjugate() * arrival.omega;

    let lodged = flight.lodged(&at_rest).unwrap();
    world.absorb(bob, &lodged.body(&at_rest).unwrap()).unwrap();
    assert!(about_pivot(world.body(bob)).abs_diff_eq(about_pivot(&flying), 1e-9));
    near(
        world.body(bob).mass_properties().mass,
        2.0 + arrow.mass(),
        1e-12,
    );

    while world.time() < 0.5 {
        world.step().unwrap();
    }
    flight.step(0.3, &wind, &()).unwrap();
    let now = world.motion(bob);
    let pose = lodged.pose(&now);
    let fixed = flight.pose();
    assert!(pose.tip.distance(fixed.tip) > 0.1);
    near(pose.tip.distance(pivot), fixed.tip.distance(pivot), 1e-9);
    let turned = now.rotation * fixed.orientation();
    near(pose.orientation().dot(turned).abs(), 1.0, 1e-12);
    let bend = lodged.bend(&now, 0.0);
    assert!(bend.length() > 1e-5);
    near(bend.length(), flight.bend(0.0).length(), 1e-9);
    near(bend.dot(pose.axis), flight.bend(0.0).dot(fixed.axis), 1e-9);
}

#[test]
fn a_shot_from_a_platform_is_the_same_shot_in_a_headwind() {
    let rig = rig(&plain());
    let gallop = DVec3::new(2.0, 0.0, -9.0);
    let direction = DVec3::new(-1.0, 0.1, -0.2);
    let rider = Motion::new(0.0, Range::START, gallop);
    let mut carried = rig.launch_from(&rider, direction, 1.0).unwrap();
    let mut standing = rig.launch(Range::START, direction, 1.0, 0.0).unwrap();
    carried.step(1.5, &CALM, &()).unwrap();
    standing.step(1.5, &-gallop, &()).unwrap();
    assert!(
        carried
            .pose()
            .tip
            .abs_diff_eq(standing.pose().tip + gallop * 1.5, 1e-9)
    );
}

#[test]
fn in_a_vacuum_a_falling_mark_is_led_by_aiming_straight_at_it() {
    let rig = rig_in(&plain(), |conditions| conditions.air_density = 0.0);
    let start = DVec3::new(12.0, 20.0, 30.0);
    let gravity = DVec3::NEG_Y * 9.80665;
    let falling =
        |time: f64| Motion::new(time, start + gravity * (0.5 * time * time), gravity * time);
    let archer = Motion::new(0.0, DVec3::ZERO, DVec3::ZERO);
    let lead = rig.lead(&archer, &falling, &CALM).unwrap();
    assert!(lead.direction.abs_diff_eq(start.normalize(), 1e-6));
    near(lead.time, start.length() / 60.0, 1e-6);
}

#[test]
fn what_cannot_be_hit_is_refused() {
    let rig = point_mass();
    let archer = Motion::new(0.0, DVec3::ZERO, DVec3::ZERO);
    let fleeing = Motion::new(0.0, DVec3::X * 50.0, DVec3::X * 80.0);
    assert!(matches!(
        rig.lead(&archer, &fleeing, &CALM),
        Err(Error::OutOfReach { .. })
    ));
    let lost = Motion::new(0.0, DVec3::NAN, DVec3::ZERO);
    assert!(rig.lead(&archer, &lost, &CALM).is_err());
    assert!(rig.lead(&lost, &archer, &CALM).is_err());
    assert!(rig.launch_from(&lost, DVec3::X, 1.0).is_err());
    assert!(rig.lead(&still(DVec3::X), &still(DVec3::X), &CALM).is_err());
}

#[test]
fn a_mark_straight_above_or_below_can_be_hit() {
    let rig = rig(&plain());
    for to in [DVec3::Y * 40.0, DVec3::NEG_Y * 40.0] {
        let wind = DVec3::X * 3.0;
        let lead = rig.lead(&still(DVec3::ZERO), &still(to), &wind).unwrap();
        let mut flight = rig.launch(DVec3::ZERO, lead.direction, 1.0, 0.0).unwrap();
        flight.step(lead.time, &wind, &()).unwrap();
        near(flight.pose().tip.distance(to), 0.0, 1e-5);
    }
}

#[test]
fn a_flight_saved_at_any_moment_lands_on_the_same_bits() {
    let rig = rig(&Setup::longbow());
    let range = crate::level(30.0);
    let wind = WindField::gusty(6.0, 1.0, 3).unwrap();
    let mut flight = rig
        .launch(Range::START, DVec3::new(0.01, 0.07, -1.0), 1.0, 12.0)
        .unwrap();
    let mut whole = flight.clone();
    whole.step(5.0, &wind, &range).unwrap();
    let mut saves = 0;
    while let Some(saved) = flight.save() {
        #[cfg(feature = "serde")]
        let saved = serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap();
        let mut resumed = rig.resume(&saved, &wind, &range).unwrap();
        assert_eq!(resumed.pose(), flight.pose());
        assert_eq!(resumed.bend(0.0), flight.bend(0.0));
        resumed.step(5.0, &wind, &range).unwrap();
        assert_eq!(resumed.impact(), whole.impact());
        flight.step(0.007, &wind, &range).unwrap();
        saves += 1;
    }
    assert!(saves > 50);
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_flight_opens_and_a_damaged_one_is_refused() {
    const STORED: &str = r#"{"loosed_at_s":3,"time_s":0.51,"step_began_s":0.5,"centre_m":[0,2,-30],
        "velocity_mps":[0,0,-50],"axis":[0,0,-1],"swing_radps":[0,0,0],"roll_rad":1,"spin_radps":0,
        "bend_m":[0,0.005,0],"bend_mps":[-4,0,0]}"#;
    let resume = |text: &str| in_space().resume(&serde_json::from_str(text).unwrap(), &CALM, &());
    let mut flight = resume(STORED).unwrap();
    let tip = flight.pose().tip;
    flight.step(1.0, &CALM, &()).unwrap();
    near(flight.pose().time, 1.51, 1e-12);
    near(flight.pose().tip.z - tip.z, -50.0, 1e-9);
    let refusal = resume(&STORED.replace("[0,0,-1]", "[0,0,0]")).unwrap_err();
    assert!(refusal.to_string().contains("the saved axis's length is 0"));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_lead_from_anywhere_meets_its_mark(
        preset in 0..3usize,
        from in prop::array::uniform3(-500.0..500.0),
        way in prop::array::uniform3(-1.0..1.0f64),
        distance in 8.0..50.0,
        gallop in prop::array::uniform3(-6.0..6.0),
        run in prop::array::uniform3(-6.0..6.0),
    ) {
        let rig = rig(&presets()[preset]);
        let wind = |place: DVec3, time: f64| DVec3::new(3.0 + time.sin(), 0.0, (0.1 * place.x).cos());
        let rider = Motion::new(40.0, from.into(), gallop.into()).turning(DQuat::IDENTITY, DVec3::Y);
        let mark = Motion::new(40.0, rider.place + DVec3::from(way).normalize() * distance, run.into());
        let lead = rig.lead(&rider, &mark, &wind).unwrap();
        let mut flight = rig.launch_from(&rider, lead.direction, 1.0).unwrap();
        flight.step(lead.time, &wind, &()).unwrap();
        near(flight.pose().tip.distance(mark.place + mark.velocity * lead.time), 0.0, 1e-4);
        assert!((flight.pose().orientation() * DVec3::Y).abs_diff_eq(flight.pose().axis, 1e-9));
    }
}
