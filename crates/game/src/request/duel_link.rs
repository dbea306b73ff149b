//! One turn of a duel, as it is sent: the score, the sender's tries at your shot, and the shot that they set.
//!
//! It is a [`Turn`] in postcard's bytes and then their seal, in base64. It never has more than two
//! spots and five arrows, however long the duel has lasted. The arrows are flown again wherever it is
//! opened, so a shot that was not made is not set. If they were first flown with other physics, the
//! results that they carry stand.

use super::seal::{SEAL, hash, unsealed};
use crate::kit::Kit;
use crate::modes::{ByLink, Call, Contest, Duel, Pick, Round, Rules, Step, turn_at};
use crate::shot::{Attempt, PHYSICS, Record, Role, Sway};
use crate::world::{Card, Place, Station};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};
use windage_archery::Error;

/// What its seal begins with. A later layout of its bytes has another.
const HEADING: &str = "duel 1";

/// The game that a link asks for, with each of its arrows flown.
#[derive(Clone, Debug, PartialEq)]
pub struct Received {
    pub(super) seed: u64,
    pub(super) link: ByLink,
    sway: Sway,
}

/// A duel's turn, as its receiver has it.
#[derive(Serialize, Deserialize)]
struct Turn {
    seed: u64,
    answerer: u32,
    number: u32,
    sway: Sway,
    physics: u32,
    /// The receiver's and the sender's, before these shots.
    letters: [u8; 2],
    /// The receiver's shot with the sender's tries, and then the sender's own.
    yours: Option<Shot>,
    theirs: Option<Shot>,
}

/// One spot, with its setter's arrow and any tries.
#[derive(Serialize, Deserialize)]
struct Shot {
    kind: String,
    place: Place,
    is_gusty: bool,
    /// The card's distance (m) and its seed; and its rings, its wind and that wind's bearing, in hundredths.
    figures: [u32; 5],
    /// Each one's time, draw, hold and sway, in [thousandths](Attempt::STEPS).
    arrows: Vec<[i32; 6]>,
    /// What the setter's scored, how near it was (mm), and what else it struck.
    result: (u32, u32, Option<String>),
    /// Whether the last try matched it.
    is_matched: bool,
}

impl Shot {
    fn of(round: &Round) -> Option<Self> {
        let (card, set) = (&round.card, round.records.first()?);
        let [rings, wind, from] =
            [card.rings, card.wind_mps, card.wind_from_deg].map(|x| (100.0 * x).round() as u32);
        let inputs = |record: &Record| {
            let [time, right, up, sway_right, sway_up, draw] = Attempt::of(record).figures();
            [time, draw, right, up, sway_right, sway_up]
                .map(|x| (x * Attempt::STEPS).round() as i32)
        };
        let (goal, tries) = (round.goal(), &round.records[1..]);
        let off = (1e3 * set.figure.unwrap_or(0.0)).ceil() as u32;
        Some(Self {
            kind: card.kind.clone(),
            place: card.place,
            is_gusty: card.gusty,
            figures: [card.distance_m, card.seed, rings, wind, from],
            arrows: round.records.iter().map(inputs).collect(),
            result: (set.score, off, set.thing.clone()),
            is_matched: goal.is_some_and(|goal| tries.iter().any(|record| goal.is_met_by(record))),
        })
    }

    fn card(&self) -> Card {
        let [distance_m, seed, rest @ ..] = self.figures;
        let [rings, wind_mps, wind_from_deg] = rest.map(|x| f64::from(x) / 100.0);
        Card {
            kind: self.kind.clone(),
            place: self.place,
            gusty: self.is_gusty,
            lulls_s: None,
            distance_m,
            seed,
            rings,
            wind_mps,
            wind_from_deg,
            storm: 0.0,
            stake: 1,
        }
    }

    /// Gives the `record` of the arrow at `place` among its own the result that was sent.
    fn stand_for(&self, record: &mut Record, place: usize) {
        let has_it = place == 0 || self.is_matched && place + 1 == self.arrows.len();
        let (score, off, thing) = if has_it {
            self.result.clone()
        } else {
            Default::default()
        };
        record.score = score.min(Station::BEST);
        record.figure = (score > 0).then(|| f64::from(off) / 1e3);
        record.thing = thing;
    }
}

/// `None` unless it is within a turn's time.
fn attempt([time, draw, right, up, sway_right, sway_up]: [i32; 6]) -> Option<Attempt> {
    let figures = [time, right, up, sway_right, sway_up, draw];
    let attempt = Attempt::from_figures(figures.map(|x| f64::from(x) / Attempt::STEPS));
    let times = turn_at(0)..=turn_at(0) + Station::TURN + 1.0;
    times.contains(&attempt.time).then(|| attempt.rounded())
}

impl Received {
    /// The text of a finished turn's, unless nothing was shot in it.
    pub(super) fn write(contest: &Contest) -> Option<String> {
        let (bout, duel) = contest.duel()?;
        let link = duel.by_link.as_ref().filter(|_| contest.is_finished())?;
        let own = |setter: usize| {
            let mut rounds = bout.rounds().iter().enumerate();
            let is_here = |&(place, round): &(usize, &Round)| {
                let received = link.rounds.get(place).map_or(0, |sent| sent.records.len());
                round.setter == setter && round.records.len() > received
            };
            Shot::of(rounds.rfind(is_here)?.1)
        };
        let (yours, theirs) = (own(1), own(0));
        let earned = yours.as_ref().is_some_and(|shot| !shot.is_matched);
        let turn = Turn {
            seed: duel.seed,
            answerer: link.answerer,
            number: link.turn + 1,
            sway: contest.rules().sway,
            physics: contest.rules().physics,
            letters: [
                bout.letters()[1],
                bout.letters()[0].saturating_sub(earned.into()),
            ],
            yours,
            theirs,
        };
        turn.yours.as_ref().or(turn.theirs.as_ref())?;
        let mut bytes = postcard::to_allocvec(&turn).ok()?;
        bytes.extend(&hash(HEADING, &bytes)[..SEAL]);
        Some(BASE64.encode(bytes))
    }

    /// `None` unless its arrows make one whole turn.
    pub(super) fn read(text: &str) -> Option<Self> {
        let bytes = BASE64.decode(text).ok()?;
        let turn: Turn = postcard::from_bytes(unsealed(HEADING, &bytes, SEAL)?).ok()?;
        let shots = [turn.yours, turn.theirs].into_iter().enumerate();
        let shots = Vec::from_iter(shots.filter_map(|(setter, shot)| Some((setter, shot?))));
        let round = |(setter, shot): &(usize, Shot)| Round::new(shot.card(), *setter);
        let mut received = Self {
            seed: turn.seed,
            link: ByLink {
                turn: turn.number,
                answerer: turn.answerer,
                letters: turn.letters,
                rounds: shots.iter().map(round).collect(),
            },
            sway: turn.sway,
        };
        let mut contest = received.unbegun(turn.answerer).ok()?;
        for ((setter, shot), round) in shots.into_iter().zip(&mut received.link.rounds) {
            if contest.bout()?.step() != Step::Pick(setter) {
                return None;
            }
            contest.take(Pick::Mark(round.card.clone()));
            for (place, &figures) in shot.arrows.iter().enumerate() {
                let shooter = if place == 0 { setter } else { 1 };
                if !matches!(contest.bout()?.step(), Step::Shoot(up, _) if up == shooter) {
                    return None;
                }
                contest.arrive();
                let kit = Kit::new(&contest, Role::You, contest.nocked()).ok()?;
                let mut record = kit.play(&contest, attempt(figures)?).ok()?.record;
                record.archer = [Role::You, Role::Rival][shooter];
                if turn.physics != PHYSICS {
                    record.physics = turn.physics;
                    shot.stand_for(&mut record, place);
                }
                round.records.push(record.clone());
                contest.add(record);
            }
        }
        let bout = contest.bout()?;
        let has_ended = matches!(bout.call(), Some((1, Call::Set | Call::NotSet)));
        (turn.number > 0 && (has_ended || bout.step() == Step::Over(0))).then_some(received)
    }

    /// Its game before any move, as the duel of this `answerer`.
    fn unbegun(&self, answerer: u32) -> Result<Contest, Error> {
        let mut link = self.link.clone();
        link.answerer = answerer;
        let mut terms = Duel::new(self.seed, None);
        terms.by_link = Some(link);
        Contest::new(Rules::duel(terms, self.sway))
    }

    /// Its game, at the sender's first arrow. If it is a first link, this `random` number makes the
    /// duel this receiver's own.
    pub(super) fn begin(&self, random: u64) -> Result<Contest, Error> {
        let mut contest = self.unbegun(match self.link.answerer {
            0 => (random as u32).max(1),
            answerer => answerer,
        })?;
        if let Some(round) = self.link.rounds.first() {
            contest.take(Pick::Mark(round.card.clone()));
            let is_yours = |record: &&Record| record.archer == Role::You;
            for record in round.records.iter().take_while(is_yours) {
                contest.add(record.clone());
            }
        }
        Ok(contest)
    }
}
