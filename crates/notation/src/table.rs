//! A TOML table, read with keys in any case and errors that point at their line.

use crate::choice::{self, choices};
use crate::error::{Error, Result};
use crate::given::Given;
use crate::names::Named;
use crate::source::Source;
use crate::text::{plain, shown};
use crate::units::Kind;
use glam::{DMat3, DVec3};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use windage_mechanics::Limit;

type Value<'a> = &'a Spanned<DeValue<'a>>;

fn is_list_of_tables(value: Value) -> bool {
    let list = value.get_ref().as_array();
    list.is_some_and(|list| list.iter().all(|item| item.get_ref().is_table()))
}

/// The items of a list. A lone value is a list of one.
fn items<'a>(value: Value<'a>) -> &'a [Spanned<DeValue<'a>>] {
    match value.get_ref().as_array() {
        Some(list) => list,
        None => std::slice::from_ref(value),
    }
}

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
                Err(Error::Input(format!(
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
            let is_repeated = entries.iter().any(|(seen, _)| *seen == folded);
            if is_repeated && !is_list_of_tables(value) {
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
        Err(Error::Input(format!("{} {why}", self.place(key))))
    }

    /// Refuses any of the keys in `all` that is not the `own` of its kind, such as "a cylinder".
    pub fn keep_to(&self, kind: &str, own: &[&str], all: &[&str]) -> Result<()> {
        for key in all {
            if self.has(key) && !own.contains(key) {
                let why = format!("does not belong to {kind}, which takes {}", own.join(", "));
                return self.refuse(key, &why);
            }
        }
        Ok(())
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
            None => self.must_be(key, value, "a table"),
        }
    }

    pub fn table(&self, key: &str, known: &[&str]) -> Result<Option<Self>> {
        self.get(key)
            .map(|value| self.as_table(key, value, known))
            .transpose()
    }

    /// Each `[[key]]` in the file's order. A lone `[key]` counts as one.
    pub fn tables(&self, key: &str, known: &[&str]) -> Result<Vec<Self>> {
        let mut values: Vec<Value> = Vec::new();
        for &(_, value) in self.entries.iter().filter(|(own, _)| own == key) {
            values.extend(items(value));
        }
        values.sort_by_key(|value| value.span().start);
        values
            .into_iter()
            .map(|value| self.as_table(key, value, known))
            .collect()
    }

    fn written(&self, value: Value) -> String {
        shown(self.source.text().get(value.span()).unwrap_or(""))
    }

    /// Refuses a `value` that is not of the form that is `wanted`.
    fn must_be<T>(&self, key: &str, value: Value, wanted: &str) -> Result<T> {
        let written = self.written(value);
        self.refuse(key, &format!("is {written}; it must be {wanted}"))
    }

    fn scalar(&self, key: &str, value: Value) -> Result<String> {
        match value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(_) | DeValue::Float(_) | DeValue::Boolean(_) => {
                Ok(self.source.text()[value.span()].into())
            }
            _ => self.must_be(key, value, "one number or text"),
        }
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key)
            .map(|value| self.scalar(key, value))
            .transpose()
    }

    pub fn name<T: Named>(&self, key: &str) -> Result<Option<T>> {
        self.text(key)?
            .map(|text| choice::name(&self.place(key), &text))
            .transpose()
    }

    /// A quantity in SI, checked here against `limit`.
    pub fn within(&self, key: &str, kind: Kind, limit: Limit) -> Result<Option<f64>> {
        let read = |text: String| Given::read(&self.place(key), &text, kind)?.within(limit);
        self.amount(key, kind)?.map(read).transpose()
    }

    /// The text of a quantity. To TOML, the pound sign of an unquoted `40#` begins a comment.
    pub fn amount(&self, key: &str, kind: Kind) -> Result<Option<String>> {
        if let Some(value) = self.get(key)
            && !value.get_ref().is_str()
            && self.source.text()[value.span().end..].starts_with('#')
            && kind.unit("#").is_some()
        {
            let number = self.written(value);
            return self.refuse(
                key,
                &format!(
                    "is {number}#; write \"{number}#\" for pounds, or a space before a comment"
                ),
            );
        }
        self.text(key)
    }

    /// How many values a key has.
    pub fn count(&self, key: &str) -> Option<usize> {
        self.get(key).map(|value| items(value).len())
    }

    /// Whether a key holds a list of lists.
    pub fn has_rows(&self, key: &str) -> bool {
        let list = self.get(key).map_or(&[][..], items);
        list.iter().any(|item| item.get_ref().is_array())
    }

    /// A list of one of these `counts`, which `wanted` puts into words. Each value is given to
    /// `read` with its place.
    pub fn values<T>(
        &self,
        key: &str,
        counts: &[usize],
        wanted: &str,
        mut read: impl FnMut(&str, &str) -> Result<T>,
    ) -> Result<Option<Vec<T>>> {
        let Some(value) = self.get(key) else {
            return Ok(None);
        };
        if !counts.contains(&items(value).len()) {
            return self.must_be(key, value, wanted);
        }
        let mut values = Vec::new();
        for item in items(value) {
            values.push(read(&self.place(key), &self.scalar(key, item)?)?);
        }
        Ok(Some(values))
    }

    /// x, y and z, each within `limit`. If z is left out, it is 0.
    pub fn vector_within(&self, key: &str, kind: Kind, limit: Limit) -> Result<Option<DVec3>> {
        let read = |place: &str, text: &str| Given::read(place, text, kind)?.within(limit);
        let wanted = "two or three values, as in [1, \"5,5 cm\", 0]";
        let Some(mut values) = self.values(key, &[2, 3], wanted, read)? else {
            return Ok(None);
        };
        values.resize(3, 0.0);
        Ok(Some(DVec3::from_slice(&values)))
    }

    /// A turn about x, y and z, each within `limit`. One value is about z. `wanted` says so.
    pub fn turn_within(
        &self,
        key: &str,
        kind: Kind,
        limit: Limit,
        wanted: &str,
    ) -> Result<Option<DVec3>> {
        let read = |place: &str, text: &str| Given::read(place, text, kind)?.within(limit);
        let values = self.values(key, &[1, 3], wanted, read)?;
        Ok(values.map(|values| match values[..] {
            [z] => DVec3::new(0.0, 0.0, z),
            _ => DVec3::from_slice(&values),
        }))
    }

    /// Three rows of three values, if the key has rows. Each is given to `read` with its place.
    pub fn matrix(
        &self,
        key: &str,
        mut read: impl FnMut(&str, &str) -> Result<f64>,
    ) -> Result<Option<DMat3>> {
        let Some(value) = self.get(key).filter(|_| self.has_rows(key)) else {
            return Ok(None);
        };
        let rows = items(value);
        if rows.len() != 3 || rows.iter().any(|row| items(row).len() != 3) {
            return self.must_be(key, value, "three rows of three");
        }
        let mut entries = Vec::new();
        for item in rows.iter().flat_map(items) {
            entries.push(read(&self.place(key), &self.scalar(key, item)?)?);
        }
        Ok(Some(DMat3::from_cols_slice(&entries).transpose()))
    }
}
