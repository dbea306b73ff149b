//! The roving's screens: which walk to take, and the end.

use super::context::Context;
use super::ending::clip;
use crate::view::action::Action;
use crate::view::panel::{Block, Panel, Row};
use crate::view::screen::Screen;
use crate::words::{roving as r, screen as p};
use windage_game::{Mode, Request, Route, Run, Waiting};

/// The run that would go on, unless another window has it.
fn unfinished<'a>(context: &Context<'a>) -> Option<(&'a Waiting, String)> {
    let words = context.state.words;
    let waiting = context.going_on.roving.as_ref()?;
    let run = waiting.game.run().filter(|_| !waiting.is_elsewhere)?;
    let arrows = words.arrows(run.quiver());
    Some((
        waiting,
        words.fill(r::GOES_ON, &[&run.mark_number(), &arrows]),
    ))
}

fn record(context: &Context) -> Option<String> {
    let words = context.state.words;
    let best = context.state.settings.progress.best_roving()?;
    Some(words.fill(r::RECORD, &[&words.flag(best)]))
}

/// Its row on Home.
pub fn entry(context: &Context) -> Row {
    let detail = unfinished(context).map(|(_, standing)| standing);
    let detail = detail.or_else(|| record(context));
    Row::button(
        context.state.words.mode(Mode::Roving),
        Action::Open(Screen::Rovings),
    )
    .detailed(detail.unwrap_or_else(|| context.say(r::IS).into()))
}

pub fn panel(context: &Context) -> Panel {
    let words = context.state.words;
    let mut rows = Vec::new();
    let todays = Route::Date(context.today);
    let mut is_on_todays = false;
    if let Some((waiting, standing)) = unfinished(context) {
        let action = Action::play(waiting.request.clone());
        rows.push(context.button(r::GO_ON, action).detailed(standing));
        is_on_todays = waiting
            .game
            .rules()
            .as_roving()
            .is_some_and(|terms| terms.route == todays);
    }
    let best = context.state.settings.progress.roving_of(context.today);
    let today = context
        .button(r::TODAYS, Action::play(Request::Roving(Some(todays), None)))
        .detailed(match best {
            Some(flag) => words.fill(r::TODAYS_BEST, &[&words.flag(flag)]),
            None => words.say(r::TODAYS_IS).into(),
        });
    let fresh = context.button(r::NEW, Action::play(Request::NewRoving));
    let focus = usize::from(rows.is_empty() && best.is_some());
    rows.extend((!is_on_todays).then_some(today));
    rows.extend([fresh.detailed(words.say(r::NEW_IS)), context.back()]);
    let mut blocks = vec![Block::Text(words.say(r::RULES).into())];
    blocks.extend(record(context).map(Block::News));
    Panel {
        blocks,
        focus,
        aside: true,
        ..Panel::new(words.mode(Mode::Roving), rows)
    }
}

pub fn ending(context: &Context, run: &Run) -> Panel {
    let words = context.state.words;
    let contest = context.state.game.contest;
    let mut rows = vec![
        context.button(r::NEW, Action::play(Request::NewRoving)),
        context.button(r::SAME_AGAIN, Action::play(Request::again(contest))),
        context.button(r::PLANT_YOUR_FLAG, Action::Share),
    ];
    rows.extend(clip(context));
    rows.push(context.button(p::HOME, Action::Home));
    let has_lost_to_a_friend = contest.result().is_some_and(|result| result.is_le());
    Panel {
        blocks: vec![
            Block::Path,
            Block::News(words.end_of_a_run(contest).join("\n")),
        ],
        focus: usize::from(has_lost_to_a_friend),
        aside: true,
        ..Panel::new(words.flag(run.flag()), rows)
    }
}
