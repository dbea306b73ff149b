//! What each moment of the game must show.

use crate::view::app::App;
use crate::view::frame_state::Act;
use crate::view::hud::{replay, verdict};
use crate::view::panel::Look;
use crate::view::replay::Angle;
use crate::words::{roving, screen as p, workshop as w};
use glam::{DVec2, DVec3, Vec2};
use windage_archery::Struck;
use windage_game::Phase;
use windage_game::RIVALS_LANE;

/// The places that must be in plain view, and the words that must be on the screen.
pub fn expected(app: &App, size: Vec2) -> (Vec<DVec3>, Vec<String>) {
    let state = app.frame_state();
    let game = state.game;
    let words = state.words;
    let range = state.game.contest.range();
    let mut places = Vec::new();
    let mut texts: Vec<String> = app.toast().map(Into::into).into_iter().collect();
    if let Some(panel) = app.panel() {
        if let Look::Map(map) = panel.look {
            texts.push(panel.rows[panel.focus].name.clone());
            texts.extend(map.stops.iter().map(|stop| stop.number.to_string()));
            texts.extend(map.places.iter().map(|place| place.name.into()));
            texts.extend(map.opens.filter(|_| app.toast().is_none()));
        } else {
            if let (Look::Workshop(workbench), None) = (&panel.look, app.toast()) {
                texts.extend(workbench.verdict(words));
            }
            texts.extend(panel.rows.into_iter().map(|row| row.name));
        }
        return (places, texts);
    }
    let station = state.station();
    match (state.motion.act, game.last) {
        (Act::Aiming | Act::Hit, _) if station.is_some() => {
            return expected_at_a_station(app, size);
        }
        (Act::Aiming, _) if state.motion.regard > 0.0 => {
            places.extend(
                (state.motion.regard == 1.0).then_some(RIVALS_LANE + DVec3::new(-0.1, 1.4, 0.3)),
            );
        }
        (Act::Aiming, _) if game.phase == Phase::Aiming => {
            places.extend([range.place(game.pin()), range.place(DVec2::ZERO)]);
            texts.extend(words.need(game.contest).filter(|_| game.unseen().is_none()));
            places.extend(ribbons(app));
            if game.draw.is_some() && state.is_a_contest() && state.aids && !state.is_rivals_turn()
            {
                let drift = game
                    .kit
                    .advice()
                    .unwrap()
                    .drift(game.wind_readings().dial.wind);
                texts.push(words.dial_says(drift / range.face().ring_width()));
            }
            if game.draw.is_some() && !state.is_rivals_turn() && game.clock.is_none() {
                texts.push(words.say(p::FULL_DRAW).into());
            }
        }
        (Act::Hit, Some(last)) => {
            places.push(last.shot.impact().pose.tip);
            if last.record.hit == Some(Struck::Ground) {
                places = vec![last.record.tip_m, range.place(DVec2::ZERO)];
            }
            places
                .iter_mut()
                .for_each(|place| *place += state.lane().as_dvec3());
            texts.push(words.outcome(&last.record, range.face()));
            texts.extend(verdict(app));
        }
        (Act::Replay(replay), _) if replay.angle == Angle::Loose => {
            texts.push(words.say(w::FROM_ABOVE).into());
        }
        (Act::Replay(replay), Some(last)) => {
            if replay.angle == Angle::After {
                return (places, texts);
            }
            texts.extend(replay::facts(&state));
            texts.extend(replay::why(&state));
            if replay.angle == Angle::Arc {
                let time = last.hit().pose.time;
                places.extend([0.0, 0.5, 1.0].map(|share| last.shot.pose(share * time).tip));
            } else {
                for phrase in [p::BALANCE_POINT, p::WEIGHT, p::DRAG] {
                    texts.push(words.say(phrase).split('{').next().unwrap().into());
                }
            }
        }
        _ => {}
    }
    (places, texts)
}

fn expected_at_a_station(app: &App, size: Vec2) -> (Vec<DVec3>, Vec<String>) {
    let state = app.frame_state();
    let game = state.game;
    let words = state.words;
    let (scenery, time) = game.scenery().unwrap();
    let station = &scenery.station;
    let mut places = Vec::new();
    let mut texts: Vec<String> = app.toast().map(Into::into).into_iter().collect();
    // On an upright screen the card gives way to the ribbons.
    let run = game.contest.run();
    let is_a_duel = game.contest.bout().is_some();
    if game.draw.is_none() || size.x > size.y {
        texts.push(match run {
            Some(_) => words.say(roving::MULTIPLIER).into(),
            None if is_a_duel => words.player(game.contest, 0),
            None => words.station(station),
        });
    }
    if let Some(last) = state.watched() {
        let outcome = last.outcome.as_ref().unwrap();
        // An arrow that flew by is shown where it passed, with the mark.
        let flew_by = outcome.figure.is_none() && !outcome.is_stirring();
        match last.record.spot().filter(|_| flew_by) {
            // The camera has gone on with what was set moving.
            _ if outcome.has_disturbed_the_props() => {}
            _ if last.is_aimed_aside() => places.push(last.hit().point),
            Some(spot) => {
                let range = game.contest.range();
                places.extend([range.place(spot), range.place(last.why.mark)]);
            }
            None if !last.shot.impact().stuck => places.push(last.shot.impact().point),
            None => places.push(last.pose(game.shot_time).tip),
        }
        if game.until_final() <= 0.0 {
            texts.push(match run.zip(game.contest.leg()) {
                Some((run, leg)) => words.fate(run, leg).into(),
                None => words.call(game.contest).unwrap_or(words.points(outcome)),
            });
        }
        texts.extend(verdict(app));
        return (places, texts);
    }
    places.push(game.contest.range().place(game.pin()));
    places.push(scenery.mark(time).place);
    places.extend(ribbons(app));
    texts.extend(words.need(game.contest));
    if game.draw.is_none() {
        if is_a_duel {
            texts.extend(words.move_due(game.contest));
        } else if verdict::subject(&state).is_none() {
            texts.push(words.task(station));
        }
        texts.extend((run.is_none() && !is_a_duel).then(|| words.say(p::RETRY).into()));
        texts.extend(game.contest.sight().map(|sight| words.distance(sight)));
    }
    (places, texts)
}

fn verdict(app: &App) -> Vec<String> {
    let state = app.frame_state();
    let last = verdict::subject(&state).filter(|_| app.toast().is_none());
    let lines = last.map(|last| verdict::lines(&state, last));
    lines.into_iter().flatten().map(|(text, ..)| text).collect()
}

/// At full draw, the middle of each ribbon as it flies at 45°, unless the pin is downwind of the mark.
fn ribbons(app: &App) -> Vec<DVec3> {
    let state = app.frame_state();
    let windward = state.air().windward();
    let hold = state.game.hold / state.rules().venue.view();
    let is_near = (0.0..0.2).contains(&(hold.x * windward)) && hold.y.abs() < 0.05;
    if state.motion.zoom < 1.0 || state.is_rivals_turn() || !is_near {
        return Vec::new();
    }
    let ribbons = state.rules().venue.ribbons(state.air());
    let middle = DVec3::new(-windward, -1.0, 0.0).normalize() / 2.0;
    ribbons
        .map(|ribbon| ribbon.top + middle * ribbon.length)
        .into()
}
