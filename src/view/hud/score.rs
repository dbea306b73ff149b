//! The scorecard of each kind of contest, and the group on a small face.

use super::card::{Card, WIDTH, heading};
use super::group::{self, chip};
use super::pen::Pen;
use super::style::{CARD, CORAL, CREAM, GOLD, MUTED, SKY, sans, serif};
use super::{duel, roving, station, target};
use crate::view::frame_state::{Act, FrameState};
use crate::words::screen as p;
use egui::{Align2, Rect, Vec2, pos2};
use windage_game::{COUNTDOWN, Daily, Mode, Phase, Record, Role, SetPlay};

/// Of practice's card and the daily's, and of a match's.
const HEIGHT: f32 = 146.0;
const MATCH_HEIGHT: f32 = 106.0;
/// Between a card and what is under it.
const UNDER: f32 = 6.0;
const FACE_RADIUS: f32 = 44.0;

pub fn draw(pen: &mut Pen, state: &FrameState) {
    let contest = state.game.contest;
    match (contest.run(), state.station(), contest.sets()) {
        (Some(run), ..) => roving::scorecard(pen, state, run),
        _ if contest.bout().is_some() => duel::scorecard(pen, state),
        (_, Some(station), _) => station::card(pen, state, station),
        (.., Some(sets)) => of_a_match(pen, state, sets),
        _ if state.rules().mode() == Mode::Daily => of_a_daily(pen, state),
        _ => of_practice(pen, state),
    }
}

/// Of the card.
pub fn height(state: &FrameState) -> f32 {
    match state.rules().mode() {
        Mode::Match => MATCH_HEIGHT,
        Mode::Course => station::card_height(state),
        Mode::Duel => duel::card_height(state),
        Mode::Roving => roving::SCORECARD_HEIGHT,
        Mode::Practice | Mode::Daily => HEIGHT,
    }
}

fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("–".into(), |figure| figure.to_string())
}

fn of_practice(pen: &mut Pen, state: &FrameState) {
    let contest = state.game.contest;
    let rules = state.rules();
    let tally = contest.tally(Role::You);
    let card = Card::new(pen, WIDTH, HEIGHT);
    let pen = card.pen;
    card.total(tally.total);
    let record = state.settings.progress.best_six(contest);
    card.counts(&[
        (p::ARROWS, tally.arrows.to_string()),
        (p::BEST_SIX, or_dash(tally.best_six)),
        (p::RECORD, or_dash(record)),
    ]);
    pen.text_from(card.at(14.0, 73.0), pen.words.say(p::LAST_SIX), heading());
    let six = &contest.records()[tally.arrows - tally.last_six.len()..];
    for slot in 0..6 {
        let centre = card.at(26.0 + 28.0 * slot as f32, 98.0);
        chip(pen, centre, 12.0, rules, six.get(slot));
    }
    let sum: u32 = tally.last_six.iter().sum();
    pen.text_to(card.at(218.0, 97.0), sum, serif(22.0).ink(GOLD));
    card.foot(129.0, &state.words.title(state.game.contest), WIDTH - 28.0);
}

fn of_a_daily(pen: &mut Pen, state: &FrameState) {
    let contest = state.game.contest;
    let rules = state.rules();
    let tally = contest.tally(Role::You);
    let card = Card::new(pen, WIDTH, HEIGHT);
    let pen = card.pen;
    card.total(tally.total);
    let mut counts = vec![(p::ARROWS, format!("{} / {}", tally.arrows, Daily::ARROWS))];
    if state.game.contest.ghosts().is_empty() {
        let best = state.settings.progress.best_daily(rules.sway);
        counts.push((p::RECORD, or_dash(best)));
    } else {
        let so_far = contest.ghost_total(tally.arrows);
        counts.push((p::FRIENDS_TOTAL, so_far.to_string()));
        counts.push((p::TO_BEAT, contest.ghost_total(Daily::ARROWS).to_string()));
    }
    card.counts(&counts);
    for slot in 0..Daily::ARROWS {
        let centre = card.at(
            26.0 + 36.0 * (slot % 6) as f32,
            76.0 + 28.0 * (slot / 6) as f32,
        );
        chip(pen, centre, 12.0, rules, contest.records().get(slot));
    }
    card.foot(131.0, &state.words.title(state.game.contest), WIDTH - 28.0);
}

fn of_a_match(pen: &mut Pen, state: &FrameState, sets: &SetPlay) {
    const WIDE: f32 = 276.0;
    let game = &state.game;
    let rules = state.rules();
    let words = state.words;
    let card = Card::new(pen, WIDE, MATCH_HEIGHT);
    let pen = card.pen;
    for (side, entrant) in rules.entrants.iter().enumerate() {
        let y = 24.0 + 35.0 * side as f32;
        let colour = [CREAM, SKY][side];
        if *entrant == game.archer && game.phase != Phase::Landed {
            pen.head(card.at(13.0, y), Vec2::X, 7.0, GOLD);
        }
        let name = words.entrant(*entrant);
        pen.text_from(card.at(17.0, y), name, sans(15.0).ink(colour).within(96.0));
        let unseen = game
            .unseen()
            .map(|played| &played.record)
            .filter(|record| record.archer == entrant.role());
        let own = |record: &&Record| record.archer == entrant.role() && Some(*record) != unseen;
        let mut arrows = game.contest.standing().iter().filter(own);
        for slot in 0..sets.arrows_each() {
            let centre = card.at(130.0 + 27.0 * slot as f32, y);
            chip(pen, centre, 12.0, rules, arrows.next());
        }
        let sum = sets.scores()[side].iter().sum::<u32>() - unseen.map_or(0, |record| record.score);
        pen.text_to(card.at(224.0, y - 1.0), sum, serif(17.0).ink(MUTED));
        pen.centred(
            card.at(251.0, y - 2.0),
            sets.points()[side],
            serif(28.0).ink(GOLD),
        );
    }
    let stage = if sets.is_shoot_off() {
        words.say(p::SHOOT_OFF).into()
    } else {
        words.fill(p::SET, &[&sets.number()])
    };
    card.foot(90.0, &stage, 180.0);
    if let Some(left) = game.clock {
        let colour = if left <= COUNTDOWN { CORAL } else { CREAM };
        let seconds = words.fill(p::SECONDS_LEFT, &[&left.ceil()]);
        pen.text_to(card.at(WIDE - 14.0, 89.0), seconds, serif(17.0).ink(colour));
    }
}

/// What is unusual about the game, what a roving carries, and the small face if there is room for it under the card.
pub fn extras(pen: &mut Pen, state: &FrameState) {
    let corner = pen.room.inside().min;
    let mut top = corner.y + height(state) + UNDER;
    let run = state.game.contest.run();
    if let Some(rect) = run.and_then(|run| roving::gear(pen, state, run, pos2(corner.x, top))) {
        top = rect.bottom() + UNDER;
    }
    if let Some(oddities) = state.words.oddities(state.rules()) {
        let line = [(oddities, sans(13.0).ink(GOLD))];
        if let Some(card) = pen.card(pos2(corner.x, top), Align2::LEFT_TOP, WIDTH, &line) {
            top = card.bottom() + UNDER;
        }
    }
    let rect = Rect::from_min_size(pos2(corner.x, top), Vec2::splat(2.0 * FACE_RADIUS + 16.0));
    let is_drawn = state.game.draw.is_some() && !state.is_rivals_turn();
    // Until the draw, that is where a rival stands.
    let is_crowded = pen.is_small() && is_drawn
        || state.rules().host().is_some() && state.motion.act == Act::Aiming && !is_drawn;
    if pen.room.is_free(rect)
        && !is_crowded
        && !state.game.contest.has_many_marks()
        && target::has_a_face(state)
    {
        pen.room.take(rect);
        pen.painter
            .circle_filled(rect.center(), rect.width() / 2.0, CARD);
        group::face(pen, state, rect.center(), FACE_RADIUS, true);
    }
}
