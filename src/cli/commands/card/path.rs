//! The card of an arrow's path, for one setup or for two side by side.

use super::{Card, about_a_rig, refuse_unstable, slope_line};
use crate::cli::failure::{Failure, Result};
use crate::cli::flags::Outing;
use crate::cli::input::setup;
use crate::cli::output::{Measure, System, Table};
use crate::words::commands::card as t;
use crate::words::{Phrase, Words};
use serde_json::{Value, json};
use windage_archery::{Limit, Marks, Rig, Setup};
use windage_game::MeanWind;
use windage_notation::Givens;
use windage_notation::distances::or_in;
use windage_notation::path::{Row, Shooting};
use windage_notation::units::{LENGTH, MILE_PER_HOUR, YARDS};

/// Short of what a sight can be set for, by the greatest ranging error.
pub const DISTANCE: Limit = Limit::new(
    "distance",
    Marks::DISTANCE.min,
    Marks::DISTANCE.max - RANGING_ERROR.max,
    "m",
);
const ZERO: Limit = Limit::new("zero", DISTANCE.min, DISTANCE.max, "m");
/// What the two setups are called in the table.
const LETTERS: [&str; 2] = ["A", "B"];
const RANGING_ERROR: Limit = Limit::new("ranging error", 0.0, 20.0, "m");
/// When none is given, in metres or yards.
const USUAL_RANGING_ERROR: f64 = 2.0;

/// What is asked of every setup.
struct Question<'a> {
    card: &'a Card,
    distances: &'a [f64],
    outing: Outing,
    zero: f64,
    ranging_error: f64,
    system: System,
    wind: MeanWind,
}

struct Answer {
    name: String,
    rig: Rig,
    /// The setup's speed, if it does not say what arrow that was measured with, m/s.
    speed_of_any_arrow: Option<f64>,
    rows: Vec<Row>,
}

pub fn run(
    card: &Card,
    distances: &[f64],
    system: System,
    givens: &mut Givens,
    words: Words,
) -> Result<()> {
    let question = question(card, distances, system, givens)?;
    let mut setups = vec![(question.outing.name.clone(), question.outing.setup)];
    if let Some(other) = &card.versus {
        setups.push(setup::load("--versus", other)?);
    }
    let mut answers = Vec::new();
    for (name, setup) in setups {
        answers.push(answer(&question, name, &setup, givens)?);
    }
    if shares_a_speed(&answers) {
        return Err(Failure::Input(
            "both setups give one speed, though one arrow is heavier; add bow.speed_with to each, which is the mass of the arrow that its speed was measured with".into(),
        ));
    }

    let table = table(&answers, system, words);
    let slope = card.target.range(distances[0], givens)?.slope();
    let about = about(&answers, system, words) + &slope_line(slope, words);
    let json = json!({
        "setup": answers[0].name,
        "versus": answers.get(1).map(|answer| &answer.name),
        "slope_deg": slope.to_degrees(),
        "zero_m": question.zero,
        "ranging_error_m": question.ranging_error,
        "rows": json_rows(&answers),
    });
    card.print(&json, &about, &table, &note(&question, words), words)
}

fn question<'a>(
    card: &'a Card,
    distances: &'a [f64],
    system: System,
    givens: &mut Givens,
) -> Result<Question<'a>> {
    let mut outing = card.world.outing(givens)?;
    let usual = MeanWind {
        speed: match system {
            System::Metric => 4.0,
            System::Imperial => 10.0 * MILE_PER_HOUR,
        },
        from: MeanWind::FROM_THE_LEFT,
    };
    if outing.mean_wind.is_none() {
        outing.wind = outing.crosswind(usual.speed)?;
    }
    let wind = outing.mean_wind.unwrap_or(usual);
    let bare = (System::of_distances(givens) == System::Imperial).then_some(YARDS);
    let mut distance = |flag, text, limit| givens.within(flag, &or_in(text, bare), LENGTH, limit);
    let zero = match &card.zero {
        Some(text) => distance("--zero", text, ZERO)?,
        None => distances[0],
    };
    let ranging_error = match &card.ranging_error {
        Some(text) => distance("--ranging-error", text, RANGING_ERROR)?,
        None => USUAL_RANGING_ERROR * system.distance().size,
    };
    Ok(Question {
        card,
        distances,
        outing,
        zero,
        ranging_error,
        system,
        wind,
    })
}

fn wind_said(wind: MeanWind, system: System, words: Words) -> String {
    let degrees = (wind.from.to_degrees().round() as i32).rem_euclid(360);
    let from = match degrees {
        0 => words.say(t::AHEAD).into(),
        90 => words.say(t::THE_RIGHT).into(),
        180 => words.say(t::BEHIND).into(),
        270 => words.say(t::THE_LEFT).into(),
        _ => format!("{degrees}°"),
    };
    words.fill(t::A_WIND, &[&system.wind().said(wind.speed), &from])
}

/// One speed for two arrows of different mass would flatter the heavier.
fn shares_a_speed(answers: &[Answer]) -> bool {
    let [one, other] = answers else { return false };
    one.speed_of_any_arrow.is_some()
        && one.speed_of_any_arrow == other.speed_of_any_arrow
        && one.rig.arrow().mass() != other.rig.arrow().mass()
}

fn answer(question: &Question, name: String, setup: &Setup, givens: &mut Givens) -> Result<Answer> {
    let conditions = question.outing.rig.conditions();
    let rig = Rig::new(setup, conditions)?;
    refuse_unstable(&rig)?;
    let marks = Marks::new(setup, conditions, &[])?;
    let shooting = Shooting {
        rig: &rig,
        marks: &marks,
        wind: &question.outing.wind,
        zero: question.zero,
        ranging_error: question.ranging_error,
    };
    let mut rows = Vec::new();
    for &distance in question.distances {
        let range = question.card.target.range(distance, givens)?;
        let row = shooting.row(&range);
        rows.push(row.map_err(|error| question.system.explain(&name, error))?);
    }
    Ok(Answer {
        name,
        rig,
        speed_of_any_arrow: setup.bow.speed.filter(|_| setup.bow.speed_with.is_none()),
        rows,
    })
}

/// By distance, and then by setup.
fn json_rows(answers: &[Answer]) -> Vec<Value> {
    let mut rows = Vec::new();
    for i in 0..answers[0].rows.len() {
        for answer in answers {
            let mut row = json!(answer.rows[i]);
            row["setup"] = json!(answer.name);
            rows.push(row);
        }
    }
    rows
}

/// A heading, its unit, and the value under it in SI.
type Column = (Phrase, Measure, fn(&Row) -> f64);

/// Its heading has two lines, so that it fits a terminal. Two setups share each distance.
fn table(answers: &[Answer], system: System, words: Words) -> Table {
    let height = system.height();
    let columns: [Column; _] = [
        (t::PATH, height, |row| row.path_m),
        (t::TOP, height, |row| row.top_m),
        (t::MISJUDGED, height, |row| row.ranging_m),
        (t::HOLD_LEFT, height, |row| -row.hold_right_m),
        (t::FLIGHT, Measure::new("s", 1.0, 2), |row| row.time_s),
        (t::SPEED, system.speed(), |row| row.speed_mps),
        (t::ENERGY, system.energy(), |row| row.energy_j),
        (t::MOMENTUM, system.momentum(), |row| row.momentum_kgmps),
    ];
    let mut names = vec![words.say(t::DISTANCE)];
    let mut units = vec![system.distance().name];
    if answers.len() > 1 {
        names.push("");
        units.push("");
    }
    names.extend(columns.map(|(name, ..)| words.say(name)));
    units.extend(columns.map(|(_, measure, _)| measure.name));
    let mut rows = Vec::new();
    for i in 0..answers[0].rows.len() {
        for (answer, letter) in answers.iter().zip(LETTERS) {
            let row = &answer.rows[i];
            let mut cells = vec![String::new()];
            if letter == LETTERS[0] {
                cells[0] = system.distance().short(row.distance_m);
            }
            if answers.len() > 1 {
                cells.push(letter.into());
            }
            cells.extend(columns.map(|(_, measure, value)| measure.cell(value(row))));
            rows.push(cells);
        }
    }
    Table::new(0, &names, rows).with_units(&units)
}

fn about(answers: &[Answer], system: System, words: Words) -> String {
    let about = |answer: &Answer| about_a_rig(&answer.name, &answer.rig, system, words);
    if let [answer] = answers {
        return about(answer);
    }
    let lettered = |(answer, letter)| words.fill(t::ONE_OF_TWO, &[&letter, &about(answer)]);
    let lines: Vec<String> = answers.iter().zip(LETTERS).map(lettered).collect();
    lines.join("\n")
}

fn note(question: &Question, words: Words) -> String {
    let distance = question.system.distance();
    let [zero, error] = [question.zero, question.ranging_error].map(|si| distance.said(si));
    let wind = wind_said(question.wind, question.system, words);
    words.fill(t::PATH_NOTE, &[&zero, &error, &wind])
}
