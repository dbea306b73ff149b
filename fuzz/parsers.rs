//! The first byte chooses a parser, and the rest is its input. None may panic, hang or give a NaN.
#![no_main]

use windage_mechanics::{Amount, MassProperties, Part, Shape};
use windage_notation::encoding::{self, Region};
use windage_notation::{Error, body, hold, mesh, quantity, setup, units};

const MOST_TRIANGLES: usize = 10_000;
const GRAVITY: f64 = 9.8;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&parser, bytes)) = data.split_first() else {
        return;
    };
    match parser {
        b'o' => read_mesh("mesh.obj", bytes),
        b't' => read_mesh("mesh.stl", bytes),
        _ => read_text(parser, bytes),
    }
});

fn read_text(parser: u8, bytes: &[u8]) {
    let Ok(decoded) = encoding::decode(bytes.into(), Region::default()) else {
        return;
    };
    match parser {
        b'q' => read_quantities(&decoded.text),
        b'h' => read_hold(&decoded.text),
        b's' => drop(setup::parse("setup", &decoded.text)),
        b'b' => read_body(&decoded.text),
        _ => {}
    }
}

fn read_quantities(text: &str) {
    let mut items = quantity::items(text);
    items.truncate(4);
    items.push(text.into());
    for kind in [
        units::LENGTH,
        units::NUMBER,
        units::TEMPERATURE,
        units::BEARING,
    ] {
        for item in &items {
            if let Ok(quantity) = quantity::parse(item, kind) {
                assert!(quantity.si.is_finite());
            }
        }
    }
}

fn read_hold(line: &str) {
    if let Ok(hold) = hold::parse(line) {
        assert!(hold.is_finite());
    }
    if let Ok((hold, wait)) = hold::parse_with_wait(line) {
        assert!(hold.is_finite() && wait.is_none_or(f64::is_finite));
    }
}

struct NoMeshes;

impl body::Meshes for NoMeshes {
    fn load(&self, file: &str, _: f64, _: usize) -> Result<mesh::Model, Error> {
        Err(Error::Input(format!("there is no {file}")))
    }
}

fn read_body(text: &str) {
    if let Ok(body) = body::parse("body", text, GRAVITY, &NoMeshes) {
        assert_sound(body.whole);
    }
}

fn read_mesh(name: &str, bytes: &[u8]) {
    if let Ok(model) = mesh::parse(name, bytes.into(), Region::default(), 1.0, MOST_TRIANGLES) {
        let part = Part::new(Shape::Mesh(model.mesh), Amount::Density(1.0)).unwrap();
        assert_sound(part.mass_properties());
    }
}

fn assert_sound(solid: MassProperties) {
    assert!(solid.mass > 0.0 && solid.centre.is_finite() && solid.inertia.is_finite());
}
