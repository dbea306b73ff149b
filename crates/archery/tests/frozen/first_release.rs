//! The interface of version 0.1.0.

use crate::pin::{Auto, fields, implements};
use std::fmt::{Debug, Display};
use windage_archery::{
    Aim, Arrow, ArrowSpec, BowFrame, BowKind, BowSpec, Conditions, Contact, DVec2, DVec3, Error,
    Face, Flight, Force, ForceKind, Group, Impact, Limit, Loose, MassProperties, Material, Model,
    Obstacles, OutOfRange, Pose, Quiver, Range, Rig, Setup, Shot, Solid, Struck, Vanes, Volley,
    Weather, Wind, WindField, beaufort,
};

// Features.
const _: [bool; 2] = [cfg!(feature = "serde"), cfg!(feature = "threads")];

// Traits.
implements!(Aim, ArrowSpec, BowFrame, BowSpec => Auto + Copy + Debug + Default + PartialEq);
implements!(Conditions, Setup, Vanes => Auto + Copy + Debug + Default + PartialEq);
implements!(Contact, Force, Impact, Loose, Material => Auto + Copy + Debug + PartialEq);
implements!(Pose, Volley, Weather => Auto + Copy + Debug + PartialEq);
implements!(BowKind, Face, Model => Auto + Copy + Debug + Default + Eq);
implements!(ForceKind, Struck => Auto + Copy + Debug + Eq);
implements!(Arrow, Quiver => Auto + Copy + Debug);
implements!(Flight, Range, Rig, Shot, WindField => Auto + Clone + Debug);
implements!(Group => Auto + Clone + Debug + Default + PartialEq);
implements!(Error => Auto + Clone + Debug + Display + PartialEq + std::error::Error);
implements!(Error => From<OutOfRange> + From<windage_mechanics::Error>);
implements!(DVec3, WindField => Wind);
implements!((), Range => Obstacles);
#[cfg(feature = "serde")]
mod with_serde {
    use super::*;
    use serde::{Serialize, de::DeserializeOwned};

    implements!(Aim, ArrowSpec, BowFrame, BowKind, BowSpec => Serialize + DeserializeOwned);
    implements!(Conditions, Face, Loose, Material, Model, Pose => Serialize + DeserializeOwned);
    implements!(Setup, Struck, Vanes, Volley, Weather => Serialize + DeserializeOwned);
    implements!(DVec2, DVec3, MassProperties => Serialize + DeserializeOwned);
}

// Re-exports.
const _: glam::DVec2 = DVec2::ZERO;
const _: glam::DVec3 = DVec3::ZERO;
const _: fn(Limit) -> windage_mechanics::Limit = |same| same;
const _: fn(MassProperties) -> windage_mechanics::MassProperties = |same| same;
const _: fn(OutOfRange) -> windage_mechanics::OutOfRange = |same| same;
const _: fn(Solid) -> windage_mechanics::Solid = |same| same;

/// A caller's own type, which is neither `Send` nor `Sync` and writes only the methods it must.
struct Own(std::marker::PhantomData<*const ()>);

impl Wind for Own {
    fn velocity(&self, place: DVec3, _time: f64) -> DVec3 {
        place
    }
}

impl Obstacles for Own {
    fn sweep(&self, _from: DVec3, _to: DVec3) -> Option<Contact> {
        None
    }
}

const _: Own = Own(std::marker::PhantomData);
const _: fn() = in_any_world::<Own, Own>;
const _: fn() = in_any_world::<dyn Wind, dyn Obstacles>;
const _: fn() = with_any_closure::<fn(DVec3, f64) -> DVec3, fn(u64)>;

fn in_any_world<W: Wind + ?Sized, O: Obstacles + ?Sized>() {
    let _: fn(&W, DVec3, f64) -> DVec3 = Wind::velocity;
    let _: fn(&O, DVec3, DVec3) -> Option<Contact> = Obstacles::sweep;
    let _: fn(&O, DVec3, DVec3, f64) -> bool = Obstacles::may_touch;
    let _: fn(&Rig, &Range, &W, DVec2) -> Result<Aim, Error> = Rig::aim;
    let _: fn(&Rig, &W, f64, f64) -> f64 = Rig::bow_turn;
    let _: fn(&Rig, &Range, &W, Loose) -> Result<Shot, Error> = Rig::shoot;
    let _: fn(&mut Flight, f64, &W, &O) -> Result<(), Error> = Flight::step;
    let _: fn(&mut Flight, DVec3, DVec3, &W) -> Result<Option<Pose>, Error> = Flight::fly_to;
}

fn with_any_closure<W: Fn(DVec3, f64) -> DVec3, P: FnMut(u64)>() {
    let _: fn(&W, DVec3, f64) -> DVec3 = Wind::velocity;
    let _: fn(&Rig, &Range, &WindField, &Volley, P) -> Result<Group, Error> = Rig::volley;
}

/// A caller may have cast these to numbers, so a new variant goes at the end.
#[test]
fn plain_variants_keep_their_numbers() {
    let kinds = [BowKind::Longbow, BowKind::Recurve, BowKind::Compound];
    assert_eq!(kinds.map(|kind| kind as u8), [0, 1, 2]);
    let faces = [
        Face::FiveRing,
        Face::Wa122,
        Face::Wa80,
        Face::Wa60,
        Face::Wa40,
    ];
    assert_eq!(faces.map(|face| face as u8), [0, 1, 2, 3, 4]);
    let forces = [
        ForceKind::Weight,
        ForceKind::Drag,
        ForceKind::CrossFlow,
        ForceKind::Vanes,
    ];
    assert_eq!(forces.map(|force| force as u8), [0, 1, 2, 3]);
    let models = [Model::Rigid, Model::PointMass];
    assert_eq!(models.map(|model| model as u8), [0, 1]);
    let struck = [Struck::Face, Struck::Boss, Struck::Stand, Struck::Ground];
    assert_eq!(struck.map(|struck| struck as u8), [0, 1, 2, 3]);
}

// Errors.
const _: fn(OutOfRange) -> Error = Error::OutOfRange;
const _: fn(windage_mechanics::Error) -> Error = Error::Mechanics;
const _: fn(f64, f64) -> Error = |distance, reach| Error::OutOfReach { distance, reach };
const _: fn(f64) -> Error = Error::HillInTheWay;
const _: fn(f64) -> Error = Error::StillAloft;
const _: fn(String) -> Error = Error::Threads;

// Setups.
fields!(Setup {
    arrow: ArrowSpec,
    bow: BowSpec
});
fields!(ArrowSpec {
    length: f64,
    diameter: f64,
    spine: f64,
    shaft: f64,
    point: f64,
    nock: f64,
    drag_coefficient: Option<f64>,
    damping: f64,
    vanes: Vanes,
});
fields!(Vanes {
    count: u32,
    length: f64,
    height: f64,
    mass: f64,
    position: f64,
    offset: f64,
    feathers: bool
});
fields!(BowSpec {
    kind: BowKind,
    speed: Option<f64>,
    draw_weight: f64,
    draw_length: f64,
    brace_height: f64,
    virtual_mass: Option<f64>,
    frame: Option<BowFrame>,
});
fields!(BowFrame {
    length: f64,
    limb_depth: f64,
    mass: f64,
    stabiliser_length: f64,
    stabiliser_mass: f64,
    grip_stiffness: f64,
    grip_damping: f64
});
const _: fn() -> Setup = Setup::longbow;
const _: fn() -> Setup = Setup::recurve;
const _: fn() -> Setup = Setup::compound;
const _: fn(&ArrowSpec) -> Result<(), Error> = ArrowSpec::check;

// The arrow and the rig.
const _: fn(&ArrowSpec) -> Result<Arrow, Error> = Arrow::new;
const _: fn(&Arrow) -> &ArrowSpec = Arrow::spec;
const _: fn(&Arrow) -> f64 = Arrow::mass;
const _: fn(&Arrow) -> &MassProperties = Arrow::mass_properties;
const _: fn(&Arrow) -> f64 = Arrow::balance;
const _: fn(&Arrow) -> f64 = Arrow::drag_coefficient;
const _: fn(&Arrow) -> [f64; 2] = Arrow::free_hz;
const _: fn(&Arrow, f64) -> Result<[f64; 2], Error> = Arrow::stuck_hz;
fields!(Conditions {
    air_density: f64,
    gravity: f64,
    model: Model,
    step_scale: f64
});
const _: fn(&Setup, &Conditions) -> Result<Rig, Error> = Rig::new;
const _: fn(&Rig) -> &Arrow = Rig::arrow;
const _: fn(&Rig) -> &Conditions = Rig::conditions;
const _: fn(&Rig) -> f64 = Rig::launch_speed;
const _: fn(&Rig) -> bool = Rig::is_stable;
const _: fn(&Rig, DVec3, DVec3, f64, f64) -> Result<Flight, Error> = Rig::launch;

// Air and wind.
fields!(Weather {
    temperature: f64,
    pressure: f64,
    humidity: f64
});
const _: fn(f64) -> Result<Weather, Error> = Weather::standard;
const _: fn(&Weather) -> Result<f64, Error> = Weather::density;
const _: f64 = WindField::QUOTED_AT;
const _: WindField = WindField::CALM;
const _: fn(f64, f64) -> Result<WindField, Error> = WindField::steady;
const _: fn(f64, f64, u64) -> Result<WindField, Error> = WindField::gusty;
const _: fn(WindField, &Range) -> WindField = WindField::over;
const _: fn(&WindField) -> WindField = WindField::mean;
const _: fn(f64) -> u8 = beaufort;

// The range.
const _: fn(Face) -> f64 = Face::radius;
const _: fn(Face) -> u32 = Face::rings;
const _: fn(Face) -> f64 = Face::ring_width;
const _: fn(Face, f64, f64) -> u32 = Face::score;
const _: DVec3 = Range::START;
const _: f64 = Range::BOSS_RADIUS;
const _: f64 = Range::BOSS_THICKNESS;
const _: Limit = Range::DISTANCE;
const _: fn(f64, f64, Face) -> Result<Range, Error> = Range::new;
const _: fn(&Range) -> f64 = Range::distance;
const _: fn(&Range) -> f64 = Range::slope;
const _: fn(&Range) -> Face = Range::face;
const _: fn(&Range) -> &[Solid] = Range::stand;
const _: fn(&Range, DVec2) -> DVec3 = Range::place;
const _: fn(&Range, DVec3) -> DVec2 = Range::spot;

// The aim and the loose.
const _: fn(f64, f64) -> Aim = |elevation, azimuth| Aim { elevation, azimuth };
const _: fn(Aim) -> DVec3 = Aim::direction;
const _: fn(Aim, f64) -> Aim = Aim::turned;
fields!(Loose {
    aim: Aim,
    draw: f64,
    time: f64
});
const _: fn(Aim) -> Loose = Loose::new;

// Flight.
fields!(Pose {
    time: f64,
    tip: DVec3,
    axis: DVec3,
    roll: f64,
    velocity: DVec3,
    omega: DVec3
});
fields!(Force {
    kind: ForceKind,
    place: DVec3,
    force: DVec3
});
const _: fn(Flight, f64) -> Flight = Flight::yawed;
const _: fn(&Flight) -> Pose = Flight::pose;
const _: fn(&Flight) -> bool = Flight::is_moving;
const _: fn(&Flight) -> Option<&Impact> = Flight::impact;
const _: fn(&Flight, f64) -> DVec3 = Flight::bend;

// Impact and quiver.
fields!(Contact {
    fraction: f64,
    normal: DVec3,
    material: Material,
    tag: u64
});
const _: fn(f64, DVec3, Material) -> Contact = Contact::new;
const _: fn(Contact, u64) -> Contact = Contact::tagged;
fields!(Material {
    grip: f64,
    inertia: f64,
    least_depth: f64,
    most_depth: f64,
    least_angle: f64,
    restitution: f64,
    friction: f64
});
const _: [Material; 3] = [Material::STRAW, Material::WOOD, Material::TURF];
fields!(Impact {
    pose: Pose,
    contact: Contact,
    stuck: bool,
    depth: f64
});
const _: fn(&Quiver) -> f64 = Quiver::hz;
const _: fn(&Quiver) -> f64 = Quiver::decay_time;
const _: fn(&Quiver) -> f64 = Quiver::amplitude;
const _: fn(&Quiver, f64, f64) -> DVec3 = Quiver::bend;

// A whole shot.
const _: fn(&Shot) -> f64 = Shot::bow_turn;
const _: fn(&Shot) -> &Impact = Shot::impact;
const _: fn(&Shot) -> Struck = Shot::struck;
const _: fn(&Shot) -> u32 = Shot::score;
const _: fn(&Shot) -> Option<DVec2> = Shot::crossing;
const _: fn(&Shot) -> Option<&Quiver> = Shot::quiver;
const _: fn(&Shot) -> f64 = Shot::duration;
const _: fn(&Shot, f64) -> Pose = Shot::pose;
const _: fn(&Shot, &Pose, f64) -> DVec3 = Shot::bend;
const _: fn(&Shot, f64, DVec3) -> Box<dyn Iterator<Item = Force> + Send + Sync + 'static> =
    |shot, time, wind| Box::new(Shot::forces(shot, time, wind));

// Volleys.
fields!(Volley {
    aim: Aim,
    shots: u64,
    spread: f64,
    seed: u64,
    threads: usize
});
const _: f64 = Volley::INTERVAL;
const _: [Limit; 3] = [Volley::SHOTS, Volley::SPREAD, Volley::THREADS];
const _: fn(Aim, u64) -> Volley = Volley::new;
const _: fn(&Group) -> u64 = Group::shots;
const _: fn(&Group) -> u64 = Group::crossed;
const _: fn(&Group) -> f64 = Group::mean_score;
const _: fn(&Group) -> Option<DVec2> = Group::mean;
const _: fn(&Group) -> Option<DVec2> = Group::deviation;
const _: fn(&Group) -> Option<f64> = Group::covariance;
const _: fn(&Group) -> &[DVec2] = Group::sample;
