//! The hash that a link ends with. It finds damage, and cannot find a cheat.

use fnv::FnvHasher;
use std::hash::Hasher;

/// How many bytes of it a link has.
pub(super) const SEAL: usize = 4;

/// The 64-bit FNV-1a hash of a `heading` and some `bytes`, from its lowest byte.
pub(super) fn hash(heading: &str, bytes: &[u8]) -> [u8; 8] {
    let mut hasher = FnvHasher::default();
    hasher.write(heading.as_bytes());
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}

/// The bytes before the last `length`, if those are the start of their hash.
pub(super) fn unsealed<'a>(heading: &str, bytes: &'a [u8], length: usize) -> Option<&'a [u8]> {
    let (bytes, seal) = bytes.split_at(bytes.len().checked_sub(length)?);
    hash(heading, bytes).starts_with(seal).then_some(bytes)
}
