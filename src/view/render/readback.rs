//! Copying a frame back from the graphics device. A browser cannot be waited on, so it is polled.

use super::direct::is_direct;
use super::gpu::Gpu;
use crate::view::picture::Picture;
use std::sync::mpsc::{Receiver, channel};
use windage_game::Quality;

pub struct Readback {
    buffer: wgpu::Buffer,
    mapped: Receiver<Result<(), wgpu::BufferAsyncError>>,
    #[cfg(target_os = "linux")]
    submission: wgpu::SubmissionIndex,
    pub size: [u32; 2],
    /// The bytes in a row, with its padding.
    row: u32,
    blue_first: bool,
    is_upside_down: bool,
}

impl Readback {
    /// Submits the `commands` that draw a texture of four bytes to a pixel, and starts to copy it.
    pub fn of(gpu: &Gpu, commands: wgpu::CommandEncoder, texture: &wgpu::Texture) -> Self {
        Self::reusing(gpu, commands, texture, None)
    }

    /// The same, into the buffer of an `old` one that has ended, if that is of this size.
    pub fn reusing(
        gpu: &Gpu,
        mut commands: wgpu::CommandEncoder,
        texture: &wgpu::Texture,
        old: Option<Self>,
    ) -> Self {
        let size = [texture.width(), texture.height()];
        let row = (4 * size[0]).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = match old.filter(|old| old.size == size) {
            Some(old) => {
                old.buffer.unmap();
                old.buffer
            }
            None => gpu.buffer(u64::from(row * size[1]), wgpu::BufferUsages::MAP_READ),
        };
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(row),
            ..Default::default()
        };
        let destination = wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        };
        commands.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
        let submission = gpu.queue.submit([commands.finish()]);
        let (sender, mapped) = channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |outcome| {
            let _ = sender.send(outcome);
        });
        Self {
            buffer,
            mapped,
            #[cfg(target_os = "linux")]
            submission,
            size,
            row,
            blue_first: texture.format().remove_srgb_suffix() == wgpu::TextureFormat::Bgra8Unorm,
            is_upside_down: false,
        }
    }

    /// For a texture that was drawn with this `quality`, which decides which way up it is.
    pub fn drawn_at(self, quality: Quality) -> Self {
        Self {
            is_upside_down: is_direct(quality),
            ..self
        }
    }

    /// Waits until the copy has ended, and for nothing that was begun after it.
    #[cfg(target_os = "linux")]
    pub fn wait(&self, gpu: &Gpu) {
        gpu.wait_for(Some(self.submission.clone()));
    }

    /// The picture, or why there is none, once the copy has ended.
    pub fn poll(&self, gpu: &Gpu) -> Option<Result<Picture, String>> {
        // This polls the device too, and does not panic if that has been lost.
        gpu.queue.submit([]);
        let mapped = self.mapped.try_recv().ok()?;
        Some(
            mapped
                .map_err(|error| error.to_string())
                .and_then(|()| self.picture()),
        )
    }

    /// Hands over each row's bytes, from the top, once the copy has ended.
    pub fn rows(&self, mut take: impl FnMut(&[u8])) -> Result<(), String> {
        let bytes = self
            .buffer
            .get_mapped_range(..)
            .map_err(|error| error.to_string())?;
        let mut rows: Vec<&[u8]> = bytes.chunks(self.row as usize).collect();
        if self.is_upside_down {
            rows.reverse();
        }
        for row in rows {
            take(&row[..4 * self.size[0] as usize]);
        }
        Ok(())
    }

    fn picture(&self) -> Result<Picture, String> {
        let mut rgb = Vec::new();
        self.rows(|row| {
            for &[a, green, c, _] in row.as_chunks().0 {
                rgb.extend(if self.blue_first {
                    [c, green, a]
                } else {
                    [a, green, c]
                });
            }
        })?;
        Ok(Picture {
            size: self.size,
            rgb,
        })
    }
}
