//! Pictures of the game, drawn with no window.

use super::controls::Command;
use super::play::Play;
use super::render::Gpu;
use super::script;
use super::stage::Stage;
use crate::game::Quality;
use crate::words::Language;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const EARLIER_ARROWS: u32 = 5;

pub struct Picture {
    pub size: [u32; 2],
    pub rgb: Vec<u8>,
}

pub struct Studio {
    gpu: Gpu,
    quality: Quality,
    language: Language,
}

impl Studio {
    /// Between the frames of a film, s.
    pub const FRAME_TIME: f64 = 0.08;

    pub fn open(quality: Quality, language: Language) -> Result<Self, String> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        Ok(Self {
            gpu: pollster::block_on(Gpu::open(&instance, None))?,
            quality,
            language,
        })
    }

    fn set(&self) -> (Play, Stage) {
        let play = script::play(EARLIER_ARROWS, self.quality, self.language);
        let stage = Stage::new(&self.gpu, FORMAT, &play);
        (play, stage)
    }

    pub fn stills(&mut self, size: [u32; 2]) -> Result<Vec<(&'static str, Picture)>, String> {
        const STEP: f64 = 0.01;
        let ((mut play, mut stage), mut time) = (self.set(), 0.0);
        let moments = [
            ("ready", None, 0.5),
            ("full-draw", None, script::LOOSE_AT - 0.05),
            ("flight", None, script::LOOSE_AT + 0.66),
            ("close-up", None, script::LOOSE_AT + 1.6),
            ("replay", Some(Command::Replay), script::LOOSE_AT + 7.5),
            (
                "replay-above",
                Some(Command::Replay),
                script::LOOSE_AT + 14.0,
            ),
        ];
        let still = |(name, command, moment): (_, Option<Command>, f64)| {
            command
                .into_iter()
                .for_each(|command| play.command(command));
            while time < moment {
                script::act(&mut play, time, STEP);
                play.advance(STEP);
                time += STEP;
            }
            Ok((name, self.take(&mut stage, &play, size)?))
        };
        moments.into_iter().map(still).collect()
    }

    pub fn film(&mut self, size: [u32; 2]) -> Result<Vec<Picture>, String> {
        let ((mut play, mut stage), mut time, mut frames) = (self.set(), 0.3, Vec::new());
        while time < script::ENDS_AT {
            script::act(&mut play, time, Self::FRAME_TIME);
            play.advance(Self::FRAME_TIME);
            time += Self::FRAME_TIME;
            frames.push(self.take(&mut stage, &play, size)?);
        }
        Ok(frames)
    }

    fn take(&self, stage: &mut Stage, play: &Play, size: [u32; 2]) -> Result<Picture, String> {
        let Gpu { device, queue, .. } = &self.gpu;
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let target = self.gpu.texture(size, FORMAT, usage, 1, 1);
        stage.draw(play, &target, 1.0);
        let row = (4 * size[0]).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self
            .gpu
            .buffer(u64::from(row * size[1]), wgpu::BufferUsages::MAP_READ);
        let mut encoder = device.create_command_encoder(&Default::default());
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(row),
            ..Default::default()
        };
        encoder.copy_texture_to_buffer(
            target.as_image_copy(),
            wgpu::TexelCopyBufferInfo {
                buffer: &buffer,
                layout,
            },
            target.size(),
        );
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        self.gpu.finish();
        let bytes = buffer
            .get_mapped_range(..)
            .map_err(|error| error.to_string())?;
        let pixels = bytes
            .chunks(row as usize)
            .flat_map(|row| row.chunks(4).take(size[0] as usize));
        Ok(Picture {
            size,
            rgb: pixels.flat_map(|pixel| &pixel[..3]).copied().collect(),
        })
    }
}
