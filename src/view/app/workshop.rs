//! Carries out what is asked in the workshop.

use super::App;
use crate::view::action::{Action, Setting};
use crate::view::screen::Screen;
use crate::view::workbench::{Page, Work, Workbench};
use crate::words::{screen as p, workshop as w};
use windage_archery::Setup;
use windage_game::workshop::{Design, Kept, Made, Part, Rack, Trial};
use windage_game::{ArrowChoice, Command, Mode, Notice, Overrides, Request};
use windage_notation::setup;

impl App {
    /// The bench is as it was left, though the hand or another window's arrows may have changed.
    pub(super) fn enter_the_workshop(&mut self) {
        self.session.shelf.catch_up();
        match self.workbench.take() {
            Some(workbench) => self.put_on_the_bench(workbench.design, &workbench.name),
            None => self.put_on_the_bench(Design::default(), ""),
        }
    }

    pub(super) fn is_in_the_workshop(&self) -> bool {
        matches!(self.stack.screen(), Some(Screen::Workshop(_)))
    }

    /// The films run on.
    pub(super) fn tend_the_bench(&mut self, dt: f64) {
        if let Some(workbench) = &mut self.workbench {
            workbench.time += dt;
        }
    }

    pub(super) fn work(&mut self, work: Work) {
        let Some(workbench) = &mut self.workbench else {
            return;
        };
        match work {
            Work::Watch(time) => workbench.time = time,
            Work::Change(part, up) => {
                let design = workbench.design.changed(part, up);
                *workbench = Workbench {
                    changes: if part == Part::Bow {
                        0
                    } else {
                        workbench.changes + 1
                    },
                    ..Workbench::new(design, workbench.hand, &workbench.name)
                };
                self.toast = None;
            }
            Work::AskForAName(mut naming) => {
                if let Some(typed) = self.host.ask(self.words.say(w::NAME_IT), &naming.name) {
                    naming.name = Rack::name_from(&typed);
                    self.perform(Action::Change(Screen::Workshop(Page::Naming(naming))));
                }
            }
            Work::Keep(name) => self.keep(&name),
            Work::Fetch(name) => {
                if let Some(kept) = self.rack().get(&name).copied() {
                    self.put_on_the_bench(kept.design, &name);
                    self.back_to_the_bench();
                }
            }
            Work::Delete(name) => {
                self.session.shelf.settings.rack.delete(&name);
                self.session.save();
                self.back_to_the_bench();
                self.stack.push(Screen::Workshop(Page::Rack(0)));
                self.remark(self.words.say(p::DELETED));
            }
            Work::Export(name) => self.export(&name),
            Work::Import => self.import(),
            Work::Take(mode) => self.take_to(mode),
        }
    }

    fn rack(&self) -> &Rack {
        &self.session.shelf.settings.rack
    }

    fn put_on_the_bench(&mut self, design: Design, name: &str) {
        let hand = self.session.shelf.settings.hand();
        self.workbench = Some(Workbench::new(design, hand, name));
    }

    fn back_to_the_bench(&mut self) {
        let workbench = Screen::Workshop(Page::Workbench);
        while self.is_in_the_workshop() && self.stack.screen() != Some(&workbench) {
            self.stack.pop();
        }
    }

    fn keep(&mut self, name: &str) {
        let Some(workbench) = &mut self.workbench else {
            return;
        };
        let kept = Kept {
            design: workbench.design,
            tuned: workbench.trial().is_some_and(Trial::is_tuned),
        };
        let said = match self.session.shelf.settings.rack.keep(name, kept) {
            Ok(name) => {
                self.session.save();
                let rack = &self.session.shelf.settings.rack;
                let name = rack.name_of(&name, &kept).unwrap_or(&name).to_owned();
                workbench.name.clone_from(&name);
                self.back_to_the_bench();
                self.words.fill(w::KEPT, &[&name])
            }
            Err(why) => self.words.not_kept(why),
        };
        self.remark(said);
    }

    fn export(&mut self, name: &str) {
        let Some(kept) = self.rack().get(name) else {
            return;
        };
        let text = setup::print(&kept.design.setup(self.session.shelf.settings.hand()));
        // A name is only text, and must not be read as a path.
        let stem = name.replace(|c: char| !c.is_alphanumeric() && c != ' ', "-");
        self.deliver(&format!("{stem}.toml"), text.as_bytes());
    }

    fn import(&mut self) {
        let Some(text) = self.host.paste() else {
            return self.remark(self.words.say(w::NOTHING_TO_PASTE));
        };
        let name = self.words.say(w::PASTED);
        match setup::parse(name, &text) {
            Ok(setup) => self.bring_in(name, setup),
            Err(error) => self.tell(Notice::Refused(error.to_string())),
        }
    }

    /// Puts the setup of a file on the bench, and keeps it under a name that is free.
    pub(super) fn bring_in(&mut self, file: &str, setup: Setup) {
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        self.put_on_the_bench(Design::of(setup), "");
        self.back_to_the_bench();
        self.keep(&self.rack().free_name(stem));
    }

    fn take_to(&mut self, mode: Mode) {
        let Some(workbench) = self.workbench.clone() else {
            return;
        };
        // An arrow that has been changed since it was kept is no longer the one of that name.
        let is_kept = self
            .rack()
            .get(&workbench.name)
            .is_some_and(|kept| kept.design == workbench.design);
        let name = if is_kept { &workbench.name } else { "" };
        self.carried = Some(Made::new(name, &workbench.design, workbench.hand));
        let own = (name.into(), workbench.design.setup(workbench.hand));
        let overrides = Overrides {
            setup: Some(workbench.design.bow().map_or(own, |bow| bow.with_name())),
            ..Overrides::default()
        };
        match mode {
            Mode::Match => {
                if let Some(bow) = workbench.design.bow() {
                    self.perform(Action::Set(Setting::Bow(bow)));
                }
                self.perform(Action::Open(Screen::Rivals));
            }
            Mode::Course => self.perform(Action::Open(Screen::Map)),
            Mode::Practice | Mode::Daily | Mode::Roving | Mode::Duel => {
                self.practise_with(overrides)
            }
        }
    }

    /// A round with another bow takes the place of the player's own, and they are told.
    fn practise_with(&mut self, overrides: Overrides) {
        let own = Request::Practice(Overrides::default());
        let own = self.session.waiting(&own, self.host.now());
        let had_arrows = own.iter().any(|round| !round.is_elsewhere);
        self.perform(Action::play(Request::Practice(overrides)));
        if had_arrows && self.stack.is_empty() && self.session.contest().records().is_empty() {
            self.announce(self.words.say(p::ROUND_PUT_ASIDE));
        }
    }

    /// Nocks the arrow that has been taken from the bench, in the game that has just been taken up.
    pub(super) fn nock_what_is_carried(&mut self) {
        let Some(made) = self.carried.take() else {
            return;
        };
        let rules = self.session.contest().rules();
        let suits = self
            .workbench
            .as_ref()
            .is_some_and(|workbench| workbench.design.suits(&rules.setup.bow));
        let choice = ArrowChoice::Made(Box::new(made));
        if suits && rules.allow(&choice) {
            self.command(Command::Nock(choice));
        } else {
            self.remark(self.words.say(w::NOT_HERE));
        }
    }
}
