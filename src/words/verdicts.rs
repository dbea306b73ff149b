//! A shot in a few words.

use super::Words;
use windage_game::{Fault, Measure, Praise};

phrases! { "verdicts":
    GOOD_READ, GOOD_LEAD, GOOD_AIM, GOOD_LINE, CLOSE, STEADY, SNATCHED, SWAYED, GUST, LULL,
    TOO_LITTLE, TOO_MUCH, WRONG_SIDE, LEFT, RIGHT, HIGH, LOW, LONG, SHORT, BEHIND, AHEAD, SIGHT_LONG,
    SIGHT_SHORT, BLOCKED, GLANCED, UNSTABLE, WEAK_BLOW, LITTLE_LEVERAGE, OFF_BALANCE,
}

impl Words {
    pub fn praise(self, praise: Praise) -> &'static str {
        self.say(match praise {
            Praise::GoodRead => GOOD_READ,
            Praise::GoodLead => GOOD_LEAD,
            Praise::GoodAim => GOOD_AIM,
            Praise::GoodLine => GOOD_LINE,
            Praise::Close => CLOSE,
            Praise::Steady => STEADY,
        })
    }

    /// An arrow that is measured over the ground is long or short, and not high or low.
    pub fn blame(self, fault: Fault, is_over_the_ground: bool) -> &'static str {
        self.say(match fault {
            Fault::Snatched => SNATCHED,
            Fault::Swayed => SWAYED,
            Fault::Gust => GUST,
            Fault::Lull => LULL,
            Fault::TooLittle => TOO_LITTLE,
            Fault::TooMuch => TOO_MUCH,
            Fault::WrongSide => WRONG_SIDE,
            Fault::Left => LEFT,
            Fault::Right => RIGHT,
            Fault::High if is_over_the_ground => LONG,
            Fault::Low if is_over_the_ground => SHORT,
            Fault::High => HIGH,
            Fault::Low => LOW,
            Fault::Behind => BEHIND,
            Fault::Ahead => AHEAD,
            Fault::SightLong => SIGHT_LONG,
            Fault::SightShort => SIGHT_SHORT,
            Fault::Blocked => BLOCKED,
            Fault::Glanced => GLANCED,
            Fault::Unstable => UNSTABLE,
            Fault::Blow(Measure::Turns) => LITTLE_LEVERAGE,
            Fault::Blow(Measure::Twist) => OFF_BALANCE,
            Fault::Blow(_) => WEAK_BLOW,
        })
    }
}
