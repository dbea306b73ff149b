//! The frame benchmark: whole shots in the real window, frame for frame the same in a short round
//! and a long one.

use super::play::{Phase, Play};
use super::render::Gpu;
use super::{Host, script, window};
use crate::game::{Named, Quality};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

const STEP: f64 = 0.06;
const FRAMES: usize = (script::ENDS_AT / STEP) as usize;
/// The two rounds take turns, so that a drift in the machine's speed falls on both.
const PASSES: [u32; 4] = [100, 10_000, 10_000, 100];
const PARTS: [&str; 4] = ["ready", "drawn", "flight", "close-up"];

#[derive(Default)]
struct Log {
    adapter: String,
    first_frame: f64,
    /// The round's length, the part of the shot, and the seconds taken.
    frames: Vec<(u32, &'static str, f64)>,
}

fn part(play: &Play) -> &'static str {
    PARTS[match play.phase {
        Phase::Aiming => usize::from(play.draw.is_some()),
        Phase::Flying => 2,
        _ => 3,
    }]
}

pub fn benchmark(quality: Option<Quality>) -> Result<Vec<(&'static str, String)>, String> {
    let log = Rc::new(RefCell::new(Log::default()));
    let (shared, mut clock, mut count) = (log.clone(), Instant::now(), 0);
    let director = move |play: &mut Play, gpu: &Gpu| {
        // After the first, frames overlap as they do in play, and the swap chain holds them back.
        if count == 1 {
            gpu.finish();
        }
        let (mut log, taken) = (shared.borrow_mut(), clock.elapsed().as_secs_f64());
        let (pass, frame) = (count / FRAMES, count % FRAMES);
        if count == 1 {
            (log.first_frame, log.adapter) =
                (taken, format!("{}, at {}", gpu.name(), play.quality.name()));
        } else if frame > 2 {
            // A pass's first frames build its scene, as a game's first does.
            log.frames.push((PASSES[pass], part(play), taken));
        }
        if frame == 0 && pass > 0 {
            *play = Play::new(
                script::session(*PASSES.get(pass)?),
                Host::default(),
                play.quality,
            );
            play.round_number = pass as u32;
        }
        if count > 0 {
            clock = Instant::now();
        }
        script::act(play, frame as f64 * STEP, STEP);
        count += 1;
        Some(STEP)
    };
    let host = Host {
        quality,
        ..Host::default()
    };
    if let Some((_, reason)) =
        window::run(script::session(PASSES[0]), host, Some(Box::new(director)))
    {
        return Err(format!(
            "no window can be opened ({reason}); with no display, run it under xvfb-run"
        ));
    }

    let log = log.take();
    if log.frames.len() < PASSES.len() * (FRAMES - 3) {
        return Err("the window was closed before the benchmark ended".into());
    }
    let mean = |wanted: &dyn Fn(u32, &str) -> bool| {
        let times: Vec<f64> = log
            .frames
            .iter()
            .filter(|(arrows, part, _)| wanted(*arrows, part))
            .map(|frame| frame.2)
            .collect();
        times.iter().sum::<f64>() / times.len() as f64
    };
    let rate = |seconds: f64| {
        format!(
            "{:.1} frames a second ({:.1} ms)",
            1.0 / seconds,
            seconds * 1e3
        )
    };
    let mut times: Vec<f64> = log.frames.iter().map(|frame| frame.2).collect();
    times.sort_by(f64::total_cmp);
    let mut facts = vec![
        ("adapter", log.adapter.clone()),
        ("first frame", format!("{:.2} s", log.first_frame)),
    ];
    facts.extend(PARTS.map(|name| (name, rate(mean(&|_, part| part == name)))));
    facts.push(("whole shot", rate(mean(&|_, _| true))));
    facts.push(("99th percentile", rate(times[times.len() * 99 / 100])));
    let growth = mean(&|arrows, _| arrows == 10_000) / mean(&|arrows, _| arrows == 100);
    facts.push((
        "after 10,000 arrows",
        format!("{growth:.2} times the cost after 100"),
    ));
    Ok(facts)
}
