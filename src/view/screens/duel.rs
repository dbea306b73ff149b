//! The duel's screens: those that are open, who plays on this device, and the end of a turn or a duel.

use super::context::Context;
use crate::view::action::Action;
use crate::view::panel::{Block, Panel, Row};
use crate::view::screen::Screen;
use crate::view::workbench::Naming;
use crate::words::{duel as d, screen as p};
use windage_game::{Duel, Mode, Request, Step, Waiting, link};
use windage_notation::{cycled, text::shown};

/// So many open duels are listed on Home, and on the duels' own screen. Saved games has the rest.
const ON_HOME: usize = 2;
const ON_THEIR_SCREEN: usize = 6;

/// Its rows on Home, which has one duel already if that is what it `leads_with`.
pub fn entries(context: &Context, leads_with: &Row) -> Vec<Row> {
    let name = context.state.words.mode(Mode::Duel);
    let entry = Row::opens(name, Screen::Duels).detailed(context.say(d::IS));
    let is_leading =
        |waiting: &Waiting| leads_with.pressed() == Some(Action::play(waiting.request.clone()));
    let open = context.going_on.duels.iter().take(ON_HOME);
    let others = open.filter(|waiting| !is_leading(waiting));
    let mut rows = vec![entry];
    rows.extend(others.map(|waiting| row(context, waiting)));
    rows
}

fn row(context: &Context, waiting: &Waiting) -> Row {
    let words = context.state.words;
    let detail = match waiting.is_elsewhere {
        true => words.say(p::ELSEWHERE).into(),
        false => words.score_of_a_duel(&waiting.game),
    };
    Row::plays(words.whose_move(&waiting.game), waiting.request.clone()).detailed(detail)
}

pub fn panel(context: &Context) -> Panel {
    let open = context.going_on.duels.iter().take(ON_THEIR_SCREEN);
    let mut rows: Vec<Row> = open.map(|waiting| row(context, waiting)).collect();
    let in_hand = context.state.rules().as_duel_here();
    let names = in_hand.map_or(vec![String::new(); 2], |duel| duel.names.clone());
    rows.extend([
        context
            .plays(d::BY_LINK, Request::NewDuel(None))
            .detailed(context.say(d::BY_LINK_IS)),
        context
            .opens(d::HERE, Screen::Lineup(names))
            .detailed(context.say(d::HERE_IS)),
    ]);
    // On a page, a link opens by itself.
    if !context.is_a_page {
        rows.push(context.button(p::PASTE, Action::Paste));
    }
    rows.push(context.back());
    let blocks = vec![context.text(d::RULES)];
    Panel::new(context.state.words.mode(Mode::Duel), blocks, rows).aside()
}

pub fn lineup(context: &Context, names: &[String]) -> Panel {
    let words = context.state.words;
    let resized = |steps: isize| {
        let count = cycled(&Vec::from_iter(Duel::PLAYERS), &names.len(), steps);
        let mut names = names.to_vec();
        names.resize(count, String::new());
        Action::Change(Screen::Lineup(names))
    };
    let mut rows = vec![
        context
            .plays(d::START, Request::NewDuel(Some(names.into())))
            .leading(),
        context.choice(d::PLAYERS, names.len(), resized),
    ];
    for (player, name) in names.iter().enumerate() {
        let row = Row::button(
            words.name_or_number(name, player),
            Action::AskForAPlayer(player),
        );
        rows.push(row.detailed(words.say(d::RENAME)));
    }
    rows.push(context.back());
    Panel::new(words.say(d::HERE), Vec::new(), rows).aside()
}

pub fn name(context: &Context, player: usize, naming: &Naming) -> Panel {
    let rows = vec![
        context.button(d::DONE, Action::NamePlayer(player, naming.name.clone())),
        context.button(p::CANCEL, Action::Back),
    ];
    let blocks = vec![Block::Name(shown(&naming.on_screen()) + "_")];
    Panel::new(context.say(d::NAME), blocks, rows)
}

pub fn ending(context: &Context) -> Panel {
    let words = context.state.words;
    let contest = context.state.game.contest;
    let bout = contest.bout();
    let is_over = bout.is_some_and(|bout| matches!(bout.step(), Step::Over(_)));
    let here = contest.rules().as_duel_here();
    let mut rows = Vec::new();
    let mut blocks = vec![Block::Letters(bout.map_or(0, |bout| bout.letters().len()))];
    if link::write(contest).is_some() {
        let [verb, why] = if is_over {
            [d::SEND_THE_END, d::THEY_WILL_SEE]
        } else {
            [d::SEND, d::THEY_WILL_ANSWER]
        };
        rows.push(context.button(verb, Action::Share).leading());
        blocks.push(context.text(why));
    }
    if is_over {
        let names = here.map(|duel| duel.names.clone());
        rows.push(context.plays(d::ANOTHER, Request::NewDuel(names)));
    }
    rows.extend(super::ending::clip(context));
    rows.push(context.button(p::HOME, Action::Home));
    Panel::new(words.result(contest), blocks, rows).aside()
}
