//! The light over the field.

use glam::Vec3;

/// Towards the sun: low, and over the archer's left shoulder.
pub const SUN: Vec3 = Vec3::new(-0.70, 0.36, 0.617);
pub const HAZE: Vec3 = Vec3::new(0.88, 0.84, 0.73);
/// The share of a thing's colour that each metre of air turns to haze.
pub const HAZE_PER_METRE: f32 = 0.0021;
