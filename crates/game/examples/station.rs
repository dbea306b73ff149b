//! Helps to set a station: `cargo run --release --example station -- NUMBER|FILE…`.
//!
//! For each kind of arrow it prints the average points of a hold on the centre, and of the best
//! fixed hold at any moment. Then it prints a `[solution]` that survives a person's error.

use glam::DVec2;
use windage_game::solver::{self, Try};
use windage_game::{Solution, Station};

/// The waits at full draw that are tried, s.
fn waits() -> impl Iterator<Item = f64> + Clone {
    (0..16).map(|step| 1.0 + 0.35 * f64::from(step))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for wanted in std::env::args().skip(1) {
        let station = &match wanted.parse() {
            Ok(number) => Station::numbered(number)?.clone(),
            Err(_) => Station::read(&wanted, &std::fs::read_to_string(&wanted)?)?,
        };
        println!("# {wanted} {}", station.name);
        let mut best: Option<(f64, Solution)> = None;
        for arrow in &station.arrows {
            let mut solution = Solution {
                arrow: arrow.clone(),
                ..station.solution.clone()
            };
            let mut margin = 0.0;
            let mut holds = Vec::new();
            for arrow_index in 0..Station::ARROWS {
                let Ok(trial) = Try::new(station, &solution, arrow_index) else {
                    continue;
                };
                let mut surest = f64::MIN;
                for wait in waits() {
                    let hold = trial.hold_for(wait);
                    holds.push(hold);
                    if surest > f64::from(Station::BEST) {
                        continue;
                    }
                    let sureness = trial.sureness(hold, wait);
                    if sureness > surest {
                        surest = sureness;
                        solution.shots[arrow_index] = [hold.x, hold.y, wait];
                    }
                }
                margin += surest;
            }
            let Ok(trial) = Try::new(station, &solution, 0) else {
                println!("# {arrow:?}: out of reach");
                continue;
            };
            let usual = holds.iter().sum::<DVec2>() / holds.len() as f64;
            let average = |hold: DVec2| {
                let points: u32 = waits().map(|wait| trial.shoot(hold, wait).score).sum();
                f64::from(points) / waits().count() as f64
            };
            let [right, up, wait] = solution.shots[0];
            println!(
                "# {arrow:?}: centre {:.1}, fixed at {usual:.2} {:.1}, solved {:.1}, worst total {}, figure {:.3?}",
                average(DVec2::ZERO),
                average(usual),
                margin / 3.0,
                solver::worst_total(station, &solution)?,
                trial.shoot(DVec2::new(right, up), wait).figure,
            );
            if best.as_ref().is_none_or(|(most, _)| margin > most + 0.05) {
                best = Some((margin, solution));
            }
        }
        if let Some((_, solution)) = best {
            println!("arrow = {}", serde_json::to_string(&solution.arrow)?);
            println!("shots = {:.3?}\n", solution.shots);
        }
    }
    Ok(())
}
