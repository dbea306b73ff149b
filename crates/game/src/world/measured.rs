//! The body that a task measures, where that hangs or moves by itself: where it will go if left
//! alone, and what a hit does to it.
//!
//! It is an assembly and not a prop, since its swing or its spin is the score and must agree with
//! the closed forms, and its chain must not stretch. It meets the ground, but no prop.

use super::ground::Ground;
use super::layout::{Body, Hanging, Moves};
use super::piece::{Footing, Piece, rod};
use super::stuff::Stuff;
use glam::DVec3;
use std::sync::OnceLock;
use windage_archery::{Arrow, Impact, Lodged, Motion, Path, Solid, Track};
use windage_mechanics::{AnchorId, Assembly, BodyId, Error, Joint, Mount, Plan};

const STEP: f64 = 1.0 / 60.0;
const GRAVITY: DVec3 = DVec3::new(0.0, -9.80665, 0.0);
/// How long things are followed after they have been struck or dropped, s.
pub(super) const FOLLOWED: f64 = 8.0;
/// How long a body that always moves is followed for, before it is struck, s.
pub(super) const LONGEST_TURN: f64 = 62.0;
/// A copy of the assembly is kept after every so many steps, for a hit to start from.
const STEPS_PER_COPY: usize = 60;
/// How it meets the ground.
const FRICTION: f64 = 0.5;
const RESTITUTION: f64 = 0.2;
/// A chain's links are about this long (m), and it has this radius (m) and mass (kg/m).
const LINK: f64 = 0.25;
pub(super) const CHAIN_RADIUS: f64 = 0.022;
const CHAIN_MASS: f64 = 0.5;
/// Pale, so that a chain shows against a barn.
const GALVANISED: [u8; 3] = [206, 212, 218];

/// A body with whatever it hangs from.
#[derive(Debug)]
pub(super) struct Measured {
    pub name: String,
    pub moves: Moves,
    /// The pieces of each part that moves by itself: the body, its chain's links, and any arm.
    pub parts: Vec<Vec<Piece>>,
    /// The same, but for the arm.
    bodies: Vec<BodyId>,
    /// An arm's motion, the anchor that it carries, and where that starts.
    arm: Option<(Motion, AnchorId, DVec3)>,
    /// The ground.
    surroundings: Plan,
    is_loose: bool,
    start: Assembly,
    forecast: OnceLock<Forecast>,
}

#[derive(Debug)]
struct Forecast {
    tracks: Vec<Track>,
    /// The last time that they have, s.
    ends: f64,
    copies: Vec<Assembly>,
    /// Why it could be followed no further, if it could not. It then stays where it had got to.
    failure: Option<Error>,
}

/// What an arrow does to it.
pub(super) struct Blow<'a> {
    pub part: usize,
    /// On its own clock, s.
    pub time: f64,
    pub impact: &'a Impact,
    pub arrow: &'a Arrow,
    pub lodged: Option<&'a Lodged>,
}

impl Measured {
    pub fn new(name: &str, body: &Body, footing: &Footing, ground: &Ground) -> Result<Self, Error> {
        let mut plan = Plan::new(GRAVITY);
        let earth = Solid::HalfSpace {
            point: footing.foot,
            normal: ground.normal(footing.foot),
        };
        plan.add_solid(earth, FRICTION, RESTITUTION)?;
        let surroundings = plan.clone();

        let swung = body.footing(footing);
        let mut parts: Vec<Vec<Piece>> = vec![
            body.pieces
                .iter()
                .map(|piece| piece.placed(&swung))
                .collect(),
        ];
        let mut bodies = vec![add_body(&mut plan, name, &parts[0])?];
        let mut arm = None;
        if let Some(joint) = &body.joint {
            let at = footing.place(joint.at);
            let anchor = plan.add_anchor(at)?;
            let links = hang(&mut plan, bodies[0], anchor, joint, &swung)?;
            for (link, piece) in links {
                bodies.push(link);
                parts.push(vec![piece]);
            }
            if let Some(driven) = &body.arm {
                let mut motion = Motion::new(0.0, footing.foot, DVec3::ZERO);
                motion.pivot = footing.foot;
                motion.omega = DVec3::Y * driven.rate.to_radians();
                arm = Some((motion, anchor, at));
                parts.push(
                    driven
                        .pieces
                        .iter()
                        .map(|piece| piece.placed(footing))
                        .collect(),
                );
            }
        }
        Ok(Self {
            name: name.into(),
            moves: body.moves,
            parts,
            bodies,
            arm,
            surroundings,
            is_loose: body.joint.is_none(),
            start: plan.build(STEP)?,
            forecast: OnceLock::new(),
        })
    }

    /// A part's motion at `time` on its own clock, if nothing has struck it.
    pub fn motion(&self, part: usize, time: f64) -> Motion {
        match (self.bodies.get(part), self.arm) {
            (None, Some((arm, ..))) => arm.at(time),
            _ if time <= 0.0 => self.start.motion(self.bodies[part]),
            _ => {
                let forecast = self.forecast();
                forecast.tracks[part].at(time.min(self.lasts()).min(forecast.ends))
            }
        }
    }

    /// Where each part but the arm goes after a blow, on its own clock. `None` if the blow
    /// is on the arm, which nothing moves.
    pub fn struck(&self, blow: &Blow) -> Result<Option<Vec<Track>>, windage_archery::Error> {
        let Some(&body) = self.bodies.get(blow.part) else {
            return Ok(None);
        };
        // The blow falls between two steps, and is given at the second.
        let steps = (blow.time.min(self.lasts()) / STEP).ceil() as usize;
        let mut assembly = self.start.clone();
        if steps > 0 {
            self.failure().map_or(Ok(()), |error| Err(error.clone()))?;
            assembly = self.forecast().copies[steps / STEPS_PER_COPY].clone();
            for _ in 0..steps % STEPS_PER_COPY {
                self.step(&mut assembly)?;
            }
        }
        let now = assembly.motion(body);
        match blow.lodged {
            Some(lodged) => assembly.absorb(body, &lodged.body(&now)?)?,
            None => {
                let point = self.motion(blow.part, blow.time).to_own(blow.impact.point);
                assembly.apply_impulse_at(body, blow.impact.impulse, now.to_world(point))?;
            }
        }
        let began = assembly.time();
        if let (Some(lodged), true) = (blow.lodged, self.is_loose) {
            assembly = self.skewered(&assembly, lodged, blow.arrow)?;
        }
        let after = self.follow(assembly, began, FOLLOWED);
        after
            .failure
            .map_or(Ok(Some(after.tracks)), |error| Err(error.into()))
    }

    /// A loose body with an arrow in it, which touches the ground too.
    fn skewered(
        &self,
        assembly: &Assembly,
        lodged: &Lodged,
        arrow: &Arrow,
    ) -> Result<Assembly, Error> {
        let own = lodged.pose(&Motion::new(0.0, DVec3::ZERO, DVec3::ZERO));
        let nock = own.tip - own.axis * arrow.spec().length;
        let mut outline =
            vec![Piece::new(rod(own.tip, nock, arrow.spec().diameter), Stuff::Wood).part()?];
        for piece in &self.parts[0] {
            outline.push(piece.part()?);
        }
        let mut plan = self.surroundings.clone();
        plan.add_rigid_body(&self.name, assembly.body(self.bodies[0]).clone(), &outline)?;
        plan.build(STEP)
    }

    /// How long it is followed for when it is left alone, s.
    fn lasts(&self) -> f64 {
        match self.moves {
            Moves::Always => LONGEST_TURN + FOLLOWED,
            Moves::OnLoose => FOLLOWED,
            Moves::WhenStruck => 0.0,
        }
    }

    fn forecast(&self) -> &Forecast {
        self.forecast
            .get_or_init(|| self.follow(self.start.clone(), 0.0, self.lasts()))
    }

    /// Why it cannot be followed when it is left alone, if it cannot.
    pub fn failure(&self) -> Option<&Error> {
        self.forecast().failure.as_ref()
    }

    /// Steps an assembly for `seconds`, from the time `began` on its clock.
    fn follow(&self, mut assembly: Assembly, began: f64, seconds: f64) -> Forecast {
        let late = began - assembly.time();
        let motion = |assembly: &Assembly, body| assembly.body(body).motion(assembly.time() + late);
        let first = |&body| Track::new(motion(&assembly, body));
        let mut tracks: Vec<Track> = self.bodies.iter().map(first).collect();
        let mut copies = Vec::new();
        let mut failure = None;
        for step in 0..=(seconds / STEP).ceil() as usize {
            if step % STEPS_PER_COPY == 0 {
                copies.push(assembly.clone());
            }
            failure = self.step(&mut assembly).err();
            if failure.is_some() {
                break;
            }
            for (track, &body) in tracks.iter_mut().zip(&self.bodies) {
                track.record(motion(&assembly, body));
            }
        }
        Forecast {
            tracks,
            ends: assembly.time() + late,
            copies,
            failure,
        }
    }

    fn step(&self, assembly: &mut Assembly) -> Result<(), Error> {
        if let Some((arm, anchor, at)) = self.arm {
            assembly.move_anchor(anchor, arm.at(assembly.time() + STEP).to_world(at))?;
        }
        assembly.step()
    }
}

fn add_body(plan: &mut Plan, name: &str, pieces: &[Piece]) -> Result<BodyId, Error> {
    let parts: Result<Vec<_>, _> = pieces.iter().map(Piece::part).collect();
    plan.add_body(name, &parts?)
}

/// Joins a body to an anchor. Gives the links of any chain that is between them.
fn hang(
    plan: &mut Plan,
    body: BodyId,
    anchor: AnchorId,
    hanging: &Hanging,
    footing: &Footing,
) -> Result<Vec<(BodyId, Piece)>, Error> {
    let top = footing.place(hanging.at);
    let eye = footing.place(hanging.eye.unwrap_or(hanging.at));
    let joint = |at: DVec3| {
        let joint = match hanging.axis {
            Some(axis) => Joint::hinge(at, footing.rotation * axis),
            None => Joint::ball(at),
        };
        joint.damped(hanging.damping)
    };
    let count = (top.distance(eye) / LINK).ceil();
    let mut links = Vec::new();
    let mut last = Mount::from(anchor);
    for i in 0..count as u32 {
        let [from, to] = [i, i + 1].map(|end| top.lerp(eye, f64::from(end) / count));
        let mut piece = Piece::new(rod(from, to, CHAIN_RADIUS), Stuff::Metal);
        piece.colour = GALVANISED;
        piece.mass = CHAIN_MASS * from.distance(to);
        let link = add_body(plan, "chain", &[piece])?;
        plan.join(last, link, joint(from))?;
        links.push((link, piece));
        last = link.into();
    }
    plan.join(last, body, joint(eye))?;
    Ok(links)
}
