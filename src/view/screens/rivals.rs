//! The ladder: whom to shoot against.

use super::context::Context;
use crate::view::action::{Action, Setting};
use crate::view::panel::{Block, Panel, Row, Widget};
use crate::words::screen as p;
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
    panel.rows.extend([
        context.sway(),
        context.switch(p::CLOCK, settings.clock, Setting::Clock),
        context.back(),
    ]);
    panel
}

fn row(context: &Context, opponent: Entrant, next: Option<Rival>) -> Row {
    let words = context.state.words;
    let settings = context.state.settings;
    let name = words.entrant(opponent);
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
    let row = Row::button(name, Action::play(Request::NewMatch(opponent)));
    let Entrant::Rival(rival) = opponent else {
        return row.detailed(words.say(p::FRIEND_IS));
    };
    let habit = words.habit(rival);
    if settings.progress.has_beaten_unaided(rival) {
        row.detailed(words.fill(p::UNAIDED, &[&words.fill(p::BEATEN, &[&habit])]))
    } else if settings.progress.has_beaten(rival) {
        row.detailed(words.fill(p::BEATEN, &[&habit]))
    } else if next == Some(rival) {
        row.detailed(words.fill(p::HANDICAP, &[&habit, &rival.handicap()]))
    } else {
        Row::new(name, Widget::Locked).detailed(words.fill(p::LOCKED, &[&habit]))
    }
}
