//! The shaft as it passes the riser, from above.

use super::{COLOURS, FINE, INK, centred, font, sheet, stroke};
use crate::cli::failure::Result;
use crate::words::Words;
use crate::words::commands::tune as t;
use glam::DVec2;
use plotters::prelude::*;
use windage_archery::{Moment, Rest};
use windage_game::workshop::at_the_button;

/// The room for each moment, px.
const COLUMN: u32 = 96;
const HEIGHT: u32 = 620;
/// Half the riser's depth, and its width and the button's as they are drawn, m.
const RISER: DVec2 = DVec2::new(0.01, 0.025);
const BUTTON: f64 = 0.008;
/// Each column shows at least this much to either side, which takes in the riser, m.
const LEAST_ASIDE: f64 = 0.02;
const GREY: RGBColor = RGBColor(170, 174, 180);
const BROWN: RGBColor = RGBColor(150, 104, 62);

/// Where the button's tip or the strike plate's face is, as the shaft has pushed it in, m.
fn pressed_rest(moment: &Moment) -> f64 {
    // At the last moment the nock has just gone by.
    let beside = at_the_button(moment).unwrap_or(moment.shaft[0].x);
    let low = moment.button.min(moment.riser);
    let high = moment.button.max(moment.riser);
    beside.clamp(low, high)
}

/// Each moment has a column, with the archer at the bottom.
pub fn draw(title: &str, moments: &[Moment], words: Words) -> Result<String> {
    let places = || moments.iter().flat_map(|moment| &moment.shaft);
    let aside = 1.15
        * places()
            .map(|place| place.x.abs())
            .fold(LEAST_ASIDE, f64::max);
    let reach = 1.04 * places().map(|place| place.y.abs()).fold(0.0, f64::max);
    let stretch = (f64::from(COLUMN) / aside) / (f64::from(HEIGHT) / reach);
    // A strike plate covers the whole side of the bow.
    let (key, depth, colour) = match moments.first().map(|moment| moment.rest) {
        Some(Rest::Shelf) => (t::KEY_WITH_A_SHELF, RISER.y, BROWN),
        _ => (t::KEY_WITH_A_BUTTON, BUTTON, COLOURS[1]),
    };
    let caption = words.fill(key, &[&stretch.round()]);
    let width = COLUMN * moments.len() as u32;
    sheet(title, (width, HEIGHT + 100), |sheet| {
        sheet.draw_text(&caption, &font(14), (16 * FINE as i32, 4 * FINE as i32))?;
        let columns = sheet
            .margin(30 * FINE, 0, 0, 0)
            .split_evenly((1, moments.len()));
        for (column, moment) in columns.iter().zip(moments) {
            let (upper, lower) = column.split_vertically(HEIGHT * FINE);
            let label = format!("{:.1} ms", moment.time * 1e3);
            let middle = ((COLUMN * FINE / 2) as i32, 14 * FINE as i32);
            lower.draw_text(&label, &centred(font(15)), middle)?;
            let mut chart =
                ChartBuilder::on(&upper).build_cartesian_2d(-aside..aside, -reach..reach)?;
            let back = moment.riser + RISER.x.copysign(moment.riser - moment.button);
            chart.draw_series([
                Rectangle::new([(moment.riser, -RISER.y), (back, RISER.y)], GREY.filled()),
                Rectangle::new(
                    [(pressed_rest(moment), -depth), (moment.riser, depth)],
                    colour.filled(),
                ),
            ])?;
            let centre_line = [(0.0, -reach), (0.0, reach)];
            stroke(&mut chart, centre_line, INK.mix(0.25).stroke_width(FINE))?;
            let shaft = moment.shaft.iter().map(|&place| place.into());
            stroke(&mut chart, shaft, COLOURS[0].stroke_width(3 * FINE))?;
            let nock = Circle::new(moment.shaft[0].into(), 4 * FINE, COLOURS[2].filled());
            chart.draw_series([nock])?;
        }
        Ok(())
    })
}
