//! What the player is told about saves and links.

use super::Words;
use windage_game::{Notice, Restored};

phrases! { "notices":
    NOT_SAVED(reason), SET_ASIDE(name, reason), NOT_UNDERSTOOD(keys), TORN_LINE, SECOND_GAME(name),
    LOW_ON_ROOM, REFUSED(reason), BAD_LINK(part), BROKEN_LINK, OLD_LINK, EARLIER_TURN, OWN_LINK, IN_USE, GOES_ON_ELSEWHERE,
    SALVAGED(name, reason), LEFT_ALONE(name, reason), RESTORED(games, known), LEFT_OUT(games),
}

impl Words {
    pub fn restored(self, restored: &Restored) -> String {
        let said = self.fill(RESTORED, &[&restored.games, &restored.known]);
        match restored.left_out {
            0 => said,
            games => format!("{said} {}", self.fill(LEFT_OUT, &[&games])),
        }
    }

    pub fn notice(self, notice: &Notice) -> String {
        let said = match notice {
            Notice::NotSaved(reason) => self.fill(NOT_SAVED, &[reason]),
            Notice::SetAside { name, reason } => self.fill(SET_ASIDE, &[name, reason]),
            Notice::Salvaged { name, reason } => self.fill(SALVAGED, &[name, reason]),
            Notice::LeftAlone { name, reason } => self.fill(LEFT_ALONE, &[name, reason]),
            Notice::GoesOnElsewhere => self.say(GOES_ON_ELSEWHERE).into(),
            Notice::NotUnderstood(names) => self.fill(NOT_UNDERSTOOD, &[names]),
            Notice::TornLine => self.say(TORN_LINE).into(),
            Notice::SecondGame(name) => self.fill(SECOND_GAME, &[name]),
            Notice::LowOnRoom => self.say(LOW_ON_ROOM).into(),
            Notice::Refused(reason) => self.fill(REFUSED, &[reason]),
            Notice::BadLink(parts) => self.fill(BAD_LINK, &[parts]),
            Notice::BrokenLink => self.say(BROKEN_LINK).into(),
            Notice::OldLink => self.say(OLD_LINK).into(),
            Notice::EarlierTurn => self.say(EARLIER_TURN).into(),
            Notice::OwnLink => self.say(OWN_LINK).into(),
            Notice::InUse => self.say(IN_USE).into(),
        };
        // A reason may quote a file, whose escapes must not reach a terminal.
        said.replace(char::is_control, " ")
    }
}
