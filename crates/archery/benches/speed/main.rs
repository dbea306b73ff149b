//! Arrows a second, ours and Rapier's, in one run: `cargo bench -p windage-archery --features threads`.
//!
//! The job: the plain rigid arrow, 6° up in a 3 m/s crosswind, to 70 m. An engine's error is its
//! distance from its own converged answer, and may be at most 1 mm. Each rate is the best of several.

mod peer;

use std::hint::black_box;
use std::time::{Duration, Instant};
use windage_archery::{Aim, Conditions, DVec2, Face, Loose, Range, Rig, Setup, Volley, WindField};

const AIM: Aim = Aim {
    elevation: 6f64.to_radians(),
    azimuth: 0.0,
};

/// How far from its converged answer an engine may land, m.
const TOLERANCE: f64 = 1e-3;
/// Each rate is the best of this many runs, which sheds those that the system interrupted.
const RUNS: u32 = 7;

fn plain(step_scale: f64) -> Rig {
    let mut setup = Setup::default();
    let mut conditions = Conditions::default();
    setup.arrow.drag_coefficient = Some(1.9);
    setup.bow.speed = Some(60.0);
    conditions.step_scale = step_scale;
    Rig::new(&setup, &conditions).unwrap()
}

fn best_rate(count: usize, mut run: impl FnMut() -> Duration) -> f64 {
    (0..RUNS)
        .map(|_| count as f64 / run().as_secs_f64())
        .fold(0.0, f64::max)
}

/// The best times of two jobs that take turns, so that a drift in the machine's speed falls on both, s.
fn in_turn<A, B>(mut first: impl FnMut() -> A, mut second: impl FnMut() -> B) -> [f64; 2] {
    let mut best = [Duration::MAX; 2];
    for _ in 0..3 * RUNS {
        best[0] = best[0].min(timed(1, &mut first));
        best[1] = best[1].min(timed(1, &mut second));
    }
    best.map(|time| time.as_secs_f64())
}

fn timed<T>(repeats: usize, mut work: impl FnMut() -> T) -> Duration {
    let began = Instant::now();
    for _ in 0..repeats {
        black_box(work());
    }
    began.elapsed()
}

/// Lengthens the step by 2 % at a time, for as long as the error stays within 1 mm.
fn longest(from: f64, to: f64, error: impl Fn(f64) -> f64) -> f64 {
    let steps = std::iter::successors(Some(from), |step| Some(step * 1.02));
    steps
        .take_while(|&step| step <= to && error(step) <= TOLERANCE)
        .last()
        .expect("the first step keeps 1 mm")
}

fn row(name: &str, step: f64, error: f64, rate: f64, peer: f64) {
    println!(
        "{name:<38}{:>8.2}{:>10.3}{rate:>12.0}{:>10.1}",
        step * 1e3,
        error * 1e3,
        rate / peer
    );
}

fn main() {
    let range = Range::new(70.0, 0.0, Face::FiveRing).unwrap();
    let wind = WindField::steady(3.0, 270f64.to_radians()).unwrap();
    let rig = plain(1.0);
    let shoot = |rig: &Rig| {
        rig.shoot(&range, black_box(&wind), Loose::new(black_box(AIM)))
            .unwrap()
    };
    let converged = shoot(&plain(0.02)).crossing().unwrap();

    let rapier = |dt, tuned, count| {
        peer::fly(
            &rig,
            AIM.direction().to_array(),
            [3.0, 0.0, 0.0],
            dt,
            tuned,
            count,
        )
    };
    let its_converged = DVec2::from(rapier(1e-5, true, 1).0);
    let [default, tuned] = [false, true].map(|tuned| {
        let error = |dt| DVec2::from(rapier(dt, tuned, 1).0).distance(its_converged);
        let dt = longest(2e-4, 0.02, error);
        let rate = [16, 64, 256].map(|count| best_rate(count, || rapier(dt, tuned, count).1));
        (dt, error(dt), rate.into_iter().fold(0.0, f64::max))
    });
    println!(
        "The two engines' converged answers are {:.2} mm apart.\n",
        converged.distance(its_converged) * 1e3
    );
    println!(
        "{:<38}{:>8}{:>10}{:>12}{:>10}",
        "engine", "step ms", "error mm", "arrows/s", "× tuned"
    );
    row(
        "Rapier, default settings",
        default.0,
        default.1,
        default.2,
        tuned.2,
    );
    row("Rapier, tuned", tuned.0, tuned.1, tuned.2, tuned.2);

    let error = |scale| shoot(&plain(scale)).crossing().unwrap().distance(converged);
    let mut scaling = 0.0;
    for (label, scale) in [
        ("the game's step", 1.0),
        ("longest step", longest(1.0, 2.0, error)),
    ] {
        let rig = plain(scale);
        let step = 0.02 * scale;
        let rate = best_rate(20_000, || timed(20_000, || shoot(&rig)));
        row(
            &format!("one at a time, {label}"),
            step,
            error(scale),
            rate,
            tuned.2,
        );
        let [one, two] = [1, 2].map(|threads| {
            let mut volley = Volley::new(AIM, 1 << 20);
            volley.threads = threads;
            let run = || rig.volley(&range, &wind, &volley, |_| {}).unwrap();
            let rate = best_rate(1 << 20, || timed(1, run));
            let name = format!(
                "volley, {}, {label}",
                ["one thread", "two threads"][threads - 1]
            );
            row(
                &name,
                step,
                run().mean().unwrap().distance(converged),
                rate,
                tuned.2,
            );
            rate
        });
        if scale == 1.0 {
            scaling = two / one;
        }
    }
    println!("\nAt the game's step, two threads run at {scaling:.2} times one.");
    in_gusts(&rig, &range, &wind);
    with_a_release(&range, &wind);
}

/// The game's recurve in gusts, beside the plain `rig` in its steady `wind`.
fn in_gusts(rig: &Rig, range: &Range, wind: &WindField) {
    let game = Rig::new(&Setup::recurve(), &Conditions::default()).unwrap();
    let gusts = WindField::gusty(5.0, 4.7, 1).unwrap();
    let aim = game.aim(range, &gusts.mean(), DVec2::ZERO).unwrap();
    let whole = || {
        game.shoot(range, &gusts, Loose::new(aim))
            .unwrap()
            .quiver()
            .map(|quiver| quiver.amplitude())
    };
    println!(
        "A whole shot (bow turn, gusts, impact, quiver): {:.3} ms.",
        1e3 / best_rate(1000, || timed(1000, whole))
    );
    let gusty = || game.volley(range, &gusts, &Volley::new(aim, 50_000), |_| {});
    let steady = || rig.volley(range, wind, &Volley::new(AIM, 50_000), |_| {});
    let [in_gusts, in_steady] = in_turn(gusty, steady);
    println!(
        "A volley in gusts, with a bow that turns: {:.0} arrows/s on one thread, {:.1} times the cost of a steady one.",
        50_000.0 / in_gusts,
        in_gusts / in_steady
    );
}

fn with_a_release(range: &Range, wind: &WindField) {
    let mut setup = Setup::olympic();
    let flexing = Rig::new(&setup, &Conditions::default()).unwrap();
    setup.bow.release = Some(windage_archery::Release::clean(setup.bow.kind));
    let clean = Rig::new(&setup, &Conditions::default()).unwrap();
    // A full draw's loose is worked out once, with the rig. Any other is followed afresh.
    let loose = || flexing.launch(Range::START, AIM.direction(), black_box(0.99), 0.0);
    let volley = |rig: &Rig| rig.volley(range, wind, &Volley::new(AIM, 100_000), |_| {});
    let [with, without] = in_turn(|| volley(&flexing), || volley(&clean));
    println!(
        "A flexible loose: {:.3} ms. A volley with one runs at {:.2} of the speed of one without.",
        1e3 / best_rate(1000, || timed(1000, loose)),
        without / with
    );
}
