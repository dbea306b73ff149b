//! Characters as people really type them, and text that is fit to show.

use unicode_normalization::UnicodeNormalization;

/// The most characters of a user's text that a message shows, or that are searched for a slip.
const LONGEST: usize = 60;
/// The Jaro-Winkler likeness, 0 to 1, past which one word is taken for a slip of another.
const ALIKE: f64 = 0.85;

/// The plain twin of each character that word processors and Chinese keyboards put in its place.
pub fn plain(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        match c {
            '−' | '‐' | '‑' | '‒' | '–' | '—' => plain.push('-'),
            '″' | '“' | '”' | '„' => plain.push('"'),
            '′' | '‘' | '’' => plain.push('\''),
            'º' | '˚' => plain.push('°'),
            '。' => plain.push('.'),
            '、' => plain.push(','),
            '【' => plain.push('['),
            '】' => plain.push(']'),
            '\u{200b}' | '\u{feff}' => {}
            // These would run into the digits before them, and 28½ must not read as 281/2.
            '¼'..='¾' | '⅐'..='⅞' => {
                plain.push(' ');
                plain.extend(c.nfkc());
            }
            '²' | '³' | '¹' | '⁰'..='⁹' => {
                plain.push('^');
                plain.extend(c.nfkc());
            }
            _ => plain.extend(c.nfkc()),
        }
    }
    plain.replace('⁄', "/")
}

/// The known word that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(LONGEST).collect();
    let distance = |known: &str| strsim::damerau_levenshtein(&word, &known.to_lowercase());
    let likeness = |known: &str| strsim::jaro_winkler(&word, &known.to_lowercase());
    known
        .into_iter()
        .filter(|known| distance(known) <= 1 + word.len() / 4 || likeness(known) > ALIKE)
        .min_by(|a, b| {
            distance(a)
                .cmp(&distance(b))
                .then(likeness(b).total_cmp(&likeness(a)))
        })
}

/// Users' text made fit to show on one line: cut short, and with no control characters.
pub fn shown(text: &str) -> String {
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        if count == LONGEST {
            shown.push('…');
            break;
        }
        let is_unsafe = c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        shown.push(if is_unsafe { ' ' } else { c });
    }
    shown
}

/// A number to seven significant figures, and never as −0.
pub fn figures(value: f64) -> String {
    let rounded = format!("{value:.6e}").parse().unwrap_or(value) + 0.0;
    if rounded == 0.0 || (1e-3..1e9).contains(&rounded.abs()) {
        format!("{rounded}")
    } else {
        format!("{rounded:e}")
    }
}
