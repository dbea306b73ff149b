//! What an arrow can strike on the course.

use super::Words;
use windage_game::{Outcome, Stuff};

phrases! { "materials":
    WOOD, STRAW, STONE, METAL, LEAVES, FRUIT, TURF, MARK,
}

impl Words {
    /// By the name that the course's files give it, which is in `things.ftl`.
    fn known(self, name: &str) -> Option<&'static str> {
        self.catalogue().text(&format!("things-{name}"))
    }

    /// The thing that a task is about.
    pub(super) fn thing(self, name: &str) -> &'static str {
        self.known(name).unwrap_or(self.say(MARK))
    }

    /// What an arrow struck. The post or frame of the task's own thing has that thing's name, so
    /// like anything unknown it is called by what it is made of.
    pub(super) fn struck(self, outcome: &Outcome) -> &'static str {
        let is_its_stand =
            outcome.thing == outcome.scenery.station.task.thing && outcome.figure.is_none();
        let name = self.known(&outcome.thing).filter(|_| !is_its_stand);
        name.unwrap_or(self.say(match outcome.stuff {
            Stuff::Wood => WOOD,
            Stuff::Straw => STRAW,
            Stuff::Stone => STONE,
            Stuff::Metal => METAL,
            Stuff::Leaves => LEAVES,
            Stuff::Fruit => FRUIT,
            Stuff::Turf => TURF,
        }))
    }
}
