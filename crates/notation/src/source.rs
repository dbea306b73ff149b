//! A TOML file's text, which knows the line of each byte.

use crate::error::{Error, Result};
use crate::text::{plain, shown};
use toml::Spanned;
use toml::de::DeTable;

/// A file's name and its text.
pub struct Source {
    name: String,
    text: String,
    line_starts: Vec<usize>,
}

impl Source {
    /// The `text` of the file that messages call `name`.
    pub fn new(name: &str, text: &str) -> Self {
        let mut text = without_fences(text);
        if !text.is_ascii() && DeTable::parse(&text).is_err() {
            text = mend_punctuation(&text);
        }
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(offset, _)| offset + 1));
        Self {
            name: name.into(),
            text,
            line_starts,
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Its keys and values, each with its place.
    pub fn parse(&self) -> Result<Spanned<DeTable<'_>>> {
        DeTable::parse(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = self.text.lines().nth(self.line(offset) - 1).unwrap_or("");
            let hint = if lacks_quotes(line) {
                "; a value with a unit goes in quotes, as in \"28 in\" or '28\"'"
            } else {
                ""
            };
            Error::Input(format!(
                "{}: {} in `{}`{hint}",
                self.place(offset),
                error.message().trim(),
                shown(line.trim())
            ))
        })
    }

    /// Counts from 1.
    fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The file and line of a byte.
    pub fn place(&self, offset: usize) -> String {
        format!("{}, line {}", self.name, self.line(offset))
    }
}

/// A file that was copied from a page of Markdown may still have the fences of its code block.
/// They become comments, so that each line keeps its number.
fn without_fences(text: &str) -> String {
    if text.trim_start().starts_with("```") {
        return text.replacen("```", "#", 1).replace("\n```", "\n#");
    }
    text.into()
}

fn lacks_quotes(line: &str) -> bool {
    let Some((_, value)) = line.split_once('=') else {
        return false;
    };
    !value.trim().starts_with(['[', '{', '\'']) && value.matches('"').count() != 2
}

/// What a character is part of, outside multi-line strings.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Syntax,
    Comment,
    /// A string in straight double quotes.
    Basic,
    /// The character after a backslash in such a string.
    Escape,
    /// A string in single quotes.
    Literal,
    /// A string that began with a curly quote.
    Curly,
}

/// Makes curly quotes, full-width signs and no-break spaces plain, outside strings and comments.
/// There they are errors in TOML.
fn mend_punctuation(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    let mut within = Within::Syntax;
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if within == Within::Syntax
            && let Some((string, after)) = multi_line_string(rest)
        {
            mended += &string;
            rest = after;
            continue;
        }
        rest = &rest[c.len_utf8()..];
        match (within, c) {
            (Within::Curly, '”' | '“' | '"') => {
                mended.push('"');
                within = Within::Syntax;
            }
            (Within::Syntax, _) if !c.is_ascii() => {
                let twin = plain(&c.to_string());
                mended += &twin;
                within = match twin.as_str() {
                    "\"" => Within::Curly,
                    "#" => Within::Comment,
                    _ => Within::Syntax,
                };
            }
            _ => {
                mended.push(c);
                within = within.after(c);
            }
        }
    }
    mended
}

/// The multi-line string at the start of `text` with its own quotes made plain, and what follows it.
fn multi_line_string(text: &str) -> Option<(String, &str)> {
    /// Each kind, with the plain one first.
    const QUOTES: [[char; 4]; 2] = [['"', '“', '”', '＂'], ['\'', '‘', '’', '＇']];
    let opens = |quotes: [char; 4]| Some((quotes, after_three(&quotes, text)?));
    let (quotes, inside) = QUOTES.into_iter().find_map(opens)?;
    let delimiter = quotes[0].to_string().repeat(3);
    // Between plain quotes, curly ones are only text.
    let is_plain = text.starts_with(&delimiter) && inside.contains(&delimiter);
    let closing = if is_plain { &quotes[..1] } else { &quotes };
    let mut chars = inside.chars();
    loop {
        let contents = &inside[..inside.len() - chars.as_str().len()];
        // It is the last three of a row of quotes that close it.
        if let Some(after) = after_three(closing, chars.as_str())
            && !after.starts_with(closing)
        {
            return Some((format!("{delimiter}{contents}{delimiter}"), after));
        }
        match chars.next() {
            Some('\\') if quotes[0] == '"' => _ = chars.next(),
            Some(_) => {}
            None => return Some((delimiter + inside, "")),
        }
    }
}

/// What follows three of these `quotes` at the start of `text`.
fn after_three<'a>(quotes: &[char], text: &'a str) -> Option<&'a str> {
    (0..3).try_fold(text, |rest, _| rest.strip_prefix(quotes))
}

impl Within {
    fn after(self, c: char) -> Self {
        match (self, c) {
            (_, '\n') | (Self::Basic, '"') | (Self::Literal, '\'') => Self::Syntax,
            (Self::Syntax, '"') | (Self::Escape, _) => Self::Basic,
            (Self::Syntax, '\'') => Self::Literal,
            (Self::Syntax, '#') => Self::Comment,
            (Self::Basic, '\\') => Self::Escape,
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_of_several_lines_keeps_its_punctuation() {
        let text = "brief = \"\"\"\n先看风，再放箭。“稳”\n\"\"\"\n";
        assert_eq!(Source::new("station", text).text(), text);
    }

    #[test]
    fn a_string_of_several_lines_is_left_alone_while_the_rest_is_mended() {
        let mended = |string: &str| {
            let text = format!("a = “甲”\nbrief = {string} # “注”\nb ＝ “乙”\n");
            Source::new("station", &text).text().to_owned()
        };
        let plain = |string: &str| format!("a = \"甲\"\nbrief = {string} # “注”\nb = \"乙\"\n");
        for string in [
            "\"\"\"\n先看风，再放箭。“稳”\"\"\"",
            "'''\n先看风，再放箭。‘稳’\\'''",
            "\"\"\"\\\"\"\"\n风，”””\n箭。\"\"\"\"",
            "''''''",
        ] {
            assert_eq!(mended(string), plain(string));
        }
        for string in ["“”“\n风，“稳””“”", "\"\"\"\n风，“稳””””"] {
            assert_eq!(mended(string), plain("\"\"\"\n风，“稳”\"\"\""));
        }
    }
}
