//! A camera, and where it puts things on a screen.

use crate::view::ease::ease;
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};

const NEAR: f32 = 0.05;
/// The least share of a tall window's height that the field spans, closed in and opened out.
const TALLNESS_CLOSED: f32 = 0.74;
const TALLNESS_OPEN: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub eye: Vec3,
    /// What it looks at. A move eases this too, so the subject stays in view on the way.
    pub at: Vec3,
    /// The view across the window's shorter side, as twice the tangent of its half angle.
    pub field: f32,
}

pub fn between_fields(from: f32, to: f32, share: f32) -> f32 {
    from * (to / from).powf(share)
}

impl Camera {
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            eye: self.eye.lerp(other.eye, share),
            at: self.at.lerp(other.at, share),
            field: between_fields(self.field, other.field, share),
        }
    }

    /// From `eye`, with all the `points` within `room` pixels of the middle of a window of `size`.
    pub fn framing(eye: Vec3, points: &[Vec3], size: Vec2, room: Vec2) -> Self {
        let middle = points.iter().sum::<Vec3>() / points.len() as f32;
        let mut camera = Self {
            eye,
            at: middle,
            field: 1.0,
        };
        let mut half = Vec2::ZERO;
        // Turning to the middle of their bounds changes those bounds a little, so it is done thrice.
        for _ in 0..3 {
            let axes = camera.lens(size).axes;
            let slopes = points.iter().map(|&point| {
                let local = axes.transpose() * (point - eye);
                local.truncate() / (-local.z).max(NEAR)
            });
            let low = slopes.clone().fold(Vec2::MAX, Vec2::min);
            let high = slopes.fold(Vec2::MIN, Vec2::max);
            camera.at = eye + axes * low.midpoint(high).extend(-1.0) * eye.distance(middle);
            half = (high - low) / 2.0;
        }
        let pixel = (half / room).max_element();
        camera.field = pixel * size.min_element().max(size.y * TALLNESS_CLOSED);
        camera
    }

    /// The same view, with a field that is no narrower than the `least`.
    pub fn no_narrower(self, least: f32) -> Self {
        let field = self.field.max(least);
        Self { field, ..self }
    }

    /// The same view, with what it looks at moved so many pixels right and down the window.
    pub fn shifted(self, size: Vec2, by: Vec2) -> Self {
        let lens = self.lens(size);
        let shift = lens.axes * Vec3::new(-by.x, by.y, 0.0) * lens.pixel_at(self.at);
        Self {
            at: self.at + shift,
            ..self
        }
    }

    pub fn lens(&self, size: Vec2) -> Lens {
        let forward = (self.at - self.eye).normalize_or(Vec3::NEG_Z);
        let right = forward.cross(Vec3::Y).normalize_or(Vec3::X);
        // A tall window is taken as less so, or the face would be too small a share of its height.
        let openness = ease((self.field - 0.45) / 0.3);
        let tallness = TALLNESS_CLOSED + (TALLNESS_OPEN - TALLNESS_CLOSED) * openness;
        Lens {
            eye: self.eye,
            axes: Mat3::from_cols(right, right.cross(forward), -forward),
            pixel: self.field / size.min_element().max(size.y * tallness),
            size,
        }
    }
}

/// A camera in a window of a known size: all that is needed to know where things land on screen.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub eye: Vec3,
    /// Right, up and backwards.
    pub axes: Mat3,
    /// The width of a pixel at a depth of one metre.
    pub pixel: f32,
    pub size: Vec2,
}

impl Lens {
    /// How far in front of the eye a place is, m.
    pub fn depth(&self, place: Vec3) -> f32 {
        (self.eye - place).dot(self.axes.z_axis)
    }

    /// The square of a place's distance from the eye, m².
    pub fn remoteness(&self, place: Vec3) -> f32 {
        place.distance_squared(self.eye)
    }

    /// The level way to the right, along a card at a place that is turned to the eye.
    pub fn right_at(&self, place: Vec3) -> Vec3 {
        (place - self.eye).cross(Vec3::Y).normalize_or(Vec3::X)
    }

    /// The width of a pixel at a place, m.
    pub fn pixel_at(&self, place: Vec3) -> f32 {
        self.pixel * self.depth(place).max(NEAR)
    }

    /// Where a place is on screen, in pixels from the top left, if it is in front.
    pub fn project(&self, place: Vec3) -> Option<Vec2> {
        let local = self.axes.transpose() * (place - self.eye);
        (local.z < -NEAR)
            .then(|| self.size / 2.0 + Vec2::new(local.x, -local.y) / (-local.z * self.pixel))
    }

    /// The least and greatest corners of a box that holds all that is in view as far as `depth`.
    pub fn bounds(&self, depth: f32) -> (Vec3, Vec3) {
        let half = self.size * self.pixel * depth / 2.0;
        let middle = self.eye - self.axes.z_axis * depth;
        let spread = self.axes.x_axis.abs() * half.x + self.axes.y_axis.abs() * half.y;
        (self.eye.min(middle - spread), self.eye.max(middle + spread))
    }

    /// The same view in a `share` as many pixels each way.
    pub fn coarser(&self, share: f32) -> Self {
        Self {
            pixel: self.pixel / share,
            size: self.size * share,
            ..*self
        }
    }

    /// Where the middle of the `other` view is in this one, in pixels from its middle. It is `None` if the
    /// other's zoom or its eye would also move the scenery by a fifth of a pixel.
    pub fn turn_to(&self, other: &Self) -> Option<Vec2> {
        const NEAREST_SCENERY: f32 = 3.0;
        let step = self.eye.distance(other.eye) / NEAREST_SCENERY;
        let zoom = (self.pixel - other.pixel).abs() * self.size.max_element() / 2.0;
        let middle = self.project(self.eye - other.axes.z_axis)?;
        (self.size == other.size && step + zoom < 0.2 * self.pixel)
            .then(|| middle - self.size / 2.0)
    }

    /// Whether any of a ball might be in view.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        let local = self.axes.transpose() * (centre - self.eye);
        let half = self.size * self.pixel / 2.0;
        local.z < radius
            && local
                .truncate()
                .abs()
                .cmplt(half * -local.z + radius * (1.0 + half))
                .all()
    }

    /// From places relative to the eye into clip space. Depth runs from 1 at the near plane to 0 at
    /// infinity, which keeps a float's precision even at full zoom.
    pub fn matrix(&self) -> Mat4 {
        let scale = 2.0 / (self.size * self.pixel);
        Mat4::from_cols(
            Vec4::X * scale.x,
            Vec4::Y * scale.y,
            Vec4::NEG_W,
            Vec4::Z * NEAR,
        ) * Mat4::from_mat3(self.axes.transpose())
    }
}

/// The field of the naked eye.
pub(super) const WIDE: f32 = 0.78;

/// How far from the middle of a window things can be, and yet be clear of the HUD, in pixels.
pub(super) fn clear_room(size: Vec2) -> Vec2 {
    if size.x > size.y * 1.3 {
        size * Vec2::new(0.2, 0.2)
    } else {
        size * Vec2::new(0.36, 0.11)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_slides_the_picture_and_a_step_or_a_zoom_does_not() {
        let lens =
            |eye: Vec3, at: Vec3, field| Camera { eye, at, field }.lens(Vec2::new(800.0, 500.0));
        // A pixel is 1 cm wide at 50 m.
        let ahead = Vec3::NEG_Z * 50.0;
        let first = lens(Vec3::ZERO, ahead, 0.1);
        let turned = lens(Vec3::ZERO, ahead + Vec3::new(0.03, 0.02, 0.0), 0.1);
        assert!(
            first
                .turn_to(&turned)
                .unwrap()
                .distance(Vec2::new(3.0, -2.0))
                < 0.01
        );
        assert_eq!(first.turn_to(&lens(Vec3::X * 0.01, ahead, 0.1)), None);
        assert_eq!(first.turn_to(&lens(Vec3::ZERO, ahead, 0.101)), None);
    }
}
