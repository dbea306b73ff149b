//! The pause menu, which holds only what concerns the game in hand, and the choice of a new round.

use super::context::Context;
use crate::view::action::Action;
use crate::view::panel::{Block, Panel};
use crate::view::screen::Screen;
use crate::words::{roving, screen as p};
use windage_game::{Command, Mode, Request, Rules, link};
use windage_notation::{Named, Preset, cycled};

const DISTANCES: [f64; 8] = [10.0, 18.0, 30.0, 40.0, 50.0, 60.0, 70.0, 90.0];

pub fn panel(context: &Context) -> Panel {
    let words = context.state.words;
    let rules = context.state.rules();
    let mut rows = vec![context.button(p::RESUME, Action::Back)];
    match rules.mode() {
        Mode::Practice => {
            let arrow = words.arrow(context.state.game.contest.nocked());
            rows.extend([
                context.choice(p::ARROW, arrow, Action::NextArrow),
                context.button(p::PULL_ARROWS, Action::Game(Command::Pull)),
                context.opens(p::NEW_ROUND, Screen::NewRound(Box::new(rules.renewed()))),
            ]);
        }
        Mode::Match => {
            let again = Request::afresh(context.state.game.contest, context.state.settings);
            rows.push(context.plays(p::NEW_MATCH, again));
        }
        Mode::Daily | Mode::Duel => {}
        Mode::Roving => rows.push(context.plays(roving::NEW, Request::NewRoving)),
        Mode::Course => {
            rows.push(context.retry(p::START_OVER));
            rows.push(context.opens(p::MAP, Screen::Map));
        }
    }
    if link::write(context.state.game.contest).is_some() {
        rows.push(context.button(p::SHARE, Action::Share));
    }
    rows.extend([
        context.button(p::DOWNLOAD, Action::Download(None)),
        context.aids(),
        context.opens(p::HELP, Screen::Help),
        context.button(p::HOME, Action::Home),
    ]);
    let contest = context.state.game.contest;
    let mut blocks = vec![Block::Text(words.title(contest))];
    let gear = contest.run().and_then(|run| words.gear(run));
    blocks.extend(gear.map(Block::News));
    Panel::new(words.say(p::PAUSED), blocks, rows)
}

pub fn new_round(context: &Context, rules: &Rules) -> Panel {
    let words = context.state.words;
    let change = |rules: Rules| Action::Change(Screen::NewRound(Box::new(rules)));
    let (level, venue) = (rules.difficulty, &rules.venue);
    let rows = vec![
        context.choice(p::DIFFICULTY, words.difficulty(level), |steps| {
            change(Rules::practice(level.cycled(steps), venue.seed))
        }),
        context.choice(p::BOW, words.bow(rules), |steps| {
            change(other_bow(rules, context.state.rules(), steps))
        }),
        context.choice(p::DISTANCE, words.distance(venue.distance), |steps| {
            change(other_distance(rules, steps))
        }),
        context.plays(p::START, Request::Again(Box::new(rules.clone()), None)),
        context.button(p::CANCEL, Action::Back),
    ];
    let mut blocks = vec![context.text(p::OLD_ROUND_STAYS)];
    blocks.extend(words.oddities(rules).map(Block::News));
    Panel::new(words.say(p::NEW_ROUND), blocks, rows)
}

/// The presets, and the bow of the round `in_hand` if that is none of them.
fn other_bow(rules: &Rules, in_hand: &Rules, steps: isize) -> Rules {
    let mut bows: Vec<_> = Preset::all().map(Preset::with_name).collect();
    if in_hand.preset().is_none() {
        bows.push((in_hand.setup_name.clone(), in_hand.setup));
    }
    let own = bows.iter().find(|(_, setup)| *setup == rules.setup);
    let mut rules = rules.clone();
    (rules.setup_name, rules.setup) = cycled(&bows, own.unwrap_or(&bows[0]), steps);
    rules
}

fn other_distance(rules: &Rules, steps: isize) -> Rules {
    let [nearest, .., furthest] = DISTANCES;
    let mut rules = rules.clone();
    let now = rules.venue.distance;
    let mut distances = DISTANCES.into_iter();
    rules.venue.distance = match steps > 0 {
        true => distances.find(|&next| next > now).unwrap_or(nearest),
        false => distances.rfind(|&next| next < now).unwrap_or(furthest),
    };
    rules
}
