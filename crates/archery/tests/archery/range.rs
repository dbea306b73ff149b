//! Which of a range's surfaces is met, and which of them scores.

use super::*;

#[test]
fn a_sweep_meets_the_nearest_of_ground_boss_and_stand() {
    let range = level(10.0);
    let through = |height: f64| {
        range.sweep(
            DVec3::new(0.0, height, -9.0),
            DVec3::new(0.0, height, -11.0),
        )
    };
    assert_eq!(through(2.0), None);
    let front = Contact::new(0.5, DVec3::Z, Material::STRAW).tagged(1);
    assert_eq!(through(1.3), Some(front));
    // The rail stands before the middle leg.
    let rail = through(0.26).unwrap();
    assert_eq!((rail.material, rail.tag), (Material::WOOD, 6));
    near(rail.fraction, (1.0 + 0.04 - 0.015) / 2.0, 1e-12);
    // Straight down through boss, shelf and ground, and then beside them.
    let down = |x: f64| range.sweep(DVec3::new(x, 3.0, -10.1), DVec3::new(x, -1.0, -10.1));
    near(down(0.0).unwrap().fraction, (3.0 - 1.95) / 4.0, 1e-12);
    assert_eq!(
        down(2.0),
        Some(Contact::new(0.75, DVec3::Y, Material::TURF))
    );
}

#[test]
fn the_face_scores_on_any_slope() {
    let rig = rig(&plain());
    for degrees in (-80..=80).step_by(7) {
        let range = Range::new(9.0, f64::from(degrees).to_radians(), Face::Wa40).unwrap();
        let shot = shot_at(&rig, &range, 0.03, 0.04);
        assert_eq!((shot.struck(), shot.score()), (Struck::Face, 8));
    }
}

#[test]
fn an_arrow_blown_into_the_back_of_the_boss_does_not_score() {
    // It goes over the target, and a gale brings it back at the height of the gold.
    let rig = rig_in(&plain(), |conditions| {
        conditions.model = Model::PointMass;
        conditions.gravity = 0.0;
    });
    let gale = |place: DVec3, time: f64| {
        if time < 0.1 {
            return DVec3::ZERO;
        }
        DVec3::new(0.0, 400.0 * (1.3 - place.y), 900.0)
    };
    let shot = rig
        .shoot(&level(5.0), &gale, Loose::new(raised(8.0)))
        .unwrap();
    let impact = shot.impact();
    assert_eq!((impact.contact.normal, impact.stuck), (DVec3::NEG_Z, true));
    assert!((impact.pose.tip.y - 1.3).abs() < Face::FiveRing.radius());
    assert_eq!((shot.struck(), shot.score()), (Struck::Boss, 0));
}
