//! A screen as data: its words and its widgets. The HUD lays it out, and input works it.

use super::action::{Action, Level};
use super::workbench::Workbench;
use windage_game::{Medal, Place};

pub enum Widget {
    /// It cannot be used yet.
    Locked,
    Button(Action),
    /// A value, and what turns it back and on.
    Choice(String, Box<[Action; 2]>),
    Slider(Level, u8),
}

pub struct Row {
    pub name: String,
    /// A few more words, under the name.
    pub detail: Option<String>,
    pub widget: Widget,
    /// Whether it is the one thing to do next, and so is drawn larger.
    pub is_leading: bool,
}

impl Row {
    pub fn new(name: impl Into<String>, widget: Widget) -> Self {
        Self {
            name: name.into(),
            detail: None,
            widget,
            is_leading: false,
        }
    }

    pub fn button(name: impl Into<String>, action: Action) -> Self {
        Self::new(name, Widget::Button(action))
    }

    /// `turn` is given −1 and 1.
    pub fn choice(name: &str, value: impl Into<String>, turn: impl Fn(isize) -> Action) -> Self {
        Self::new(
            name,
            Widget::Choice(value.into(), Box::new([turn(-1), turn(1)])),
        )
    }

    pub fn detailed(mut self, detail: impl Into<String>) -> Self {
        self.detail = Some(detail.into());
        self
    }

    pub fn leading(mut self) -> Self {
        self.is_leading = true;
        self
    }

    /// What Enter, or a press on its name, does.
    pub fn pressed(&self) -> Option<Action> {
        match &self.widget {
            Widget::Button(action) => Some(action.clone()),
            Widget::Choice(..) => self.turned(true),
            Widget::Locked | Widget::Slider(..) => None,
        }
    }

    /// What the left and right keys do.
    pub fn turned(&self, onwards: bool) -> Option<Action> {
        match &self.widget {
            Widget::Choice(_, turns) => Some(turns[usize::from(onwards)].clone()),
            Widget::Slider(level, value) if onwards => Some(level.set(value + 1)),
            Widget::Slider(level, value) => Some(level.set(value.saturating_sub(1))),
            Widget::Locked | Widget::Button(_) => None,
        }
    }
}

/// Something to read, above the rows or beside them.
pub enum Block {
    Text(String),
    /// The same, to be noticed.
    News(String),
    /// A name that the player has given.
    Name(String),
    /// What to do, and how.
    Table(Vec<[&'static str; 2]>),
    /// Your arrows on the face, beside any medal that they have won.
    Group(Option<Medal>),
    /// So many of a station's stars.
    Stars(u32),
    /// Each station's secret.
    Stamps,
    /// The marks of the roving in hand.
    Path,
    /// The letters of so many players, in the duel in hand.
    Letters(usize),
    /// Shelves of what has been won.
    Cabinet,
}

/// One of the course's places, on its map.
pub struct Region {
    pub place: Place,
    pub name: &'static str,
    /// What opens it, until it is open.
    pub shut: Option<String>,
}

/// A station on the map.
pub struct Stop {
    pub number: u8,
    pub place: Place,
    pub stars: u32,
    /// Whether they were earned with no aids and at least normal sway.
    pub is_unaided: bool,
    pub is_next: bool,
}

/// Each stop is the panel's row of the same index, and two more rows open the book of secrets and go back.
pub struct Map {
    pub places: Vec<Region>,
    pub stops: Vec<Stop>,
    /// How many stars have been earned.
    pub tally: String,
    /// What opens the next place.
    pub opens: Option<String>,
}

#[derive(Default)]
pub struct Panel {
    pub title: String,
    pub blocks: Vec<Block>,
    pub rows: Vec<Row>,
    /// The row that keys act on.
    pub focus: usize,
    /// Whether it keeps to one side, so that the scene can be seen.
    pub aside: bool,
    /// Whether it keeps clear of the top of an upright screen, where a page has a link of its own.
    pub has_headroom: bool,
    /// How many of its last rows are small buttons, side by side.
    pub footer: usize,
    /// With one, the rows are drawn as its stations.
    pub map: Option<Map>,
    /// With one, it is laid out as the workshop.
    pub workbench: Option<Workbench>,
    /// Whether all its rows but the last are drawn as the things that are on offer.
    pub is_a_choice: bool,
}

impl Panel {
    pub fn new(title: impl Into<String>, rows: Vec<Row>) -> Self {
        Self {
            title: title.into(),
            rows,
            ..Self::default()
        }
    }
}
