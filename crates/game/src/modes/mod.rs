//! The kinds of contest, their rules and their scores. Nothing here flies an arrow.
//!
//! Each mode is a module that answers the questions in `mode`, and has its lines in `list`.

mod bout;
mod contest;
mod course;
mod daily;
mod difficulty;
mod duel;
mod entrant;
mod gear;
mod list;
mod matches;
mod medal;
mod mode;
mod practice;
mod rival;
mod roving;
mod rules;
mod run;
mod seat;
mod sets;
mod tally;

pub use bout::{Bout, Call, Goal, Round, Step};
pub(crate) use contest::Past;
pub(crate) use contest::turn_at;
pub use contest::{Contest, MOST_STANDING};
pub use daily::Daily;
pub use difficulty::Difficulty;
pub use duel::{ByLink, Duel};
pub use entrant::Entrant;
pub use gear::{Gear, Gift};
pub use list::{Format, Mode};
pub use medal::Medal;
pub use rival::Rival;
pub use roving::{Edition, Route, Roving};
pub use rules::{Oddity, Rules};
pub use run::{Due, Flag, Leg, Pick, Run};
pub use seat::Recording;
pub use sets::{Need, SetPlay, Stake};
pub(crate) use tally::RUN;
pub use tally::Tally;
