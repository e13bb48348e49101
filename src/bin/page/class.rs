//! A teacher's jobs, as the download that the web page fetches only when they are needed.

/// The page calls this for each job.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn serve_job() {
    hex_chase::platform::serve_job();
}

fn main() {}
