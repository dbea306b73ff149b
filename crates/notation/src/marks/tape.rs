//! A sight tape at true size. Lengths on the page are in millimetres.

use super::paper::{Page, Paper};
use super::{Assumptions, Fonts};
use crate::text::{is_chinese, shown};
use crate::units::YARD;
use windage_archery::{Error, Mark};

const LEFT: f64 = 16.0;
const TEXT_WIDTH: f64 = 178.0;
/// Where the tapes, the upright check bar and the table start.
const TOP: f64 = 58.0;
const CHECK_BAR: f64 = 100.0;
/// The left and right of the assumptions and the table, and the lowest that they reach.
const SIDE: [f64; 2] = [130.0, 194.0];
const FOOT: f64 = 264.0;
/// The blank at each end of a tape.
const TAIL: f64 = 6.0;
/// Sights differ, so each width is printed twice, with its ticks on either side.
const WIDTHS: [f64; 3] = [8.0, 10.0, 12.0];
/// The em of a tape's figures, of the assumptions, and of other text.
const FIGURES: f64 = 2.6;
const SMALL: f64 = 2.8;
const BODY: f64 = 3.4;
/// Ticks nearer than this would run together in print.
const TICK_ROOM: f64 = 0.35;
const BLACK: f32 = 0.0;
const GREY: f32 = 0.55;

/// Why there is no tape. Its distances are in the tape's own unit.
#[derive(Clone, Debug, PartialEq)]
pub enum NoTape {
    /// The marks that were shot in do not all lie on one curve.
    MarksDisagree,
    /// The marks need a speed far from the setup's, so the scale or the bow is likely another.
    AnotherBow,
    /// No whole distance lies beyond this, which is the nearest or the turn-back.
    TooShort(u32),
    /// It would run off the page beyond this distance.
    TooLong(u32),
    /// One of its distances has no mark.
    NoMark(Error),
    /// It has words that need the Chinese font, which was not given.
    NeedsChineseFont,
    /// A font's file is damaged.
    BadFont,
}

/// The decimal places that show a tenth of a millimetre, on a scale of divisions `unit` metres long.
pub fn places(unit: f64) -> usize {
    /// A little over that tenth, m, so that rounding cannot add a place.
    const FINEST: f64 = 1.01e-4;
    libm::log10(unit / FINEST).ceil().max(0.0) as usize
}

/// A page of tapes for level ground.
pub struct Tape<'a> {
    /// The marks, and all that they rest on.
    pub basis: Assumptions<'a>,
    /// The bow's name.
    pub name: &'a str,
    /// It runs from the nearest of these, or from the turn-back, to the furthest, m.
    pub distances: &'a [f64],
    /// What it is printed on.
    pub paper: Paper,
}

/// A whole number of metres or yards.
#[derive(Clone, Copy)]
struct Tick {
    distance: u32,
    mark: Mark,
    /// Below the first.
    down: f64,
}

impl Tape<'_> {
    /// The most from its first mark to its last, mm. More would run off a Letter page.
    pub const LONGEST: f64 = 195.0;

    /// The bytes of its PDF. A tape is trusted for a season, so there is none while its marks are in doubt.
    pub fn pdf(&self, fonts: Fonts) -> Result<Vec<u8>, NoTape> {
        let marks = self.basis.marks;
        if !marks.readings_agree() {
            return Err(NoTape::MarksDisagree);
        }
        if marks.overrules_setup() {
            return Err(NoTape::AnotherBow);
        }
        let ticks = self.ticks()?;
        let title = self.basis.say("title", &[("name", &shown(self.name))]);
        if fonts.chinese.is_none() && title.contains(is_chinese) {
            return Err(NoTape::NeedsChineseFont);
        }
        let mut page = Page::new(self.paper, fonts).ok_or(NoTape::BadFont)?;
        self.heading(&mut page, &title);
        check_bars(&mut page);
        let mut x = LEFT + 18.0;
        for width in WIDTHS {
            for ticks_on_left in [true, false] {
                self.strip(&mut page, &ticks, x, width, ticks_on_left);
                x += width + 5.0;
            }
        }
        let below = self.assumptions(&mut page);
        self.table(&mut page, &ticks, below);
        page.finish(&title).ok_or(NoTape::BadFont)
    }

    fn ticks(&self) -> Result<Vec<Tick>, NoTape> {
        /// A distance this near a whole number of units is that number.
        const ROUNDING: f64 = 1e-6;
        let unit = if self.basis.in_yards { YARD } else { 1.0 };
        let marks = self.basis.marks;
        let nearest = self.distances.iter().copied().fold(f64::INFINITY, f64::min);
        let furthest = self.distances.iter().copied().fold(0.0, f64::max);
        let turn = (marks.turn_back() / unit).ceil();
        let first = (nearest / unit + ROUNDING).floor().max(turn) as u32;
        let last = (furthest / unit + ROUNDING).floor() as u32;
        if last <= first {
            return Err(NoTape::TooShort(first));
        }
        let mut ticks: Vec<Tick> = Vec::new();
        for distance in first..=last {
            let mark = marks.at(f64::from(distance) * unit, 0.0);
            let mark = mark.map_err(NoTape::NoMark)?;
            let top = ticks.first().map_or(mark, |tick| tick.mark);
            let down = (mark.mark - top.mark).abs() * marks.unit() * 1e3;
            if down > Self::LONGEST {
                return Err(NoTape::TooLong(distance - 1));
            }
            ticks.push(Tick {
                distance,
                mark,
                down,
            });
        }
        Ok(ticks)
    }

    fn heading(&self, page: &mut Page, title: &str) {
        const TITLE: f64 = 6.0;
        page.text([LEFT, 17.0], TITLE.min(TEXT_WIDTH / page.ems(title)), title);
        for (y, id) in [(26.0, "print"), (31.0, "stick"), (36.0, "level")] {
            page.text([LEFT, y], BODY, &self.basis.say(id, &[]));
        }
    }

    /// They stand to the right of the tapes. Gives the place below them.
    fn assumptions(&self, page: &mut Page) -> f64 {
        const LINE: f64 = 3.8;
        let mut y = TOP + 1.0;
        let mut sentences = self.basis.sentences();
        sentences.push(self.basis.say("within", &[]));
        for sentence in sentences {
            for line in page.wrapped(&sentence, (SIDE[1] - SIDE[0]) / SMALL) {
                // A word that is longer than a line, such as a file's name, is made to fit.
                let size = SMALL.min((SIDE[1] - SIDE[0]) / page.ems(line.trim_end()));
                page.text([SIDE[0], y], size, &line);
                y += LINE;
            }
            y += 1.0;
        }
        y + LINE
    }

    fn strip(&self, page: &mut Page, ticks: &[Tick], x: f64, width: f64, ticks_on_left: bool) {
        const LONG_TICK: f64 = 3.0;
        let right = x + width;
        let bottom = TOP + 2.0 * TAIL + ticks[ticks.len() - 1].down;
        let corners = [[x, TOP], [right, TOP], [right, bottom], [x, bottom]];
        for i in 0..corners.len() {
            page.line(corners[i], corners[(i + 1) % corners.len()], 0.1, GREY);
        }
        let name = self.basis.distance_unit();
        page.text(
            [x + (width - FIGURES * page.ems(&name)) / 2.0, TOP + 2.2],
            FIGURES,
            &name,
        );
        for tick in with_room(ticks, TICK_ROOM) {
            let y = TOP + TAIL + tick.down;
            let (length, thickness) = match tick.distance % 10 {
                0 => (LONG_TICK, 0.25),
                5 => (LONG_TICK, 0.15),
                _ => (LONG_TICK / 2.0, 0.12),
            };
            let start = if ticks_on_left { x } else { right - length };
            page.line([start, y], [start + length, y], thickness, BLACK);
        }
        for tick in with_room(&round(ticks, 5), FIGURES) {
            let y = TOP + TAIL + tick.down;
            let label = tick.distance.to_string();
            if ticks_on_left {
                page.text([x + LONG_TICK + 0.3, y], FIGURES, &label);
            } else {
                page.text_to([right - LONG_TICK - 0.3, y], FIGURES, &label);
            }
        }
    }

    fn table(&self, page: &mut Page, ticks: &[Tick], top: f64) {
        const COLUMNS: [f64; 3] = [146.0, 170.0, 192.0];
        const ROW: f64 = 5.4;
        let mut step = 5;
        while top + ROW * round(ticks, step).len() as f64 > FOOT {
            step *= 2;
        }
        let places = places(self.basis.marks.unit());
        let mut rows = vec![[
            self.basis.distance_unit(),
            self.basis.say("mark", &[]),
            "±".into(),
        ]];
        for Tick { distance, mark, .. } in round(ticks, step) {
            rows.push([
                distance.to_string(),
                format!("{:.places$}", mark.mark),
                format!("{:.places$}", 2.0 * mark.sd),
            ]);
        }
        let mut y = top;
        for row in rows {
            for (x, cell) in COLUMNS.into_iter().zip(row) {
                page.text_to([x, y], BODY, &cell);
            }
            page.line(
                [SIDE[0], y + ROW / 2.0],
                [SIDE[1], y + ROW / 2.0],
                0.1,
                GREY,
            );
            y += ROW;
        }
    }
}

/// The two ends, and the multiples of `step` between them.
fn round(ticks: &[Tick], step: u32) -> Vec<Tick> {
    let mut round = Vec::new();
    for (i, tick) in ticks.iter().enumerate() {
        if tick.distance % step == 0 || i == 0 || i + 1 == ticks.len() {
            round.push(*tick);
        }
    }
    round
}

/// Those that can stand `room` apart. Tens are placed first, and then fives.
fn with_room(ticks: &[Tick], room: f64) -> Vec<Tick> {
    let mut placed: Vec<Tick> = Vec::new();
    for step in [10, 5, 1] {
        for tick in ticks.iter().filter(|tick| tick.distance % step == 0) {
            if placed
                .iter()
                .all(|other| (other.down - tick.down).abs() >= room)
            {
                placed.push(*tick);
            }
        }
    }
    placed
}

/// One each way, since a printer may stretch the page along its feed alone.
fn check_bars(page: &mut Page) {
    const ACROSS: f64 = 48.0;
    const THICKNESS: f64 = 1.0;
    page.line([LEFT, ACROSS], [LEFT + CHECK_BAR, ACROSS], THICKNESS, BLACK);
    page.text([LEFT + CHECK_BAR + 3.0, ACROSS], BODY, "100 mm");
    let upright = LEFT + THICKNESS / 2.0;
    page.line([upright, TOP], [upright, TOP + CHECK_BAR], THICKNESS, BLACK);
    page.text([LEFT, TOP + CHECK_BAR + 4.0], BODY, "100 mm");
    for centimetre in 0..=10 {
        let along = 10.0 * f64::from(centimetre);
        page.line(
            [LEFT + along, ACROSS],
            [LEFT + along, ACROSS - 2.5],
            0.12,
            BLACK,
        );
        page.line(
            [upright, TOP + along],
            [upright + 2.5, TOP + along],
            0.12,
            BLACK,
        );
    }
}
