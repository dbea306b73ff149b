//! `windage bench`: the speed and memory of frames, meshes and long rounds.

use crate::cli::failure::{Failure, Result};
use crate::cli::input::{self, mesh};
use crate::cli::output::{self, facts};
use crate::cli::store::Folder;
use crate::game::{Attempt, Difficulty, Round, Rules, record};
use glam::{DVec2, Vec3};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Bench {
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
    /// Play scripted shots in a 1280×720 window, with 100 and with 10,000 arrows in the round
    #[cfg(feature = "window")]
    Frames {
        /// low, medium or high [default: what suits the graphics adapter]
        #[arg(long, value_name = "NAME")]
        quality: Option<String>,
    },
    /// Read and weigh meshes of 100,000 and 1,000,000 triangles
    Mesh,
    /// Open saved rounds of 10,000 and 100,000 arrows
    Round,
}

type Facts = Vec<(&'static str, String)>;

impl Bench {
    pub fn run(&self) -> Result<()> {
        let mut found = match &self.what {
            #[cfg(feature = "window")]
            What::Frames { quality } => {
                crate::view::benchmark(input::optional_name("--quality", quality)?)
                    .map_err(Failure::NoAnswer)
            }
            What::Mesh => in_scratch(meshes),
            What::Round => in_scratch(rounds),
        }?;
        found.push((
            "peak memory",
            peak_memory().unwrap_or("not known on this system".into()),
        ));
        output::print(&facts(found))
    }
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(format!("{:.0} MB", kibibytes * 1024.0 / 1e6))
}

type Measured = std::result::Result<Facts, Box<dyn std::error::Error>>;

fn in_scratch(measure: fn(&Path) -> Measured) -> Result<Facts> {
    let folder = std::env::temp_dir().join(format!("windage-bench-{}", std::process::id()));
    let measured = std::fs::create_dir(&folder)
        .map_err(Into::into)
        .and_then(|()| {
            let measured = measure(&folder);
            std::fs::remove_dir_all(&folder)?;
            measured
        });
    measured.map_err(|error| Failure::NoAnswer(format!("the benchmark failed: {error}")))
}

/// The least time of three, s.
fn best<T>(mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let began = Instant::now();
        std::hint::black_box(work());
        began.elapsed().as_secs_f64()
    };
    (0..3).map(time).fold(f64::MAX, f64::min)
}

fn compared(small: f64, large: f64) -> String {
    format!(
        "{large:.3} s, which is {:.1} times a tenth as many",
        large / small
    )
}

/// Writes a ring of `2 × around × 500` triangles, as a binary STL or as an OBJ.
fn write_ring(path: &Path, around: u32) -> std::io::Result<()> {
    const ACROSS: u32 = 500;
    let vertex = |index: u32| {
        let [a, b] = [(index / ACROSS, around), (index % ACROSS, ACROSS)]
            .map(|(i, n)| std::f32::consts::TAU * i as f32 / n as f32);
        Vec3::new(
            (2.0 + b.cos()) * a.cos(),
            b.sin(),
            (2.0 + b.cos()) * a.sin(),
        )
    };
    let index = |i: u32, j: u32| i % around * ACROSS + j % ACROSS;
    let triangles = (0..around * ACROSS)
        .map(|k| (k / ACROSS, k % ACROSS))
        .flat_map(|(i, j)| {
            [
                [index(i, j), index(i, j + 1), index(i + 1, j)],
                [index(i + 1, j), index(i, j + 1), index(i + 1, j + 1)],
            ]
        });
    let mut file = BufWriter::new(std::fs::File::create(path)?);
    if path.extension().is_some_and(|extension| extension == "obj") {
        (0..around * ACROSS)
            .map(vertex)
            .try_for_each(|v| writeln!(file, "v {} {} {}", v.x, v.y, v.z))?;
        triangles
            .into_iter()
            .try_for_each(|[a, b, c]| writeln!(file, "f {} {} {}", a + 1, b + 1, c + 1))?;
    } else {
        file.write_all(&[&[0; 80][..], &(2 * around * ACROSS).to_le_bytes()].concat())?;
        for triangle in triangles {
            let corners = triangle.map(|i| vertex(i).to_array().map(f32::to_le_bytes));
            file.write_all(&[&[0; 12], corners.as_flattened().as_flattened(), &[0; 2]].concat())?;
        }
    }
    file.flush()
}

fn meshes(folder: &Path) -> Measured {
    let time = |name: &str, around| -> std::result::Result<f64, Box<dyn std::error::Error>> {
        let path = folder.join(name);
        write_ring(&path, around)?;
        // Loading it here counts it in this program's peak memory. It is timed as a user would run
        // it, in a new process, where a small mesh cannot reuse memory that is already mapped.
        mesh::load(&path, 1.0, mesh::MOST_TRIANGLES)?;
        let body = folder.join("body.toml");
        std::fs::write(
            &body,
            format!("[[part]]\nshape = 'mesh'\nfile = '{name}'\ndensity = 1"),
        )?;
        let mut mass = std::process::Command::new(std::env::current_exe()?);
        mass.arg("mass").arg(body);
        mass.output()?
            .status
            .success()
            .then_some(())
            .ok_or("the mesh was refused")?;
        Ok(best(|| mass.output()))
    };
    Ok(vec![
        (
            "1,000,000 triangles, STL",
            compared(time("ring.stl", 100)?, time("ring.stl", 1000)?),
        ),
        (
            "1,000,000 triangles, OBJ",
            compared(time("ring.obj", 100)?, time("ring.obj", 1000)?),
        ),
    ])
}

fn rounds(folder: &Path) -> Measured {
    let mut round = Round::new(Rules::new(Difficulty::Normal, 1))?;
    let (mut lines, mut times) = (String::new(), Vec::new());
    for number in 0..1000 {
        let record = round
            .play(Attempt {
                hold: DVec2::ZERO,
                draw: 1.0,
                time: f64::from(number) * 10.0,
            })?
            .record;
        lines += &record.line();
        round.add(record);
    }
    for thousands in [10, 100] {
        std::fs::write(
            folder.join("round.jsonl"),
            record::header(round.rules()) + &lines.repeat(thousands),
        )?;
        Folder::open(folder)
            .round
            .filter(|round| round.records().len() == thousands * 1000)
            .ok_or("the round did not open whole")?;
        times.push(best(|| Folder::open(folder)));
    }
    Ok(vec![("100,000 arrows", compared(times[0], times[1]))])
}
