//! The sight-mark page's engine: its form goes in as JSON, and a table or a tape comes out.
//!
//! The page has the words, so a refusal is data. `../engine.d.ts` gives these types to JavaScript.

mod answer;
mod field;
mod form;
mod refusal;

use form::Form;
use refusal::Refusal;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;
use windage_notation::Named;
use windage_notation::marks::{Fonts, Paper, Phrasebook, Tape};

#[wasm_bindgen]
extern "C" {
    /// The page's language.
    pub type Words;

    #[wasm_bindgen(method, js_name = byId)]
    fn by_id(this: &Words, id: &str, values: &str) -> String;
}

impl Words {
    fn phrasebook(&self) -> impl Fn(&str, &[(&str, &str)]) -> String {
        |id, values| self.by_id(id, &json!(values).to_string())
    }
}

/// The answer to a form, or `{"refusal": …}`.
#[wasm_bindgen]
pub fn solve(form: &str, words: &Words) -> String {
    match Form::read(form).and_then(|form| answer::of(&form.question()?, &words.phrasebook())) {
        Ok(answer) => answer.to_string(),
        Err(refusal) => json!({ "refusal": refusal }).to_string(),
    }
}

/// For a form whose units have just been changed, the new text of each field that must change, by its id.
#[wasm_bindgen]
pub fn convert(form: &str) -> String {
    let converted = Form::read(form).map(|form| json!(form.converted()));
    converted.unwrap_or(json!({})).to_string()
}

/// The PDF for a form, in the fonts of these files. It throws a refusal, as JSON.
#[wasm_bindgen]
pub fn tape(
    form: &str,
    words: &Words,
    letters: &[u8],
    chinese: Option<Vec<u8>>,
) -> Result<Vec<u8>, String> {
    let fonts = Fonts {
        letters,
        chinese: chinese.as_deref(),
    };
    pdf(form, &words.phrasebook(), fonts).map_err(|refusal| json!(refusal).to_string())
}

fn pdf(form: &str, words: Phrasebook, fonts: Fonts) -> Result<Vec<u8>, Refusal> {
    let form = Form::read(form)?;
    let question = form.question()?;
    let tape = Tape {
        basis: question.basis(words),
        name: &form.name,
        distances: &question.distances,
        paper: Paper::named(form.text("paper")).unwrap_or_default(),
    };
    tape.pdf(fonts)
        .map_err(|why| Refusal::of_tape(why, question.size))
}
