//! What the workshop says.

use super::{Phrase, Words};
use windage_archery::{ArrowSpec, Error, Hand, Rest, Verdict};
use windage_game::ArrowChoice;
use windage_game::workshop::{
    Design, Figures, Fletching, NotKept, Part, Rack, Remedies, Shaft, Trial,
};
use windage_notation::units::{FOOT, GRAIN};

phrases! { "workshop":
    WORKSHOP, WORKSHOP_IS, SO_FAR(kept, tuned),
    // The parts.
    BOW, SHAFT, SPINE, LENGTH, POINT, VANES, BUTTON, FROM_A_FILE, LIGHT_CARBON, THIN_CARBON,
    ALUMINIUM, WOOD, SMALL_VANES, LARGE_VANES, FEATHERS, LONG_FEATHERS, SOFTEST, SOFT, MIDDLING,
    FIRM, FIRMEST, SHELF, INCHES(number), GRAINS(number), BOW_HINT, SHAFT_HINT, SPINE_HINT,
    LENGTH_HINT, POINT_HINT, VANES_HINT, BUTTON_HINT,
    // What it will do.
    NOT_YET, READ_IT, READ_IT_LEFT_HANDED, TUNED, STIFF, WEAK, STRIKES(verdict), MATCHED, BUCKLES, BUCKLES_ADVICE, CANNOT_BE_SHOT,
    CLEARS(clearance), CLEARS_STRAIGHT(clearance), BRUSHES, TOO_SHORT, TOO_SHORT_ADVICE,
    TRY_SPINE(spine), TRY_SPINE_OR_POINT(spine, point), TRY_POINT(point), TRY_LENGTH(length),
    NO_REMEDY, SLOW, BRISK, FAST, SPEED_AND_ARC(speed, arc), SPEED_ALONE(speed), HOLDS, DRIFTS,
    BLOWN, DRIFT(drift, distance), FORGIVING, FAIR, TOUCHY, ERRATIC, GLANCES, ROUGH(offset),
    BALANCE(mass, ahead),
    // The two films.
    THE_LOOSE, FROM_ABOVE, LOOSE_SCALE(time, scale), NOT_LOOSED, RISER, STRUCK, BARE_TEST(distance),
    BARE_LEFT(length), BARE_RIGHT(length), REVERSED_LEFT(length), REVERSED_RIGHT(length),
    BARE_BESIDE, BARE_LOST,
    // Keeping and taking.
    KEEP, SHOOT, RACK, NAME_IT, TYPE_A_NAME(most), PICK_A_NAME, TYPE_ONE, SUGGESTIONS, SUGGESTION,
    KEEP_IT, REPLACE_IT, KEPT(name), NAMELESS, FULL(most), NONE_KEPT, IS_TUNED, NOT_TUNED,
    PICK_A_FILE, PASTE_A_FILE, OR_DROP, NOTHING_TO_PASTE, PASTED, TO_THE_BENCH, SAVE_A_FILE,
    DELETE_THIS, IN_PRACTICE, IN_A_MATCH, ON_THE_COURSE(stations), OTHER_BOW, NOT_WON, NOT_STOCK,
    YOUR_OWN(name), CLUBS_OWN, NOT_HERE,
}

/// Where the words for an arrow change: its speed (m/s), its drift (m for each m/s), and what a
/// rough loose costs it (m).
const SPEEDS: [f64; 2] = [52.0, 66.0];
const DRIFTS_AT: [f64; 2] = [0.09, 0.16];
const ROUGHS: [f64; 2] = [0.03, 0.1];
/// A nock that swings less than this is not seen to, m.
const HARDLY_BENDS: f64 = 0.003;
/// A bar is never quite empty.
const LEAST_SHARE: f32 = 0.03;

/// A few words, the figure behind them, and where that lies between poor and good, 0 to 1.
pub struct Fact {
    pub words: &'static str,
    pub figure: String,
    pub share: f32,
}

fn rounded(figure: f64) -> f64 {
    (figure * 10.0).round() / 10.0
}

fn inches(length: f64) -> f64 {
    rounded(12.0 * length / FOOT)
}

impl Words {
    /// A part's name, and a line on what it does.
    pub fn part(self, part: Part) -> [&'static str; 2] {
        let phrases = match part {
            Part::Bow => [BOW, BOW_HINT],
            Part::Shaft => [SHAFT, SHAFT_HINT],
            Part::Spine => [SPINE, SPINE_HINT],
            Part::Length => [LENGTH, LENGTH_HINT],
            Part::Point => [POINT, POINT_HINT],
            Part::Vanes => [VANES, VANES_HINT],
            Part::Button => [BUTTON, BUTTON_HINT],
        };
        phrases.map(|phrase| self.say(phrase))
    }

    /// What a design has for a part.
    pub fn fitted(self, design: &Design, part: Part) -> String {
        let arrow = design.arrow();
        let kind = match part {
            Part::Bow => return self.preset(design.bow()).into(),
            Part::Spine => return arrow.spine.round().to_string(),
            Part::Length => return self.fill(INCHES, &[&inches(arrow.length)]),
            Part::Point => return self.fill(GRAINS, &[&(arrow.point / GRAIN).round()]),
            Part::Shaft => Shaft::of(arrow).map(|shaft| match shaft {
                Shaft::LightCarbon => LIGHT_CARBON,
                Shaft::ThinCarbon => THIN_CARBON,
                Shaft::Aluminium => ALUMINIUM,
                Shaft::Wood => WOOD,
            }),
            Part::Vanes => Fletching::of(arrow).map(|fletching| match fletching {
                Fletching::SmallVanes => SMALL_VANES,
                Fletching::LargeVanes => LARGE_VANES,
                Fletching::Feathers => FEATHERS,
                Fletching::LongFeathers => LONG_FEATHERS,
            }),
            Part::Button if design.release().rest == Rest::Shelf => Some(SHELF),
            Part::Button => design
                .spring()
                .map(|spring| [SOFTEST, SOFT, MIDDLING, FIRM, FIRMEST][spring]),
        };
        self.say(kind.unwrap_or(FROM_A_FILE)).into()
    }

    /// Its mass, and its balance point, which is `balance` metres from the nock.
    pub fn balance(self, spec: &ArrowSpec, mass: f64, balance: f64) -> String {
        let ahead = (100.0 * (balance / spec.length - 0.5)).round() + 0.0;
        self.fill(BALANCE, &[&rounded(mass * 1e3), &ahead])
    }

    /// How it suits its bow, and what to do about that.
    pub fn verdict(self, tried: &Result<Trial, Error>) -> [String; 2] {
        let trial = match tried {
            Ok(trial) => trial,
            Err(Error::Buckles(_)) => {
                return [BUCKLES, BUCKLES_ADVICE].map(|phrase| self.say(phrase).into());
            }
            Err(error) => return [self.say(CANNOT_BE_SHOT).into(), error.to_string()],
        };
        if trial.is_too_short {
            return [TOO_SHORT, TOO_SHORT_ADVICE].map(|phrase| self.say(phrase).into());
        }
        if trial.is_tuned() && trial.tune.release.rest == Rest::Shelf {
            return [TUNED, BRUSHES].map(|phrase| self.say(phrase).into());
        }
        if trial.is_tuned() {
            let gap = rounded(trial.tune.clearance * 1e3);
            let how = if trial.tune.nock_swing < HARDLY_BENDS {
                CLEARS_STRAIGHT
            } else {
                CLEARS
            };
            return [self.say(TUNED).into(), self.fill(how, &[&gap])];
        }
        let verdict = match trial.tune.verdict {
            Verdict::Stiff => STIFF,
            Verdict::Weak => WEAK,
            _ => MATCHED,
        };
        let advice = self.remedy(&trial.remedies);
        if trial.strikes_the_riser() {
            return [self.fill(STRIKES, &[&self.say(verdict)]), advice];
        }
        [self.say(verdict).into(), advice]
    }

    /// How to find that out from the bare shaft.
    pub fn riddle(self, hand: Hand) -> [String; 2] {
        let how = match hand {
            Hand::Right => READ_IT,
            Hand::Left => READ_IT_LEFT_HANDED,
        };
        [NOT_YET, how].map(|phrase| self.say(phrase).into())
    }

    /// Names only parts that were tried, and that tuned the arrow.
    fn remedy(self, remedies: &Remedies) -> String {
        let grains = remedies.point.map(|point| (point / GRAIN).round());
        match (remedies.spine, grains, remedies.length) {
            (Some(spine), Some(grains), _) => self.fill(TRY_SPINE_OR_POINT, &[&spine, &grains]),
            (Some(spine), None, _) => self.fill(TRY_SPINE, &[&spine]),
            (None, Some(grains), _) => self.fill(TRY_POINT, &[&grains]),
            (None, None, Some(length)) => self.fill(TRY_LENGTH, &[&inches(length)]),
            (None, None, None) => self.say(NO_REMEDY).into(),
        }
    }

    /// Its speed, its drift, and what a rough loose does to it.
    pub fn trial_facts(self, trial: &Trial) -> Vec<Fact> {
        let fact = |value: f64, [low, high]: [f64; 2], phrases: [Phrase; 3], figure: String| Fact {
            words: self.say(phrases[usize::from(value >= low) + usize::from(value >= high)]),
            figure,
            share: ((1.0 + (value - low) / (high - low)) / 3.0).clamp(LEAST_SHARE.into(), 1.0)
                as f32,
        };
        let flaw = |value, limits, phrases, figure| {
            let fact = fact(value, limits, phrases, figure);
            Fact {
                share: (1.0 - fact.share).max(LEAST_SHARE),
                ..fact
            }
        };
        let speed = |figure| fact(trial.speed, SPEEDS, [SLOW, BRISK, FAST], figure);
        let Some(Figures { drift, rise, rough }) = trial.far else {
            return vec![speed(self.fill(SPEED_ALONE, &[&trial.speed.round()]))];
        };
        let carried = self.fill(DRIFT, &[&(drift * 100.0).round(), &Trial::FAR]);
        let costs = self.fill(ROUGH, &[&self.length(rough)]);
        let mut temper = flaw(rough, ROUGHS, [FORGIVING, FAIR, TOUCHY], costs);
        // The blow itself is not simulated, so the figure would flatter it.
        if trial.strikes_the_riser() {
            temper = Fact {
                words: self.say(ERRATIC),
                figure: self.say(GLANCES).into(),
                share: LEAST_SHARE,
            };
        }
        vec![
            speed(self.fill(SPEED_AND_ARC, &[&trial.speed.round(), &self.length(rise)])),
            flaw(drift, DRIFTS_AT, [HOLDS, DRIFTS, BLOWN], carried),
            temper,
        ]
    }

    /// Where the bare shaft lands.
    pub fn bare_shaft(self, trial: &Trial) -> String {
        let [to_the_left, to_the_right] = if trial.tune.is_reversed {
            [REVERSED_LEFT, REVERSED_RIGHT]
        } else {
            [BARE_LEFT, BARE_RIGHT]
        };
        match trial.tune.bare_right {
            Some(right) if right.abs() < 0.005 => self.say(BARE_BESIDE).into(),
            Some(right) if right < 0.0 => self.fill(to_the_left, &[&self.length(-right)]),
            Some(right) => self.fill(to_the_right, &[&self.length(right)]),
            None => self.say(BARE_LOST).into(),
        }
    }

    /// One of the names that can be had with no keyboard. They go round.
    pub fn suggested_name(self, place: isize) -> &'static str {
        let names: Vec<&str> = self.say(SUGGESTIONS).split(',').collect();
        names[place.rem_euclid(names.len() as isize) as usize]
    }

    /// What a choice of arrow means for a match.
    pub fn arrow_in_a_match(self, choice: &ArrowChoice) -> String {
        match choice {
            ArrowChoice::Made(_) => self.fill(YOUR_OWN, &[&self.arrow(choice)]),
            _ => self.say(CLUBS_OWN).into(),
        }
    }

    pub fn not_kept(self, why: NotKept) -> String {
        match why {
            NotKept::Nameless => self.say(NAMELESS).into(),
            NotKept::Full => self.fill(FULL, &[&Rack::MOST]),
        }
    }
}
