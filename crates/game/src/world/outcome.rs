//! What came of an arrow at a station.

use super::blow::{Blow, Effect};
use super::disarray::{Disarray, Rider};
use super::measured::FOLLOWED;
use super::met::{Met, meetings};
use super::scenery::{Mover, Scenery};
use super::station::Station;
use super::stuff::Stuff;
use super::task::{Measure, Task};
use glam::DVec3;
use windage_archery::{Arrow, Error, Impact, Lodged, Motion, Shot, Struck};

/// A measure of motion is taken this often, and a trick's count this often, s.
const SAMPLE: f64 = 1.0 / 60.0;
const SAMPLES_PER_COUNT: u32 = 6;

/// What an arrow struck, and what that scored.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The site, with whatever the arrow set moving.
    pub scenery: Scenery,
    /// The meeting that matters most: with the task's thing, or else the first with anything that
    /// moves, or else the last.
    pub hit: Impact,
    /// The name of the thing that it struck there, which is empty for the ground.
    pub thing: String,
    /// What that was made of.
    pub stuff: Stuff,

    /// The task's measure, if it struck what that is about. At a trick it is the count of what has
    /// been done, if it set anything moving.
    pub figure: Option<f64>,
    /// Its points.
    pub score: u32,
    /// Whether it struck the station's secret.
    pub is_secret: bool,
    /// Whether the hit was on the task's own thing.
    is_on_the_thing: bool,
    /// A measure of motion or a count, at each sample after the hit.
    growth: Vec<f64>,
    /// The arrow as it rides with something.
    pub(crate) lodged: Option<(Lodged, Mover)>,
}

impl Outcome {
    /// Sets moving whatever a `shot` struck among the `scenery`. It is the game's arrow at
    /// `arrow_index`. It has no figure and no score until it has [settled](Self::settle).
    pub(crate) fn of(
        mut scenery: Scenery,
        shot: &Shot,
        arrow: &Arrow,
        arrow_index: usize,
    ) -> Result<Self, Error> {
        let last = shot.impact();
        let meetings: Vec<&Impact> = meetings(shot).collect();
        let lodged = mover(last)
            .and_then(|mover| Some((shot.lodged(&|time| scenery.motion(mover, time))?, mover)));
        let riding = lodged.as_ref().map(|(lodged, _)| lodged);
        let blows = meetings.iter().filter_map(|each| {
            let rides = riding.filter(|_| each.stuck).zip(Some(arrow_index));
            blow(&scenery, each, arrow, rides)
        });
        scenery.strike_the_props(blows.collect());
        if let Met::Measured { part, .. } = Met::of(last) {
            scenery.strike_the_measured(part, last, arrow, riding)?;
        }

        let Station { task, secret, .. } = &*scenery.station;
        let first =
            |is_it: &dyn Fn(&Impact) -> bool| meetings.iter().copied().find(|each| is_it(each));
        let on_the_thing = match (task.measure, scenery.marks_mover()) {
            (measure, _) if measure.is_a_count() => None,
            (Measure::Clout, _) => Some(last),
            (_, Some(body)) => first(&|each| mover(each) == Some(body)),
            (_, None) => first(&|each| scenery.name(each).0 == task.thing),
        };
        let secret = first(&|each| secret.as_deref() == Some(scenery.name(each).0));
        let moves = first(&|each| mover(each).is_some() || matches!(Met::of(each), Met::Rope(_)));
        let hit = match task.measure {
            Measure::Clout => secret,
            _ => on_the_thing.or(secret).or(moves),
        };
        let hit = hit.unwrap_or(last);
        let (thing, stuff) = scenery.name(hit);
        Ok(Self {
            hit: *hit,
            thing: thing.into(),
            stuff,
            figure: None,
            score: 0,
            is_secret: secret.is_some(),
            is_on_the_thing: on_the_thing == Some(hit),
            growth: Vec::new(),
            lodged,
            scenery,
        })
    }

    /// Follows the props for about so much `work`. Once all is known it takes its figure and its
    /// score, and says so.
    pub(crate) fn settle(&mut self, work: usize) -> bool {
        if !self.scenery.work(work) {
            return false;
        }
        let task = &self.scenery.station.task;
        if task.measure.is_a_count() {
            self.growth = self.count();
        } else if self.is_on_the_thing {
            self.growth = self.measure();
        }
        self.figure = self.growth.last().copied();
        let spent = self.scenery.spent;
        self.score = self.figure.map_or(0, |figure| task.score(figure, spent));
        if task.measure.is_a_count() && self.score == 0 && !self.is_stirring() {
            self.figure = None;
        }
        true
    }

    /// Whether it scores at a mark or a trick, with the props followed no further than it takes to tell.
    pub(crate) fn scores(&self) -> bool {
        let task = self.task();
        if !task.measure.is_a_count() {
            let figure = self.is_on_the_thing.then(|| self.measure().pop()).flatten();
            return figure.is_some_and(|figure| task.score(figure, 0) > 0);
        }
        let mut moments = self.moments().skip(1);
        self.has_disturbed_the_props() && moments.any(|time| self.scenery.done(time) >= task.goal)
    }

    /// What was to be done.
    pub fn task(&self) -> &Task {
        &self.scenery.station.task
    }

    /// The wind's clock at the hit, s.
    pub fn time(&self) -> f64 {
        self.scenery.loosed + self.hit.pose.time
    }

    /// How it has left the props, if it has struck any.
    pub(crate) fn left(&self) -> Option<Disarray> {
        let disturbed = self.scenery.disturbed_at()?;
        Some(self.scenery.disarray(disturbed + FOLLOWED))
    }

    /// The figure as it stands `since` seconds after the hit. A length does not grow.
    pub fn figure_after(&self, since: f64) -> Option<f64> {
        let sample = (since / SAMPLE) as usize;
        self.figure?;
        self.growth.get(sample).copied().or(self.figure)
    }

    /// How long after the hit its figure is as good as whole, s.
    pub fn settles(&self) -> f64 {
        const NEARLY: f64 = 0.97;
        let whole = self.figure.unwrap_or(0.0);
        let task = self.task();
        let is_open = |&figure: &f64| {
            let is_short = figure < NEARLY * whole || figure > whole;
            is_short || task.score(figure, self.scenery.spent) != self.score
        };
        let last = self
            .growth
            .iter()
            .rposition(is_open)
            .filter(|_| self.figure.is_some());
        last.map_or(0.0, |last| (last + 1) as f64 * SAMPLE)
    }

    /// How long after the hit anything still moves briskly, s.
    pub fn calms(&self) -> f64 {
        const BRISK: f64 = 0.8;
        let action = self.scenery.action();
        let last = action.iter().rfind(|action| action.speed > BRISK);
        last.map_or(0.0, |action| action.time - self.time())
    }

    /// Whether it struck something that moves.
    pub fn is_stirring(&self) -> bool {
        self.lodged.is_some() || self.scenery.is_knocked() || self.has_disturbed_the_props()
    }

    /// Whether it struck a prop or cut a rope.
    pub fn has_disturbed_the_props(&self) -> bool {
        self.scenery.disturbed_at().is_some()
    }

    /// How long what it has set moving is worth watching, s.
    pub fn lasts(&self) -> f64 {
        (self.settles().max(self.calms().min(self.settles() + 2.0)) + 1.0).clamp(2.0, FOLLOWED)
    }

    /// Whether it struck something of the place's, and not the task's thing or the ground.
    pub fn is_an_aside(&self) -> bool {
        let task = self.task();
        self.figure.is_none() && !self.thing.is_empty() && self.thing != task.thing
    }

    /// What it struck, in a range's terms: the face if it scored, and the boss if it did not but
    /// struck the task's thing.
    pub(crate) fn struck(&self) -> Struck {
        if self.score > 0 {
            Struck::Face
        } else if self.thing.is_empty() {
            Struck::Ground
        } else if self.thing == self.task().thing {
            Struck::Boss
        } else {
            Struck::Stand
        }
    }

    /// The task's figure at the hit, and for a measure of motion at each sample after that.
    fn measure(&self) -> Vec<f64> {
        let (scenery, hit) = (&self.scenery, &self.hit);
        let task = &scenery.station.task;
        let mark = scenery.mark(self.time());
        let way = (hit.pose.velocity - hit.contact.velocity).normalize();
        let mut figure = task.at_the_hit(hit.point - mark.place, way, mark.rotation * DVec3::Z);
        let mut growth = vec![figure];
        if task.measure.is_of_motion() {
            let mark = scenery.site().mark(scenery.spent);
            for sample in 1..=(FOLLOWED / SAMPLE) as u32 {
                let carrier = scenery.carrier(self.time() + f64::from(sample) * SAMPLE);
                figure = task.after(figure, &carrier, &mark, SAMPLE);
                growth.push(figure);
            }
        }
        growth
    }

    /// A trick's count at each sample from the hit on.
    fn count(&self) -> Vec<f64> {
        let counts = match self.scenery.disturbed_at() {
            Some(_) => usize::MAX,
            None => 1,
        };
        let count = |time| [self.scenery.done(time) as f64; SAMPLES_PER_COUNT as usize];
        self.moments().take(counts).flat_map(count).collect()
    }

    /// The wind's clock at the hit, and each time that a trick is counted after it, s.
    fn moments(&self) -> impl Iterator<Item = f64> {
        let numbers = 0..=(FOLLOWED / SAMPLE) as u32 / SAMPLES_PER_COUNT;
        numbers.map(|number| self.time() + f64::from(number * SAMPLES_PER_COUNT) * SAMPLE)
    }
}

fn mover(impact: &Impact) -> Option<Mover> {
    match Met::of(impact) {
        Met::Measured { part, .. } => Some(Mover::Measured(part)),
        Met::Prop { prop, .. } => Some(Mover::Prop(prop)),
        _ => None,
    }
}

/// What a meeting does to a prop or a rope. An arrow that `rides` there comes with its place in the game.
fn blow(
    scenery: &Scenery,
    impact: &Impact,
    arrow: &Arrow,
    rides: Option<(&Lodged, usize)>,
) -> Option<Blow> {
    let time = scenery.loosed + impact.pose.time;
    let is_through = impact.depth > 0.0 && !impact.stuck;
    let Impact { impulse, pose, .. } = *impact;
    let effect = match (Met::of(impact), rides) {
        (Met::Rope(rope), _) if is_through => Effect::Cut { rope },
        (Met::Prop { prop, .. }, Some((lodged, arrow_index))) => {
            let own = lodged.pose(&Motion::new(0.0, DVec3::ZERO, DVec3::ZERO));
            let rider = Rider {
                prop,
                arrow: arrow_index,
                tip_m: own.tip,
                axis: own.axis,
                length_m: arrow.spec().length,
                mass_kg: arrow.mass(),
                behind_m: arrow.spec().length - arrow.balance(),
                inertia_kgm2: arrow.mass_properties().inertia.x_axis.x,
            };
            let momentum = pose.velocity * arrow.mass();
            Effect::Lodge { rider, momentum }
        }
        (Met::Prop { prop, .. }, _) if is_through && scenery.site().props[prop].is_fragile() => {
            let left = pose.velocity - impulse / arrow.mass();
            let lost = pose.velocity.length_squared() - left.length_squared();
            let energy = 0.5 * arrow.mass() * lost;
            Effect::Break {
                prop,
                impulse,
                energy,
            }
        }
        (Met::Prop { prop, .. }, _) => {
            let point = scenery.motion(Mover::Prop(prop), time).to_own(impact.point);
            Effect::Push {
                prop,
                point,
                impulse,
            }
        }
        _ => return None,
    };
    Some(Blow { time, effect })
}
