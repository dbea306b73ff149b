//! Round things, placed in axes of their own.

use crate::view::scene::brush::{Brush, Ring, ring};
use glam::{Affine3A, Quat, Vec3};
use std::f32::consts::PI;

pub struct Lathe<'a, 'b> {
    brush: &'a mut Brush<'b>,
    axes: Affine3A,
}

impl<'a, 'b> Lathe<'a, 'b> {
    pub fn new(brush: &'a mut Brush<'b>, axes: Affine3A) -> Self {
        Self { brush, axes }
    }

    /// About the upright through `base`. Each point of its `profile` is a height and a radius, m.
    pub fn turn(&mut self, base: Vec3, profile: &[(f32, f32)], colour: Vec3) {
        let at = |height: f32| self.axes.transform_point3(base + Vec3::Y * height);
        let rings: Vec<Ring> = profile
            .iter()
            .map(|&(height, radius)| ring(at(height), radius, colour))
            .collect();
        self.brush.tube(&rings, self.axes.matrix3.x_axis.into());
    }

    pub fn ball(&mut self, centre: Vec3, radius: f32, colour: Vec3) {
        let pixels = radius / self.brush.lens.pixel_at(self.axes.transform_point3(centre));
        let steps = (2.0 * pixels.sqrt()).clamp(4.0, 12.0) as u8;
        let point = |step: u8| {
            let (sine, cosine) = (PI * f32::from(step) / f32::from(steps)).sin_cos();
            (-radius * cosine, radius * sine)
        };
        self.turn(centre, &(0..=steps).map(point).collect::<Vec<_>>(), colour);
    }

    /// With rounded ends.
    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Vec3) {
        let [from, to] = [from, to].map(|end| self.axes.transform_point3(end));
        self.brush.rod(from, to, radius, colour);
    }

    pub fn block(&mut self, centre: Vec3, size: Vec3, colour: Vec3, grain: f32) {
        let rotation = Quat::from_affine3a(&self.axes);
        self.brush.block(
            self.axes.transform_point3(centre),
            rotation,
            size,
            colour,
            grain,
        );
    }
}
