//! The end of a station: its stars, the physics that decided it, and where to go next.

use super::context::Context;
use super::ending::{challenge, clip};
use super::map::most_stars;
use crate::view::action::Action;
use crate::view::panel::{Block, Panel, Row};
use crate::words::screen as p;
use windage_game::{Request, Role, Station};

pub fn panel(context: &Context, station: &Station) -> Panel {
    let state = &context.state;
    let words = state.words;
    let contest = state.game.contest;
    let sway = state.rules().sway;
    let progress = &state.settings.progress;
    let stars = contest.stars().unwrap_or_default();

    let mut rows = Vec::new();
    let following = station
        .number
        .and_then(|number| Station::all().get(usize::from(number)));
    if let Some(next) = following.filter(|next| progress.is_open(next.place)) {
        let name = words.fill(p::NEXT_STATION, &[&words.station(next)]);
        let request = Request::Station(Some(next.clone()), Some(sway));
        rows.push(Row::plays(name, request));
    }
    // Without a star, Enter is another go.
    let focus = if stars == 0 { rows.len() } else { 0 };
    rows.push(context.retry(p::AGAIN));
    rows.extend(challenge(context));
    rows.extend(clip(context));
    rows.push(context.button(p::MAP, Action::Map));

    let mut news = vec![words.score(contest)];
    news.extend(words.next_star(station, contest.tally(Role::You).total));
    if state.achieved && news.len() == 1 {
        news.push(words.say(p::NEW_STARS).into());
    }
    let mut news = [words.highlight(contest), news.join(" · ")];
    if stars > 0 && contest.is_unaided() {
        news[0] += " · ";
        news[0] += words.say(p::NO_AIDS);
    }
    let mut blocks = vec![Block::Stars(stars), Block::News(news.join("\n"))];
    let hint = words
        .hint(station)
        .filter(|_| stars < Station::BEST)
        .map(String::from);
    blocks.extend(
        hint.or_else(|| words.physics(contest, state.best_arrow))
            .map(Block::Text),
    );
    if following.is_some_and(|next| !progress.is_open(next.place)) {
        blocks.extend(words.next_place(progress).map(Block::News));
    }
    if following.is_none() && station.number.is_some() {
        let earned = progress.all_stars();
        blocks.push(Block::News(
            words.fill(p::LAST_STATION, &[&earned, &most_stars()]),
        ));
    }
    Panel::new(words.station(station), blocks, rows)
        .aside()
        .focused_on(focus)
}
