//! The HUD's fonts. Two hold the game's own words, and two more stand behind them for names.
//! A character that none has is drawn as a box.

use egui::epaint::ClippedShape;
use egui::{Context, FontData, FontDefinitions, FontFamily, Shape};
use std::borrow::Cow;
use std::sync::Arc;
use windage_notation::text::is_chinese;

const SANS: &[u8] = include_bytes!("../../../assets/fonts/sans.otf");
const SERIF: &[u8] = include_bytes!("../../../assets/fonts/serif.otf");

pub fn definitions(chinese: Option<Cow<'static, [u8]>>) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut add = |name: &str, font: Cow<'static, [u8]>| {
        let data = match font {
            Cow::Borrowed(bytes) => FontData::from_static(bytes),
            Cow::Owned(bytes) => FontData::from_owned(bytes),
        };
        fonts.font_data.insert(name.into(), Arc::new(data));
        name.to_owned()
    };
    let mut fallbacks = vec![add("letters", crate::fonts::LETTERS.into())];
    fallbacks.extend(chinese.map(|font| add("chinese", font)));
    let families = [
        (FontFamily::Proportional, add("sans", SANS.into())),
        (FontFamily::Monospace, add("serif", SERIF.into())),
    ];
    for (family, first) in families {
        let names = [&[first], &fallbacks[..]].concat();
        fonts.families.insert(family, names);
    }
    fonts
}

/// Whether any text has a Chinese character that the fonts in use lack.
pub fn lack_chinese(context: &Context, shapes: &[ClippedShape]) -> bool {
    let font = super::style::sans(1.0).font();
    context.fonts_mut(|fonts| {
        shapes.iter().any(|clipped| match &clipped.shape {
            Shape::Text(text) => {
                let mut chinese = text.galley.text().chars().filter(|&c| is_chinese(c));
                chinese.any(|c| !fonts.has_glyph(&font, c))
            }
            _ => false,
        })
    })
}
