//! Sound, all of it synthesised. With no sound device the game runs silent.

mod output;
mod synth;

use super::play::{Phase, Play};
use crate::game::Breeze;
use std::sync::{Arc, Mutex};
use synth::{Ambience, Synth};
use windage_archery::{Face, Shot, Struck};

/// Something that is heard once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    FullDraw,
    /// From this share of the stroke.
    Loose(f32),
    Straw,
    Wood,
    Earth,
    /// The quiver, at its real pitch and for as long as it really lasts.
    Buzz {
        hz: f32,
        decay_time: f32,
        size: f32,
    },
    Gold,
}

impl Cue {
    pub fn of_hit(shot: &Shot, face: Face) -> impl Iterator<Item = Self> + use<> {
        let strike = match shot.struck() {
            Struck::Face | Struck::Boss => Self::Straw,
            Struck::Stand => Self::Wood,
            _ => Self::Earth,
        };
        let buzz = shot.quiver().map(|quiver| Self::Buzz {
            hz: quiver.hz() as f32,
            decay_time: quiver.decay_time() as f32,
            size: quiver.amplitude() as f32,
        });
        [strike]
            .into_iter()
            .chain(buzz)
            .chain((shot.score() == face.rings()).then_some(Self::Gold))
    }
}

#[derive(Default)]
pub struct Sound {
    synth: Arc<Mutex<Synth>>,
    /// It plays for as long as this is kept.
    output: Option<output::Output>,
}

impl Sound {
    /// Opens the device, the first time that it is called.
    pub fn start(&mut self) {
        self.output
            .get_or_insert_with(|| output::open(self.synth.clone()));
    }

    pub fn hush(&self) {
        if let Ok(mut synth) = self.synth.lock() {
            synth.ambience = Ambience::default();
        }
    }

    /// Takes the game's cues, and sets what goes on sounding.
    pub fn follow(&self, play: &mut Play) {
        let cues = std::mem::take(&mut play.cues);
        let Ok(mut synth) = self.synth.lock() else {
            return;
        };
        cues.into_iter().for_each(|cue| synth.sound(cue));
        let (wind, time) = play.wind();
        let Breeze {
            speed,
            from_degrees,
        } = Breeze::read(&wind, time);
        let flying = play
            .last
            .as_ref()
            .filter(|_| play.phase == Phase::Flying && play.menu.is_none());
        synth.ambience = Ambience {
            volume: (f32::from(play.session.settings.volume) / 10.0).powi(2),
            wind: speed as f32,
            wind_side: from_degrees.to_radians().sin() as f32,
            pull: if play.phase == Phase::Aiming {
                play.pull as f32
            } else {
                0.0
            },
            arrow_speed: flying.map_or(0.0, |last| {
                last.played.shot.pose(play.shot_time()).velocity.length() as f32
            }),
        };
    }
}
