use super::*;

#[test]
fn landing_does_not_depend_on_the_frame_rate_and_no_step_allocates() {
    let rig = rig(&Setup::recurve());
    let range = level(40.0);
    let wind = WindField::gusty(5.0, 4.0, 3).unwrap();
    // One that scores, and one that skims along the grass.
    for aim in [raised(4.9), raised(0.0)] {
        let shot = rig.shoot(&range, &wind, Loose::new(aim)).unwrap();
        for frames in [
            &[1.0 / 240.0][..],
            &[1.0 / 30.0],
            &[0.001, 0.0, 0.7, 0.013],
            &[60.0],
        ] {
            let allocations = allocation_counter::measure(|| {
                let mut flight = rig
                    .launch(
                        Range::START,
                        aim.turned(shot.bow_turn()).direction(),
                        1.0,
                        0.0,
                    )
                    .unwrap();
                for &dt in frames.iter().cycle() {
                    flight.step(dt, &wind, &range).unwrap();
                    assert_eq!(flight.pose().tip, shot.pose(flight.pose().time).tip);
                    assert_eq!(flight.bend(0.1), shot.bend(&flight.pose(), 0.1));
                    if !flight.is_moving() {
                        break;
                    }
                }
                assert_eq!(flight.impact(), Some(shot.impact()));
            });
            assert_eq!(allocations.count_total, 0);
        }
    }
}

#[test]
fn bad_steps_and_bad_winds_are_errors() {
    let mut flight = rig(&plain())
        .launch(DVec3::ZERO, DVec3::NEG_Z, 1.0, 0.0)
        .unwrap();
    assert!(
        flight.step(-1.0, &DVec3::ZERO, &()).is_err()
            && flight.step(f64::NAN, &DVec3::ZERO, &()).is_err()
    );
    assert!(flight.step(0.1, &DVec3::NAN, &()).is_err() && flight.pose().tip.is_finite());
    assert!(matches!(
        flight.step(1e6, &DVec3::ZERO, &()),
        Err(Error::StillAloft(_))
    ));
}
