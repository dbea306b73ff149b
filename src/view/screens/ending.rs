//! The end of a contest: what went well, the score, the group, what cost you most, and one key to go again.

use super::context::Context;
use crate::view::action::Action;
use crate::view::panel::{Block, Panel, Row};
use crate::words::screen as p;
use windage_game::{Contest, Entrant, Overrides, Request, Rival, Role};

pub fn panel(context: &Context) -> Panel {
    let words = context.state.words;
    let contest = context.state.game.contest;
    let rules = contest.rules();
    let mut rows = Vec::new();
    if let Some(next) = next_rival(context) {
        let name = words.fill(p::NEXT_RIVAL, &[&words.entrant(next)]);
        let overrides = Overrides {
            sway: Some(rules.sway),
            ..Overrides::default()
        };
        rows.push(Row::plays(name, Request::Match(Some(next), overrides)));
    }
    let again = Action::play(Request::again(contest));
    rows.push(context.button(p::AGAIN, again));
    if rules.as_daily().is_some() {
        rows.extend(challenge(context));
    }
    rows.push(context.button(p::SAVE_PICTURE, Action::SavePicture));
    rows.extend(clip(context));
    rows.push(context.button(p::HOME, Action::Home));

    // It leads with what went well, which is the result only if that is good news.
    let mut lines = [words.highlight(contest), words.result(contest)];
    if is_good_news(contest) {
        lines.reverse();
    }
    let [title, second] = lines;
    let mut news = vec![second];
    if rules.as_daily().is_some() {
        news.push(words.medal(contest.tally(Role::You).total));
    }
    let mut blocks = vec![Block::News(news.join("\n"))];
    match words.parting(contest) {
        Some((said, prize)) => {
            blocks.push(Block::Text(said));
            blocks.extend(prize.map(Block::News));
        }
        None => blocks.push(Block::Group(contest.medal())),
    }
    blocks.extend(standing(context).map(Block::Text));
    blocks.push(Block::Text(words.cost(contest)));
    Panel::new(title, blocks, rows).aside()
}

fn is_good_news(contest: &Contest) -> bool {
    let has_a_friend = contest.rules().opponent() == Some(Entrant::Friend);
    match contest.result() {
        Some(result) => result.is_ge() || has_a_friend,
        None => contest.medal().is_some(),
    }
}

/// The row that sends a challenge, or answers one, unless this game cannot be sent.
pub fn challenge(context: &Context) -> Option<Row> {
    let contest = context.state.game.contest;
    let is_own = contest
        .station()
        .is_some_and(|station| station.number.is_none());
    let verb = if contest.ghosts().is_empty() {
        p::CHALLENGE
    } else {
        p::ANSWER
    };
    (!is_own).then(|| context.button(verb, Action::Share))
}

/// The row that saves a clip of your best arrow, if you shot any.
pub fn clip(context: &Context) -> Option<Row> {
    context.state.best_arrow?;
    Some(context.button(p::SAVE_CLIP, Action::SaveClip))
}

/// The rung above the one that has just been won.
fn next_rival(context: &Context) -> Option<Entrant> {
    let contest = context.state.game.contest;
    let Entrant::Rival(beaten) = contest.rules().opponent()? else {
        return None;
    };
    let above = Rival::LADDER.get(beaten as usize + 1)?;
    (contest.result()?.is_gt() && contest.rules().is_for_the_ladder())
        .then_some(Entrant::Rival(*above))
}

/// What the contest counts for.
fn standing(context: &Context) -> Option<String> {
    let state = &context.state;
    let words = state.words;
    let contest = state.game.contest;
    let progress = &state.settings.progress;
    let Some(daily) = state.rules().as_daily() else {
        let is_top = state.rules().opponent() == Some(Entrant::Rival(Rival::Champion));
        if is_top && contest.rules().is_for_the_ladder() && contest.result()?.is_gt() {
            return Some(words.say(p::LADDER_DONE).into());
        }
        let average = |role| {
            let tally = contest.tally(role);
            format!("{:.1}", tally.total as f64 / tally.arrows as f64)
        };
        return Some(words.fill(p::AVERAGES, &[&average(Role::You), &average(Role::Rival)]));
    };
    if !progress.counts(contest) {
        return Some(match progress.daily(daily.date) {
            Some(total) => words.fill(p::FIRST_COUNTS, &[&total]),
            None => words.say(p::ANOTHER_COUNTS).into(),
        });
    }
    let mut parts = vec![daily.date.to_string()];
    if daily.on_the_day {
        parts.push(words.fill(p::STREAK, &[&progress.streak(daily.date)]));
    }
    if state.achieved {
        parts.push(words.say(p::BEST_DAILY).into());
    }
    if contest.is_unaided() {
        parts.push(words.say(p::NO_AIDS).into());
    }
    Some(parts.join(" · "))
}
