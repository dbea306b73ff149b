//! What came of an arrow at a station.

use super::met::Met;
use super::piece::Stuff;
use super::prop::FOLLOWED;
use super::scenery::Scenery;
use super::task::Measure;
use glam::DVec3;
use windage_archery::{Arrow, Error, Impact, Lodged, Motion, Shot, Struck};

/// A measure of motion is taken this often, s.
const SAMPLE: f64 = 1.0 / 60.0;

/// What an arrow struck, and what that scored.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The site, with whatever the arrow set moving.
    pub scenery: Scenery,
    /// The name of the thing that it struck, which is empty for the ground.
    pub thing: String,
    /// What that was made of.
    pub stuff: Stuff,
    /// The task's measure, if it struck what that is about.
    pub figure: Option<f64>,
    /// Its points.
    pub score: u32,
    /// A measure of motion at each sample after the hit.
    growth: Vec<f64>,
    /// The arrow as it rides with a prop, and which prop and part that is.
    pub(crate) lodged: Option<(Lodged, usize, usize)>,
}

impl Outcome {
    /// Scores a `shot` that was flown among the `scenery`, and sets moving whatever it struck.
    pub(crate) fn of(mut scenery: Scenery, shot: &Shot, arrow: &Arrow) -> Result<Self, Error> {
        let station = scenery.station.clone();
        let (site, task) = (&station.site, &station.task);
        let impact = shot.impact();
        let mark = scenery.mark(scenery.time_of_impact(shot));
        let met = Met::of(impact.contact.tag);
        let (thing, stuff) = match met {
            Met::Ground => ("", Stuff::Turf),
            Met::Fixture { fixture, piece } => {
                let fixture = &site.fixtures[fixture];
                (fixture.name.as_str(), fixture.pieces[piece].stuff)
            }
            Met::Prop { prop, part, piece } => {
                let prop = &site.props[prop];
                (prop.name.as_str(), prop.parts[part][piece].stuff)
            }
        };
        let mut lodged = None;
        if let Met::Prop { prop, part, .. } = met {
            let riding = scenery.strike(prop, part, shot, arrow)?;
            lodged = riding.map(|riding| (riding, prop, part));
        }
        let is_on_the_thing = thing == task.thing || task.measure == Measure::Clout;
        let growth = if scenery.is_task_knocked().unwrap_or(is_on_the_thing) {
            measure(&scenery, impact, &mark)
        } else {
            Vec::new()
        };
        let figure = growth.last().copied();
        Ok(Self {
            scenery,
            thing: thing.into(),
            stuff,
            figure,
            score: figure.map_or(0, |figure| task.score(figure)),
            growth,
            lodged,
        })
    }

    /// The figure as it stands `since` seconds after the hit. Only a measure of motion grows.
    pub fn figure_after(&self, since: f64) -> Option<f64> {
        let sample = (since / SAMPLE) as usize;
        self.growth.get(sample).copied().or(self.figure)
    }

    /// How long after the hit its figure is as good as whole, s.
    pub fn settles(&self) -> f64 {
        const NEARLY: f64 = 0.97;
        let whole = self.figure.unwrap_or(0.0);
        let task = &self.scenery.station.task;
        let is_open = |&figure: &f64| figure < NEARLY * whole || task.score(figure) != self.score;
        self.growth.partition_point(is_open) as f64 * SAMPLE
    }

    /// Whether it struck something that moves.
    pub fn is_stirring(&self) -> bool {
        self.lodged.is_some() || self.scenery.is_knocked()
    }

    /// What it struck, in a range's terms: the face if it scored, and the boss if it did not but
    /// struck the task's thing.
    pub(crate) fn struck(&self) -> Struck {
        if self.score > 0 {
            Struck::Face
        } else if self.thing.is_empty() {
            Struck::Ground
        } else if self.thing == self.scenery.station.task.thing {
            Struck::Boss
        } else {
            Struck::Stand
        }
    }
}

/// The task's figure for a hit that found its `mark` so, and for a measure of motion at each
/// sample after that.
fn measure(scenery: &Scenery, impact: &Impact, mark: &Motion) -> Vec<f64> {
    let task = &scenery.station.task;
    let way = (impact.pose.velocity - impact.contact.velocity).normalize();
    let mut figure = task.at_the_hit(impact.point - mark.place, way, mark.rotation * DVec3::Z);
    let mut growth = vec![figure];
    if task.measure.is_of_motion() {
        for sample in 1..=(FOLLOWED / SAMPLE) as u32 {
            let carrier = scenery.carrier(mark.time + f64::from(sample) * SAMPLE);
            figure = task.after(figure, &carrier, scenery.station.site.mark.0, SAMPLE);
            growth.push(figure);
        }
    }
    growth
}
