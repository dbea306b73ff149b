//! Holes that are cut, against closed forms and against what is left built from whole parts.

use super::meshes::mesh;
use super::repairs::{Span, cells, holds, outward, part, span_on_grid};
use super::*;
use std::f64::consts::{FRAC_PI_2, PI};
use windage_mechanics::{Composite, Error, Role};

/// What is promised for a hole that does not lie wholly inside.
const PROMISED: f64 = 1e-3;
const EXACT: f64 = 1e-12;

type Step = (Part, Role);

fn dense(shape: Shape, density: f64) -> Part {
    let amount = match shape {
        Shape::Rod { .. } | Shape::Hoop { .. } => Amount::PerLength(density),
        Shape::Plate { .. } | Shape::Disc { .. } | Shape::Shell { .. } => Amount::PerArea(density),
        _ => Amount::Density(density),
    };
    Part::new(shape, amount).unwrap()
}

fn cuboid(x: f64, y: f64, z: f64) -> Part {
    block(DVec3::new(x, y, z), Amount::Density(1.0))
}

fn cylinder(radius: f64, length: f64) -> Part {
    dense(Shape::Cylinder { radius, length }, 1.0)
}

fn tube(radius: f64, length: f64, wall: f64) -> Part {
    let shape = Shape::Tube {
        radius,
        length,
        wall,
    };
    dense(shape, 1.0)
}

fn ball(radius: f64) -> Part {
    dense(Shape::Sphere { radius }, 1.0)
}

fn rod(length: f64) -> Part {
    dense(Shape::Rod { length }, 1.0)
}

fn plate(width: f64, height: f64) -> Part {
    dense(Shape::Plate { width, height }, 1.0)
}

/// In the xy plane, as a plate is.
fn disc(radius: f64) -> Part {
    dense(Shape::Disc { radius }, 1.0).turned(DQuat::from_rotation_x(FRAC_PI_2))
}

fn add(part: Part) -> Step {
    (part, Role::InFull)
}

fn cut(part: Part) -> Step {
    (part, Role::Cut)
}

fn cut_at_density(part: Part) -> Step {
    (part.hole(), Role::CutAtOwnDensity)
}

fn left(steps: &[Step]) -> MassProperties {
    Composite::new(steps).unwrap().whole
}

#[track_caller]
fn same_body(got: MassProperties, want: MassProperties, share: f64) {
    near(got.mass / want.mass, 1.0, share);
    let gyration = (want.inertia.diagonal().element_sum() / want.mass).sqrt();
    near(got.centre.distance(want.centre), 0.0, share * gyration);
    same_tensor(got.inertia, want.inertia, share);
}

#[track_caller]
fn leaves(steps: &[Step], parts: &[Part], share: f64) {
    same_body(left(steps), whole(parts), share);
}

/// A body by its mass, its centre and its moments about the origin, with no products there.
fn body(mass: f64, centre: DVec3, moments: [f64; 3]) -> MassProperties {
    let mut body = MassProperties {
        mass,
        centre,
        inertia: DMat3::from_diagonal(moments.into()),
    };
    body.inertia -= body.transfer_to(DVec3::ZERO);
    body
}

#[test]
fn a_hole_that_sticks_out_takes_only_what_is_there() {
    let block = || add(cuboid(10.0, 1.0, 10.0));
    let bored = [cuboid(10.0, 1.0, 10.0), cylinder(2.0, 1.0).hole()];
    for length in [1.2, 1000.0] {
        leaves(&[block(), cut(cylinder(2.0, length))], &bored, EXACT);
        let with_density = cut_at_density(cylinder(2.0, length));
        leaves(&[block(), with_density], &bored, EXACT);
    }
    // A ball that is centred on a face leaves a bowl.
    let bowl = dense(Shape::Hemisphere { radius: 0.9 }, 1.0).hole();
    leaves(
        &[block(), cut(ball(0.9).at(DVec3::Y * -0.5))],
        &[block().0, bowl.at(DVec3::Y * (0.375 * 0.9 - 0.5))],
        1e-6,
    );
}

#[test]
fn overlapping_holes_do_not_take_their_lens_twice() {
    // Two unit circles, each through the other's centre. With a = ½, the right half of their union
    // is x = a + t for t from −a to 1, with the height 2√(1 − t²).
    let angle = 2.0 * PI / 3.0;
    let root = 0.75f64.sqrt();
    let area = angle + 0.5 * root;
    let first = 2.0 / 3.0 * root.powi(3);
    let second = (angle - 0.25 * root) / 4.0;
    let xx = 2.0 * (0.25 * area + first + second);
    let yy = 2.0 / 3.0 * (area - second);
    let plate_moment = 4f64.powi(4) / 12.0;
    let moments = [plate_moment - yy, plate_moment - xx];
    let want = body(
        16.0 - 2.0 * area,
        DVec3::ZERO,
        [moments[0], moments[1], moments[0] + moments[1]],
    );
    for role in [cut, cut_at_density] {
        let [one, other] = [-0.5, 0.5].map(|x| role(disc(1.0).at(DVec3::X * x)));
        same_body(left(&[add(plate(4.0, 4.0)), one, other]), want, 1e-5);
    }
}

#[test]
fn holes_that_lie_wholly_inside_keep_their_closed_forms() {
    let cone = |radius, length| dense(Shape::Cone { radius, length }, 1.0);
    let cube = Shape::Mesh(mesh(outward([[-1.0; 3], [1.0; 3]])).unwrap());
    for (matter, holes) in [
        (cuboid(9.0, 1.0, 9.0), vec![cylinder(2.0, 1.0)]),
        (disc(1.0), vec![disc(0.5).at(DVec3::new(0.3, 0.4, 0.0))]),
        (ball(1.0), vec![ball(0.5).at(DVec3::X * 0.5)]),
        (ball(1.0), vec![ball(0.999)]),
        (cylinder(1.0, 2.0), vec![cylinder(0.99, 2.0)]),
        (cone(2.0, 4.0), vec![cone(1.0, 2.0).at(DVec3::Y * -0.5)]),
        (tube(3.0, 1.0, 2.0), vec![tube(2.5, 1.0, 1.0)]),
        (dense(cube, 1.0), vec![cylinder(0.5, 2.0)]),
        (rod(4.0), vec![rod(1.0).at(DVec3::Y * 1.5)]),
        (
            plate(9.0, 9.0),
            vec![disc(1.0), disc(1.5).at(DVec3::new(1.5, 2.0, 0.0))],
        ),
    ] {
        let mut steps = vec![add(matter.clone())];
        steps.extend(holes.iter().cloned().map(cut));
        let mut parts = vec![matter];
        parts.extend(holes.into_iter().map(Part::hole));
        leaves(&steps, &parts, EXACT);
    }
}

#[test]
fn a_bored_ball_is_the_napkin_ring_however_thin() {
    for bore in [0.6, 0.99] {
        // Each slice is a ring of area π(h² − y²), for y within ±h.
        let h = f64::sqrt(1.0 - bore * bore);
        let mass = 4.0 / 3.0 * PI * h.powi(3);
        let along = mass * (bore * bore + 0.4 * h * h);
        let across = along / 2.0 + mass * h * h / 5.0;
        same_body(
            left(&[add(ball(1.0)), cut(cylinder(bore, 3.0))]),
            body(mass, DVec3::ZERO, [across, along, across]),
            PROMISED,
        );
    }
}

#[test]
fn crossed_bores_share_steinmetz_solid() {
    let across = cylinder(1.0, 9.0).turned(DQuat::from_rotation_x(FRAC_PI_2));
    let steps = [
        add(cuboid(3.0, 3.0, 3.0)),
        cut(cylinder(1.0, 9.0)),
        cut(across),
    ];
    near(left(&steps).mass, 27.0 - 6.0 * PI + 16.0 / 3.0, 1e-4);
}

#[test]
fn a_hole_takes_nothing_from_a_hollow_a_gap_or_another_hole() {
    let pipe = || add(tube(2.0, 4.0, 1.0));
    leaves(
        &[pipe(), cut(cylinder(1.5, 4.0))],
        &[tube(2.0, 4.0, 0.5)],
        1e-6,
    );
    let [one, other] = [-2.0, 2.0].map(|x| add(ball(1.0).at(DVec3::X * x)));
    for steps in [
        vec![pipe(), cut(ball(0.9))],
        vec![one, other, cut(ball(0.9))],
        vec![add(ball(3.0)), cut(ball(2.0)), cut(cuboid(1.0, 1.0, 1.0))],
        vec![add(ball(3.0)), cut(ball(2.0)), cut(ball(2.0))],
    ] {
        let (_, before) = steps.split_last().unwrap();
        let composite = Composite::new(&steps).unwrap();
        assert_eq!(composite.parts.last().unwrap().mass, 0.0);
        same_body(composite.whole, left(before), EXACT);
    }
}

#[test]
fn a_hole_across_two_parts_takes_each_at_its_own_density() {
    let layer = |shape: Shape, density: f64, y: f64| dense(shape, density).at(DVec3::Y * y);
    let slab = || Shape::Box {
        size: DVec3::new(4.0, 1.0, 4.0),
    };
    let bore = || cylinder(1.0, 1.0).shape().clone();
    let layers = [layer(slab(), 8.0, 0.5), layer(slab(), 1.0, -0.5)];
    let bores = [layer(bore(), 8.0, 0.5), layer(bore(), 1.0, -0.5)].map(Part::hole);
    let [steel, wood] = layers.clone().map(add);
    let steps = [steel.clone(), wood.clone(), cut(cylinder(1.0, 2.0))];
    leaves(&steps, &[layers, bores].concat(), 1e-6);

    let of_steel = cut_at_density(dense(cylinder(1.0, 2.0).shape().clone(), 8.0));
    let refused = Composite::new(&[steel, wood, of_steel]);
    assert_eq!(refused, Err(Error::HoleDensityDiffers(2)));
}

#[test]
fn a_hole_with_its_own_mass_or_a_lower_density_stays_a_negative_mass() {
    let block = cuboid(4.0, 1.0, 4.0);
    let textbook = cylinder(1.0, 1.5).hole();
    let lighter = dense(Shape::Sphere { radius: 0.4 }, 0.25).hole();
    for (hole, role) in [(textbook, Role::InFull), (lighter, Role::CutAtOwnDensity)] {
        let parts = [block.clone(), hole.clone()];
        let mut steps = [add(block.clone()), (hole, role)];
        leaves(&steps, &parts, EXACT);
        steps.reverse();
        leaves(&steps, &parts, EXACT);
    }
}

#[test]
fn thin_matter_is_cut_by_solid_holes_and_by_holes_that_lie_along_it() {
    let half_space = || cut(cuboid(4.0, 4.0, 4.0).at(DVec3::X * -2.0));
    let half_plane = || cut(plate(4.0, 4.0).at(DVec3::X * -2.0));
    let hoop = || dense(Shape::Hoop { radius: 1.0 }, 1.0).turned(DQuat::from_rotation_x(FRAC_PI_2));
    let half_disc = body(
        PI / 2.0,
        DVec3::X * 4.0 / (3.0 * PI),
        [PI / 8.0, PI / 8.0, PI / 4.0],
    );
    let half_hoop = body(PI, DVec3::X * 2.0 / PI, [PI / 2.0, PI / 2.0, PI]);
    for hole in [half_space(), half_plane()] {
        same_body(left(&[add(disc(1.0)), hole.clone()]), half_disc, PROMISED);
        same_body(left(&[add(hoop()), hole]), half_hoop, 1e-10);
    }
    same_body(
        left(&[add(dense(Shape::Shell { radius: 1.0 }, 1.0)), half_space()]),
        body(2.0 * PI, DVec3::X * 0.5, [4.0 * PI / 3.0; 3]),
        PROMISED,
    );
    for hole in [rod(2.0), disc(1.0), ball(1.0)] {
        let steps = [add(rod(4.0)), cut(hole.at(DVec3::Y * 2.0))];
        leaves(&steps, &[rod(3.0).at(DVec3::Y * -0.5)], 1e-10);
        assert_eq!(left(&steps).inertia.y_axis.y, 0.0);
    }
    // A ball whose centre is 0.6 off the plate cuts a circle of radius 0.8.
    leaves(
        &[add(plate(3.0, 3.0)), cut(ball(1.0).at(DVec3::Z * 0.6))],
        &[plate(3.0, 3.0), disc(0.8).hole()],
        1e-6,
    );
    // One that is typed a little off the plate is still in it.
    leaves(
        &[add(plate(3.0, 3.0)), cut(disc(1.0).at(DVec3::Z * 1e-5))],
        &[plate(3.0, 3.0), disc(1.0).hole()],
        EXACT,
    );
}

#[test]
fn a_hoop_that_touches_a_hole_from_inside_is_taken_up_to_there() {
    let hoop = dense(Shape::Hoop { radius: 1.0 }, 1.0);
    // Its sides touch the hoop, and it ends at x = ½, which leaves a third of the circle.
    let hole = cuboid(3.0, 1.0, 2.0).at(DVec3::NEG_X);
    let third = left(&[add(hoop), cut(hole)]);
    near(third.mass / (2.0 * PI / 3.0), 1.0, 1e-5);
}

#[test]
fn a_part_that_several_holes_finish_leaves_nothing_behind() {
    let stick = rod(1.0).at(DVec3::X * 9.0);
    let steps = [
        add(stick.clone()),
        add(ball(1.0)),
        cut(ball(0.7).at(DVec3::ONE * 0.5)),
        cut(ball(1.5)),
    ];
    leaves(&steps, &[stick], 1e-9);
}

#[test]
fn thin_matter_that_lines_or_covers_a_hole_stays() {
    let lid = dense(Shape::Disc { radius: 1.5 }, 1.0).at(DVec3::Y * 1.0);
    let ring = dense(Shape::Hoop { radius: 1.0 }, 1.0).turned(DQuat::from_rotation_y(0.3));
    let lining = dense(Shape::Shell { radius: 1.0 }, 1.0).turned(DQuat::from_rotation_x(0.3));
    let bore = cylinder(1.0, 2.0);
    // A wide, low box under a narrow one, with a strip on the step between them.
    let stepped = [[[-1.0; 3], [1.0, 0.0, 1.0]], [[0.0, -0.5, -1.0], [1.0; 3]]].map(outward);
    let stepped = dense(Shape::Mesh(mesh(stepped.concat()).unwrap()), 1.0);
    let strip = plate(0.5, 1.0).turned(DQuat::from_rotation_x(FRAC_PI_2));
    for (thin, hole) in [
        (lid, bore.clone()),
        (ring, bore),
        (lining, ball(1.0)),
        (strip.at(DVec3::X * -0.5), stepped),
    ] {
        let block = cuboid(4.0, 2.0, 4.0);
        let steps = [add(thin.clone()), add(block.clone()), cut(hole.clone())];
        leaves(&steps, &[thin, block, hole.hole()], EXACT);
    }
}

#[test]
fn a_hole_that_cannot_be_cut_is_refused() {
    let square_on = dense(Shape::Disc { radius: 0.5 }, 1.0);
    for (matter, hole, error) in [
        (plate(4.0, 4.0), square_on, Error::HoleOffThePart(1)),
        (ball(1.0), disc(0.5), Error::HoleOffThePart(1)),
        (ball(1.0), ball(1.0), Error::ImpossibleHole(1)),
        (ball(1.0), cuboid(2.1, 2.1, 2.1), Error::ImpossibleHole(1)),
        (
            cuboid(1.0, 1.0, 1.0),
            ball(1e6).at(DVec3::X * 1e6),
            Error::TooComplexToCut(1),
        ),
    ] {
        assert_eq!(Composite::new(&[add(matter), cut(hole)]), Err(error));
    }
    let alone = Composite::new(&[cut(ball(1.0))]);
    assert_eq!(alone, Err(Error::ImpossibleHole(0)));
}

#[test]
fn a_notch_changes_the_outline_and_a_bore_does_not() {
    let cube = || cuboid(2.0, 2.0, 2.0);
    let upper_half = || cuboid(2.0, 1.0, 2.0).at(DVec3::Y * 0.5);
    for (matter, hole, cutting) in [
        (cube(), cylinder(0.9, 3.0), None),
        (cylinder(1.0, 1.0), cylinder(0.9, 3.0), None),
        (ball(1.0), cylinder(0.05, 3.0), None),
        (cube(), ball(0.5).at(DVec3::ONE), Some(1)),
        (cube(), upper_half(), Some(1)),
        (ball(1.0), upper_half(), Some(1)),
        (
            cylinder(1.0, 2.0),
            cylinder(1.0, 1.0).at(DVec3::Y * 0.5),
            Some(1),
        ),
    ] {
        let steps = [add(matter), cut(hole)];
        assert_eq!(Composite::hole_in_outline(&steps), cutting, "{steps:?}");
    }
    let notch_first = [cut_at_density(upper_half()), add(cube())];
    assert_eq!(Composite::hole_in_outline(&notch_first), Some(0));
}

/// A box on the grid, as a shape or as a mesh, and then turned about the origin.
fn turned_box(span: Span, density: f64, is_mesh: bool, turn: DQuat) -> Part {
    if is_mesh {
        return dense(Shape::Mesh(mesh(outward(span)).unwrap()), density).turned(turn);
    }
    let centre = part(span).mass_properties().centre;
    let shape = part(span).shape().clone();
    dense(shape, density).turned(turn).at(turn * centre)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..seeded() })]

    /// A density of 0 stands for a hole.
    #[test]
    fn boxes_added_and_cut_weigh_as_the_cells_that_are_left(
        boxes in prop::collection::vec((span_on_grid(), 0..3u8, any::<bool>()), 2..9),
        turn in prop_oneof![Just(DQuat::IDENTITY), rotation()],
    ) {
        let mut steps = Vec::new();
        for &(span, density, is_mesh) in &boxes {
            let role = if density == 0 { cut } else { add };
            steps.push(role(turned_box(span, density.max(1).into(), is_mesh, turn)));
        }
        let mut cells_left = Vec::new();
        for cell in cells() {
            let around = boxes.iter().rev().filter(|(span, ..)| holds(span, &cell));
            let since_last_hole = around.map(|each| each.1).take_while(|&density| density > 0);
            let part = |density: u8| turned_box(cell, density.into(), false, turn);
            cells_left.extend(since_last_hole.map(part));
        }
        if cells_left.is_empty() {
            prop_assert!(Composite::new(&steps).is_err());
        } else {
            leaves(&steps, &cells_left, 1e-8);
        }
    }
}
