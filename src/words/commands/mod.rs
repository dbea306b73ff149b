//! What the archers' commands say, and those for saved games and benchmarks.

pub mod arrow;
#[cfg_attr(not(any(feature = "window", test)), expect(dead_code))]
pub mod bench;
pub mod card;
pub mod marks;
pub mod saves;
pub mod shoot;
pub mod tune;
