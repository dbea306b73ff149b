//! A contest being played. It takes commands and time, and gives a snapshot and events.

mod beside;
mod choosing;

use super::commands::{Command, Event};
use super::lesson::Lesson;
use super::phase::Phase;
use super::snapshot::{Fading, Snapshot};
use super::timing;
use super::timing::Timing;
use super::turn::Turn;
use crate::arrows::ArrowChoice;
use crate::kit::{Again, Kit};
use crate::modes::{Contest, Entrant};
use crate::players::dealer::{self, Offer};
use crate::shot::{Arm, Attempt, Draw, Played, Record, Role};
use crate::world::hold_along;
use beside::Beside;
use glam::DVec2;
use windage_archery::{Error, Shot};

/// Practice goes on this long after its last arrow, on the wind's clock, s.
const RESUMES_AFTER: f64 = 5.0;
/// The clock is heard, and shown in red, for its last so many seconds.
pub const COUNTDOWN: f64 = 5.0;

/// What an arrow sets moving is followed for about so many steps of one prop in each frame.
const WORK_PER_FRAME: usize = 440;

/// A contest in play.
pub struct Play {
    contest: Contest,
    kit: Kit,
    arm: Arm,
    turn: Turn,
    timing: Timing,
    /// The wind's clock, s.
    time: f64,
    fading: Option<Fading>,
    last: Option<Played>,
    ghost: Option<Shot>,
    lesson: Option<Lesson>,
    offer: Offer,
    beside: Option<Beside>,
    /// Whether the aids are on show.
    pub(crate) has_aids: bool,
    /// Whether the archer is asking to draw.
    pressed: bool,
    /// Whether this turn, or the end, has been told of.
    announced: bool,
    events: Vec<Event>,
}

impl Play {
    /// Takes up a contest where it stands. Fails if its target is out of reach.
    pub fn new(mut contest: Contest) -> Result<Self, Error> {
        contest.arrive();
        let kit = match Kit::new(&contest, Role::You, contest.nocked()) {
            Ok(kit) => kit,
            // An arrow that cannot reach the target gives way to the game's first.
            Err(_) if contest.nocked != contest.rules().first_arrow() => {
                contest.nocked = contest.rules().first_arrow();
                return Self::new(contest);
            }
            Err(error) => return Err(error),
        };
        let kit = kit_of_the_turn(&contest, &kit).unwrap_or(kit);
        contest.walk_to_the_target();
        let arm = contest.rules().arm()?;
        let time = if !contest.rules().is_a_contest() {
            let last = contest.records().last();
            last.map_or(0.0, |record| record.time_s + RESUMES_AFTER)
        } else {
            contest.next_turn_at()
        };
        Ok(Self {
            turn: Turn::new(&contest, &kit, time),
            timing: Timing::before(&contest),
            lesson: Lesson::recalled(&contest),
            offer: dealer::offer(&contest),
            beside: None,
            has_aids: true,
            contest,
            kit,
            arm,
            time,
            fading: None,
            last: None,
            ghost: None,
            pressed: false,
            announced: false,
            events: Vec::new(),
        })
    }

    /// The arrows that count so far.
    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// The arrow that is in the air, and does not count yet.
    pub(crate) fn in_the_air(&self) -> Option<&Played> {
        let is_flying = self.timing.phase == Phase::Flying;
        self.last.as_ref().filter(|_| is_flying)
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// This moment.
    pub fn snapshot(&self) -> Snapshot<'_> {
        let attempt = match self.turn.plan {
            Some(_) => Attempt::steady(self.turn.hold, self.time),
            None => self.turn.attempt(&self.arm, self.time),
        };
        Snapshot {
            contest: &self.contest,
            kit: &self.kit,
            phase: self.timing.phase,
            phase_time: self.timing.time,
            time: self.time,
            archer: self.turn.archer,
            hold: self.turn.hold,
            draw: self.turn.draw,
            attempt,
            last: self.last.as_ref(),
            ghost: self.ghost.as_ref(),
            shot_time: self.timing.shot_time(self.last.as_ref()),
            clock: self.clock(),
            has_struck: self.timing.has_struck,
            decisive: self.timing.decisive,
            lesson: self.lesson,
            rival: self.rivals_shot(),
            offer: &self.offer.picks,
            air: &self.turn.air,
            fading: self.fading.as_ref(),
        }
    }

    /// Moves on by `dt` seconds of the player's time. At most one phase ends in a call.
    pub fn advance(&mut self, dt: f64) {
        self.let_the_other_move();
        self.announce();
        self.time += self.timing.advance(dt);
        if let Some(fading) = &mut self.fading {
            fading.share -= dt / timing::WIND_CHANGE;
        }
        self.fading.take_if(|fading| fading.share <= 0.0);
        self.settle(WORK_PER_FRAME);
        let hurried = self.pressed && self.is_a_person_next();
        let last = self.last.as_ref();
        if self.timing.phase == Phase::Aiming {
            self.hold_on(dt);
        } else if self.timing.has_run(last, &self.contest, hurried) {
            if last.is_some_and(|last| !last.is_settled) {
                self.strike();
            } else {
                self.skip();
            }
        }
    }

    /// Carries out a command, if this is a moment for it.
    pub fn command(&mut self, command: Command) {
        self.let_the_other_move();
        let aiming = self.is_a_person_aiming();
        let practising = !self.contest.rules().is_a_contest();
        match command {
            Command::Aim(by) if aiming => self.turn.aim(self.contest.range(), by),
            Command::Centre if aiming => self.turn.hold = DVec2::ZERO,
            Command::Face(way) if aiming && way.is_finite() => {
                self.turn.hold = hold_along(self.contest.range(), way);
            }
            Command::Draw => self.press(),
            Command::Loose if aiming => self.let_go(),
            Command::Loose => self.pressed = false,
            Command::LetDown if aiming => self.let_down(),
            Command::LetDown => self.pressed = false,
            Command::Skip => self.skip(),
            Command::Typed { hold, wait } if aiming => self.shoot_typed(hold, wait),
            Command::Nock(choice) if self.may_nock(&choice) => self.nock(choice),
            Command::Sight(distance) if self.may_set_the_sight() => self.set_the_sight(distance),
            Command::Take(place) => self.take(place),
            Command::Detour if self.snapshot().may_take_a_detour() => self.take_a_detour(),
            Command::Pull if practising && self.timing.phase != Phase::Flying => {
                self.pull();
                self.skip();
            }
            _ => {}
        }
    }

    /// The wind's clock at the loose of a typed arrow that waits `wait` seconds at full draw.
    pub fn typed_time(&self, wait: f64) -> f64 {
        if self.contest.rules().is_a_contest() {
            self.turn.began + Draw::TIME + wait
        } else {
            self.contest.next_turn_at()
        }
    }

    fn clock(&self) -> Option<f64> {
        let allowed = self.contest.rules().clock()?;
        (self.timing.phase == Phase::Aiming).then_some((allowed - self.timing.time).max(0.0))
    }

    /// Whether the arrow or the sight can be changed now.
    fn is_between_arrows(&self) -> bool {
        !self.contest.is_finished() && self.timing.phase != Phase::Flying
    }

    fn may_nock(&self, choice: &ArrowChoice) -> bool {
        self.contest.rules().allow(choice) && self.is_between_arrows()
    }

    fn may_set_the_sight(&self) -> bool {
        self.contest.sight.is_some() && self.is_between_arrows()
    }

    fn is_a_person_aiming(&self) -> bool {
        self.timing.phase == Phase::Aiming && self.turn.plan.is_none()
    }

    fn is_a_person_next(&self) -> bool {
        matches!(self.contest.up(), Some(Entrant::You | Entrant::Friend))
    }

    fn announce(&mut self) {
        if std::mem::replace(&mut self.announced, true) {
            return;
        }
        if self.timing.phase == Phase::Over {
            self.events.push(Event::Ended);
        } else if self.timing.phase == Phase::Choosing && self.is_a_person_next() {
            self.events.push(Event::Offered);
        } else if self.is_a_person_next() {
            self.events.push(Event::Ready);
        }
    }

    /// Time passes with an arrow on the string.
    fn hold_on(&mut self, dt: f64) {
        if let Some(plan) = &self.turn.plan {
            self.turn.hold = plan.hold(self.timing.time);
            self.turn.draw = Some(self.arm.draw(self.timing.time));
            if self.timing.time >= plan.duration() {
                self.loose_as_planned();
            }
            return;
        }
        self.start_over_if_late();
        if let Some(draw) = &mut self.turn.draw {
            self.turn.was_aided |= self.has_aids;
            let was_full = draw.is_full();
            draw.advance(dt);
            if draw.is_full() && !was_full {
                self.events.push(Event::FullDraw);
            }
        }
        match self.clock() {
            Some(0.0) => self.forfeit(),
            Some(left) if left <= COUNTDOWN && left.ceil() != (left + dt).ceil() => {
                self.events.push(Event::Tick);
            }
            _ => {}
        }
    }

    /// A turn that is too long for its mode goes back to its start. It waits for a draw to end,
    /// for as long as it can.
    fn start_over_if_late(&mut self) {
        const LONG_DRAW: f64 = 15.0;
        let spare = self.turn.draw.map_or(LONG_DRAW, |_| 0.0);
        let taken = self.time - self.turn.began;
        if taken + spare > self.contest.rules().longest_turn() {
            self.let_down();
            self.set_the_clock(self.turn.began);
        }
    }

    /// Puts the wind's clock to a `time`, s. The air on show gets there with no jump.
    fn set_the_clock(&mut self, time: f64) {
        self.fading = Some(Fading {
            air: self.turn.air.clone(),
            ahead: self.time - time,
            share: 1.0,
        });
        self.time = time;
    }

    fn press(&mut self) {
        self.pressed = true;
        // A person's arrow is always seen to land, and a rival's is at least seen to score.
        let is_rivals = self.turn.plan.is_some();
        match self.timing.phase {
            Phase::Aiming if is_rivals => {
                self.loose_as_planned();
                self.land();
            }
            Phase::Flying if is_rivals => self.land(),
            Phase::Landed => self.next_turn(),
            _ => {}
        }
        self.draw_if_pressed();
    }

    fn draw_if_pressed(&mut self) {
        if self.pressed && self.is_a_person_aiming() && self.turn.draw.is_none() {
            self.announce();
            self.turn.draw = Some(self.arm.draw(0.0));
        }
    }

    fn let_down(&mut self) {
        self.pressed = false;
        self.turn.draw = None;
    }

    fn let_go(&mut self) {
        // On easy, a draw that is short costs no arrow either.
        let is_forgiving = self.contest.rules().is_easy_practice();
        match self.turn.draw {
            Some(draw) if draw.is_full() || draw.can_loose() && !is_forgiving => {
                self.loose(self.turn.attempt(&self.arm, self.time), false);
            }
            Some(_) => self.events.push(Event::TooSoon),
            None => {}
        }
        self.let_down();
    }

    fn shoot_typed(&mut self, hold: DVec2, wait: f64) {
        let rules = self.contest.rules();
        if rules.clock().is_some_and(|clock| Draw::TIME + wait > clock) {
            return self.forfeit();
        }
        self.turn.hold = hold;
        if rules.is_a_contest() {
            self.turn.draw = Some(self.arm.draw(Draw::TIME + wait));
        }
        self.loose(self.turn.attempt(&self.arm, self.typed_time(wait)), true);
    }

    fn loose(&mut self, mut attempt: Attempt, typed: bool) {
        // What may be sent as a challenge is flown just as its link will have it.
        if self.contest.rules().can_be_sent() {
            attempt = attempt.rounded();
        }
        self.turn.draw = None;
        let mut played = match self.kit.begin(&self.contest, attempt) {
            Ok(played) => played,
            Err(error) => {
                self.events.push(Event::Refused(error));
                // A rival would only try the same again.
                if self.turn.plan.is_some() {
                    self.forfeit();
                }
                return;
            }
        };
        played.record.typed = typed;
        played.record.unaided = self.contest.rules().is_a_contest()
            && self.turn.archer == Entrant::You
            && !(self.has_aids || self.turn.was_aided);
        // A sender's result stands as their link was read.
        if let Some(sent) = self.contest.sent_arrow() {
            played = played.settled();
            played.record = sent.clone();
        }
        let arrow_index = self.contest.records().len();
        self.ghost = self.contest.sender().and_then(|sender| {
            sender.arrows.get(arrow_index)?;
            let flown = Again::new(&self.contest, sender.setup).fly(&sender.arrows, arrow_index);
            Some(flown.ok()?.shot)
        });
        self.events.push(Event::Loosed(attempt.draw));
        if played.is_settled {
            self.events.push(Event::settled(&played.record));
        }
        self.last = Some(played);
        self.timing.enter(Phase::Flying);
        self.settle(if typed { usize::MAX } else { WORK_PER_FRAME });
        if let Some(last) = self.last.as_ref().filter(|last| !last.is_settled) {
            self.events
                .push(Event::Unsettled(Box::new(last.record.clone())));
        }
    }

    /// Follows what the arrow in the air sets moving, for about so much `work`.
    fn settle(&mut self, work: usize) {
        if let Some(last) = self.last.as_mut().filter(|last| !last.is_settled)
            && last.settle(work)
        {
            self.events.push(Event::settled(&last.record));
        }
    }

    fn forfeit(&mut self) {
        let wind = self.contest.mean_wind();
        let face = self.contest.range().face();
        let record = Record::forfeit(self.turn.archer.role(), self.time, wind, face);
        self.let_down();
        self.last = None;
        self.events.push(Event::settled(&record));
        self.count(record);
    }

    fn count(&mut self, record: Record) {
        self.contest.add(record);
        self.events.push(Event::Landed);
        self.timing.land(self.last.as_ref(), self.contest.rules());
        let teaches = |last: &&Played| Lesson::is_taught_by(&last.record, &self.contest);
        if let Some(last) = self.last.as_ref().filter(teaches) {
            self.lesson = Lesson::of(last);
        }
    }

    /// Ends the phase now.
    fn skip(&mut self) {
        match self.timing.phase {
            Phase::Aiming => self.loose_as_planned(),
            Phase::Flying => self.land(),
            Phase::Landed => self.next_turn(),
            Phase::Choosing | Phase::Over => {}
        }
    }

    /// A rival looses. A person has no plan, and goes on aiming.
    fn loose_as_planned(&mut self) {
        if let Some(attempt) = self.turn.planned() {
            self.loose(attempt, false);
        }
    }

    fn land(&mut self) {
        self.settle(usize::MAX);
        if let Some(record) = self.in_the_air().map(|last| last.record.clone()) {
            self.strike();
            self.count(record);
        }
    }

    fn strike(&mut self) {
        if let Some(last) = self.last.as_ref().filter(|_| !self.timing.has_struck) {
            self.timing.strike(last);
            self.events.push(Event::Struck);
        }
    }

    fn pull(&mut self) {
        self.contest.pulled = self.contest.records().len();
        self.events.push(Event::Pulled);
    }

    fn next_turn(&mut self) {
        if self.has_moved_on() {
            return self.walk_on();
        }
        if !self.contest.is_finished() && self.contest.to_shoot().is_none() {
            return self.make_an_offer();
        }
        // The group has grown tight enough to cost points, so practice goes on at a bare target.
        let rules = self.contest.rules();
        let was_spoilt = |last: &Played| {
            last.has_glanced_off_an_arrow() && !rules.venue.is_gold(last.record.score)
        };
        if !rules.is_a_contest() && self.last.as_ref().is_some_and(was_spoilt) {
            self.pull();
        }
        self.contest.walk_to_the_target();
        self.set_the_clock(match self.contest.rules().is_a_contest() {
            true => self.contest.next_turn_at(),
            false => self.time,
        });
        self.beside = None;
        self.begin_a_turn();
        self.let_the_other_move();
        self.announced = false;
        self.announce();
        self.draw_if_pressed();
    }

    /// For whoever is up.
    fn begin_a_turn(&mut self) {
        self.timing = Timing::before(&self.contest);
        if let Some(kit) = kit_of_the_turn(&self.contest, &self.kit) {
            self.kit = kit;
        }
        self.turn = Turn::new(&self.contest, &self.kit, self.time);
        self.turn.hold = self.contest.last_hold(self.turn.archer.role());
    }

    fn nock(&mut self, choice: ArrowChoice) {
        match Kit::new(&self.contest, Role::You, &choice) {
            Ok(kit) => {
                if self.turn.archer == Entrant::You {
                    self.let_down();
                    self.kit = kit;
                }
                self.contest.nocked = choice;
                self.lesson = Lesson::recalled(&self.contest);
                self.events.push(Event::Nocked);
            }
            Err(error) => self.events.push(Event::Refused(error)),
        }
    }

    fn set_the_sight(&mut self, distance: f64) {
        let before = self.contest.sight.replace(distance);
        match Kit::new(&self.contest, Role::You, self.contest.nocked()) {
            Ok(kit) => {
                self.kit = kit;
                self.lesson = Lesson::recalled(&self.contest);
                self.events.push(Event::Sighted);
            }
            Err(error) => {
                self.contest.sight = before;
                self.events.push(Event::Refused(error));
            }
        }
    }
}

/// The kit of whoever is up, if that is not the one `in_hand`.
fn kit_of_the_turn(contest: &Contest, in_hand: &Kit) -> Option<Kit> {
    let archer = contest.up()?;
    let choice = contest.arrow_of(archer);
    if in_hand.is(archer.role(), choice) {
        return None;
    }
    Kit::new(contest, archer.role(), choice).ok()
}
