//! Whether a file gives its bow's draw. One that gives a speed may leave it out.

use crate::error::Result;
use crate::source::Source;
use crate::table::Table;
use windage_archery::Section;

/// Whether the setup in the file called `name` gives both a draw weight and a draw length.
pub fn gives_draw(name: &str, text: &str) -> Result<bool> {
    let mut keys = vec!["amo_draw_length"];
    for section in Section::ALL {
        keys.push(section.key());
        keys.extend(section.fields.iter().map(|field| field.key()));
    }
    let source = Source::new(name, text);
    let document = source.parse()?;
    let bow = Table::root(&source, &document, &keys)?.table("bow", &keys)?;
    Ok(bow.is_some_and(|bow| has_draw(&bow)))
}

/// Whether a file's `[bow]` gives both.
pub fn has_draw(bow: &Table) -> bool {
    bow.has("draw_weight") && (bow.has("draw_length") || bow.has("amo_draw_length"))
}
