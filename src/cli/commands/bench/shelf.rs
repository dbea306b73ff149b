//! How long the game takes to start with a great many saved games.

use super::{Measured, best, compared};
use crate::cli::now::now;
use crate::cli::store::Folder;
use crate::words::Words;
use crate::words::commands::bench as t;
use glam::DVec2;
use std::fs;
use std::path::Path;
use windage_game::{Command, Memory, Overrides, Request, Session, Shelf, Station, Store};

fn open(store: impl Store + 'static, request: &Request) -> Result<Session, String> {
    let opened = Session::open(Shelf::open(Box::new(store)), request, now());
    opened.map_err(|failed| failed.1.to_string())
}

/// The text of a game that has been shot to its end, or of thirty arrows of practice.
fn played(request: &Request) -> Result<String, String> {
    let mut session = open(Memory::default(), request)?;
    while !session.contest().is_finished() && session.contest().records().len() < 30 {
        let (hold, wait) = (DVec2::ZERO, 1.0);
        session.command(Command::Typed { hold, wait });
        session.command(Command::Skip);
    }
    Ok(session.text())
}

/// All that is read before the home panel is shown.
fn start(folder: &Path, requests: &[(&str, Request)]) -> Result<(), String> {
    let mut session = open(Folder::tidied(folder), &requests[0].1)?;
    for (_, request) in &requests[..3] {
        session.waiting(request, now());
    }
    Ok(())
}

pub fn measure(folder: &Path, words: Words) -> Measured {
    let requests = [
        ("round", Request::Practice(Overrides::default())),
        ("match", Request::Match(None, Overrides::default())),
        ("daily", Request::Daily(None, None)),
        (
            "course",
            Request::Station(Some(Station::numbered(1)?.clone()), None),
        ),
    ];
    let texts = requests.iter().map(|(_, request)| played(request));
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    let mut times = Vec::new();
    for numbers in [0..1000, 1000..10_000] {
        for number in numbers {
            let kind = number % requests.len();
            let name = format!("{}-{number}.jsonl", requests[kind].0);
            fs::write(folder.join(name), &texts[kind])?;
        }
        start(folder, &requests)?;
        let usual = best(|| start(folder, &requests));
        let rebuilding = best(|| {
            let lost = fs::remove_file(folder.join("settings.json"));
            (lost, start(folder, &requests))
        });
        times.push([usual, rebuilding]);
    }
    Ok(vec![
        compared(t::START, times[0][0], times[1][0], words),
        compared(t::REBUILD, times[0][1], times[1][1], words),
    ])
}
