use super::*;

#[test]
fn mass_and_balance_are_the_sums_of_the_parts() {
    let arrow = Arrow::new(&plain().arrow).unwrap();
    near(arrow.mass(), 0.021, 1e-12);
    near(
        arrow.balance(),
        (12.5 * 0.35 + 7.5 * 0.7 + 0.6 * (0.025 + 0.022225)) / 21.0,
        1e-12,
    );
}

#[test]
fn estimated_drag_lies_among_the_measurements() {
    let mut spec = ArrowSpec::default();
    spec.length = 0.625;
    spec.diameter = 0.00525;
    let vanes = Arrow::new(&spec).unwrap().drag_coefficient();
    assert!((1.56..2.05).contains(&vanes), "{vanes}");
    spec.vanes.feathers = true;
    assert!(Arrow::new(&spec).unwrap().drag_coefficient() > vanes);
}

#[test]
fn frequencies_match_finite_elements() {
    const GRAIN: f64 = 64.79891e-6;
    for (spine, gpi, point, tail) in [(500.0, 7.8, 110.0, 12.0), (756.0, 9.3, 74.0, 20.0)] {
        let [bare] = solved(&format!("spine {spine}, bare, Hz"));
        let free: [f64; 2] = solved(&format!("spine {spine}, built, Hz"));
        let stuck: [f64; 2] = solved(&format!("spine {spine}, 150 mm buried, Hz"));
        let mut spec = ArrowSpec::default();
        spec.length = 28.0 * 0.0254;
        spec.spine = spine;
        spec.shaft = 28.0 * gpi * GRAIN;
        spec.vanes.count = 0;
        spec.point = 0.0;
        spec.nock = 0.0;
        near(Arrow::new(&spec).unwrap().free_hz()[0], bare, 0.06);
        spec.point = point * GRAIN;
        spec.nock = tail * GRAIN;
        let arrow = Arrow::new(&spec).unwrap();
        for (got, want) in [
            (arrow.free_hz(), free),
            (arrow.stuck_hz(0.15).unwrap(), stuck),
        ] {
            near(got[0], want[0], 0.06);
            near(got[1], want[1], 0.6);
        }
    }
}

#[test]
fn an_error_names_the_field_and_holds_the_value() {
    let mut spec = ArrowSpec::default();
    spec.diameter = -0.005;
    let Err(Error::OutOfRange(bad)) = Arrow::new(&spec) else {
        panic!("a negative diameter was taken")
    };
    assert_eq!((bad.limit.name, bad.value), ("arrow.diameter", -0.005));
}
