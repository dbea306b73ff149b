//! One language's Fluent messages, which are built into the program.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::ResolverError;
use fluent_bundle::resolver::errors::ReferenceKind;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use include_dir::{Dir, include_dir};
use std::collections::BTreeMap;
use std::sync::OnceLock;
use windage_game::Language;
use windage_notation::Named;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

pub(super) struct Message {
    /// As it reads with no values.
    pub text: String,
    pub variables: Vec<String>,
}

pub(super) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// By their ids. An attribute is a message too, as `id.label`.
    pub messages: BTreeMap<String, Message>,
}

impl Catalogue {
    pub fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Catalogue>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        ALL[language as usize].get_or_init(|| Self::read(language.name()))
    }

    /// A test reads every language, so none fails for a player.
    fn read(tag: &str) -> Self {
        let locale = tag.parse().expect("a language's name is its tag");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate a value would show in a terminal, and no language here needs them.
        bundle.set_use_isolating(false);
        let mut ids = Vec::new();
        let folder = LOCALES.get_dir(tag).expect("each language has a folder");
        for file in folder.files().chain(folder.dirs().flat_map(Dir::files)) {
            let path = file.path().display();
            let text = file.contents_utf8().expect("a Fluent file is UTF-8");
            let resource = FluentResource::try_new(text.into())
                .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
            ids.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            }));
            bundle
                .add_resource(resource)
                .unwrap_or_else(|errors| panic!("{path}: {errors:?}"));
        }
        let mut messages = BTreeMap::new();
        for (id, message) in ids
            .iter()
            .filter_map(|id| Some((id, bundle.get_message(id)?)))
        {
            let attributes = message.attributes();
            let attributes = attributes.map(|one| (format!("{id}.{}", one.id()), one.value()));
            for (id, pattern) in attributes.chain(message.value().map(|value| (id.clone(), value)))
            {
                let mut errors = Vec::new();
                let text = bundle.format_pattern(pattern, None, &mut errors).into();
                let variables = errors.into_iter().filter_map(missing_variable).collect();
                messages.insert(id, Message { text, variables });
            }
        }
        Self { messages, bundle }
    }

    /// A message that takes no values.
    pub fn text(&self, id: &str) -> Option<&str> {
        Some(&self.messages.get(id)?.text)
    }

    /// A message with the `value` of each variable that it names. `None` if it or any of those is missing.
    pub fn format(&self, id: &str, value: impl Fn(&str) -> Option<String>) -> Option<String> {
        let mut values = FluentArgs::new();
        for name in &self.messages.get(id)?.variables {
            values.set(name, count_or_text(value(name)?));
        }
        let pattern = self.bundle.get_message(id)?.value()?;
        let text = self
            .bundle
            .format_pattern(pattern, Some(&values), &mut Vec::new());
        Some(text.into())
    }
}

fn missing_variable(error: FluentError) -> Option<String> {
    match error {
        FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { id })) => {
            Some(id)
        }
        _ => None,
    }
}

/// Only a number can choose a plural. Text that would not be written back alike, such as `007`, stays text.
fn count_or_text(value: String) -> FluentValue<'static> {
    match value.parse::<u32>() {
        Ok(count) if count.to_string() == value => count.into(),
        _ => value.into(),
    }
}
