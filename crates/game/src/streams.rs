//! The game's streams of random numbers. None ever changes, so that saved seeds and dates keep their meaning.

use windage_archery::rng::Rng;

/// What a stream is for. Each use of a seed has its own.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    /// The mean wind of this arrow of a practice round.
    PracticeWind(usize),
    Weather,
    Arm,
    /// A program's hand, on this arrow of a contest.
    Hand(usize),
    /// Where a station's trees stand.
    Woods,
    /// How the string leaves the fingers.
    Fingers,
    /// How a scripted player misjudges the wind, on this arrow of a contest.
    Eye(usize),
    /// The cards that a roving offers before this mark.
    Cards(usize),
    /// The order of a roving's gifts, on this pass through them all.
    Gifts(usize),
    /// The ground of a roving's mark, and what stands round it.
    Dressing,
    /// How a scripted player misjudges a lead, on this arrow.
    Lead(usize),
    /// The spots that a duel offers for this shot.
    Spots(usize),
}

impl Stream {
    /// This stream of a `seed`.
    pub fn of(self, seed: u64) -> Rng {
        let (family, member) = match self {
            Self::PracticeWind(arrow) => (0u128, arrow),
            Self::Weather => (1, 0),
            Self::Arm => (2, 0),
            Self::Hand(arrow) => (3, arrow),
            Self::Woods => (4, 0),
            Self::Fingers => (5, 0),
            Self::Eye(arrow) => (6, arrow),
            Self::Cards(mark) => (7, mark),
            Self::Gifts(pass) => (8, pass),
            Self::Dressing => (9, 0),
            Self::Lead(arrow) => (10, arrow),
            Self::Spots(shot) => (11, shot),
        };
        Rng::for_contests(seed, (family << 64) + member as u128)
    }
}

/// Any of some `things`, of which there is at least one.
pub(crate) fn one_of<'a, T>(things: &'a [T], rng: &mut Rng) -> &'a T {
    &things[(rng.uniform() * things.len() as f64) as usize]
}
