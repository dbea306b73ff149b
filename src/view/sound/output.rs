//! The sound device.

use super::synth::Synth;
use std::sync::{Arc, Mutex};

/// On Linux, PulseAudio or PipeWire through a pure-Rust client, so that building needs no headers.
#[cfg(target_os = "linux")]
pub type Output = std::sync::mpsc::Sender<()>;

#[cfg(target_os = "linux")]
pub fn open(synth: Arc<Mutex<Synth>>) -> Output {
    use pulseaudio::{AsPlaybackSource, Client, protocol};
    const RATE: u32 = 48_000;
    /// Two `f32`s.
    const FRAME: u32 = 8;
    let fill = move |bytes: &mut [u8]| {
        let Ok(mut synth) = synth.lock() else {
            return 0;
        };
        let frames = bytes.as_chunks_mut::<{ FRAME as usize }>().0;
        for frame in frames.iter_mut() {
            frame.copy_from_slice(
                synth
                    .next(1.0 / RATE as f32)
                    .map(f32::to_le_bytes)
                    .as_flattened(),
            );
        }
        frames.len() * FRAME as usize
    };
    let (keep, kept) = std::sync::mpsc::channel();
    // On a thread of its own, since a sound server that does not answer must not hold up the game.
    std::thread::spawn(move || {
        let client = Client::from_env(c"Windage").ok()?;
        let mut params = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: 2,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::stereo(),
            cvolume: Some(protocol::ChannelVolume::norm(2)),
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            ..Default::default()
        };
        // The server's own choice is two seconds late.
        (
            params.buffer_attr.target_length,
            params.flags.adjust_latency,
        ) = (FRAME * RATE * 60 / 1000, true);
        let _stream =
            pollster::block_on(client.create_playback_stream(params, fill.as_playback_source()))
                .ok()?;
        kept.recv().ok()
    });
    keep
}

#[cfg(not(target_os = "linux"))]
pub type Output = Option<cpal::Stream>;

#[cfg(not(target_os = "linux"))]
pub fn open(synth: Arc<Mutex<Synth>>) -> Output {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let dt = 1.0 / config.sample_rate as f32;
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        samples.fill(0.0);
        if let Ok(mut synth) = synth.lock() {
            for frame in samples.chunks_mut(channels) {
                for (out, sample) in frame.iter_mut().zip(synth.next(dt)) {
                    *out = sample;
                }
            }
        }
    };
    let stream = device
        .build_output_stream(config, fill, |_| {}, None)
        .ok()?;
    stream.play().ok()?;
    Some(stream)
}
