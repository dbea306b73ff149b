//! Home: a quiet panel over the live field. It leads with what to play next, and each entry says what it is, and how far you have got.

use super::context::Context;
use super::map::most_stars;
use crate::view::action::Action;
use crate::view::panel::{Panel, Row};
use crate::view::screen::Screen;
use crate::words::screen as p;
use windage_game::{Daily, Entrant, Mode, Request, Rival, Role, Station};

pub fn panel(context: &Context) -> Panel {
    let words = context.state.words;
    let key = context.state.device.choose(" (P)", "", " (X)");
    let mut rows = vec![
        super::next::row(context),
        Row::button(
            format!("{}{key}", words.mode(Mode::Practice)),
            Action::practise(),
        )
        .detailed(practice(context)),
        super::roving::entry(context),
        Row::opens(words.mode(Mode::Match), Screen::Rivals).detailed(ladder(context)),
        daily(context),
        Row::opens(words.mode(Mode::Course), Screen::Map).detailed(course(context)),
    ];
    rows.extend(super::duel::entries(context, &rows[0]));
    rows.push(super::workshop::entry(context));
    let saved = context.towards_the_backup(p::SAVED_GAMES, Screen::Games(0));
    let first_minor = rows.len() + usize::from(saved.detail.is_some());
    rows.extend([
        saved,
        context.opens(p::SETTINGS, Screen::Settings),
        context.opens(p::HELP, Screen::Modes),
    ]);
    if !context.is_a_page {
        rows.push(context.button(p::QUIT, Action::Quit));
    }
    Panel {
        has_headroom: context.is_a_page,
        footer: rows.len() - first_minor,
        ..Panel::new("Windage", Vec::new(), rows).aside()
    }
}

fn practice(context: &Context) -> String {
    let own = context.going_on.round.as_ref();
    let own = own.filter(|round| !round.is_elsewhere);
    match own.and_then(|round| round.game.tally(Role::You).best_six) {
        Some(six) => context.fill(p::PRACTICE_SO_FAR, &[&six]),
        None => context.say(p::PRACTICE_IS).into(),
    }
}

fn ladder(context: &Context) -> String {
    let words = context.state.words;
    let settings = context.state.settings;
    let unfinished = context.going_on.latest_match();
    if let Some((sets, opponent)) =
        unfinished.and_then(|game| game.sets().zip(game.rules().opponent()))
    {
        let [ours, theirs] = sets.points();
        let name = words.entrant(opponent);
        return words.fill(p::MATCH_GOES_ON, &[&name, &ours, &theirs]);
    }
    match settings.progress.next_rival() {
        Some(Rival::Novice) => words.say(p::MATCH_IS).into(),
        Some(rival) => {
            let name = words.entrant(Entrant::Rival(rival));
            words.fill(p::LADDER_SO_FAR, &[&(rival as usize), &name])
        }
        None => words.say(p::LADDER_DONE).into(),
    }
}

fn course(context: &Context) -> String {
    let words = context.state.words;
    let settings = context.state.settings;
    let stars = settings.progress.all_stars();
    match settings.progress.next_station() {
        None => words.fill(p::COURSE_DONE, &[&stars]),
        Some(_) if stars == 0 => words.fill(p::COURSE_IS, &[&Station::all().len()]),
        Some(next) => words.fill(
            p::COURSE_SO_FAR,
            &[&stars, &most_stars(), &words.station(next)],
        ),
    }
}

/// It opens the attempt that counts, or says why it cannot.
fn daily(context: &Context) -> Row {
    let words = context.state.words;
    let progress = &context.state.settings.progress;
    let streak = progress.streak(context.today);
    let first = context.going_on.first_daily();
    let mut request = Request::Daily(None, None);
    let detail = match (progress.daily(context.today), first) {
        (Some(total), _) => words.fill(p::DAILY_DONE, &[&total, &streak]),
        (None, Some(first)) => {
            request.clone_from(&first.request);
            if first.is_elsewhere {
                words.say(p::ELSEWHERE).into()
            } else {
                let shot = first.game.records().len();
                words.fill(p::DAILY_GOES_ON, &[&shot, &Daily::ARROWS])
            }
        }
        _ if progress.has_begun(context.today) => words.say(p::DAILY_IS_LOST).into(),
        _ if streak == 0 => words.say(p::DAILY_IS).into(),
        _ => words.fill(p::DAILY_WAITS, &[&streak]),
    };
    Row::plays(words.mode(Mode::Daily), request).detailed(detail)
}
