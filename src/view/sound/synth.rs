//! The synthesiser: ringing tones, and noise through resonant filters.

use super::voices::{self, Recipe, Timbre};
use crate::view::cue::Cue;
use std::f32::consts::{PI, TAU};

/// No sample is greater, which leaves room for the peaks between samples.
const CEILING: f32 = 0.8;
const MOST_VOICES: usize = 48;
/// A thud falls to its pitch in about this long, s.
const THUD_DROP: f32 = 0.018;
/// From one heartbeat to the next, and from its first sound to its second, s.
const HEARTBEAT: f32 = 0.68;
const SECOND_SOUND: f32 = 0.21;
/// How long the ambience takes to follow a change, s.
const EASING: f32 = 0.04;
/// What dies away would otherwise sink into denormal numbers, which are slow.
const NOT_QUITE_ZERO: f32 = 1e-15;

/// What is heard for as long as it lasts.
#[derive(Clone, Copy, Default)]
pub struct Ambience {
    /// 0 to 1.
    pub volume: f32,
    /// Its speed in m/s, and its side, from −1 on the left to 1 on the right.
    pub wind: f32,
    pub wind_side: f32,
    /// By how much the wind that is about to cross the lane passes its mean, m/s. Leaves rustle with it.
    pub coming: f32,
    /// The share of the stroke that is drawn. The limbs creak as it changes.
    pub pull: f32,
    /// Of the arrow being followed, m/s.
    pub arrow_speed: f32,
    /// How many times a second it spins.
    pub flutter: f32,
    /// From 0 to 1. The wind drops away, and a heart is heard.
    pub tension: f32,
}

impl Ambience {
    fn approach(&mut self, wanted: Self, dt: f32) {
        for (heard, wanted) in [
            (&mut self.volume, wanted.volume),
            (&mut self.wind, wanted.wind),
            (&mut self.wind_side, wanted.wind_side),
            (&mut self.coming, wanted.coming),
            (&mut self.flutter, wanted.flutter),
            (&mut self.pull, wanted.pull),
            (&mut self.arrow_speed, wanted.arrow_speed),
            (&mut self.tension, wanted.tension),
        ] {
            *heard += (wanted - *heard) * dt / EASING + NOT_QUITE_ZERO;
        }
    }
}

/// A state-variable band-pass filter.
#[derive(Clone, Copy, Default)]
struct Band {
    low: f32,
    band: f32,
}

impl Band {
    fn pass(&mut self, input: f32, hz: f32, width: f32, dt: f32) -> f32 {
        let step = (2.0 * PI * hz * dt).min(0.9);
        self.low += step * self.band;
        self.band += step * (input - self.low - width * self.band);
        self.low += NOT_QUITE_ZERO;
        self.band
    }
}

/// One part of a sound, as it dies away.
struct Voice {
    timbre: Timbre,
    hz: f32,
    gain: f32,
    decay_time: f32,
    /// Negative until it begins.
    age: f32,
    band: Band,
}

impl Voice {
    fn new((timbre, hz, gain, decay_time, delay): Recipe) -> Self {
        Self {
            timbre,
            hz,
            gain,
            decay_time,
            age: -delay,
            band: Band::default(),
        }
    }

    /// Its next sample. `hiss` and `chance` are two white noises, from −1 to 1.
    fn next(&mut self, hiss: f32, chance: f32, dt: f32) -> f32 {
        self.age += dt;
        let cycles = self.hz * self.age;
        let wave = match self.timbre {
            Timbre::Tone => (TAU * cycles).sin(),
            Timbre::Thud => {
                let dropped = THUD_DROP * -(-self.age.max(0.0) / THUD_DROP).exp_m1();
                (TAU * (cycles + 1.5 * self.hz * dropped)).sin()
            }
            Timbre::Noise => self.band.pass(hiss, self.hz, 0.9, dt) * 2.0,
            Timbre::Claps => {
                let clap = if chance.abs() > 0.997 { 13.0 } else { 0.5 };
                let swell = (self.age * 5.0).clamp(0.0, 1.0);
                self.band.pass(hiss * clap, self.hz, 0.25, dt) * swell * 0.3
            }
            Timbre::Cry(glide) => {
                let phase = TAU * cycles * (1.0 + 0.5 * glide * self.age);
                let overtones = (2.0 * phase).sin() + 0.6 * (3.0 * phase).sin();
                let wave = phase.sin() + (400.0 / self.hz).min(0.7) * overtones;
                wave * self.age / self.decay_time
            }
            Timbre::Rattle => {
                let knock = (TAU * 9.0 * cycles).sin() * (-6.0 * cycles.fract()).exp();
                knock + 0.5 * (TAU * cycles).sin()
            }
        };
        if self.age <= 0.0 {
            return 0.0;
        }
        wave * self.gain * (-self.age / self.decay_time).exp()
    }

    fn is_heard(&self) -> bool {
        self.age < 8.0 * self.decay_time
    }
}

#[derive(Default)]
pub struct Synth {
    pub ambience: Ambience,
    /// The ambience as heard, which follows smoothly so that frames do not click.
    heard: Ambience,
    voices: Vec<Voice>,
    noise: u32,
    /// One for each ear.
    wind_bands: [Band; 2],
    rustle_bands: [Band; 2],
    creak_band: Band,
    flight_band: Band,
    /// How far the vanes have turned, in their own cycles.
    fluttered: f32,
    /// The pull at which the limbs last gave a tick.
    creaked_at: f32,
    /// Seconds since the heart last beat.
    since_beat: f32,
}

impl Synth {
    pub fn sound(&mut self, cue: Cue) {
        let room = MOST_VOICES - self.voices.len();
        let recipes = voices::of(cue).into_iter().take(room);
        self.voices.extend(recipes.map(Voice::new));
    }

    /// The next left and right samples, `dt` seconds on.
    pub fn next(&mut self, dt: f32) -> [f32; 2] {
        let left = self.white_noise();
        let right = self.white_noise();
        let hiss = self.white_noise();
        self.heard.approach(self.ambience, dt);

        let mut middle = self.creak(hiss, dt) + self.flight(hiss, dt) + self.heart(dt);
        for voice in &mut self.voices {
            middle += voice.next(hiss, left, dt);
        }
        self.voices.retain(Voice::is_heard);

        [self.wind(0, left, dt), self.wind(1, right, dt)].map(|wind| {
            // A soft limit, so that sounds that pile up never clip.
            let sum = (middle + wind) * self.heard.volume;
            sum / (1.0 + (sum / CEILING).powi(2)).sqrt()
        })
    }

    /// From −1 to 1, by a linear congruential generator.
    fn white_noise(&mut self) -> f32 {
        self.noise = self
            .noise
            .wrapping_mul(1_664_525)
            .wrapping_add(1_013_904_223);
        self.noise as i32 as f32 / i32::MAX as f32
    }

    /// Wood sticks and slips, so the ticks come as fast as the string moves, and rise with the load.
    fn creak(&mut self, hiss: f32, dt: f32) -> f32 {
        let pull = self.heard.pull;
        let mut tick = 0.0;
        if (pull - self.creaked_at).abs() > 0.016 + 0.006 * hiss.abs() {
            self.creaked_at = pull;
            tick = 0.5 + pull;
        }
        self.creak_band.pass(tick, 420.0 + 620.0 * pull, 0.09, dt)
    }

    fn flight(&mut self, hiss: f32, dt: f32) -> f32 {
        let speed = self.heard.arrow_speed;
        self.fluttered = (self.fluttered + self.heard.flutter * dt).fract();
        let beating = 1.0 + 0.55 * (TAU * self.fluttered).sin();
        let whistle = self.flight_band.pass(hiss, 500.0 + 28.0 * speed, 0.35, dt);
        whistle * beating * speed.min(80.0) * 0.003
    }

    fn heart(&mut self, dt: f32) -> f32 {
        self.since_beat = (self.since_beat + dt) % HEARTBEAT;
        let beat = thump(self.since_beat) + 0.7 * thump(self.since_beat - SECOND_SOUND);
        self.heard.tension * beat
    }

    /// In the left `ear`, which is 0, or the right. It is louder on the side that it comes from.
    fn wind(&mut self, ear: usize, noise: f32, dt: f32) -> f32 {
        let speed = self.heard.wind.min(14.0) * (1.0 - 0.4 * self.heard.tension);
        let facing = [-1.0, 1.0][ear] * self.heard.wind_side;
        let gust = self.wind_bands[ear].pass(noise, 140.0 + 55.0 * speed, 1.1, dt);
        let leaves = self.rustle_bands[ear].pass(noise, 3000.0, 1.2, dt);
        let rustle = leaves * 0.07 * self.heard.coming.clamp(0.0, 2.5);
        gust * 0.055 * speed * (1.0 + 0.45 * facing) + rustle * (1.0 + 0.7 * facing)
    }
}

/// One sound of a heart, `age` seconds after it began. Its overtone is for small loudspeakers.
fn thump(age: f32) -> f32 {
    if age < 0.0 {
        return 0.0;
    }
    ((TAU * 62.0 * age).sin() + 0.4 * (TAU * 155.0 * age).sin()) * 0.42 * (-age / 0.045).exp()
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_game::Stuff;

    const RATE: usize = 48_000;

    fn half_second(cue: Option<Cue>, ambience: Ambience) -> Vec<f32> {
        let mut synth = Synth {
            ambience: Ambience {
                volume: 1.0,
                ..ambience
            },
            ..Synth::default()
        };
        synth.heard.volume = 1.0;
        if let Some(cue) = cue {
            synth.sound(cue);
        }
        (0..RATE / 2)
            .map(|_| synth.next(1.0 / RATE as f32)[0])
            .collect()
    }

    fn power(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
    }

    #[test]
    fn the_buzz_repeats_at_the_quivers_frequency() {
        let buzz = half_second(
            Some(Cue::Buzz {
                hz: 24.0,
                decay_time: 0.3,
                size: 0.01,
            }),
            Ambience::default(),
        );
        let likeness = |lag: usize| {
            buzz.iter()
                .zip(&buzz[lag..])
                .map(|(a, b)| a * b)
                .sum::<f32>()
        };
        let period = (RATE / 50..RATE / 15)
            .step_by(4)
            .max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)))
            .unwrap();
        assert!(period.abs_diff(RATE / 24) <= 8, "{period}");
    }

    #[test]
    fn a_decisive_arrow_has_a_heartbeat_with_silence_between_its_sounds() {
        let tense = Ambience {
            tension: 1.0,
            ..Ambience::default()
        };
        let heard = half_second(None, tense);
        let at = |seconds: f32| power(&heard[(seconds * RATE as f32) as usize..][..RATE / 25]);
        assert!(at(SECOND_SOUND) > 1e-3 && at(SECOND_SOUND) > 100.0 * at(0.45));
    }

    #[test]
    fn earth_is_duller_than_straw_and_straw_than_wood() {
        let [earth, straw, wood] = [
            Cue::Hit(Stuff::Turf),
            Cue::Hit(Stuff::Straw),
            Cue::Hit(Stuff::Wood),
        ]
        .map(|cue| {
            let samples = half_second(Some(cue), Ambience::default());
            power(
                &samples
                    .windows(2)
                    .map(|pair| pair[1] - pair[0])
                    .collect::<Vec<_>>(),
            ) / power(&samples)
        });
        assert!(earth < straw && straw < wood, "{earth} {straw} {wood}");
    }

    #[test]
    fn metal_rings_on_after_all_else_is_silent() {
        let late = |cue| power(&half_second(Some(cue), Ambience::default())[RATE * 2 / 5..]);
        for cue in [
            Cue::Hit(Stuff::Stone),
            Cue::Hit(Stuff::Wood),
            Cue::Hit(Stuff::Fruit),
            Cue::Hit(Stuff::Straw),
        ] {
            assert!(
                late(Cue::Hit(Stuff::Metal)) > 1e-3 && late(cue) < 1e-6,
                "{cue:?}"
            );
        }
    }

    #[test]
    fn wind_is_as_loud_as_it_is_strong_and_a_bow_creaks_only_while_it_moves() {
        let [calm, light, strong] = [0.0, 2.0, 8.0].map(|wind| {
            power(&half_second(
                None,
                Ambience {
                    wind,
                    ..Ambience::default()
                },
            ))
        });
        assert!(calm < 1e-12 && light > 1e-6 && strong > 10.0 * light);
        let creak = half_second(
            None,
            Ambience {
                pull: 1.0,
                ..Ambience::default()
            },
        );
        assert!(power(&creak[..RATE / 10]) > 1e-4 && power(&creak[RATE * 4 / 10..]) < 1e-9);
    }
}
