//! The game in a browser. The page, in `web/`, keeps the storage and the address bar.

mod page;
mod store;

use crate::view::{self, Device, Graphics, Host, Opening, Shared, TextFile};
use crate::words::Words;
use glam::DVec2;
use std::borrow::Cow;
use wasm_bindgen::prelude::*;
use windage_game::{Backup, Language, Notice, Now, Overrides, Request, Session, Shelf, link};
use windage_notation::Named;
use windage_notation::encoding::{self, Region};

struct Page;

impl Host for Page {
    fn now(&self) -> Now {
        Now::new(page::fresh_seed().into(), page::seconds())
    }

    fn is_a_page(&self) -> bool {
        true
    }

    fn canvas(&self) -> Option<wgpu::web_sys::HtmlCanvasElement> {
        Some(page::canvas())
    }

    fn deliver(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        page::download(name, bytes);
        Ok(name.into())
    }

    fn share(&mut self, invitation: &str, query: &str) -> Shared {
        if page::share(invitation, query) {
            Shared::Copied
        } else {
            Shared::Shown
        }
    }

    fn may_be_cleared(&self) -> bool {
        page::may_be_cleared()
    }

    fn pick_file(&mut self) {
        page::pick_file(Backup::LARGEST);
    }

    fn picked(&mut self) -> Option<Result<TextFile, String>> {
        let name = page::picked_name()?;
        Some(decode(name, page::picked_size(), page::take_picked()))
    }

    fn ask(&mut self, question: &str, answer: &str) -> Option<String> {
        page::ask(question, answer)
    }

    fn chinese_font(&mut self) -> Option<Cow<'static, [u8]>> {
        page::chinese_font().map(Cow::from)
    }

    fn speak(&mut self, language: Language) {
        page::speak(language.name());
        page::forget_links_language();
    }

    /// A reload must not bring back the link's game in place of this one.
    fn game_changed(&mut self) {
        page::forget_link();
    }

    fn note_home(&mut self, at_home: bool) {
        page::note_home(at_home);
    }

    fn vibrate(&mut self, pattern: &[u32]) {
        page::vibrate(pattern);
    }

    fn hide_pointer(&mut self, hidden: bool) {
        page::hide_pointer(hidden);
    }

    fn hold_pointer(&mut self) {
        page::hold_pointer();
    }

    fn take_motion(&mut self) -> Option<DVec2> {
        Some(DVec2::from_slice(&page::take_motion()))
    }

    fn tell(&mut self, notice: &str) {
        page::tell(notice);
    }

    fn graphics(&mut self) -> Graphics {
        if page::lacks_graphics() {
            Graphics::Away
        } else if page::take_graphics_back() {
            Graphics::Back
        } else {
            Graphics::Held
        }
    }

    fn shown(&mut self) {
        page::shown();
    }

    fn failed(&mut self, reason: &str) {
        page::failed(reason);
    }
}

fn decode(name: String, size: f64, bytes: Option<Vec<u8>>) -> Result<TextFile, String> {
    let limit = TextFile::limit(&name);
    if size > limit as f64 {
        return Err(format!(
            "{name}: is larger than the limit of {} MB",
            limit >> 20
        ));
    }
    let bytes = bytes.ok_or_else(|| format!("{name}: the browser cannot read it"))?;
    let region = Region::of_locale(&page::locale()).unwrap_or_default();
    let decoded = encoding::decode(bytes, region).map_err(|fault| format!("{name}: {fault}"))?;
    let text = decoded.text;
    Ok(TextFile { name, text })
}

/// The hash of the shots that pin the simulation, as this build flies them.
#[wasm_bindgen]
pub fn fingerprint() -> Option<String> {
    windage_game::fingerprint().ok()
}

/// The link's game, or else the player's own round.
fn open(mut shelf: Shelf, linked: Option<Request>) -> Result<Session, String> {
    if let Some(request) = linked {
        match Session::open(shelf, &request, Page.now()) {
            Ok(session) => return Ok(session),
            Err(failed) => {
                let (returned, refusal) = *failed;
                shelf = returned;
                shelf.notices.push(Notice::Refused(refusal.to_string()));
            }
        }
    }
    let own = Request::Practice(Overrides::default());
    Session::open(shelf, &own, Page.now()).map_err(|failed| failed.1.to_string())
}

pub fn run() {
    console_error_panic_hook::set_once();
    let link = link::read(&page::query());
    let mut shelf = Shelf::open(Box::new(store::Storage::default()));
    shelf.notices.extend(link.fault);
    let chosen = link.language.or(shelf.settings.language);
    let language = chosen
        .or_else(|| Language::of_tag(&page::locale()))
        .unwrap_or_default();
    page::speak(language.name());
    let mut session = match open(shelf, link.request) {
        Ok(session) => session,
        Err(reason) => return page::failed(&reason),
    };
    session.listener = Some(Box::new(|event| page::announce(&event.to_string())));
    let opening = Opening {
        words: Words(language),
        device: if page::is_touch_screen() {
            Device::Touch
        } else {
            Device::Keys
        },
        prefers_reduced_motion: page::prefers_reduced_motion(),
        at_home: !link.is_ours,
        ..Opening::default()
    };
    if let Some((_, reason)) = view::run(session, Box::new(Page), opening) {
        page::failed(&reason);
    }
}
