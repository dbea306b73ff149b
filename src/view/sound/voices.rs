//! What each sound is made of.

use crate::view::cue::{Call, Cue};
use windage_game::{Medal, Stuff};

#[derive(Clone, Copy)]
pub enum Timbre {
    Tone,
    /// A tone that starts high and drops to its pitch, as a drum's does.
    Thud,
    Noise,
    /// A knock in each cycle, so that a pitch too low to hear as a tone is heard as a buzz.
    Rattle,
    /// Many hands, clapping out of step.
    Claps,
    /// A throat: it swells, has overtones, and its pitch changes by this share in each second.
    Cry(f32),
}

/// Timbre, hertz, gain, decay time and delay.
pub type Recipe = (Timbre, f32, f32, f32, f32);

pub fn of(cue: Cue) -> Vec<Recipe> {
    use Timbre::*;
    match cue {
        Cue::FullDraw => vec![
            (Tone, 2300.0, 0.12, 0.012, 0.0),
            (Noise, 3500.0, 0.2, 0.006, 0.0),
        ],
        // The limbs' thump, the string's note and its snap, and the shaft as it slides off the rest.
        Cue::Loose(draw) => vec![
            (Thud, 74.0, 0.42 * draw, 0.07, 0.0),
            (Tone, 118.0, 0.26 * draw, 0.11, 0.0),
            (Tone, 241.0, 0.22 * draw, 0.08, 0.0),
            (Tone, 483.0, 0.13 * draw, 0.05, 0.0),
            (Noise, 1500.0, 0.45 * draw, 0.014, 0.0),
            (Noise, 3600.0, 0.14 * draw, 0.06, 0.015),
        ],
        // The blow, the paper's crack, the straw's crunch, and an echo from the trees.
        Cue::Hit(Stuff::Straw) => vec![
            (Thud, 88.0, 0.55, 0.07, 0.0),
            (Thud, 240.0, 0.25, 0.04, 0.0),
            (Noise, 750.0, 0.8, 0.03, 0.0),
            (Noise, 2000.0, 0.2, 0.012, 0.0),
            (Noise, 500.0, 0.12, 0.06, 0.17),
        ],
        Cue::Hit(Stuff::Wood) => vec![
            (Tone, 430.0, 0.4, 0.045, 0.0),
            (Tone, 1130.0, 0.25, 0.03, 0.0),
            (Noise, 2600.0, 0.7, 0.007, 0.0),
        ],
        Cue::Hit(Stuff::Turf) => vec![
            (Thud, 58.0, 0.45, 0.06, 0.0),
            (Noise, 220.0, 1.1, 0.06, 0.0),
        ],
        Cue::Buzz {
            hz,
            decay_time,
            size,
        } => vec![(Rattle, hz, (0.15 + 6.0 * size).min(0.4), decay_time, 0.0)],
        Cue::RivalsLoose => vec![
            (Thud, 82.0, 0.2, 0.06, 0.0),
            (Tone, 264.0, 0.1, 0.08, 0.0),
            (Noise, 1500.0, 0.2, 0.014, 0.0),
        ],
        Cue::RivalsHit => vec![
            (Thud, 110.0, 0.16, 0.05, 0.1),
            (Noise, 700.0, 0.2, 0.03, 0.1),
        ],
        Cue::Tick => vec![(Tone, 880.0, 0.22, 0.05, 0.0)],
        Cue::Whistle => vec![
            (Tone, 2350.0, 0.14, 0.22, 0.0),
            (Tone, 2385.0, 0.14, 0.22, 0.0),
        ],
        Cue::Applause(size) => vec![
            (Claps, 1300.0, 0.9 * size, 0.5 + size, 0.25),
            (Claps, 2300.0, 0.6 * size, 0.5 + size, 0.4),
        ],
        Cue::Defeat => vec![(Tone, 330.0, 0.12, 0.3, 0.3), (Tone, 262.0, 0.12, 0.6, 0.6)],
        Cue::Gold(in_a_row) => of_golds(in_a_row),
        Cue::Star(star) => {
            let mut recipes = chime(&[5 + 2 * star, 8 + 2 * star], 0.0, 0.05);
            recipes.push((Thud, 130.0, 0.25, 0.04, 0.0));
            recipes
        }
        Cue::Medal(Medal::Bronze) => chime(&[0, 3, 5], 0.0, 0.13),
        Cue::Medal(Medal::Silver) => chime(&[0, 3, 5, 7], 0.0, 0.13),
        Cue::Medal(Medal::Gold) => chime(&[0, 3, 5, 7, 8, 10], 0.0, 0.13),
        Cue::Hit(Stuff::Stone) => vec![
            (Noise, 4200.0, 0.9, 0.005, 0.0),
            (Tone, 1750.0, 0.18, 0.012, 0.0),
            (Noise, 1100.0, 0.25, 0.01, 0.07),
        ],
        // A bell's partials: the hum, the prime, the minor third, the fifth and the octave.
        Cue::Hit(Stuff::Metal) => vec![
            (Tone, 440.0, 0.16, 0.9, 0.0),
            (Tone, 880.0, 0.2, 0.7, 0.0),
            (Tone, 1056.0, 0.15, 0.55, 0.0),
            (Tone, 1320.0, 0.08, 0.3, 0.0),
            (Tone, 1760.0, 0.14, 0.35, 0.0),
            (Noise, 4500.0, 0.6, 0.004, 0.0),
        ],
        Cue::Hit(Stuff::Leaves) => vec![
            (Noise, 3200.0, 0.5, 0.09, 0.0),
            (Noise, 1500.0, 0.3, 0.16, 0.04),
        ],
        Cue::Hit(Stuff::Fruit) => vec![
            (Tone, 310.0, 0.35, 0.02, 0.0),
            (Noise, 1700.0, 0.8, 0.035, 0.0),
        ],
        Cue::Hit(Stuff::Hemp) => vec![
            (Noise, 2400.0, 0.8, 0.012, 0.0),
            (Thud, 170.0, 0.3, 0.09, 0.01),
        ],
        Cue::Hit(Stuff::Rubber) => vec![
            (Noise, 1300.0, 0.9, 0.012, 0.0),
            (Thud, 260.0, 0.35, 0.02, 0.0),
        ],
        // The crack, and then the shards.
        Cue::Hit(Stuff::Clay | Stuff::Glass) => vec![
            (Noise, 3000.0, 0.6, 0.03, 0.0),
            (Tone, 1480.0, 0.1, 0.03, 0.0),
            (Tone, 2630.0, 0.07, 0.025, 0.05),
            (Tone, 3370.0, 0.05, 0.025, 0.11),
            (Noise, 4200.0, 0.15, 0.05, 0.09),
        ],
        Cue::Hit(Stuff::Cloth) => vec![(Noise, 1900.0, 0.45, 0.045, 0.0)],
        Cue::Knock(stuff, impulse) => of_a_knock(stuff, impulse),
        Cue::Secret => chime(&[10, 8, 11, 9, 13], 0.15, 0.09),
        Cue::Split => chime(&[0, 3, 5, 5, 8, 10], 0.2, 0.11),
        Cue::Sight => vec![(Noise, 2800.0, 0.3, 0.004, 0.0)],
        Cue::Call(call) => of_a_call(call),
    }
}

/// A harder knock is louder and lower.
fn of_a_knock(stuff: Stuff, impulse: f32) -> Vec<Recipe> {
    use Timbre::*;
    let gain = (0.45 * impulse.sqrt()).clamp(0.1, 0.8);
    let pitch = impulse.clamp(0.03, 10.0).powf(-0.2);
    let (timbre, hz, decay_time) = match stuff {
        Stuff::Metal => (Tone, 900.0, 0.07),
        Stuff::Clay | Stuff::Glass | Stuff::Stone => (Tone, 1400.0, 0.015),
        Stuff::Wood => (Tone, 560.0, 0.018),
        _ => (Thud, 110.0, 0.04),
    };
    vec![
        (timbre, hz * pitch, 0.3 * gain, decay_time, 0.0),
        (Noise, 2.7 * hz * pitch, 0.5 * gain, 0.3 * decay_time, 0.0),
    ]
}

/// Oom, pah, pah, under three notes of the tune.
fn of_the_organ(bar: u32) -> Vec<Recipe> {
    const BEAT: f32 = 0.4;
    /// Each bar's root, and its tune, in semitones above middle C.
    const BARS: [(i8, [i8; 3]); 8] = [
        (0, [7, 12, 16]),
        (0, [19, 16, 12]),
        (-5, [17, 14, 11]),
        (-5, [7, 11, 14]),
        (-7, [9, 12, 17]),
        (0, [16, 19, 12]),
        (-5, [14, 17, 11]),
        (0, [12, 7, 12]),
    ];
    let hz = |semitones: i8| 261.6 * (f32::from(semitones) / 12.0).exp2();
    let (root, tune) = BARS[bar as usize % BARS.len()];
    let mut recipes = vec![(Timbre::Cry(0.0), hz(root - 12), 0.05, 0.1, 0.0)];
    for (beat, note) in [0.0, BEAT, 2.0 * BEAT].into_iter().zip(tune) {
        recipes.push((Timbre::Cry(0.0), hz(note), 0.035, 0.09, beat));
        if beat > 0.0 {
            recipes.extend([4, 7].map(|above| (Timbre::Tone, hz(root + above), 0.016, 0.08, beat)));
        }
    }
    recipes
}

/// The hertz of a step of the major pentatonic scale that starts on the G above middle C.
fn note(step: u32) -> f32 {
    let semitones = [0, 2, 4, 7, 9][step as usize % 5] + 12 * (step / 5);
    392.0 * (semitones as f32 / 12.0).exp2()
}

/// Bells on these `steps` of that scale, the first after `delay` and the rest `apart`, s.
fn chime(steps: &[u32], delay: f32, apart: f32) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for (place, &step) in steps.iter().enumerate() {
        let rings_for = if place + 1 == steps.len() { 0.42 } else { 0.2 };
        let begins = delay + apart * place as f32;
        recipes.push((Timbre::Tone, note(step), 0.13, rings_for, begins));
        recipes.push((Timbre::Tone, 3.0 * note(step), 0.025, 0.08, begins));
    }
    recipes
}

/// Each gold in a row starts a step higher and runs a note longer, and from the third there is applause.
fn of_golds(in_a_row: u32) -> Vec<Recipe> {
    const HIGHEST: u32 = 5;
    let level = in_a_row.min(HIGHEST);
    let steps: Vec<u32> = (0..=level).map(|step| 2 + level + step).collect();
    let mut recipes = chime(&steps, 0.14, 0.085);
    if level >= 3 {
        recipes.push((Timbre::Claps, 1700.0, 0.1 * level as f32, 0.7, 0.3));
    }
    recipes
}

fn of_a_call(call: Call) -> Vec<Recipe> {
    use Timbre::*;
    // Notes that are so many seconds apart, each with its hertz.
    let song = |notes: &[f32], apart: f32, timbre: Timbre, gain: f32, decay_time: f32| {
        let note = |(&hz, i): (&f32, u8)| (timbre, hz, gain, decay_time, apart * f32::from(i));
        notes.iter().zip(0..).map(note).collect()
    };
    match call {
        Call::Lark => {
            let notes = [3300.0, 3900.0, 3500.0, 4200.0, 3700.0, 4400.0, 3400.0];
            song(&notes, 0.11, Cry(2.5), 0.05, 0.02)
        }
        Call::Cricket => song(&[4700.0; 4], 0.06, Tone, 0.012, 0.012),
        Call::Hen => song(&[520.0, 500.0, 540.0, 760.0], 0.19, Cry(-2.0), 0.09, 0.03),
        Call::Cow => song(&[135.0], 0.0, Cry(-0.12), 0.16, 0.35),
        Call::Cuckoo => song(&[690.0, 560.0], 0.38, Cry(0.0), 0.08, 0.06),
        Call::Organ(bar) => of_the_organ(bar),
        Call::Crowd => song(&[330.0, 410.0, 290.0], 0.13, Cry(0.35), 0.02, 0.3),
        Call::Woodpecker => vec![
            (Rattle, 17.0, 0.06, 0.22, 0.0),
            (Noise, 900.0, 0.03, 0.1, 0.0),
        ],
    }
}
