//! Planes, as one of the web page's two downloads.

fn main() {
    #[cfg(target_arch = "wasm32")]
    hex_chase::platform::run_planes();
}
