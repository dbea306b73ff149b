//! What is heard and felt once, and which events give it.

use std::cmp::Ordering;
use windage_game::{Entrant, Event, Medal, Role, Snapshot, Station, Stuff};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    FullDraw,
    /// From this share of the stroke.
    Loose(f32),
    Straw,
    Wood,
    Earth,
    Stone,
    Metal,
    Leaves,
    Fruit,
    /// The quiver, at its real pitch and for as long as it really lasts.
    Buzz {
        hz: f32,
        decay_time: f32,
        size: f32,
    },
    /// The last of so many in a row.
    Gold(u32),
    /// One of a station's stars has arrived, counted from 0.
    Star(u32),
    Medal(Medal),
    Tick,
    /// The clock has run out.
    Whistle,
    /// From 0 to 1, for a set or for the match.
    Applause(f32),
    Defeat,
    /// The sight has been moved a notch.
    Sight,
    Call(Call),
}

/// A creature that is heard on the course.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Lark,
    Cricket,
    Hen,
    Cow,
    Cuckoo,
    Woodpecker,
}

impl Cue {
    /// Whether it tells of the score, and so must wait until that is final.
    pub fn is_a_verdict(self) -> bool {
        matches!(self, Self::Gold(_) | Self::Applause(_) | Self::Defeat)
    }

    /// How a phone shakes with it: on, off, on and so on, for so many milliseconds each.
    pub fn vibration(self) -> Option<Vec<u32>> {
        /// A run of golds has a pulse for each, up to so many.
        const MOST_PULSES: u32 = 5;
        Some(match self {
            Self::FullDraw => vec![8],
            Self::Loose(_) => vec![24],
            Self::Straw | Self::Wood | Self::Stone | Self::Metal | Self::Fruit => vec![38],
            Self::Earth | Self::Leaves => vec![14],
            Self::Gold(in_a_row) => [
                vec![45],
                [60, 18].repeat(in_a_row.min(MOST_PULSES) as usize),
            ]
            .concat(),
            Self::Star(_) => vec![20],
            Self::Medal(_) => vec![30, 70, 30, 70, 90],
            _ => return None,
        })
    }

    /// Those of an event, given the game just after it.
    pub fn of(event: &Event, game: &Snapshot) -> Vec<Self> {
        match event {
            Event::FullDraw => vec![Self::FullDraw],
            Event::Sighted => vec![Self::Sight],
            Event::Tick => vec![Self::Tick],
            Event::Loosed(record) if record.hit.is_none() => vec![Self::Whistle],
            Event::Loosed(record) => vec![Self::Loose(record.draw as f32)],
            Event::Landed => [Self::of_the_hit(game), Self::of_the_score(game)].concat(),
            _ => Vec::new(),
        }
    }

    fn of_the_hit(game: &Snapshot) -> Vec<Self> {
        let Some(last) = game.last else {
            return Vec::new();
        };
        let mut cues = vec![match last.stuff() {
            Stuff::Straw => Self::Straw,
            Stuff::Wood => Self::Wood,
            Stuff::Turf => Self::Earth,
            Stuff::Stone => Self::Stone,
            Stuff::Metal => Self::Metal,
            Stuff::Leaves => Self::Leaves,
            Stuff::Fruit => Self::Fruit,
        }];
        if let Some(quiver) = last.shot.quiver() {
            cues.push(Self::Buzz {
                hz: quiver.hz() as f32,
                decay_time: quiver.decay_time() as f32,
                size: quiver.amplitude() as f32,
            });
        }
        let in_a_row = game.contest.tally(last.record.archer).golds_in_a_row;
        if in_a_row > 0 && last.record.archer != Role::Rival {
            cues.push(Self::Gold(in_a_row));
        }
        cues
    }

    fn of_the_score(game: &Snapshot) -> Vec<Self> {
        let contest = game.contest;
        let set = contest.sets().and_then(|sets| sets.result());
        let has_friend = contest.rules().opponent() == Some(Entrant::Friend);
        match (contest.is_finished(), contest.result(), set) {
            (true, Some(Ordering::Less), _) if !has_friend => vec![Self::Defeat],
            (true, ..) => match contest.stars() {
                Some(0) => vec![Self::Defeat],
                Some(stars) => vec![Self::Applause(stars as f32 / Station::BEST as f32)],
                None => vec![Self::Applause(1.0)],
            },
            (false, _, Some(Ordering::Greater)) => vec![Self::Applause(0.45)],
            (false, _, Some(Ordering::Less)) if has_friend => vec![Self::Applause(0.45)],
            _ => Vec::new(),
        }
    }
}
