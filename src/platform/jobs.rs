//! A teacher's jobs in a web page, where a program of their own does them.

use super::canvas_text::CanvasText;
use super::messages::{message_bytes, send_reply, take_fonts};
use crate::class::{self, Worker};
use crate::ui::font;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn can_run_jobs() -> bool;
    /// Makes the answer the message.
    fn run_job(request: *const u8, length: usize);
}

/// This is the game's side.
pub const WORKER: Worker = Worker { is_ready: || can_run_jobs(), ask };

fn ask(request: &str) -> Vec<u8> {
    // SAFETY: the page reads just these bytes, before it returns.
    unsafe { run_job(request.as_ptr(), request.len()) };
    message_bytes()
}

/// This is the other side. It does the job that is the page's message.
pub fn serve_job() {
    let request = message_bytes();
    take_fonts();
    font::install(CanvasText);
    send_reply(&class::serve(&String::from_utf8_lossy(&request)));
}
