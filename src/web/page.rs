//! What the page, in `web/`, does for the game. A function that can fail gives the reason if it does.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    pub fn query() -> String;
    pub fn canvas() -> wgpu::web_sys::HtmlCanvasElement;
    pub fn locale() -> String;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    /// On, off, on and so on, in milliseconds.
    pub fn vibrate(pattern: &[u32]);
    #[wasm_bindgen(js_name = freshSeed)]
    pub fn fresh_seed() -> u32;
    /// Since 1970.
    pub fn seconds() -> f64;
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(most_bytes: usize);
    /// The name of the file that has been picked, until its bytes are taken.
    #[wasm_bindgen(js_name = pickedName)]
    pub fn picked_name() -> Option<String>;
    #[wasm_bindgen(js_name = pickedSize)]
    pub fn picked_size() -> f64;
    /// `None` if it could not be read, or has more than the most bytes.
    #[wasm_bindgen(js_name = takePicked)]
    pub fn take_picked() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();
    /// Says whether there is a clipboard to offer it to. If that refuses, the page shows the link.
    pub fn share(invitation: &str, query: &str) -> bool;
    #[wasm_bindgen(js_name = mayBeCleared)]
    pub fn may_be_cleared() -> bool;
    pub fn ask(question: &str, answer: &str) -> Option<String>;
    /// The first call starts to fetch it.
    #[wasm_bindgen(js_name = chineseFont)]
    pub fn chinese_font() -> Option<Vec<u8>>;
    pub fn speak(language: &str);
    #[wasm_bindgen(js_name = forgetLinksLanguage)]
    pub fn forget_links_language();
    #[wasm_bindgen(js_name = noteHome)]
    pub fn note_home(at_home: bool);
    #[wasm_bindgen(js_name = hidePointer)]
    pub fn hide_pointer(hidden: bool);
    #[wasm_bindgen(js_name = holdPointer)]
    pub fn hold_pointer();
    /// Right and down.
    #[wasm_bindgen(js_name = takeMotion)]
    pub fn take_motion() -> Vec<f64>;
    pub fn tell(notice: &str);
    pub fn announce(event: &str);
    #[wasm_bindgen(js_name = lacksGraphics)]
    pub fn lacks_graphics() -> bool;
    /// Whether they have been lost and restored, since this was last asked.
    #[wasm_bindgen(js_name = takeGraphicsBack)]
    pub fn take_graphics_back() -> bool;
    pub fn shown();
    pub fn failed(reason: &str);
}

#[wasm_bindgen(js_namespace = ["page", "storage"])]
extern "C" {
    pub fn names() -> Vec<String>;
    #[wasm_bindgen(js_name = writtenAt)]
    pub fn written_at(name: &str) -> Option<f64>;
    pub fn read(name: &str) -> Option<String>;
    pub fn write(name: &str, text: &str) -> Option<String>;
    pub fn rename(name: &str, new: &str) -> Option<String>;
    pub fn date(name: &str, seconds: f64);
    pub fn remove(name: &str) -> Option<String>;
    pub fn claim(name: &str) -> bool;
    pub fn release(name: &str);
    /// How many characters the site has stored.
    pub fn used() -> f64;
}
