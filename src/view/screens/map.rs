//! The course's map: each station's stars, what is next, and what opens the next place.

use super::context::Context;
use crate::view::action::Action;
use crate::view::panel::{Block, Map, Panel, Region, Row, Stop, Widget};
use crate::view::screen::Screen;
use crate::words::screen as p;
use windage_game::{Mode, Request, Station};

/// All the stars that the course has to give.
pub fn most_stars() -> u32 {
    Station::BEST * Station::all().len() as u32
}

pub fn panel(context: &Context) -> Panel {
    let words = context.state.words;
    let sway = context.state.settings.sway;
    let progress = &context.state.settings.progress;
    let next = progress.next_station();
    let is_marked = Station::all()
        .iter()
        .any(|station| progress.has_stars_unaided(station));
    let mut panel = Panel::new(words.mode(Mode::Course), Vec::new());
    let mut map = Map {
        places: Vec::new(),
        stops: Vec::new(),
        tally: words.fill(p::STARS_OF, &[&progress.all_stars(), &most_stars()]),
        opens: words
            .next_place(progress)
            .or_else(|| is_marked.then(|| words.say(p::UNAIDED_IS).into())),
    };
    for (number, station) in (1..).zip(Station::all()) {
        let place = station.place;
        let is_open = progress.is_open(place);
        if map.places.iter().all(|region| region.place != place) {
            map.places.push(Region {
                place,
                name: words.place(place),
                shut: (!is_open).then(|| words.fill(p::OPENS_AT, &[&place.opens_at()])),
            });
        }
        let is_next = next == Some(station);
        if is_next {
            panel.focus = panel.rows.len();
        }
        map.stops.push(Stop {
            number,
            place,
            stars: progress.stars(station),
            is_unaided: progress.has_stars_unaided(station),
            is_next,
        });
        let widget = if is_open {
            Widget::Button(Action::play(Request::Station(
                Some(station.clone()),
                Some(sway),
            )))
        } else {
            Widget::Locked
        };
        let row = Row::new(words.station(station), widget);
        panel.rows.push(row.detailed(words.task(station)));
    }
    let secrets = Row::button(tally_of_secrets(context), Action::Open(Screen::Secrets));
    panel
        .rows
        .extend([secrets.detailed(words.say(p::SECRETS_ARE)), context.back()]);
    panel.map = Some(map);
    panel
}

pub fn tally_of_secrets(context: &Context) -> String {
    let found = context.state.settings.progress.all_secrets();
    context
        .state
        .words
        .fill(p::SECRETS_OF, &[&found, &Station::all().len()])
}

pub fn secrets(context: &Context) -> Panel {
    Panel {
        blocks: vec![
            Block::Stamps,
            Block::Text(context.say(p::SECRETS_ARE).into()),
        ],
        ..Panel::new(tally_of_secrets(context), vec![context.back()])
    }
}
