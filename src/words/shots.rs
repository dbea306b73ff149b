//! What an arrow did, and why.

use super::names::METRES;
use super::{Phrase, Words};
use glam::DVec2;
use windage_archery::{Face, Struck};
use windage_game::{Contest, Played, Record, Role, Why, is_on_paper};

phrases! { "shots":
    HELD(offset), SWAYED(offset), SLIPPED(offset), SHORT_DRAW(offset), WIND_CARRIED(offset),
    GLANCED(offset), BOW_TURNED(offset), NOT_FULL, FELL_SHORT(length), TRUE_SHOT, TUMBLED, VEERED, LEFT(length),
    RIGHT(length), HIGH(length), LOW(length), AND, THEN, STOP(sentence), CENTIMETRES(number),
    GOLD(score), INNER_TEN(score), POINTS(score), ON_PAPER, IN_BOSS, IN_STAND, IN_GROUND, BOUNCED,
    OUT_OF_TIME, NEW_BEST(total),
}

/// A cause that is smaller than this is left out, m.
pub(super) const TRIFLE: f64 = 0.005;
/// In a contest, where there are more causes and the line must be read at a glance, m.
pub(super) const CONTEST_TRIFLE: f64 = 0.025;
/// Where so much is a trifle, offsets are given in metres, m.
const COARSE: f64 = 0.1;
/// A draw that lowers the arrow by more than this was not full, m.
const SHORT: f64 = 0.05;

impl Words {
    /// One line that splits a miss into its causes. With `sway_apart`, the arm's part of the hold
    /// is a cause of its own.
    pub fn why(self, why: &Why, archer: Role, sway_apart: bool) -> String {
        if why.tumbled {
            return self.say(TUMBLED).into();
        }
        if why.veered {
            return self.say(VEERED).into();
        }
        let (sway, trifle) = if sway_apart {
            (why.sway, CONTEST_TRIFLE)
        } else {
            (DVec2::ZERO, TRIFLE)
        };
        let arm = if archer == Role::Rival {
            SLIPPED
        } else {
            SWAYED
        };
        let mut causes = vec![(HELD, why.hold.map(|hold| hold - sway))];
        // An arrow that came down early met the others only below the ground, where they mean nothing.
        if why.short_by.is_none() {
            causes.extend([
                (SHORT_DRAW, why.draw),
                (WIND_CARRIED, why.wind),
                (arm, Some(sway)),
                (BOW_TURNED, why.bow_turn),
                (GLANCED, Some(why.glance)),
            ]);
        }
        let mut clauses = self.clauses(&causes, trifle);
        if let Some(metres) = why.short_by {
            clauses.extend(self.fell_short(why, metres));
        }
        self.sentence(&clauses)
    }

    /// The same for an arrow of any contest, on the course or off it.
    pub fn why_in(self, contest: &Contest, played: &Played) -> String {
        let sway_apart = contest.rules().is_a_contest();
        match &played.outcome {
            Some(outcome) => self.why_there(contest, played, outcome),
            None => self.why(&played.why, played.record.archer, sway_apart),
        }
    }

    /// One for each cause that is more than a `trifle`, m.
    pub(super) fn clauses(self, causes: &[(Phrase, Option<DVec2>)], trifle: f64) -> Vec<String> {
        let clause = |&(phrase, cause): &(Phrase, Option<DVec2>)| {
            let offset = self.offset_named(cause?, [LOW, HIGH], trifle)?;
            Some(self.fill(phrase, &[&offset]))
        };
        causes.iter().filter_map(clause).collect()
    }

    /// The clauses for an arrow that came down so many `metres` early.
    pub(super) fn fell_short(self, why: &Why, metres: f64) -> Vec<String> {
        let mut clauses = Vec::new();
        if why.draw.is_none_or(|by| by.y < -SHORT) {
            clauses.push(self.say(NOT_FULL).into());
        }
        clauses.push(self.fill(FELL_SHORT, &[&self.distance(metres)]));
        clauses
    }

    /// With no clauses, nothing moved the arrow.
    pub(super) fn sentence(self, clauses: &[String]) -> String {
        let mut line = if clauses.is_empty() {
            self.fill(STOP, &[&self.say(TRUE_SHOT)])
        } else {
            self.fill(STOP, &[&clauses.join(self.say(THEN))])
        };
        if let Some(first) = line.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        line
    }

    /// Left or right, and then whatever the two ways of the second axis are called.
    pub(super) fn offset_named(
        self,
        by: DVec2,
        [under, over]: [Phrase; 2],
        trifle: f64,
    ) -> Option<String> {
        // One line keeps to one unit, however large some of its figures are.
        let length = |metres: f64| {
            if trifle < COARSE {
                self.fill(CENTIMETRES, &[&format!("{:.0}", metres * 100.0)])
            } else {
                self.fill(METRES, &[&format!("{metres:.1}")])
            }
        };
        let mut parts = Vec::new();
        for (metres, less, more) in [(by.x, LEFT, RIGHT), (by.y, under, over)] {
            if metres.abs() > trifle {
                let way = if metres < 0.0 { less } else { more };
                parts.push(self.fill(way, &[&length(metres.abs())]));
            }
        }
        (!parts.is_empty()).then(|| parts.join(self.say(AND)))
    }

    /// To the millimetre, where a centimetre would be too coarse.
    pub fn fine_length(self, metres: f64) -> String {
        if metres < 0.095 {
            self.fill(CENTIMETRES, &[&format!("{:.1}", metres * 100.0)])
        } else {
            self.length(metres)
        }
    }

    /// To the centimetre, or from a metre on to a tenth of one.
    pub fn length(self, metres: f64) -> String {
        if metres < 0.995 {
            self.fill(CENTIMETRES, &[&format!("{:.0}", metres * 100.0)])
        } else {
            self.fill(METRES, &[&format!("{metres:.1}")])
        }
    }

    /// The score, or what was struck instead.
    pub fn outcome(self, record: &Record, face: Face) -> String {
        if let Some(thing) = &record.thing {
            return self.fill(super::course_shots::MISS, &[&self.name_of(thing)]);
        }
        let on_paper = record.spot().is_some_and(|spot| is_on_paper(face, spot));
        let phrase = match (record.hit, record.score) {
            (None, _) => OUT_OF_TIME,
            _ if !record.stuck => BOUNCED,
            _ if record.x => INNER_TEN,
            (Some(Struck::Face), score) if score == face.rings() => GOLD,
            (Some(Struck::Face), _) => POINTS,
            (Some(Struck::Boss), _) if on_paper => ON_PAPER,
            (Some(Struck::Boss), _) => IN_BOSS,
            (Some(Struck::Stand), _) => IN_STAND,
            _ => IN_GROUND,
        };
        self.fill(phrase, &[&record.score])
    }

    pub fn new_best(self, six: u32) -> String {
        self.fill(NEW_BEST, &[&six])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_game::*;

    const ENGLISH: Words = Words(Language::English);

    #[test]
    fn the_line_names_each_cause_that_matters() {
        let by = |right| Some(DVec2::new(right, 0.004));
        let why = Why {
            hold: by(-0.18),
            sway: DVec2::X * 0.06,
            draw: by(0.0),
            bow_turn: by(0.01),
            wind: by(0.22),
            gust: DVec2::ZERO,
            tumbled: false,
            veered: false,
            short_by: None,
            mark: DVec2::ZERO,
            sight: DVec2::ZERO,
            glance: DVec2::ZERO,
            distance: 40.0,
        };
        assert_eq!(
            ENGLISH.why(&why, Role::You, false),
            "Aimed 18 cm left; wind carried it 22 cm right; the bow turned 1 cm right."
        );
        assert_eq!(
            ENGLISH.why(&why, Role::You, true),
            "Aimed 24 cm left; wind carried it 22 cm right; the arm swayed 6 cm right."
        );
        let short = Why {
            draw: Some(DVec2::NEG_Y * 30.0),
            short_by: Some(12.0),
            ..why
        };
        assert_eq!(
            ENGLISH.why(&short, Role::You, false),
            "Aimed 18 cm left; the draw was not full; it came down 12 m short of the target."
        );
        let chinese = Words(Language::Chinese).why(&why, Role::You, false);
        assert!(chinese.starts_with("瞄点偏左 18 厘米；"));
    }

    #[test]
    fn a_hit_in_the_papers_corner_is_not_in_the_straw() {
        let mut rules = Rules::practice(Difficulty::Normal, 0);
        rules.venue.conditions.air_density = 0.0;
        let contest = Contest::new(rules).unwrap();
        let kit = Kit::new(&contest, Role::You, &ArrowChoice::Balanced).unwrap();
        for (hold, words) in [
            ([0.38, 0.38], "outside the rings"),
            ([0.5, 0.0], "in the straw"),
        ] {
            let played = kit
                .play(&contest, Attempt::steady(hold.into(), 0.0))
                .unwrap();
            assert!(
                ENGLISH
                    .outcome(&played.record, Face::FiveRing)
                    .ends_with(words)
            );
        }
    }
}
