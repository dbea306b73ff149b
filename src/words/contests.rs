//! How a contest stands, and how it ended.

use super::Words;
use super::course::stars;
use super::roving::{LAST_ARROW, LAST_ARROW_AT_A_TRICK};
use std::cmp::Ordering;
use windage_game::{Card, Cause, Contest, Entrant, Medal, Record, Rival, Role, Stake};

phrases! { "contests":
    TO_WIN_MATCH(score), POINTS_TO_WIN(score), TO_WIN_SET(score), TO_TIE(score), TO_SURVIVE(score),
    TO_BE_NEARER(score), SET_WON(ours, theirs), SET_LOST(name, theirs, ours),
    SET_TIED(ours, theirs), SHOOT_AGAIN, YOU_WIN(ours, theirs), THEY_WIN(name, theirs, ours),
    A_TIE(ours, theirs), OUT_OF(total, most), BRONZE, SILVER, GOLD, MEDAL_WON(medal),
    MEDAL_NEXT(total, medal), NOTHING_LOST, WIND_COST(cost, dropped), SWAY_COST(cost, dropped),
    HOLD_COST(cost, dropped), DRAW_COST(cost, dropped), CLOCK_COST(cost, dropped), NOVICE_HABIT,
    CLUB_HABIT, COUNTY_HABIT, NATIONAL_HABIT, CHAMPION_HABIT, IN_A_ROW(golds), PERFECT(count), GOLDS(golds),
    IMPROVED, ALL_SCORED, BEST_ARROW(score), LEARNT, SPLIT_ONE, FOUND_THE_SECRET, PULLED_IT_OFF, IN_PAR,
}

impl Words {
    /// The medal that a daily's total wins, and what the next one takes.
    pub fn medal(self, total: u64) -> String {
        let name = |medal| {
            self.say(match medal {
                Medal::Bronze => BRONZE,
                Medal::Silver => SILVER,
                Medal::Gold => GOLD,
            })
        };
        let won = Medal::won_by(total).map(|won| self.fill(MEDAL_WON, &[&name(won)]));
        let next =
            Medal::above(total).map(|next| self.fill(MEDAL_NEXT, &[&next.least(), &name(next)]));
        won.into_iter().chain(next).collect::<Vec<_>>().join(" · ")
    }

    pub fn golds_in_a_row(self, golds: u32) -> String {
        self.fill(IN_A_ROW, &[&golds])
    }

    /// The best that can truly be said of your arrows.
    pub fn highlight(self, contest: &Contest) -> String {
        /// So many golds in a row are worth more than their count, and so many arrows make an end.
        const A_RUN: u32 = 3;
        const AN_END: usize = 3;
        let tally = contest.tally(Role::You);
        let yours = contest
            .records()
            .iter()
            .filter(|record| record.archer == Role::You);
        let scores: Vec<u32> = yours.map(|record| record.score).collect();
        let first: u32 = scores.iter().take(AN_END).sum();
        let last: u32 = scores.iter().rev().take(AN_END).sum();
        let best = scores.iter().copied().max().unwrap_or(0);
        let has = |feat: fn(&Record) -> bool| {
            contest
                .records()
                .iter()
                .any(|record| record.archer == Role::You && feat(record))
        };
        let is_a_trick = contest
            .station()
            .is_some_and(|station| station.is_a_trick());
        if has(|record| record.split) {
            self.say(SPLIT_ONE).into()
        } else if has(|record| record.secret) {
            self.say(FOUND_THE_SECRET).into()
        } else if is_a_trick {
            self.say([LEARNT, PULLED_IT_OFF, PULLED_IT_OFF, IN_PAR][best as usize])
                .into()
        } else if tally.most_golds_in_a_row >= A_RUN {
            self.golds_in_a_row(tally.most_golds_in_a_row)
        } else if tally.golds > 0 && contest.station().is_some() {
            self.fill(PERFECT, &[&tally.golds])
        } else if tally.golds > 0 {
            self.fill(GOLDS, &[&tally.golds])
        } else if scores.len() >= 2 * AN_END && last >= first + AN_END as u32 {
            self.say(IMPROVED).into()
        } else if best > 0 && !scores.contains(&0) {
            self.say(ALL_SCORED).into()
        } else if best > 0 {
            self.fill(BEST_ARROW, &[&best])
        } else {
            self.say(LEARNT).into()
        }
    }

    /// What the next arrow needs, if it is one that can decide something.
    pub fn need(self, contest: &Contest) -> Option<String> {
        let need = contest.need()?;
        let card = contest.station().and_then(|station| station.card.as_ref());
        let phrase = match need.stake {
            _ if card.is_some_and(Card::is_a_trick) => LAST_ARROW_AT_A_TRICK,
            _ if card.is_some() => LAST_ARROW,
            _ if contest.station().is_some() => POINTS_TO_WIN,
            Stake::Match => TO_WIN_MATCH,
            Stake::Set => TO_WIN_SET,
            Stake::Tie => TO_TIE,
            Stake::Survive => TO_SURVIVE,
            Stake::Nearer => TO_BE_NEARER,
        };
        Some(self.fill(phrase, &[&need.score]))
    }

    /// How the set went, if the latest arrow ended one and the match goes on.
    pub fn set_result(self, contest: &Contest) -> Option<String> {
        let sets = contest.sets().filter(|_| !contest.is_finished())?;
        let [ours, theirs] = sets
            .scores()
            .each_ref()
            .map(|side| side.iter().sum::<u32>());
        let opponent = self.entrant(contest.rules().opponent()?);
        Some(match sets.result()? {
            _ if sets.is_shoot_off() => self.say(SHOOT_AGAIN).into(),
            Ordering::Greater => self.fill(SET_WON, &[&ours, &theirs]),
            Ordering::Less => self.fill(SET_LOST, &[&opponent, &theirs, &ours]),
            Ordering::Equal => self.fill(SET_TIED, &[&ours, &theirs]),
        })
    }

    /// The score of a finished contest, after any stars that it earned.
    pub fn result(self, contest: &Contest) -> String {
        match contest.stars() {
            Some(earned) => format!("{} {}", stars(earned), self.score(contest)),
            None => self.score(contest),
        }
    }

    /// The score alone.
    pub fn score(self, contest: &Contest) -> String {
        if contest.bout().is_some() {
            return self.end_of_a_duel(contest);
        }
        if let Some(run) = contest.run() {
            return self.flag(run.flag());
        }
        let total = contest.tally(Role::You).total;
        let [ours, theirs] = match contest.sets() {
            Some(sets) => sets.points().map(u64::from),
            None => [total, contest.ghost_total(contest.ghosts().len())],
        };
        let opponent = self.entrant(contest.rules().opponent().unwrap_or(Entrant::Friend));
        match contest.result() {
            Some(Ordering::Greater) => self.fill(YOU_WIN, &[&ours, &theirs]),
            Some(Ordering::Less) => self.fill(THEY_WIN, &[&opponent, &theirs, &ours]),
            Some(Ordering::Equal) => self.fill(A_TIE, &[&ours, &theirs]),
            None => self
                .end_of_a_trick(contest)
                .unwrap_or_else(|| self.fill(OUT_OF, &[&total, &possible(contest)])),
        }
    }

    /// What cost you most, and what to do about it.
    pub fn cost(self, contest: &Contest) -> String {
        let tally = contest.tally(Role::You);
        let dropped = possible(contest) - tally.total;
        let (cause, points) = tally.cost.ranked()[0];
        let phrase = match cause {
            _ if dropped == 0 => NOTHING_LOST,
            Cause::Wind => WIND_COST,
            Cause::Sway => SWAY_COST,
            Cause::Hold => HOLD_COST,
            Cause::Draw => DRAW_COST,
            Cause::Clock => CLOCK_COST,
        };
        self.fill(phrase, &[&points.round().max(1.0), &dropped])
    }

    pub fn habit(self, rival: Rival) -> &'static str {
        self.say(match rival {
            Rival::Novice => NOVICE_HABIT,
            Rival::Club => CLUB_HABIT,
            Rival::County => COUNTY_HABIT,
            Rival::National => NATIONAL_HABIT,
            Rival::Champion => CHAMPION_HABIT,
        })
    }
}

/// The most that your arrows could have scored.
pub(super) fn possible(contest: &Contest) -> u64 {
    contest.tally(Role::You).arrows as u64 * u64::from(contest.rules().venue.best_score())
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_game::Language;

    #[test]
    fn a_total_names_its_medal_and_the_next() {
        let medal = |total| Words(Language::English).medal(total);
        assert_eq!(medal(83), "It takes 84 for bronze");
        assert_eq!(medal(84), "A bronze medal · It takes 100 for silver");
        assert_eq!(medal(120), "A gold medal");
    }
}
