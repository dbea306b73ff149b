//! From what a player asks for to a game: one on the shelf that fits, or else a new one.

use super::challenge::Challenge;
use super::duel_link::Received;
use super::now::Now;
use super::overrides::Overrides;
use crate::modes::{Contest, Duel, Entrant, Format, Mode, Recording, Rival, Route, Roving, Rules};
use crate::shot::Sway;
use crate::storage::{LINKED_ROUND, OWN_ROUND, Settings, Slot};
use crate::world::Station;
use chrono::NaiveDate;
use std::sync::Arc;
use windage_archery::Error;
use windage_notation::Named;

/// A game that is asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// The player's own round, if it fits these overrides and no seed is among them. Otherwise a
    /// new one takes its place.
    Practice(Overrides),
    /// The practice round of a link, which leaves the player's own alone.
    Linked(Overrides),
    /// The latest match against an opponent if it is unfinished, or else a new one, by default
    /// against the next on the ladder.
    Match(Option<Entrant>, Overrides),
    /// A new match, with the sway, the clock and the bow of the settings.
    NewMatch(Entrant),
    /// An unfinished attempt at a daily, above all the one that counts, or else a new one. By
    /// default it is today's.
    Daily(Option<NaiveDate>, Option<Sway>),
    /// The latest attempt at a station if it is unfinished, or else a new one. With no station, it
    /// is a new one at the next station.
    Station(Option<Arc<Station>>, Option<Sway>),
    /// A daily or a station, beside someone's arrows. If it has been answered, that is its game.
    Challenge(Challenge),
    /// The latest roving on a route if it is unfinished, or else a new one. With no route, it is the
    /// latest on any, or else one on a fresh route.
    Roving(Option<Route>, Option<Sway>),
    /// A new one on a fresh route.
    NewRoving,
    /// The latest on a route that has a friend's flag on it, finished or not, or else a new one.
    Flagged(Roving, Sway),
    /// The latest duel on this device between players of these names if it is unfinished, or else a new
    /// one. With no names, it is your turn of one by link.
    Duel(Option<Vec<String>>, Option<Sway>),
    /// A new one.
    NewDuel(Option<Vec<String>>),
    /// The turn that a duel's link brings.
    Turn(Box<Received>),
    /// The game with this name on the shelf.
    Saved(String),
    /// A new game under these rules, in fresh weather unless it is a daily, a station or a roving, and
    /// beside any sender's arrows.
    Again(Box<Rules>, Option<Box<Recording>>),
}

/// Why a game cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// Its rules are out of range, or its target out of reach.
    #[error(transparent)]
    Rules(#[from] Error),
    /// Another running game has it, or it is gone.
    #[error("that game is open elsewhere, or is gone")]
    Taken,
}

impl Request {
    /// Another go at a contest.
    pub fn again(contest: &Contest) -> Self {
        let sender = contest.sender().cloned().map(Box::new);
        Self::Again(Box::new(contest.rules().at_first()), sender)
    }

    /// Another go at a match, with the sway and the clock that the `settings` have now.
    pub fn afresh(contest: &Contest, settings: &Settings) -> Self {
        let chosen = Overrides {
            sway: Some(settings.sway),
            clock: Some(settings.clock),
            ..Overrides::default()
        };
        Self::Again(Box::new(chosen.laid_over(contest.rules().clone())), None)
    }

    /// The mode of the saved games that could fit it, if they have to be looked through.
    pub(crate) fn mode_to_look_through(&self) -> Option<Mode> {
        match self {
            Self::Linked(_) => Some(Mode::Practice),
            Self::Match(..) => Some(Mode::Match),
            Self::Daily(..) => Some(Mode::Daily),
            Self::Station(Some(_), _) => Some(Mode::Course),
            Self::Roving(..) | Self::Flagged(..) => Some(Mode::Roving),
            Self::Duel(..) => Some(Mode::Duel),
            Self::Challenge(challenge) => Some(challenge.rules().mode()),
            _ => None,
        }
    }

    /// The only name that a game which fits could have, if there is just one.
    pub(crate) fn only_name(&self) -> Option<&str> {
        match self {
            Self::Practice(_) => Some(OWN_ROUND),
            Self::Saved(name) => Some(name),
            _ => None,
        }
    }

    /// Whether a saved game is the one that is wanted.
    pub(crate) fn is_met_by(&self, contest: &Contest, now: Now) -> bool {
        // Whether a daily can count is settled as it begins, so one with no arrow begins again.
        let is_unshot = contest.rules().as_daily().is_some() && contest.records().is_empty();
        let may_be_finished = matches!(
            self,
            Self::Saved(_) | Self::Challenge(_) | Self::Flagged(..)
        );
        self.is_begun_as(contest, now)
            && (may_be_finished || !contest.is_finished())
            && (matches!(self, Self::Saved(_)) || !is_unshot)
    }

    /// Whether the game that is wanted could have begun as this one did.
    pub(crate) fn is_begun_as(&self, contest: &Contest, now: Now) -> bool {
        let rules = &contest.rules().renewed();
        let is = |mode: Mode| rules.mode() == mode;
        let has = |sway: &Option<Sway>| sway.is_none_or(|sway| sway == rules.sway);
        let is_daily_of = |date| rules.as_daily().is_some_and(|daily| daily.date == date);
        match self {
            Self::Practice(overrides) => {
                is(Mode::Practice) && overrides.seed.is_none() && overrides.are_met_by(rules)
            }
            // What a link leaves out is the default, and not whatever a saved round has.
            Self::Linked(overrides) => {
                let mut linked = overrides.practice(rules.venue.seed);
                linked.setup_name.clone_from(&rules.setup_name);
                linked == *rules
            }
            Self::Match(opponent, overrides) => {
                let against_them = opponent.is_none() || *opponent == rules.opponent();
                is(Mode::Match) && against_them && overrides.are_met_by(rules)
            }
            Self::Daily(date, sway) => is_daily_of(date.unwrap_or(now.today)) && has(sway),
            Self::Station(station, sway) => {
                is(Mode::Course) && rules.venue.station == *station && has(sway)
            }
            Self::Challenge(challenge) => challenge.is_answered_by(contest),
            Self::Roving(route, sway) => {
                let is_on_it = |roving: &Roving| route.is_none_or(|route| route == roving.route);
                rules.as_roving().is_some_and(is_on_it) && has(sway)
            }
            Self::Flagged(sent, _) => {
                let as_sent = |terms: &Roving| (terms.route, terms.edition, terms.friend);
                rules.as_roving().map(as_sent) == Some(as_sent(sent))
            }
            Self::Duel(names, sway) => {
                let theirs = rules.as_duel_here().map(|duel| &duel.names);
                is(Mode::Duel) && theirs == names.as_ref() && has(sway)
            }
            Self::Saved(_) => true,
            Self::NewMatch(_)
            | Self::NewRoving
            | Self::NewDuel(_)
            | Self::Turn(_)
            | Self::Again(..) => false,
        }
    }

    /// A new game, and where it is to be kept.
    pub(crate) fn begin(&self, settings: &Settings, now: Now) -> Result<(Contest, Slot), Refusal> {
        let mut sender = None;
        let chosen = |sway: &Option<Sway>| sway.unwrap_or(settings.sway);
        let duel = |names: &Option<Vec<String>>| Duel::new(now.seed, names.as_deref());
        let mut rules = match self {
            Self::Practice(overrides) | Self::Linked(overrides) => overrides.practice(now.seed),
            Self::Match(opponent, overrides) => {
                let next = settings.progress.next_rival();
                let opponent = opponent.unwrap_or(Entrant::Rival(next.unwrap_or(Rival::Champion)));
                overrides.laid_over(new_match(opponent, settings, now))
            }
            Self::NewMatch(opponent) => new_match(*opponent, settings, now),
            Self::Duel(names, sway) => Rules::duel(duel(names), chosen(sway)),
            Self::NewDuel(names) => Rules::duel(duel(names), settings.sway),
            Self::Turn(received) => {
                return Ok((received.begin(now.seed)?, Slot::numbered(Mode::Duel.name())));
            }
            Self::Daily(date, sway) => Rules::daily(date.unwrap_or(now.today), chosen(sway)),
            Self::Station(station, sway) => {
                let station = station.as_ref().or(settings.progress.next_station());
                Rules::at(station.unwrap_or(&Station::all()[0]), chosen(sway))
            }
            Self::Challenge(challenge) => {
                sender = Some(challenge.recording()?);
                challenge.rules()
            }
            Self::Roving(route, sway) => {
                let route = route.unwrap_or(Route::Seed(now.seed));
                Rules::roving(route, chosen(sway))
            }
            Self::NewRoving => Rules::roving(Route::Seed(now.seed), settings.sway),
            Self::Flagged(sent, sway) => Rules::roving(sent.route, *sway),
            Self::Saved(_) => return Err(Refusal::Taken),
            Self::Again(rules, _) if rules.as_roving().is_some() => rules.renewed(),
            Self::Again(rules, recording) if rules.arrows().is_some() => {
                sender = recording.as_deref().cloned();
                rules.renewed()
            }
            Self::Again(rules, _) => rules.renewed().reseeded(now.seed),
        };
        if let Format::Daily(daily) = &mut rules.format {
            daily.first = !settings.progress.has_begun(daily.date);
            daily.on_the_day = daily.date == now.today;
        }
        if let Format::Roving(roving) = &mut rules.format {
            if let Self::Flagged(sent, _) = self {
                *roving = *sent;
            }
            roving.record = settings.progress.best_roving();
        }
        let slot = match (self, rules.mode()) {
            (Self::Linked(_), _) => Slot::numbered(LINKED_ROUND),
            (_, Mode::Practice) => Slot::own_round(),
            (_, mode) => Slot::numbered(mode.name()),
        };
        Ok((Contest::new(rules)?.beside(sender)?, slot))
    }

    /// Refuses figures that are out of range, with no need of a store.
    pub fn check(&self, now: Now) -> Result<(), Error> {
        match self.begin(&Settings::default(), now) {
            Err(Refusal::Rules(error)) => Err(error),
            Ok(_) | Err(Refusal::Taken) => Ok(()),
        }
    }
}

/// With the sway, the clock and the bow of the `settings`. A friend and you both have the club's.
fn new_match(opponent: Entrant, settings: &Settings, now: Now) -> Rules {
    let mut rules = Rules::against(opponent, now.seed, settings.sway, settings.clock);
    if let Some(rival) = opponent.rival() {
        let usual = std::mem::replace(&mut rules.setup, settings.bow().setup());
        // A prize from further up the ladder would not count against one who has yet to be beaten.
        if rules.is_for_the_ladder() || settings.progress.has_beaten(rival) {
            rules.setup_name = settings.bow().name().into();
        } else {
            rules.setup = usual;
        }
    }
    rules
}
