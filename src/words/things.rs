//! What an arrow can strike on the course.

use super::Words;
use windage_game::{Outcome, Stuff};
use windage_notation::text::shown;

phrases! { "materials":
    WOOD, STRAW, STONE, METAL, LEAVES, FRUIT, TURF, HEMP, RUBBER, CLAY, CLOTH, GLASS, MARK,
    ANSWER(sound, thing), THUNK, CLANG, CRACK, RUSTLE, SPLAT, SNAP, POP, SMASH, RIP,
}

impl Words {
    /// By the name that the course's files give it, which is in `things.ftl`.
    pub(super) fn known(self, name: &str) -> Option<&'static str> {
        self.catalogue().text(&format!("things-{name}"))
    }

    /// In this language, or else as its file or its link has it, made safe to print.
    pub fn name_of(self, name: &str) -> String {
        self.known(name).map_or_else(|| shown(name), String::from)
    }

    /// The thing that a task is about.
    pub(super) fn thing(self, name: &str) -> &'static str {
        self.known(name).unwrap_or(self.say(MARK))
    }

    /// What an arrow struck. The post or frame of the task's own thing has that thing's name, so
    /// like anything unknown it is called by what it is made of.
    pub(super) fn struck(self, outcome: &Outcome) -> &'static str {
        let is_its_stand = outcome.thing == outcome.task().thing && outcome.figure.is_none();
        let name = self.known(&outcome.thing).filter(|_| !is_its_stand);
        name.unwrap_or(self.say(match outcome.stuff {
            Stuff::Wood => WOOD,
            Stuff::Straw => STRAW,
            Stuff::Stone => STONE,
            Stuff::Metal => METAL,
            Stuff::Leaves => LEAVES,
            Stuff::Fruit => FRUIT,
            Stuff::Turf => TURF,
            Stuff::Hemp => HEMP,
            Stuff::Rubber => RUBBER,
            Stuff::Clay => CLAY,
            Stuff::Cloth => CLOTH,
            Stuff::Glass => GLASS,
        }))
    }

    /// What a thing that is not the task's has to say to an arrow: its own line in `answers.ftl`, or its sound.
    pub(super) fn answer(self, outcome: &Outcome) -> String {
        let sound = self.say(match outcome.stuff {
            Stuff::Wood | Stuff::Straw | Stuff::Turf => THUNK,
            Stuff::Metal => CLANG,
            Stuff::Stone => CRACK,
            Stuff::Leaves => RUSTLE,
            Stuff::Fruit => SPLAT,
            Stuff::Hemp => SNAP,
            Stuff::Rubber => POP,
            Stuff::Clay | Stuff::Glass => SMASH,
            Stuff::Cloth => RIP,
        });
        let own = self.catalogue().text(&format!("answers-{}", outcome.thing));
        own.map_or_else(
            || self.fill(ANSWER, &[&sound, &self.struck(outcome)]),
            String::from,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_from_a_link_cannot_steer_a_terminal() {
        assert!(!Words::default().name_of("\u{1b}[2Jgong").contains('\u{1b}'));
    }
}
