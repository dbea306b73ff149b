//! Sentences built from the state of the game.

use super::{Language, Phrase, phrases as p};
use crate::game::{ArrowChoice, Difficulty, Named, Notice, Preset, Rules, Why};
use glam::DVec2;
use windage_archery::{Arrow, Face, Shot, Struck};

impl Language {
    /// One line that splits a miss into its causes. Those under half a centimetre are left out.
    pub fn why(self, why: &Why) -> String {
        if why.tumbled {
            return self.say(p::TUMBLED).into();
        }
        let causes = [
            (p::HELD, why.hold),
            (p::SHORT_DRAW, why.draw),
            (p::WIND_CARRIED, why.wind),
            (p::BOW_TURNED, why.bow_turn),
        ];
        let clause = |(phrase, cause): (Phrase, Option<DVec2>)| {
            Some(self.fill(phrase, &[&self.offset(cause?)?]))
        };
        // An arrow that came down early met the other causes only below the ground, where they mean nothing.
        let mut clauses: Vec<String> = causes
            .into_iter()
            .take(if why.short_by.is_some() { 1 } else { 4 })
            .filter_map(clause)
            .collect();
        if let Some(metres) = why.short_by {
            clauses.extend(
                why.draw
                    .is_none_or(|by| by.y < -0.05)
                    .then(|| self.say(p::NOT_FULL).into()),
            );
            clauses.push(self.fill(p::FELL_SHORT, &[&self.distance(metres)]));
        } else if clauses.is_empty() {
            clauses.push(self.say(p::TRUE_SHOT).into());
        }
        let mut line = self.fill(p::STOP, &[&clauses.join(self.say(p::THEN))]);
        line.get_mut(..1).map(str::make_ascii_uppercase);
        line
    }

    fn offset(self, by: DVec2) -> Option<String> {
        let part = |(metres, less, more): (f64, Phrase, Phrase)| {
            let length = match metres.abs() {
                size if size <= 0.005 => return None,
                size if size < 0.995 => {
                    self.fill(p::CENTIMETRES, &[&format!("{:.0}", size * 100.0)])
                }
                size => self.fill(p::METRES, &[&format!("{size:.1}")]),
            };
            Some(self.fill(if metres < 0.0 { less } else { more }, &[&length]))
        };
        let parts: Vec<String> = [(by.x, p::LEFT, p::RIGHT), (by.y, p::LOW, p::HIGH)]
            .into_iter()
            .filter_map(part)
            .collect();
        (!parts.is_empty()).then(|| parts.join(self.say(p::AND)))
    }

    /// The score, or what was struck instead.
    pub fn outcome(self, shot: &Shot, face: Face) -> String {
        let phrase = match (shot.struck(), shot.score()) {
            _ if !shot.impact().stuck => p::BOUNCED,
            (Struck::Face, 1) => p::ONE_POINT,
            (Struck::Face, score) if score == face.rings() => {
                return format!("{} {}", self.say(p::GOLD), self.fill(p::POINTS, &[&score]));
            }
            (Struck::Face, score) => return self.fill(p::POINTS, &[&score]),
            (Struck::Boss, _) => p::IN_BOSS,
            (Struck::Stand, _) => p::IN_STAND,
            _ => p::IN_GROUND,
        };
        self.say(phrase).into()
    }

    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::NotSaved(reason) => self.fill(p::NOT_SAVED, &[reason]),
            Notice::SetAside { name, reason } => self.fill(p::SET_ASIDE, &[name, reason]),
            Notice::TornLine => self.say(p::TORN_LINE).into(),
            Notice::SecondGame(name) => self.fill(p::SECOND_GAME, &[name]),
            Notice::Refused(reason) => self.fill(p::REFUSED, &[reason]),
            #[cfg(target_arch = "wasm32")]
            Notice::BadLink(part) => self.fill(p::BAD_LINK, &[part]),
        }
    }

    /// As in "Normal · Recurve · 40 m".
    pub fn rules(self, rules: &Rules) -> String {
        format!(
            "{} · {} · {}",
            self.difficulty(rules.difficulty),
            self.bow(rules),
            self.distance(rules.distance)
        )
    }

    pub fn distance(self, metres: f64) -> String {
        self.fill(p::METRES, &[&((metres * 10.0).round() / 10.0)])
    }

    pub fn difficulty(self, difficulty: Difficulty) -> &'static str {
        self.say(match difficulty {
            Difficulty::Easy => p::EASY,
            Difficulty::Normal => p::NORMAL,
            Difficulty::Hard => p::HARD,
        })
    }

    pub fn bow(self, rules: &Rules) -> &'static str {
        self.say(match Preset::named(&rules.setup_name) {
            Some(Preset::Longbow) => p::LONGBOW,
            Some(Preset::Recurve) => p::RECURVE,
            Some(Preset::Compound) => p::COMPOUND,
            None => p::OWN_FILE,
        })
    }

    /// What it is like, and what it will do.
    pub fn arrow_facts(self, choice: &ArrowChoice, arrow: &Arrow) -> String {
        let habit = match choice {
            ArrowChoice::Balanced => p::BALANCED_HABIT,
            ArrowChoice::HeavyPoint => p::HEAVY_POINT_HABIT,
            ArrowChoice::Bare => p::BARE_HABIT,
            ArrowChoice::TailHeavy => p::TAIL_HEAVY_HABIT,
            ArrowChoice::Own(_) => p::OWN_HABIT,
        };
        let (grams, share) = (
            (arrow.mass() * 1e3).round(),
            (100.0 * arrow.balance() / arrow.spec().length).round(),
        );
        self.fill(
            p::ARROW_FACTS,
            &[&self.arrow(choice), &self.say(habit), &grams, &share],
        )
    }

    pub fn arrow(self, choice: &ArrowChoice) -> &'static str {
        self.say(match choice {
            ArrowChoice::Balanced => p::BALANCED,
            ArrowChoice::HeavyPoint => p::HEAVY_POINT,
            ArrowChoice::Bare => p::BARE,
            ArrowChoice::TailHeavy => p::TAIL_HEAVY,
            ArrowChoice::Own(_) => p::OWN_FILE,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_names_each_cause_that_matters() {
        let by = |right| Some(DVec2::new(right, 0.004));
        let why = Why {
            hold: by(-0.18),
            draw: by(0.0),
            bow_turn: by(0.01),
            wind: by(0.22),
            tumbled: false,
            short_by: None,
        };
        assert_eq!(
            Language::English.why(&why),
            "Held 18 cm left; wind carried it 22 cm right; the bow turned 1 cm right."
        );
        let short = Why {
            draw: Some(DVec2::NEG_Y * 30.0),
            short_by: Some(12.0),
            ..why
        };
        assert_eq!(
            Language::English.why(&short),
            "Held 18 cm left; the draw was not full; it came down 12 m short of the target."
        );
        assert!(
            Language::Chinese
                .why(&why)
                .starts_with("瞄点偏左 18 厘米；")
        );
    }
}
