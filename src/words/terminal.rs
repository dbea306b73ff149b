//! What only the text game says.

use super::Words;
use super::shots::{HIGH, LOW, TRIFLE};
use glam::DVec2;
use windage_game::Kit;

phrases! { "terminal":
    WELCOME(rules), UNUSUAL(oddities), HOW, HOW_TO_WAIT, ADVICE(drift), AID(offset),
    RIVAL(name, handicap, habit), WIND(arrow, speed, from, force, across, side), TO_THE_RIGHT,
    TO_THE_LEFT, RIBBONS(speeds), HIT(outcome, total), WHOSE(name, outcome), SIX(last, best),
    SET_POINTS(result, ours, theirs), GHOST(score, total), TOTAL(total, arrows), SEND(link),
    SEND_THE_TURN(link), AIM_AT_IT,
    BAD_LINE(reason), NO_DIAL(arrow), BANDS(bands, totals), HOW_TO_CHOOSE(kinds), HOW_TO_SIGHT,
    SIGHT(distance), THINGS, THING(name, right, up), MARK(right, up, rightwards, upwards), NO_SUCH_ARROW(text, kinds), FIXED_SIGHT,
    NO_WINDOW(reason), HOW_TO_TAKE, HOW_TO_DETOUR, NO_DETOUR, NOT_ON_OFFER(text, count), RUN(arrows, multiplier, total), WINDSOCK(speed),
    HAWKS_EYE(right, up),
}

impl Words {
    /// The hold that allows for a `wind` on the dial (m/s), if that is not the centre.
    pub fn aid(self, kit: &Kit, wind: DVec2) -> Option<String> {
        let offset = self.offset_named(-kit.advice()?.drift(wind), [LOW, HIGH], TRIFLE)?;
        Some(self.fill(AID, &[&offset]))
    }

    /// How far wind moves the arrow of a kit, if that can be said.
    pub fn advice(self, kit: &Kit) -> Option<String> {
        Some(self.fill(ADVICE, &[&self.fine_length(kit.advice()?.across)]))
    }
}
