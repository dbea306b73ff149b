//! What things are called.

use super::Words;
use windage_game::{Contest, Difficulty, Entrant, Mode, Oddity, Rival, Rules, Sway};
use windage_notation::{Preset, text::figures};

phrases! { "names":
    METRES(number), EASY, NORMAL, HARD, LONGBOW, RECURVE, COMPOUND, OLYMPIC, BAREBOW, HUNTER,
    OWN_BOW, PRACTICE, MATCH, DAILY, COURSE, ROVING, DUEL, CHALLENGE, YOU, FRIEND, NOVICE, CLUB, COUNTY, NATIONAL,
    CHAMPION, FIXED_WIND(speed), STEADY, VACUUM, AIR_DENSITY(density), NO_GRAVITY, GRAVITY(gravity),
    POINT_MASS, NO_SWAY, EASY_SWAY, HARD_SWAY, FACE(diameter),
}

impl Words {
    /// As in "Normal · Recurve · 40 m", or "Daily · 2026-12-25 · 70 m".
    pub fn title(self, contest: &Contest) -> String {
        let rules = contest.rules();
        if let Some(roving) = rules.as_roving() {
            return format!("{} · {}", self.say(ROVING), self.route(roving.route));
        }
        if let Some(duel) = rules.as_duel() {
            return self.title_of_a_duel(contest, duel);
        }
        if let Some(station) = rules.station() {
            let kind = if contest.ghosts().is_empty() {
                COURSE
            } else {
                CHALLENGE
            };
            return format!("{} · {}", self.say(kind), self.station(station));
        }
        let distance = self.distance(rules.venue.distance);
        let (kind, detail) = match (rules.as_daily(), rules.opponent()) {
            (Some(daily), _) if contest.ghosts().is_empty() => {
                (self.mode(Mode::Daily), daily.date.to_string())
            }
            (Some(daily), _) => (self.say(CHALLENGE), daily.date.to_string()),
            (None, Some(opponent)) => (self.mode(Mode::Match), self.entrant(opponent).into()),
            (None, None) => (self.difficulty(rules.difficulty), self.bow(rules).into()),
        };
        format!("{kind} · {detail} · {distance}")
    }

    /// All that is unusual about a game, if anything is.
    pub fn oddities(self, rules: &Rules) -> Option<String> {
        let rounded = |value: f64| figures((value * 100.0).round() / 100.0);
        let say = |oddity| match oddity {
            Oddity::FixedWind(wind) => self.fill(FIXED_WIND, &[&rounded(wind.speed)]),
            Oddity::Steady => self.say(STEADY).into(),
            Oddity::AirDensity(0.0) => self.say(VACUUM).into(),
            Oddity::AirDensity(density) => self.fill(AIR_DENSITY, &[&rounded(density)]),
            Oddity::Gravity(0.0) => self.say(NO_GRAVITY).into(),
            Oddity::Gravity(gravity) => self.fill(GRAVITY, &[&rounded(gravity)]),
            Oddity::PointMass => self.say(POINT_MASS).into(),
        };
        let mut parts: Vec<String> = rules.oddities().into_iter().map(say).collect();
        if rules.is_a_contest() {
            let usual = Rules::against(
                rules.host().map_or(Entrant::Friend, Entrant::Rival),
                0,
                Sway::Normal,
                true,
            );
            // A station's bow and target are its own.
            let is_on_the_field = rules.station().is_none();
            if is_on_the_field && rules.preset() != usual.preset() {
                parts.push(self.bow(rules).into());
            }
            if is_on_the_field && rules.venue.face != usual.venue.face {
                parts.push(self.fill(FACE, &[&(rules.venue.face.radius() * 200.0).round()]));
            }
            match rules.sway {
                Sway::Off => parts.push(self.say(NO_SWAY).into()),
                Sway::Easy => parts.push(self.say(EASY_SWAY).into()),
                Sway::Normal => {}
                Sway::Hard => parts.push(self.say(HARD_SWAY).into()),
            }
        }
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    pub fn distance(self, metres: f64) -> String {
        self.fill(METRES, &[&((metres * 10.0).round() / 10.0)])
    }

    pub fn mode(self, mode: Mode) -> &'static str {
        self.say(match mode {
            Mode::Practice => PRACTICE,
            Mode::Match => MATCH,
            Mode::Daily => DAILY,
            Mode::Course => COURSE,
            Mode::Roving => ROVING,
            Mode::Duel => DUEL,
        })
    }

    pub fn difficulty(self, difficulty: Difficulty) -> &'static str {
        self.say(match difficulty {
            Difficulty::Easy => EASY,
            Difficulty::Normal => NORMAL,
            Difficulty::Hard => HARD,
        })
    }

    pub fn bow(self, rules: &Rules) -> &'static str {
        self.preset(rules.preset())
    }

    /// A preset's bow, or else the player's own.
    pub fn preset(self, preset: Option<Preset>) -> &'static str {
        self.say(match preset {
            Some(Preset::Longbow) => LONGBOW,
            Some(Preset::Recurve) => RECURVE,
            Some(Preset::Compound) => COMPOUND,
            Some(Preset::Olympic) => OLYMPIC,
            Some(Preset::Barebow) => BAREBOW,
            Some(Preset::Hunter) => HUNTER,
            None => OWN_BOW,
        })
    }

    pub fn entrant(self, entrant: Entrant) -> &'static str {
        self.say(match entrant {
            Entrant::You => YOU,
            Entrant::Friend | Entrant::Sender => FRIEND,
            Entrant::Rival(Rival::Novice) => NOVICE,
            Entrant::Rival(Rival::Club) => CLUB,
            Entrant::Rival(Rival::County) => COUNTY,
            Entrant::Rival(Rival::National) => NATIONAL,
            Entrant::Rival(Rival::Champion) => CHAMPION,
        })
    }
}
