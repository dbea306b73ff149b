//! Keys in the settings that this release cannot use. They are written back as they were found.

use serde_json::{Map, Value};

/// One such key.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UnknownKey {
    /// The keys of the objects that it is in, from the outermost.
    within: Vec<String>,
    pub key: String,
    value: Value,
}

impl UnknownKey {
    /// One that is in no other object than the settings' own.
    pub fn new(key: String, value: Value) -> Self {
        Self {
            within: Vec::new(),
            key,
            value,
        }
    }

    /// The same, in the object that has the key `outer`.
    pub fn within(mut self, outer: &str) -> Self {
        self.within.insert(0, outer.into());
        self
    }

    /// Those of the keys that were `read`, at any depth, which are not among the `known`.
    pub fn find(read: &Map<String, Value>, known: &Map<String, Value>) -> Vec<Self> {
        let mut unknown_keys = Vec::new();
        for (key, value) in read {
            match (value, known.get(key)) {
                (Value::Object(read), Some(Value::Object(known))) => {
                    let inner = Self::find(read, known).into_iter();
                    unknown_keys.extend(inner.map(|unknown| unknown.within(key)));
                }
                (_, None) if !says_nothing(value) => {
                    unknown_keys.push(Self::new(key.clone(), value.clone()));
                }
                _ => {}
            }
        }
        unknown_keys
    }

    /// Puts it back among `keys`, unless what it was in has gone. If an entry has since been
    /// made under its name, both stay.
    pub fn put_back(mut self, mut keys: &mut Map<String, Value>) {
        for outer in &self.within {
            match keys.get_mut(outer) {
                Some(Value::Object(inner)) => keys = inner,
                _ => return,
            }
        }
        while !self.within.is_empty() && keys.contains_key(&self.key) {
            self.key += "?";
        }
        keys.insert(self.key, self.value);
    }
}

/// A known key with such a value may be left out when the settings are written.
fn says_nothing(value: &Value) -> bool {
    value.is_null() || value.as_f64() == Some(0.0) || value.as_object().is_some_and(Map::is_empty)
}
