use super::*;
use std::f64::consts::TAU;
use windage_mechanics::{Beam, Oscillator};

#[test]
fn bare_beams_have_the_textbook_roots() {
    let beam = Beam::new(1.0, 1.0, 1.0).unwrap();
    let modes = [
        beam.free_modes(0.0, 0.0).unwrap(),
        beam.clamped_modes(0.0).unwrap(),
    ];
    for (mode, root) in modes
        .as_flattened()
        .iter()
        .zip([4.730041, 7.853205, 1.875104, 4.694091])
    {
        near((mode.hz() * TAU).sqrt(), root, 1e-6);
    }
}

#[test]
fn a_heavy_end_makes_a_mass_on_a_spring() {
    let [mode, _] = Beam::new(2.0, 50.0, 1e-3)
        .unwrap()
        .clamped_modes(100.0)
        .unwrap();
    near(mode.hz() * TAU, f64::sqrt(3.0 * 50.0 / 8.0 / 100.0), 1e-5);
    assert_eq!((mode.shape(0.0), mode.slope(0.0)), (0.0, 0.0));
    near(mode.shape(1.0), 5.0 / 16.0, 1e-5);
}

#[test]
fn modes_are_orthogonal_and_free_ones_carry_no_momentum() {
    let [first, second] = Beam::new(0.7, 5.0, 0.02)
        .unwrap()
        .free_modes(0.007, 0.001)
        .unwrap();
    near(first.share_of(|x| first.shape(x)), 1.0, 1e-12);
    near(first.share_of(|x| second.shape(x)), 0.0, 2e-3);
    near(first.share_of(|x| 1.0 + x), 0.0, 2e-3);
}

#[test]
fn an_oscillator_loses_its_logarithmic_decrement_each_cycle() {
    let omega = 40.0;
    let zeta = 0.1;
    let root = f64::sqrt(1.0 - zeta * zeta);
    let (offset, rate) =
        Oscillator::new(omega, zeta)
            .unwrap()
            .after(1.0, 3.0, TAU / (omega * root));
    near(offset, f64::exp(-TAU * zeta / root), 1e-12);
    near(rate, 3.0 * offset, 1e-12);
}
