//! The prompts by which the stations teach the game, found by a station's name.

use super::Phrase;
use windage_game::{ArrowChoice, Played, Station};

phrases! { "coaching":
    KEEP_HOLDING, SHOOT, SHOOT_TOUCH, SHOOT_PAD, READ_THE_DIAL, USE_THE_BOX, AIM_OFF,
    WATCH_THE_RIBBONS, WAIT, WAIT_TOUCH, WAIT_PAD, CHOOSE, CHOOSE_TOUCH, CHOOSE_PAD, LEAD,
    SET_THE_SIGHT, SET_THE_SIGHT_TOUCH, SET_THE_SIGHT_PAD, AT_A_PADDLE, FLY_FLATTER, CURVE_MORE,
    START_WIDER,
}

/// How far a shot has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Ready,
    Drawing,
    FullDraw,
}

/// What a station has to teach at this moment, if anything: for keys, for touch and for a gamepad.
pub fn prompts(station: &Station, moment: Moment, has_aids: bool) -> Option<[Phrase; 3]> {
    Some(match (station.key().unwrap_or_default(), moment) {
        ("first-arrow", Moment::Drawing) => [KEEP_HOLDING; 3],
        ("first-arrow", Moment::FullDraw) => [SHOOT, SHOOT_TOUCH, SHOOT_PAD],
        ("crosswind", Moment::Ready) => [READ_THE_DIAL; 3],
        ("crosswind", _) if has_aids => [USE_THE_BOX; 3],
        ("crosswind", _) => [AIM_OFF; 3],
        ("lull", Moment::Ready) => [WATCH_THE_RIBBONS; 3],
        ("lull", _) => [WAIT, WAIT_TOUCH, WAIT_PAD],
        ("wand" | "pendulum" | "branch" | "wall", Moment::Ready) => {
            [CHOOSE, CHOOSE_TOUCH, CHOOSE_PAD]
        }
        ("swinging", Moment::FullDraw) => [LEAD; 3],
        (_, Moment::Ready) if station.sight.is_some() => {
            [SET_THE_SIGHT, SET_THE_SIGHT_TOUCH, SET_THE_SIGHT_PAD]
        }
        _ => return None,
    })
}

/// What to try after an arrow that scored nothing, where the verdict cannot tell.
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
