//! The whole mix, as it is heard over the best that a player can do. `SOUNDS=folder` keeps it as a file.

use crate::view::action::Action;
use crate::view::app::App;
use crate::view::sound::{self, Sound};
use crate::view::tools::script;
use crate::words::Words;
use ebur128::{EbuR128, Mode};
use glam::DVec2;
use windage_game::{
    Attempt, Command, Contest, Difficulty, MeanWind, Phase, Quality, Rules, Station, Sway,
};

const RATE: u32 = 48_000;
const USUAL: u8 = 7;
const FRAME: f64 = 0.02;

/// Draws at once, and looses on the gold after half a second at full draw.
fn act(app: &mut App) {
    let game = app.session.play().snapshot();
    let commands = match game.draw {
        None if game.phase == Phase::Aiming && game.phase_time > 0.5 => vec![Command::Draw],
        Some(draw) if draw.wait() > 0.5 => {
            let trial = game
                .kit
                .play(game.contest, Attempt::steady(DVec2::ZERO, game.time));
            let by = trial.unwrap().best_hold().unwrap() - game.hold;
            vec![
                Command::Aim(by / game.contest.range().distance()),
                Command::Loose,
            ]
        }
        _ => Vec::new(),
    };
    for command in commands {
        app.perform(Action::Game(command));
    }
}

/// Left and right samples in turn, until three seconds into the ending.
fn record(rules: Rules, volume: u8) -> Vec<f32> {
    let mut app = script::app(
        &Contest::new(rules).unwrap(),
        Quality::Low,
        Words::default(),
    );
    app.session.shelf.settings.volume = volume;
    let mut sound = Sound::default();
    let mut samples = Vec::new();
    while app.frame_state().motion.idle < 3.0 {
        act(&mut app);
        app.advance(FRAME);
        let cues = app.take_cues();
        sound.follow(&app.frame_state(), !app.stack.is_empty(), cues);
        let mut synth = sound.synth.lock().unwrap();
        for _ in 0..(FRAME * f64::from(RATE)) as u32 {
            samples.extend(synth.next(1.0 / RATE as f32));
        }
    }
    samples
}

fn keep(name: &str, samples: &[f32]) {
    let Some(folder) = std::env::var_os("SOUNDS") else {
        return;
    };
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let path = std::path::Path::new(&folder).join(format!("{name}.wav"));
    let mut writer = hound::WavWriter::create(path, spec).unwrap();
    for &sample in samples {
        writer.write_sample(sample).unwrap();
    }
}

/// Sony's ASWG-R001 asks a game at home for −23 LUFS, within 2, which the usual volume should give.
/// The true peak stays 1 dB under full scale at any volume.
#[test]
fn the_mix_never_clips_and_is_as_loud_as_games_are() {
    let daily = Rules::daily(windage_game::date_at(0.0), Sway::Off);
    let station = Rules::at(Station::numbered(2).unwrap(), Sway::Off);
    for (name, rules) in [("daily", daily), ("station", station)] {
        for volume in [USUAL, 10] {
            let samples = record(rules.clone(), volume);
            keep(&format!("{name}-{volume}"), &samples);
            let mut meter = EbuR128::new(2, RATE, Mode::I | Mode::TRUE_PEAK).unwrap();
            meter.add_frames_f32(&samples).unwrap();
            let loudness = meter.loudness_global().unwrap();
            let peak = 20.0
                * meter
                    .true_peak(0)
                    .unwrap()
                    .max(meter.true_peak(1).unwrap())
                    .log10();
            println!("{name} at {volume}: {loudness:.1} LUFS, peak {peak:.1} dB");
            assert!(peak < -1.0 && (volume != USUAL || (loudness + 23.0).abs() <= 2.0));
        }
    }
}

#[test]
fn a_gust_is_heard_before_it_comes_to_the_ribbons() {
    let mut rules = Rules::practice(Difficulty::Normal, 1);
    rules.venue.wind = Some(MeanWind {
        speed: 4.0,
        from: MeanWind::FROM_THE_LEFT,
    });
    let mut app = script::app(
        &Contest::new(rules).unwrap(),
        Quality::Low,
        Words::default(),
    );
    let (heard, seen): (Vec<f64>, Vec<f64>) = (0..3000)
        .map(|_| {
            app.advance(0.1);
            let state = app.frame_state();
            (
                sound::coming(&state),
                state.game.wind_readings().ribbons[1].wind.length(),
            )
        })
        .unzip();
    let mean = seen.iter().sum::<f64>() / seen.len() as f64;
    let likeness = |tenths: &usize| -> f64 {
        heard
            .iter()
            .zip(&seen[*tenths..])
            .map(|(heard, seen)| heard * (seen - mean))
            .sum()
    };
    let lead = (0..40)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        .unwrap();
    assert!((8..=16).contains(&lead), "{lead} tenths of a second");
}
