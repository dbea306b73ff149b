//! Opening the window, and running its loop of events.

mod game;
mod pointer;

use super::Host;
use super::play::Play;
use super::render::{Gpu, Screen};
use crate::game::Session;
use game::Game;
use std::sync::Arc;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

/// Plays in the player's place. Before each frame it gives the time to move on by, or `None` to end.
pub type Director = Box<dyn FnMut(&mut Play, &Gpu) -> Option<f64>>;

type Opened = Result<Screen, String>;

/// Plays until the window is closed. If none can be opened, gives the session back with the reason.
pub fn run(session: Session, host: Host, director: Option<Director>) -> Option<(Session, String)> {
    let events = match connect() {
        Ok(events) => events,
        Err(reason) => return Some((session, reason)),
    };
    let app = App {
        waiting: Some((session, host)),
        director,
        proxy: events.create_proxy(),
        game: None,
        failure: None,
    };
    #[cfg(target_arch = "wasm32")]
    {
        winit::platform::web::EventLoopExtWebSys::spawn_app(events, app);
        None
    }
    #[cfg(not(target_arch = "wasm32"))]
    {
        let mut app = app;
        let failure = events
            .run_app(&mut app)
            .err()
            .map(|error| error.to_string())
            .or(app.failure);
        app.waiting
            .map(|(session, _)| (session, failure.unwrap_or_default()))
    }
}

fn connect() -> Result<EventLoop<Opened>, String> {
    #[cfg(target_os = "linux")]
    {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        match (
            is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"),
            is_set("DISPLAY"),
        ) {
            (false, false) => return Err("there is no display".into()),
            // winit would panic.
            (false, true) if xkbcommon_dl::x11::xkbcommon_x11_option().is_none() => {
                return Err("libxkbcommon-x11 is not installed".into());
            }
            _ => {}
        }
    }
    // The library's message leads with a place in its own source.
    let reason = |error: winit::error::EventLoopError| {
        error
            .to_string()
            .rsplit(": ")
            .next()
            .unwrap_or_default()
            .into()
    };
    EventLoop::with_user_event().build().map_err(reason)
}

struct App {
    /// Until the screen is open.
    waiting: Option<(Session, Host)>,
    director: Option<Director>,
    proxy: EventLoopProxy<Opened>,
    game: Option<Game>,
    failure: Option<String>,
}

impl ApplicationHandler<Opened> for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let attributes = Window::default_attributes().with_title("Windage");
        #[cfg(target_arch = "wasm32")]
        let attributes =
            winit::platform::web::WindowAttributesExtWebSys::with_append(attributes, true);
        #[cfg(not(target_arch = "wasm32"))]
        let attributes = attributes
            .with_min_inner_size(winit::dpi::LogicalSize::new(320, 320))
            .with_inner_size(match self.director {
                Some(_) => winit::dpi::Size::Physical((1280, 720).into()),
                None => winit::dpi::Size::Logical((1280, 720).into()),
            });
        if self.waiting.is_none() {
            return;
        }
        let window = events
            .create_window(attributes)
            .map(Arc::new)
            .map_err(|error| error.to_string());
        let (proxy, display, paced) = (
            self.proxy.clone(),
            events.owned_display_handle(),
            self.director.is_none(),
        );
        let open = async move {
            drop(proxy.send_event(async { Screen::open(window?, display, paced).await }.await))
        };
        #[cfg(target_arch = "wasm32")]
        wasm_bindgen_futures::spawn_local(open);
        #[cfg(not(target_arch = "wasm32"))]
        pollster::block_on(open);
    }

    fn user_event(&mut self, events: &ActiveEventLoop, opened: Opened) {
        match opened {
            Ok(screen) => {
                self.game = self
                    .waiting
                    .take()
                    .map(|(session, host)| Game::new(session, host, screen, self.director.take()))
            }
            Err(reason) => {
                #[cfg(target_arch = "wasm32")]
                self.waiting
                    .iter()
                    .filter_map(|(_, host)| host.browser)
                    .for_each(|page| (page.failed)(&reason));
                self.failure = Some(reason);
                events.exit();
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if self.game.as_mut().is_some_and(|game| !game.handle(event)) {
            events.exit();
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(game), DeviceEvent::MouseMotion { delta }) = (&mut self.game, event) {
            game.mouse_moved(delta.into());
        }
    }

    /// The surface must go before the connection to the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.game = None;
    }
}
