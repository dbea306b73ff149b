//! What lies over the whole scene in a roving: the gloom and the rain of the storm, and the haze
//! that each mark is walked out of.

use crate::view::ease::ease;
use crate::view::frame_state::FrameState;
use crate::view::hud::pen::Pen;
use egui::{Color32, pos2, vec2};
use windage_archery::Wind;

const GLOOM: Color32 = Color32::from_rgb(14, 22, 44);
const HAZE: Color32 = Color32::from_rgb(17, 31, 26);
/// Rain begins once the weather has closed in this far.
const RAINS_FROM: f32 = 0.3;
const MOST_DROPS: f32 = 130.0;
/// A drop's speed through still air, m/s.
const FALLING: f32 = 8.0;
/// Lightning comes about this often, s.
const BETWEEN_FLASHES: f64 = 13.0;

pub fn weather(pen: &Pen, state: &FrameState) {
    let storm = state.storm();
    let is_still = state.settings.reduced_motion;
    if storm > 0.0 {
        let since = (state.motion.clock % BETWEEN_FLASHES) as f32;
        let flash = if storm < 1.0 || is_still {
            0.0
        } else {
            1.0 - ease(since / 0.5)
        };
        let gloom = GLOOM.gamma_multiply(0.26 * storm * (1.0 - flash));
        pen.painter.rect_filled(pen.screen, 0.0, gloom);
    }
    if !is_still {
        rain(pen, state, (storm - RAINS_FROM) / (1.0 - RAINS_FROM));
        let haze = ease(state.motion.to_walk as f32 * 5.0 - 4.0);
        if haze > 0.0 {
            pen.painter
                .rect_filled(pen.screen, 0.0, HAZE.gamma_multiply(haze));
        }
    }
}

/// It slants with the wind at the eye. `heaviness` is at most 1.
fn rain(pen: &Pen, state: &FrameState, heaviness: f32) {
    let wind = state
        .velocity(pen.lens.eye.as_dvec3(), state.time())
        .as_vec3();
    let slant = wind.dot(pen.lens.axes.x_axis) / FALLING;
    let size = pen.screen.size();
    for drop in 0..(MOST_DROPS * heaviness) as u32 {
        let [across, late, near] = [0.618, 0.377, 0.754].map(|step| (drop as f32 * step).fract());
        let fallen = state.motion.clock * f64::from(1.4 + near) + f64::from(late);
        let (round, down) = (fallen.floor(), fallen.fract() as f32);
        let start = across + (round * 0.287).fract() as f32;
        let x = (start * size.x + slant * (down - 0.5) * size.y).rem_euclid(size.x);
        let head = pos2(x, down * size.y);
        let streak = vec2(slant, 1.0) * (12.0 + 22.0 * near);
        let ink = Color32::from_rgb(214, 226, 244).gamma_multiply(0.14 + 0.22 * near);
        pen.painter
            .line_segment([head - streak, head], (0.8 + 0.6 * near, ink));
    }
}
