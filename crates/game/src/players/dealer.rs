//! What a roving or a duel offers at each choice. It follows from the route and the run, so a kill changes nothing.

use super::cards::Deck;
use super::solver::prove;
use crate::modes::{Bout, Contest, Due, Duel, Edition, Gift, Pick, Roving, Run, Step};
use crate::streams::{Stream, one_of};
use crate::world::Card;
use std::collections::BTreeSet;
use windage_notation::Named;

/// How many gifts are on offer at once.
const GIFTS: usize = 3;
/// The same for a duel's spots.
const SPOTS: usize = 3;
/// No more cards than this are tried for one place in the hand. The last is a third as hard as the first.
const MOST_TRIES: u32 = 12;

/// The things to choose from.
#[derive(Clone, Debug, Default)]
pub struct Offer {
    /// Of two cards, the safer is first.
    pub picks: Vec<Pick>,
    /// How many cards were put back, since no way to hit them was found.
    pub refused: u32,
    /// How many are on offer with none found.
    pub unproven: u32,
}

/// It is empty unless a choice is due.
pub(crate) fn offer(contest: &Contest) -> Offer {
    let mut offer = Offer::default();
    if let Some((bout, duel)) = contest.duel()
        && !contest.is_finished()
        && matches!(bout.step(), Step::Pick(_))
    {
        offer.picks = spots(duel, bout).into_iter().map(Pick::Mark).collect();
    }
    let Some((run, roving)) = contest.roving() else {
        return offer;
    };
    let seed = roving.route.seed();
    match run.due() {
        Due::Gift => offer.picks = gifts(seed, run).into_iter().map(Pick::Gift).collect(),
        Due::Mark => {
            let (cards, mut deck) = Deck::deal(seed, roving.edition, run.mark_number());
            for card in cards {
                let stake = card.stake;
                let another = |refused| deck.draw(stake, refused);
                let card = proven(card, another, contest, (run, roving), &mut offer);
                offer.picks.push(Pick::Mark(card));
            }
        }
        Due::Arrow | Due::Over => {}
    }
    offer
}

/// The one mark that a roving's detour leads to.
pub(crate) fn detour(contest: &Contest) -> Offer {
    let mut offer = Offer::default();
    if let Some((run, roving)) = contest.roving() {
        let (_, mut deck) = Deck::deal(roving.route.seed(), roving.edition, run.mark_number());
        let earlier = run.legs().last().map_or(0, |leg| leg.given_up.len());
        for _ in 0..earlier {
            deck.detour(0);
        }
        let first = deck.detour(0);
        let another = |refused| deck.detour(refused);
        let card = proven(first, another, contest, (run, roving), &mut offer);
        offer.picks.push(Pick::Detour(card));
    }
    offer
}

/// The one that a link brings, or else three of different kinds, in different places. The setter is their proof.
fn spots(duel: &Duel, bout: &Bout) -> Vec<Card> {
    /// In each place, the marks of a roving whose safer cards will do.
    const MARKS: [&[usize]; 4] = [&[2, 3, 4], &[6, 7, 8], &[9, 11], &[13, 14]];
    if let Some(card) = duel.next_card(bout) {
        return vec![card.clone()];
    }
    let turn = duel.by_link.as_ref().map_or(0, |link| link.turn as usize);
    let number = 3 * turn + bout.rounds().len();
    let mut rng = Stream::Spots(number).of(duel.seed);
    let mut spots: Vec<Card> = Vec::new();
    while spots.len() < SPOTS {
        let mark = *one_of(MARKS[(number + spots.len()) % MARKS.len()], &mut rng);
        let ([card, _], _) = Deck::deal(rng.uniform().to_bits(), Edition::First, mark);
        if spots.iter().all(|other| other.kind != card.kind) {
            spots.push(Card { storm: 0.0, ..card });
        }
    }
    spots
}

/// The `first` card if it can be hit with what is carried, or else the first that can of those that
/// `another` draws in place of so many.
fn proven(
    first: Card,
    mut another: impl FnMut(u32) -> Card,
    contest: &Contest,
    (run, roving): (&Run, &Roving),
    offer: &mut Offer,
) -> Card {
    let dealt = |card| run.gear().eased(roving.edition.own(card));
    let mut card = dealt(first);
    for refused in 1..=MOST_TRIES {
        if prove(contest, &card).is_some() {
            return card;
        }
        offer.refused += 1;
        card = dealt(another(refused));
    }
    offer.unproven += 1;
    card
}

/// Every gift comes round once before any comes again. What is carried already gives way to the next.
fn gifts(seed: u64, run: &Run) -> Vec<Gift> {
    let shuffled = |pass| {
        let mut rng = Stream::Gifts(pass).of(seed);
        let mut gifts: Vec<Gift> = Gift::all().collect();
        gifts.sort_by_cached_key(|_| rng.uniform().to_bits());
        gifts
    };
    let earlier = (run.legs().len() / Run::GIFTS_EVERY).saturating_sub(1);
    let mut seen = BTreeSet::new();
    let onwards = (0..).flat_map(shuffled).skip(GIFTS * earlier);
    let new = onwards.filter(|&gift| !run.gear().has(gift) && seen.insert(gift));
    new.take(GIFTS).collect()
}
