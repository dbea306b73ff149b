//! Bodies on joints: their poses and paths, over their place and energy against time.

use super::body::styles;
use super::film::{Film, Pose};
use super::outline::{hull, skin};
use super::{
    Area, COLOURS, Chart, Drawn, FINE, FLAT, INK, Panel, axes, legend, panel, plotting_size, sheet,
    stroke,
};
use crate::cli::failure::Result;
use crate::words::Words;
use crate::words::students::*;
use glam::{DVec2, DVec3};
use plotters::prelude::*;
use windage_mechanics::Shape;
use windage_notation::scene::{Ground, Side, Tie};
use windage_notation::text::shown;

/// Of the sheet, and of each chart against time, px.
const WIDTH: u32 = 860;
const PANEL_HEIGHT: u32 = 240;
/// The least and greatest height of the views, and how much of it their legend and axes take, px.
const VIEW_HEIGHTS: [u32; 2] = [240, 420];
const VIEW_FRAME: u32 = 90;
/// A view's size over that of what it shows.
const ROOM: f64 = 1.15;
/// A motion that leaves the page by less than this share of its size needs no view from above.
const IN_PLANE: f64 = 0.01;
/// How strongly the first pose is drawn, and the last but one, from 0 to 1.
const FAINTEST: f64 = 0.2;
const FADED: f64 = 0.5;
/// A spring's zigzags, and their width over its length.
const COILS: u32 = 12;
const COIL_WIDTH: f64 = 0.04;

pub fn draw(title: &str, film: &Film, words: Words) -> Result<String> {
    let bounds = film.bounds();
    let extent = bounds[1] - bounds[0];
    let mut ups = vec![1];
    if film.depth() > IN_PLANE * extent.max_element() {
        ups.push(2);
    }
    let mut height = VIEW_HEIGHTS[1];
    if ups.len() == 1 && extent.x > 0.0 {
        // A long, low scene needs less height than one that hangs.
        let to_scale =
            VIEW_FRAME + (f64::from(WIDTH) * extent.y / extent.x).min(height.into()) as u32;
        height = to_scale.clamp(VIEW_HEIGHTS[0], height);
    }
    sheet(title, (WIDTH, 40 + height + 2 * PANEL_HEIGHT), |sheet| {
        let (views, charts) = sheet.split_vertically(height * FINE);
        let name = |index: usize| film.scene.bodies[index].1.name.as_str();
        legend(
            &views,
            film.paths
                .iter()
                .map(|(index, _)| name(*index))
                .zip(COLOURS),
        )?;
        let areas = views
            .margin(14 * FINE, 0, 0, 8 * FINE)
            .split_evenly((1, ups.len()));
        for (area, &up) in areas.iter().zip(&ups) {
            View { film, up }.draw(area, bounds, words)?;
        }
        let (last, path) = &film.paths[film.paths.len() - 1];
        let along = |axis: usize| {
            (
                ["x", "y", "z"][axis],
                path.iter().map(|at| at[axis]).collect(),
            )
        };
        let label = words.fill(CENTRE_AXIS, &[&shown(name(*last))]);
        let centre = Panel(&label, (0..=ups.len()).map(along).collect());
        let (upper, lower) = charts.split_vertically(PANEL_HEIGHT * FINE);
        for (area, lines) in [(upper, centre), (lower, energy(film, words))] {
            panel(&area, words.say(TIME_AXIS), &film.times, &lines, 0.0)?;
        }
        Ok(())
    })
}

fn energy(film: &Film, words: Words) -> Panel<'static> {
    let pairs = film.energies.iter().zip(&film.kinetics);
    let lines = vec![
        (words.say(TOTAL), film.energies.clone()),
        (words.say(KINETIC), film.kinetics.clone()),
        (
            words.say(POTENTIAL),
            pairs.map(|(total, kinetic)| total - kinetic).collect(),
        ),
    ];
    Panel(words.say(ENERGY_AXIS), lines)
}

/// The scene with x across the page, to scale.
struct View<'a> {
    film: &'a Film<'a>,
    /// The index of the axis that is up the page.
    up: usize,
}

impl View<'_> {
    fn flat(&self, point: DVec3) -> (f64, f64) {
        (point.x, point[self.up])
    }

    fn draw(&self, area: &Area, bounds: [DVec3; 2], words: Words) -> Drawn {
        let [low, high] = bounds.map(|corner| DVec2::from(self.flat(corner)));
        let middle = low.midpoint(high);
        let size = plotting_size(area);
        let mut extent = (high - low).max(DVec2::splat(FLAT * middle.length()));
        if extent == DVec2::ZERO {
            // A lone point that stays still is shown in a metre.
            extent = DVec2::ONE;
        }
        let half = 0.5 * ROOM * size * (extent / size).max_element();
        let corners = [middle - half, middle + half];
        // Seen from above with x to the right, z runs down the page.
        let upright = match self.up {
            1 => (words.say(FROM_THE_SIDE), corners[0].y..corners[1].y),
            _ => (words.say(FROM_ABOVE), corners[1].y..corners[0].y),
        };
        let mut chart = axes(area, ("x, m", corners[0].x..corners[1].x), upright)?;
        if let Some(ground) = self.film.scene.ground
            && self.up == 1
        {
            chart.draw_series([Polygon::new(below(ground, corners), INK.mix(0.12).filled())])?;
        }
        let last = self.film.poses.len() - 1;
        for (index, pose) in self.film.poses.iter().enumerate() {
            let mut strength = FAINTEST + (FADED - FAINTEST) * index as f64 / last as f64;
            if index == last {
                strength = 1.0;
            }
            for tie in &self.film.scene.ties {
                self.draw_tie(&mut chart, pose, tie, strength)?;
            }
            self.draw_bodies(&mut chart, pose, strength)?;
        }
        for (index, path) in &self.film.paths {
            let line = path.iter().map(|&at| self.flat(at));
            let pen = self.film.colour(*index).stroke_width(FINE);
            stroke(&mut chart, line, pen)?;
        }
        Ok(())
    }

    fn draw_bodies(&self, chart: &mut Chart, pose: &Pose, strength: f64) -> Drawn {
        for (index, (_, body)) in self.film.scene.bodies.iter().enumerate() {
            let colour = self.film.colour(index);
            for part in &body.parts {
                let project = |point| self.flat(pose.motions[index].to_world(part.to_body(point)));
                if matches!(part.shape(), Shape::Point { .. }) {
                    let dot = Circle::new(
                        project(DVec3::ZERO),
                        5 * FINE,
                        colour.mix(strength).filled(),
                    );
                    chart.draw_series([dot])?;
                    continue;
                }
                let points = skin(part.shape()).into_iter().map(project);
                let outline = hull(points.map(DVec2::from).collect());
                let (fill, mut edge) = styles(part, &colour);
                edge.color = colour.mix(strength);
                edge.stroke_width = edge.stroke_width.max(FINE * 3 / 2);
                // Earlier poses are only outlined, or they would pile up and hide the last.
                if strength > FADED {
                    chart.draw_series([Polygon::new(outline.clone(), fill)])?;
                }
                stroke(chart, outline, edge)?;
            }
        }
        Ok(())
    }

    /// A zigzag for a spring, a thin arm to each body's centre, and a dot where it is held.
    fn draw_tie(&self, chart: &mut Chart, pose: &Pose, tie: &Tie, strength: f64) -> Drawn {
        let ink = INK.mix(strength);
        let ends = tie.ends.map(|end| self.flat(self.film.carried(pose, end)));
        if tie.stiffness.is_some() {
            stroke(chart, zigzag(ends), ink.stroke_width(FINE))?;
        }
        for ((side, _), end) in tie.ends.into_iter().zip(ends) {
            if let Side::Body(index) = side {
                let arm = [end, self.flat(pose.motions[index].place)];
                let style = self.film.colour(index).mix(strength).stroke_width(FINE);
                stroke(chart, arm, style)?;
            } else {
                chart.draw_series([Circle::new(end, 4 * FINE, ink.filled())])?;
            }
        }
        Ok(())
    }
}

/// The part of a view that is under the ground, from the side. `low` and `high` are its corners.
fn below(ground: Ground, [low, high]: [DVec2; 2]) -> Vec<(f64, f64)> {
    let slope = -ground.normal.x / ground.normal.y;
    let mut xs = vec![low.x, high.x];
    if slope != 0.0 {
        xs.extend([low.y, high.y].map(|y| ((y - ground.point.y) / slope).clamp(low.x, high.x)));
    }
    xs.sort_by(f64::total_cmp);
    let surface = |x: f64| (x, (ground.point.y + slope * x).clamp(low.y, high.y));
    let mut outline: Vec<_> = xs.into_iter().map(surface).collect();
    outline.extend([(high.x, low.y), (low.x, low.y)]);
    outline
}

fn zigzag(ends: [(f64, f64); 2]) -> Vec<(f64, f64)> {
    let [from, to] = ends.map(DVec2::from);
    let mut aside = (to - from).perp() * COIL_WIDTH;
    let mut points = vec![from.into()];
    for coil in 0..COILS {
        let along = (f64::from(coil) + 0.5) / f64::from(COILS);
        points.push((from.lerp(to, along) + aside).into());
        aside = -aside;
    }
    points.push(to.into());
    points
}
