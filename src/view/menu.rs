//! The pause menu's rows, and what each does.

use super::play::{Phase, Play};
use crate::game::{Named, Preset, Quality, Rules};
use crate::words::{Phrase, phrases as p};
use winit::keyboard::KeyCode;

const DISTANCES: [f64; 8] = [10.0, 18.0, 30.0, 40.0, 50.0, 60.0, 70.0, 90.0];

pub struct Menu {
    pub selected: usize,
    pub help: bool,
    /// The rules as chosen so far. If they differ when the menu closes, a new round begins.
    rules: Rules,
}

impl Menu {
    pub fn new(rules: &Rules) -> Self {
        Self {
            selected: 0,
            help: false,
            rules: rules.clone(),
        }
    }
}

/// What a row shows beside its name.
pub enum Value {
    None,
    Choice(String),
    /// From 0 to 10.
    Level(u8),
}

pub struct Row {
    pub name: Phrase,
    pub value: Value,
    act: fn(&mut Play, isize),
}

impl Play {
    pub fn rows(&self) -> Vec<Row> {
        let Some(Menu { rules, .. }) = &self.menu else {
            return Vec::new();
        };
        let (language, settings) = (self.language, &self.session.settings);
        let row = |name, value, act| Row { name, value, act };
        let choice = |text: &str| Value::Choice(text.into());
        let switch = |on| choice(language.say(if on { p::ON } else { p::OFF }));
        let quality = match self.quality {
            Quality::Low => p::QUALITY_LOW,
            Quality::Medium => p::QUALITY_MEDIUM,
            Quality::High => p::QUALITY_HIGH,
        };
        let mut rows = vec![
            row(
                p::RESUME,
                Value::None,
                (|play, _| play.close_menu()) as fn(&mut Play, isize),
            ),
            row(
                p::DIFFICULTY,
                choice(language.difficulty(rules.difficulty)),
                |play, steps| {
                    play.change_rules(|rules| {
                        *rules = Rules::new(rules.difficulty.cycled(steps), rules.seed)
                    });
                },
            ),
            row(p::BOW, choice(language.bow(rules)), Self::turn_bow),
            row(
                p::DISTANCE,
                choice(&language.distance(rules.distance)),
                Self::turn_distance,
            ),
            row(
                p::ARROW,
                choice(language.arrow(self.round().choice())),
                |play, steps| play.cycle_arrow(steps),
            ),
            row(p::NEW_ROUND, Value::None, |play, _| {
                play.menu
                    .take()
                    .into_iter()
                    .for_each(|menu| play.restart(menu.rules))
            }),
            row(p::PULL_ARROWS, Value::None, Self::pull_arrows),
            row(
                p::SENSITIVITY,
                Value::Level(settings.sensitivity),
                |play, steps| step(&mut play.session.settings.sensitivity, steps, 1),
            ),
            row(p::INVERTED_AIM, switch(settings.inverted_aim), |play, _| {
                play.session.settings.inverted_aim ^= true
            }),
            row(p::VOLUME, Value::Level(settings.volume), |play, steps| {
                step(&mut play.session.settings.volume, steps, 0)
            }),
            row(
                p::REDUCED_MOTION,
                switch(settings.reduced_motion),
                |play, _| play.session.settings.reduced_motion ^= true,
            ),
            row(p::QUALITY, choice(language.say(quality)), |play, steps| {
                play.quality = play.quality.cycled(steps);
                play.session.settings.quality = Some(play.quality);
            }),
            row(
                p::LANGUAGE,
                choice(language.say(p::OWN_LANGUAGE)),
                |play, steps| {
                    play.language = play.language.cycled(steps);
                    play.session.settings.language = Some(play.language);
                },
            ),
            row(p::HELP, Value::None, |play, _| {
                play.menu.iter_mut().for_each(|menu| menu.help = true)
            }),
        ];
        if self.host.browser.is_some() {
            rows.push(row(p::DOWNLOAD, Value::None, |play, _| {
                play.host
                    .browser
                    .iter()
                    .for_each(|page| (page.download)(play.round()))
            }));
            rows.push(row(p::SHARE, Value::None, |play, _| {
                play.host
                    .browser
                    .iter()
                    .for_each(|page| (page.share)(play.round(), play.language));
                play.toast = Some((play.language.say(p::SHARED).into(), 5.0));
            }));
        } else {
            rows.push(row(p::QUIT, Value::None, |play, _| play.quit = true));
        }
        rows
    }

    /// Whether closing the menu now would start a new round.
    pub fn menu_changes_round(&self) -> bool {
        self.menu
            .as_ref()
            .is_some_and(|menu| menu.rules != *self.round().rules())
    }

    pub fn close_menu(&mut self) {
        let changed = self.menu_changes_round();
        match self.menu.take() {
            Some(menu) if menu.help => {
                self.menu = Some(Menu {
                    help: false,
                    ..menu
                })
            }
            Some(menu) if changed => self.restart(menu.rules),
            _ => {}
        }
    }

    pub fn use_row(&mut self, index: usize, steps: isize) {
        let before = self.session.settings.clone();
        self.menu.iter_mut().for_each(|menu| menu.selected = index);
        if let Some(row) = self.rows().get(index) {
            (row.act)(self, steps);
        }
        if self.session.settings != before {
            self.session.save_settings();
        }
    }

    pub fn menu_key(&mut self, key: KeyCode) {
        let rows = self.rows();
        let Some(menu) = &mut self.menu else { return };
        let (selected, has_value) = (
            menu.selected,
            !matches!(rows[menu.selected].value, Value::None),
        );
        match key {
            _ if menu.help => self.close_menu(),
            KeyCode::Escape | KeyCode::KeyP => self.close_menu(),
            KeyCode::ArrowUp => menu.selected = (selected + rows.len() - 1) % rows.len(),
            KeyCode::ArrowDown | KeyCode::Tab => menu.selected = (selected + 1) % rows.len(),
            KeyCode::ArrowLeft if has_value => self.use_row(selected, -1),
            KeyCode::ArrowRight if has_value => self.use_row(selected, 1),
            KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => self.use_row(selected, 1),
            _ => {}
        }
    }

    fn change_rules(&mut self, change: impl FnOnce(&mut Rules)) {
        if let Some(menu) = &mut self.menu {
            change(&mut menu.rules);
        }
    }

    fn turn_bow(&mut self, steps: isize) {
        let now = self.round().rules();
        let own = Preset::named(&now.setup_name)
            .is_none()
            .then(|| (now.setup_name.clone(), now.setup));
        let bows: Vec<_> = Preset::ALL
            .iter()
            .map(|(_, preset)| preset.with_name())
            .chain(own)
            .collect();
        self.change_rules(|rules| {
            let place = bows
                .iter()
                .position(|(name, _)| *name == rules.setup_name)
                .unwrap_or(0) as isize;
            (rules.setup_name, rules.setup) =
                bows[(place + steps).rem_euclid(bows.len() as isize) as usize].clone();
        });
    }

    fn turn_distance(&mut self, steps: isize) {
        self.change_rules(|rules| {
            let further = DISTANCES
                .into_iter()
                .find(|&distance| distance > rules.distance)
                .unwrap_or(DISTANCES[0]);
            let nearer = DISTANCES
                .into_iter()
                .rfind(|&distance| distance < rules.distance)
                .unwrap_or(DISTANCES[DISTANCES.len() - 1]);
            rules.distance = if steps > 0 { further } else { nearer };
        });
    }

    fn pull_arrows(&mut self, _steps: isize) {
        self.land();
        self.session.settings.pulled = self.round().records().len();
        self.toast = Some((self.language.say(p::PULLED).into(), 3.0));
        if self.phase != Phase::Aiming {
            self.enter(Phase::Aiming);
        }
        self.close_menu();
    }
}

fn step(level: &mut u8, steps: isize, least: u8) {
    *level = level.saturating_add_signed(steps as i8).clamp(least, 10);
}
