//! What only the window says.

use super::Words;
use glam::DVec2;
use windage_game::{Difficulty, Sway};

phrases! { "screen":
    // The HUD.
    TOTAL, ARROWS, LAST_SIX, BEST_SIX, RECORD, FRIENDS_TOTAL, TO_BEAT, BEAT_THAT(total),
    LEFTWARD, RIGHTWARD, SET(number), SHOOT_OFF,
    SECONDS_LEFT(seconds), SPEED_UNIT, FORCE(force), AT_THE_LOOSE, FULL_DRAW, TIRING, LANDS_HERE,
    TARGET_THIS_WAY, CROSS_THIS_WAY, PASSED_HERE, STRUCK_HERE, LANDED_HERE, WAS_HERE, STILL_MOVING,
    FRIEND_SCORED(score), WHOSE_TURN(name), YOUR_TURN, DIAL_SAYS(offset), RINGS_LEFT(rings),
    RINGS_RIGHT(rings), RINGS_HIGH(rings), RINGS_LOW(rings), HINT_MOUSE, HINT_TOUCH, HINT_PAD,
    HINT_DRAWN, HINT_CROSS, HINT_DIAMOND, HINT_SCALE(rings), HINT_BOX, HINT_RIBBONS, HINT_FLOAT, TOO_SOON, SLOW_MOTION(slowness),
    QUIVER(frequency, amplitude), REPLAY, SKIP, MENU, BACK, PLAY, PAUSE, NEXT_VIEW, WHOLE_ARC,
    FROM_SIDE, FROM_ABOVE, BALANCE_POINT, WEIGHT(force), DRAG(force), VANES(force),
    CROSS_FLOW(force), IN_CALM_AIR, REPLAY_FACTS(distance, speed, attack, spin),
    ARC_FACTS(distance, height, drift),
    // Arrows.
    ARROW, PULLED,
    // Home and the ladder.
    HOME, PRACTICE_IS, PRACTICE_SO_FAR(total), MATCH_IS, MATCH_GOES_ON(name, ours, theirs),
    LADDER_SO_FAR(beaten, name), LADDER_DONE, DAILY_IS, DAILY_GOES_ON(shot, arrows),
    DAILY_DONE(total, streak), DAILY_WAITS(streak), FRIEND_IS,
    BEATEN(about), LOCKED(about), GOES_ON_AT(ours, theirs), QUIT, PLAY_NEXT, BEGIN, TODAYS_DAILY,
    MATCH_AGAINST(name), EVERYTHING_ELSE, TRY_THE_COURSE, KEEP_PRACTISING,
    // The course.
    COURSE_IS(stations), COURSE_SO_FAR(stars, most, station), COURSE_DONE(stars),
    LAST_STATION(stars, most), STARS_OF(stars, most), OPENS_AT(stars), MAP, RETRY, START_OVER,
    NEXT_STATION(station), ALL_THE_STARS, NEW_STARS, FRIENDS_ARROWS, ARROW_IS(name),
    SIGHT_IS(distance), DIAL_TICKS(ticks, side), UNMARKED_ARC_FACTS(height, drift),
    UNMARKED_REPLAY_FACTS(speed, attack, spin),
    SECRETS_OF(found, most), SECRETS_ARE, GIVEN_BACK, WHAT_IT_DID,
    // Turning, and clips.
    LOOK, DONE_LOOKING, TO_THE_TARGET, HINT_LOOK, HINT_LOOK_TOUCH, HINT_CALM_MARK, KEYS_TURN,
    TOUCH_TURN, PAD_TURN, CLIP, SAVE_CLIP, MAKING_THE_CLIP,
    // Pausing.
    PAUSED, RESUME, PULL_ARROWS, NEW_ROUND, NEW_MATCH, DIFFICULTY, BOW, DISTANCE, START, CANCEL,
    OLD_ROUND_STAYS, SHARE, SHARED, SHARED_FROM_PAGE,
    // The shelf.
    SAVED_GAMES, SAVED_GAME, PAGE, UNREADABLE, ARROWS_AND_TOTAL(arrows, total), IN_HAND, GO_ON,
    LOOK_AT, DOWNLOAD, SAVED_AS(name), DELETE, DELETE_IT, DELETE_FOR_GOOD, KEEP, DELETED, PASTE,
    NO_LINK, OPEN_A_FILE, ELSEWHERE, DAILY_IS_LOST, ANOTHER_COUNTS, UNAIDED(about), UNAIDED_IS,
    ROUND_PUT_ASIDE, GONE, OWN_ARROW_WAITS, NOT_COPIED, LINK, SAVE_THE_LINK,
    // Backups.
    BACKUP, BACKUP_IS, SAVE_A_BACKUP, RESTORE, RESTORE_FROM_DOWNLOADS, RESTORE_OR_DROP, NO_BACKUP,
    MAY_BE_CLEARED,
    // Settings.
    SETTINGS, SENSITIVITY, INVERTED_AIM, LEFT_HANDED, VOLUME, REDUCED_MOTION, QUALITY, LANGUAGE,
    OWN_LANGUAGE, SWAY, CLOCK, ON, OFF, QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_LOWERED, AIDS,
    AIDS_AT_FIRST, VIBRATION,
    // Endings.
    AGAIN, NEXT_RIVAL(name), CHALLENGE, ANSWER, SAVE_PICTURE, AVERAGES(ours, theirs),
    FIRST_COUNTS(total), STREAK(streak), BEST_DAILY, NO_AIDS,
    // Help.
    HELP, KEYS_DRAW, KEYS_AIM, KEYS_LOOSE, KEYS_LET_DOWN, KEYS_CENTRE, KEYS_OWN_ARROW, KEYS_RETRY,
    KEYS_ARROW, KEYS_SIGHT, TOUCH_DRAW, TOUCH_AIM, TOUCH_LOOSE, TOUCH_LET_DOWN, HELP_PRACTICE,
    HELP_MATCH, HELP_DAILY, HELP_COURSE(first, second, third), HELP_COURSE_WIND(drift),
    HELP_WIND(rings, drift), HELP_NO_ADVICE, HELP_SKILLS, PAD_DRAW, PAD_AIM, PAD_LET_DOWN,
    PAD_CENTRE, PAD_RETRY, PAD_ARROW, PAD_SIGHT, ABOUT_PRACTICE, ABOUT_COURSE, ABOUT_MATCH,
    ABOUT_DAILY, ABOUT_DUEL, ABOUT_ROVING, ABOUT_WORKSHOP, ABOUT_WIND, ABOUT_AIDS, ABOUT_WORDS,
}

impl Words {
    pub fn sway(self, sway: Sway) -> &'static str {
        match sway {
            Sway::Off => self.say(OFF),
            Sway::Easy => self.difficulty(Difficulty::Easy),
            Sway::Normal => self.difficulty(Difficulty::Normal),
            Sway::Hard => self.difficulty(Difficulty::Hard),
        }
    }

    /// Where the dial would have the pin held, for a drift of so many of a station's ticks right.
    pub fn dial_advises(self, drift: f64) -> String {
        let way = if drift > 0.0 { LEFTWARD } else { RIGHTWARD };
        let ticks = format!("{:.1}", drift.abs());
        self.fill(DIAL_TICKS, &[&ticks, &self.say(way)])
    }

    /// The same for a drift of so many rings right and up.
    pub fn dial_says(self, drift: DVec2) -> String {
        let rings = drift.round().abs();
        let across = if drift.x > 0.0 {
            RINGS_LEFT
        } else {
            RINGS_RIGHT
        };
        let mut said = self.fill(across, &[&rings.x]);
        if rings.y > 0.0 {
            let up = if drift.y > 0.0 { RINGS_LOW } else { RINGS_HIGH };
            said += &self.fill(up, &[&rings.y]);
        }
        self.fill(DIAL_SAYS, &[&said])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dial_always_says_where_to_aim() {
        let words = Words::default();
        assert!(
            words
                .dial_says(DVec2::new(13.0, 3.0))
                .ends_with("aim 13 left, 3 low")
        );
        assert!(words.dial_advises(1.9).ends_with("aim 1.9 ticks left"));
    }
}
