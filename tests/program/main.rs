//! The program, run as its users run it.

mod arrows;
mod backups;
mod bodies;
mod chinese;
mod contests;
mod course;
mod docs;
mod duels;
mod falling;
mod files;
mod imports;
mod kills;
mod marks;
mod meshes;
mod mistakes;
mod parts;
#[cfg(feature = "window")]
mod pictures;
mod released;
mod rounds;
mod roving;
mod shelf;
mod swings;
mod tuning;
mod units;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

use serde_json::Value;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_windage");
const PLAY: &str = "windage play --text --events --data-dir d";

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A folder to work in, with the samples. Nothing run here sees a display, a locale or real saves.
struct Desk(tempfile::TempDir);

struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for sample in std::fs::read_dir(project("samples"))
            .unwrap()
            .map(Result::unwrap)
        {
            desk.write(
                &format!("samples/{}", sample.file_name().display()),
                std::fs::read(sample.path()).unwrap(),
            );
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// A line for the shell, which finds `windage` on its path.
    fn shell(&self, line: &str) -> Command {
        let path = format!(
            "{}:{}",
            Path::new(PROGRAM).parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        let mut command = Command::new("sh");
        command
            .args(["-c", line])
            .current_dir(self.0.path())
            .env_clear()
            .env("PATH", path)
            .env("HOME", self.0.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.shell(line).spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_ref())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran {
            code: output.status.code(),
            out,
            err,
        }
    }

    fn run(&self, arguments: &str) -> Ran {
        self.feed(&format!("windage {arguments}"), "")
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        let ran = self.run(&format!("{arguments} --json"));
        assert_eq!(ran.code, Some(0), "{arguments}: {}", ran.err);
        serde_json::from_str(&ran.out).unwrap()
    }

    /// The command exits with `code`, prints no result, and says all of `words`.
    #[track_caller]
    fn refuses(&self, arguments: &str, code: i32, words: &[&str]) {
        let ran = self.run(arguments);
        assert_eq!(
            (ran.code, &*ran.out),
            (Some(code), ""),
            "{arguments}: {}",
            ran.err
        );
        assert!(
            words.iter().all(|word| ran.err.contains(word)),
            "{arguments}: {}",
            ran.err
        );
    }
}

/// Playing in the data folder `d`.
impl Desk {
    fn play(&self, flags: &str, lines: impl AsRef<[u8]>) -> (Vec<Value>, String) {
        let ran = self.feed(&format!("{PLAY} {flags}"), lines);
        assert_eq!(ran.code, Some(0), "{}", ran.err);
        (
            ran.out
                .lines()
                .map(|line| serde_json::from_str(line).unwrap())
                .collect(),
            ran.err,
        )
    }

    fn saved_arrows(&self, name: &str) -> u64 {
        let replay = self.json(&format!("replay d/{name}"));
        assert_eq!(replay["matches"], true);
        replay["arrows"].as_u64().unwrap()
    }
}

#[track_caller]
fn near(got: &Value, want: f64, tolerance: f64) {
    assert!(
        got.as_f64()
            .is_some_and(|got| (got - want).abs() <= tolerance),
        "{got} is not within {tolerance} of {want}"
    );
}

fn of_kind<'a>(events: &'a [Value], kind: &str) -> Vec<&'a Value> {
    events
        .iter()
        .filter(|event| event["event"] == kind)
        .collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}
