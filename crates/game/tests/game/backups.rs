//! A backup holds everything, and restoring one takes nothing away.

use super::*;

fn backup_of(store: &Memory) -> String {
    Shelf::open(Box::new(store.beside())).backup().unwrap()
}

fn restore(session: &mut Session, text: &str) -> (usize, usize) {
    let restored = session.restore(&Backup::read(text).unwrap()).unwrap();
    (restored.games, restored.known)
}

fn everything(store: &Memory) -> Vec<(String, Option<String>)> {
    let with_text = |(name, _): (String, _)| (name.clone(), store.read(&name).unwrap());
    store.names().into_iter().map(with_text).collect()
}

#[test]
fn a_new_device_gets_everything_and_a_second_restore_changes_nothing() {
    let old = well_played();
    let mut session = open(&old, &practice());
    session.shelf.settings.left_handed = true;
    session.shelf.settings.volume = 2;
    session.shelf.settings.quality = Some(Quality::High);
    assert!(session.shelf.settings.needs_a_backup());
    let backup = session.backup().unwrap();
    assert!(!settings_of(&old).needs_a_backup());

    let new = Memory::default();
    let mut session = open(&new, &practice());
    session.shelf.settings.volume = 9;
    assert_eq!(restore(&mut session, &backup), (6, 0));
    let settings = settings_of(&new);
    assert_eq!(won(&settings), all_of_it());
    assert_eq!(
        (settings.left_handed, settings.volume, settings.quality),
        (true, 9, None)
    );
    assert_eq!(listed(&new).len(), 6);
    let arrows = |store| {
        listed(store)
            .into_iter()
            .map(|(_, arrows)| arrows)
            .collect::<Vec<_>>()
    };
    assert_eq!(arrows(&new), arrows(&old));
    assert_eq!(session.contest().records().len(), 6);

    let before = everything(&new);
    assert_eq!(restore(&mut session, &backup), (0, 6));
    assert_eq!(everything(&new), before);
}

#[test]
fn a_round_goes_to_and_fro_and_where_it_has_forked_both_branches_stay() {
    let [desk, phone] = [(); 2].map(|()| Memory::default());
    let [mut at_desk, mut on_phone] = [&desk, &phone].map(|store| open(store, &practice()));
    shoot(&mut at_desk, 2);
    let early = at_desk.backup().unwrap();
    restore(&mut on_phone, &early);
    shoot(&mut on_phone, 3);
    assert_eq!(restore(&mut at_desk, &on_phone.backup().unwrap()), (1, 0));
    assert_eq!(restore(&mut at_desk, &early), (0, 1));
    shoot(&mut at_desk, 1);
    holds(&desk, &[("round", 6)]);

    on_phone.command(Command::Skip);
    on_phone.command(Command::Typed {
        hold: DVec2::ZERO,
        wait: 1.0,
    });
    keep(&mut on_phone, "Kestrel", 1);
    keep(&mut at_desk, "Kestrel", 2);
    for _ in 0..2 {
        restore(&mut at_desk, &on_phone.backup().unwrap());
        holds(&desk, &[("round", 6), ("round-1", 6)]);
        assert_eq!(won(&settings_of(&desk)).4, ["Kestrel", "Kestrel 2"]);
    }
}

#[test]
fn one_downloaded_game_is_loaded_with_its_stars() {
    let game = well_played().read("course-2").unwrap().unwrap();
    let store = Memory::default();
    let mut session = open(&store, &practice());
    assert_eq!(
        [(); 2].map(|()| restore(&mut session, &game)),
        [(1, 0), (0, 1)]
    );
    holds(&store, &[("course-1", 3), ("round", 0)]);
    assert_eq!(settings_of(&store).progress.all_stars(), 3);
}

#[test]
fn a_backup_has_the_arrows_that_the_store_would_not_take_and_the_files_that_cannot_be_read() {
    let mut full = Memory::default();
    full.write("notes-unreadable-1", "{ oops").unwrap();
    let mut session = open(&full, &practice());
    full.refuse(true);
    shoot(&mut session, 2);
    session.switch(&daily(), NOW).unwrap();
    shoot(&mut session, 1);
    let new = Memory::default();
    let backup = session.backup().unwrap();
    let mut session = open(&new, &practice());
    assert_eq!(
        [(); 2].map(|()| restore(&mut session, &backup)),
        [(3, 0), (0, 3)]
    );
    assert_eq!(new.read("restored-unreadable-1"), Ok(Some("{ oops".into())));
    let arrows = Shelf::games(&new).filter_map(|entry| entry.game.ok());
    assert_eq!(arrows.map(|game| game.records().len()).sum::<usize>(), 3);
}

#[test]
fn a_backup_that_is_cut_changed_or_newer_is_refused() {
    let backup = backup_of(&well_played());
    for end in (0..backup.len() - 1).step_by(101) {
        assert!(Backup::read(&backup[..end]).is_err(), "cut at {end}");
    }
    for (from, to, cause) in [
        ("score\\\":3", "score\\\":2", "not as it was written"),
        ("Kestrel", "Kestrek", "not as it was written"),
        ("\"version\":1", "\"version\":2", "version is 2"),
    ] {
        let refusal = Backup::read(&backup.replacen(from, to, 1)).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_backup_mends_the_games_that_have_been_damaged_since() {
    let mut store = well_played();
    let backup = backup_of(&store);
    let before = listed(&store);
    for name in ["round", "match-1", "daily-1"] {
        let text = store.read(name).unwrap().unwrap();
        store
            .write(name, &text.replacen("\"draw\"", "draw", 1))
            .unwrap();
    }
    let mut session = open(&store, &practice());
    assert_eq!(restore(&mut session, &backup), (3, 3));
    store.remove("round-unreadable-1").unwrap();
    assert_eq!(listed(&store), before);
    assert_eq!(backup_of(&store).matches("\\\"hit\\\":null").count(), 0);
}
