//! Windage: target archery on a real simulation of the arrow.
//!
//! The rules are in `windage-game`. Here `view` is the 3D game, `words` is all that it says, and
//! `cli` is the commands. In a browser, `web` takes the place of `cli`.

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod fonts;
#[cfg(feature = "window")]
mod view;
#[cfg(target_arch = "wasm32")]
mod web;
mod words;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    // SAFETY: no other thread has been started yet.
    #[cfg(all(feature = "window", target_os = "linux"))]
    unsafe {
        view::spare_threads();
    }
    // A write past the limit on a file's size is then an error like any other, and kills nothing.
    // SAFETY: ignoring a signal installs no handler.
    #[cfg(unix)]
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    web::run();
}
