//! What the HUD has drawn, and whether any of it is covered or cut off.

use crate::view::app::App;
use crate::view::camera::Lens;
use crate::view::hud::style::{CARD, SHEET};
use crate::view::hud::{Hud, Over};
use egui::{Rect, Shape};

/// No words are smaller than this, in logical pixels.
const SMALLEST_TYPE: f32 = 9.0;

/// What was drawn, in logical pixels.
#[derive(Default)]
pub struct Drawn {
    pub plates: Vec<Rect>,
    texts: Vec<(Rect, String)>,
    pub faults: Vec<String>,
}

impl Drawn {
    pub fn of(app: &App, lens: &Lens) -> Self {
        let over = Over::of(app);
        let mut output =
            HUD.with_borrow_mut(|hud| hud.lay_out(&app.frame_state(), &over, lens, 1.0));
        output.textures_delta.clear();
        let scale = output.pixels_per_point;
        let mut drawn = Self::default();
        for shape in output.shapes {
            match shape.shape {
                Shape::Rect(plate) if [CARD, SHEET].contains(&plate.fill) => {
                    drawn.plates.push(plate.rect * scale)
                }
                Shape::Circle(disc) if disc.fill == CARD => {
                    drawn.plates.push(disc.visual_bounding_rect() * scale)
                }
                Shape::Text(text) if !text.galley.is_empty() => {
                    if text.galley.job.sections[0].format.font_id.size * scale < SMALLEST_TYPE {
                        drawn
                            .faults
                            .push(format!("{} is too small", text.galley.text()));
                    }
                    drawn.texts.push((
                        text.visual_bounding_rect() * scale,
                        text.galley.text().into(),
                    ));
                }
                _ => {}
            }
        }
        drawn
    }

    pub fn says(&self, words: &str) -> bool {
        let bare = |text: &str| text.replace([' ', '\n'], "");
        self.texts
            .iter()
            .any(|(_, text)| bare(text).contains(&bare(words)))
    }

    pub fn find_overlaps(&mut self, screen: Rect) {
        let overlap = |a: &Rect, b: &Rect| a.shrink(0.6).intersects(b.shrink(0.6));
        for (i, plate) in self.plates.iter().enumerate() {
            if !screen.contains_rect(*plate)
                || self.plates[..i].iter().any(|other| overlap(plate, other))
            {
                self.faults
                    .push(format!("the card at {plate} is cut off or covered"));
            }
        }
        for (i, (rect, text)) in self.texts.iter().enumerate() {
            let sticks_out = |plate: &Rect| overlap(plate, rect) && !plate.contains_rect(*rect);
            if !screen.contains_rect(*rect) || self.plates.iter().any(sticks_out) {
                self.faults.push(format!("{text} is cut off"));
            }
            for (_, other) in self.texts[..i]
                .iter()
                .filter(|(other, _)| overlap(rect, other))
            {
                self.faults.push(format!("{text} covers {other}"));
            }
        }
    }
}

thread_local! {
    static HUD: std::cell::RefCell<Hud> = Hud::new().into();
}
