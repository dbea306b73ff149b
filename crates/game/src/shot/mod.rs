//! One arrow: the draw and the arm, what is saved of it, and why it landed where it did.

mod advice;
mod arm;
mod attempt;
mod cost;
mod draw;
mod played;
mod record;
mod role;
mod verdict;
mod why;

pub use advice::Advice;
pub use arm::Sway;
pub(crate) use arm::{Arm, Support};
pub use attempt::Attempt;
pub use cost::{Cause, Cost};
pub use draw::Draw;
pub use played::Played;
pub(crate) use record::as_it_was;
pub use record::{PHYSICS, Record};
pub use role::Role;
pub use verdict::{Fault, Praise, Verdict};
pub(crate) use why::Inquiry;
pub use why::Why;
