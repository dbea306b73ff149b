//! Pictures of the game, drawn with no window.

use super::script::{self, DRAW_AT, LOOSE_AT, Nowhere};
use crate::view::action::{Action, Setting};
use crate::view::app::App;
use crate::view::frame::FrameBuilder;
use crate::view::frame_state::{Act, FrameState};
use crate::view::host::Host;
use crate::view::picture::{Gif, Picture};
use crate::view::render::{Gpu, Readback};
use crate::view::replay::{Move, Replay};
use crate::view::screen::Screen;
use crate::words::Words;
use glam::DVec2;
use windage_archery::Face;
use windage_game::Station;
use windage_game::{
    Command, Contest, Difficulty, Entrant, MeanWind, Need, Overrides, Played, Quality, Rival,
    Rules, Sway,
};
use windage_notation::{Named, Preset};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const EARLIER_ARROWS: u32 = 5;
/// Between the steps that lead up to a still, s.
const STEP: f64 = 0.01;

/// A still's name, what is done on the way to it, and its moment in the scripted shot.
type Moment = (&'static str, Vec<Action>, f64);

/// Whether a still's moment has come.
type Cue<'a> = &'a dyn Fn(&FrameState) -> bool;

/// Pictures, each with its name.
pub type Stills = Vec<(String, Picture)>;

pub struct Studio {
    gpu: Gpu,
    quality: Quality,
    words: Words,
    /// Of each picture, in pixels.
    pub size: [u32; 2],
}

impl Studio {
    pub fn open(quality: Quality, words: Words, size: [u32; 2]) -> Result<Self, String> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let gpu = pollster::block_on(Gpu::open(&wgpu::Instance::new(descriptor), None))?;
        Ok(Self {
            gpu,
            quality,
            words,
            size,
        })
    }

    fn set(&self, contest: &Contest) -> (App, FrameBuilder) {
        let app = script::app(contest, self.quality, self.words);
        (app, FrameBuilder::new(&self.gpu, FORMAT, self.quality))
    }

    pub fn stills(&self) -> Result<Stills, String> {
        let replay = Action::Replay;
        let open = Action::Open(Screen::Replay(Replay::START));
        let practice = vec![
            ("home", vec![Action::Home], 0.2),
            ("ready", vec![Action::Back], 0.5),
            ("full-draw", vec![], LOOSE_AT - 0.05),
            ("flight", vec![], LOOSE_AT + 0.66),
            ("close-up", vec![], LOOSE_AT + 1.6),
            ("arc", vec![open], LOOSE_AT + 3.6),
            (
                "replay",
                vec![replay(Move::NextAngle), replay(Move::Seek(0.7))],
                LOOSE_AT + 5.0,
            ),
            (
                "replay-above",
                vec![replay(Move::NextAngle)],
                LOOSE_AT + 6.0,
            ),
        ];
        let county = Rules::against(Entrant::Rival(Rival::County), 8, Sway::Normal, true);
        let is_yours_to_win = |game: &Contest| {
            game.up() == Some(Entrant::You) && game.need().is_some_and(Need::decides)
        };
        let daily = script::contest(Rules::daily(Nowhere.now().today, Sway::Normal), |_| false);
        let mut stills = self.shoot("", &script::round(EARLIER_ARROWS), practice)?;
        let county = script::contest(county, is_yours_to_win);
        stills.extend(self.shoot("", &county, vec![("match", vec![], LOOSE_AT - 0.05)])?);
        stills.extend(self.shoot("", &daily, vec![("ending", vec![], 1.6)])?);
        Ok(stills)
    }

    /// Each bow at rest, in the middle of the draw, at full draw and just after the loose; and
    /// then left-handed, at rest and at full draw.
    pub fn bows(&self) -> Result<Stills, String> {
        let mut stills = Vec::new();
        for preset in [Preset::Longbow, Preset::Recurve, Preset::Compound] {
            let prefix = format!("{}-", preset.name());
            let mut rules = Rules::practice(Difficulty::Normal, 11);
            (rules.setup_name, rules.setup) = preset.with_name();
            let contest = script::unplayed(rules);
            let moments = vec![
                ("at-rest", vec![], 0.5),
                ("mid-draw", vec![], DRAW_AT + 0.36),
                ("full-draw", vec![], LOOSE_AT - 0.05),
                ("loosed", vec![], LOOSE_AT + 0.16),
            ];
            let change_hands = Action::Set(Setting::LeftHanded(true));
            let left_handed = vec![
                ("left-at-rest", vec![change_hands], 0.5),
                ("left-full-draw", vec![], LOOSE_AT - 0.05),
            ];
            stills.extend(self.shoot(&prefix, &contest, moments)?);
            stills.extend(self.shoot(&prefix, &contest, left_handed)?);
        }
        Ok(stills)
    }

    /// Each rival as they greet you, draw, anchor, follow through and react, and from your place on the line.
    pub fn rivals(&self) -> Result<Stills, String> {
        let mut stills = Vec::new();
        for rival in Rival::LADDER {
            let entrant = Entrant::Rival(rival);
            let prefix = format!("{}-", entrant.name());
            let rules = Rules::against(entrant, 8, Sway::Normal, false);
            let is_theirs = |game: &Contest| game.up() == Some(entrant);
            let (mut app, mut builder) = self.set(&script::contest(rules.clone(), is_theirs));
            let clock = |app: &App| {
                let shot = app.frame_state().game.rival;
                shot.map_or([f64::INFINITY; 2], |shot| {
                    [shot.clock + shot.draws_for, shot.clock]
                })
            };
            // Each is so long after the start of their draw, or after their loose.
            let moments = [
                ("greeting", 0, -1.5),
                ("draw", 0, 0.35),
                ("anchor", 1, -0.1),
                ("loose", 1, 0.01),
                ("follow-through", 1, 0.3),
                ("beside", 1, 2.4),
            ];
            for (moment, from, time) in moments {
                while clock(&app)[from] < time {
                    app.advance(STEP);
                }
                let mut state = app.frame_state();
                if moment != "beside" {
                    (state.motion.act, state.motion.regard) = (Act::Aiming, 1.0);
                }
                let picture = self.read(builder.still(&state, self.size, 1.0))?;
                stills.push((format!("{prefix}{moment}"), picture));
            }
            let ended = script::contest(rules, |_| false);
            stills.extend(self.shoot(&prefix, &ended, vec![("ending", vec![], 1.6)])?);
        }
        Ok(stills)
    }

    /// The view at full draw with no HUD, in a light and a strong wind from each side.
    pub fn winds(&self) -> Result<Stills, String> {
        let mut stills = Vec::new();
        for (side, from) in [("left", 270f64), ("right", 90.0)] {
            for speed in [2.0, 5.0] {
                let wind = MeanWind {
                    speed,
                    from: from.to_radians(),
                };
                let overrides = Overrides {
                    distance: Some(70.0),
                    face: Some(Face::Wa122),
                    wind: Some(wind),
                    ..Overrides::default()
                };
                let contest = script::unplayed(overrides.practice(11));
                let (mut app, mut builder) = self.set(&contest);
                builder.is_bare = true;
                // The pin stays on the centre, so that the hold gives nothing away.
                app.perform(Action::Game(Command::Draw));
                app.advance(LOOSE_AT);
                stills.push((
                    format!("wind-{side}-{speed}"),
                    self.take(&mut builder, &app)?,
                ));
            }
        }
        Ok(stills)
    }

    /// A station from the line, at full draw, and as its solution's first arrow flies and has struck.
    pub fn station(&self, station: &std::sync::Arc<Station>) -> Result<Stills, String> {
        /// How long the arrow has flown in its picture, as a share of its flight.
        const FLOWN: f64 = 0.6;
        /// How long after the hit its picture is taken at the soonest, and the longest that any is waited for, s.
        const AFTER_THE_HIT: f64 = 0.9;
        const LONGEST: f64 = 70.0;
        /// The first picture waits this long for the view to settle, s.
        const SETTLED: f64 = 0.5;
        let contest = script::unplayed(Rules::at(station, Sway::Normal));
        let (mut app, mut builder) = self.set(&contest);
        let solution = &station.solution;
        let [right, up, wait] = solution.shots[0];

        let typed = Command::Typed {
            hold: DVec2::new(right, up),
            wait,
        };
        let has_flown = |state: &FrameState| {
            let is_far = |last: &Played| state.shot_time() > FLOWN * last.hit().pose.time;
            state.watched().is_some_and(is_far)
        };
        let is_ready = |state: &FrameState| state.motion.act_time > SETTLED;
        let is_drawn = |state: &FrameState| state.motion.zoom >= 1.0 && state.motion.pull >= 1.0;
        let has_struck = |state: &FrameState| {
            let outcome = state.watched().and_then(|last| last.outcome.as_ref());
            let at_its_height = outcome.map_or(0.0, |outcome| 0.8 * outcome.settles());
            let after = AFTER_THE_HIT.max(at_its_height);
            state.motion.act == Act::Hit && state.motion.act_time > after
        };
        // A typed arrow is loosed at once, so the draw is shown in an attempt of its own.
        let moments: [(&str, Option<Command>, Cue); 4] = [
            ("line", None, &is_ready),
            ("full-draw", Some(Command::Draw), &is_drawn),
            ("flight", Some(typed), &has_flown),
            ("hit", None, &has_struck),
        ];
        let mut stills = Vec::new();
        for (moment, command, has_come) in moments {
            if let Some(command) = command {
                app = script::app(&contest, self.quality, self.words);
                script::prepare(&mut app);
                app.perform(Action::Game(command));
            }
            let mut waited = 0.0;
            while waited < LONGEST && !has_come(&app.frame_state()) {
                app.advance(STEP);
                waited += STEP;
            }
            let name = format!(
                "{:02}-{}-{moment}",
                station.number.unwrap_or_default(),
                station.name
            );
            stills.push((name, self.take(&mut builder, &app)?));
        }
        Ok(stills)
    }

    /// The first twenty marks of a roving: the choice before each, the view from the line, and that at full draw.
    pub fn marks(&self, seed: u64) -> Result<Stills, String> {
        const MARKS: u32 = 20;
        /// By then the camera has arrived, or the view has closed in, s.
        const SETTLED: f64 = 1.5;
        let (mut app, mut builder) = self.set(&script::roving(seed));
        let mut stills = Vec::new();
        for mark in 1..=MARKS {
            let Some(place) = script::next_card(&mut app) else {
                break;
            };
            let arrow = script::arrow_for(&app, place);
            let moments = [
                ("choice", None),
                ("line", Some(Command::Take(place))),
                ("full-draw", Some(Command::Draw)),
            ];
            for (moment, command) in moments {
                if let Some(command) = command {
                    app.perform(Action::Game(command));
                }
                for _ in 0..(SETTLED / STEP) as u32 {
                    app.advance(STEP);
                }
                let name = format!("roving-{seed}-{mark:02}-{moment}");
                stills.push((name, self.take(&mut builder, &app)?));
            }
            for command in arrow.into_iter().chain([Command::Skip, Command::Skip]) {
                app.perform(Action::Game(command));
            }
        }
        Ok(stills)
    }

    /// Each is named with a `prefix`.
    fn shoot(
        &self,
        prefix: &str,
        contest: &Contest,
        moments: Vec<Moment>,
    ) -> Result<Stills, String> {
        let (mut app, mut builder) = self.set(contest);
        let mut time = 0.0;
        let mut stills = Vec::new();
        for (name, actions, moment) in moments {
            for action in actions {
                app.perform(action);
            }
            while time < moment {
                script::act(&mut app, time, STEP);
                app.advance(STEP);
                time += STEP;
            }
            stills.push((format!("{prefix}{name}"), self.take(&mut builder, &app)?));
        }
        Ok(stills)
    }

    /// One shot, as the bytes of a GIF.
    pub fn film(&self) -> Result<Vec<u8>, String> {
        let (mut app, mut builder) = self.set(&script::round(EARLIER_ARROWS));
        let mut time = 0.3;
        let mut gif = Gif::new(self.size).map_err(|error| error.to_string())?;
        while time < script::ENDS_AT {
            script::act(&mut app, time, Gif::FRAME_TIME);
            app.advance(Gif::FRAME_TIME);
            time += Gif::FRAME_TIME;
            let frame = self.take(&mut builder, &app)?;
            gif.add(&frame).map_err(|error| error.to_string())?;
        }
        gif.finish().map_err(|error| error.to_string())
    }

    fn take(&self, builder: &mut FrameBuilder, app: &App) -> Result<Picture, String> {
        let target = builder.canvas(self.size);
        let commands = builder.draw(app, &target, 1.0);
        self.read(Readback::of(&self.gpu, commands, &target))
    }

    fn read(&self, readback: Readback) -> Result<Picture, String> {
        self.gpu.finish();
        readback
            .poll(&self.gpu)
            .unwrap_or(Err("the frame could not be read back".into()))
    }
}
