//! Prepares what the game embeds: checks the catalogues and the tree of shots, and turns the SVG
//! art into drawings and the web page's icons.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use resvg::{tiny_skia, usvg};

use self::envelope::Envelope;

#[path = "src/link/address.rs"]
mod address;
#[path = "src/checksum.rs"]
mod checksum;
#[path = "src/build/drawing.rs"]
mod drawing;
#[expect(dead_code, reason = "the build opens files and never seals one")]
#[path = "src/envelope.rs"]
mod envelope;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    // The whole folder, so that a catalogue moved in with an old date is noticed too.
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);

    println!("cargo::rerun-if-env-changed=HEX_CHASE_URL");
    let site = env::var("HEX_CHASE_URL").ok().filter(|typed| !typed.trim().is_empty());
    let site =
        site.map(|typed| address::parse(&typed).map_err(|it| format!("HEX_CHASE_URL: {it}")));
    println!("cargo::rustc-env=SITE_ADDRESS={}", site.transpose()?.unwrap_or_default());

    // Only on Linux does sound need a system package, and so a feature.
    let is_built_in = ["windows", "macos"].contains(&env::var("CARGO_CFG_TARGET_OS")?.as_str());
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    println!("cargo::rustc-check-cfg=cfg(has_sound)");
    if is_built_in || is_wasm || env::var_os("CARGO_FEATURE_SOUND").is_some() {
        println!("cargo::rustc-cfg=has_sound");
    }

    let (fallback, remedy) = ("The game will generate its rounds live", "generate");
    let catalogue = embed("catalogue.bin", &envelope::CATALOGUE, &out, fallback, remedy)?;
    let payload = envelope::CATALOGUE.open(&catalogue).ok();
    let buckets = payload.and_then(entries).unwrap_or_default();
    let column = |of: fn(&Entry) -> u32| {
        let [easy, normal, hard] = buckets.map(|bucket| Vec::from_iter(bucket.iter().map(of)));
        format!("[&{easy:?}, &{normal:?}, &{hard:?}]")
    };
    fs::write(out.join("seeds.rs"), column(|&[a, b, c, d, ..]| u32::from_le_bytes([a, b, c, d])))?;
    fs::write(out.join("grades.rs"), column(|&[.., par, feints]| (par << 4 | feints).into()))?;
    let (fallback, remedy) = ("There will be no built-in deep rounds", "generate --deep");
    embed("deep.bin", &envelope::DEEP, &out, fallback, remedy)?;
    let (fallback, remedy) = ("Rated play will deal only escapes", "generate --questions");
    embed("questions.bin", &envelope::QUESTIONS, &out, fallback, remedy)?;
    let (fallback, remedy) = ("The master of Planes will play as the expert", "planes generate");
    embed("planes.bin", &envelope::TREE, &out, fallback, remedy)?;

    write_trail(&out)?;
    write_drawings(&out)?;
    if is_wasm {
        // The linker otherwise pads every index to five bytes. It drops that only with no debug data.
        println!("cargo::rustc-link-arg-bins=--compress-relocations");
        println!("cargo::rustc-link-arg-bins=--strip-debug");
        let icon = parse("assets/web/icon.svg".as_ref())?;
        for side in [192, 512] {
            write_png(&render(&icon, (side, side))?, &out.join(format!("icon-{side}.png")))?;
        }
    }
    Ok(())
}

/// Copies a sound file from `assets`. A bad one must not stop the build, as `tools` is what makes a
/// new one: its copy is empty.
fn embed(name: &str, kind: &Envelope, out: &Path, fallback: &str, remedy: &str) -> Result<Vec<u8>> {
    let checked = || -> Result<Vec<u8>> {
        let bytes = envelope::read(&Path::new("assets").join(name))?;
        kind.open(&bytes)?;
        Ok(bytes)
    };
    let bytes = checked().unwrap_or_else(|fault| {
        println!(
            "cargo::warning=assets/{name}: {fault}. {fallback}. \
             To make a new file: cargo run --release --bin tools -- {remedy}"
        );
        Vec::new()
    });
    fs::write(out.join(name), &bytes)?;
    Ok(bytes)
}

/// A catalogue's round. It begins with its seed, and ends with its par and its feints.
type Entry = [u8; 29];

/// A catalogue's three buckets. Each is a count and then its entries. A test compares what is taken
/// from them with the decoded catalogue.
fn entries(mut payload: &[u8]) -> Option<[&[Entry]; 3]> {
    let mut bucket = || {
        let (count, rest) = payload.split_first_chunk()?;
        let count = usize::try_from(u64::from_le_bytes(*count)).ok()?;
        let (entries, rest) = rest.split_at_checked(count.checked_mul(size_of::<Entry>())?)?;
        payload = rest;
        Some(entries.as_chunks().0)
    };
    Some([bucket()?, bucket()?, bucket()?])
}

/// Copies the trail's list without its notes, which players need not download.
fn write_trail(out: &Path) -> Result<()> {
    let list = fs::read_to_string("assets/trail.txt")?;
    let rounds = list.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    Ok(fs::write(out.join("trail.txt"), Vec::from_iter(rounds).join("\n"))?)
}

/// Writes three lists of the pictures, in one order: their names, their shapes, and the files of
/// the pixels that resvg makes of them, which a test compares with the game's own.
fn write_drawings(out: &Path) -> Result<()> {
    let mut names = Vec::new();
    let mut drawings = String::new();
    let mut pixel_files = Vec::new();
    let mut files = fs::read_dir("assets/art")?.collect::<std::io::Result<Vec<_>>>()?;
    files.sort_by_key(fs::DirEntry::file_name);
    for svg in files.iter().map(fs::DirEntry::path) {
        if let Some(name) = svg.file_stem().filter(|_| svg.extension() == Some("svg".as_ref())) {
            let named = |fault| format!("{}: {fault}", svg.display());
            let tree = parse(&svg).map_err(named)?;
            let source = drawing::source(&tree).map_err(named)?;
            let pixels = out.join(name).with_extension("rgba");
            fs::write(&pixels, render(&tree, tree.size().to_int_size().dimensions())?.data())?;
            names.push(name.to_owned());
            drawings += &format!("&{source},\n");
            pixel_files.push(pixels);
        }
    }
    fs::write(out.join("picture-names.rs"), format!("{names:?}"))?;
    fs::write(out.join("picture-pixels.rs"), format!("{pixel_files:?}"))?;
    Ok(fs::write(out.join("drawings.rs"), format!("[{drawings}]"))?)
}

fn parse(svg: &Path) -> Result<usvg::Tree> {
    let resources_dir = svg.parent().map(Path::to_owned);
    let options = usvg::Options { resources_dir, ..Default::default() };
    Ok(usvg::Tree::from_data(&fs::read(svg)?, &options, &Default::default())?)
}

/// The colours stay multiplied by their opacity, as the game draws them.
fn render(tree: &usvg::Tree, (width, height): (u32, u32)) -> Result<tiny_skia::Pixmap> {
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or("the picture is too large")?;
    let scale = width as f32 / tree.size().width();
    resvg::render(tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

fn write_png(pixels: &tiny_skia::Pixmap, png: &Path) -> Result<()> {
    let mut encoder = png::Encoder::new(fs::File::create(png)?, pixels.width(), pixels.height());
    let (palette, indices) = indexed(pixels.data().as_chunks().0);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>());
    encoder.set_trns(palette.iter().map(|&[.., alpha]| alpha).collect::<Vec<_>>());
    encoder.set_compression(png::Compression::High);
    // Flat colours pack better as they are.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    Ok(writer.finish()?)
}

/// The 256 commonest colours, and the nearest of them for each pixel. Flat art has hardly more,
/// and a palette takes a quarter off its download.
fn indexed(pixels: &[[u8; 4]]) -> (Vec<[u8; 4]>, Vec<u8>) {
    let mut counts = BTreeMap::<[u8; 4], usize>::new();
    for run in pixels.chunk_by(PartialEq::eq) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut palette: Vec<[u8; 4]> = counts.keys().copied().collect();
    palette.sort_by_key(|color| Reverse(counts[color]));
    palette.truncate(256);
    let nearest = |color: [u8; 4]| {
        let gap = |at: &usize| (0..4).map(|i| palette[*at][i].abs_diff(color[i])).max();
        (color, (0..palette.len()).min_by_key(gap).unwrap_or(0) as u8)
    };
    let index: BTreeMap<_, _> = counts.into_keys().map(nearest).collect();
    let runs = pixels.chunk_by(PartialEq::eq);
    let indices = runs.flat_map(|run| vec![index[&run[0]]; run.len()]).collect();
    (palette, indices)
}
