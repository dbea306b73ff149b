//! Helps to set a station: `cargo run --release --example station -- NUMBER|FILE [ARROW X,Y,Z,WAIT…]`.
//!
//! Alone, it prints for each kind of arrow the average points of a hold on the centre, and of the
//! best fixed hold at any moment. Then it prints a `[solution]` that survives a person's error.
//!
//! A trick has no one mark. So give it a kind of arrow, and for each arrow a place to shoot through
//! and a wait. It prints what each meets and does, and the `[solution]` that they make.

use glam::{DVec2, DVec3};
use std::error::Error;
use std::sync::Arc;
use windage_game::solver::{self, Try};
use windage_game::{Solution, Station};

/// The waits at full draw that are tried, s.
fn waits() -> impl Iterator<Item = f64> + Clone {
    (0..16).map(|step| 1.0 + 0.35 * f64::from(step))
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some((wanted, plan)) = arguments.split_first() else {
        return Ok(());
    };
    let station = &match wanted.parse() {
        Ok(number) => Station::numbered(number)?.clone(),
        Err(_) => Station::read(wanted, &std::fs::read_to_string(wanted)?)?,
    };
    let solution = match plan.split_first() {
        Some((arrow, places)) => follow(station, arrow, places)?,
        None => search(station)?,
    };
    println!("# worst total {}", solver::worst_total(station, &solution)?);
    println!("arrow = {}", serde_json::to_string(&solution.arrow)?);
    println!("shots = {:.3?}", solution.shots);
    Ok(())
}

fn follow(
    station: &Arc<Station>,
    arrow: &str,
    places: &[String],
) -> Result<Solution, Box<dyn Error>> {
    let mut solution = Solution {
        arrow: serde_json::from_value(arrow.into())?,
        sight: station.solution.sight,
        shots: Vec::new(),
    };
    let mut next = Some(Try::new(station, &solution)?);
    for place in places {
        let trial = next.ok_or("the station has ended before that arrow")?;
        let figures: Result<Vec<f64>, _> = place.split(',').map(str::parse).collect();
        let [x, y, z, wait] = figures?[..] else {
            return Err("give each arrow as X,Y,Z,WAIT".into());
        };
        let hold = trial.hold_through(DVec3::new(x, y, z), wait);
        let played = trial.shoot(hold, wait);
        let met: Vec<&str> = played.met.iter().map(|(name, _)| name.as_str()).collect();
        let erring = trial
            .with_errors(hold, wait)
            .map(|record| record.figure.unwrap_or(0.0));
        println!(
            "# met {met:?}; figure {:.2?} after {:.1} s, and with errors {:.2?}",
            played.record.figure,
            played
                .outcome
                .as_ref()
                .map_or(0.0, |outcome| outcome.settles()),
            erring.collect::<Vec<_>>(),
        );
        solution.shots.push([hold.x, hold.y, wait]);
        next = trial.after(played.record);
    }
    Ok(solution)
}

fn search(station: &Arc<Station>) -> Result<Solution, Box<dyn Error>> {
    let mut best: Option<(f64, Solution)> = None;
    for arrow in &station.arrows {
        let mut solution = Solution {
            arrow: arrow.clone(),
            sight: station.solution.sight,
            shots: Vec::new(),
        };
        let Ok(first) = Try::new(station, &solution) else {
            println!("# {arrow:?}: out of reach");
            continue;
        };
        let mut margin = 0.0;
        let mut next = Some(first.clone());
        while let Some(trial) = next {
            let (sureness, hold, wait) = surest(&trial);
            margin += sureness;
            solution.shots.push([hold.x, hold.y, wait]);
            next = trial.after(trial.shoot(hold, wait).record);
        }
        let holds = waits().map(|wait| first.hold_for(wait));
        let usual = holds.sum::<DVec2>() / waits().count() as f64;
        let average = |hold: DVec2| {
            let points: u32 = waits()
                .map(|wait| first.shoot(hold, wait).record.score)
                .sum();
            f64::from(points) / waits().count() as f64
        };
        let [right, up, wait] = solution.shots[0];
        println!(
            "# {arrow:?}: centre {:.1}, fixed at {usual:.2} {:.1}, solved {:.1}, figure {:.3?}",
            average(DVec2::ZERO),
            average(usual),
            margin / solution.shots.len() as f64,
            first.shoot(DVec2::new(right, up), wait).record.figure,
        );
        if best.as_ref().is_none_or(|(most, _)| margin > most + 0.05) {
            best = Some((margin, solution));
        }
    }
    Ok(best.ok_or("no arrow reaches its mark")?.1)
}

/// The first wait at which a hold is sure of the best score, or else the surest. With its sureness and that hold.
fn surest(trial: &Try) -> (f64, DVec2, f64) {
    let mut best = (f64::MIN, DVec2::ZERO, 0.0);
    for wait in waits() {
        let hold = trial.hold_for(wait);
        let sureness = trial.sureness(hold, wait);
        if sureness > best.0 {
            best = (sureness, hold, wait);
        }
        if sureness > f64::from(Station::BEST) {
            break;
        }
    }
    best
}
