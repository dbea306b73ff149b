//! The table and the plot's points. Distances are in the form's unit, the slope is in degrees, and all else is in SI.

use crate::form::Question;
use crate::refusal::Refusal;
use serde::Serialize;
use serde_json::{Value, json};
use windage_notation::marks::{Phrasebook, Written, places};

const PLOT_STEPS: u32 = 60;

#[derive(Serialize)]
struct Row {
    distance: f64,
    mark: f64,
    sd: f64,
    drop: f64,
    cut: Option<f64>,
    gap: f64,
}

fn row(question: &Question, distance: f64) -> Result<Row, Refusal> {
    let size = question.size;
    let mark = question.marks.at(distance, question.slope);
    let mark = mark.map_err(|error| Refusal::of(error, size))?;
    Ok(Row {
        distance: distance / size,
        mark: mark.mark,
        sd: mark.sd,
        drop: mark.drop,
        cut: mark.cut.map(|cut| cut / size),
        gap: mark.gap,
    })
}

/// The distance of the mark that disagrees, with the unit that it was typed in.
fn as_written(question: &Question) -> Option<(f64, &'static str)> {
    let suspect = question.marks.suspect()?;
    let mut shot_in = question.shot_in.iter();
    let written = shot_in.find(|written| written.reading() == suspect)?;
    Some((written.distance, written.unit?.name()))
}

pub fn of(question: &Question, words: Phrasebook) -> Result<Value, Refusal> {
    let Question { marks, size, .. } = question;
    let mut rows = Vec::new();
    for &distance in &question.distances {
        rows.push(row(question, distance)?);
    }
    // The readings were shot on the level, so they do not lie on a slope's curve.
    let mut shot = Vec::new();
    let mut all = question.distances.clone();
    if question.slope == 0.0 {
        for reading in question.shot_in.iter().map(Written::reading) {
            shot.push([reading.distance / size, reading.mark]);
            all.push(reading.distance);
        }
    }
    let near = all.iter().copied().fold(f64::INFINITY, f64::min);
    let far = all.iter().copied().fold(0.0, f64::max);
    let mut curve = Vec::new();
    for i in 0..=PLOT_STEPS {
        let distance = near + (far - near) * f64::from(i) / f64::from(PLOT_STEPS);
        curve.push(row(question, distance.min(far))?);
    }
    Ok(json!({
        "rows": rows,
        "curve": curve,
        "shot": shot,
        "places": places(marks.unit()),
        "assumptions": question.basis(words).sentences(),
        "slope": question.slope.to_degrees(),
        "agree": marks.readings_agree(),
        "overrulesSetup": marks.overrules_setup(),
        "suspect": marks.suspect().map(|reading| reading.distance / size),
        "leavesSuspectOut": marks.leaves_suspect_out(),
        "suspectAsWritten": as_written(question),
        "turnBack": marks.turn_back() / size,
        "pointOn": marks.point_on().map(|distance| distance / size),
    }))
}
