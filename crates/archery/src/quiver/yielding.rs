//! A spring whose seat gives way: one mode of a stuck arrow, in one plane.

use crate::Error;
use std::f64::consts::PI;
use windage_mechanics::Oscillator;

/// The first half cycle is looked at in this many places for the moment when the seat gives.
const LOOKS: u32 = 32;
/// Narrows that moment to 10⁻¹¹ of a cycle.
const HALVINGS: u32 = 30;

/// Elastic and perfectly plastic. It rings until it is bent as far as its seat can hold, stays so
/// bent while the seat slides, and then rings about its new place. Each stage is a closed form.
#[derive(Clone, Copy, Debug)]
pub(super) struct Yielding {
    spring: Oscillator,
    /// How it starts, m and m/s.
    offset: f64,
    rate: f64,
    /// How far the seat gave at once, to a bend that it could not hold, m.
    crushed: f64,
    slide: Option<Slide>,
}

/// The seat's motion, under the steady pull of the bent spring.
#[derive(Clone, Copy, Debug)]
struct Slide {
    /// When it starts and how long it lasts, s.
    start: f64,
    lasts: f64,
    /// All with the sign of its direction: the bend (m), the first speed (m/s), and what slows it (m/s²).
    bend: f64,
    speed: f64,
    slowing: f64,
}

/// What a seat can take, each as a distance at the spring's end, m.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    /// The bend at which it gives way.
    pub holds: f64,
    /// How far it is followed when it slides.
    pub room: f64,
}

impl Yielding {
    /// A spring of natural rate `omega` (rad/s), that starts with an `offset` (m) and a `rate` (m/s).
    pub fn new(
        omega: f64,
        damping: f64,
        seat: Seat,
        offset: f64,
        rate: f64,
    ) -> Result<Self, Error> {
        let held = offset.clamp(-seat.holds, seat.holds);
        let mut this = Self {
            spring: Oscillator::new(omega, damping)?,
            offset: held,
            rate,
            crushed: offset - held,
            slide: None,
        };
        if let Some(start) = this.gives_at(omega, seat.holds) {
            let (bend, speed) = this.spring.after(held, rate, start);
            let slowing = omega * omega * bend;
            let speed_left = (speed * speed - 2.0 * slowing.abs() * seat.room).max(0.0);
            this.slide = Some(Slide {
                start,
                lasts: (speed.abs() - speed_left.sqrt()) / slowing.abs(),
                bend,
                speed,
                slowing,
            });
        }
        Ok(this)
    }

    /// When it is first bent as far as the seat `holds`. Damping makes every later swing smaller.
    fn gives_at(&self, omega: f64, holds: f64) -> Option<f64> {
        if libm::hypot(self.offset, self.rate / omega) <= holds {
            return None;
        }
        let is_past = |time: f64| self.spring.after(self.offset, self.rate, time).0.abs() > holds;
        let stride = PI / omega / f64::from(LOOKS);
        let mut looks = (1..=LOOKS).map(|look| f64::from(look) * stride);
        let mut late = looks.find(|&time| is_past(time))?;
        let mut early = late - stride;
        for _ in 0..HALVINGS {
            let middle = early.midpoint(late);
            if is_past(middle) {
                late = middle;
            } else {
                early = middle;
            }
        }
        Some(late)
    }

    /// ζω, 1/s.
    pub fn decay(&self) -> f64 {
        self.spring.decay()
    }

    /// How far the spring is bent at `time`, m.
    pub fn bend(&self, time: f64) -> f64 {
        match self.slide {
            Some(slide) if time >= slide.start => {
                let since = (time - (slide.start + slide.lasts)).max(0.0);
                self.spring.after(slide.bend, 0.0, since).0
            }
            _ => self.spring.after(self.offset, self.rate, time).0,
        }
    }

    /// How far the seat has moved by `time`, m.
    pub fn given(&self, time: f64) -> f64 {
        let Some(slide) = self.slide else {
            return self.crushed;
        };
        let sliding = (time - slide.start).min(slide.lasts).max(0.0);
        self.crushed + (slide.speed - 0.5 * slide.slowing * sliding) * sliding
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OMEGA: f64 = 100.0;
    const SEAT: Seat = Seat {
        holds: 0.04,
        room: 1.0,
    };

    /// ½v² = ½ω²x² + ω²x·s, where x is what the seat holds and s is its slide.
    #[test]
    fn the_seat_takes_all_the_energy_that_the_spring_cannot_hold() {
        for speed in [-12.0_f64, 5.0, 9.0] {
            let spring = Yielding::new(OMEGA, 0.0, SEAT, 0.0, speed).unwrap();
            let slide = ((speed / OMEGA).powi(2) - SEAT.holds.powi(2)) / (2.0 * SEAT.holds);
            assert!((spring.given(9.0) - slide.copysign(speed)).abs() < 1e-9);
        }
        let gentle = Yielding::new(OMEGA, 0.0, SEAT, 0.0, 3.9).unwrap();
        assert_eq!(gentle.given(9.0), 0.0);
    }

    #[test]
    fn it_moves_as_a_stepped_spring_on_a_slipping_seat_does() {
        const STEP: f64 = 1e-6;
        for (offset, rate) in [(0.01, 9.0), (0.06, -8.0), (-0.05, -2.0)] {
            let spring = Yielding::new(OMEGA, 0.0, SEAT, offset, rate).unwrap();
            let mut place: f64 = offset;
            let mut speed = rate;
            let mut seat: f64 = 0.0;
            for step in 0..100_000 {
                seat = seat.clamp(place - SEAT.holds, place + SEAT.holds);
                let time = f64::from(step) * STEP;
                assert!((spring.given(time) - seat).abs() < 1e-4);
                assert!((spring.bend(time) - (place - seat)).abs() < 1e-4);
                speed -= OMEGA * OMEGA * (place - seat) * STEP;
                place += speed * STEP;
            }
        }
    }
}
