//! The walk's benchmark: how soon each of a roving's marks is ready, and whether memory grows.

use super::direct;
use crate::view::action::Action;
use crate::view::app::App;
use crate::view::frame::FrameBuilder;
use crate::view::render::Gpu;
use crate::view::tools::script;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;
use windage_game::{Command, Quality};

const MARKS: usize = 30;
/// The frames that are drawn at each mark, and the game's seconds in each.
const FRAMES: usize = 18;
const STEP: f64 = 0.15;

/// One mark.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    /// From the last hit's end until its cards had been dealt and proven, s.
    pub dealing: f64,
    /// From its being taken until its first frame had been drawn, s.
    pub building: f64,
}

/// `after_each` is called once each mark has been shot.
pub fn walk(
    quality: Option<Quality>,
    mut after_each: impl FnMut() + 'static,
) -> Result<Vec<Arrival>, String> {
    let arrivals = Rc::new(RefCell::new(Vec::new()));
    let shared = arrivals.clone();
    let mut arrival = Arrival::default();
    let mut arrow = None;
    let mut taken = Instant::now();
    let mut frames = 0;
    let director = move |app: &mut App, _: &mut FrameBuilder, gpu: &Gpu| {
        gpu.finish();
        frames += 1;
        match frames % FRAMES {
            8 => {
                let place = script::next_card(app).filter(|_| shared.borrow().len() < MARKS)?;
                arrow = script::arrow_for(app, place);
                taken = Instant::now();
                app.perform(Action::Game(Command::Take(place)));
            }
            9 => arrival.building = taken.elapsed().as_secs_f64(),
            12 => app.perform(Action::Game(arrow.take()?)),
            0 => {
                app.session.land();
                let began = Instant::now();
                app.perform(Action::Game(Command::Skip));
                script::next_card(app);
                arrival.dealing = began.elapsed().as_secs_f64();
                shared.borrow_mut().push(arrival);
                after_each();
            }
            _ => {}
        }
        Some(STEP)
    };
    direct(&script::roving(1), quality, Box::new(director))?;
    let arrivals = arrivals.take();
    if arrivals.len() < MARKS {
        return Err("the walk ended before its thirtieth mark".into());
    }
    Ok(arrivals)
}
