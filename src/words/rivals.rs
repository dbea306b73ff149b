//! Who the rivals are, what they say, and what their bows are like.

use super::Words;
use windage_game::{Contest, Entrant, Rival};
use windage_notation::{Named, Preset};

phrases! { "rivals":
    YOUR_BOW, CABINET, PRIZE(bow, nature), INTRODUCTION(name, trade), QUOTED(name, line),
}

/// When a rival speaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Greeting,
    /// After an arrow of their own.
    Good,
    Bad,
    /// At the end.
    Victory,
    Beaten,
}

impl Words {
    /// From `cast.ftl`.
    fn of_the_cast(self, who: &str, what: &str) -> &'static str {
        self.text_of(format!("cast-{who}-{what}"))
    }

    /// As in "Pip, the post girl".
    pub fn introduction(self, rival: Rival) -> String {
        let entrant = Entrant::Rival(rival);
        self.fill(
            INTRODUCTION,
            &[
                &self.entrant(entrant),
                &self.of_the_cast(entrant.name(), "trade"),
            ],
        )
    }

    /// They take their lines in `turn`.
    pub fn said_by(self, rival: Rival, occasion: Occasion, turn: usize) -> &'static str {
        let what = format!("{occasion:?}").to_lowercase();
        let lines: Vec<&str> = self
            .of_the_cast(Entrant::Rival(rival).name(), &what)
            .split('|')
            .collect();
        lines[turn % lines.len()]
    }

    /// The same after their name.
    pub fn quoted(self, rival: Rival, occasion: Occasion, turn: usize) -> String {
        self.fill(
            QUOTED,
            &[
                &self.entrant(Entrant::Rival(rival)),
                &self.said_by(rival, occasion, turn),
            ],
        )
    }

    /// What it is better and worse at than the club recurve.
    pub fn nature_of(self, bow: Preset) -> &'static str {
        self.of_the_cast("bow", bow.name())
    }

    /// What the rival of a finished match says, and the prize for beating them.
    pub fn parting(self, contest: &Contest) -> Option<(String, Option<String>)> {
        let (rival, result) = contest.rules().host().zip(contest.result())?;
        let occasion = if result.is_gt() {
            Occasion::Beaten
        } else {
            Occasion::Victory
        };
        let is_won = result.is_gt() && contest.rules().is_for_the_ladder();
        Some((
            self.quoted(rival, occasion, 0),
            is_won.then(|| self.prize(rival)),
        ))
    }

    /// What beating a rival gives.
    pub fn prize(self, rival: Rival) -> String {
        self.fill(
            PRIZE,
            &[
                &self.preset(Some(rival.bow())),
                &self.nature_of(rival.bow()),
            ],
        )
    }
}

#[test]
fn every_rival_has_a_line_for_every_occasion_in_each_language() {
    use Occasion::*;
    for &(_, language) in windage_game::Language::ALL {
        let words = Words(language);
        for rival in Rival::LADDER {
            let mut said = [Greeting, Good, Bad, Victory, Beaten]
                .map(|when| words.said_by(rival, when, 0))
                .to_vec();
            said.push(words.of_the_cast(Entrant::Rival(rival).name(), "trade"));
            said.extend([rival.bow(), Preset::Recurve].map(|bow| words.nature_of(bow)));
            assert!(!said.contains(&""), "{rival:?} {language:?}");
        }
    }
}
