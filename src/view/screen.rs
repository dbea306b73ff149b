//! The screens that can stand over the shooting line, and their stack.

use super::replay::Replay;
use super::workbench::{Naming, Page};
use windage_game::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    /// What a newcomer sees in place of Home.
    Welcome,
    Home,
    /// Asks a newcomer to the course.
    Invitation,
    Pause,
    /// The rules as chosen so far. Nothing comes of them until the round is started.
    NewRound(Box<Rules>),
    Rivals,
    /// Your trophies, medals and stamps.
    Cabinet,
    /// The duels that are open, and the ways to begin one.
    Duels,
    /// The names of those who are about to duel on this device.
    Lineup(Vec<String>),
    /// One of them, counted from 0, as it is typed.
    PlayerName(usize, Naming),
    /// The rovings that there are to take up.
    Rovings,
    /// A roving's cards or gifts, or a duel's spots. The game goes on under it.
    Choice,
    /// The course's.
    Map,
    /// The book of its secrets.
    Secrets,
    /// One page of the shelf, from 0.
    Games(usize),
    /// The game with this name.
    Game(String),
    /// Asks before deleting it.
    Delete(String),
    Backup,
    /// A message with a link, which the clipboard would not take.
    Link(String),
    Workshop(Page),
    Settings,
    /// The controls, and advice for the game in hand.
    Help,
    /// The controls, and a line on each mode.
    Modes,
    Ending,
    Replay(Replay),
}

impl Screen {
    /// Whether it is the first screen, which stands over the field and not over a game.
    pub fn is_home(&self) -> bool {
        matches!(self, Self::Welcome | Self::Home)
    }
}

pub struct Layer {
    pub screen: Screen,
    /// The row that keys act on, once one has been moved to.
    pub focus: Option<usize>,
}

/// With none, the player is on the line. The game stands still under any but `Choice`.
#[derive(Default)]
pub struct Stack(Vec<Layer>);

impl Stack {
    pub fn top(&self) -> Option<&Layer> {
        self.0.last()
    }

    /// The one on top.
    pub fn screen(&self) -> Option<&Screen> {
        Some(&self.top()?.screen)
    }

    pub fn screen_mut(&mut self) -> Option<&mut Screen> {
        Some(&mut self.top_mut()?.screen)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn top_mut(&mut self) -> Option<&mut Layer> {
        self.0.last_mut()
    }

    /// The screen that the others were opened from.
    pub fn bottom(&self) -> Option<&Screen> {
        self.0.first().map(|layer| &layer.screen)
    }

    /// Whether this screen is open, on top or under others.
    pub fn has(&self, screen: &Screen) -> bool {
        self.0.iter().any(|layer| layer.screen == *screen)
    }

    pub fn push(&mut self, screen: Screen) {
        self.0.push(Layer {
            screen,
            focus: None,
        });
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
