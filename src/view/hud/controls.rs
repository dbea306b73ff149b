//! What can be pressed or slid, and where.

use crate::view::action::{Action, Level};
use crate::view::replay::Move;
use egui::{Rangef, Rect, pos2};
use glam::{DMat3, DVec2, DVec3};
use windage_game::Station;

#[derive(Clone, Debug)]
pub enum Kind {
    Button(Action),
    /// A slider whose knob runs over this span.
    Level(Level, Rangef),
    Timeline(Rangef),
    Sight(Rangef),
    /// A row that only takes the focus.
    Inert,
}

/// Once the HUD is laid out, its places are in logical pixels.
#[derive(Clone, Debug)]
pub struct Control {
    pub rect: Rect,
    pub kind: Kind,
    /// The panel's row that it belongs to.
    pub row: Option<usize>,
}

impl Control {
    /// What a release on it does.
    pub fn pressed(&self) -> Option<&Action> {
        match &self.kind {
            Kind::Button(action) => Some(action),
            _ => None,
        }
    }

    /// What a pointer that holds it does by being `at` a place.
    pub fn slid(&self, at: DVec2) -> Option<Action> {
        let share = |span: Rangef| ((at.x as f32 - span.min) / span.span()).clamp(0.0, 1.0);
        match self.kind {
            Kind::Level(level, span) => Some(level.slide_to(share(span))),
            Kind::Timeline(span) => Some(Action::Replay(Move::Seek(share(span).into()))),
            Kind::Sight(span) => {
                let limit = Station::SIGHT;
                Some(Action::sight(
                    limit.min + f64::from(share(span)) * (limit.max - limit.min),
                ))
            }
            Kind::Button(_) | Kind::Inert => None,
        }
    }
}

/// Later ones lie over earlier ones.
#[derive(Default)]
pub struct Controls {
    pub all: Vec<Control>,
    /// What lies under them, while the archer can turn.
    pub view: Option<View>,
}

/// The archer's view, as a pointer finds it.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub rect: Rect,
    /// Right, up and backwards.
    pub axes: DMat3,
    /// The tangent that its width spans.
    pub across: f64,
}

impl View {
    /// The angle that a move of the pointer spans, right and up, rad.
    pub fn angle(&self, by: DVec2) -> DVec2 {
        by * DVec2::new(1.0, -1.0) * self.across / f64::from(self.rect.width())
    }

    /// The direction in the world that is seen `at` a place.
    pub fn direction(&self, at: DVec2) -> DVec3 {
        let middle = self.rect.center();
        self.axes
            * self
                .angle(at - DVec2::new(middle.x.into(), middle.y.into()))
                .extend(-1.0)
    }
}

impl Controls {
    pub fn scaled(mut self, by: f32) -> Self {
        if let Some(view) = &mut self.view {
            view.rect = view.rect * by;
        }
        for control in &mut self.all {
            control.rect = control.rect * by;
            if let Kind::Level(_, span) | Kind::Timeline(span) | Kind::Sight(span) =
                &mut control.kind
            {
                *span = Rangef::new(span.min * by, span.max * by);
            }
        }
        self
    }

    pub fn at(&self, place: DVec2) -> Option<&Control> {
        let place = pos2(place.x as f32, place.y as f32);
        self.all
            .iter()
            .rev()
            .find(|control| control.rect.contains(place))
    }
}
