//! Why some input gave no result.

/// A message in English, on one line, that names the flag or the file's line at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The input is wrong.
    #[error("{0}")]
    Input(String),
    /// The input is sound, but has no answer, as when a target is out of reach.
    #[error("{0}")]
    NoAnswer(String),
}

/// A value, or an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;
