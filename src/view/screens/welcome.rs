//! A newcomer's two screens: the welcome, and the invitation to the course.

use super::context::Context;
use crate::view::action::Action;
use crate::view::panel::{Block, Panel};
use crate::words::screen as p;
use windage_game::{Request, Role, Station};

pub fn panel(context: &Context) -> Panel {
    let rows = vec![
        context.button(p::BEGIN, Action::Begin).leading(),
        context.button(p::EVERYTHING_ELSE, Action::Home),
    ];
    Panel::new("Windage", Vec::new(), rows).aside()
}

pub fn invitation(context: &Context) -> Panel {
    let words = context.state.words;
    let contest = context.state.game.contest;
    let course = context.plays(p::TRY_THE_COURSE, Request::Station(None, None));
    let rows = vec![
        course
            .detailed(words.fill(p::COURSE_IS, &[&Station::all().len()]))
            .leading(),
        context.button(p::KEEP_PRACTISING, Action::Back),
    ];
    let tally = contest.tally(Role::You);
    let so_far = words.fill(p::ARROWS_AND_TOTAL, &[&tally.arrows, &tally.total]);
    let blocks = vec![Block::Group(None), Block::Text(so_far)];
    Panel::new(words.highlight(contest), blocks, rows).aside()
}
