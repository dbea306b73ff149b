//! Saving a backup, and restoring one.

use super::context::Context;
use crate::view::action::Action;
use crate::view::panel::Panel;
use crate::words::screen as p;

pub fn panel(context: &Context) -> Panel {
    let restore = if context.is_a_page {
        context.button(p::RESTORE, Action::PickFile)
    } else {
        let from = if context.takes_drops {
            p::RESTORE_OR_DROP
        } else {
            p::RESTORE_FROM_DOWNLOADS
        };
        let row = context.button(p::RESTORE, Action::RestoreLatest);
        row.detailed(context.say(from))
    };
    let rows = vec![
        context.button(p::SAVE_A_BACKUP, Action::BackUp),
        restore,
        context.back(),
    ];
    let blocks = vec![context.text(p::BACKUP_IS)];
    Panel::new(context.say(p::BACKUP), blocks, rows)
}
