//! What `windage marks` plots.

use super::report::Report;
use crate::cli::output::plot::marks::Chart;
use crate::words::commands::marks as t;
use windage_archery::{Error, Marks};
use windage_notation::marks::Written;
use windage_notation::text::shown;

const PLOT_STEPS: u32 = 100;
/// The shortest span of distances that a plot shows, m.
const LEAST_SPAN: f64 = 1.0;

/// Over the `distances` and the readings. Those were shot on the level, so a slope hides them.
pub fn of(report: &Report, distances: &[f64]) -> Result<Chart, Error> {
    let words = report.words;
    let unit = report.system.distance();
    let height = report.system.height();
    let mut readings: Vec<_> = report.basis.shot_in.iter().map(Written::reading).collect();
    if report.slope != 0.0 || !report.basis.has_sight {
        readings.clear();
    }
    let mut all = distances.to_vec();
    all.extend(readings.iter().map(|reading| reading.distance));
    let far = all
        .iter()
        .copied()
        .fold(Marks::DISTANCE.min + LEAST_SPAN, f64::max);
    let near = all.iter().copied().fold(far - LEAST_SPAN, f64::min);

    let mut chart = Chart {
        x_name: words.fill(t::AXIS, &[&words.say(t::DISTANCE), &unit.name]),
        ..Chart::default()
    };
    let name = shown(report.basis.setup);
    if report.basis.has_sight {
        chart.title = words.fill(t::MARKS_TITLE, &[&name]);
        chart.y_name = words.say(t::MARK).into();
    } else {
        chart.title = words.fill(t::GAPS_TITLE, &[&name]);
        chart.y_name = words.fill(t::AXIS, &[&words.say(t::GAP), &height.name]);
    }
    if report.slope != 0.0 {
        chart.title = words.fill(t::ON_A_SLOPE, &[&chart.title, &report.slope_fact().1]);
    }
    for i in 0..=PLOT_STEPS {
        let distance = (near + (far - near) * f64::from(i) / f64::from(PLOT_STEPS)).min(far);
        let mark = report.basis.marks.at(distance, report.slope)?;
        let x = distance / unit.size;
        if report.basis.has_sight {
            chart.curve.push((x, mark.mark));
            chart.bars.push(2.0 * mark.sd);
        } else {
            chart.curve.push((x, mark.gap / height.size));
        }
    }
    for reading in readings {
        let point = (reading.distance / unit.size, reading.mark);
        if report.basis.marks.suspect() == Some(reading) {
            chart.suspect = Some(point);
        } else {
            chart.readings.push(point);
        }
    }
    Ok(chart)
}
