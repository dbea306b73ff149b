//! `bindgen WASM FOLDER NAME` writes `NAME.js` and `NAME_bg.wasm` there, for a page to import.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen WASM FOLDER NAME".into());
    };
    // A profiler needs the functions' names.
    let keeps_names = std::env::var_os("WASM_NAMES").is_some();
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .remove_name_section(!keeps_names)
        .generate(folder)?;
    Ok(())
}
