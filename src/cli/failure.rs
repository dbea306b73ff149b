//! The ways in which a command ends badly.

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The user's input is wrong. Exits 2.
    #[error("{0}")]
    Input(String),
    /// The input is sound, but there is no answer, or it cannot be delivered. Exits 1.
    #[error("{0}")]
    NoAnswer(String),
    /// A library has refused. It becomes one of those two once it is traced back to a flag.
    #[error(transparent)]
    Refused(#[from] windage_archery::Error),
    /// Whoever was reading has stopped, as `head` does. Exits 0 in silence.
    #[error("the output was closed")]
    Closed,
}

pub type Result<T, E = Failure> = std::result::Result<T, E>;

impl From<windage_mechanics::Error> for Failure {
    fn from(error: windage_mechanics::Error) -> Self {
        Self::Refused(error.into())
    }
}

impl From<windage_notation::Error> for Failure {
    fn from(error: windage_notation::Error) -> Self {
        match error {
            windage_notation::Error::Input(message) => Self::Input(message),
            windage_notation::Error::NoAnswer(message) => Self::NoAnswer(message),
        }
    }
}
