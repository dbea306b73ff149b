//! A solid that moves, as an obstacle.

use crate::{Contact, Material, Surroundings, Sweep};
use windage_mechanics::{Path, Solid};

/// A sweep is cut into pieces in which the solid turns no more than this, rad. Seen from the solid
/// the arrow's line then bends by under 0.2 mm in each.
const TURN_PER_PIECE: f64 = 0.005;
const MOST_PIECES: f64 = 64.0;

/// A solid on a [`Path`]. An arrow meets it where it is at that very moment, at any frame rate.
///
/// The path is asked about times up to 20 ms ahead of the arrow's. If you move the thing yourself,
/// make one of these afresh in each frame from its [`Motion`](crate::Motion), which is exact while
/// it moves steadily. For a thing that swings, record a [`Track`](crate::Track) a little ahead.
///
/// The path is not changed by the hit. Pass that on with [`Impact::impulse`](crate::Impact::impulse)
/// or [`Lodged::body`](crate::Lodged::body).
#[derive(Clone, Debug)]
pub struct Moving<P> {
    solid: Solid,
    material: Material,
    path: P,
}

impl<P: Path> Moving<P> {
    /// A `solid`, given in the moving thing's own axes. The path keeps the wind's clock.
    pub fn new(solid: Solid, material: Material, path: P) -> Self {
        Self {
            solid,
            material,
            path,
        }
    }
}

impl<P: Path> Surroundings for Moving<P> {
    fn meet(&self, Sweep { from, to, times }: Sweep) -> Option<Contact> {
        let [start, end] = times;
        let at = |share: f64| self.path.at(start + (end - start) * share);
        let first = at(0.0);
        let turn = first.omega.length() * (end - start);
        let pieces = (turn / TURN_PER_PIECE).ceil().clamp(1.0, MOST_PIECES);
        let mut own_from = first.to_own(from);
        for piece in 1..=pieces as u32 {
            let share = f64::from(piece) / pieces;
            let own_to = at(share).to_own(from.lerp(to, share));
            if let Some((fraction, normal)) = self.solid.sweep(own_from, own_to) {
                let fraction = (f64::from(piece - 1) + fraction) / pieces;
                let then = at(fraction);
                let contact = Contact::new(fraction, then.rotation * normal, self.material);
                let velocity = then.velocity_at(from.lerp(to, fraction));
                return Some(contact.moving(velocity));
            }
            own_from = own_to;
        }
        None
    }

    fn may_meet(&self, Sweep { from, to, times }: Sweep, margin: f64) -> bool {
        let motion = self.path.at(times[0]);
        let (distance, _) = self.solid.distance(motion.to_own(from));
        let reach = from.distance(to) + margin;
        let fastest = motion.velocity_at(from).length() + motion.omega.length() * reach;
        // Twice as far as it now looks like going, in case it speeds up.
        distance <= reach + 2.0 * fastest * (times[1] - times[0])
    }
}
