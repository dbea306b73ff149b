//! What an arrow did at a station, and why.

use super::course::SENTENCES;
use super::figures::{marks_travel, off_the_mark};
use super::shots::{self as s, CONTEST_TRIFLE};
use super::{Phrase, Words};
use glam::{DVec2, DVec3};
use windage_game::{Contest, Measure, Outcome, Played, Task};

phrases! { "outcomes":
    MISS(thing), NO_POINTS, DONE, NOT_YET, ROBIN_HOOD, SECRET(thing), FROM_CENTRE(length), FROM_FLAG(length), FROM_MIDDLE(length),
    SWUNG(length), SPUN(turns), TWISTED(angle), SIGHT_PUT(offset), MARK_MOVED(thing, length),
    LEAD_SHORT(length), LEAD_OVER(length), LEAD_RIGHT, IN_THE_WAY(thing), ARC_MET(thing, height),
    CAME_DOWN(offset), AT_THE_FLAG, LONG(length), SHORT(length), BROUGHT(momentum, mass, speed),
    LEVERED(lever, momentum), LEFT_OF_CENTRE(lever), RIGHT_OF_CENTRE(lever),
}

/// A cause is worth naming if it is this share of the best band.
const WORTH_NAMING: f64 = 0.2;
/// A miss is put down to the lead only if the mark moved by this share of it.
const LEADS: f64 = 0.3;
/// An arrow that is stopped this far above the line of sight was stopped for its arc, m.
const ARCED: f64 = 0.3;

/// A cause that is smaller than this is left out, m.
fn trifle(task: &Task) -> f64 {
    let [.., best] = task.bands;
    if !task.measure.is_a_miss() {
        CONTEST_TRIFLE
    } else {
        (WORTH_NAMING * best).max(s::TRIFLE)
    }
}

/// How much of a hold that was so far `ahead` of a mark is not an allowance for a wind that has `blown` the arrow ahead, m.
fn less_the_allowance(ahead: f64, blown: f64) -> f64 {
    ahead - ahead.clamp((-blown).min(0.0), (-blown).max(0.0))
}

impl Words {
    /// An arrow's points, or what was struck instead.
    pub fn points(self, outcome: &Outcome) -> String {
        let is_a_trick = outcome.scenery.station.is_a_trick();
        match outcome.figure.map(|_| outcome.score) {
            Some(1..) if is_a_trick => self.say(DONE).into(),
            Some(0) if is_a_trick && outcome.figure > Some(0.0) => self.say(NOT_YET).into(),
            _ if outcome.is_an_aside() || is_a_trick && !outcome.thing.is_empty() => {
                self.answer(outcome)
            }
            None => self.fill(MISS, &[&self.struck(outcome)]),
            Some(0) => self.say(NO_POINTS).into(),
            Some(score) => self.fill(s::POINTS, &[&score]),
        }
    }

    /// What an arrow of any game did, in a few words.
    pub fn result_of(self, played: &Played, contest: &Contest) -> String {
        let secret = contest
            .station()
            .and_then(|station| station.secret.as_ref());
        match (&played.outcome, secret.filter(|_| played.record.secret)) {
            _ if played.record.split => self.say(ROBIN_HOOD).into(),
            (_, Some(name)) => self.fill(SECRET, &[&self.name_of(name)]),
            _ if let Some(leg) = contest.leg().filter(|_| played.record.score > 0) => {
                self.fill(s::POINTS, &[&leg.points()])
            }
            // In a roving a thing's own answer would hide that an arrow is lost.
            (Some(outcome), _)
                if contest.run().is_some() && outcome.is_an_aside() && !played.is_aimed_aside() =>
            {
                self.fill(MISS, &[&self.struck(outcome)])
            }
            (Some(outcome), _) => self.points(outcome),
            (None, _) => self.outcome(&played.record, contest.range().face()),
        }
    }

    /// As in "Swung 42 cm".
    pub fn measured(self, task: &Task, figure: f64) -> String {
        if task.measure.is_a_count() {
            return self.count(task, figure as usize);
        }
        self.measured_as(task.measure, &[figure])
    }

    /// The same for several figures at once, of a measure that is no count.
    pub fn measured_as(self, measure: Measure, figures: &[f64]) -> String {
        let phrase = match measure {
            Measure::Clout => FROM_FLAG,
            Measure::Across => FROM_MIDDLE,
            Measure::Swing => SWUNG,
            Measure::Turns => SPUN,
            Measure::Twist => TWISTED,
            _ => FROM_CENTRE,
        };
        let with_units = figures.iter().map(|&figure| self.measure(measure, figure));
        self.fill(phrase, &[&with_units.collect::<Vec<_>>().join(" / ")])
    }

    /// The line that says why, at a station.
    pub(super) fn why_there(self, contest: &Contest, played: &Played, outcome: &Outcome) -> String {
        let task = outcome.task();
        let clauses = if task.measure == Measure::Clout {
            self.over_the_ground(played, trifle(task))
        } else {
            self.on_the_plane(contest, played, outcome)
        };
        match self.blow(contest, played, task.measure) {
            Some(blow) if clauses.is_empty() => blow,
            Some(blow) => self.fill(SENTENCES, &[&blow, &self.sentence(&clauses)]),
            None => self.sentence(&clauses),
        }
    }

    /// What set the thing moving, where its motion is what is measured.
    fn blow(self, contest: &Contest, played: &Played, measure: Measure) -> Option<String> {
        played.record.figure?;
        let phrase = match measure {
            Measure::Swing => BROUGHT,
            Measure::Turns => LEVERED,
            Measure::Twist if off_the_mark(played)?.x < 0.0 => LEFT_OF_CENTRE,
            Measure::Twist => RIGHT_OF_CENTRE,
            _ => return None,
        };
        self.with_an_arrows_figures(&phrase.id(), contest, played)
    }

    fn on_the_plane(self, contest: &Contest, played: &Played, outcome: &Outcome) -> Vec<String> {
        let why = &played.why;
        let task = outcome.task();
        let trifle = trifle(task);
        let mut clauses = Vec::new();
        let mut held = why.hold.map(|hold| hold - why.sway - why.sight);
        if outcome.scenery.is_mark_moving() {
            // The hold is then told from where the mark had got to, and its lead apart from that.
            held = held.map(|held| held - why.mark);
            let travel = marks_travel(played, contest.range()).unwrap_or_default();
            let is_a_matter_of_lead =
                |off: &DVec2| travel.length() > trifle.max(LEADS * off.length());
            if let Some(off) = held.filter(is_a_matter_of_lead) {
                let thing = self.thing(&task.thing);
                clauses.push(self.fill(MARK_MOVED, &[&thing, &self.length(travel.length())]));
                let way = travel.normalize();
                let lead =
                    less_the_allowance(off.dot(way), why.drift().unwrap_or_default().dot(way));
                clauses.push(self.lead(lead, trifle));
                held = Some(off - way * lead);
            }
        }
        clauses.extend(self.clauses(&[(s::HELD, held), (SIGHT_PUT, Some(why.sight))], trifle));
        let others = [
            (s::SHORT_DRAW, why.draw),
            (s::WIND_CARRIED, why.wind),
            (s::SWAYED, Some(why.sway)),
            (s::BOW_TURNED, why.bow_turn),
            (s::GLANCED, Some(why.glance)),
        ];
        match why.short_by.filter(|_| outcome.figure.is_none()) {
            None => clauses.extend(self.clauses(&others, trifle)),
            Some(metres) if outcome.thing.is_empty() => {
                clauses.extend(self.fell_short(why, metres));
            }
            Some(_) => {
                let height = contest.range().spot(played.hit().point).y;
                let thing = self.struck(outcome);
                clauses.push(if height > ARCED {
                    self.fill(ARC_MET, &[&thing, &self.length(height)])
                } else {
                    self.fill(IN_THE_WAY, &[&thing])
                });
            }
        }
        clauses
    }

    /// For a pin that was held `ahead` of where the mark got to, m.
    fn lead(self, ahead: f64, trifle: f64) -> String {
        let phrase: Phrase = if ahead > trifle {
            LEAD_OVER
        } else if ahead < -trifle {
            LEAD_SHORT
        } else {
            LEAD_RIGHT
        };
        self.fill(phrase, &[&self.length(ahead.abs())])
    }

    /// A clout is missed long or short. The wind's part is how far it fell from its calm-air ghost.
    fn over_the_ground(self, played: &Played, trifle: f64) -> Vec<String> {
        let why = &played.why;
        let level = |by: DVec3| self.offset_named(DVec2::new(by.x, -by.z), [SHORT, LONG], trifle);
        let held = why.hold.map(|hold| hold - why.sway);
        let mut clauses = self.clauses(&[(s::HELD, held), (s::SWAYED, Some(why.sway))], trifle);
        if why.draw.is_none_or(|by| by.y < -trifle) {
            clauses.push(self.say(s::NOT_FULL).into());
        }
        let landed = played.shot.impact().point;
        let calm = played.calm.as_ref().map(|calm| calm.impact().point);
        if let Some(blown) = calm.and_then(|calm| level(landed - calm)) {
            clauses.push(self.fill(s::WIND_CARRIED, &[&blown]));
        }
        clauses.push(match off_the_mark(played).and_then(level) {
            Some(off) => self.fill(CAME_DOWN, &[&off]),
            None => self.say(AT_THE_FLAG).into(),
        });
        clauses
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hold_against_the_wind_is_not_taken_for_a_lead() {
        for (ahead, blown, lead) in [
            (1.25, -1.25, 0.0),
            (0.5, -1.25, 0.0),
            (1.5, -1.25, 0.25),
            (-0.5, -1.25, -0.5),
            (-1.5, 1.0, -0.5),
            (0.5, 0.0, 0.5),
        ] {
            assert_eq!(less_the_allowance(ahead, blown), lead, "{ahead} {blown}");
        }
    }
}
