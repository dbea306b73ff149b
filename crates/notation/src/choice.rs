//! Reading one of a few names.

use crate::error::{Error, Result};
use crate::fault::did_you_mean;
use crate::names::Named;
use crate::text::{nearest, plain, shown};

/// Reads the name given at `place`, and suggests the nearest if it is not known.
pub fn name<T: Named>(place: &str, text: &str) -> Result<T> {
    T::named(plain(text).trim()).ok_or_else(|| {
        let names: Vec<&str> = T::ALL.iter().map(|(name, _)| *name).collect();
        Error::Input(format!(
            "{place} is \"{}\"; it must be {}",
            shown(text),
            choices(text, &names)
        ))
    })
}

/// The same for a flag that may have been left out.
pub fn optional_name<T: Named>(flag: &str, text: &Option<String>) -> Result<Option<T>> {
    text.as_ref().map(|text| name(flag, text)).transpose()
}

/// As in `one of a, b, c; did you mean "b"?`.
pub fn choices(text: &str, names: &[&str]) -> String {
    let hint = did_you_mean(nearest(text, names.iter().copied()));
    format!("one of {}{hint}", names.join(", "))
}
