//! Planes and the screens that few players need, as a download of the web page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    hex_chase::platform::run_planes();
}
