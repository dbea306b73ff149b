//! The game in hand under its stack of screens. It carries out actions, and says what is on show.

mod arrows;
mod backups;
mod files;
mod messages;
mod naming;
mod newcomer;
mod shelf;
mod workshop;

use super::action::{Action, Level, Setting};
use super::ceremony;
use super::cue::Cue;
use super::device::Device;
use super::frame_state::{Act, FrameState, Motion};
use super::host::{Host, Opening};
use super::panel::Panel;
use super::replay::Replay;
use super::screen::{Screen, Stack};
use super::screens::{self, Context, GoingOn};
use super::workbench::{Page, Workbench};
use crate::words::{Words, screen as p};
use windage_archery::{ArrowSpec, BowSpec};
use windage_game::workshop::Made;
use windage_game::{
    Command, Entry, Language, Mode, Notice, Phase, Played, Quality, Refusal, Request, Session,
    best_arrow,
};
use windage_notation::Named;

pub struct App {
    pub session: Session,
    pub host: Box<dyn Host>,
    pub words: Words,
    pub quality: Quality,
    /// Whether the player has asked for that, so that the game must not change it.
    pub is_quality_chosen: bool,
    pub device: Device,
    pub stack: Stack,
    /// A message, and the seconds that it has left.
    toast: Option<(String, f64)>,
    /// The sounds that have not been played yet.
    cues: Vec<Cue>,
    /// For the window to take: whether a picture is wanted, and whether to end.
    pub wants_picture: bool,
    /// The same for a clip of an arrow.
    pub wants_clip: Option<Played>,
    pub quit: bool,
    is_looking: bool,
    motion: Motion,
    own_arrow: Option<ArrowSpec>,
    /// The saved games, as they were when their list was opened.
    games: Vec<Entry>,
    going_on: GoingOn,
    /// The latest arrow from the bench that is not in the rack, and the bow that it was shot from.
    unkept: Option<(Made, BowSpec)>,
    /// The arrow that an ending speaks of.
    best_arrow: Option<Played>,
    /// The workshop's, once that has been opened.
    workbench: Option<Workbench>,
    /// The arrow that is on its way from there to a game.
    carried: Option<Made>,
    /// Whether the home panel was on top, as the host was last told.
    was_at_home: bool,
    /// How long an offer has been on show, s.
    offered_for: f64,
}

impl App {
    pub fn new(session: Session, host: Box<dyn Host>, opening: &Opening, quality: Quality) -> Self {
        let mut app = Self {
            motion: Motion::new(Act::of(&session.play().snapshot())),
            session,
            host,
            words: opening.words,
            quality,
            is_quality_chosen: true,
            device: opening.device,
            stack: Stack::default(),
            toast: None,
            cues: Vec::new(),
            wants_picture: false,
            wants_clip: None,
            is_looking: false,
            quit: false,
            own_arrow: opening.own_arrow,
            games: Vec::new(),
            going_on: GoingOn::default(),
            unkept: None,
            best_arrow: None,
            workbench: None,
            carried: None,
            was_at_home: false,
            offered_for: 0.0,
        };
        app.greet(opening);
        app
    }

    pub fn frame_state(&self) -> FrameState<'_> {
        FrameState {
            game: self.session.play().snapshot(),
            motion: self.motion,
            settings: &self.session.shelf.settings,
            quality: self.quality,
            words: self.words,
            serial: self.session.serial(),
            achieved: self.session.achieved(),
            device: self.device,
            aids: self.session.has_aids(),
            is_looking: self.is_looking,
            best_arrow: self.best_arrow.as_ref(),
            unkept: self.unkept.as_ref(),
        }
    }

    /// The top screen's panel, if it has one.
    pub fn panel(&self) -> Option<Panel> {
        let top = self.stack.top()?;
        let context = Context {
            state: self.frame_state(),
            games: &self.games,
            going_on: &self.going_on,
            should_back_up: self.host.may_be_cleared()
                && self.session.shelf.settings.needs_a_backup(),
            workbench: self.workbench.as_ref(),
            in_hand: self.session.name(),
            aids: self.session.aids.or(self.session.shelf.settings.aids),
            today: self.host.now().today,
            is_a_page: self.host.is_a_page(),
            takes_drops: self.host.takes_drops(),
            is_low_on_room: self.session.shelf.store().is_nearly_full(),
        };
        let mut panel = screens::panel(&top.screen, &context)?;
        panel.focus = top.focus.unwrap_or(panel.focus).min(panel.rows.len() - 1);
        Some(panel)
    }

    pub fn toast(&self) -> Option<&str> {
        self.toast.as_ref().map(|(text, _)| text.as_str())
    }

    /// Whether nothing on screen will change until the player does something.
    pub fn is_at_rest(&self) -> bool {
        /// By then the camera has arrived, s.
        const SETTLED: f64 = 0.6;
        let is_paused = match self.motion.act {
            Act::Replay(replay) => !replay.playing && self.motion.act_time > SETTLED,
            _ => self.stack.has(&Screen::Pause),
        };
        is_paused && self.toast.is_none() && self.session.shelf.notices.is_empty()
    }

    /// Whether an ending, an invitation or a choice has only just come up, so that a press was meant for an arrow.
    pub fn has_just_ended(&self) -> bool {
        /// Longer than a double tap, s.
        const UNREAD: f64 = 0.7;
        let top = self.stack.top();
        let is_untouched = top.is_some_and(|top| {
            matches!(top.screen, Screen::Ending | Screen::Invitation) && top.focus.is_none()
        });
        let is_choosing = top.is_some_and(|top| top.screen == Screen::Choice);
        is_untouched && self.motion.idle < UNREAD || is_choosing && self.offered_for < UNREAD / 2.0
    }

    /// Moves on by `dt` of the player's seconds.
    pub fn advance(&mut self, dt: f64) {
        self.show_notices(dt);
        if self.is_in_the_workshop() {
            self.tend_the_bench(dt);
        }
        self.take_picked();
        let before = self.frame_state().time();
        let heard = Cue::moment(&self.frame_state());
        let rivals_clock = self.frame_state().game.rival.map(|shot| shot.clock);
        let is_paused = self.stack.has(&Screen::Pause);
        match self.stack.screen_mut() {
            None | Some(Screen::Choice) => {
                self.offered_for += dt;
                let events = self.session.advance(dt);
                self.hear(&events);
            }
            Some(Screen::Replay(replay)) => {
                if let Some(last) = self.session.play().snapshot().last {
                    replay.advance(dt, last);
                }
            }
            Some(_) if is_paused => return,
            Some(_) => self.motion.idle += dt,
        }
        self.settle(dt);
        let state = self.frame_state();
        let mut cues = Cue::of_the_props(&state, heard);
        cues.extend(Cue::of_the_rival(&state.game, rivals_clock));
        cues.extend(ceremony::cues(&state, dt));
        self.motion.clock += (state.time() - before).clamp(0.0, dt);
        self.cues.extend(cues);
    }

    /// Brings the stack and the camera's act into line with the game.
    fn settle(&mut self, dt: f64) {
        self.invite_to_the_course();
        let game = self.session.play().snapshot();
        // A link's sender makes their choice with no press.
        let is_choosing = self.stack.screen() == Some(&Screen::Choice);
        if is_choosing && game.phase != Phase::Choosing {
            self.stack.pop();
        }
        if self.stack.is_empty() {
            self.motion.idle = 0.0;
            self.games.clear();
            if game.phase == Phase::Over {
                self.best_arrow = best_arrow(game.contest, game.last);
                self.stack.push(Screen::Ending);
            } else if game.phase == Phase::Choosing {
                self.offered_for = 0.0;
                self.stack.push(Screen::Choice);
            }
        }
        let act = match (self.stack.bottom(), self.stack.screen()) {
            (_, Some(Screen::Replay(replay))) => Act::Replay(*replay),
            (Some(Screen::Home), _) => Act::Home,
            _ => Act::of(&game),
        };
        self.motion.follow(act, &game, dt);
        self.is_looking &= act == Act::Aiming && game.draw.is_none() && self.stack.is_empty();
        let at_home = self.stack.screen().is_some_and(Screen::is_home);
        if at_home != std::mem::replace(&mut self.was_at_home, at_home) {
            self.host.note_home(at_home);
        }
    }

    pub fn perform(&mut self, action: Action) {
        // A message belongs to the screen that it came on.
        let leaves = matches!(
            action,
            Action::Open(_) | Action::Back | Action::Home | Action::Map
        );
        if leaves && !self.stack.is_empty() {
            self.toast = None;
        }
        match action {
            Action::Game(command) => self.command(command),
            Action::Open(screen) => self.open(screen),
            Action::Change(screen) => {
                if let Some(top) = self.stack.top_mut() {
                    top.screen = screen;
                }
            }
            Action::Back => {
                self.stack.pop();
                if self.is_in_the_workshop() {
                    self.carried = None;
                }
            }
            Action::Home => {
                self.session.land();
                self.stack.clear();
                self.open(Screen::Home);
            }
            Action::Map => {
                self.perform(Action::Home);
                self.open(Screen::Map);
            }
            Action::Focus(row) => {
                if let Some(top) = self.stack.top_mut() {
                    top.focus = Some(row);
                }
            }
            Action::Play(request) => self.play(&request),
            Action::Begin => self.begin(),
            Action::NextArrow(steps) => self.next_arrow(steps),
            Action::Retry => self.retry(),
            Action::MoveSight(by) => {
                if let Some(distance) = self.session.contest().sight() {
                    self.perform(Action::sight(distance + by));
                }
            }
            Action::Set(setting) => self.set(setting),
            Action::Replay(change) => {
                if let Some(Screen::Replay(replay)) = self.stack.screen_mut() {
                    replay.apply(change);
                }
            }
            Action::AskForAPlayer(player) => self.ask_for_a_player(player),
            Action::NamePlayer(player, name) => {
                self.stack.pop();
                self.name_player(player, &name);
            }
            Action::Work(work) => self.work(work),
            Action::Download(name) => self.download(name.as_deref()),
            Action::Delete(name) => self.delete(&name),
            Action::Share => self.share(),
            Action::Paste => self.paste(),
            Action::SaveLink(message) => self.deliver("windage-link.txt", message.as_bytes()),
            Action::PickFile => self.host.pick_file(),
            Action::BackUp => self.back_up(),
            Action::RestoreLatest => self.restore_the_latest(),
            Action::SavePicture => self.wants_picture = true,
            Action::SaveClip => self.ask_for_a_clip(),
            Action::Look(is_looking) => self.is_looking = is_looking,
            Action::Face(way) => {
                self.is_looking = false;
                self.command(Command::Face(way));
            }
            Action::Quit => self.quit = true,
        }
        self.settle(0.0);
    }

    fn command(&mut self, command: Command) {
        if matches!(command, Command::Pull | Command::Take(_)) {
            self.session.land();
            self.stack.clear();
        }
        // A slider that is held still would otherwise add a line to the save with every event.
        if self.session.contest().sight().map(Command::Sight).as_ref() == Some(&command) {
            return;
        }
        let events = self.session.command(command);
        self.hear(&events);
    }

    fn open(&mut self, mut screen: Screen) {
        let game = self.session.play().snapshot();
        if matches!(screen, Screen::Replay(_))
            && (game.last.is_none() || game.phase == Phase::Flying)
        {
            return;
        }
        match &mut screen {
            Screen::Replay(replay) => *replay = game.last.map_or(*replay, Replay::of),
            Screen::Workshop(Page::Workbench) => self.enter_the_workshop(),
            Screen::Home | Screen::Rivals | Screen::Duels | Screen::Rovings | Screen::Map => {
                self.list_games_to_go_on_with()
            }
            Screen::Games(_) => self.list_every_game(),
            _ => {}
        }
        self.command(Command::LetDown);

        self.stack.push(screen);
    }

    fn play(&mut self, request: &Request) {
        let before = self.session.serial();
        match self.session.switch(request, self.host.now()) {
            Ok(()) => self.stack.clear(),
            Err(Refusal::Taken) => self.tell(Notice::InUse),
            Err(refusal) => self.tell(Notice::Refused(refusal.to_string())),
        }
        if self.session.serial() != before {
            self.toast = None;
            self.cues.clear();
            self.motion.zoom = 0.0;
            self.host.game_changed();
        }
        if self.stack.is_empty() {
            self.nock_what_is_carried();
        }
    }

    /// Of the arrow that is being replayed, or else of an ending's best.
    fn ask_for_a_clip(&mut self) {
        let state = self.frame_state();
        self.wants_clip = state.watched().or(state.best_arrow).cloned();
        if self.wants_clip.is_some() {
            self.announce(self.words.say(p::MAKING_THE_CLIP));
        }
    }

    /// Goes down by one quality, unless the player chose this one or a hitch would spoil a shot. Says whether it did.
    pub fn lower_the_quality(&mut self) -> bool {
        let game = self.session.play().snapshot();
        let is_shooting = game.draw.is_some() || game.phase == Phase::Flying;
        if self.is_quality_chosen || self.quality == Quality::Low || is_shooting {
            return false;
        }
        self.quality = self.quality.cycled(-1);
        self.remark(self.words.say(p::QUALITY_LOWERED));
        true
    }

    fn speak(&mut self, language: Language) {
        self.words = Words(language);
        self.toast = None;
        self.host.speak(language);
    }

    fn retry(&mut self) {
        let contest = self.session.contest();
        if contest.rules().mode() == Mode::Course {
            self.play(&Request::again(contest));
        }
    }

    fn set(&mut self, setting: Setting) {
        let settings = &mut self.session.shelf.settings;
        match setting {
            Setting::Level(Level::Sensitivity, value) => settings.sensitivity = value,
            Setting::Level(Level::Volume, value) => settings.volume = value,
            Setting::InvertedAim(on) => settings.inverted_aim = on,
            Setting::LeftHanded(on) => settings.left_handed = on,
            Setting::ReducedMotion(on) => settings.reduced_motion = on,
            Setting::Sway(sway) => settings.sway = sway,
            Setting::Bow(bow) => settings.bow = bow.name().into(),
            Setting::Clock(on) => settings.clock = on,
            Setting::Vibration(on) => settings.vibration = on,
            Setting::Aids(aids) => {
                settings.aids = aids;
                self.session.aids = None;
            }
            Setting::Quality(quality) => {
                settings.quality = Some(quality);
                self.quality = quality;
                self.is_quality_chosen = true;
            }
            Setting::Language(language) => {
                settings.language = Some(language);
                self.speak(language);
            }
        }
        self.session.save();
    }
}
