//! A link that the clipboard would not take.

use super::context::Context;
use crate::view::action::Action;
use crate::view::panel::{Block, Panel};
use crate::words::screen as p;

/// A `message` with a link, to be copied by hand.
pub fn panel(context: &Context, message: &str) -> Panel {
    let save = context.button(p::SAVE_THE_LINK, Action::SaveLink(message.into()));
    let address = message.lines().last().unwrap_or_default();
    let blocks = vec![
        Block::News(context.say(p::NOT_COPIED).into()),
        Block::Text(address.into()),
    ];
    Panel::new(context.say(p::LINK), blocks, vec![save, context.back()])
}
