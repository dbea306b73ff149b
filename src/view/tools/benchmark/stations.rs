//! The stations' benchmark: a whole shot at each, between whole shots on the practice field.

use super::{FRAMES, STEP, WARM_UP, direct};
use crate::view::app::App;
use crate::view::frame::FrameBuilder;
use crate::view::frame_state::Act;
use crate::view::render::Gpu;
use crate::view::tools::script;
use crate::words::Words;
use crate::words::commands::bench as t;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;
use windage_game::{Contest, Quality, Rules, Station, Sway};
use windage_notation::Named;

/// Practice is timed before every so many stations and after the last, so that a drift in the
/// machine's speed falls on both.
const BETWEEN: usize = 3;

/// One whole shot.
#[derive(Default)]
struct Pass {
    station: Option<&'static Arc<Station>>,
    /// From asking for it until its first frame has been drawn, s.
    loading: f64,
    seconds: Vec<f64>,
}

impl Pass {
    fn rate(&self) -> f64 {
        self.seconds.len() as f64 / self.seconds.iter().sum::<f64>()
    }

    /// Whether it has a frame of this number. A trick's goes on until all has fallen.
    fn has(&self, frame: usize, app: &App) -> bool {
        let is_a_trick = self.station.is_some_and(|station| station.is_a_trick());
        frame < FRAMES || is_a_trick && app.frame_state().motion.act == Act::Hit
    }

    /// The longest that the game takes to move on by one frame, at 60 a second, s.
    fn longest_wait(&self, words: Words) -> f64 {
        const FRAME: f64 = 1.0 / 60.0;
        let mut app = script::app(&self.contest(), Quality::Low, words);
        let frames = 0..((self.seconds.len() + WARM_UP) as f64 * STEP / FRAME) as u32;
        let wait = |frame| {
            let clock = Instant::now();
            script::act(&mut app, f64::from(frame) * FRAME, FRAME);
            app.advance(FRAME);
            let scenery = app.session.play().snapshot().scenery();
            std::hint::black_box(scenery.map(|(scenery, time)| scenery.movers(time).len()));
            clock.elapsed().as_secs_f64()
        };
        frames.map(wait).fold(0.0, f64::max)
    }

    fn contest(&self) -> Contest {
        match self.station {
            Some(station) => script::unplayed(Rules::at(station, Sway::Normal)),
            None => script::round(5),
        }
    }
}

pub fn stations(
    quality: Option<Quality>,
    words: Words,
) -> Result<Vec<(&'static str, String)>, String> {
    let mut passes: Vec<Pass> = Vec::new();
    for some in Station::all().chunks(BETWEEN) {
        passes.push(Pass::default());
        passes.extend(some.iter().map(|station| Pass {
            station: Some(station),
            ..Pass::default()
        }));
    }
    passes.push(Pass::default());
    let passes = Rc::new(RefCell::new(passes));
    let shared = passes.clone();
    let mut clock = Instant::now();
    let (mut place, mut frame) = (0, 0);
    let director = move |app: &mut App, _: &mut FrameBuilder, gpu: &Gpu| {
        let mut passes = shared.borrow_mut();
        if !passes.get(place)?.has(frame, app) {
            (place, frame) = (place + 1, 0);
        }
        let pass: &mut Pass = passes.get_mut(place)?;
        if frame <= 1 {
            gpu.finish();
        }
        let seconds = std::mem::replace(&mut clock, Instant::now())
            .elapsed()
            .as_secs_f64();
        match frame {
            0 => *app = script::app(&pass.contest(), app.quality, app.words),
            1 => pass.loading = seconds,
            _ if frame >= WARM_UP => pass.seconds.push(seconds),
            _ => {}
        }
        script::act(app, frame as f64 * STEP, STEP);
        frame += 1;
        Some(STEP)
    };
    direct(&script::round(5), quality, Box::new(director))?;
    let passes = passes.take();
    if passes
        .iter()
        .any(|pass| pass.seconds.len() < FRAMES - WARM_UP)
    {
        return Err("the window was closed before the benchmark ended".into());
    }
    Ok(facts(&passes, words))
}

fn facts(passes: &[Pass], words: Words) -> Vec<(&'static str, String)> {
    let mut facts = Vec::new();
    for (place, pass) in passes.iter().enumerate() {
        let Some(station) = pass.station else {
            continue;
        };
        let before = place - place % (BETWEEN + 1);
        let after = (before + BETWEEN + 1).min(passes.len() - 1);
        let practice = passes[before].rate().midpoint(passes[after].rate());
        let rate = format!("{:.1}", pass.rate());
        let [share, time] = [pass.rate() / practice, pass.loading].map(|x| format!("{x:.2}"));
        let wait = format!("{:.1}", pass.longest_wait(words) * 1e3);
        let number = station.number.unwrap_or_default();
        let fact = words.fill(
            t::STATION,
            &[&rate, &share, &wait, &time, &station.place.name(), &number],
        );
        facts.push((station.name.as_str(), fact));
    }
    facts
}
