//! World Archery set play between two sides, numbered 0 and 1.

use std::cmp::Ordering;

/// Arrows each in a set.
const SET: usize = 3;
/// The set points that win.
const TO_WIN: u32 = 6;
/// Shoot-off arrows whose distances from the centre differ by less cannot be told apart, m.
const TOO_CLOSE: f64 = 1e-4;

/// What an arrow is needed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// To win the match.
    Match,
    /// To win the set.
    Set,
    /// To tie the set, which is all that is left.
    Tie,
    /// To keep the match going.
    Survive,
    /// To win the shoot-off: this score and nearer the centre, or a better one.
    Nearer,
}

/// The least score with which the last arrow of a set does something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    /// That score.
    pub score: u32,
    /// What it does.
    pub stake: Stake,
}

/// The state of a match.
#[derive(Clone, Debug)]
pub struct SetPlay {
    /// The side that opened the first set.
    opener: usize,
    /// Whether it opens every set, and not only those that it is not ahead in.
    always_opens: bool,
    best_score: u32,
    points: [u32; 2],
    /// Each side's scores in the set under way, or in the one just ended.
    scores: [Vec<u32>; 2],
    /// How far each side's latest arrow is from the centre, m.
    distances: [f64; 2],
    shoot_off: bool,
    number: u32,
}

impl SetPlay {
    /// A match that `opener` begins, on a face whose centre scores `best_score`.
    pub fn new(opener: usize, best_score: u32) -> Self {
        Self {
            opener,
            always_opens: false,
            best_score,
            points: [0; 2],
            scores: Default::default(),
            distances: [f64::INFINITY; 2],
            shoot_off: false,
            number: 1,
        }
    }

    /// The same match, in which that side opens every set.
    pub(super) fn with_one_opener(self) -> Self {
        Self {
            always_opens: true,
            ..self
        }
    }

    /// Each side's set points.
    pub fn points(&self) -> [u32; 2] {
        self.points
    }

    /// Each side's scores in the set under way, or in the one just ended.
    pub fn scores(&self) -> &[Vec<u32>; 2] {
        &self.scores
    }

    /// That set's number, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Whether that set is a shoot-off.
    pub fn is_shoot_off(&self) -> bool {
        self.shoot_off
    }

    /// How many arrows each side has in that set.
    pub fn arrows_each(&self) -> usize {
        if self.shoot_off { 1 } else { SET }
    }

    /// How that set went for side 0, once it has ended.
    pub fn result(&self) -> Option<Ordering> {
        if self
            .scores
            .iter()
            .any(|side| side.len() < self.arrows_each())
        {
            return None;
        }
        let by_score = self.sum(0).cmp(&self.sum(1));
        let [ours, theirs] = self.distances;
        let measured = self.shoot_off && self.sum(0) > 0 && (ours - theirs).abs() >= TOO_CLOSE;
        if measured {
            Some(by_score.then(theirs.total_cmp(&ours)))
        } else {
            Some(by_score)
        }
    }

    /// The side that has won the match.
    pub fn winner(&self) -> Option<usize> {
        self.points.iter().position(|&points| points >= TO_WIN)
    }

    /// The match as the next arrow finds it: a set that has ended has given way to the next.
    #[must_use]
    pub fn ahead(&self) -> Self {
        let mut ahead = self.clone();
        if self.result().is_some() && self.winner().is_none() {
            ahead.scores = Default::default();
            ahead.shoot_off = self.points == [TO_WIN - 1; 2];
            ahead.number += 1;
        }
        ahead
    }

    /// The side that shoots next. Whoever is behind opens a set, or else whoever opened the first.
    pub fn up(&self) -> Option<usize> {
        if self.winner().is_some() {
            return None;
        }
        let ahead = self.ahead();
        let by_arrows = ahead.scores[0].len().cmp(&ahead.scores[1].len());
        let by_points = match self.always_opens {
            true => Ordering::Equal,
            false => self.points[0].cmp(&self.points[1]),
        };
        Some(match by_arrows.then(by_points) {
            Ordering::Less => 0,
            Ordering::Greater => 1,
            Ordering::Equal => self.opener,
        })
    }

    /// Counts the next arrow, which is `distance` metres from the centre.
    pub fn add(&mut self, score: u32, distance: f64) {
        let Some(side) = self.up() else { return };
        *self = self.ahead();
        self.scores[side].push(score);
        self.distances[side] = distance;
        // A shoot-off that is tied is shot again, and its winner takes one point: 6–5.
        let (won, tied) = if self.shoot_off { (1, 0) } else { (2, 1) };
        match self.result() {
            Some(Ordering::Greater) => self.points[0] += won,
            Some(Ordering::Less) => self.points[1] += won,
            Some(Ordering::Equal) => self.points = self.points.map(|points| points + tied),
            None => {}
        }
    }

    /// What the next arrow needs, if it is the last of a set that it can still change.
    pub fn need(&self) -> Option<Need> {
        let side = self.up()?;
        let other = 1 - side;
        if self.result().is_some() || self.scores[other].len() < self.arrows_each() {
            return None;
        }
        let to_tie = self.sum(other).checked_sub(self.sum(side))?;
        let ours = self.points[side];
        let theirs = self.points[other];
        let a_tie_wins = ours + 1 >= TO_WIN && !self.shoot_off;
        if a_tie_wins && to_tie == 0 {
            return None;
        }
        let (score, stake) = if self.shoot_off && to_tie > 0 {
            (to_tie, Stake::Nearer)
        } else if a_tie_wins {
            (to_tie, Stake::Match)
        } else if theirs + 1 >= TO_WIN && !self.shoot_off {
            (to_tie + 1, Stake::Survive)
        } else if to_tie < self.best_score && ours + 2 >= TO_WIN {
            (to_tie + 1, Stake::Match)
        } else if theirs + 2 >= TO_WIN && to_tie > 0 {
            (to_tie, Stake::Survive)
        } else if to_tie < self.best_score {
            (to_tie + 1, Stake::Set)
        } else {
            (to_tie, Stake::Tie)
        };
        (score <= self.best_score).then_some(Need { score, stake })
    }

    fn sum(&self, side: usize) -> u32 {
        self.scores[side].iter().sum()
    }
}

impl Need {
    /// Whether the match can end on this arrow.
    pub fn decides(self) -> bool {
        matches!(self.stake, Stake::Match | Stake::Survive | Stake::Nearer)
    }
}
