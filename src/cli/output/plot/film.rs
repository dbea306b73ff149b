//! A swing as it was recorded for drawing.

use super::{COLOURS, outline};
use glam::DVec3;
use plotters::style::RGBColor;
use windage_mechanics::Motion;
use windage_notation::scene::{Scene, Side};

/// The most bodies that are named, and whose paths are drawn.
const NAMED: usize = COLOURS.len();
const LINK_COLOUR: RGBColor = RGBColor(96, 104, 112);

/// What a run left to draw.
pub struct Film<'a> {
    pub(super) scene: &'a Scene,
    /// Some bodies' indices, each with its centre at every one of the `times`.
    pub(super) paths: Vec<(usize, Vec<DVec3>)>,
    pub(super) times: Vec<f64>,
    pub(super) energies: Vec<f64>,
    pub(super) kinetics: Vec<f64>,
    pub(super) poses: Vec<Pose>,
}

pub(super) struct Pose {
    pub(super) time: f64,
    pub(super) motions: Vec<Motion>,
}

impl<'a> Film<'a> {
    /// It follows the bodies whose indices are `featured`, of which there is at least one.
    pub fn new(scene: &'a Scene, featured: Vec<usize>) -> Self {
        let named = featured.into_iter().take(NAMED);
        Self {
            scene,
            paths: named.map(|index| (index, Vec::new())).collect(),
            times: Vec::new(),
            energies: Vec::new(),
            kinetics: Vec::new(),
            poses: Vec::new(),
        }
    }

    pub fn add_frame(&mut self, time: f64, energy: f64, kinetic: f64, motions: &[Motion]) {
        self.times.push(time);
        self.energies.push(energy);
        self.kinetics.push(kinetic);
        for (index, path) in &mut self.paths {
            path.push(motions[*index].place);
        }
    }

    pub fn add_pose(&mut self, time: f64, motions: Vec<Motion>) {
        self.poses.push(Pose { time, motions });
    }

    pub(super) fn colour(&self, body: usize) -> RGBColor {
        let place = self.paths.iter().position(|(index, _)| *index == body);
        place.map_or(LINK_COLOUR, |place| COLOURS[place])
    }

    /// Where a point that started at `place` on one side of a joint is in a pose.
    pub(super) fn carried(&self, pose: &Pose, (side, place): (Side, DVec3)) -> DVec3 {
        match side {
            Side::World => place,
            Side::Anchor(index) => {
                let course = self.scene.anchors[index].1;
                place + course.at(pose.time) - course.at(0.0)
            }
            Side::Body(index) => pose.motions[index].to_world(place),
        }
    }

    /// The least and greatest corners of a box that holds all that is drawn, m.
    pub(super) fn bounds(&self) -> [DVec3; 2] {
        let mut points: Vec<DVec3> = self
            .paths
            .iter()
            .flat_map(|(_, path)| path)
            .copied()
            .collect();
        for pose in &self.poses {
            let ends = self.scene.ties.iter().flat_map(|tie| tie.ends);
            points.extend(ends.map(|end| self.carried(pose, end)));
            for ((_, body), motion) in self.scene.bodies.iter().zip(&pose.motions) {
                let origin = motion.to_world(DVec3::ZERO);
                for part in &body.parts {
                    let reach = |way| part.reach(motion.rotation.conjugate() * way);
                    points.push(origin + DVec3::from(DVec3::AXES.map(reach)));
                    points.push(origin - DVec3::from(DVec3::AXES.map(|axis| reach(-axis))));
                }
            }
        }
        outline::bounds(points)
    }

    /// How far any body's centre goes across the page, in z, m.
    pub(super) fn depth(&self) -> f64 {
        let mut depth: f64 = 0.0;
        for (_, path) in &self.paths {
            depth = path
                .iter()
                .fold(depth, |most, at| most.max((at.z - path[0].z).abs()));
        }
        depth
    }
}
