//! What is said in a duel.

use super::Words;
use windage_game::{Bout, Call, Contest, Duel, Entrant, Goal, Mode, Played, Step};
use windage_notation::text::shown;

phrases! { "duel":
    IS, RULES, BY_LINK, BY_LINK_IS, HERE, HERE_IS, START, PLAYERS, RENAME, NAME, DONE, PLAYER(number),
    PICK, SET_ONE, THEY_SET, CHALLENGED, TRY(name, number, tries), MATCH_WITHIN(length), MATCH_THING(thing),
    SET, NOT_SET, MATCHED(name), AGAIN(tries), LETTER(name, letters), STRUCK(thing),
    NO_LETTERS, LETTERS(name, letters), YOUR_MOVE, FRIENDS_MOVE, MOVE_OF(name), TURN(number),
    YOU_WIN, WINS(name), TURN_SHOT, SEND, SEND_THE_END, THEY_WILL_ANSWER, THEY_WILL_SEE, ANOTHER,
    MATCH_MINE, YOUR_PICK, YOU_GOT_ME,
}

/// As in "A-R-R".
fn spelt(letters: u8) -> String {
    let earned: Vec<String> = Bout::WORD
        .chars()
        .take(letters.into())
        .map(String::from)
        .collect();
    earned.join("-")
}

impl Words {
    /// A player's `name`, or if it is blank their number.
    pub fn name_or_number(self, name: &str, player: usize) -> String {
        match name.trim() {
            "" => self.fill(PLAYER, &[&(player + 1)]),
            name => shown(name),
        }
    }

    /// What one of a duel's players is called, counted from 0.
    pub fn player(self, contest: &Contest, player: usize) -> String {
        match contest.rules().as_duel_here() {
            Some(duel) => self.name_or_number(&duel.names[player], player),
            None => self.entrant([Entrant::You, Entrant::Sender][player]).into(),
        }
    }

    /// Each player's name and letters.
    pub fn letters(self, contest: &Contest) -> Vec<String> {
        let line = |(player, &count): (usize, &u8)| {
            let letters = if count == 0 {
                self.say(NO_LETTERS).into()
            } else {
                spelt(count)
            };
            self.fill(LETTERS, &[&self.player(contest, player), &letters])
        };
        contest
            .bout()
            .map_or(&[][..], Bout::letters)
            .iter()
            .enumerate()
            .map(line)
            .collect()
    }

    /// The same on one short line, which has no room for names that were typed.
    pub fn score_of_a_duel(self, contest: &Contest) -> String {
        let Some(bout) = contest
            .bout()
            .filter(|_| contest.rules().entrants.len() == 1)
        else {
            return self.letters(contest).join(" · ");
        };
        let each = bout.letters().iter().map(|&count| {
            if count == 0 {
                "–"
            } else {
                &Bout::WORD[..count.into()]
            }
        });
        format!(
            "{} · {}",
            self.say(HERE),
            each.collect::<Vec<_>>().join(" / ")
        )
    }

    /// Who moves next, and what they have to do.
    pub fn move_due(self, contest: &Contest) -> [String; 2] {
        let Some(bout) = contest.bout() else {
            return Default::default();
        };
        let name = self.player(contest, bout.player());
        match (bout.step(), bout.goal()) {
            (Step::Shoot(_, tries), Some(goal)) => [
                self.fill(TRY, &[&name, &(tries + 1), &Bout::TRIES]),
                match goal {
                    Goal::Within(most) => {
                        self.fill(MATCH_WITHIN, &[&self.length(f64::from(most) / 100.0)])
                    }
                    Goal::Thing(thing) => self.fill(MATCH_THING, &[&self.name_of(&thing)]),
                },
            ],
            (Step::Shoot(..), None) if contest.up() == Some(Entrant::Sender) => {
                [name, self.say(THEY_SET).into()]
            }
            (Step::Shoot(..), None) => [name, self.say(SET_ONE).into()],
            _ => [name, self.say(PICK).into()],
        }
    }

    /// What the latest arrow did to it.
    pub fn call(self, contest: &Contest) -> Option<String> {
        let bout = contest.bout()?;
        let (player, call) = bout.call()?;
        let name = self.player(contest, player);
        Some(match call {
            Call::Set => self.say(SET).into(),
            Call::NotSet => self.say(NOT_SET).into(),
            Call::Matched => self.fill(MATCHED, &[&name]),
            Call::Again(tries) => self.fill(AGAIN, &[&tries]),
            Call::Letter => self.fill(LETTER, &[&name, &spelt(bout.letters()[player])]),
        })
    }

    /// Where an arrow went. A duel has no points.
    pub fn struck_in_a_duel(self, played: &Played) -> String {
        let Some(outcome) = &played.outcome else {
            return String::new();
        };
        match (outcome.figure, &played.record.thing) {
            (Some(figure), _) => self.measured(outcome.task(), figure),
            (None, Some(thing)) => self.fill(STRUCK, &[&self.name_of(thing)]),
            (None, None) => self.points(outcome),
        }
    }

    /// A turn that has been sent goes by its number, since the duel may have gone on without it.
    pub(super) fn title_of_a_duel(self, contest: &Contest, duel: &Duel) -> String {
        let is_over = matches!(contest.bout().map(Bout::step), Some(Step::Over(_)));
        match &duel.by_link {
            Some(link) if contest.is_finished() && !is_over => {
                let turn = self.fill(TURN, &[&(link.turn + 1)]);
                format!("{} · {turn}", self.mode(Mode::Duel))
            }
            _ => self.whose_move(contest),
        }
    }

    /// As in "Duel · your turn".
    pub fn whose_move(self, contest: &Contest) -> String {
        let is_by_link = contest
            .rules()
            .as_duel()
            .is_some_and(|duel| duel.by_link.is_some());
        let whose = match contest.bout().map(Bout::step) {
            Some(Step::Over(_)) => self.end_of_a_duel(contest),
            _ if is_by_link => self
                .say(if contest.is_finished() {
                    FRIENDS_MOVE
                } else {
                    YOUR_MOVE
                })
                .into(),
            _ => self.fill(
                MOVE_OF,
                &[&self.player(contest, contest.bout().map_or(0, Bout::player))],
            ),
        };
        format!("{} · {whose}", self.mode(Mode::Duel))
    }

    /// Who has won, or else that the turn is over.
    pub(super) fn end_of_a_duel(self, contest: &Contest) -> String {
        match contest.bout().map(Bout::step) {
            _ if contest.is_won() => self.say(YOU_WIN).into(),
            Some(Step::Over(winner)) => self.fill(WINS, &[&self.player(contest, winner)]),
            _ => self.say(TURN_SHOT).into(),
        }
    }

    /// The line that goes with a turn's link.
    pub fn invitation_to_a_duel(self, bout: &Bout) -> &'static str {
        self.say(match bout.step() {
            Step::Over(_) => YOU_GOT_ME,
            Step::Shoot(..) => MATCH_MINE,
            Step::Pick(_) => YOUR_PICK,
        })
    }
}
