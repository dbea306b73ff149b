//! The prompts by which the stations teach the game, found by a station's name.

use super::Phrase;
use windage_game::{ArrowChoice, Played, Station};

phrases! { "coaching":
    DRAW, DRAW_TOUCH, KEEP_HOLDING, LOOSE, LOOSE_TOUCH, READ_THE_DIAL, HOLD_OFF, WATCH_THE_RIBBONS,
    WAIT, WAIT_TOUCH, CHOOSE, CHOOSE_TOUCH, LEAD, SET_THE_SIGHT, SET_THE_SIGHT_TOUCH, AT_A_PADDLE,
    FLY_FLATTER, CURVE_MORE, START_WIDER,
}

/// How far a shot has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Ready,
    Drawing,
    FullDraw,
}

/// What a station has to teach at this moment, if anything.
pub fn prompt(station: &Station, moment: Moment, by_touch: bool) -> Option<Phrase> {
    let by_device = |keys, touch| if by_touch { touch } else { keys };
    Some(match (station.key().unwrap_or_default(), moment) {
        ("first-arrow", Moment::Ready) => by_device(DRAW, DRAW_TOUCH),
        ("first-arrow", Moment::Drawing) => KEEP_HOLDING,
        ("first-arrow", Moment::FullDraw) => by_device(LOOSE, LOOSE_TOUCH),
        ("crosswind", Moment::Ready) => READ_THE_DIAL,
        ("crosswind", _) => HOLD_OFF,
        ("lull", Moment::Ready) => WATCH_THE_RIBBONS,
        ("lull", _) => by_device(WAIT, WAIT_TOUCH),
        ("wand" | "pendulum" | "branch" | "wall", Moment::Ready) => by_device(CHOOSE, CHOOSE_TOUCH),
        ("swinging", Moment::FullDraw) => LEAD,
        (_, Moment::Ready) if station.sight.is_some() => {
            by_device(SET_THE_SIGHT, SET_THE_SIGHT_TOUCH)
        }
        _ => return None,
    })
}

/// What to try after an arrow that scored nothing, where the line that says why cannot tell.
pub fn after_a_miss(played: &Played) -> Option<Phrase> {
    let outcome = played.outcome.as_ref()?;
    let arrow = &played.record.arrow;
    Some(
        match (outcome.scenery.station.key()?, outcome.thing.as_str()) {
            _ if outcome.score > 0 => return None,
            ("vane", _) => AT_A_PADDLE,
            ("branch", "branch") if *arrow != ArrowChoice::Light => FLY_FLATTER,
            ("wall", "wall") if *arrow == ArrowChoice::FluFlu => START_WIDER,
            ("wall", "wall") => CURVE_MORE,
            _ => return None,
        },
    )
}
