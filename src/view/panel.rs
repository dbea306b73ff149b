//! A screen as data: its words and its widgets. The HUD lays it out, and input works it.

use super::action::{Action, Level};
use super::screen::Screen;
use super::workbench::Workbench;
use windage_game::{Medal, Place, Request};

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

    pub fn opens(name: impl Into<String>, screen: Screen) -> Self {
        Self::button(name, Action::Open(screen))
    }

    pub fn plays(name: impl Into<String>, request: Request) -> Self {
        Self::button(name, Action::play(request))
    }

    /// `turn` is given −1 and 1.
    pub fn choice(name: &str, value: impl Into<String>, turn: impl Fn(isize) -> Action) -> Self {
        let turns = Box::new([turn(-1), turn(1)]);
        Self::new(name, Widget::Choice(value.into(), turns))
    }

    pub fn detailed(mut self, detail: impl Into<String>) -> Self {
        self.detail = Some(detail.into());
        self
    }

    pub fn locked_unless(mut self, is_open: bool) -> Self {
        if !is_open {
            self.widget = Widget::Locked;
        }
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

/// How a panel is laid out.
pub enum Look {
    /// In the middle of the screen.
    Central,
    /// To one side, so that the scene can be seen.
    Aside,
    /// Its rows are the stations of this.
    Map(Map),
    Workshop(Box<Workbench>),
    /// All its rows but the last are the things that are on offer.
    Choice,
}

pub struct Panel {
    pub title: String,
    pub blocks: Vec<Block>,
    pub rows: Vec<Row>,
    pub look: Look,
    /// The row that keys act on.
    pub focus: usize,
    /// Whether it keeps clear of the top of an upright screen, where a page has a link of its own.
    pub has_headroom: bool,
    /// How many of its last rows are small buttons, side by side.
    pub footer: usize,
}

impl Panel {
    pub fn new(title: impl Into<String>, blocks: Vec<Block>, rows: Vec<Row>) -> Self {
        Self {
            title: title.into(),
            blocks,
            rows,
            look: Look::Central,
            focus: 0,
            has_headroom: false,
            footer: 0,
        }
    }

    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn aside(self) -> Self {
        self.with_look(Look::Aside)
    }

    pub fn focused_on(self, focus: usize) -> Self {
        Self { focus, ..self }
    }
}
