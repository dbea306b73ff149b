//! Opening the window and its graphics, and opening those again when they are lost.

use super::game::{Director, Game, Outcome};
use crate::view::app::App;
use crate::view::host::{Host, Opening};
use crate::view::render::Display;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use windage_game::{Command, Phase, Quality, Session};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{Window, WindowAttributes, WindowId};

/// Graphics that are lost this often, each time so soon after the last, are given up.
const MOST_LOSSES: u32 = 3;
const SOON: Duration = Duration::from_secs(60);

pub type Opened = Result<Display, String>;

pub struct Life {
    /// The app is here while it has no graphics, and otherwise in the game.
    waiting: Option<App>,
    game: Option<Game>,
    window: Option<Arc<Window>>,
    /// Whether the quality is yet to be chosen, to suit the graphics device.
    lacks_quality: bool,
    director: Option<Director>,
    proxy: EventLoopProxy<Opened>,
    /// How many times in a row the graphics have been lost, and when last.
    losses: u32,
    lost_at: Instant,
    failure: Option<String>,
}

impl Life {
    pub fn new(
        session: Session,
        host: Box<dyn Host>,
        opening: Opening,
        director: Option<Director>,
        proxy: EventLoopProxy<Opened>,
    ) -> Self {
        let chosen = opening.quality.or(session.shelf.settings.quality);
        let mut app = App::new(session, host, &opening, chosen.unwrap_or(Quality::Low));
        app.is_quality_chosen = chosen.is_some() || director.is_some();
        Self {
            waiting: Some(app),
            game: None,
            window: None,
            lacks_quality: chosen.is_none(),
            director,
            proxy,
            losses: 0,
            lost_at: Instant::now(),
            failure: None,
        }
    }

    /// There will be no more window, for this reason.
    pub fn fail(&mut self, reason: String) {
        self.close_graphics();
        if let Some(app) = &mut self.waiting {
            // Whatever takes over starts with an arrow on the string.
            app.session.land();
            if app.session.play().snapshot().phase == Phase::Landed {
                app.session.command(Command::Skip);
            }
            app.host.failed(&reason);
        }
        self.failure.get_or_insert(reason);
    }

    /// The session and the reason, if the window did not end as the player wished.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn into_failure(self) -> Option<(Session, String)> {
        Some((self.waiting?.session, self.failure?))
    }

    #[cfg(target_arch = "wasm32")]
    fn attributes(&self) -> WindowAttributes {
        use winit::platform::web::WindowAttributesExtWebSys;
        let canvas = self.waiting.as_ref().and_then(|app| app.host.canvas());
        Window::default_attributes()
            .with_canvas(canvas)
            .with_append(true)
    }

    /// A benchmark's window has the same pixels on every screen.
    #[cfg(not(target_arch = "wasm32"))]
    fn attributes(&self) -> WindowAttributes {
        use winit::dpi::{LogicalSize, Size};
        let size = match self.director {
            Some(_) => Size::Physical((1280, 720).into()),
            None => Size::Logical((1280, 720).into()),
        };
        Window::default_attributes()
            .with_min_inner_size(LogicalSize::new(320, 320))
            .with_inner_size(size)
    }

    /// The answer comes as an event, since a browser cannot be waited on.
    fn open_graphics(&self, events: &ActiveEventLoop) {
        let Some(window) = self.window.clone() else {
            return;
        };
        let connection = events.owned_display_handle();
        let opening = Display::open(window, connection, self.director.is_none());
        let proxy = self.proxy.clone();
        let open = async move {
            // With the loop ended, nobody needs them.
            let _ = proxy.send_event(opening.await);
        };
        #[cfg(target_arch = "wasm32")]
        wasm_bindgen_futures::spawn_local(open);
        #[cfg(not(target_arch = "wasm32"))]
        pollster::block_on(open);
    }

    fn close_graphics(&mut self) {
        if let Some(game) = self.game.take() {
            self.waiting = Some(game.into_app());
        }
    }

    fn recover(&mut self, events: &ActiveEventLoop, reason: String) {
        // A benchmark's times would mean nothing.
        let is_directed = self.game.as_ref().is_some_and(Game::is_directed);
        self.close_graphics();
        if self.lost_at.elapsed() > SOON {
            self.losses = 0;
        }
        self.losses += 1;
        self.lost_at = Instant::now();
        if is_directed || self.losses >= MOST_LOSSES {
            self.fail(reason);
            events.exit();
        } else {
            self.open_graphics(events);
        }
    }
}

impl ApplicationHandler<Opened> for Life {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.window.is_some() {
            return;
        }
        match events.create_window(self.attributes().with_title("Windage")) {
            Ok(window) => {
                self.window = Some(Arc::new(window));
                self.open_graphics(events);
            }
            Err(error) => self.user_event(events, Err(error.to_string())),
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, opened: Opened) {
        let display = match opened {
            Ok(display) => display,
            Err(reason) => {
                self.fail(reason);
                return events.exit();
            }
        };
        let Some(mut app) = self.waiting.take() else {
            return;
        };
        if std::mem::take(&mut self.lacks_quality) {
            app.quality = display.gpu.suited_quality();
        }
        self.game = Some(Game::new(app, display, self.director.take()));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(game) = &mut self.game else { return };
        match game.handle(&event) {
            Outcome::GoesOn => {}
            Outcome::Quit => events.exit(),
            Outcome::Lost(reason) => self.recover(events, reason),
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(game), DeviceEvent::MouseMotion { delta }) = (&mut self.game, event) {
            game.push(delta.into());
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let wait = self.game.as_mut().and_then(Game::look_at_gamepads);
        events.set_control_flow(wait.map_or(ControlFlow::Wait, ControlFlow::wait_duration));
    }

    /// The surface and the window must go before the connection to the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close_graphics();
        self.window = None;
    }
}
