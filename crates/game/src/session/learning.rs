//! When a player has learnt enough for each hint to go.

use crate::modes::Contest;
use crate::shot::Role;
use crate::storage::Settings;

/// The hint of the controls goes after so many scoring arrows, and that of contests after so many
/// of any kind.
const LEARNT_CONTROLS: usize = 2;
const LEARNT_CONTESTS: usize = 6;
/// That of the diamond goes after so many in one game with no aids.
const LEARNT_THE_DIAMOND: usize = 4;

pub(super) fn note_learning(settings: &mut Settings, contest: &Contest, has_aids: bool) {
    if contest.records().last().is_some_and(|record| record.typed) {
        return;
    }
    let aimed = || {
        let records = contest.all_records();
        records.filter(|record| record.archer == Role::You && !record.typed)
    };
    if !settings.knows_controls {
        settings.knows_controls =
            aimed().filter(|record| record.score > 0).count() >= LEARNT_CONTROLS;
    }
    if !settings.knows_the_diamond && !has_aids {
        settings.knows_the_diamond = aimed().count() >= LEARNT_THE_DIAMOND;
    }
    if !settings.knows_contests && contest.rules().is_a_contest() {
        settings.knows_contests = aimed().count() >= LEARNT_CONTESTS;
    }
}
