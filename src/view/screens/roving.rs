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
    let standing = words.fill(r::GOES_ON, &[&run.mark_number(), &arrows]);
    Some((waiting, standing))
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
    Row::opens(context.state.words.mode(Mode::Roving), Screen::Rovings)
        .detailed(detail.unwrap_or_else(|| context.say(r::IS).into()))
}

pub fn panel(context: &Context) -> Panel {
    let words = context.state.words;
    let mut rows = Vec::new();
    let todays = Route::Date(context.today);
    let mut is_on_todays = false;
    if let Some((waiting, standing)) = unfinished(context) {
        let row = context.plays(r::GO_ON, waiting.request.clone());
        rows.push(row.detailed(standing));
        let terms = waiting.game.rules().as_roving();
        is_on_todays = terms.is_some_and(|terms| terms.route == todays);
    }
    let best = context.state.settings.progress.roving_of(context.today);
    let today = context
        .plays(r::TODAYS, Request::Roving(Some(todays), None))
        .detailed(match best {
            Some(flag) => words.fill(r::TODAYS_BEST, &[&words.flag(flag)]),
            None => words.say(r::TODAYS_IS).into(),
        });
    let fresh = context.plays(r::NEW, Request::NewRoving);
    let focus = usize::from(rows.is_empty() && best.is_some());
    rows.extend((!is_on_todays).then_some(today));
    rows.extend([fresh.detailed(words.say(r::NEW_IS)), context.back()]);
    let mut blocks = vec![context.text(r::RULES)];
    blocks.extend(record(context).map(Block::News));
    Panel::new(words.mode(Mode::Roving), blocks, rows)
        .aside()
        .focused_on(focus)
}

pub fn ending(context: &Context, run: &Run) -> Panel {
    let words = context.state.words;
    let contest = context.state.game.contest;
    let mut rows = vec![
        context.plays(r::NEW, Request::NewRoving),
        context.plays(r::SAME_AGAIN, Request::again(contest)),
        context.button(r::PLANT_YOUR_FLAG, Action::Share),
    ];
    rows.extend(clip(context));
    rows.push(context.button(p::HOME, Action::Home));
    let has_lost_to_a_friend = contest.result().is_some_and(|result| result.is_le());
    let blocks = vec![
        Block::Path,
        Block::News(words.end_of_a_run(contest).join("\n")),
    ];
    let focus = usize::from(has_lost_to_a_friend);
    Panel::new(words.flag(run.flag()), blocks, rows)
        .aside()
        .focused_on(focus)
}
