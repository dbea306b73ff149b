//! The light over the field.

use glam::Vec3;

/// Towards the sun: low, and over the archer's left shoulder.
pub const SUN: Vec3 = Vec3::new(-0.70, 0.36, 0.617);
pub const HAZE: Vec3 = Vec3::new(0.88, 0.84, 0.73);
/// The share of a thing's colour that each metre of air turns to haze.
pub const HAZE_PER_METRE: f32 = 0.0021;
pub const SUNLIGHT: Vec3 = Vec3::new(0.56, 0.47, 0.32);
pub const SKYLIGHT: Vec3 = Vec3::new(0.62, 0.66, 0.74);
pub const GROUNDLIGHT: Vec3 = Vec3::new(0.46, 0.49, 0.42);

/// What a matt surface's colour is multiplied by. The shader's `daylight` is the same.
pub fn daylight(normal: Vec3) -> Vec3 {
    GROUNDLIGHT.lerp(SKYLIGHT, 0.5 + 0.5 * normal.y) + SUNLIGHT * normal.dot(SUN).max(0.0).sqrt()
}
