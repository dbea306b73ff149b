//! What is heard and felt once, and which events give it.

use super::frame_state::{Act, FrameState};
use std::cmp::Ordering;
use windage_game::{Bout, Entrant, Event, Medal, Noise, Pick, Role, Snapshot, Station, Stuff};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    FullDraw,
    /// From this share of the stroke.
    Loose(f32),
    /// An arrow in this stuff.
    Hit(Stuff),
    /// One thing against another, by this impulse, N s.
    Knock(Stuff, f32),
    Secret,
    /// An arrow in another's nock.
    Split,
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
    /// The bow of the rival beside you, and their arrow in its target.
    RivalsLoose,
    RivalsHit,
}

/// What is heard in one of the course's places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Lark,
    Cricket,
    Hen,
    Cow,
    Cuckoo,
    Woodpecker,
    /// A bar of the fair's waltz, counted from 0.
    Organ(u32),
    Crowd,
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
            Self::Hit(Stuff::Straw | Stuff::Wood | Stuff::Stone | Stuff::Metal | Stuff::Fruit) => {
                vec![38]
            }
            Self::Hit(Stuff::Hemp | Stuff::Rubber | Stuff::Clay | Stuff::Glass) => vec![26],
            Self::Secret | Self::Split => vec![30, 50, 30, 50, 120],
            Self::Hit(Stuff::Turf | Stuff::Leaves) => vec![14],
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
            Event::Took(Pick::Mark(_) | Pick::Detour(_)) => vec![Self::Hit(Stuff::Leaves)],
            Event::Took(Pick::Gift(_)) => vec![Self::Star(0)],
            Event::Tick => vec![Self::Tick],
            Event::Settled(record) if record.hit.is_none() => vec![Self::Whistle],
            Event::Loosed(draw) => vec![Self::Loose(*draw as f32)],
            Event::Struck => Self::of_the_hit(game),
            Event::Landed => [Self::of_the_arrow(game), Self::of_the_score(game)].concat(),
            _ => Vec::new(),
        }
    }

    /// The wind's clock as the props on show have it, s.
    pub fn moment(state: &FrameState) -> f64 {
        state
            .watched()
            .map_or(state.time(), |last| last.loose.time + state.shot_time())
    }

    /// Those of the props, and of what the arrow on show has passed, since an earlier [moment](Self::moment).
    pub fn of_the_props(state: &FrameState, since: f64) -> Vec<Self> {
        /// A longer gap is a jump in time, in which nothing is heard, s.
        const LONGEST: f64 = 0.3;
        let now = Self::moment(state);
        let noises = match (state.watched(), state.game.scenery()) {
            _ if now - since > LONGEST => Vec::new(),
            (Some(last), _) => last.noises(since - last.loose.time, now - last.loose.time),
            (None, Some((scenery, _))) if state.motion.act == Act::Aiming => {
                scenery.noises(since, now)
            }
            _ => Vec::new(),
        };
        let cue = |noise: Noise| match noise.knock {
            Some(impulse) => Self::Knock(noise.stuff, impulse as f32),
            None => Self::Hit(noise.stuff),
        };
        noises.into_iter().map(cue).collect()
    }

    /// That of a rival who shoots while you do, since their arrow's clock was at `before`, s.
    pub fn of_the_rival(game: &Snapshot, before: Option<f64>) -> Option<Self> {
        let shot = game
            .rival
            .filter(|_| game.contest.rules().is_side_by_side())?;
        let passed = before?..shot.clock;
        let moments = [
            (0.0, Self::RivalsLoose),
            (shot.played?.hit().pose.time, Self::RivalsHit),
        ];
        Some(
            moments
                .into_iter()
                .find(|(time, _)| passed.contains(time))?
                .1,
        )
    }

    fn of_the_hit(game: &Snapshot) -> Vec<Self> {
        let Some(last) = game.last else {
            return Vec::new();
        };
        let mut cues = vec![Self::Hit(last.stuff())];
        if let Some(quiver) = last.shot.quiver().filter(|_| last.hit().stuck) {
            cues.push(Self::Buzz {
                hz: quiver.hz() as f32,
                decay_time: quiver.decay_time() as f32,
                size: quiver.amplitude() as f32,
            });
        }
        cues
    }

    fn of_the_arrow(game: &Snapshot) -> Vec<Self> {
        let Some(record) = game.last.map(|last| &last.record) else {
            return Vec::new();
        };
        let in_a_row = game.contest.tally(record.archer).golds_in_a_row;
        if record.split {
            vec![Self::Split, Self::Applause(1.0)]
        } else if record.secret {
            vec![Self::Secret]
        } else if in_a_row > 0 && record.archer != Role::Rival {
            vec![Self::Gold(in_a_row)]
        } else {
            Vec::new()
        }
    }

    fn of_the_score(game: &Snapshot) -> Vec<Self> {
        let contest = game.contest;
        let set = contest.sets().and_then(|sets| sets.result());
        let has_friend = contest.rules().opponent() == Some(Entrant::Friend);
        match (contest.is_finished(), contest.result(), set) {
            _ if let Some((_, call)) = contest.bout().and_then(Bout::call) => match call {
                windage_game::Call::Set => vec![Self::Star(0)],
                windage_game::Call::Matched => vec![Self::Applause(0.45)],
                windage_game::Call::Letter => vec![Self::Defeat],
                _ => Vec::new(),
            },
            (true, Some(Ordering::Less), _) if !has_friend => vec![Self::Defeat],
            (true, None, _) if contest.run().is_some() => vec![Self::Defeat],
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
