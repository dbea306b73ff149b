//! Sound, all of it synthesised. With no sound device the game runs silent, until there is one.

mod life;
mod output;
mod synth;
mod voices;

use super::cue::Cue;
use super::frame_state::{Act, FrameState};
use output::Output;
use std::f64::consts::TAU;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use synth::{Ambience, Synth};
use web_time::Instant;
use windage_archery::Wind;
use windage_game::Breeze;

/// A device that is missing, or has been taken away, is looked for again this often.
const BETWEEN_TRIES: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Sound {
    pub(super) synth: Arc<Mutex<Synth>>,
    /// With when it was opened.
    output: Option<(Output, Instant)>,
    is_hushed: bool,
    /// Up to when a place's creatures have called, s.
    called_until: f64,
}

impl Sound {
    /// Opens the device, or has it go on. A browser allows either only as the player does something.
    pub fn start(&mut self) {
        self.is_hushed = false;
        match &self.output {
            Some((output, _)) => output.resume(),
            None => self.open(),
        }
    }

    /// With a new synthesiser, so that what went unheard is not played late.
    fn open(&mut self) {
        self.synth = Arc::default();
        self.output = Some((Output::open(self.synth.clone()), Instant::now()));
    }

    /// Falls silent at once, since there may be no more frames. Or else lets the next frame sound.
    pub fn hush(&mut self, is_hushed: bool) {
        self.is_hushed = is_hushed;
        if is_hushed && let Ok(mut synth) = self.synth.lock() {
            synth.ambience = Ambience::default();
        }
    }

    /// Plays the cues, and sets what goes on sounding. While `paused`, that is only the wind.
    pub fn follow(&mut self, state: &FrameState, paused: bool, mut cues: Vec<Cue>) {
        let called_until = std::mem::replace(&mut self.called_until, state.motion.clock);
        if self.is_hushed {
            return;
        }
        if let Some((output, opened)) = &self.output
            && output.has_ended()
            && opened.elapsed() > BETWEEN_TRIES
        {
            self.open();
        }
        if let Some(station) = state.surroundings() {
            cues.extend(life::calls(station.place, called_until, state.motion.clock));
        }
        let ambience = ambience(state, paused);
        if let Ok(mut synth) = self.synth.lock() {
            synth.ambience = ambience;
            for cue in cues {
                synth.sound(cue);
            }
        }
    }
}

/// A gust is heard in the leaves to windward before it reaches the lane. This is by how much the
/// wind there passes its mean, m/s.
pub(super) fn coming(state: &FrameState) -> f64 {
    /// The air is listened to this long before it comes to each of the nearer ribbons, s.
    const AHEAD: f64 = 1.2;
    const NEARER: usize = 3;
    let (time, mean) = (state.time(), state.air().mean());
    let ribbons = state.rules().venue.ribbons(state.air());
    let excess = ribbons[..NEARER].iter().map(|ribbon| {
        let usual = mean.velocity(ribbon.top, time);
        let upwind = ribbon.top - usual.with_y(0.0) * AHEAD;
        state.velocity(upwind, time).length() - usual.length()
    });
    excess.sum::<f64>() / NEARER as f64
}

fn ambience(state: &FrameState, paused: bool) -> Ambience {
    let dial = Breeze::read(state, state.time());
    let mut ambience = Ambience {
        volume: (f32::from(state.settings.volume) / 10.0).powi(2),
        wind: dial.speed as f32,
        wind_side: dial.from_degrees.to_radians().sin() as f32,
        coming: coming(state) as f32,
        ..Ambience::default()
    };
    match (state.motion.act, state.game.last) {
        _ if paused => {}
        (Act::Aiming, _) => {
            ambience.pull = state.motion.pull as f32;
            ambience.tension = f32::from(state.game.decisive);
        }
        (Act::Flying, Some(last)) => {
            let pose = last.shot.pose(state.shot_time());
            ambience.arrow_speed = pose.velocity.length() as f32;
            ambience.flutter = (pose.omega.dot(pose.axis).abs() / TAU) as f32;
            ambience.tension = f32::from(state.game.decisive);
        }
        _ => {}
    }
    ambience
}
