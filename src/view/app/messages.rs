//! What the player is told, and what is heard, as things happen.

use super::App;
use crate::view::cue::Cue;
use crate::view::device::Device;
use crate::words::screen as p;
use windage_game::{Event, Mode, Notice, Pick};

/// How long a remark and a notice are shown, s.
const REMARK: f64 = 4.0;
const NOTICE: f64 = 9.0;

impl App {
    pub(super) fn show_notices(&mut self, dt: f64) {
        // At full draw there may be no room for one, and nobody is reading.
        let is_drawn = self.stack.is_empty() && self.frame_state().game.draw.is_some();
        if !is_drawn && let Some((_, left)) = &mut self.toast {
            *left -= dt;
        }
        self.toast.take_if(|(_, left)| *left <= 0.0);
        let notices = &mut self.session.shelf.notices;
        if self.toast.is_none() && !notices.is_empty() {
            let notice = notices.remove(0);
            self.tell(notice);
        }
    }

    /// The sounds that are due. A phone shakes with the last of them that can be felt.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let is_final = self.session.play().snapshot().is_final();
        let is_due = |cue: &mut Cue| is_final || !cue.is_a_verdict();
        let due: Vec<Cue> = self.cues.extract_if(.., is_due).collect();
        let state = self.frame_state();
        let is_felt =
            state.settings.vibration && state.device == Device::Touch && !state.is_rivals_turn();
        if is_felt && let Some(pattern) = due.iter().rev().find_map(|cue| cue.vibration()) {
            self.host.vibrate(&pattern);
        }
        due
    }

    pub(super) fn hear(&mut self, events: &[Event]) {
        for event in events {
            let game = self.session.play().snapshot();
            self.cues.extend(Cue::of(event, &game));
            match event {
                Event::TooSoon => self.remark(self.words.say(p::TOO_SOON)),
                // On a small screen either would stand in the place of the verdict.
                Event::FullDraw => {
                    let spent = [self.words.say(p::TOO_SOON).into(), self.arrow_facts()];
                    self.toast.take_if(|(text, _)| spent.contains(text));
                }
                Event::Took(Pick::Mark(_) | Pick::Detour(_)) => {
                    self.toast = None;
                    self.motion.to_walk = 1.0;
                }
                Event::Pulled => self.remark(self.words.say(p::PULLED)),
                Event::Nocked => self.remark(self.arrow_facts()),
                Event::Refused(error) => self.tell(Notice::Refused(error.to_string())),
                _ => {}
            }
        }
    }

    fn arrow_facts(&self) -> String {
        let game = self.session.play().snapshot();
        let nocked = game.contest.nocked();
        let is_a_match = game.contest.rules().mode() == Mode::Match;
        if is_a_match {
            return self.words.arrow_in_a_match(nocked);
        }
        self.words.arrow_facts(nocked, game.kit.rig().arrow())
    }

    pub(super) fn remark(&mut self, text: impl Into<String>) {
        self.toast = Some((text.into(), REMARK));
    }

    /// The same, for as long as a notice.
    pub(super) fn announce(&mut self, text: impl Into<String>) {
        self.toast = Some((text.into(), NOTICE));
    }

    /// Shows a notice now, in place of any other message.
    pub(super) fn tell(&mut self, notice: Notice) {
        let text = self.words.notice(&notice);
        self.host.tell(&text);
        self.announce(text);
    }
}
