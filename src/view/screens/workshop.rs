//! The workshop: the bench, naming an arrow, taking it out, and the arrows that are kept.

use super::context::Context;
use crate::view::action::Action;
use crate::view::device::Device;
use crate::view::panel::{Block, Look, Panel, Row};
use crate::view::screen::Screen;
use crate::view::workbench::{Naming, Page, Work, Workbench};
use crate::words::{Phrase, screen as p, workshop as w};
use windage_archery::BowSpec;
use windage_game::workshop::{Design, Kept, Part, Rack};
use windage_game::{Mode, Station};
use windage_notation::text::shown;

/// The bench's first rows. Its buttons follow, and the last of those goes back.
pub const PARTS: [Part; 7] = [
    Part::Bow,
    Part::Shaft,
    Part::Spine,
    Part::Length,
    Part::Point,
    Part::Vanes,
    Part::Button,
];
/// As many as the smallest phone has room for.
const ON_A_PAGE: usize = 5;

pub fn panel(context: &Context, page: &Page) -> Option<Panel> {
    let workbench = context.workbench?;
    Some(match page {
        Page::Workbench => at_the_workbench(context, workbench),
        Page::Naming(naming) => name(context, naming),
        Page::Outing => outing(context, workbench),
        Page::Rack(page) => rack(context, *page),
        Page::Arrow(name) => arrow(context, name),
        Page::Delete(name) => delete(context, name),
    })
}

/// Its row on Home.
pub fn entry(context: &Context) -> Row {
    let rack = &context.state.settings.rack;
    let tuned = rack.all().filter(|(_, kept)| kept.tuned).count();
    let so_far = match rack.all().len() {
        0 => context.say(w::WORKSHOP_IS).into(),
        kept => context.fill(w::SO_FAR, &[&kept, &tuned]),
    };
    opens(context, w::WORKSHOP, Page::Workbench).detailed(so_far)
}

fn opens(context: &Context, name: Phrase, page: Page) -> Row {
    context.opens(name, Screen::Workshop(page))
}

fn does(context: &Context, name: Phrase, work: Work) -> Row {
    context.button(name, Action::Work(work))
}

fn at_the_workbench(context: &Context, workbench: &Workbench) -> Panel {
    let words = context.state.words;
    let mut rows = Vec::new();
    for part in PARTS {
        let [name, _] = words.part(part);
        rows.push(Row::choice(
            name,
            words.fitted(&workbench.design, part),
            |steps| Action::Work(Work::Change(part, steps > 0)),
        ));
    }
    let mut naming = suggested(context, 0);
    if !workbench.name.is_empty() {
        naming.name.clone_from(&workbench.name);
    }

    rows.extend([
        opens(context, w::KEEP, Page::Naming(naming)),
        opens(context, w::SHOOT, Page::Outing).locked_unless(workbench.trial().is_some()),
        opens(context, w::RACK, Page::Rack(0)),
        context.back(),
    ]);
    let title = match workbench.name.as_str() {
        "" => context.say(w::WORKSHOP).into(),
        name => shown(name),
    };
    let focus = PARTS
        .iter()
        .position(|&part| part == Part::Spine)
        .unwrap_or(0);
    Panel::new(title, Vec::new(), rows)
        .with_look(Look::Workshop(workbench.clone().into()))
        .focused_on(focus)
}

fn suggested(context: &Context, suggestion: isize) -> Naming {
    let name = context.state.words.suggested_name(suggestion);
    Naming {
        name: context.state.settings.rack.free_name(name),
        suggestion,
        ..Naming::default()
    }
}

fn name(context: &Context, naming: &Naming) -> Panel {
    let words = context.state.words;
    let rack = &context.state.settings.rack;
    let is_taken = rack.get(&Rack::name_from(&naming.name)).is_some();
    let keep = if is_taken { w::REPLACE_IT } else { w::KEEP_IT };
    let next = words.suggested_name(naming.suggestion + 1);
    let mut rows = vec![
        does(context, keep, Work::Keep(naming.name.clone())),
        context.choice(w::SUGGESTION, next, |steps| {
            let other = suggested(context, naming.suggestion + steps);
            Action::Change(Screen::Workshop(Page::Naming(other)))
        }),
    ];
    if context.is_a_page {
        rows.push(does(
            context,
            w::TYPE_ONE,
            Work::AskForAName(naming.clone()),
        ));
    }
    rows.push(context.button(p::CANCEL, Action::Back));
    let (how, caret) = if context.state.device != Device::Keys {
        (words.say(w::PICK_A_NAME).into(), "")
    } else {
        (words.fill(w::TYPE_A_NAME, &[&Rack::LONGEST_NAME]), "_")
    };
    let blocks = vec![
        Block::Name(shown(&naming.on_screen()) + caret),
        Block::Text(how),
    ];
    Panel::new(words.say(w::NAME_IT), blocks, rows)
}

fn outing(context: &Context, workbench: &Workbench) -> Panel {
    let words = context.state.words;
    let design = &workbench.design;
    let row = |mode: Mode, about: &str, bar: Option<Phrase>| {
        let row = Row::button(words.mode(mode), Action::Work(Work::Take(mode)));
        let row = row.locked_unless(bar.is_none());
        row.detailed(bar.map_or(about, |bar| words.say(bar)))
    };
    let bar = |bows: &[BowSpec], other: Phrase| {
        if !bows.iter().any(|bow| design.suits(bow)) {
            return Some(other);
        }
        (!design.is_stock()).then_some(w::NOT_STOCK)
    };
    let won = context.state.settings.progress.bows();
    let in_a_match: Vec<_> = won.iter().map(|bow| bow.setup().bow).collect();
    let stations = Station::all().iter();
    let on_the_course: Vec<_> = stations.map(|station| station.bow.setup().bow).collect();
    let rows = vec![
        row(Mode::Practice, words.say(w::IN_PRACTICE), None),
        row(
            Mode::Match,
            words.say(w::IN_A_MATCH),
            bar(&in_a_match, w::NOT_WON),
        ),
        row(
            Mode::Course,
            &words.fill(w::ON_THE_COURSE, &[&stations_for(design)]),
            bar(&on_the_course, w::OTHER_BOW),
        ),
        context.back(),
    ];
    Panel::new(words.say(w::SHOOT), Vec::new(), rows)
}

/// The numbers of those that have its bow and a choice of arrows, as in "4–5, 7–18".
fn stations_for(design: &Design) -> String {
    let takes_it = |station: &&std::sync::Arc<Station>| {
        station.arrows.len() > 1 && design.suits(&station.bow.setup().bow)
    };
    let stations = Station::all().iter().filter(takes_it);
    let numbers: Vec<u8> = stations.filter_map(|station| station.number).collect();
    let said = |run: &[u8]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    let runs: Vec<String> = numbers.chunk_by(|a, b| a + 1 == *b).map(said).collect();
    runs.join(", ")
}

fn about(context: &Context, kept: &Kept) -> String {
    let words = context.state.words;
    let [bow, spine] = [Part::Bow, Part::Spine].map(|part| words.fitted(&kept.design, part));
    let tune = words.say(if kept.tuned {
        w::IS_TUNED
    } else {
        w::NOT_TUNED
    });
    format!("{bow} · {spine} · {tune}")
}

fn rack(context: &Context, page: usize) -> Panel {
    let rack = &context.state.settings.rack;
    let pages = rack.all().len().div_ceil(ON_A_PAGE);
    let pager = context.pager(page, pages, |page| Screen::Workshop(Page::Rack(page)));
    let mut rows = Vec::from_iter(pager);
    for (name, kept) in rack.all().skip(page * ON_A_PAGE).take(ON_A_PAGE) {
        let screen = Screen::Workshop(Page::Arrow(name.into()));
        rows.push(Row::opens(shown(name), screen).detailed(about(context, kept)));
    }
    rows.push(if context.is_a_page {
        context.button(w::PICK_A_FILE, Action::PickFile)
    } else if context.takes_drops {
        does(context, w::PASTE_A_FILE, Work::Import).detailed(context.say(w::OR_DROP))
    } else {
        does(context, w::PASTE_A_FILE, Work::Import)
    });
    rows.push(context.back());
    let blocks = Vec::from_iter((pages == 0).then(|| context.text(w::NONE_KEPT)));
    Panel::new(context.say(w::RACK), blocks, rows)
}

fn described(context: &Context, name: &str) -> Vec<Block> {
    let kept = context.state.settings.rack.get(name);
    let mut blocks = vec![Block::Name(shown(name))];
    blocks.extend(kept.map(|kept| Block::Text(about(context, kept))));
    blocks
}

fn arrow(context: &Context, name: &str) -> Panel {
    let rows = vec![
        does(context, w::TO_THE_BENCH, Work::Fetch(name.into())),
        does(context, w::SAVE_A_FILE, Work::Export(name.into())),
        opens(context, p::DELETE, Page::Delete(name.into())),
        context.back(),
    ];
    Panel::new(context.say(w::RACK), described(context, name), rows)
}

/// The row that deletes neither has the focus nor is where the last press was.
fn delete(context: &Context, name: &str) -> Panel {
    let rows = vec![
        does(context, p::DELETE_FOR_GOOD, Work::Delete(name.into())),
        does(context, w::SAVE_A_FILE, Work::Export(name.into())),
        context.button(p::KEEP, Action::Back),
    ];
    Panel::new(context.say(w::DELETE_THIS), described(context, name), rows).focused_on(2)
}
