//! The card that follows a shot: a few words, beside a small picture of the hold, the drift and the hit.

use super::pen::{Pen, extent};
use super::style::{CORAL, GOLD, GREEN, Line, MUTED, sans, serif};
use super::{group, target};
use crate::view::frame_state::{Act, FrameState};
use crate::words::coaching;
use egui::{Align, Align2, Color32, Pos2, Vec2, vec2};
use glam::DVec2;
use windage_game::{Bout, Call, Measure, Played, Role, Verdict};

/// It stays this long into the next turn, s.
const LINGERS: f64 = 10.0;
const PADDING: f32 = 9.0;
/// The side of the picture, and the most that the words take beside it.
const PICTURE: f32 = 76.0;
const WORDS: [f32; 2] = [420.0, 180.0];

/// The arrow to speak of: a person's, from its points being final until the next is drawn.
pub fn subject<'a>(state: &FrameState<'a>) -> Option<&'a Played> {
    let game = &state.game;
    let is_due = match state.motion.act {
        Act::Hit => game.is_final(),
        Act::Aiming => game.phase_time < LINGERS && (game.draw.is_none() || state.is_rivals_turn()),
        _ => false,
    };
    game.last
        .filter(|last| is_due && last.record.archer != Role::Rival && Verdict::is_due(last))
}

/// Praise, and then advice.
pub fn lines(state: &FrameState, last: &Played) -> Vec<Line> {
    let words = state.words;
    let verdict = Verdict::of(last, &state.rules().venue);
    let mut lines = Vec::new();
    // In a duel an arrow that fails is not praised, however near it came.
    let call = state.game.contest.bout().and_then(Bout::call);
    let has_failed = matches!(
        call,
        Some((_, Call::NotSet | Call::Again(_) | Call::Letter))
    );
    if let Some(praise) = verdict
        .praise
        .filter(|_| !has_failed || verdict.fault.is_none())
    {
        lines.push((words.praise(praise).into(), serif(20.0).ink(GOLD)));
    }
    if let Some(fault) = verdict.fault {
        let is_over_the_ground = measure(state) == Some(Measure::Clout);
        lines.push((words.blame(fault, is_over_the_ground).into(), sans(17.0)));
    }
    let is_as_it_was = last.record.arrow == *state.game.contest.nocked();
    if let Some(advice) = coaching::after_a_miss(last).filter(|_| is_as_it_was) {
        lines.push((words.say(advice).into(), sans(14.0).ink(MUTED)));
    }
    lines
}

fn measure(state: &FrameState) -> Option<Measure> {
    Some(state.station()?.task.measure)
}

pub fn draw(pen: &mut Pen, state: &FrameState, last: &Played) {
    let lines = lines(state, last);
    // A clout is missed along the ground, and what is set moving is its own picture.
    let has_a_plane =
        measure(state).is_none_or(|measure| !measure.is_of_motion() && measure != Measure::Clout);
    let story = Story::of(last).filter(|_| has_a_plane);
    let picture = story.as_ref().map_or(Vec2::ZERO, |_| Vec2::splat(PICTURE));
    let inside = pen.room.inside();
    let fit = |width: f32| {
        let width = width.min(inside.width() - picture.x - 4.0 * PADDING);
        let galleys: Vec<_> = lines
            .iter()
            .map(|line| pen.paragraph(line, width, Align::Min))
            .collect();
        let words = extent(&galleys);
        let size = vec2(
            picture.x + words.x + 4.0 * PADDING,
            picture.y.max(words.y) + PADDING,
        );
        let wanted = Align2::CENTER_BOTTOM.anchor_size(inside.center_bottom(), size);
        Some((pen.room.find(size, wanted.center())?, galleys, words))
    };
    let Some((rect, galleys, words)) = WORDS.into_iter().find_map(fit) else {
        return;
    };
    pen.plate(rect);
    if let Some(story) = story {
        let centre = rect.left_center() + Vec2::X * (PADDING + PICTURE / 2.0);
        story.draw(pen, state, centre);
    }
    let start = rect.right_center() - vec2(2.0 * PADDING + words.x, words.y / 2.0);
    pen.paragraphs(start, &galleys);
}

/// Where the pin was and where the arrow went, from the mark, m.
struct Story {
    hold: DVec2,
    hit: DVec2,
}

impl Story {
    fn of(played: &Played) -> Option<Self> {
        Some(Self {
            hold: played.record.hold_m - played.why.mark,
            hit: played.why.miss()?,
        })
    }

    /// The face shrinks to make room for a wide shot, but only so far.
    fn draw(&self, pen: &Pen, state: &FrameState, centre: Pos2) {
        const MOST_RADII: f64 = 2.5;
        const RADIUS: f32 = PICTURE / 2.0 - 3.0;
        let face = target::outer_band(state.rules());
        let widest = self.hold.length().max(self.hit.length());
        let reach = (1.15 * widest).clamp(face, MOST_RADII * face);
        let radius = RADIUS * (face / reach) as f32;
        group::rings(pen, state.rules(), centre, radius, 0.62);
        let [hold, hit] = [self.hold, self.hit].map(|spot| {
            let offset = (spot / reach).clamp_length_max(1.0).as_vec2() * RADIUS;
            centre + vec2(offset.x, -offset.y)
        });
        let way = (hit - hold).normalized();
        if hold.distance(hit) > 12.0 {
            pen.arrow(hold, hit - way * 3.0, 2.6, CORAL);
        }
        pen.dot(hold, 3.4, GREEN, 1.2);
        pen.dot(hit, 3.4, Color32::WHITE, 1.2);
    }
}
