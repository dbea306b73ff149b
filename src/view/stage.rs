//! One frame, in order: step, pose, HUD, draw.

use super::camera::Operator;
use super::hud::Hud;
use super::play::Play;
use super::render::{Gpu, Renderer};
use super::scene::Scene;
use glam::Vec2;

pub struct Stage {
    pub hud: Hud,
    operator: Operator,
    scene: Scene,
    renderer: Renderer,
}

impl Stage {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, play: &Play) -> Self {
        let scene = Scene::new();
        let renderer = Renderer::new(gpu, format, play.quality);
        Self {
            hud: Hud::new(),
            operator: Operator::default(),
            scene,
            renderer,
        }
    }

    /// Draws `play` into `target`, which has `density` pixels to each logical one.
    pub fn draw(&mut self, play: &Play, target: &wgpu::Texture, density: f32) {
        let size = Vec2::new(target.width() as f32, target.height() as f32);
        let lens = self.operator.frame(play).lens(size);
        let posed = self.scene.pose(play, &lens);
        let overlay = self.hud.lay_out(play, &lens, density);
        self.renderer.draw(target, play.quality, posed, overlay);
    }
}
