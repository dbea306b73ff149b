//! The wind: a mean that grows with height, and gusts that ride on it.

use crate::Error;
use crate::real::{Real, V3};
use crate::rng::Rng;
use glam::DVec3;
use std::f64::consts::TAU;
use windage_mechanics::Limit;

/// Air in motion. A [`DVec3`] is a wind that is the same everywhere, and any
/// `Fn(place, time) -> DVec3` is one too.
pub trait Wind {
    /// The air's velocity (m/s) at `place` (m) and `time` (s). It must be finite.
    fn velocity(&self, place: DVec3, time: f64) -> DVec3;
}

impl Wind for DVec3 {
    fn velocity(&self, _place: DVec3, _time: f64) -> DVec3 {
        *self
    }
}

impl<F: Fn(DVec3, f64) -> DVec3> Wind for F {
    fn velocity(&self, place: DVec3, time: f64) -> DVec3 {
        self(place, time)
    }
}

/// The Beaufort force, 0 to 12, of a wind speed in m/s.
pub fn beaufort(speed: f64) -> u8 {
    const UPPER: [f64; 12] = [
        0.2, 1.5, 3.3, 5.4, 7.9, 10.7, 13.8, 17.1, 20.7, 24.4, 28.4, 32.6,
    ];
    // The scale's limits are for speeds rounded to a tenth.
    const ROUNDING: f64 = 0.05;
    let passed = UPPER.iter().filter(|&&limit| speed >= limit + ROUNDING);
    passed.count() as u8
}

/// The roughness length of grass, m: the wind is zero at and below it.
const ROUGHNESS: f64 = 0.03;
/// Von Kármán's constant, of the logarithmic profile.
const KARMAN: f64 = 0.4;
pub(crate) const WAVES_PER_AXIS: usize = 10;
pub(crate) const WAVES: usize = 3 * WAVES_PER_AXIS;
/// Each axis's deviation in friction velocities, and its length scale in metres: along, across, up.
const TURBULENCE: [(f64, f64); 3] = [(2.39, 15.0), (1.92, 15.0), (1.25, 2.0)];
/// Eddies shorter than this, in metres, average out along an arrow's path, so they are left out.
const SHORTEST: f64 = 5.0;
/// Each wave has an equal band of the spectrum, and lies at random in the middle of it: from this
/// share of the band, over this much of it. So no two waves are near enough to beat slowly.
const BAND_MARGIN: f64 = 0.2;
const BAND_MIDDLE: f64 = 0.6;
/// Gusts die away with the mean in the last 20 cm above the grass, below this ln(height/roughness).
const FULL_GUSTS: f64 = 2.0;

/// The range's wind: a pure function of seed, place and time.
///
/// A gusty field's mean follows the logarithmic profile over grass. Its gusts are a sum of plane
/// waves that share Kaimal's spectrum equally between them, carried downwind at the mean speed.
#[derive(Clone, Debug)]
pub struct WindField {
    speed: f64,
    downwind: DVec3,
    profile: bool,
    /// The tangent of the ground's slope.
    pub(crate) grade: f64,
    waves: Option<[Wave; WAVES]>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wave {
    /// Cycles per metre along each axis.
    pub number: DVec3,
    hz: f64,
    /// In cycles.
    phase: f64,
}

impl WindField {
    /// The height at which wind speeds are quoted, m.
    pub const QUOTED_AT: f64 = 2.0;

    /// No wind at all.
    pub const CALM: Self = Self {
        speed: 0.0,
        downwind: DVec3::X,
        profile: false,
        grade: 0.0,
        waves: None,
    };

    /// The same wind everywhere: `speed` is 0 to 60 m/s, and it blows `from` a bearing in radians,
    /// where 0 is from the target and π/2 from the right.
    pub fn steady(speed: f64, from: f64) -> Result<Self, Error> {
        Limit::new("wind speed", 0.0, 60.0, "m/s").check(speed)?;
        Limit::new("wind direction", -2.0 * TAU, 2.0 * TAU, "rad").check(from)?;
        let (sin, cos) = libm::sincos(from);
        Ok(Self {
            speed,
            downwind: DVec3::new(-sin, 0.0, cos),
            ..Self::CALM
        })
    }

    /// A wind that varies with height, place and time, with the mean `speed` at 2 m.
    pub fn gusty(speed: f64, from: f64, seed: u64) -> Result<Self, Error> {
        let steady = Self::steady(speed, from)?;
        let mut rng = Rng::for_shots(seed, u64::MAX);
        let waves = std::array::from_fn(|i| {
            // Kaimal's spectrum holds the share 1 − (1 + 6kL)^(−2/3) of the variance below k.
            let scale = 6.0 * TURBULENCE[i / WAVES_PER_AXIS].1;
            let kept = 1.0 - libm::pow(1.0 + scale / SHORTEST, -2.0 / 3.0);
            let band = (i % WAVES_PER_AXIS) as f64 + BAND_MARGIN + BAND_MIDDLE * rng.uniform();
            let share = kept * band / WAVES_PER_AXIS as f64;
            let along = (libm::pow(1.0 - share, -1.5) - 1.0) / scale;
            let across = 2.0 * rng.uniform() - 1.0;
            let up = 2.0 * rng.uniform() - 1.0;
            let number = (steady.downwind + steady.across() * across + DVec3::Y * up) * along;
            Wave {
                number,
                hz: along * speed,
                phase: rng.uniform(),
            }
        });
        Ok(Self {
            profile: true,
            waves: Some(waves),
            ..steady
        })
    }

    /// The same wind without its gusts.
    #[must_use]
    pub fn mean(&self) -> Self {
        Self {
            waves: None,
            ..*self
        }
    }

    /// The gusts' waves, axis by axis, if there are any.
    pub(crate) fn waves(&self) -> Option<&[Wave; WAVES]> {
        self.waves.as_ref()
    }

    /// The velocity at which the waves are carried along, m/s.
    pub(crate) fn drift(&self) -> DVec3 {
        self.downwind * self.speed
    }

    fn across(&self) -> DVec3 {
        self.downwind.cross(DVec3::Y)
    }

    /// The velocity (m/s) at `place` (m), where each axis's waves add up to `sums`. With none, it
    /// is the mean.
    #[inline(always)]
    pub(crate) fn blend<T: Real>(&self, place: V3<T>, sums: Option<[T; 3]>) -> V3<T> {
        if !self.profile {
            return V3::along(self.downwind, place.x.constant(self.speed));
        }
        let friction = KARMAN * self.speed / Real::log(Self::QUOTED_AT / ROUGHNESS);
        let log_height = ((place.y + place.z * self.grade) * (1.0 / ROUGHNESS))
            .at_least(1.0)
            .log();
        let mut velocity = V3::along(self.downwind, log_height * (friction / KARMAN));
        let Some(sums) = sums else {
            return velocity;
        };
        let fade = (log_height * (1.0 / FULL_GUSTS)).at_most(1.0);
        let strength = fade * (friction * f64::sqrt(2.0 / WAVES_PER_AXIS as f64));
        for (axis, direction) in [self.downwind, self.across(), DVec3::Y]
            .into_iter()
            .enumerate()
        {
            velocity = velocity + V3::along(direction, sums[axis] * strength * TURBULENCE[axis].0);
        }
        velocity
    }
}

impl Wave {
    /// Its phase at the origin at `time` (s), within half a cycle of zero, so that `f32` can carry
    /// on from there.
    #[inline(always)]
    pub fn phase_at(&self, time: f64) -> f64 {
        (self.phase - self.hz * time).fraction()
    }
}

impl Wind for WindField {
    #[inline]
    fn velocity(&self, place: DVec3, time: f64) -> DVec3 {
        let place = V3::from(place);
        let Some(waves) = &self.waves else {
            return self.blend(place, None).get();
        };
        let mut sums = [0.0; 3];
        for (sum, waves) in sums.iter_mut().zip(waves.chunks_exact(WAVES_PER_AXIS)) {
            for wave in waves {
                *sum += (place.dot_fixed(wave.number) - time * wave.hz + wave.phase).wave();
            }
        }
        self.blend(place, Some(sums)).get()
    }
}

/// The wind as the equations see it, with time counted from the loose.
pub(crate) trait Air<T> {
    fn at(&self, place: V3<T>, time: T) -> V3<T>;
}

/// A [`Wind`], from the moment of a loose on.
pub(crate) struct Since<'a, W: ?Sized>(pub &'a W, pub f64);

impl<W: Wind + ?Sized> Air<f64> for Since<'_, W> {
    #[inline(always)]
    fn at(&self, place: V3<f64>, time: f64) -> V3<f64> {
        self.0.velocity(place.get(), self.1 + time).into()
    }
}
