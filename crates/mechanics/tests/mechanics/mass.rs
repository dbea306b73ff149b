use super::*;
use windage_mechanics::{Error, Principal};

#[test]
fn vehicle_matches_the_worked_example() {
    let part = |size: [f64; 3], weight: f64, x, z| {
        block(size.into(), Amount::Mass(weight / 9.80665)).at(DVec3::new(x, 0.0, z))
    };
    let parts = [
        part([4.7, 1.25, 1.8], 17500.0, 30.5, 30.5),
        part([0.9, 1.2, 0.5], 850.0, 31.5, 31.0),
        part([0.5, 0.3, 0.9], 993.0, 28.0, 30.5),
    ];
    let body = whole(&parts);
    let [mass] = solved("vehicle, kg");
    let [x, z] = solved("vehicle, centre x z");
    let [yy, xz] = solved("vehicle, tensor yy xz");
    near(body.mass, mass, 5e-4);
    near(body.centre.x, x, 5e-6);
    near(body.centre.z, z, 5e-6);
    near(body.inertia.y_axis.y, yy, 5e-4);
    near(body.inertia.x_axis.z, xz, 5e-5);
    for (part, name) in parts.iter().zip(["car", "driver", "fuel"]) {
        let line = format!("{name}, own yy, distance squared, yy about the centre");
        let [own, square, about] = solved(&line);
        let part = part.mass_properties();
        near(part.inertia.y_axis.y, own, 5e-3);
        near(
            part.transfer_to(body.centre).y_axis.y / part.mass,
            square,
            5e-5,
        );
        near(part.inertia_about(body.centre).y_axis.y, about, 5e-3);
    }
}

#[test]
fn hammer_has_its_products_of_inertia() {
    let body = hammer();
    let [mass] = solved("hammer, kg");
    near(body.mass, mass, 5e-7);
    let centre = DVec3::from(solved("hammer, centre"));
    assert!(body.centre.abs_diff_eq(centre, 5e-7));
    let [xx, yy, zz] = solved("hammer, tensor xx yy zz");
    let [xy, xz, yz] = solved("hammer, tensor xy xz yz");
    let want = DMat3::from_cols_array(&[xx, xy, xz, xy, yy, yz, xz, yz, zz]);
    assert!(body.inertia.abs_diff_eq(want, 5e-10));
}

#[test]
fn errors_hold_the_bad_value() {
    let tube = Part::new(
        Shape::Tube {
            radius: 0.1,
            length: 1.0,
            wall: 0.2,
        },
        Amount::Mass(1.0),
    );
    assert_eq!(
        tube.unwrap_err().to_string(),
        "wall is 0.2 m; it must be 1e-9 m to 0.1 m"
    );
    let ball = Part::new(Shape::Sphere { radius: f64::NAN }, Amount::Mass(1.0));
    assert!(matches!(ball, Err(Error::OutOfRange(bad)) if bad.value.is_nan()));
    let inertia = DVec3::new(1.0, 1.0, 3.0);
    assert_eq!(
        Part::new(Shape::Point { inertia }, Amount::Mass(1.0)).unwrap_err(),
        Error::ImpossibleInertia(inertia)
    );
    assert!(MassProperties::combine([]).is_err());
}

fn any_body() -> impl Strategy<Value = Vec<Part>> {
    let part = (vector(0.01..2.0), 0.1..50.0, vector(-3.0..3.0), rotation()).prop_map(
        |(size, mass, position, turn)| block(size, Amount::Mass(mass)).at(position).turned(turn),
    );
    prop::collection::vec(part, 1..6)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn splitting_a_part_changes_nothing(
        size in vector(0.01..2.0),
        cut in 0.05..0.95,
        turn in rotation(),
    ) {
        let piece = |share: f64, at: f64| {
            block(size.with_x(size.x * share), Amount::Density(900.0))
                .turned(turn)
                .at(turn * DVec3::X * (at * size.x))
        };
        let one = piece(1.0, 0.0).mass_properties();
        let two = whole(&[piece(cut, (cut - 1.0) / 2.0), piece(1.0 - cut, cut / 2.0)]);
        near(two.mass, one.mass, 1e-12 * one.mass);
        near(two.centre.length(), 0.0, 1e-12);
        same_tensor(two.inertia, one.inertia, 1e-12);
    }

    #[test]
    fn a_tube_and_its_core_make_a_cylinder(
        radius in 0.01..1.0,
        length in 0.01..3.0,
        share in 0.05..0.95,
    ) {
        let part = |shape| Part::new(shape, Amount::Density(2700.0)).unwrap();
        let tube = part(Shape::Tube {
            radius,
            length,
            wall: radius * share,
        });
        let filled = whole(&[
            tube,
            part(Shape::Cylinder {
                radius: radius * (1.0 - share),
                length,
            }),
        ]);
        same_tensor(
            filled.inertia,
            part(Shape::Cylinder { radius, length })
                .mass_properties()
                .inertia,
            1e-12,
        );
    }

    #[test]
    fn turning_a_body_turns_its_tensor(
        parts in any_body(),
        turn in rotation(),
        axis in vector(-1.0..1.0),
    ) {
        let before = whole(&parts);
        let after = MassProperties::combine(
            parts
                .iter()
                .map(|p| p.mass_properties().placed(turn, DVec3::ONE)),
        )
        .unwrap();
        let want = turn * (before.inertia * axis);
        prop_assert!((after.inertia * (turn * axis)).abs_diff_eq(want, 1e-9));
    }

    #[test]
    fn principal_moments_obey_the_triangle_inequality(parts in any_body()) {
        let inertia = whole(&parts).inertia;
        let Principal {
            moments: [a, b, c],
            axes,
        } = Principal::of(inertia);
        prop_assert!(0.0 < a && a <= b && b <= c && c <= (a + b) * (1.0 + 1e-12));
        near(axes[0].cross(axes[1]).dot(axes[2]), 1.0, 1e-12);
        for (axis, moment) in axes.into_iter().zip([a, b, c]) {
            prop_assert!((inertia * axis).abs_diff_eq(axis * moment, 1e-9 * c));
        }
    }
}
