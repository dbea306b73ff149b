//! What is said to a friend who is sent a link.

use super::Words;
use super::contests::possible;
use super::course::stars;
use windage_game::{Contest, Role};

phrases! { "invitations":
    I_SHOT(total, most), I_EARNED(stars, station, total, most), I_DID(stars, station), TRY_THIS(station), SAME_WIND,
}

impl Words {
    /// The line that goes with a link. It has no question mark, so the link can be read from after it.
    pub fn invitation(self, contest: &Contest) -> String {
        if let Some((run, roving)) = contest.roving() {
            return self.invitation_to(run, roving);
        }
        if let Some(bout) = contest.bout() {
            return self.invitation_to_a_duel(bout).into();
        }
        let total = contest.tally(Role::You).total;
        if let Some((station, earned)) = contest.station().zip(contest.stars()) {
            let name = self.station(station);
            if !contest.is_finished() {
                return self.fill(TRY_THIS, &[&name]);
            }
            if station.is_a_trick() {
                return self.fill(I_DID, &[&stars(earned), &name]);
            }
            return self.fill(
                I_EARNED,
                &[&stars(earned), &name, &total, &possible(contest)],
            );
        }
        if contest.is_finished() && contest.rules().as_daily().is_some() {
            return self.fill(I_SHOT, &[&total, &possible(contest)]);
        }
        self.say(SAME_WIND).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_game::{Difficulty, Language, Rules, link};

    #[test]
    fn a_link_is_read_from_under_any_invitation() {
        let query =
            link::write(&Contest::new(Rules::practice(Difficulty::Hard, 7)).unwrap()).unwrap();
        for language in [Language::English, Language::Chinese] {
            for invitation in [I_SHOT, I_EARNED, I_DID, TRY_THIS, SAME_WIND]
                .map(|phrase| Words(language).say(phrase))
            {
                let read = link::read(&format!("{invitation}\nwindage play --link \"{query}\""));
                assert!(read.request.is_some() && read.fault.is_none(), "{read:?}");
                assert_eq!(format!("{read:?}"), format!("{:?}", link::read(&query)));
            }
        }
    }
}
