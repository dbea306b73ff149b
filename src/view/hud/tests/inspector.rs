//! Looks at an app at every size in both languages, and gathers the faults.

use super::drawn::Drawn;
use super::expected::expected;
use crate::view::action::Action;
use crate::view::app::App;
use crate::view::camera;
use crate::view::device::Device;
use crate::view::frame_state::Act;
use crate::view::replay::{Move, Replay};
use crate::view::screen::Screen;
use crate::words::Words;
use egui::{Rect, pos2};
use glam::{DVec2, Vec2};
use windage_game::{Command, Language, Phase};

const SIZES: [[f32; 2]; 6] = [
    [360.0, 640.0],
    [375.0, 553.0],
    [390.0, 664.0],
    [390.0, 844.0],
    [844.0, 390.0],
    [1280.0, 720.0],
];

#[derive(Default)]
pub struct Inspector {
    faults: Vec<String>,
}

impl Inspector {
    pub fn look(&mut self, app: &mut App, what: &str) {
        for (size, language) in SIZES
            .into_iter()
            .flat_map(|size| [(size, Language::English), (size, Language::Chinese)])
        {
            app.words = Words(language);
            app.device = match (size[0] < 1000.0, language) {
                (true, _) => Device::Touch,
                (false, Language::English) => Device::Keys,
                (false, Language::Chinese) => Device::Gamepad,
            };
            let lens = camera::wanted(&app.frame_state(), size.into()).lens(Vec2::from(size));
            let screen = Rect::from_min_size(pos2(0.0, 0.0), size.into());
            let mut drawn = Drawn::of(app, &lens);
            drawn.find_overlaps(screen);
            let (places, texts) = expected(app, lens.size);
            for place in places {
                let at = lens
                    .project(place.as_vec3())
                    .map_or(pos2(-1.0, -1.0), |at| pos2(at.x, at.y));
                if !screen.contains(at)
                    || drawn
                        .plates
                        .iter()
                        .any(|plate| plate.expand(4.0).contains(at))
                {
                    drawn
                        .faults
                        .push(format!("{place:.1} is out of sight, at {at}"));
                }
            }
            // After a hit the camera may leave a station's mark out, but no card may hide it.
            // A trick has none, and nor has an apple that is in two halves.
            let state = app.frame_state();
            if let (Act::Hit, Some((scenery, time))) = (state.motion.act, state.game.scenery())
                && app.panel().is_none()
                && !scenery.station.is_a_trick()
                && !state
                    .watched()
                    .is_some_and(|last| last.stuff().is_fragile())
                && let Some(at) = lens.project(scenery.mark(time).place.as_vec3())
                && drawn
                    .plates
                    .iter()
                    .any(|plate| plate.contains(pos2(at.x, at.y)))
            {
                drawn.faults.push("the mark is covered".into());
            }
            for text in texts {
                if !drawn.says(&text) {
                    drawn.faults.push(format!("{text} is missing"));
                }
            }
            self.faults.extend(
                drawn
                    .faults
                    .iter()
                    .map(|fault| format!("{what}, {size:?}, {language:?}: {fault}")),
            );
        }
    }

    pub fn open(&mut self, app: &mut App, screen: Screen) {
        let what = format!("{screen:?}").chars().take(30).collect::<String>();
        app.perform(Action::Open(screen));
        self.look(app, &what);
        app.perform(Action::Back);
    }

    /// Looks at each stage of one shot, with the pin held `right` and `up` of where it was, m.
    pub fn shot(&mut self, app: &mut App, what: &str, hold: [f64; 2]) {
        let command = |app: &mut App, command| app.perform(Action::Game(command));
        app.advance(0.7);
        self.look(app, &format!("{what}, ready"));
        command(app, Command::Draw);
        let by = (DVec2::from(hold) - app.frame_state().game.hold)
            / app.session.contest().range().distance();
        command(app, Command::Aim(by));
        app.advance(1.2);
        if hold[0].abs().max(hold[1].abs()) < 1.0 {
            self.look(app, &format!("{what}, drawn"));
        }
        command(app, Command::Loose);
        app.advance(0.1);
        self.look(app, &format!("{what}, flying"));
        app.advance(9.0);
        while app.frame_state().game.phase == Phase::Flying {
            app.advance(0.01);
        }
        app.advance(0.9);
        self.look(app, &format!("{what}, hit"));
        let until_final = app.frame_state().game.until_final();
        if until_final > 0.0 {
            app.advance(until_final + 0.01);
            self.look(app, &format!("{what}, scored"));
        }
        app.perform(Action::Open(Screen::Replay(Replay::START)));
        for angle in 1..=5 {
            for share in [0.05, 0.5, 0.95] {
                app.perform(Action::Replay(Move::Seek(share)));
                app.advance(0.6);
                self.look(app, &format!("{what}, view {angle} at {share}"));
            }
            app.perform(Action::Replay(Move::NextAngle));
        }
        app.perform(Action::Back);
        command(app, Command::Skip);
        command(app, Command::Centre);
    }

    pub fn passes(self) {
        assert!(
            self.faults.is_empty(),
            "{} faults:\n{}",
            self.faults.len(),
            self.faults.join("\n")
        );
    }
}
