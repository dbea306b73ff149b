//! Reading the settings, so that a fault in one part costs no other.

use super::unknown_keys::UnknownKey;
use super::{COLLECTIONS, Settings, VERSION};
use jsonc_parser::{ParseOptions, parse_to_serde_value};
use serde::Deserialize;
use serde_json::{Map, Value, json};

impl Settings {
    /// Reads any released format, and what it can of a later one. The second only added keys, which
    /// have defaults. The third has one draw length for a bow, which converts the other as it is read.
    ///
    /// A comma too few or too many does no harm. A choice or an entry that cannot be read costs
    /// nothing else, and is written back as it was found.
    pub fn read(text: &str) -> Result<Self, String> {
        let parsed = parse_to_serde_value(text, &ParseOptions::default());
        let Value::Object(mut keys) = parsed.map_err(|error| error.to_string())? else {
            return Err("it is empty, or is no JSON object".into());
        };
        let mut unknown_keys = Self::take_bad_choices(&mut keys);
        unknown_keys.extend(Self::take_bad_entries(&mut keys));
        let mut settings: Self =
            serde_json::from_value(keys.clone().into()).map_err(|error| error.to_string())?;
        let found = UnknownKey::find(&keys, &settings.keys()).into_iter();
        unknown_keys.extend(found.filter(|unknown| unknown.key != "amo_draw_length"));
        settings.unknown_keys = unknown_keys;
        settings.version = settings.version.max(VERSION);
        Ok(settings)
    }

    /// Why this release may not write over a `text`, if it is from a later one.
    pub(crate) fn too_new(text: &str) -> Option<String> {
        let keys: Value = parse_to_serde_value(text, &ParseOptions::default()).ok()?;
        let version = keys.get("version")?.as_u64()?;
        (version > VERSION.into())
            .then(|| format!("its format version is {version}, and this release writes {VERSION}"))
    }

    fn take_bad_choices(keys: &mut Map<String, Value>) -> Vec<UnknownKey> {
        let mut bad = Vec::new();
        for (key, _) in Self::default().choices() {
            let Some(value) = keys.get(&key) else {
                continue;
            };
            let alone = serde_json::from_value::<Self>(json!({ &key: value }));
            if !alone.is_ok_and(|alone| alone.is_in_range()) {
                bad.push(UnknownKey::new(key.clone(), value.clone()));
                keys.remove(&key);
            }
        }
        bad
    }

    fn take_bad_entries(keys: &mut Map<String, Value>) -> Vec<UnknownKey> {
        let mut bad = Vec::new();
        for collection in COLLECTIONS {
            let Some(Value::Object(entries)) = keys.get_mut(collection) else {
                continue;
            };
            entries.retain(|key, value| {
                let is_sound = Self::deserialize(json!({ collection: { key: value } })).is_ok();
                if !is_sound {
                    bad.push(UnknownKey::new(key.clone(), value.clone()).within(collection));
                }
                is_sound
            });
        }
        // These are always written afresh, so what cannot be read of one goes under another key.
        for key in COLLECTIONS.into_iter().chain(["version"]) {
            let is_bad = |value: &Value| Self::deserialize(json!({ key: value })).is_err();
            if keys.get(key).is_some_and(is_bad)
                && let Some(value) = keys.remove(key)
            {
                bad.push(UnknownKey::new(format!("{key}?"), value));
            }
        }
        bad
    }

    fn is_in_range(&self) -> bool {
        (1..=10).contains(&self.sensitivity) && self.volume <= 10
    }
}
