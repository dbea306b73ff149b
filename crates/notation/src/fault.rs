//! What can be wrong with a quantity, or with a line of the text game.

/// Displays in English. Its fields let another language say the same.
///
/// Each `text` is the user's own, made [fit to show](crate::text::shown).
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// It is longer than any that is meant.
    #[error("the line is longer than {most} bytes")]
    TooLong {
        /// The greatest length allowed.
        most: usize,
    },
    /// It begins with a zero byte, or has one second.
    #[error("it has zero bytes, as UTF-16 with no byte-order mark does; save it as UTF-8")]
    NotText,
    /// It does not start with a number.
    #[error("\"{text}\" does not start with a number")]
    NoNumber {
        /// The quantity.
        text: String,
    },
    /// It is infinite, or not a number.
    #[error("\"{text}\" is not a finite number")]
    NotFinite {
        /// The quantity.
        text: String,
    },
    /// Its comma could mark decimals or thousands.
    #[error("\"{text}\" could mean {decimal} or {thousands}; write one of those")]
    Ambiguous {
        /// The number.
        text: String,
        /// The number, if the comma marks decimals.
        decimal: String,
        /// The number, if the comma marks thousands.
        thousands: String,
    },
    /// Its unit is not one of its kind's.
    #[error("\"{text}\" is not one of the units {units}{}", did_you_mean(*.suggestion))]
    UnknownUnit {
        /// The unit.
        text: String,
        /// Those allowed, parted by commas.
        units: String,
        /// The one that it may be a slip for.
        suggestion: Option<&'static str>,
    },
    /// It has no unit, and none goes without saying.
    #[error("\"{text}\" needs one of the units {units}")]
    NeedsUnit {
        /// The quantity.
        text: String,
        /// Those allowed, parted by commas.
        units: String,
    },
    /// It has a unit, and should have none.
    #[error("\"{text}\" is a pure number, and takes no unit")]
    TakesNoUnit {
        /// The quantity.
        text: String,
    },
    /// A hold that may have a wait is not two values or three.
    #[error("\"{text}\" is not two lengths, right then up, and perhaps a wait, as in -12cm 0 3s")]
    NotAHold {
        /// The line.
        text: String,
    },
    /// A hold is too far from the centre.
    #[error(
        "\"{text}\" is more than {furthest} m from the centre; a bare number is metres, so you may mean cm"
    )]
    TooFar {
        /// The length.
        text: String,
        /// The most allowed, m.
        furthest: f64,
    },
    /// A wait is negative, or too long.
    #[error("\"{text}\" is not a wait of 0 to {longest} s")]
    BadWait {
        /// The time.
        text: String,
        /// The most allowed, s.
        longest: f64,
    },
}

/// The end of a message that suggests a word, or nothing.
pub(crate) fn did_you_mean(suggestion: Option<&str>) -> String {
    match suggestion {
        Some(word) => format!("; did you mean \"{word}\"?"),
        None => String::new(),
    }
}
