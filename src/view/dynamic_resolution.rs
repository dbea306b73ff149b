//! Chooses the scene's resolution from how long frames take, and says when that is not enough.

/// The scene's pixels to the window's, each way.
const SCALES: [f32; 2] = [1.0, 2.0 / 3.0];
/// Frames that take longer than this are late, and those that take less than the second may have
/// time to spare. A display of 60 Hz holds even the quickest to a little under that, s.
const LATE: f64 = 1.0 / 48.0;
const PROMPT: f64 = 1.0 / 56.0;
/// Two typical frames are alike if the longer takes no more than this many times the shorter.
const ALIKE: f64 = 1.08;
/// How many frames the typical one is taken from.
const FRAMES: usize = 9;
/// Frames must be prompt for this long before the full resolution is tried again, s. The wait
/// grows fourfold each time, so that the picture soon stops changing.
const FIRST_PATIENCE: f64 = 4.0;
/// A renderer that starts reduced seldom has time to spare, so its first wait is longer, s.
const PATIENCE_FROM_THE_START: f64 = 16.0;
/// Frames are too slow if they take longer than this at the lower resolution, which a display of 30 Hz
/// does not explain. Where fewer pixels did not help, it is the second, which one of 24 Hz does not, s.
const TOO_SLOW: [f64; 2] = [1.0 / 27.0, 1.0 / 22.0];
/// They must stay so for this long before the quality is lowered, s.
const ENDURED: f64 = 3.0;

pub struct DynamicResolution {
    is_reduced: bool,
    /// The typical frame that made it reduce the resolution, until the effect of that is seen, s.
    before_reducing: Option<f64>,
    /// Frames that take this long are not late, since fewer pixels did not make them quicker. A
    /// display that is held to 30 Hz does that, s.
    tolerated: f64,
    latest: Vec<f64>,
    prompt_for: f64,
    patience: f64,
    too_slow_for: f64,
}

impl DynamicResolution {
    pub fn new(starts_reduced: bool) -> Self {
        Self {
            is_reduced: starts_reduced,
            before_reducing: None,
            tolerated: 0.0,
            latest: Vec::new(),
            prompt_for: 0.0,
            patience: if starts_reduced {
                PATIENCE_FROM_THE_START
            } else {
                FIRST_PATIENCE
            },
            too_slow_for: 0.0,
        }
    }

    pub fn scale(&self) -> f32 {
        SCALES[usize::from(self.is_reduced)]
    }

    /// Whether frames have stayed too slow, whatever the resolution.
    pub fn is_not_enough(&self) -> bool {
        self.too_slow_for > ENDURED
    }

    /// Takes the seconds between two frames that followed each other at once.
    pub fn note(&mut self, seconds: f64) {
        self.latest.push(seconds);
        if self.latest.len() < FRAMES {
            return;
        }
        self.latest.sort_by(f64::total_cmp);
        let typical = self.latest[FRAMES / 2];
        self.latest.clear();
        if let Some(before) = self.before_reducing.take()
            && typical * ALIKE > before
        {
            self.is_reduced = false;
            self.tolerated = before;
        } else if !self.is_reduced && typical > LATE.max(self.tolerated * ALIKE) {
            self.is_reduced = true;
            self.before_reducing = Some(typical);
        } else if typical * ALIKE < self.tolerated {
            self.tolerated = 0.0;
        }
        let is_settled = self.before_reducing.is_none();
        let is_too_slow = is_settled && typical > TOO_SLOW[usize::from(!self.is_reduced)];
        self.too_slow_for = if is_too_slow {
            self.too_slow_for + typical * FRAMES as f64
        } else {
            0.0
        };
        self.prompt_for = if typical < PROMPT {
            self.prompt_for + typical * FRAMES as f64
        } else {
            0.0
        };
        if self.is_reduced && self.prompt_for > self.patience {
            self.is_reduced = false;
            self.patience *= 4.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The share of ten minutes that is spent at full resolution, and how often that changes.
    fn run(full: f64, reduced: f64) -> (f64, u32) {
        let mut resolution = DynamicResolution::new(false);
        let mut time = 0.0;
        let mut at_full = 0.0;
        let mut changes = 0;
        for frame in 1.. {
            let scale = resolution.scale();
            let stall = if frame % 100 == 0 { 0.2 } else { 0.0 };
            let seconds = stall + if scale == 1.0 { full } else { reduced };
            resolution.note(seconds);
            changes += u32::from(resolution.scale() != scale);
            time += seconds;
            at_full += if scale == 1.0 { seconds } else { 0.0 };
            if time > 600.0 {
                break;
            }
        }
        (at_full / time, changes)
    }

    #[test]
    fn only_frames_that_are_usually_late_lower_it_and_it_soon_stops_changing() {
        assert_eq!(run(1.0 / 60.0, 1.0 / 60.0), (1.0, 0));
        assert_eq!(run(1.0 / 20.0, 1.0 / 35.0).1, 1);
        let (at_full, changes) = run(1.0 / 30.0, 1.0 / 60.0);
        assert!(
            at_full < 0.01 && (3..10).contains(&changes),
            "{at_full} {changes}"
        );
    }

    #[test]
    fn only_frames_that_stay_too_slow_at_either_resolution_ask_for_a_lower_quality() {
        let asks_within = |seconds: f64, full: f64, reduced: f64| {
            let mut resolution = DynamicResolution::new(false);
            let mut time = 0.0;
            while time < seconds && !resolution.is_not_enough() {
                let frame = 1.0 / if resolution.is_reduced { reduced } else { full };
                resolution.note(frame);
                time += frame;
            }
            resolution.is_not_enough()
        };
        assert!(asks_within(6.0, 12.0, 20.0) && !asks_within(3.0, 12.0, 20.0));
        assert!(asks_within(6.0, 15.0, 15.0));
        for (full, reduced) in [
            (60.0, 60.0),
            (20.0, 35.0),
            (15.0, 30.0),
            (30.0, 30.0),
            (24.0, 24.0),
        ] {
            assert!(!asks_within(600.0, full, reduced), "{full} {reduced}");
        }
    }

    #[test]
    fn a_display_that_is_held_to_30_hz_is_not_taken_for_lateness() {
        for rate in [24.0, 30.0] {
            let (at_full, changes) = run(1.0 / rate, 1.0 / rate);
            assert!(at_full > 0.99 && changes == 2, "{at_full} {changes}");
        }
        // On the same display, a scene that misses every other frame is late.
        assert!(run(1.0 / 15.0, 1.0 / 30.0).0 < 0.01);
    }
}
