//! The ladder: whom to shoot against and with what, and the cabinet of what has been won.

use super::context::Context;
use crate::view::action::{Action, Setting};
use crate::view::panel::{Block, Panel, Row, Widget};
use crate::view::screen::Screen;
use crate::words::{rivals as r, screen as p};
use windage_game::{Entrant, Mode, Request, Rival};
use windage_notation::cycled;

pub fn panel(context: &Context) -> Panel {
    let words = context.state.words;
    let settings = context.state.settings;
    let next = settings.progress.next_rival();
    let mut opponents = Rival::LADDER.map(Entrant::Rival).to_vec();
    opponents.push(Entrant::Friend);
    let latest = context.going_on.latest_match();
    let latest = latest.and_then(|game| game.rules().opponent());
    let focus = opponents.iter().position(|&other| Some(other) == latest);
    let focus = focus.unwrap_or(next.unwrap_or(Rival::Champion) as usize);
    let each = opponents.iter().map(|&other| row(context, other, next));
    let (mut rows, mut blocks) = (Vec::from_iter(each), Vec::new());
    let is_marked = |&rival: &Rival| settings.progress.has_beaten_unaided(rival);
    if Rival::LADDER.iter().any(is_marked) {
        blocks.push(context.text(p::UNAIDED_IS));
    }
    let (bows, bow) = (settings.progress.bows(), settings.bow());
    if bows.len() > 1 {
        let turn = |steps| Action::Set(Setting::Bow(cycled(&bows, &bow, steps)));
        rows.push(context.choice(r::YOUR_BOW, words.preset(Some(bow)), turn));
        blocks.push(Block::Text(words.nature_of(bow).into()));
    }
    rows.extend([
        context.sway(),
        context.switch(p::CLOCK, settings.clock, Setting::Clock),
        context.opens(r::CABINET, Screen::Cabinet),
        context.back(),
    ]);
    Panel {
        footer: 2,
        focus,
        ..Panel::new(words.mode(Mode::Match), blocks, rows)
    }
}

pub fn cabinet(context: &Context) -> Panel {
    let book = Row::opens(super::map::tally_of_secrets(context), Screen::Secrets);
    Panel::new(
        context.say(r::CABINET),
        vec![Block::Cabinet],
        vec![book, context.back()],
    )
    .focused_on(1)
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
        return Row::plays(name, waiting.request.clone()).detailed(detail);
    }
    let row = Row::plays(&name, Request::NewMatch(opponent));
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
