//! Lays out a screen's panel, in the first arrangement that the window has room for.

use super::pen::Pen;
use super::style::{CREAM, GOLD, MUTED, SHEET, sans, serif};
use super::{cabinet, card, duel, group, medal, roving, rows, stamps, stars};
use crate::view::ceremony;
use crate::view::frame_state::FrameState;
use crate::view::panel::{Block, Look, Panel, Row};
use egui::{Align, Align2, Color32, Galley, Pos2, Rect, Vec2, pos2, vec2};
use std::sync::Arc;
use windage_game::Station;

const PADDING: f32 = 14.0;
const HEADING: f32 = 56.0;
const HEADROOM: f32 = 48.0;
const BETWEEN: f32 = 8.0;
/// The width of a column of rows, and of one to read.
const COLUMN: f32 = 372.0;
const READING: f32 = 600.0;

/// A way to arrange a panel.
#[derive(Clone, Copy)]
struct Plan {
    /// Whether the blocks stand beside the rows, and not above them.
    beside: bool,
    columns: usize,
    /// From 1 down: how much of their usual size the rows and the type have.
    size: f32,
}

/// Draws a block that has been laid out, given the top left of its part of the panel.
type Drawing = Box<dyn FnOnce(&Pen, &FrameState, Pos2)>;

/// Blocks, one under another.
#[derive(Default)]
struct Stack {
    drawings: Vec<Drawing>,
    height: f32,
}

impl Stack {
    fn of(pen: &Pen, blocks: &[Block], width: f32, size: f32) -> Self {
        let mut stack = Self::default();
        // A short line is centred under the title, and a page to read is not.
        let is_page = blocks.iter().any(|block| matches!(block, Block::Table(_)));
        let text = |stack: &mut Self, text: &str, colour: Color32, left: f32, width: f32| {
            let (align, x) = if is_page {
                (Align::Min, left)
            } else {
                (Align::Center, width / 2.0)
            };
            let line = (text.into(), sans((31.0 * size).round() / 2.0).ink(colour));
            stack.write(x, pen.paragraph(&line, width - 12.0, align))
        };
        for block in blocks {
            let height = match block {
                Block::Text(words) if is_page => text(&mut stack, words, CREAM, 6.0, width),
                Block::Text(words) => text(&mut stack, words, MUTED, 6.0, width),
                Block::News(words) => text(&mut stack, words, GOLD, 6.0, width),
                Block::Name(name) => {
                    let line = (name.clone(), serif((22.0 * size).round()).ink(GOLD));
                    stack.write(width / 2.0, pen.paragraph(&line, width, Align::Center))
                }
                Block::Table(lines) => {
                    let first = 96.0 * size;
                    for [what, how] in lines {
                        text(&mut stack, what, GOLD, 6.0, first + 12.0);
                        stack.height += text(&mut stack, how, CREAM, first, width - first + 6.0);
                    }
                    0.0
                }
                &Block::Stars(earned) => {
                    let height = (64.0 * size).round();
                    stack.add(vec2(width / 2.0, 0.45 * height), move |pen, state, at| {
                        stars::award(pen, at, height, earned, |star| ceremony::since(state, star));
                    });
                    height
                }
                Block::Path => {
                    let size = vec2(width - 12.0, roving::PATH_HEIGHT);
                    stack.add(vec2(6.0, -BETWEEN), move |pen, state, at| {
                        roving::path(pen, state, Rect::from_min_size(at, size));
                    });
                    size.y - BETWEEN
                }
                Block::Cabinet => {
                    let size = vec2(width, 330.0 * size * size);
                    stack.add(Vec2::ZERO, move |pen, state, at| {
                        cabinet::draw(pen, state, Rect::from_min_size(at, size));
                    });
                    size.y
                }
                Block::Letters(players) => {
                    stack.add(vec2((width - card::WIDTH) / 2.0, 0.0), duel::letters);
                    duel::LINE * *players as f32
                }
                Block::Stamps => {
                    let height = size * (pen.room.inside().height() - 2.8 * HEADING);
                    let (columns, side) = stamps::grid(width, height);
                    let left = (width - side * columns as f32) / 2.0;
                    stack.add(vec2(left, 0.0), move |pen, state, at| {
                        stamps::book(pen, state, at, columns, side);
                    });
                    side * Station::all().len().div_ceil(columns) as f32
                }
                &Block::Group(medal) => {
                    let radius = 84.0 * size * size;
                    let mut centre = vec2(width / 2.0, radius * 1.1);
                    if let Some(won) = medal {
                        stack.add(centre - vec2(1.15, 1.0) * radius, move |pen, state, top| {
                            medal::draw(pen, won, top, 2.0 * radius, ceremony::since(state, 0));
                        });
                        centre.x += 0.8 * radius;
                    }
                    stack.add(centre, move |pen, state, at| {
                        group::face(pen, state, at, radius, false)
                    });
                    radius * 2.2
                }
            };
            stack.height += height;
            stack.height += BETWEEN * size;
        }
        stack
    }

    /// Has something drawn at this `offset` from the left of the stack's foot.
    fn add(&mut self, offset: Vec2, draw: impl FnOnce(&Pen, &FrameState, Pos2) + 'static) {
        let at = offset + vec2(0.0, self.height);
        let drawing: Drawing = Box::new(move |pen, state, corner| draw(pen, state, corner + at));
        self.drawings.push(drawing);
    }

    /// The same for a paragraph. Gives its height.
    fn write(&mut self, x: f32, paragraph: Arc<Galley>) -> f32 {
        let height = paragraph.size().y;
        self.add(vec2(x, 0.0), |pen, _, at| pen.paragraphs(at, &[paragraph]));
        height
    }

    fn draw(self, pen: &Pen, state: &FrameState, corner: Pos2) {
        for drawing in self.drawings {
            drawing(pen, state, corner);
        }
    }
}

/// A panel as one plan arranges it. Places are from its top left.
struct Layout {
    size: Vec2,
    blocks: Stack,
    rows: Vec<Rect>,
    toast: Option<(Vec2, Stack)>,
}

impl Layout {
    fn new(pen: &Pen, panel: &Panel, toast: Option<&str>, plan: Plan) -> Self {
        let room = pen.room.inside().width() - 2.0 * PADDING;
        let is_page = panel.rows.len() == 1;
        let parts = plan.columns + usize::from(plan.beside);
        let widest = if is_page {
            READING / (plan.size * plan.size)
        } else {
            COLUMN
        };
        let column = widest.min(room / parts as f32);
        let width = column * parts as f32;
        let for_the_blocks = if plan.beside { column } else { width };
        let blocks = Stack::of(pen, &panel.blocks, for_the_blocks, plan.size);
        let start = if plan.beside {
            vec2(column, 0.0)
        } else {
            vec2(0.0, blocks.height)
        };

        let mut rows = Vec::new();
        let mut bottom = blocks.height;
        let (listed, footer) = panel.rows.split_at(panel.rows.len() - panel.footer);
        for (place, part) in listed
            .chunks(listed.len().div_ceil(plan.columns))
            .enumerate()
        {
            let mut corner = pos2(PADDING + column * place as f32, HEADING) + start;
            for row in part {
                let size = vec2(column, row_height(row, plan.size));
                rows.push(Rect::from_min_size(corner, size));
                corner.y += size.y;
            }
            bottom = bottom.max(corner.y - HEADING);
        }
        let lengths: Vec<f32> = footer
            .iter()
            .map(|row| pen.width(&row.name, sans(15.0)) + 24.0)
            .collect();
        let stretch = (width - start.x) / lengths.iter().sum::<f32>();
        let mut corner = pos2(PADDING + start.x, HEADING + bottom);
        for length in lengths {
            let rect =
                Rect::from_min_size(corner, vec2(length * stretch, (44.0 * plan.size).max(36.0)));
            rows.push(rect);
            corner.x = rect.right();
            bottom = rect.bottom() - HEADING;
        }
        let toast = toast.map(|text| {
            let stack = Stack::of(pen, &[Block::News(text.into())], width, plan.size.min(0.95));
            (vec2(PADDING, HEADING + bottom + BETWEEN), stack)
        });
        let below = toast.as_ref().map_or(0.0, |(_, stack)| stack.height);
        Self {
            size: vec2(width + 2.0 * PADDING, HEADING + bottom + below + PADDING),
            blocks,
            rows,
            toast,
        }
    }
}

fn row_height(row: &Row, size: f32) -> f32 {
    let least = match (row.is_leading, &row.detail) {
        (true, _) => 56.0,
        (false, Some(_)) => 44.0,
        (false, None) => 32.0,
    };
    (rows::height(row) * size).max(least)
}

/// The roomiest plan that fits, or else the tightest.
fn arrange(pen: &Pen, panel: &Panel, toast: Option<&str>) -> Layout {
    let mut room = pen.room.inside().size();
    if panel.has_headroom && room.y > room.x {
        room.y -= HEADROOM;
    }
    let mut shapes = vec![(false, 1)];
    if room.x > 1.6 * COLUMN && panel.rows.len() > 1 {
        let has_much_to_show = panel.blocks.len() > 1 && panel.footer == 0
            || matches!(panel.blocks[..], [Block::Cabinet]);
        shapes.push(if has_much_to_show {
            (true, 1)
        } else {
            (false, 2)
        });
    }
    let mut layout = None;
    for sizes in [&[1.0, 0.9, 0.82][..], &[0.74, 0.66]] {
        for &(beside, columns) in &shapes {
            for &size in sizes {
                let plan = Plan {
                    beside,
                    columns,
                    size,
                };
                let tried = Layout::new(pen, panel, toast, plan);
                if tried.size.y <= room.y {
                    return tried;
                }
                layout = Some(tried);
            }
        }
    }
    layout.expect("at least one plan was tried")
}

fn place(pen: &Pen, panel: &Panel, size: Vec2) -> Rect {
    let inside = pen.room.inside();
    let is_aside = matches!(panel.look, Look::Aside);
    match (is_aside, inside.width() > inside.height()) {
        (false, _) => Align2::CENTER_CENTER.align_size_within_rect(size, inside),
        (true, false) => Align2::CENTER_BOTTOM.align_size_within_rect(size, inside),
        (true, true) => {
            let indent = ((inside.width() - size.x) * 0.06).max(0.0);
            Align2::LEFT_CENTER.align_size_within_rect(size, inside.shrink2(vec2(indent, 0.0)))
        }
    }
}

/// Puts a message beside the panel, so that its rows do not move. Says whether there was room.
fn tell_beside(pen: &mut Pen, panel: Rect, toast: &str) -> bool {
    pen.room.take(panel);
    let line = [(toast.into(), sans(15.5).ink(GOLD))];
    let inside = pen.room.inside();
    let widths = [
        panel.width(),
        inside.right() - panel.right() - 2.0 * BETWEEN,
    ];
    widths
        .into_iter()
        .filter(|&width| width > 0.4 * COLUMN)
        .any(|width| {
            pen.card(panel.center_bottom(), Align2::CENTER_TOP, width, &line)
                .is_some()
        })
}

pub fn draw(pen: &mut Pen, state: &FrameState, panel: &Panel, toast: Option<&str>) {
    let mut layout = arrange(pen, panel, None);
    let mut rect = place(pen, panel, layout.size);
    if toast.is_some_and(|toast| !tell_beside(pen, rect, toast)) {
        layout = arrange(pen, panel, toast);
        rect = place(pen, panel, layout.size);
    }
    pen.painter.rect_filled(rect, 14.0, SHEET);
    let style = serif(28.0).within(rect.width() - 2.0 * PADDING);
    pen.centred(rect.center_top() + vec2(0.0, 29.0), &panel.title, style);
    layout
        .blocks
        .draw(pen, state, rect.min + vec2(PADDING, HEADING));
    for (index, (row, place)) in panel.rows.iter().zip(layout.rows).enumerate() {
        let is_listed = index + panel.footer < panel.rows.len();
        let draw = if is_listed { rows::draw } else { rows::minor };
        let place = place.translate(rect.min.to_vec2());
        draw(pen, place, index, row, index == panel.focus);
    }
    if let Some((at, stack)) = layout.toast {
        stack.draw(pen, state, rect.min + at);
    }
}
