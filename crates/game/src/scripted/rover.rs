//! Scripted players of a roving: an archer, and a way of choosing.

use super::{Archer, Player};
use crate::modes::{Contest, Gift, Pick, Route, Rules, Run};
use crate::play::{Command, Phase, Play};
use crate::players::dealer;
use crate::shot::Sway;
use crate::streams::Stream;
use windage_archery::Error;

/// One who chooses by the quiver takes the richer card with at least so many arrows in it.
const PLENTY: u32 = 8;
/// One who also heeds the multiplier takes it with at least so many arrows, and with at least this multiplier.
const ENOUGH: u32 = 6;
const ON_FORM: u32 = 4;
/// Everyone takes a detour from a mark that they have missed so many times.
const PATIENCE: usize = 3;

/// Which card is taken. A gift is always taken by chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Taste {
    /// Always the first.
    Safer,
    /// Always the second.
    Richer,
    /// The richer while there are plenty of arrows.
    ByTheQuiver,
    /// The richer while there are enough arrows, and the multiplier is high.
    ByQuiverAndMultiplier,
}

/// A scripted player of a roving.
#[derive(Clone, Copy, Debug)]
pub struct Rover {
    /// How they shoot. All but one who ignores the wind also lead a mark that moves.
    pub player: Player,
    /// How they choose.
    pub taste: Taste,
}

/// A finished run, and what it was dealt.
pub struct Walked {
    /// How it went.
    pub contest: Contest,
    /// The gifts that it was offered.
    pub gifts: Vec<Gift>,
    /// How many cards it was offered.
    pub cards: usize,
    /// How many others were put back.
    pub refused: u32,
    /// How many were offered though no way to hit them was found.
    pub unproven: u32,
}

impl Rover {
    /// Plays the route of a `seed` to its end, with normal sway.
    pub fn walk(self, seed: u64) -> Result<Walked, Error> {
        let contest = Contest::new(Rules::roving(Route::Seed(seed), Sway::Normal))?;
        let mut play = Play::new(contest.clone())?;
        let mut walked = Walked {
            contest,
            gifts: Vec::new(),
            cards: 0,
            refused: 0,
            unproven: 0,
        };
        let mut archer = Archer::new(self.player);
        while !play.contest().is_finished() {
            let offer = match gives_up(&play) {
                true => &dealer::detour(play.contest()),
                false => play.offer(),
            };
            walked.refused += offer.refused;
            walked.unproven += offer.unproven;
            for pick in &offer.picks {
                match pick {
                    Pick::Mark(_) | Pick::Detour(_) => walked.cards += 1,
                    Pick::Gift(gift) => walked.gifts.push(*gift),
                }
            }
            self.act(&mut archer, &mut play);
        }
        walked.contest = play.contest().clone();
        Ok(walked)
    }

    /// Makes a choice if one is due, or else has the `archer` act.
    pub fn act(self, archer: &mut Archer, play: &mut Play) {
        if gives_up(play) {
            return play.command(Command::Detour);
        }
        let now = play.snapshot();
        let (Phase::Choosing, Some(run)) = (now.phase, now.contest.run()) else {
            return archer.act(play);
        };
        let place = match now.offer {
            [Pick::Gift(_), ..] => {
                let mut rng = Stream::Gifts(run.mark_number()).of(now.contest.rules().venue.seed);
                (rng.uniform() * now.offer.len() as f64) as usize
            }
            _ => usize::from(self.takes_the_richer(run)),
        };
        play.command(Command::Take(place));
    }

    fn takes_the_richer(self, run: &Run) -> bool {
        match self.taste {
            Taste::Safer => false,
            Taste::Richer => true,
            Taste::ByTheQuiver => run.quiver() >= PLENTY,
            Taste::ByQuiverAndMultiplier => run.quiver() >= ENOUGH && run.multiplier() >= ON_FORM,
        }
    }
}

fn gives_up(play: &Play) -> bool {
    play.snapshot().may_take_a_detour() && play.contest().records().len() >= PATIENCE
}
