//! What a roving or a duel has on offer.

use super::context::Context;
use crate::view::action::Action;
use crate::view::panel::{Look, Panel, Row};
use crate::view::screen::Screen;
use crate::words::screen as p;
use windage_game::{Command, Pick};

/// A row for each thing, and one for the menu.
pub fn panel(context: &Context) -> Panel {
    let words = context.state.words;
    let game = &context.state.game;
    // A duel has three cards, which are narrow.
    let between = if game.contest.bout().is_some() {
        "\n"
    } else {
        " · "
    };
    let row = |(place, pick): (usize, &Pick)| {
        let take = Action::Game(Command::Take(place));
        match pick {
            Pick::Gift(gift) => Row::button(words.gift(*gift), take).detailed(words.use_of(*gift)),
            Pick::Mark(card) | Pick::Detour(card) => {
                let unbroken = |term: &String| term.replace(' ', "\u{a0}");
                let terms: Vec<String> = words.terms_of(card).iter().map(unbroken).collect();
                Row::button(words.card(card), take).detailed(terms.join(between))
            }
        }
    };
    let mut rows: Vec<Row> = game.offer.iter().enumerate().map(row).collect();
    rows.push(context.opens(p::MENU, Screen::Pause));
    let title = match game.contest.run() {
        Some(run) => words.choice(run, game.offer.iter().find_map(Pick::card)),
        None => words.move_due(game.contest).join(" · "),
    };
    Panel::new(title, Vec::new(), rows).with_look(Look::Choice)
}
