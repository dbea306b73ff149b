//! The ladder: whom to shoot against and with what, and the cabinet of what has been won.

use super::context::Context;
use crate::view::action::{Action, Setting};
use crate::view::panel::{Block, Panel, Row, Widget};
use crate::view::screen::Screen;
use crate::words::{rivals as r, screen as p};
use windage_game::{Entrant, Mode, Request, Rival};

pub fn panel(context: &Context) -> Panel {
    let words = context.state.words;
    let settings = context.state.settings;
    let next = settings.progress.next_rival();
    let opponents = Rival::LADDER
        .map(Entrant::Rival)
        .into_iter()
        .chain([Entrant::Friend]);
    let mut panel = Panel::new(words.mode(Mode::Match), Vec::new());
    panel.focus = next.unwrap_or(Rival::Champion) as usize;
    let mut matches = context.going_on.matches.iter();
    let latest = matches.find(|waiting| !waiting.is_elsewhere);
    for (place, opponent) in opponents.enumerate() {
        if latest.is_some_and(|latest| latest.game.rules().opponent() == Some(opponent)) {
            panel.focus = place;
        }
        panel.rows.push(row(context, opponent, next));
    }
    if Rival::LADDER
        .into_iter()
        .any(|rival| settings.progress.has_beaten_unaided(rival))
    {
        panel
            .blocks
            .push(Block::Text(words.say(p::UNAIDED_IS).into()));
    }
    let (bows, bow) = (settings.progress.bows(), settings.bow());
    if bows.len() > 1 {
        let place = bows.iter().position(|&other| other == bow).unwrap_or(0) as isize;
        let turn = |steps: isize| {
            Action::Set(Setting::Bow(
                bows[(place + steps).rem_euclid(bows.len() as isize) as usize],
            ))
        };
        panel.rows.push(Row::choice(
            words.say(r::YOUR_BOW),
            words.preset(Some(bow)),
            turn,
        ));
        panel.blocks.push(Block::Text(words.nature_of(bow).into()));
    }
    panel.footer = 2;
    panel.rows.extend([
        context.sway(),
        context.switch(p::CLOCK, settings.clock, Setting::Clock),
        context.opens(r::CABINET, Screen::Cabinet),
        context.back(),
    ]);
    panel
}

pub fn cabinet(context: &Context) -> Panel {
    let book = Row::button(
        super::map::tally_of_secrets(context),
        Action::Open(Screen::Secrets),
    );
    Panel {
        blocks: vec![Block::Cabinet],
        focus: 1,
        ..Panel::new(context.say(r::CABINET), vec![book, context.back()])
    }
}

fn row(context: &Context, opponent: Entrant, next: Option<Rival>) -> Row {
    let words = context.state.words;
    let settings = context.state.settings;
    let name = opponent
        .rival()
        .map_or(words.entrant(opponent).into(), |rival| {
            words.introduction(rival)
        });
    let mut matches = context.going_on.matches.iter();
    if let Some(waiting) = matches.find(|waiting| waiting.game.rules().opponent() == Some(opponent))
    {
        let detail = match waiting.game.sets().map(|sets| sets.points()) {
            Some([ours, theirs]) if !waiting.is_elsewhere => {
                words.fill(p::GOES_ON_AT, &[&ours, &theirs])
            }
            _ => words.say(p::ELSEWHERE).into(),
        };
        return Row::button(name, Action::play(waiting.request.clone())).detailed(detail);
    }
    let row = Row::button(&name, Action::play(Request::NewMatch(opponent)));
    let Entrant::Rival(rival) = opponent else {
        return row.detailed(words.say(p::FRIEND_IS));
    };
    let habit = words.habit(rival);
    if settings.progress.has_beaten_unaided(rival) {
        row.detailed(words.fill(p::UNAIDED, &[&words.fill(p::BEATEN, &[&habit])]))
    } else if settings.progress.has_beaten(rival) {
        row.detailed(words.fill(p::BEATEN, &[&habit]))
    } else if next == Some(rival) {
        row.detailed(format!("{} · {habit}", words.distance(rival.distance())))
    } else {
        Row::new(name, Widget::Locked).detailed(words.fill(p::LOCKED, &[&habit]))
    }
}
