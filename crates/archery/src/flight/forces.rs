//! The forces on an arrow one by one, for showing.

use super::equations::{Equations, State, VANES};
use glam::DVec3;

/// Where a [`Force`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ForceKind {
    /// Gravity, at the balance point.
    Weight,
    /// The air, against the velocity through it.
    Drag,
    /// The air across the shaft, at one of three points along it.
    CrossFlow,
    /// The air across the vanes.
    Vanes,
}

/// One force on a flying arrow.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Force {
    /// Where it comes from.
    pub kind: ForceKind,
    /// Where it acts, m.
    pub place: DVec3,
    /// Its size and direction, N.
    pub force: DVec3,
}

impl Equations {
    pub fn forces(&self, state: &State<f64>, wind: DVec3) -> impl Iterator<Item = Force> + use<> {
        let flow = self.flow(state, wind.into());
        let place = state.centre.get();
        let sideways = [0, 1, 2, 3].map(|i| {
            let x = self.stations[i].x;
            Force {
                kind: if i == VANES {
                    ForceKind::Vanes
                } else {
                    ForceKind::CrossFlow
                },
                place: state.at(x).get(),
                force: (flow.sideways + state.swing * x).get() * -flow.pushes[i],
            }
        });
        [
            Force {
                kind: ForceKind::Weight,
                place,
                force: DVec3::NEG_Y * (self.gravity / self.per_mass),
            },
            Force {
                kind: ForceKind::Drag,
                place,
                force: flow.through.get() * (-self.drag * flow.speed),
            },
        ]
        .into_iter()
        .chain(sideways)
    }
}
