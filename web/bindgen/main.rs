//! `bindgen WASM FOLDER NAME` writes `NAME.js` and `NAME_bg.wasm` there, for a page to import.

use std::error::Error;
use walrus::ValType;
use walrus::ir::UnaryOp;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen WASM FOLDER NAME".into());
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .generate_output()?;
    use_the_instruction_for_square_roots(output.wasm_mut())?;
    output.emit(folder)?;
    Ok(())
}

/// glam takes its square roots from libm, which on stable Rust works them out in integers here.
/// Both ways round correctly, so the instruction changes no result.
fn use_the_instruction_for_square_roots(module: &mut walrus::Module) -> Result<(), Box<dyn Error>> {
    let mut found = 0;
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let (instruction, float) = match name.split("::").collect::<Vec<_>>()[..] {
            ["libm", "math", "sqrt", "sqrt", ..] => (UnaryOp::F64Sqrt, [ValType::F64]),
            ["libm", "math", "sqrt", "sqrtf", ..] => (UnaryOp::F32Sqrt, [ValType::F32]),
            _ => continue,
        };
        if module.types.params_results(function.ty()) == (&float, &float) {
            let function = function.kind.unwrap_local_mut();
            let number = function.args[0];
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.local_get(number).unop(instruction);
            found += 1;
        }
    }
    match found {
        0 => Err("libm's square roots are not in the module; if glam no longer needs them, remove this step".into()),
        _ => Ok(()),
    }
}
