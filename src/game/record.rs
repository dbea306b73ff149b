//! The saved round: a line of JSON for the rules, then one for each arrow.

use super::{ArrowChoice, Attempt, Round, Rules};
use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};
use windage_archery::{Limit, Shot, Struck};

const FORMAT: &str = "windage-round";
const VERSION: u32 = 1;

/// One arrow: its inputs at full precision, its result, and where it came to rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub time_s: f64,
    pub hold_m: DVec2,
    pub draw: f64,
    pub arrow: ArrowChoice,
    pub hit: Struck,
    pub stuck: bool,
    pub score: u32,
    pub right_m: Option<f64>,
    pub up_m: Option<f64>,
    pub tip_m: DVec3,
    pub axis: DVec3,
    pub roll_rad: f64,
}

impl Record {
    pub fn new(attempt: Attempt, arrow: ArrowChoice, shot: &Shot) -> Self {
        let rest = shot.pose(shot.duration());
        Self {
            time_s: attempt.time,
            hold_m: attempt.hold,
            draw: attempt.draw,
            arrow,
            hit: shot.struck(),
            stuck: shot.impact().stuck,
            score: shot.score(),
            right_m: shot.crossing().map(|spot| spot.x),
            up_m: shot.crossing().map(|spot| spot.y),
            tip_m: rest.tip,
            axis: rest.axis,
            roll_rad: rest.roll,
        }
    }

    pub fn attempt(&self) -> Attempt {
        Attempt {
            hold: self.hold_m,
            draw: self.draw,
            time: self.time_s,
        }
    }

    /// Where it crossed the face's plane.
    pub fn spot(&self) -> Option<DVec2> {
        Some(DVec2::new(self.right_m?, self.up_m?))
    }

    pub fn matches(&self, other: &Self) -> bool {
        let crossed_alike = match (self.spot(), other.spot()) {
            (Some(a), Some(b)) => a.distance(b) <= 1e-6,
            (a, b) => a == b,
        };
        (self.score, self.hit, self.stuck) == (other.score, other.hit, other.stuck)
            && crossed_alike
            && self.tip_m.distance(other.tip_m) <= 1e-6
    }

    /// Refuses what no game wrote, and could not be counted or drawn.
    fn check(&self, rules: &Rules) -> Result<(), windage_archery::Error> {
        Limit::new("score", 0.0, rules.face.rings().into(), "").check(self.score.into())?;
        Limit::new("time_s", 0.0, 1e11, "").check(self.time_s)?;
        Limit::new("the length of tip_m", 0.0, 1e5, "").check(self.tip_m.length())?;
        Limit::new("roll_rad", -1e9, 1e9, "").check(self.roll_rad)?;
        if let ArrowChoice::Own(own) = &self.arrow {
            own.check()?;
        }
        Ok(())
    }

    pub fn line(&self) -> String {
        line(self)
    }
}

#[derive(Serialize, Deserialize)]
struct Stamp {
    format: String,
    version: u32,
}

/// A round's first line.
pub fn header(rules: &Rules) -> String {
    #[derive(Serialize)]
    struct Header<'a> {
        #[serde(flatten)]
        stamp: Stamp,
        #[serde(flatten)]
        rules: &'a Rules,
    }
    line(&Header {
        stamp: Stamp {
            format: FORMAT.into(),
            version: VERSION,
        },
        rules,
    })
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data with string keys is always JSON") + "\n"
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct Unreadable {
    pub line: usize,
    pub reason: String,
}

impl Unreadable {
    fn at(line: usize, reason: impl ToString) -> Self {
        // Each line is parsed alone, so the parser's own line number is always 1.
        Self {
            line,
            reason: reason.to_string().replace("at line 1 column", "at column"),
        }
    }
}

/// A round that has been read.
pub struct Saved {
    pub round: Round,
    /// How many bytes of the text hold it. Any after them are a torn last line.
    pub whole: usize,
}

/// A line that holds a whole value, however wrong, was written in full, and must not be dropped.
fn is_torn(line: &str) -> bool {
    !matches!(
        serde_json::Deserializer::from_str(line)
            .into_iter::<serde::de::IgnoredAny>()
            .next(),
        Some(Ok(_))
    )
}

/// Reads a round. Its stored results are taken as they stand, and nothing is flown again.
pub fn read(text: &str) -> Result<Saved, Unreadable> {
    let mut whole = 0;
    let mut lines = (1..)
        .zip(text.split_inclusive('\n'))
        .filter_map(|(number, line)| {
            whole += line.len();
            (!line.trim().is_empty()).then_some((number, line, whole))
        });
    let (number, first, mut end) = lines
        .next()
        .ok_or_else(|| Unreadable::at(1, "the file is empty"))?;
    let foreign = |why: &dyn std::fmt::Display| {
        Unreadable::at(
            number,
            format!("this does not begin a Windage round: {why}"),
        )
    };
    let Stamp { format, version } = serde_json::from_str(first).map_err(|error| foreign(&error))?;
    if format != FORMAT {
        return Err(foreign(&format!("its format is not \"{FORMAT}\"")));
    }
    if version != VERSION {
        return Err(Unreadable::at(
            number,
            format!("its format version is {version}, and this release reads {VERSION}"),
        ));
    }
    let rules = serde_json::from_str(first).map_err(|error| Unreadable::at(number, error))?;
    let mut round = Round::new(rules).map_err(|error| Unreadable::at(number, error))?;
    let mut lines = lines.peekable();
    while let Some((number, line, after)) = lines.next() {
        let record: Record = match serde_json::from_str(line) {
            Ok(record) => record,
            Err(_) if lines.peek().is_none() && is_torn(line) => {
                return Ok(Saved { round, whole: end });
            }
            Err(error) => return Err(Unreadable::at(number, error)),
        };
        record
            .check(round.rules())
            .map_err(|reason| Unreadable::at(number, reason))?;
        round.add(record);
        end = after;
    }
    Ok(Saved {
        round,
        whole: text.len(),
    })
}
