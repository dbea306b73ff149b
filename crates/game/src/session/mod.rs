//! A play on a shelf: what is saved, and what is announced. Window, terminal and web share it.

mod backups;
mod going_on;
mod learning;

pub use going_on::Waiting;

use crate::json;
use crate::modes::{Contest, Gift};
use crate::play::{Command, Event, Phase, Play};
use crate::request::{Now, Overrides, Refusal, Request, redirected, resolve};
use crate::storage::save::Note;
use crate::storage::{Notice, OWN_ROUND, Settings, Shelf, Slot, save};
use learning::note_learning;
use serde_json::Value;
use std::sync::atomic::{AtomicU32, Ordering};

/// The game in hand. Dropping it saves whatever is still owed.
pub struct Session {
    /// The other games, the settings and the notices.
    pub shelf: Shelf,
    /// Told of each event that scripts read.
    pub listener: Option<Box<dyn FnMut(Value)>>,
    /// Whether to show the aids in this run, whatever the settings say.
    pub aids: Option<bool>,
    play: Play,
    slot: Slot,
    /// Whether the latest arrow set a record or climbed the ladder.
    achieved: bool,
    /// Tells the game in hand from every other that this program has taken up.
    serial: u32,
    /// The wait for which a typed game's `ready` gives the wind, s.
    typed_wait: Option<f64>,
}

impl Session {
    /// Takes up the game that is wanted. On failure the shelf is given back.
    pub fn open(
        mut shelf: Shelf,
        request: &Request,
        now: Now,
    ) -> Result<Self, Box<(Shelf, Refusal)>> {
        let request = &redirected(request, &mut shelf);
        let (slot, play) = match resolve(&mut shelf, request, now, None) {
            Ok(found) => found,
            Err(refusal) => return Err(Box::new((shelf, refusal))),
        };
        let mut session = Self {
            shelf,
            listener: None,
            aids: None,
            play,
            slot,
            achieved: false,
            serial: next_serial(),
            typed_wait: None,
        };
        session.settle_in(request);
        Ok(session)
    }

    /// Puts this game on the shelf, and takes up another. On failure this one goes on.
    pub fn switch(&mut self, request: &Request, now: Now) -> Result<(), Refusal> {
        let request = &redirected(request, &mut self.shelf);
        if self.contest().rules().as_daily().is_some() {
            self.land();
        }
        if self.is_in_hand(request, now) {
            return Ok(());
        }
        self.land();
        let (slot, play) = resolve(&mut self.shelf, request, now, self.slot.name())?;
        let left = std::mem::replace(&mut self.play, play);
        let left_slot = std::mem::replace(&mut self.slot, slot);
        if is_given_up(left.contest(), request, &self.shelf.settings) {
            self.shelf.discard(left_slot, || text(&left));
        } else {
            self.shelf.put_back(left_slot, || text(&left));
        }
        self.serial = next_serial();
        self.settle_in(request);
        // A new round keeps the kind of arrow, if that can reach its target, and the sight.
        if let Request::Again(..) = request {
            let kind = left.contest().nocked();
            if kind != self.contest().nocked() {
                self.command(Command::Nock(kind.clone()));
            }
            if let Some(distance) = left.contest().sight() {
                self.command(Command::Sight(distance));
            }
        }
        Ok(())
    }

    fn settle_in(&mut self, request: &Request) {
        self.achieved = false;
        // A kill may have come between an arrow's being saved and its being counted.
        self.shelf.settings.progress.note_whole(self.play.contest());
        self.save();
        if let (Request::Practice(_), Some(name)) = (request, self.slot.name())
            && name != OWN_ROUND
            && self.shelf.is_elsewhere(OWN_ROUND)
        {
            let label = self.shelf.store().label(name);
            self.shelf.notices.push(Notice::SecondGame(label));
        }
    }

    /// Removes a game for good. If it is the one in hand, practice takes its place.
    pub fn delete(&mut self, name: &str, now: Now) -> Result<(), Notice> {
        self.land();
        self.shelf.delete(name)?;
        if self.name() == Some(name) {
            let practice = Request::Practice(Overrides::default());
            let (slot, play) = resolve(&mut self.shelf, &practice, now, None)
                .map_err(|refusal| Notice::Refused(refusal.to_string()))?;
            self.slot = slot;
            self.play = play;
            self.serial = next_serial();
            self.settle_in(&practice);
        }
        self.save();
        Ok(())
    }

    /// The game in hand.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// Its contest.
    pub fn contest(&self) -> &Contest {
        self.play.contest()
    }

    /// Its name on the shelf, once it has been saved.
    pub fn name(&self) -> Option<&str> {
        self.slot.name()
    }

    /// Its saved text, whether the store has taken that or not.
    pub fn text(&self) -> String {
        text(&self.play)
    }

    /// Changes whenever another game is taken up.
    pub fn serial(&self) -> u32 {
        self.serial
    }

    /// Whether the latest arrow set a record or climbed the ladder.
    pub fn achieved(&self) -> bool {
        self.achieved
    }

    /// Whether the game in hand has the box and the printed hold.
    pub fn has_aids(&self) -> bool {
        self.is_aided() || self.contest().carries(Gift::Aids)
    }

    /// The same, but for aids that a roving has given, which are earned.
    fn is_aided(&self) -> bool {
        let chosen = self.aids.or(self.shelf.settings.aids);
        chosen.unwrap_or_else(|| self.contest().is_for_beginners())
    }

    /// From now on arrows are typed, and `ready` gives the wind after `wait` seconds at full draw.
    pub fn expect_typing(&mut self, wait: f64) {
        self.typed_wait = Some(wait);
    }

    /// Carries out a command, and gives what came of it.
    pub fn command(&mut self, command: Command) -> Vec<Event> {
        self.play.has_aids = self.is_aided();
        self.play.command(command);
        self.follow()
    }

    /// Moves on by `dt` seconds, and gives what happened.
    pub fn advance(&mut self, dt: f64) -> Vec<Event> {
        self.play.has_aids = self.is_aided();
        self.play.advance(dt);
        self.follow()
    }

    /// Counts an arrow that is in the air, since nobody may be there to see it land.
    pub fn land(&mut self) {
        if self.play.snapshot().phase == Phase::Flying {
            self.command(Command::Skip);
        }
    }

    /// Stores all that is owed, the settings included.
    pub fn save(&mut self) {
        self.shelf.save(&mut self.slot, &|| text(&self.play));
    }

    /// Each arrow is saved as it leaves the bow, and only later announced.
    fn follow(&mut self) -> Vec<Event> {
        let events = self.play.take_events();
        let contest = self.play.contest();
        let mut changed = false;
        for event in &events {
            if let Some(line) = line_for(event, contest) {
                self.slot.owe(&line);
                changed = true;
            }
            if *event == Event::Landed {
                if contest.is_finished() {
                    self.shelf.catch_up();
                }
                self.achieved = self.shelf.settings.progress.note(contest);
                note_learning(&mut self.shelf.settings, contest, self.play.has_aids);
                changed = true;
            }
        }
        if changed {
            self.save();
        }
        if let Some(listener) = &mut self.listener {
            for event in &events {
                match event {
                    Event::Ready => listener(json::ready(&self.play, self.typed_wait)),
                    Event::Landed | Event::RivalShot => listener(json::hit(&self.play)),
                    Event::Offered => listener(json::choice(&self.play)),
                    Event::Ended => listener(json::end(self.play.contest())),
                    _ => {}
                }
            }
        }
        events
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.land();
        self.save();
    }
}

/// Whether a game that is left is not worth keeping: a daily with no arrow, or a station that is
/// started over before its last arrow, unless it holds the secret or the best stars there.
fn is_given_up(contest: &Contest, request: &Request, settings: &Settings) -> bool {
    let rules = contest.rules();
    if rules.as_daily().is_some() {
        return contest.records().is_empty();
    }
    let has_a_secret = contest.records().iter().any(|record| record.secret);
    let is_a_retry = matches!(request, Request::Again(again, _) if **again == *rules);
    is_a_retry
        && rules.station().is_some()
        && !contest.is_finished()
        && !has_a_secret
        && !settings.progress.rests_on(contest)
}

fn next_serial() -> u32 {
    static TAKEN_UP: AtomicU32 = AtomicU32::new(0);
    TAKEN_UP.fetch_add(1, Ordering::Relaxed)
}

fn text(play: &Play) -> String {
    let flying = play.in_the_air().map(|played| match played.is_settled {
        true => save::line(&played.record),
        false => save::line(&Note::Loosed(Box::new(played.record.clone()))),
    });
    save::write(play.contest()) + &flying.unwrap_or_default()
}

/// What an event adds to the saved game, if anything.
fn line_for(event: &Event, contest: &Contest) -> Option<String> {
    let note = match event {
        Event::Settled(record) => return Some(save::line(record)),
        Event::Unsettled(record) => Note::Loosed(record.clone()),
        Event::Took(pick) => Note::Took(pick.clone()),
        Event::Nocked => Note::Nocked(contest.nocked().clone()),
        Event::Sighted => Note::Sight(contest.sight()?),
        Event::Pulled => Note::Pulled(contest.pulled),
        _ => return None,
    };
    Some(save::line(&note))
}
