//! A frame that has been read back from the graphics device, and the files that it is saved as.

pub struct Picture {
    pub size: [u32; 2],
    pub rgb: Vec<u8>,
}

impl Picture {
    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Balanced);
        encoder.write_header()?.write_image_data(&self.rgb)?;
        Ok(bytes)
    }
}

/// An animation that goes round for ever, as it is being written.
pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    /// Each pixel as it stands.
    shown: Vec<Option<[u8; 3]>>,
}

impl Gif {
    /// Between its frames, s.
    pub const FRAME_TIME: f64 = 0.08;

    pub fn new([width, height]: [u32; 2]) -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            shown: vec![None; (width * height) as usize],
        })
    }

    pub fn add(&mut self, picture: &Picture) -> Result<(), gif::EncodingError> {
        /// A pixel that has changed by less than this is left clear, which packs far smaller.
        const UNSEEN: u8 = 10;
        let mut rgba = Vec::new();
        for (&new, shown) in picture.rgb.as_chunks::<3>().0.iter().zip(&mut self.shown) {
            let is_like = |old: [u8; 3]| (0..3).all(|i| old[i].abs_diff(new[i]) < UNSEEN);
            if shown.is_some_and(is_like) {
                rgba.extend([0; 4]);
            } else {
                *shown = Some(new);
                rgba.extend(new);
                rgba.push(u8::MAX);
            }
        }
        let [width, height] = picture.size.map(|side| side as u16);
        self.encoder.write_frame(&gif::Frame {
            delay: (Self::FRAME_TIME * 100.0).round() as u16,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_rgba_speed(width, height, &mut rgba, 10)
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, gif::EncodingError> {
        self.encoder.into_inner()
    }
}
