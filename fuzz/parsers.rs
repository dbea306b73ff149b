//! The first byte chooses a parser, and the rest is its input. None may panic, hang or give a NaN.
#![no_main]
#![allow(dead_code, unused_imports)]

// The program is a binary, so its modules are taken by path.
#[path = "../src/cli"]
mod cli {
    pub mod failure;
    pub mod input;
}
#[path = "../src/game/mod.rs"]
mod game;
#[path = "../src/words/mod.rs"]
mod words;

use cli::input::{hold, mesh, quantity, setup, text, units};
use windage_mechanics::{Amount, Part, Shape};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&parser, bytes)) = data.split_first() else {
        return;
    };
    let text = text::decode(bytes.into());
    match parser {
        b'q' => {
            for kind in [
                units::LENGTH,
                units::NUMBER,
                units::TEMPERATURE,
                units::BEARING,
            ] {
                for item in quantity::items(&text)
                    .into_iter()
                    .take(4)
                    .chain([text.clone()])
                {
                    assert!(
                        quantity::parse(&item, kind)
                            .map_or(true, |quantity| quantity.si.is_finite())
                    );
                }
            }
        }
        b'h' => assert!(hold::parse(&text).map_or(true, |hold| hold.is_finite())),
        b's' => drop(setup::parse("setup".into(), &text)),
        b'r' => {
            if let Ok(saved) = game::record::read(&text) {
                let mut again = game::Round::new(saved.round.rules().clone()).unwrap();
                assert!(text.is_char_boundary(saved.whole));
                saved
                    .round
                    .records()
                    .iter()
                    .take(2)
                    .for_each(|record| _ = again.confirms(record));
            }
        }
        b'o' | b't' => {
            if let Ok(mesh) = mesh::parse(bytes.into(), parser == b't', 1.0, 10_000) {
                let solid = Part::new(Shape::Mesh(mesh), Amount::Density(1.0))
                    .unwrap()
                    .mass_properties();
                assert!(solid.mass > 0.0 && solid.centre.is_finite() && solid.inertia.is_finite());
            }
        }
        _ => {}
    }
});
