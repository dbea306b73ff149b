//! A scene as it is read, and its making into a plan.

use super::written::{Joined, Written};
use super::{Course, Ground, Scene, Side, pace};
use crate::error::{Error, Result};
use crate::remark::{Remark, Say};
use crate::table::Table;
use crate::text::{figures, nearest, plain, shown};
use glam::DVec3;
use std::collections::BTreeMap;
use windage_mechanics::{self as mechanics, Mount, Plan, Solid};

pub const MOST_BODIES: usize = 1000;
const MOST_ANCHORS: usize = 100;
const MOST_PARTS: usize = 2000;
const MOST_JOINTS: usize = 2000;
const WORLD: &str = "world";
/// A body may start this far in the ground, as one placed by rounded figures does, m.
const SUNK: f64 = 1e-3;

pub struct Draft<'a> {
    say: Say<'a>,
    /// Each [`folded`].
    names: BTreeMap<String, Side>,
    anchors: Vec<(String, Course)>,
    pub bodies: Vec<Written>,
    joints: Vec<Joined>,
    pub notices: Vec<String>,
}

/// A name, as it is compared.
fn folded(name: &str) -> String {
    plain(name).trim().to_lowercase()
}

impl<'a> Draft<'a> {
    pub fn new(say: Say<'a>) -> Self {
        Self {
            say,
            names: BTreeMap::from([(WORLD.into(), Side::World)]),
            anchors: Vec::new(),
            bodies: Vec::new(),
            joints: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn add_anchor(&mut self, table: &Table, name: &str, course: Course) -> Result<()> {
        let index = self.anchors.len();
        self.within(&table.place(""), index + 1, MOST_ANCHORS, "anchor")?;
        self.claim(table, name, Side::Anchor(index))?;
        self.anchors.push((name.into(), course));
        Ok(())
    }

    pub fn add_body(&mut self, table: &Table, body: Written) -> Result<Side> {
        let all = self.bodies.iter().chain([&body]);
        let parts = all.map(|body| body.parts.len()).sum();
        self.within(&body.place, self.bodies.len() + 1, MOST_BODIES, "body")?;
        self.within(&body.place, parts, MOST_PARTS, "body.part")?;
        let side = Side::Body(self.bodies.len());
        self.claim(table, &body.name, side)?;
        self.bodies.push(body);
        Ok(side)
    }

    pub fn join(&mut self, joined: Joined) -> Result<()> {
        self.within(&joined.place, self.joints.len() + 1, MOST_JOINTS, "joint")?;
        self.joints.push(joined);
        Ok(())
    }

    /// What a table's `between` names: one of these `counts`, which `wanted` puts into words.
    pub fn between(&self, table: &Table, counts: &[usize], wanted: &str) -> Result<Vec<Side>> {
        let find = |place: &str, name: &str| {
            let side = self.names.get(&folded(name)).copied();
            side.ok_or_else(|| self.refusal(place, self.unknown(name)))
        };
        table.required("between", table.values("between", counts, wanted, find)?)
    }

    /// Where an anchor or a body's centre of mass starts, m.
    pub fn centre_of(&self, side: Side) -> Option<DVec3> {
        match side {
            Side::World => None,
            Side::Anchor(index) => Some(self.anchors[index].1.at(0.0)),
            Side::Body(index) => Some(self.bodies[index].whole.centre),
        }
    }

    /// `gravity` is downwards, m/s².
    pub fn finish(mut self, gravity: f64, ground: Option<Ground>) -> Result<Scene> {
        let mut scene = Scene {
            plan: Plan::new(DVec3::NEG_Y * gravity),
            bodies: Vec::new(),
            anchors: Vec::new(),
            ties: self.joints.iter().map(|joined| joined.tie).collect(),
            ground,
            quickest: 0.0,
            gravity,
            notices: std::mem::take(&mut self.notices),
        };
        self.add_surroundings(&mut scene)
            .map_err(|error| Error::Input(error.to_string()))?;
        for body in std::mem::take(&mut self.bodies) {
            self.add_member(&mut scene, body)?;
        }
        for joined in &self.joints {
            self.add_joint(&mut scene, joined)?;
        }
        scene.quickest = pace::quickest(&scene, &self.joints);
        Ok(scene)
    }

    fn add_surroundings(&self, scene: &mut Scene) -> Result<(), mechanics::Error> {
        if let Some(ground) = scene.ground {
            let solid = Solid::HalfSpace {
                point: ground.point,
                normal: ground.normal,
            };
            scene
                .plan
                .add_solid(solid, ground.friction, ground.restitution)?;
        }
        for &(_, course) in &self.anchors {
            scene
                .anchors
                .push((scene.plan.add_anchor(course.at(0.0))?, course));
        }
        Ok(())
    }

    fn add_member(&self, scene: &mut Scene, body: Written) -> Result<()> {
        let place = body.place.clone();
        let name = shown(&body.name);
        let depth = scene
            .ground
            .map_or(0.0, |ground| ground.depth_of(&body.parts));
        if depth > SUNK {
            return Err(self.refusal(&place, Remark::InGround(name, figures(depth))));
        }
        let wrong = |error| Error::Input(format!("{place} is wrong: {error}"));
        let member = body.start(scene.bodies.len(), &scene.ties).map_err(wrong)?;
        let added = scene
            .plan
            .add_rigid_body(&name, member.start.clone(), &member.parts);
        scene.bodies.push((added.map_err(wrong)?, member));
        Ok(())
    }

    fn add_joint(&self, scene: &mut Scene, joined: &Joined) -> Result<()> {
        let Joined { place, tie, .. } = joined;
        let [first, second] = tie.ends.map(|(side, _)| match side {
            Side::World => Mount::World,
            Side::Anchor(index) => scene.anchors[index].0.into(),
            Side::Body(index) => scene.bodies[index].0.into(),
        });
        let names = tie.ends.map(|(side, _)| match side {
            Side::World => WORLD.into(),
            Side::Anchor(index) => shown(&self.anchors[index].0),
            Side::Body(index) => shown(&scene.bodies[index].1.name),
        });
        let outcome = scene
            .plan
            .join(first, second, joined.joint.damped(joined.damping));
        outcome.map_err(|error| match error {
            mechanics::Error::Loop(_) => self.refusal(place, Remark::Loop(names)),
            mechanics::Error::NothingJoined(_) => self.refusal(place, Remark::NothingJoined(names)),
            other => Error::Input(format!("{place} is wrong: {other}")),
        })
    }

    fn unknown(&self, name: &str) -> Remark {
        /// The most names that the message lists.
        const LISTED: usize = 6;
        let mut known = vec![WORLD.to_owned()];
        known.extend(self.anchors.iter().map(|(name, _)| shown(name)));
        known.extend(self.bodies.iter().map(|body| shown(&body.name)));
        let likely = nearest(name, known.iter().map(String::as_str)).map(String::from);
        if known.len() > LISTED {
            known.truncate(LISTED);
            known.push("…".into());
        }
        Remark::UnknownName {
            name: shown(name),
            known: known.join(", "),
            likely,
        }
    }

    fn claim(&mut self, table: &Table, name: &str, side: Side) -> Result<()> {
        match self.names.insert(folded(name), side) {
            Some(_) => Err(self.refusal(&table.place("name"), Remark::NameTaken(shown(name)))),
            None => Ok(()),
        }
    }

    /// Refuses a `count` of some `table` that is over the `most` allowed.
    fn within(&self, place: &str, count: usize, most: usize, table: &'static str) -> Result<()> {
        if count > most {
            return Err(self.refusal(place, Remark::TooMany(table, most)));
        }
        Ok(())
    }

    /// Makes a remark of a `place` in the file.
    pub fn refusal(&self, place: &str, remark: Remark) -> Error {
        Error::Input(format!("{place}: {}", (self.say)(&remark)))
    }
}
