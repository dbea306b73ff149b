//! The course's map: each station's stars, what is next, and what opens the next place.

use super::context::Context;
use crate::view::panel::{Block, Look, Map, Panel, Region, Row, Stop};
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
    let mut rows = Vec::new();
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

        map.stops.push(Stop {
            number,
            place,
            stars: progress.stars(station),
            is_unaided: progress.has_stars_unaided(station),
            is_next,
        });
        let request = Request::Station(Some(station.clone()), Some(sway));
        let row = Row::plays(words.station(station), request).locked_unless(is_open);
        rows.push(row.detailed(words.task(station)));
    }
    let secrets = Row::opens(tally_of_secrets(context), Screen::Secrets);
    rows.extend([secrets.detailed(words.say(p::SECRETS_ARE)), context.back()]);
    let focus = map.stops.iter().position(|stop| stop.is_next);
    let panel = Panel::new(words.mode(Mode::Course), Vec::new(), rows);
    panel
        .focused_on(focus.unwrap_or(0))
        .with_look(Look::Map(map))
}

pub fn tally_of_secrets(context: &Context) -> String {
    let found = context.state.settings.progress.all_secrets();
    context.fill(p::SECRETS_OF, &[&found, &Station::all().len()])
}

pub fn secrets(context: &Context) -> Panel {
    let blocks = vec![Block::Stamps, context.text(p::SECRETS_ARE)];
    Panel::new(tally_of_secrets(context), blocks, vec![context.back()])
}
