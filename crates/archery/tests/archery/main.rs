//! The arrow against measurements, closed forms and independently computed figures.

mod aiming;
mod bow;
mod fields;
mod flight;
mod impact;
mod loose;
mod marks;
mod moving;
mod parts;
mod passing;
mod quiver;
mod range;
mod stepper;
mod volleys;
mod wind;

use proptest::prelude::*;
use windage_archery::*;

#[track_caller]
fn near(got: f64, want: f64, tolerance: f64) {
    assert!(
        (got - want).abs() <= tolerance,
        "{got} is not within {tolerance} of {want}"
    );
}

/// The figures on one line of what the independent solver prints.
#[track_caller]
fn solved<const N: usize>(name: &str) -> [f64; N] {
    let mut lines = include_str!("solver.txt").lines();
    let line = lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    let words = line.expect("the solver prints that line").split(' ');
    let figures: Vec<f64> = words.map(|word| word.parse().unwrap()).collect();
    figures.try_into().unwrap()
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(1);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

/// The 21 g arrow with its drag and speed given, which the computed figures are for.
fn plain() -> Setup {
    let mut setup = Setup::default();
    setup.arrow.drag_coefficient = Some(1.9);
    setup.bow.speed = Some(60.0);
    setup
}

/// The same bow and arrow with a clean loose, for figures that leave the loose out.
fn clean(mut setup: Setup) -> Setup {
    setup.bow.release = Some(Release::clean(setup.bow.kind));
    setup
}

fn presets() -> [Setup; 3] {
    [Setup::longbow(), Setup::recurve(), Setup::compound()]
}

fn rig(setup: &Setup) -> Rig {
    rig_in(setup, |_| {})
}

fn rig_in(setup: &Setup, change: impl FnOnce(&mut Conditions)) -> Rig {
    let mut conditions = Conditions::default();
    change(&mut conditions);
    Rig::new(setup, &conditions).unwrap()
}

fn point_mass() -> Rig {
    rig_in(&plain(), |conditions| conditions.model = Model::PointMass)
}

fn level(distance: f64) -> Range {
    Range::new(distance, 0.0, Face::FiveRing).unwrap()
}

fn steady(speed: f64, from_degrees: f64) -> WindField {
    WindField::steady(speed, from_degrees.to_radians()).unwrap()
}

fn raised(degrees: f64) -> Aim {
    Aim {
        elevation: degrees.to_radians(),
        azimuth: 0.0,
    }
}

/// A shot in calm air that is aimed at a spot.
fn shot_at(rig: &Rig, range: &Range, right: f64, up: f64) -> Shot {
    let aim = rig
        .aim(range, &WindField::CALM, DVec2::new(right, up))
        .unwrap();
    rig.shoot(range, &WindField::CALM, Loose::new(aim)).unwrap()
}
