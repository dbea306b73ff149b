//! How long `mass` takes over a large mesh.

use super::{Measured, best, compared};
use crate::cli::input::body;
use crate::words::Words;
use crate::words::commands::bench as t;
use glam::Vec3;
use std::f32::consts::TAU;
use std::io::{BufWriter, Write};
use std::path::Path;

/// The ring has this many vertices round its tube.
const ACROSS: u32 = 500;

pub fn measure(folder: &Path, words: Words) -> Measured {
    let mut facts = Vec::new();
    for (phrase, name) in [(t::STL, "ring.stl"), (t::OBJ, "ring.obj")] {
        let small = time(folder, name, 100)?;
        let large = time(folder, name, 1000)?;
        facts.push(compared(phrase, small, large, words));
    }
    Ok(facts)
}

/// For a ring with so many vertices the long way `around`, s.
fn time(folder: &Path, name: &str, around: u32) -> Result<f64, Box<dyn std::error::Error>> {
    write_ring(&folder.join(name), around)?;
    let file = folder.join("body.toml");
    let part = format!("[[part]]\nshape = 'mesh'\nfile = '{name}'\ndensity = 1");
    std::fs::write(&file, part)?;
    // Loading it here counts it in this program's peak memory. It is timed as a user would run
    // it, in a new process, where a small mesh cannot reuse memory that is already mapped.
    body::load(&file, 1.0, Words::default())?;
    let mut mass = std::process::Command::new(std::env::current_exe()?);
    mass.arg("mass").arg(file);
    if !mass.output()?.status.success() {
        return Err("the mesh was refused".into());
    }
    Ok(best(|| mass.output()))
}

/// Writes `2 × around × ACROSS` triangles, as a binary STL or as an OBJ.
fn write_ring(path: &Path, around: u32) -> std::io::Result<()> {
    let vertex = |index: u32| {
        let long_way = TAU * (index / ACROSS) as f32 / around as f32;
        let short_way = TAU * (index % ACROSS) as f32 / ACROSS as f32;
        let out = 2.0 + short_way.cos();
        Vec3::new(out * long_way.cos(), short_way.sin(), out * long_way.sin())
    };
    let index = |i: u32, j: u32| i % around * ACROSS + j % ACROSS;
    let triangles = (0..around * ACROSS).flat_map(|cell| {
        let i = cell / ACROSS;
        let j = cell % ACROSS;
        [
            [index(i, j), index(i, j + 1), index(i + 1, j)],
            [index(i + 1, j), index(i, j + 1), index(i + 1, j + 1)],
        ]
    });
    let mut file = BufWriter::new(std::fs::File::create(path)?);
    if path.extension().is_some_and(|extension| extension == "obj") {
        for Vec3 { x, y, z } in (0..around * ACROSS).map(vertex) {
            writeln!(file, "v {x} {y} {z}")?;
        }
        for [a, b, c] in triangles {
            writeln!(file, "f {} {} {}", a + 1, b + 1, c + 1)?;
        }
    } else {
        file.write_all(&[0; 80])?;
        file.write_all(&(2 * around * ACROSS).to_le_bytes())?;
        for triangle in triangles {
            let corners = triangle.map(|i| vertex(i).to_array().map(f32::to_le_bytes));
            file.write_all(&[0; 12])?;
            file.write_all(corners.as_flattened().as_flattened())?;
            file.write_all(&[0; 2])?;
        }
    }
    file.flush()
}
