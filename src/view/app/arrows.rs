//! Chooses the arrow that is on the string.

use super::App;
use windage_game::{ArrowChoice, Command};
use windage_notation::cycled;

impl App {
    /// The game's kinds of arrow, and in practice any from the player's own file.
    fn arrows_on_offer(&mut self) -> Vec<ArrowChoice> {
        let contest = self.session.contest();
        let settings = &self.session.shelf.settings;
        let kept = settings.rack.on_offer(contest.rules(), settings.hand());
        if let ArrowChoice::Made(made) = contest.nocked()
            && !kept.contains(made)
        {
            self.unkept = Some(((**made).clone(), contest.rules().setup.bow));
        }
        let mut choices = self.frame_state().arrows_on_offer();
        if contest.rules().is_a_contest() {
            return choices;
        }
        if let (None, ArrowChoice::Own(own)) = (self.own_arrow, contest.nocked()) {
            self.own_arrow = Some(**own);
        }
        choices.extend(self.own_arrow.map(|own| ArrowChoice::Own(Box::new(own))));
        choices
    }

    pub(super) fn next_arrow(&mut self, steps: isize) {
        let choices = self.arrows_on_offer();
        let nocked = self.session.contest().nocked().clone();
        if !self.stack.is_empty() {
            self.session.land();
        }
        // One that cannot reach the target is passed over.
        for tries in 1..choices.len() as isize {
            let choice = &cycled(&choices, &nocked, steps * tries);
            self.command(Command::Nock(choice.clone()));
            if self.session.contest().nocked() == choice {
                break;
            }
        }
    }
}
