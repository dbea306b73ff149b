//! A TOML table, read with keys in any case and errors that point at their line.

use super::given::{Givens, choices};
use super::text::{plain, shown};
use super::units::Kind;
use crate::cli::failure::{Failure, Result};
use crate::game::Named;
use glam::DVec3;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A file's name and its text.
pub struct Source {
    name: String,
    text: String,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(name: String, text: &str) -> Self {
        let text = mend_punctuation(text);
        let line_starts = [0]
            .into_iter()
            .chain(text.match_indices('\n').map(|(i, _)| i + 1))
            .collect();
        Self {
            name,
            text,
            line_starts,
        }
    }

    pub fn parse(&self) -> Result<Spanned<DeTable<'_>>> {
        DeTable::parse(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = self
                .text
                .lines()
                .nth(self.line(offset) - 1)
                .unwrap_or("")
                .trim();
            let unquoted = line.split_once('=').is_some_and(|(_, value)| {
                !value.trim().starts_with(['[', '{', '\'']) && value.matches('"').count() != 2
            });
            let hint = if unquoted {
                "; a value with a unit goes in quotes, as in \"28 in\" or '28\"'"
            } else {
                ""
            };
            Failure::Input(format!(
                "{}: {} in `{}`{hint}",
                self.place(offset),
                error.message().trim(),
                shown(line)
            ))
        })
    }

    fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    fn place(&self, offset: usize) -> String {
        format!("{}, line {}", self.name, self.line(offset))
    }
}

/// Makes curly quotes, full-width signs and no-break spaces plain, outside strings and comments.
/// There they are errors in TOML, so no valid file is changed.
fn mend_punctuation(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    // What will end the string or comment that we are in.
    let (mut until, mut escaped) = (None, false);
    for c in text.chars() {
        match (until, c) {
            (_, '\n') => until = None,
            (Some('”'), '”' | '“' | '"') => {
                until = None;
                mended.push('"');
                continue;
            }
            (Some(end), _) => until = until.filter(|_| c != end || escaped),
            (None, '"' | '\'') => until = Some(c),
            (None, '#') => until = Some('\n'),
            (None, _) if !c.is_ascii() => {
                let twin = plain(c.encode_utf8(&mut [0; 4]));
                until = (twin == "\"")
                    .then_some('”')
                    .or((twin == "#").then_some('\n'));
                mended += &twin;
                continue;
            }
            (None, _) => {}
        }
        escaped = until == Some('"') && c == '\\' && !escaped;
        mended.push(c);
    }
    mended
}

type Value<'a> = &'a Spanned<DeValue<'a>>;

pub struct Table<'a> {
    source: &'a Source,
    /// Its own path and a dot, as in `arrow.vanes.`.
    path: String,
    start: usize,
    entries: Vec<(String, Value<'a>)>,
}

impl<'a> Table<'a> {
    pub fn root(
        source: &'a Source,
        table: &'a Spanned<DeTable<'a>>,
        known: &[&str],
    ) -> Result<Self> {
        Self::new(source, String::new(), 0, table.get_ref(), known)
    }

    /// Refuses any key that is not among the `known`.
    fn new(
        source: &'a Source,
        path: String,
        start: usize,
        table: &'a DeTable<'a>,
        known: &[&str],
    ) -> Result<Self> {
        let mut entries: Vec<(String, Value)> = Vec::new();
        for (key, value) in table {
            let folded = plain(key.get_ref())
                .trim()
                .to_lowercase()
                .replace(['-', ' '], "_");
            let refuse = |why: String| {
                Err(Failure::Input(format!(
                    "{}: {path}{} {why}",
                    source.place(key.span().start),
                    shown(key.get_ref())
                )))
            };
            if !known.contains(&&*folded) {
                return refuse(format!(
                    "is not a known key; it must be {}",
                    choices(&folded, known)
                ));
            }
            // [[part]] and [[Part]] are two lists to TOML, and one to us.
            if entries.iter().any(|(seen, _)| *seen == folded)
                && !value
                    .get_ref()
                    .as_array()
                    .is_some_and(|list| list.iter().all(|item| item.get_ref().is_table()))
            {
                return refuse("is given twice".into());
            }
            entries.push((folded, value));
        }
        Ok(Self {
            source,
            path,
            start,
            entries,
        })
    }

    fn get(&self, key: &str) -> Option<Value<'a>> {
        self.entries
            .iter()
            .find(|(own, _)| own == key)
            .map(|&(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// The file, line and field of a key, or of this table if it lacks the key.
    pub fn place(&self, key: &str) -> String {
        let offset = self.get(key).map_or(self.start, |value| value.span().start);
        format!("{}: {}{key}", self.source.place(offset), self.path)
            .trim_end_matches('.')
            .into()
    }

    pub fn refuse<T>(&self, key: &str, why: &str) -> Result<T> {
        Err(Failure::Input(format!("{} {why}", self.place(key))))
    }

    pub fn required<T>(&self, key: &str, value: Option<T>) -> Result<T> {
        value.map_or_else(|| self.refuse(key, "is missing"), Ok)
    }

    fn as_table(&self, key: &str, value: Value<'a>, known: &[&str]) -> Result<Self> {
        match value.get_ref().as_table() {
            Some(table) => Self::new(
                self.source,
                format!("{}{key}.", self.path),
                value.span().start,
                table,
                known,
            ),
            None => self.refuse(
                key,
                &format!("is {}; it must be a table", self.written(value)),
            ),
        }
    }

    pub fn table(&self, key: &str, known: &[&str]) -> Result<Option<Self>> {
        self.get(key)
            .map(|value| self.as_table(key, value, known))
            .transpose()
    }

    /// Each `[[key]]` in the file's order. A lone `[key]` counts as one.
    pub fn tables(&self, key: &str, known: &[&str]) -> Result<Vec<Self>> {
        let lists = self.entries.iter().filter(|(own, _)| own == key);
        let mut values: Vec<Value> = lists
            .flat_map(|&(_, value)| {
                value
                    .get_ref()
                    .as_array()
                    .map_or(std::slice::from_ref(value), |list| list)
            })
            .collect();
        values.sort_by_key(|value| value.span().start);
        values
            .into_iter()
            .map(|value| self.as_table(key, value, known))
            .collect()
    }

    fn written(&self, value: Value) -> String {
        shown(self.source.text.get(value.span()).unwrap_or(""))
    }

    fn scalar(&self, key: &str, value: Value) -> Result<String> {
        match value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(_) | DeValue::Float(_) | DeValue::Boolean(_) => {
                Ok(self.source.text[value.span()].into())
            }
            _ => self.refuse(
                key,
                &format!("is {}; it must be one number or text", self.written(value)),
            ),
        }
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key)
            .map(|value| self.scalar(key, value))
            .transpose()
    }

    pub fn name<T: Named>(&self, key: &str) -> Result<Option<T>> {
        self.text(key)?
            .map(|text| super::name(&self.place(key), &text))
            .transpose()
    }

    /// A quantity in SI, which a library will check against the limit named `limit`.
    pub fn quantity(
        &self,
        key: &str,
        kind: Kind,
        limit: &str,
        givens: &mut Givens,
    ) -> Result<Option<f64>> {
        givens.optional(&self.place(key), &self.amount(key, kind)?, kind, limit)
    }

    /// The text of a quantity. To TOML, the pound sign of an unquoted `40#` begins a comment.
    pub fn amount(&self, key: &str, kind: Kind) -> Result<Option<String>> {
        let pounds = |value: &Value| {
            !value.get_ref().is_str() && self.source.text[value.span().end..].starts_with('#')
        };
        match self
            .get(key)
            .filter(pounds)
            .filter(|_| kind.unit("#").is_some())
            .map(|value| self.written(value))
        {
            Some(number) => self.refuse(
                key,
                &format!(
                    "is {number}#; write \"{number}#\" for pounds, or a space before a comment"
                ),
            ),
            None => self.text(key),
        }
    }

    pub fn vector(
        &self,
        key: &str,
        mut read: impl FnMut(&str, &str) -> Result<f64>,
    ) -> Result<Option<DVec3>> {
        let Some(value) = self.get(key) else {
            return Ok(None);
        };
        let Some([x, y, z]) = value.get_ref().as_array().map(|list| &list[..]) else {
            return self.refuse(
                key,
                &format!(
                    "is {}; it must be three values, as in [1, \"5,5 cm\", 0]",
                    self.written(value)
                ),
            );
        };
        let mut each = |item| read(&self.place(key), &self.scalar(key, item)?);
        Ok(Some(DVec3::new(each(x)?, each(y)?, each(z)?)))
    }
}
