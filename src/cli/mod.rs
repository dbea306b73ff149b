//! The command line: a file per command, over shared input, output and storage.

mod atomic;
mod commands;
#[cfg(all(windows, feature = "window"))]
mod console;
#[cfg(feature = "window")]
mod desktop;
mod failure;
mod flags;
mod input;
mod language;
mod marks;
mod now;
mod output;
mod store;
mod text;

use clap::{CommandFactory, Parser, Subcommand};
use commands::*;
use failure::{Failure, Result};
use language::WithLang;
use std::process::ExitCode;
use windage_notation::{Error, Givens};

/// Target archery on a real simulation of the arrow. With no command, it plays.
///
/// A quantity takes a unit, as in 70m, 40yd, "28 in" or 10mph. A bare number is SI, and a bare
/// angle is degrees.
#[derive(Parser)]
#[command(name = "windage", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Play, in a window or in text
    Play(Box<play::Play>),
    /// List the saved games
    Games(games::Games),
    /// Write all games, progress, settings and arrows to one file
    Backup(backup::BackUp),
    /// Merge a backup, or a downloaded game, into the data folder
    Restore(backup::Restore),
    /// Fly a saved game again, and check that it matches
    Replay(replay::Replay),
    /// Shoot one arrow at the target
    Shoot(WithLang<shoot::Shoot>),
    /// Follow an arrow in free flight, with no bow and no ground
    Fly(WithLang<fly::Fly>),
    /// Shoot many arrows, and report their group
    Volley(WithLang<volley::Volley>),
    /// Say whether an arrow suits its bow, and what to change
    Tune(WithLang<tune::Tune>),
    /// Work out sight marks from a few that you have shot in, and print a tape
    Marks(WithLang<commands::marks::Marks>),
    /// Print a card for the field: path, energy and wind, or elevations and hold-offs
    Card(WithLang<card::Card>),
    /// Say what a setup's arrow is like
    Arrow(WithLang<arrow::Arrow>),
    /// List the presets, or print one as a file to start from
    Setup(WithLang<setup::Setup>),
    /// Work out a body's mass, centre and inertia, part by part
    Mass(WithLang<mass::Mass>),
    /// Turn a body by Euler's equation
    Spin(WithLang<spin::Spin>),
    /// Slow a mass in a line under linear and quadratic drag, or let it fall
    Coast(WithLang<coast::Coast>),
    /// Throw any projectile over level ground, with drag or without
    Throw(WithLang<throw::Throw>),
    /// Move bodies on joints: pendulums, tops, springs and chains
    Swing(WithLang<swing::Swing>),
    /// Measure speed and memory, and what skill is worth
    Bench(bench::Bench),
    /// Render pictures of a shot from the game itself
    #[cfg(feature = "window")]
    Pictures(pictures::Pictures),
    /// Print a script that completes commands and flags
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

pub fn run() -> ExitCode {
    let mut givens = Givens::default();
    let outcome = match Arguments::try_parse_from(input::arguments::mend(std::env::args_os())) {
        Ok(arguments) => match arguments.command {
            Some(command) => dispatch(command, &mut givens),
            None => arguments.play.run(&mut givens),
        },
        Err(error) => from_clap(&error),
    };
    let (message, code) = match outcome {
        Ok(()) | Err(Failure::Closed) => return ExitCode::SUCCESS,
        Err(Failure::NoAnswer(message)) => (message, 1),
        Err(Failure::Input(message)) => (message, 2),
        Err(Failure::Refused(error)) => match givens.explain(error) {
            Error::NoAnswer(message) => (message, 1),
            Error::Input(message) => (message, 2),
        },
    };
    output::warn(&message);
    ExitCode::from(code)
}

/// Help and the version come as errors too. A real one is put on one line, like all of ours.
fn from_clap(error: &clap::Error) -> Result<()> {
    let text = error.render().to_string();
    if !error.use_stderr() {
        return output::print(&text);
    }
    let Some(message) = text.strip_prefix("error: ") else {
        return Err(Failure::Input(text));
    };
    let parts = message
        .split("\n\n")
        .take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    let parts: Vec<String> = parts
        .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    Err(Failure::Input(format!("{}; see --help", parts.join("; "))))
}

fn dispatch(command: Command, givens: &mut Givens) -> Result<()> {
    match command {
        Command::Play(command) => command.run(givens),
        Command::Games(command) => command.run(),
        Command::Backup(command) => command.run(),
        Command::Restore(command) => command.run(),
        Command::Replay(command) => command.run(),
        Command::Shoot(command) => command.run(shoot::Shoot::run, givens),
        Command::Fly(command) => command.run(fly::Fly::run, givens),
        Command::Volley(command) => command.run(volley::Volley::run, givens),
        Command::Tune(command) => command.run(tune::Tune::run, givens),
        Command::Marks(command) => command.run(commands::marks::Marks::run, givens),
        Command::Card(command) => command.run(card::Card::run, givens),
        Command::Arrow(command) => command.run(arrow::Arrow::run, givens),
        Command::Setup(command) => command.run(setup::Setup::run, givens),
        Command::Mass(command) => command.run(mass::Mass::run, givens),
        Command::Spin(command) => command.run(spin::Spin::run, givens),
        Command::Coast(command) => command.run(coast::Coast::run, givens),
        Command::Throw(command) => command.run(throw::Throw::run, givens),
        Command::Swing(command) => command.run(swing::Swing::run, givens),
        Command::Bench(command) => command.run(),
        #[cfg(feature = "window")]
        Command::Pictures(command) => command.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "windage", &mut script);
            output::print(&String::from_utf8_lossy(&script))
        }
    }
}
