//! A clip of one arrow, from its loose to the end of all that it does. It is made a frame at a time.

use super::app::App;
use super::camera::Operator;
use super::frame::FrameBuilder;
use super::frame_state::{Act, FrameState};
use super::picture::Gif;
use super::render::{Gpu, Readback};
use std::sync::Arc;
use windage_game::{Phase, Played, Station};

/// In pixels. It is small enough for a chat even when every frame differs from the last.
const SIZE: [u32; 2] = [360, 360];
/// The flight is shown in at least the first of these, and at most the second, s.
const FLIGHT: [f64; 2] = [0.9, 1.6];
/// A hit that sets nothing moving is shown for this long, and one that does for no longer than this, s.
const PLAIN_HIT: f64 = 1.8;
const LONGEST_HIT: f64 = 7.0;

pub struct Clip {
    played: Played,
    /// That of the game which it is from.
    serial: u32,
    /// Where it was shot. A roving or a duel moves on within one game.
    station: Option<Arc<Station>>,
    operator: Operator,
    frames: u32,
    gif: Gif,
    /// A frame that is on its way from the graphics device.
    readback: Option<Readback>,
}

/// How far a clip has got.
pub enum Progress {
    GoesOn(Box<Clip>),
    Made(Vec<u8>),
    /// Another game or another mark has been taken up.
    GivenUp,
}

impl Clip {
    pub fn of(played: Played, app: &App) -> Result<Self, String> {
        Ok(Self {
            played,
            serial: app.session.serial(),
            station: app.session.contest().station().cloned(),
            operator: Operator::default(),
            frames: 0,
            gif: Gif::new(SIZE).map_err(|error| error.to_string())?,
            readback: None,
        })
    }

    /// The arrow that it is of.
    pub fn into_played(self) -> Played {
        self.played
    }

    /// Takes in a frame if one has come, and starts on the next.
    pub fn go_on(
        mut self,
        app: &App,
        builder: &mut FrameBuilder,
        gpu: &Gpu,
    ) -> Result<Progress, String> {
        let station = app.session.contest().station();
        if app.session.serial() != self.serial || station != self.station.as_ref() {
            return Ok(Progress::GivenUp);
        }
        if let Some(readback) = &self.readback {
            let Some(picture) = readback.poll(gpu) else {
                return Ok(Progress::GoesOn(Box::new(self)));
            };
            self.gif.add(&picture?).map_err(|error| error.to_string())?;
            self.frames += 1;
        }
        let time = f64::from(self.frames) * Gif::FRAME_TIME;
        let Some(state) = moment(app.frame_state(), &self.played, time) else {
            return self
                .gif
                .finish()
                .map(Progress::Made)
                .map_err(|error| error.to_string());
        };
        self.readback = Some(builder.clip_frame(&state, &mut self.operator, SIZE));
        Ok(Progress::GoesOn(Box::new(self)))
    }
}

/// The `state` as it would be so long into the clip of an arrow (s), unless that is past its end.
fn moment<'a>(mut state: FrameState<'a>, played: &'a Played, time: f64) -> Option<FrameState<'a>> {
    let hit = played.hit().pose.time;
    let flight = hit.clamp(FLIGHT[0], FLIGHT[1]);
    let stirring = played
        .outcome
        .as_ref()
        .filter(|outcome| outcome.is_stirring());
    // The world stands still at the hit, and takes about this long to get up to speed, s.
    let catch = match stirring {
        Some(outcome) if !outcome.stuff.is_fragile() => 0.25,
        _ => 1.1,
    };
    let lasts = stirring.map_or(PLAIN_HIT, |outcome| outcome.lasts() + catch);
    let since = time - flight;
    let (game, motion) = (&mut state.game, &mut state.motion);
    if since < 0.0 {
        (game.phase, game.shot_time) = (Phase::Flying, hit * time / flight);
        (motion.act, motion.act_time) = (Act::Flying, time);
    } else {
        let passed = since + catch * (-since / catch).exp_m1();
        (game.phase, game.shot_time) = (Phase::Landed, hit + passed);
        (motion.act, motion.act_time) = (Act::Hit, since);
    }
    game.phase_time = motion.act_time;
    game.has_struck = since >= 0.0;
    game.last = Some(played);
    game.ghost = None;
    game.draw = None;
    game.hold = played.record.hold_m;
    game.attempt.hold = game.hold;
    game.time = played.loose.time + game.shot_time;
    (motion.zoom, motion.pull, motion.idle, motion.clock) = (1.0, 1.0, 0.0, game.time);
    (since <= lasts.min(LONGEST_HIT)).then_some(state)
}
