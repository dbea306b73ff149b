//! Many arrows at once, on threads and vector lanes, by the same equations as one.

mod air;
mod block;
mod group;
mod lanes;

pub use group::Group;

use crate::{Aim, Error, Range, Rig, WindField};
use block::Block;
use windage_mechanics::Limit;

/// Blocks are flown in batches: enough to keep each thread busy, and few enough to bound the memory.
const BLOCKS_PER_THREAD: usize = 128;
const MOST_BLOCKS: usize = 1024;

/// Arrows to be shot with one aim and an unsteady hand.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Volley {
    /// Where the bow is held on average.
    pub aim: Aim,
    /// How many arrows: 1 to 10⁹.
    pub shots: u64,
    /// The standard deviation of the aim on each axis: 0 to 10°, in radians.
    pub spread: f64,
    /// Chooses the hand's errors.
    pub seed: u64,
    /// How many threads to use, 1 to 256; it changes no figure. Without the `threads` feature, one is.
    pub threads: usize,
}

impl Volley {
    /// Seconds between arrows on the wind's clock, from zero, so that each meets its own gusts.
    pub const INTERVAL: f64 = 10.0;
    /// How many arrows there may be.
    pub const SHOTS: Limit = Limit::new("shots", 1.0, 1e9, "");
    /// How wide the spread may be.
    pub const SPREAD: Limit = Limit::new("spread", 0.0, 10f64.to_radians(), "rad");
    /// How many threads may be asked for.
    pub const THREADS: Limit = Limit::new("threads", 1.0, 256.0, "");

    /// With no spread, seed 0 and one thread.
    pub fn new(aim: Aim, shots: u64) -> Self {
        Self {
            aim,
            shots,
            spread: 0.0,
            seed: 0,
            threads: 1,
        }
    }
}

impl Rig {
    /// Shoots a volley from full draw. Each arrow lands within 1 mm of where [`shoot`](Self::shoot)
    /// puts it, and memory does not grow with their number. `progress` is told, now and then, how
    /// many have landed.
    pub fn volley(
        &self,
        range: &Range,
        wind: &WindField,
        volley: &Volley,
        mut progress: impl FnMut(u64),
    ) -> Result<Group, Error> {
        Volley::SHOTS.check(volley.shots as f64)?;
        Volley::SPREAD.check(volley.spread)?;
        Volley::THREADS.check(volley.threads as f64)?;
        // The lanes check nothing, so an aim that is no direction is refused here.
        self.launch(range.stance.start, volley.aim.direction(), 1.0, 0.0)?;
        let fly = |index| {
            Block {
                rig: self,
                range,
                wind,
                volley,
                index,
            }
            .fly()
        };
        #[cfg(feature = "threads")]
        let pool = thread_pool(volley.threads)?;
        let fly_all = |batch: std::ops::Range<u64>| -> Result<Vec<Group>, Error> {
            #[cfg(feature = "threads")]
            if let Some(pool) = &pool {
                use rayon::prelude::*;
                return pool.install(|| batch.into_par_iter().map(fly).collect());
            }
            batch.map(fly).collect()
        };
        let blocks = volley.shots.div_ceil(block::SIZE);
        let batch = (BLOCKS_PER_THREAD * volley.threads).min(MOST_BLOCKS);
        let mut group = Group::default();
        for first in (0..blocks).step_by(batch) {
            let end = blocks.min(first + batch as u64);
            for block in &fly_all(first..end)? {
                group.merge(block);
            }
            progress(group.shots());
        }
        Ok(group)
    }
}

/// One thread needs no pool.
#[cfg(feature = "threads")]
fn thread_pool(threads: usize) -> Result<Option<rayon::ThreadPool>, Error> {
    if threads == 1 {
        return Ok(None);
    }
    match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => Ok(Some(pool)),
        Err(error) => Err(Error::Threads(error.to_string())),
    }
}
