//! The graphics device.

use windage_game::Quality;

/// Parts of the names of renderers that use no GPU.
const SOFTWARE: [&str; 4] = ["llvmpipe", "swiftshader", "software", "basic render"];

#[derive(Clone)]
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub(super) adapter: wgpu::Adapter,
}

impl Gpu {
    /// Asks for no more than WebGL2 has, on every platform.
    pub async fn open(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, String> {
        let options = wgpu::RequestAdapterOptions {
            compatible_surface: surface,
            // A laptop lists its slower GPU first.
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let adapter = instance
            .request_adapter(&options)
            .await
            .map_err(|_| "there is no Vulkan, OpenGL or other graphics driver")?;
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                .using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::Manual {
                suballocated_device_memory_block_size: (4 << 20)..(16 << 20),
            },
            ..Default::default()
        };
        let (device, queue) = adapter
            .request_device(&descriptor)
            .await
            .map_err(|error| error.to_string())?;
        Ok(Self {
            device,
            queue,
            adapter,
        })
    }

    pub fn name(&self) -> String {
        self.adapter.get_info().name
    }

    /// Whether the processor does the drawing. A browser tells that only by the name.
    pub fn is_software(&self) -> bool {
        let name = self.name().to_lowercase();
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
            || SOFTWARE.iter().any(|known| name.contains(known))
    }

    pub fn suited_quality(&self) -> Quality {
        if self.is_software() {
            return Quality::Low;
        }
        match self.adapter.get_info().device_type {
            wgpu::DeviceType::DiscreteGpu => Quality::High,
            _ => Quality::Medium,
        }
    }

    /// Waits until everything that has been submitted is drawn. A browser cannot.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(&self) {
        self.wait_for(None);
    }

    /// The same as far as one submission, if that is named.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn wait_for(&self, submission_index: Option<wgpu::SubmissionIndex>) {
        let wait = wgpu::PollType::Wait {
            submission_index,
            timeout: None,
        };
        // wgpu panics if the device is lost during the wait. It also reports that loss, as any other.
        super::quiet::quietly(|| self.device.poll(wait));
    }

    pub fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    pub fn texture(
        &self,
        size: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
        levels: u32,
        samples: u32,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(size),
            mip_level_count: levels,
            sample_count: samples,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    /// A texture that is written from memory, and that a shader reads.
    pub fn image(&self, size: [u32; 2], format: wgpu::TextureFormat, levels: u32) -> wgpu::Texture {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        self.texture(size, format, usage, levels, 1)
    }

    /// Writes whole rows of `bytes` into a patch of one level. Its `corner` and `size` are in pixels.
    pub fn write(
        &self,
        texture: &wgpu::Texture,
        mip_level: u32,
        corner: [usize; 2],
        size: [usize; 2],
        bytes: &[u8],
    ) {
        let [x, y] = corner.map(|at| at as u32);
        let destination = wgpu::TexelCopyTextureInfo {
            mip_level,
            origin: wgpu::Origin3d { x, y, z: 0 },
            ..texture.as_image_copy()
        };
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: bytes.len().checked_div(size[1]).map(|row| row as u32),
            ..Default::default()
        };
        let size = extent(size.map(|side| side as u32));
        self.queue.write_texture(destination, bytes, layout, size);
    }
}

/// Of a flat texture, in pixels.
pub fn extent([width, height]: [u32; 2]) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width,
        height,
        depth_or_array_layers: 1,
    }
}

pub fn view(texture: &wgpu::Texture) -> wgpu::TextureView {
    texture.create_view(&Default::default())
}

/// Writes a buffer, which grows if it must.
pub fn fill(gpu: &Gpu, buffer: &mut wgpu::Buffer, bytes: &[u8]) {
    if bytes.len() as u64 > buffer.size() {
        *buffer = gpu.buffer(bytes.len().next_power_of_two() as u64, buffer.usage());
    }
    gpu.queue.write_buffer(buffer, 0, bytes);
}
