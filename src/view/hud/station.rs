//! A station's scorecard, and its lines of the headline.

use super::card::{Card, WIDTH};
use super::group::score_chip;
use super::pen::Pen;
use super::stars;
use super::style::{CREAM, GOLD, Line, MUTED, SKY, sans, serif};
use crate::view::frame_state::FrameState;
use crate::words::screen as p;
use windage_game::{Outcome, Phase, Record, Station};

/// The card's height, and what a challenge's line adds to it.
const HEIGHT: f32 = 94.0;
const GHOSTS_LINE: f32 = 28.0;

/// The arrow that has just struck, with its figure so far: that grows while what it struck moves.
fn growing<'a>(state: &FrameState<'a>) -> Option<(&'a Outcome, Option<f64>)> {
    let last = state.game.last.filter(|_| state.game.has_struck)?;
    let outcome = last.outcome.as_ref()?;
    let since = state.game.shot_time - last.hit().pose.time;
    Some((outcome, outcome.figure_after(since.max(0.0))))
}

/// The points of each arrow whose points are final.
fn points(state: &FrameState) -> Vec<u32> {
    let mut records: Vec<&Record> = state.your_arrows().collect();
    if state.game.phase == Phase::Landed && !state.game.is_final() {
        records.pop();
    }
    spent(records)
}

fn spent<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<u32> {
    let spent = records.into_iter().filter(|record| record.is_spent());
    spent.map(|record| record.score).collect()
}

/// At a trick, how many of its things are done at the moment on show.
fn done(state: &FrameState) -> usize {
    let scenery = state.game.scenery();
    scenery.map_or(0, |(scenery, time)| scenery.done(time))
}

pub fn card_height(state: &FrameState) -> f32 {
    if state.game.contest.ghosts().is_empty() {
        HEIGHT
    } else {
        HEIGHT + GHOSTS_LINE
    }
}

pub fn card(pen: &mut Pen, state: &FrameState, station: &Station) {
    let words = state.words;
    let rules = state.rules();
    let card = Card::new(pen, WIDTH, card_height(state));
    let pen = card.pen;
    let title = words.station(station);
    let style = serif(17.0).within(WIDTH - 28.0);
    pen.text_from(card.at(14.0, 17.0), title, style);

    let points = points(state);
    let total = u64::from(points.iter().sum::<u32>());
    let task = &station.task;
    let pitch = 108.0 / task.arrows() as f32;
    let radius = (0.43 * pitch).min(14.0);
    let place = |slot: usize, y| card.at(10.0 + pitch * (slot as f32 + 0.5), y);
    for slot in 0..task.arrows() {
        score_chip(
            pen,
            place(slot, 49.0),
            radius,
            rules,
            points.get(slot).copied(),
        );
        if slot < task.par {
            pen.arc(place(slot, 49.0), radius, 1.0, 1.5, GOLD);
        }
    }
    stars::draw(
        pen,
        card.at(174.0, 49.0),
        28.0,
        station.task.stars_for(total),
    );
    let next = match task.measure.is_a_count() {
        true => Some(words.standing_of_a_trick(task, done(state))),
        false => words.next_star(station, total),
    };
    let foot = next.as_deref().unwrap_or(words.say(p::ALL_THE_STARS));
    card.foot(card_height(state) - 16.0, foot, WIDTH - 28.0);

    let ghosts = state.game.contest.ghosts();
    for (slot, score) in spent(ghosts).into_iter().enumerate() {
        let score = (slot < points.len()).then_some(score);
        score_chip(pen, place(slot, 80.0), radius.min(11.0), rules, score);
    }
    if !ghosts.is_empty() {
        let to_beat = state.game.contest.ghost_total(ghosts.len());
        let whose = format!("{} {to_beat}", words.say(p::FRIENDS_ARROWS));
        pen.centred(card.at(174.0, 80.0), whose, sans(15.0).ink(SKY));
    }
}

/// The task, until the bow is drawn.
pub fn task(pen: &Pen, station: &Station) -> Line {
    let size = if pen.is_small() { 16.0 } else { 20.0 };
    (pen.words.task(station), sans(size))
}

/// The points of the arrow that has just struck, and its measure.
pub fn outcome(pen: &Pen, state: &FrameState, size: f32) -> Option<Vec<Line>> {
    let (outcome, figure) = growing(state)?;
    let task = outcome.task();
    let is_final = state.game.is_final();
    if task.measure.is_a_count() && !is_final {
        let count = (done(state) > 0).then(|| pen.words.count(task, done(state)));
        return Some(
            count
                .map(|count| (count, serif(size)))
                .into_iter()
                .collect(),
        );
    }
    let figure = if is_final { outcome.figure } else { figure };
    let is_best = is_final && outcome.score == Station::BEST;
    let colour = if is_best { GOLD } else { CREAM };
    let points = if is_final {
        pen.words.points(outcome)
    } else {
        pen.words.say(p::STILL_MOVING).into()
    };
    let Some(figure) = figure.filter(|&figure| figure > 0.0 || !task.measure.is_a_count()) else {
        return Some(vec![(points, serif(0.75 * size).ink(colour))]);
    };
    let measured = pen.words.measured(task, figure);
    Some(if task.measure.is_of_motion() {
        vec![
            (measured, serif(size).ink(colour)),
            (points, sans(17.0).ink(MUTED)),
        ]
    } else {
        vec![
            (points, serif(size).ink(colour)),
            (measured, sans(17.0).ink(MUTED)),
        ]
    })
}
