//! The bundled fonts.

use crate::view::hud::fonts::definitions;
use crate::view::hud::style::{sans, serif};
use egui::{Color32, Context, FontDefinitions};

/// The characters of `text` that either family lacks.
fn missing(fonts: FontDefinitions, text: &str) -> String {
    let context = Context::default();
    context.set_fonts(fonts);
    context.begin_pass(Default::default());
    let has = |c| {
        let in_font = |font| context.fonts_mut(|fonts| fonts.has_glyph(font, c));
        [sans(12.0).font(), serif(12.0).font()].iter().all(in_font)
    };
    let missing = text.chars().filter(|&c| !c.is_whitespace() && !has(c));
    let missing = missing.collect();
    context.end_pass().textures_delta.clear();
    missing
}

/// Every character of the game's words, and so every one that is shown. The window does not show
/// what is in a language's own folders, which is for the commands and the pages.
#[test]
fn both_fonts_have_every_character_used() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let within = |folder| {
        std::fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    let folders = within(root.join("assets/locales")).chain([root.join("src/words")]);
    let mut words: String = folders
        .flat_map(within)
        .filter(|path| path.is_file())
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    words.extend('!'..='~');
    assert_eq!(missing(definitions(None), &words), "", "run scripts/fonts");
}

#[test]
fn a_name_has_its_letters() {
    let names = "Robin’s José, Łucja, Стрела, Βέλος, Mũi tên";
    assert_eq!(missing(definitions(None), names), "");
    assert_eq!(missing(definitions(None), "婷"), "婷");
    let with_chinese = definitions(Some(crate::fonts::CHINESE.into()));
    assert_eq!(missing(with_chinese, "婷鑫的穿云箭、はやぶさ"), "");
}

#[test]
fn a_character_that_no_font_has_is_a_box_and_not_a_gap() {
    let context = Context::default();
    context.set_fonts(definitions(None));
    context.begin_pass(Default::default());
    for font in [sans(20.0).font(), serif(20.0).font()] {
        let galley =
            context.fonts_mut(|fonts| fonts.layout_no_wrap("ก".into(), font, Color32::WHITE));
        assert!(galley.mesh_bounds.height() > 10.0);
    }
    context.end_pass().textures_delta.clear();
}
