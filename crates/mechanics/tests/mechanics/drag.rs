use super::*;
use windage_mechanics::Drag;

#[test]
fn each_law_is_right_as_the_other_vanishes() {
    for tiny in [0.0, 1e-300, 1e-14] {
        let fast = Drag {
            linear: tiny,
            quadratic: 0.002,
        }
        .coast(1.0, 50.0, 3.0)
        .unwrap();
        near(fast.speed, 38.46154, 5e-6);
        near(fast.distance, 131.18213, 5e-6);
        let slow = Drag {
            linear: 0.5,
            quadratic: tiny,
        }
        .coast(1.0, 50.0, 3.0)
        .unwrap();
        near(slow.speed, 11.15651, 5e-6);
        near(slow.distance, 77.68698, 5e-6);
    }
    assert_eq!(
        Drag::default().coast(1.0, 50.0, 3.0).unwrap().distance,
        150.0
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn integration_agrees_with_the_closed_form(
        b in -9.0..6.0,
        k in -9.0..6.0,
        speed in 0.0..900.0,
        time in 0.0..99.0,
    ) {
        let drag = Drag {
            linear: f64::powf(10.0, b),
            quadratic: f64::powf(10.0, k),
        };
        let exact = drag.coast(2.0, speed, time).unwrap();
        let stepped = drag.integrate(2.0, speed, time).unwrap();
        near(stepped.distance, exact.distance, 1e-8 * exact.distance);
        near(stepped.speed, exact.speed, 1e-8 * speed);
    }
}
