//! Prepares what the game embeds: checks the catalogue, and turns the SVG art into PNG textures.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use resvg::{tiny_skia, usvg};

#[expect(dead_code, reason = "the build opens catalogues and never seals one")]
#[path = "src/chase/catalogue/envelope.rs"]
mod envelope;

const CATALOGUE: &str = "assets/catalogue.bin";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    // The whole folder, so that a catalogue moved in with an old date is noticed too.
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);

    // A bad catalogue must not stop the build: `tools` is what makes a new one.
    let catalogue = checked_catalogue().unwrap_or_else(|fault| {
        println!(
            "cargo::warning={CATALOGUE}: {fault}. The game will generate its rounds live. \
             To make a new catalogue: cargo run --release --bin tools -- generate"
        );
        Vec::new()
    });
    fs::write(out.join("catalogue.bin"), catalogue)?;

    for file in fs::read_dir("assets/art")? {
        let svg = file?.path();
        if let Some(name) = svg.file_name().filter(|_| svg.extension() == Some("svg".as_ref())) {
            let png = out.join(name).with_extension("png");
            render(&svg, &png).map_err(|fault| format!("{}: {fault}", svg.display()))?;
        }
    }
    Ok(())
}

fn checked_catalogue() -> Result<Vec<u8>> {
    let bytes = fs::read(CATALOGUE)?;
    envelope::open(&bytes)?;
    Ok(bytes)
}

/// Renders a picture at the size that it states.
fn render(svg: &Path, png: &Path) -> Result<()> {
    let tree = usvg::Tree::from_data(&fs::read(svg)?, &Default::default(), &Default::default())?;
    let (width, height) = tree.size().to_int_size().dimensions();
    if !width.is_power_of_two() || !height.is_power_of_two() {
        return Err("WebGL 1 makes mipmaps only where width and height are powers of two".into());
    }
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or("the picture is too large")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    Ok(pixels.save_png(png)?)
}
