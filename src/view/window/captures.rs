//! The pictures and clips that a player asks for, each made over several frames.

use crate::view::app::App;
use crate::view::clip::{Clip, Progress};
use crate::view::frame::FrameBuilder;
use crate::view::render::{Gpu, Readback};
use windage_game::Notice;

#[derive(Default)]
pub struct Captures {
    /// A picture of the group that is on its way from the graphics device.
    portrait: Option<Readback>,
    clip: Option<Box<Clip>>,
}

impl Captures {
    /// Whether more frames are needed to finish one.
    pub fn is_busy(&self) -> bool {
        self.portrait.is_some() || self.clip.is_some()
    }

    /// Begins any that is asked for, and delivers any that is done.
    pub fn go_on(&mut self, app: &mut App, builder: &mut FrameBuilder, gpu: &Gpu) {
        self.take_portrait(app, builder, gpu);
        if let Err(reason) = self.make_the_clip(app, builder, gpu) {
            app.session.shelf.notices.push(Notice::Refused(reason));
        }
    }

    /// The graphics have gone, so whatever is unfinished is asked for again.
    pub fn hand_back(self, app: &mut App) {
        app.wants_picture |= self.portrait.is_some();
        if let Some(clip) = self.clip {
            app.wants_clip = Some(clip.into_played());
        }
    }

    fn take_portrait(&mut self, app: &mut App, builder: &mut FrameBuilder, gpu: &Gpu) {
        if std::mem::take(&mut app.wants_picture) {
            self.portrait = Some(builder.portrait(app));
        }
        let Some(copy) = &self.portrait else { return };
        let Some(taken) = copy.poll(gpu) else {
            return;
        };
        self.portrait = None;
        let name = format!("windage-{}.png", app.session.name().unwrap_or("group"));
        match taken.and_then(|picture| picture.png().map_err(|error| error.to_string())) {
            Ok(bytes) => app.deliver(&name, &bytes),
            Err(reason) => app.session.shelf.notices.push(Notice::Refused(reason)),
        }
    }

    fn make_the_clip(
        &mut self,
        app: &mut App,
        builder: &mut FrameBuilder,
        gpu: &Gpu,
    ) -> Result<(), String> {
        if let Some(played) = app.wants_clip.take() {
            self.clip = Some(Box::new(Clip::of(played, app)?));
        }
        let Some(clip) = self.clip.take() else {
            return Ok(());
        };
        match clip.go_on(app, builder, gpu)? {
            Progress::GoesOn(clip) => self.clip = Some(clip),
            Progress::Made(bytes) => {
                let name = format!("windage-{}.gif", app.session.name().unwrap_or("shot"));
                app.deliver(&name, &bytes);
            }
            Progress::GivenUp => {}
        }
        Ok(())
    }
}
