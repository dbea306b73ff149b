//! Characters as people really type them, and text that is fit to show.

use unicode_normalization::UnicodeNormalization;

/// The most characters of a user's text that a message shows, or that are searched for a slip.
const LONGEST: usize = 60;
/// The most that it shows of a file's path.
const LONGEST_PATH: usize = 120;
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

/// Whether a character would steer a terminal, reorder the text around it, or spoil an SVG file.
pub fn is_unprintable(c: char) -> bool {
    let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || reorders || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// Whether a character is of those that only a Chinese font may have: ideographs, kana and their punctuation.
pub fn is_chinese(c: char) -> bool {
    matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

/// With a space for each character that [is unprintable](is_unprintable).
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

/// Any text as a name: on one line, trimmed, and of no more than the `longest` number of characters.
pub fn name_from(text: &str, longest: usize) -> String {
    let printable = text.trim().chars().filter(|c| !c.is_control());
    printable.take(longest).collect::<String>().trim().into()
}

/// Users' text made fit to show on one line: printable, and cut short.
pub fn shown(text: &str) -> String {
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// The same for a file's path, which keeps its end.
pub fn shown_path(path: &str) -> String {
    match path.char_indices().nth_back(LONGEST_PATH - 1) {
        Some((start, _)) if start > 0 => format!("…{}", printable(&path[start..])),
        _ => printable(path),
    }
}

/// To so many significant `figures`, which is one or more.
pub fn rounded(value: f64, figures: usize) -> f64 {
    let places = figures - 1;
    format!("{value:.places$e}").parse().unwrap_or(value)
}

/// A number to seven significant figures, and never as −0.
pub fn figures(value: f64) -> String {
    let rounded = rounded(value, 7) + 0.0;
    if rounded == 0.0 || (1e-3..1e9).contains(&rounded.abs()) {
        format!("{rounded}")
    } else {
        format!("{rounded:e}")
    }
}
