//! The roving: its cards and gifts, how a run stands, and how it ended.

use super::Words;
use windage_game::{Card, Contest, Due, Flag, Gift, Leg, Route, Roving, Run, STORM_FROM, place_of};
use windage_notation::Named;

phrases! { "roving":
    IS, GOES_ON(mark, arrows), RECORD(flag), RULES, GO_ON, TODAYS, TODAYS_IS, TODAYS_BEST(flag), NEW,
    NEW_IS, SAME_AGAIN, PLANT_YOUR_FLAG, ROUTE(seed), MARKS(count), ARROWS(count), FLAG(marks, total),
    MARK(number), MULTIPLIER, CHOOSE_A_MARK(number, place), CHOOSE_A_TRICK(number), CHOOSE_A_GIFT,
    THE_STORM, SAFER, RICHER, WIND(speed), GUSTY, MOVING, CENTRED, PULLED_OFF, SPENT, LOST, FETCHED,
    EMPTY, LAST_ARROW, LAST_ARROW_AT_A_TRICK, AT_YOUR_FLAG, AT_THEIR_FLAG, PAST_YOUR_FLAG,
    PAST_THEIR_FLAG, THEIR_FLAG(flag), NEW_RECORD, BEST_SHOT(card, points),
    SCALE_IN_TICKS(speed, ticks), SCALE(speed, drift), DOWN_THE_LANE(speed),
    I_WALKED(route, flag, trail), WALK_WITH_ME, WIDE(width), DETOUR, DETOUR_IS, STAKE, STAKE_OF(stake),
    SUM(points, stake, multiplier), DONE_LATE, YOUR_FLAG, FRIENDS_FLAG, LIES_AHEAD(place, marks),
    WON, PRIZE,
}

impl Words {
    /// As in "Swinging lantern".
    pub fn card(self, card: &Card) -> &'static str {
        self.text_of(format!("cards-{}", card.kind))
    }

    pub(super) fn task_of(self, card: &Card) -> &'static str {
        self.text_of(format!("cards-{}.task", card.kind))
    }

    /// As in "55 m", "wind 4.5 m/s", "46 cm wide" and "gusty".
    pub fn terms_of(self, card: &Card) -> Vec<String> {
        let mut terms = vec![
            self.distance(card.distance_m.into()),
            self.fill(WIND, &[&card.wind_mps]),
        ];
        terms.extend(
            card.width()
                .map(|width| self.fill(WIDE, &[&self.length(width)])),
        );
        terms.extend(card.gusty.then(|| self.say(GUSTY).into()));
        terms.extend(card.is_moving().then(|| self.say(MOVING).into()));
        terms
    }

    /// As in "Swinging lantern · 55 m".
    pub fn card_at(self, card: &Card) -> String {
        format!(
            "{} · {}",
            self.card(card),
            self.distance(card.distance_m.into())
        )
    }

    /// That an arrow can be won, if the `run` is to choose a mark where one can.
    pub fn arrow_to_win(self, run: &Run) -> Option<&'static str> {
        (run.due() == Due::Mark && run.has_a_prize()).then(|| self.say(PRIZE))
    }

    pub fn gift(self, gift: Gift) -> &'static str {
        self.text_of(format!("gifts-{}", gift.name()))
    }

    pub fn use_of(self, gift: Gift) -> &'static str {
        self.text_of(format!("gifts-{}.does", gift.name()))
    }

    /// All that is carried, with the uses that are left of each thing that has some.
    pub fn gear(self, run: &Run) -> Option<String> {
        let name = |(gift, uses): (Gift, Option<u32>)| match uses {
            Some(uses) => format!("{} ({uses})", self.gift(gift)),
            None => self.gift(gift).into(),
        };
        let names: Vec<String> = run.gear().all().map(name).collect();
        (!names.is_empty()).then(|| names.join(" · "))
    }

    /// What is to be chosen now, if a `card` is among it.
    pub fn choice(self, run: &Run, card: Option<&Card>) -> String {
        let number = run.mark_number();
        match card {
            None => self.say(CHOOSE_A_GIFT).into(),
            Some(card) if card.is_a_trick() => self.fill(CHOOSE_A_TRICK, &[&number]),
            Some(_) => self.fill(CHOOSE_A_MARK, &[&number, &self.stage(number)]),
        }
    }

    pub fn arrows(self, count: u32) -> String {
        self.fill(ARROWS, &[&count])
    }

    /// As in "17 marks · 2340 points".
    pub fn flag(self, flag: Flag) -> String {
        self.fill(FLAG, &[&self.fill(MARKS, &[&flag.marks]), &flag.total])
    }

    pub(super) fn route(self, route: Route) -> String {
        match route {
            Route::Seed(seed) => self.fill(ROUTE, &[&seed]),
            Route::Date(date) => date.to_string(),
        }
    }

    /// What the latest arrow at a `leg` did to the quiver.
    pub fn fate(self, run: &Run, leg: &Leg) -> &'static str {
        self.say(match leg.score() {
            _ if run.due() == Due::Over => EMPTY,
            _ if leg.won_an_arrow => WON,
            _ if leg.is_centred() && leg.card.is_a_trick() => PULLED_OFF,
            _ if leg.is_centred() => CENTRED,
            0 if leg.was_fetched => FETCHED,
            0 => LOST,
            _ if leg.card.is_a_trick() => DONE_LATE,
            _ => SPENT,
        })
    }

    /// The flags that stand at the mark with this `number`, or that have been passed once it `is_cleared`.
    pub fn flags_at(
        self,
        roving: &Roving,
        number: usize,
        is_cleared: bool,
    ) -> Option<&'static str> {
        let phrases = match roving.flags_at(number) {
            [_, true] => [AT_THEIR_FLAG, PAST_THEIR_FLAG],
            [true, _] => [AT_YOUR_FLAG, PAST_YOUR_FLAG],
            _ => return None,
        };
        Some(self.say(phrases[usize::from(is_cleared)]))
    }

    /// A finished run's best shot, the record, and a friend's flag or else what lies ahead.
    pub fn end_of_a_run(self, contest: &Contest) -> Vec<String> {
        let Some((run, roving)) = contest.roving() else {
            return Vec::new();
        };
        let best = run.best().map(|leg| &run.legs()[leg]);
        let lines = [
            best.map(|leg| self.fill(BEST_SHOT, &[&self.card_at(&leg.card), &leg.points()])),
            match roving.record {
                _ if roving.is_a_record(run.flag()) => Some(self.say(NEW_RECORD).into()),
                record => record.map(|flag| self.fill(RECORD, &[&self.flag(flag)])),
            },
            roving
                .friend
                .map(|flag| self.fill(THEIR_FLAG, &[&self.flag(flag)]))
                .or_else(|| self.lies_ahead(run, roving)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// The next part of the walk that no run has come to, and how much further on it was.
    fn lies_ahead(self, run: &Run, roving: &Roving) -> Option<String> {
        let reached = run.mark_number();
        let furthest = roving
            .record
            .map_or(0, |flag| flag.marks as usize + 1)
            .max(reached);
        let next =
            (furthest + 1..=STORM_FROM).find(|&mark| place_of(mark) != place_of(furthest))?;
        let marks = self.fill(MARKS, &[&(next - reached)]);
        Some(self.fill(LIES_AHEAD, &[&self.stage(next), &marks]))
    }

    /// The name of the part of the walk that has the mark with this `number`.
    pub fn stage(self, number: usize) -> &'static str {
        match number {
            STORM_FROM.. => self.say(THE_STORM),
            _ => self.place(place_of(number)),
        }
    }

    /// The line that goes with its link. A dot for each mark tells how it went, and not what it was.
    pub fn invitation_to(self, run: &Run, roving: &Roving) -> String {
        const YELLOW: char = '\u{1f7e1}';
        const BLUE: char = '\u{1f535}';
        const ORANGE: char = '\u{1f7e0}';
        const BLACK: char = '\u{26ab}';
        if run.due() != Due::Over {
            return self.say(WALK_WITH_ME).into();
        }
        let dot = |leg: &Leg| match leg.misses() {
            0 if leg.is_centred() => YELLOW,
            0 if leg.score() > 0 => BLUE,
            _ if leg.score() > 0 => ORANGE,
            _ => BLACK,
        };
        let trail: String = run.legs().iter().map(dot).collect();
        self.fill(
            I_WALKED,
            &[&self.route(roving.route), &self.flag(run.flag()), &trail],
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_game::Language;

    #[test]
    fn every_mark_and_every_gift_has_its_words() {
        for words in [Words(Language::English), Words(Language::Chinese)] {
            for card in Card::of_every_kind() {
                assert!(!words.card(&card).is_empty(), "{}", card.kind);
                assert!(!words.task_of(&card).is_empty(), "{}", card.kind);
            }
            for &(name, gift) in Gift::ALL {
                assert!(
                    !words.gift(gift).is_empty() && !words.use_of(gift).is_empty(),
                    "{name}"
                );
            }
        }
    }
}
