//! The course's files, which are built into the program. A test reads them all, so none fails for
//! a player.

use super::layout::{Layout, Thing};
use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::sync::LazyLock;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/course");

/// What each place has before any station is laid over it, by its name.
pub(super) static PLACES: LazyLock<BTreeMap<&str, Layout>> = LazyLock::new(|| parsed("places"));

/// The kinds of thing, by their names, and the toys that stations hide.
pub(super) static KINDS: LazyLock<BTreeMap<&str, Thing>> =
    LazyLock::new(|| ["things", "secrets"].into_iter().flat_map(parsed).collect());

/// The text of each file in a folder, by its name without `.toml`.
pub(super) fn texts(folder: &str) -> BTreeMap<&'static str, &'static str> {
    let files = FILES.get_dir(folder).into_iter().flat_map(Dir::files);
    files
        .filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)))
        .collect()
}

/// Each file in a folder, by its name.
pub(super) fn parsed<T: DeserializeOwned>(folder: &str) -> BTreeMap<&'static str, T> {
    let parse = |(name, text)| match toml::from_str(text) {
        Ok(value) => (name, value),
        Err(error) => panic!("{folder}/{name}: {error}"),
    };
    texts(folder).into_iter().map(parse).collect()
}
