//! The rules, played as the window and the terminal play them.

/// The fixture was made by the first release's libraries. The browser's test reads it too.
#[test]
fn shots_fly_as_they_did_in_the_first_release() {
    let released = include_str!("shots.hash");
    assert_eq!(windage_game::fingerprint().unwrap(), released.trim());
}
