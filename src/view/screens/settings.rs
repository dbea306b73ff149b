//! The settings. Each takes effect, and is saved, as it is changed.

use super::context::Context;
use crate::view::action::{Action, Level, Setting};
use crate::view::device::Device;
use crate::view::panel::{Panel, Row, Widget};
use crate::words::screen as p;
use windage_game::Quality;
use windage_notation::Named;

pub fn panel(context: &Context) -> Panel {
    let words = context.state.words;
    let settings = context.state.settings;
    let quality = context.state.quality;
    let grade = match quality {
        Quality::Low => p::QUALITY_LOW,
        Quality::Medium => p::QUALITY_MEDIUM,
        Quality::High => p::QUALITY_HIGH,
    };
    let slider = |name, level, value| Row::new(words.say(name), Widget::Slider(level, value));
    let mut rows = vec![
        context.choice(p::LANGUAGE, words.say(p::OWN_LANGUAGE), |steps| {
            Action::Set(Setting::Language(words.0.cycled(steps)))
        }),
        slider(p::VOLUME, Level::Volume, settings.volume),
        slider(p::SENSITIVITY, Level::Sensitivity, settings.sensitivity),
        context.switch(p::INVERTED_AIM, settings.inverted_aim, Setting::InvertedAim),
        context.switch(p::LEFT_HANDED, settings.left_handed, Setting::LeftHanded),
        context.aids(),
        context.sway(),
        context.switch(p::CLOCK, settings.clock, Setting::Clock),
        context.switch(
            p::REDUCED_MOTION,
            settings.reduced_motion,
            Setting::ReducedMotion,
        ),
        context.choice(p::QUALITY, words.say(grade), |steps| {
            Action::Set(Setting::Quality(quality.cycled(steps)))
        }),
    ];
    if context.state.device == Device::Touch && context.is_a_page {
        rows.push(context.switch(p::VIBRATION, settings.vibration, Setting::Vibration));
    }
    rows.push(context.back());
    Panel::new(words.say(p::SETTINGS), Vec::new(), rows)
}
