//! The frame benchmark: whole shots in the real window, frame for frame the same in a short round
//! and a long one.

use super::{FRAMES, STEP, WARM_UP, direct};
use crate::view::app::App;
use crate::view::frame::FrameBuilder;
use crate::view::frame_state::Act;
use crate::view::render::Gpu;
use crate::view::tools::script;
use crate::words::commands::bench as t;
use crate::words::{Phrase, Words};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;
use windage_game::Quality;
use windage_notation::Named;

const SHORT: u32 = 100;
const LONG: u32 = 10_000;
/// The two rounds take turns, so that a drift in the machine's speed falls on both. The last pass is
/// held at full resolution, and is counted apart.
const PASSES: [u32; 5] = [SHORT, LONG, LONG, SHORT, SHORT];
const PARTS: [Phrase; 4] = [t::READY, t::DRAWN, t::FLIGHT, t::CLOSE_UP];

struct Frame {
    /// In the round.
    arrows: u32,
    part: Phrase,
    seconds: f64,
    /// Of those, the ones spent posing the scene.
    posing: f64,
    scale: f64,
}

#[derive(Default)]
struct Log {
    adapter: (&'static str, String),
    first_frame: f64,
    frames: Vec<Frame>,
    at_full_scale: Vec<f64>,
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

impl Log {
    /// The mean of the frames that are `wanted`, s.
    fn time(&self, wanted: impl Fn(&Frame) -> bool) -> f64 {
        mean(
            self.frames
                .iter()
                .filter(|frame| wanted(frame))
                .map(|frame| frame.seconds),
        )
    }

    fn facts(&self, words: Words) -> Vec<(&'static str, String)> {
        let rate = |seconds: f64| {
            let [rate, time] = [1.0 / seconds, seconds * 1e3].map(|x| format!("{x:.1}"));
            words.fill(t::RATE, &[&rate, &time])
        };
        let mut times: Vec<f64> = self.frames.iter().map(|frame| frame.seconds).collect();
        times.sort_by(f64::total_cmp);
        let slow = times[times.len() * 99 / 100];
        let median = times[times.len() / 2];
        let growth =
            self.time(|frame| frame.arrows == LONG) / self.time(|frame| frame.arrows == SHORT);
        let posing = mean(self.frames.iter().map(|frame| frame.posing));
        let scale = mean(self.frames.iter().map(|frame| frame.scale));
        let figure = |phrase, figure: f64| words.fact(phrase, &[&format!("{figure:.2}")]);
        let timed = |name, seconds| (words.say(name), rate(seconds));
        let mut facts = vec![
            self.adapter.clone(),
            figure(t::FIRST_FRAME, self.first_frame),
        ];
        facts.extend(PARTS.map(|part| timed(part, self.time(|frame| frame.part == part))));
        facts.extend([
            timed(t::WHOLE_SHOT, self.time(|_| true)),
            words.fact(t::SLOWEST, &[&rate(slow), &format!("{:.2}", slow / median)]),
            figure(t::POSING, posing * 1e3),
            figure(t::SCALE, scale),
            timed(t::FULL_SCALE, mean(self.at_full_scale.iter().copied())),
            figure(t::GROWTH, growth),
        ]);
        facts
    }
}

fn part(app: &App) -> Phrase {
    let state = app.frame_state();
    let [ready, drawn, flight, close_up] = PARTS;
    match state.motion.act {
        Act::Aiming if state.game.draw.is_none() => ready,
        Act::Aiming => drawn,
        Act::Flying => flight,
        _ => close_up,
    }
}

pub fn frames(
    quality: Option<Quality>,
    words: Words,
) -> Result<Vec<(&'static str, String)>, String> {
    let log = Rc::new(RefCell::new(Log::default()));
    let first = script::round(PASSES[0]);
    let shared = log.clone();
    let mut clock = Instant::now();
    let mut count = 0;
    let director = move |app: &mut App, builder: &mut FrameBuilder, gpu: &Gpu| {
        // After the first, frames overlap as they do in play, and the swap chain holds them back.
        if count == 1 {
            gpu.finish();
        }
        let seconds = clock.elapsed().as_secs_f64();
        let mut log = shared.borrow_mut();
        let pass = count / FRAMES;
        let frame = count % FRAMES;
        let is_last = pass + 1 == PASSES.len();
        if is_last {
            builder.scale = 1.0;
        }
        if count == 1 {
            log.first_frame = seconds;
            log.adapter = words.fact(t::ADAPTER, &[&gpu.name(), &app.quality.name()]);
        } else if frame >= WARM_UP && is_last {
            log.at_full_scale.push(seconds);
        } else if frame >= WARM_UP {
            log.frames.push(Frame {
                arrows: PASSES[pass],
                part: part(app),
                seconds,
                posing: builder.posing.as_secs_f64(),
                scale: builder.scale.into(),
            });
        }
        if frame == 0 && pass > 0 {
            *app = script::app(&script::round(*PASSES.get(pass)?), app.quality, app.words);
        }
        if count > 0 {
            clock = Instant::now();
        }
        script::act(app, frame as f64 * STEP, STEP);
        count += 1;
        Some(STEP)
    };
    let before = ticks();
    direct(&first, quality, Box::new(director))?;
    let log = log.take();
    if log.at_full_scale.len() < FRAMES - WARM_UP {
        return Err("the window was closed before the benchmark ended".into());
    }
    let mut facts = log.facts(words);
    if let (Some(before), Some(after)) = (before, ticks()) {
        let share = (after.stolen - before.stolen) / (after.all - before.all);
        facts.push(words.fact(t::STOLEN, &[&format!("{:.1}", share * 100.0)]));
    }
    Ok(facts)
}

/// The processors' time since they started. On a virtual machine, what the host takes comes in
/// bursts, and makes the slowest frames.
struct Ticks {
    all: f64,
    stolen: f64,
}

/// Only Linux tells.
fn ticks() -> Option<Ticks> {
    let stat = std::fs::read_to_string("/proc/stat").ok()?;
    let words = stat.split_whitespace().skip(1).take(8);
    let counts: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    Some(Ticks {
        all: counts.iter().sum(),
        stolen: *counts.get(7)?,
    })
}
