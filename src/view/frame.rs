//! One frame, in order: camera, scene, HUD, draw.

use super::app::App;
use super::camera::{self, Lens, Operator};
use super::frame_state::{Act, FrameState};
use super::hud::{Hud, Over};
use super::render::{Gpu, Readback, Renderer};
use super::scene::{self, Scene};
use glam::Vec2;
use std::time::Duration;
use web_time::Instant;
use wgpu::CommandEncoder;
use windage_game::Quality;

/// The picture of a group, in pixels.
const PORTRAIT: [u32; 2] = [1080, 1080];

pub struct FrameBuilder {
    pub hud: Hud,
    /// The scene's pixels to the frame's, each way.
    pub scale: f32,
    /// How long the last frame's scene took to pose.
    pub posing: Duration,
    /// Whether the HUD is left out.
    pub is_bare: bool,
    pub scene: Scene,
    operator: Operator,
    renderer: Renderer,
    gpu: Gpu,
    format: wgpu::TextureFormat,
}

fn size_of(target: &wgpu::Texture) -> Vec2 {
    Vec2::new(target.width() as f32, target.height() as f32)
}

impl FrameBuilder {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, quality: Quality) -> Self {
        Self {
            hud: Hud::new(),
            scale: 1.0,
            posing: Duration::ZERO,
            is_bare: false,
            operator: Operator::default(),
            scene: Scene::new(),
            renderer: Renderer::new(gpu, format, quality),
            gpu: gpu.clone(),
            format,
        }
    }

    /// The commands that draw the app into `target`, which has `density` pixels to each logical one.
    pub fn draw(&mut self, app: &App, target: &wgpu::Texture, density: f32) -> CommandEncoder {
        let state = app.frame_state();
        let lens = self
            .operator
            .frame(&state, size_of(target))
            .lens(size_of(target));
        let over = Over {
            is_bare: self.is_bare,
            ..Over::of(app)
        };
        self.paint(&state, &over, &lens, target, density)
    }

    fn paint(
        &mut self,
        state: &FrameState,
        over: &Over,
        lens: &Lens,
        target: &wgpu::Texture,
        density: f32,
    ) -> CommandEncoder {
        let scale = if state.motion.act == Act::Portrait || over.is_a_clip {
            1.0
        } else {
            self.scale
        };
        let near = if scene::is_from_the_line(state) {
            *lens
        } else {
            lens.coarser(scale)
        };
        let began = Instant::now();
        let posed = self.scene.pose(state, &near);
        self.posing = began.elapsed();
        let from_the_lane = Lens {
            eye: lens.eye - state.lane(),
            ..*lens
        };
        let overlay = self.hud.overlay(state, over, &from_the_lane, density);
        self.renderer
            .draw(target, scale, state.quality, posed, overlay)
    }

    /// A texture to draw a picture into.
    pub fn canvas(&self, size: [u32; 2]) -> wgpu::Texture {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        self.gpu.texture(size, self.format, usage, 1, 1)
    }

    /// Starts on a frame of a clip, which has an `operator` of its own.
    pub fn clip_frame(
        &mut self,
        state: &FrameState,
        operator: &mut Operator,
        size: [u32; 2],
    ) -> Readback {
        let target = self.canvas(size);
        let lens = operator
            .frame(state, size_of(&target))
            .lens(size_of(&target));
        let over = Over {
            is_a_clip: true,
            ..Over::default()
        };
        let commands = self.paint(state, &over, &lens, &target, 1.0);
        Readback::of(&self.gpu, commands, &target).drawn_at(state.quality)
    }

    /// Starts on the picture of the player's group.
    pub fn portrait(&mut self, app: &App) -> Readback {
        let mut state = app.frame_state();
        state.motion.act = Act::Portrait;
        self.still(&state, PORTRAIT, 2.0)
    }

    /// Starts on a picture of one moment, with no panel over it.
    pub fn still(&mut self, state: &FrameState, size: [u32; 2], density: f32) -> Readback {
        let target = self.canvas(size);
        let lens = camera::wanted(state, size_of(&target)).lens(size_of(&target));
        let commands = self.paint(state, &Over::default(), &lens, &target, density);
        Readback::of(&self.gpu, commands, &target).drawn_at(state.quality)
    }
}
