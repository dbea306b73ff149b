use super::*;

#[test]
fn rings_are_right_at_their_edges_and_a_line_cutter_takes_the_higher_score() {
    let rig = rig(&plain());
    let range = level(30.0);
    for ring in 1..=5 {
        let edge = 0.08 * f64::from(ring) + 0.00275;
        assert_eq!(Face::FiveRing.score(edge, 0.0055), 6 - ring);
        assert_eq!(shot_at(&rig, &range, edge - 1e-4, 0.0).score(), 6 - ring);
        assert_eq!(shot_at(&rig, &range, 0.0, -edge - 1e-4).score(), 5 - ring);
    }
    assert_eq!(
        [0.0, 0.061, 0.062, 0.61, 0.62].map(|r| Face::Wa122.score(r, 0.0)),
        [10, 10, 9, 1, 0]
    );
}

#[test]
fn it_sticks_in_the_face_the_boss_the_stand_and_the_ground() {
    let rig = rig(&plain());
    let range = level(30.0);
    for (right, up, struck) in [
        (0.1, 0.1, Struck::Face),
        (0.5, 0.0, Struck::Boss),
        (0.0, -0.9, Struck::Stand),
    ] {
        let shot = shot_at(&rig, &range, right, up);
        assert_eq!((shot.struck(), shot.impact().stuck), (struck, true));
        assert!(
            shot.crossing()
                .unwrap()
                .abs_diff_eq(DVec2::new(right, up), 2e-5)
        );
    }
    let short = rig
        .shoot(&range, &WindField::CALM, Loose::new(raised(-15.0)))
        .unwrap();
    assert_eq!(
        (short.struck(), short.impact().stuck, short.crossing()),
        (Struck::Ground, true, None)
    );
}

#[test]
fn depth_follows_poncelet() {
    let impact = *shot_at(&rig(&plain()), &level(70.0), 0.0, 0.0).impact();
    assert!((0.1..0.2).contains(&impact.depth));
    let a = Material::STRAW.grip * 0.0055;
    let b = Material::STRAW.inertia * std::f64::consts::PI * 0.00275 * 0.00275;
    let mut energy = 0.5 * 0.021 * impact.pose.velocity.length_squared();
    let mut depth = 0.0;
    while energy > 0.0 {
        energy -= (a + b * 2.0 * energy / 0.021) * 1e-5;
        depth += 1e-5;
    }
    near(impact.depth, depth, 1e-4);
}

#[test]
fn fast_arrow_does_not_pass_through_the_boss() {
    let mut setup = plain();
    setup.bow.speed = Some(500.0);
    setup.arrow.point = 0.05;
    for step in 0..40 {
        let shot = shot_at(
            &rig(&setup),
            &level(10.0 + 0.13 * f64::from(step)),
            0.0,
            0.0,
        );
        assert_eq!(shot.score(), 5);
        assert!(shot.impact().depth < Range::BOSS_THICKNESS);
    }
}

#[test]
fn arrow_that_just_clears_the_rim_is_deflected_by_nothing() {
    let rig = rig(&plain());
    let range = level(30.0);
    let shot = shot_at(&rig, &range, 0.651, 0.0);
    assert_eq!(shot.struck(), Struck::Ground);
    let mut free = rig
        .launch(Range::START, shot.pose(0.0).axis, 1.0, 0.0)
        .unwrap();
    free.step(shot.impact().pose.time - 0.01, &WindField::CALM, &())
        .unwrap();
    near(
        free.pose().tip.distance(shot.pose(free.pose().time).tip),
        0.0,
        1e-5,
    );
    assert_eq!(shot_at(&rig, &range, 0.649, 0.0).struck(), Struck::Boss);
}

#[test]
fn point_blank_arrow_starts_before_the_target_and_scores() {
    for setup in presets() {
        let shot = shot_at(&rig(&setup), &level(0.1), 0.0, 0.0);
        assert!(shot.pose(0.0).tip.abs_diff_eq(Range::START, 1e-12));
        assert!(shot.score() == 5 && shot.impact().pose.time > 0.0);
    }
}

#[test]
fn too_slow_or_too_shallow_it_bounces_and_comes_to_rest_on_the_ground() {
    let mut slow = plain();
    slow.bow.speed = Some(9.0);
    let skimming = |rig: Rig| {
        rig.shoot(&level(300.0), &WindField::CALM, Loose::new(raised(0.0)))
            .unwrap()
    };
    for (shot, struck) in [
        (shot_at(&rig(&slow), &level(2.0), 0.0, 0.0), Struck::Boss),
        (skimming(rig(&plain())), Struck::Ground),
        (skimming(point_mass()), Struck::Ground),
    ] {
        assert_eq!(
            (shot.struck(), shot.impact().stuck, shot.score()),
            (struck, false, 0)
        );
        assert!(
            shot.quiver().is_none() && shot.duration() < 10.0,
            "{}",
            shot.duration()
        );
        let rest = shot.pose(shot.duration());
        near(rest.tip.y, 0.0, 2e-3);
        near(rest.axis.y, 0.0, 5e-3);
        let lowest = (0..1000)
            .map(|i| shot.pose(0.01 * f64::from(i)).tip.y)
            .fold(0.0, f64::min);
        near(lowest, 0.0, 0.01);
    }
}
