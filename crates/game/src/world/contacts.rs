//! What an arrow meets at a station. It flies among the props as they would move if it left them
//! alone, since it is past or at rest long before its blows have moved them far.

use super::blow::mass_met;
use super::history::History;
use super::met::Met;
use super::piece::{Piece, bounds, rod};
use super::scenery::{Mover, Scenery};
use super::site::Site;
use super::stuff::Stuff;
use glam::DVec3;
use windage_archery::{Contact, Moving, Surroundings, Sweep};

/// More than anything moves during a sweep, m.
const STIRRING: f64 = 0.5;

/// The soonest of the contacts that it is offered.
#[derive(Default)]
struct First(Option<Contact>);

impl First {
    fn offer(&mut self, contact: Contact, met: Met) {
        if self.0.is_none_or(|first| contact.fraction < first.fraction) {
            self.0 = Some(contact.tagged(met.tag()));
        }
    }
}

/// Whether a ball is near the line of a sweep.
fn is_near(centre: DVec3, reach: f64, Sweep { from, to, .. }: Sweep) -> bool {
    let within = reach + 0.5 * from.distance(to);
    centre.distance_squared(from.midpoint(to)) <= within * within
}

/// With a piece that stands still.
fn meet_piece(piece: &Piece, Sweep { from, to, .. }: Sweep) -> Option<Contact> {
    let (fraction, normal) = piece.solid.sweep(from, to)?;
    let contact = Contact::new(fraction, normal, piece.stuff.material());
    Some(piece.answer(contact, from.lerp(to, fraction), to - from))
}

fn meet_what_is_fixed(first: &mut First, site: &Site, sweep: Sweep) {
    if let Some(fraction) = site.ground().sweep(sweep.from, sweep.to) {
        let normal = site.ground().normal(sweep.from.lerp(sweep.to, fraction));
        let contact = Contact::new(fraction, normal, Stuff::Turf.material());
        first.offer(contact, Met::Ground);
    }
    meet_each_fixture(first, site, sweep);
}

/// The soonest contact with anything that is fixed at a `site`, but for its ground.
pub(super) fn meet_the_fixtures(site: &Site, sweep: Sweep) -> Option<Contact> {
    let mut first = First::default();
    meet_each_fixture(&mut first, site, sweep);
    first.0
}

fn meet_each_fixture(first: &mut First, site: &Site, sweep: Sweep) {
    for (fixture, fixed) in site.fixtures.iter().enumerate() {
        if !is_near(fixed.centre, fixed.reach, sweep) {
            continue;
        }
        for (piece, its) in fixed.pieces.iter().enumerate() {
            if let Some(contact) = meet_piece(its, sweep) {
                first.offer(contact, Met::Fixture { fixture, piece });
            }
        }
    }
}

fn meet_the_props(first: &mut First, site: &Site, history: &History, sweep: Sweep) {
    let [time, _] = sweep.times;
    let has_broken = |prop| history.broke_by(prop, time).is_some();
    for (prop, its) in site.props.iter().enumerate() {
        // Fragments are too small and too loose to turn an arrow.
        if its.whole.is_some() || has_broken(prop) {
            continue;
        }
        let path = |time| history.motion(site, prop, time);
        if !is_near(path(time).place, its.reach + STIRRING, sweep) {
            continue;
        }
        // What else is on a thing that breaks is only paint.
        let pieces = if its.is_fragile() {
            1
        } else {
            its.pieces.len()
        };
        for (piece, struck) in its.pieces[..pieces].iter().enumerate() {
            let moving = Moving::new(struck.solid, struck.stuff.material(), path);
            let Some(contact) = moving.meet(sweep) else {
                continue;
            };
            let motion = path(time + (sweep.times[1] - time) * contact.fraction);
            let place = sweep.from.lerp(sweep.to, contact.fraction);
            let way = (sweep.to - sweep.from).normalize_or_zero();
            let is_hard = matches!(struck.stuff, Stuff::Metal | Stuff::Stone);
            let push = if is_hard { contact.normal } else { way };
            let contact = struck
                .answer(
                    contact,
                    motion.to_own(place),
                    motion.rotation.conjugate() * way,
                )
                .light(mass_met(&its.mass, &motion, place, push));
            first.offer(contact, Met::Prop { prop, piece });
        }
    }
    for (index, rope) in site.ropes.iter().enumerate() {
        let is_loose = rope.ends.iter().flat_map(|end| end.0).any(has_broken);
        if is_loose || history.cut_by(index, time).is_some() {
            continue;
        }
        let [from, to] = rope.ends.map(|(prop, at)| {
            prop.map_or(at, |prop| history.motion(site, prop, time).to_world(at))
        });
        if from != to
            && is_near(from.midpoint(to), rope.length, sweep)
            && let Some(contact) =
                meet_piece(&Piece::new(rod(from, to, rope.radius), rope.stuff), sweep)
        {
            first.offer(contact, Met::Rope(index));
        }
    }
}

impl Scenery {
    fn meet_all_but_the_props(&self, sweep: Sweep) -> First {
        let mut first = First::default();
        meet_what_is_fixed(&mut first, self.site(), sweep);
        let parts = self.measured().into_iter().flat_map(|body| &body.parts);
        for (part, pieces) in parts.enumerate() {
            let path = |time| self.motion(Mover::Measured(part), time);
            let (centre, reach) = bounds(pieces);
            if !is_near(
                path(sweep.times[0]).to_world(centre),
                reach + STIRRING,
                sweep,
            ) {
                continue;
            }
            for (piece, Piece { solid, stuff, .. }) in pieces.iter().enumerate() {
                if let Some(contact) = Moving::new(*solid, stuff.material(), path).meet(sweep) {
                    first.offer(contact, Met::Measured { part, piece });
                }
            }
        }
        first
    }
}

impl Surroundings for Scenery {
    fn meet(&self, sweep: Sweep) -> Option<Contact> {
        let mut first = self.meet_all_but_the_props(sweep);
        self.read(sweep.times[1], |history| {
            meet_the_props(&mut first, self.site(), history, sweep);
        });
        first.0
    }

    /// The props may be anywhere by now, so it falls to what is fixed.
    fn meet_bouncing(&self, sweep: Sweep) -> Option<Contact> {
        self.meet_all_but_the_props(sweep).0
    }
}
