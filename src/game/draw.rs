//! The pull on the string, from the press to the loose.

use super::Difficulty;
use glam::DVec2;

/// From the press to full draw, s.
const DRAW_TIME: f64 = 0.85;
/// Letting go of less than this share of the stroke is a let-down, so a stray click costs no arrow.
const LEAST_DRAW: f64 = 0.25;

/// A draw in progress. It is a function of how long it has been held, whatever the frame rate.
#[derive(Clone, Copy, Debug)]
pub struct Draw {
    held: f64,
    steady_for: f64,
}

impl Draw {
    pub fn begin(difficulty: Difficulty) -> Self {
        Self {
            held: 0.0,
            steady_for: difficulty.steady_for(),
        }
    }

    pub fn advance(&mut self, dt: f64) {
        self.held += dt;
    }

    /// The share of the stroke that is drawn: quick at first, then slowing against the weight.
    pub fn pull(&self) -> f64 {
        let left = (1.0 - self.held / DRAW_TIME).max(0.0);
        1.0 - left * (0.4 + 0.6 * left)
    }

    pub fn is_full(&self) -> bool {
        self.held >= DRAW_TIME
    }

    pub fn can_loose(&self) -> bool {
        self.pull() >= LEAST_DRAW
    }

    /// What is left of the steady hold: 1 until full draw, and 0 when the shake begins.
    pub fn breath(&self) -> f64 {
        (1.0 - (self.held - DRAW_TIME) / self.steady_for).clamp(0.0, 1.0)
    }

    /// How far a tiring arm has moved the aim, right and up, rad.
    pub fn shake(&self) -> DVec2 {
        let tired = (self.held - DRAW_TIME - self.steady_for).max(0.0);
        let wave = |rate: f64| libm::sin(rate * tired);
        DVec2::new(wave(3.1) + 0.4 * wave(11.3), wave(4.3) + 0.4 * wave(13.7))
            * (0.0008 * tired).min(0.004)
    }
}
