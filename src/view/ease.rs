//! The one curve that every move on screen follows.

/// From 0 to 1 with a gentle start and end.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
