//! How far keys, pointers and sticks move the pin.

use super::is_on_the_line;
use crate::view::action::Action;
use crate::view::app::App;
use crate::view::camera;
use glam::DVec2;
use windage_game::Command;

/// The mouse crosses the view at full draw in this many logical pixels.
const PIXELS_ACROSS: f64 = 2000.0;

/// Moves the aim by a `share` of a view that is `field` wide.
fn aim(app: &App, share: DVec2, field: f32) -> Action {
    let settings = &app.session.shelf.settings;
    let speed = 1.3f64.powi(i32::from(settings.sensitivity) - 5);
    let up = if settings.inverted_aim { -1.0 } else { 1.0 };
    Action::Game(Command::Aim(
        share * DVec2::new(1.0, up) * speed * f64::from(field),
    ))
}

/// Keys slow down as the view closes in, so that they can also swing the bow far round.
pub fn by_key(app: &App, share: DVec2) -> Action {
    aim(app, share, camera::aiming_field(&app.frame_state()))
}

pub fn by_pointer(app: &App, pixels: DVec2) -> Option<Action> {
    at_full_draw(app, pixels * DVec2::new(1.0, -1.0) / PIXELS_ACROSS)
}

/// Pointers and sticks always aim at the rate of full draw, so that a twitch cannot throw the aim far.
pub fn at_full_draw(app: &App, share: DVec2) -> Option<Action> {
    is_on_the_line(app).then(|| aim(app, share, camera::drawn_field(app.frame_state().rules())))
}
