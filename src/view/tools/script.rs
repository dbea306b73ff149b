//! A scripted archer, for pictures and benchmarks.

use crate::view::action::Action;
use crate::view::app::App;
use crate::view::host::{Host, Opening, Shared};
use crate::words::Words;
use glam::DVec2;
use windage_game::scripted::{Archer, Player};
use windage_game::{
    ArrowChoice, Attempt, Breeze, Command, Contest, Difficulty, Kit, Memory, Now, Pick, Play,
    Quality, Request, Route, Rules, Session, Shelf, Snapshot, Station, Store, Sway, save, solver,
};

/// Seconds from the start of a shot to the press, to the loose, and to being back on the line.
pub const DRAW_AT: f64 = 0.8;
pub const LOOSE_AT: f64 = 2.8;
pub const ENDS_AT: f64 = 7.4;
/// Noon on 1 June 2027, in seconds since 1970.
const THE_DAY: f64 = 1_811_851_200.0;

/// A host that keeps nothing, on a day that never changes.
pub struct Nowhere;

impl Host for Nowhere {
    fn now(&self) -> Now {
        Now::new(11, THE_DAY)
    }

    fn is_a_page(&self) -> bool {
        false
    }

    fn takes_drops(&self) -> bool {
        true
    }

    fn deliver(&mut self, name: &str, _bytes: &[u8]) -> Result<String, String> {
        Ok(name.into())
    }

    fn share(&mut self, _invitation: &str, _query: &str) -> Shared {
        Shared::Copied
    }
}

/// A contest that has not begun.
pub fn unplayed(rules: Rules) -> Contest {
    Contest::new(rules).expect("a script's rules are in range")
}

/// A normal round in which a fair archer has shot `arrows` arrows.
pub fn round(arrows: u32) -> Contest {
    const FAIR: &str = "normal's target is within reach";
    let mut contest = unplayed(Rules::practice(Difficulty::Normal, 11));
    let kit = Kit::new(&contest, windage_game::Role::You, &ArrowChoice::Balanced).expect(FAIR);
    for number in 0..arrows {
        let time = f64::from(number) * 10.0;
        let turn = f64::from(number) * 2.4;
        let error = DVec2::from_angle(turn) * (0.06 + 0.16 * (turn * 0.61).fract());
        let trial = kit
            .play(&contest, Attempt::steady(DVec2::ZERO, time))
            .expect(FAIR);
        let hold = hold_off(Breeze::read(&trial.air, time), &kit) + error;
        contest.add(
            kit.play(&contest, Attempt::steady(hold, time))
                .expect(FAIR)
                .record,
        );
    }
    contest
}

fn hold_off(dial: Breeze, kit: &Kit) -> DVec2 {
    -kit.advice()
        .unwrap_or_default()
        .drift(DVec2::X * dial.rightwards())
}

/// The hold of the station's solution, which is for nearly the moment at which this archer looses.
fn hold_at(station: &Station, game: &Snapshot) -> DVec2 {
    let shot = station.solution.shots.get(game.contest.records().len());
    shot.map_or(DVec2::ZERO, |&[right, up, _]| DVec2::new(right, up))
}

/// A contest in the hands of a player who needs no hints.
pub fn session(contest: &Contest) -> Session {
    let mut store = Memory::default();
    store
        .write("round", &save::write(contest))
        .expect("memory takes any write");
    let mut shelf = Shelf::open(Box::new(store));
    shelf.settings.knows_controls = true;
    shelf.settings.knows_contests = true;
    shelf.settings.knows_the_diamond = true;
    let opened = Session::open(shelf, &Request::Saved("round".into()), Nowhere.now());
    opened
        .map_err(|failed| failed.1)
        .expect("a game that was just saved opens")
}

pub fn app(contest: &Contest, quality: Quality, words: Words) -> App {
    let opening = Opening {
        words,
        ..Opening::default()
    };
    App::new(session(contest), Box::new(Nowhere), &opening, quality)
}

/// A contest as the best of the scripted players has left it, once `far_enough`.
pub fn contest(rules: Rules, far_enough: impl Fn(&Contest) -> bool) -> Contest {
    let mut play = Play::new(unplayed(rules)).expect("the contests' target is within reach");
    let mut archer = Archer::new(Player::ChoosesTheMoment);
    while !far_enough(play.contest()) && !play.contest().is_finished() {
        archer.act(&mut play);
    }
    play.contest().clone()
}

/// At a station, takes the arrow and the sight of its solution.
pub fn prepare(app: &mut App) {
    if let Some(station) = app.session.contest().station().cloned() {
        let solution = &station.solution;
        app.session.command(Command::Nock(solution.arrow.clone()));
        if let Some(distance) = solution.sight {
            app.session.command(Command::Sight(distance));
        }
    }
}

/// Does what the archer does between `time` and `dt` later.
pub fn act(app: &mut App, time: f64, dt: f64) {
    let passes = |moment: f64| time <= moment && moment < time + dt;
    if passes(DRAW_AT) {
        prepare(app);
        app.perform(Action::Game(Command::Draw));
    }
    let game = app.session.play().snapshot();
    if game.draw.is_some_and(|draw| draw.is_full()) {
        let wanted = match game.contest.station() {
            Some(station) => hold_at(station, &game),
            None => hold_off(Breeze::read(&game, game.time), game.kit),
        };
        let by = (wanted - game.hold) * (5.0 * dt).min(1.0) / game.contest.range().distance();
        app.perform(Action::Game(Command::Aim(by)));
    }
    if passes(LOOSE_AT) {
        app.perform(Action::Game(Command::Loose));
    }
}

/// A roving that has not set out.
pub fn roving(seed: u64) -> Contest {
    unplayed(Rules::roving(Route::Seed(seed), Sway::Normal))
}

/// Takes gifts until cards are on offer, and gives the place of one: the safer and the richer by turns.
pub fn next_card(app: &mut App) -> Option<usize> {
    while let [Pick::Gift(_), ..] = app.session.play().snapshot().offer {
        app.perform(Action::Game(Command::Take(0)));
    }
    let run = app
        .session
        .contest()
        .run()
        .filter(|run| run.is_choosing())?;
    Some(run.mark_number() % 2)
}

/// The solver's arrow for the card at a `place` in the offer.
pub fn arrow_for(app: &App, place: usize) -> Option<Command> {
    let game = app.session.play().snapshot();
    let (hold, wait) = solver::prove(game.contest, game.offer.get(place)?.card()?)?;
    Some(Command::Typed { hold, wait })
}
