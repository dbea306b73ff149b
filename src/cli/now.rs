//! The date and the fresh seed that a new game needs.

use std::hash::{BuildHasher, RandomState};
use std::time::{SystemTime, UNIX_EPOCH};
use windage_game::Now;

pub fn now() -> Now {
    let since = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    Now::new(RandomState::new().hash_one(()), since.as_secs_f64())
}
