//! The files of the site, in memory.
//!
//! All but the three that are found by name get the build's checksum into theirs. So no cache can
//! ever give a page one build's script with another's wasm.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::compile::Built;

/// The page comes last, as it must be written last.
pub const FIXED_NAMES: [&str; 3] = ["manifest.webmanifest", "sw.js", "index.html"];

const SCRIPTS: [&str; 9] = [
    "main.js",
    "game.js",
    "input.js",
    "field.js",
    "narration.js",
    "screen.js",
    "speaker.js",
    "text.js",
    "clipboard.js",
];
const ICONS: [&str; 2] = ["icon-192.png", "icon-512.png"];

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The files in an order to write them in: none comes before one that it needs.
pub struct Site(pub Vec<File>);

impl Site {
    pub fn assemble(sources: &Path, built: &Built) -> Result<Self> {
        let web = sources.join("assets").join("web");
        let mut parts = vec![
            ("hex-chase.wasm", built.wasm.clone()),
            ("gl.js", built.miniquad.join("js").join("gl.js")),
            ("licence-miniquad.txt", built.miniquad.join("LICENSE-MIT")),
            ("licence-fonts.txt", sources.join("assets").join("fonts").join("OFL.txt")),
        ];
        parts.extend(ICONS.map(|name| (name, built.pictures.join(name))));
        parts.extend(SCRIPTS.into_iter().chain(FIXED_NAMES).map(|name| (name, web.join(name))));
        let file =
            |(name, path): (&str, PathBuf)| Ok(File { name: name.into(), bytes: read(&path)? });
        let mut site = Self(parts.into_iter().map(file).collect::<Result<_>>()?);

        // The script that tells of a failed download must not be one more download.
        let cover = String::from_utf8(read(&web.join("cover.js"))?)?;
        site.replace(r#"<script src="cover.js">"#, &format!("<script>\n{cover}"));
        site.stamp()?;
        Ok(site)
    }

    pub fn gzipped_size(&self) -> Result<usize> {
        let size = |file: &File| {
            let mut zipper = GzEncoder::new(Vec::new(), Compression::default());
            zipper.write_all(&file.bytes)?;
            Ok(zipper.finish()?.len())
        };
        self.0.iter().map(size).sum()
    }

    /// Renames the files and every mention of them, and gives the service worker their list.
    fn stamp(&mut self) -> Result<()> {
        let mut checksum = crc32fast::Hasher::new();
        self.0.iter().for_each(|file| checksum.update(&file.bytes));
        let build = format!("{:08x}", checksum.finalize());

        for index in 0..self.0.len() - FIXED_NAMES.len() {
            let stamped = self.0[index].name.replacen('.', &format!(".{build}."), 1);
            let plain = std::mem::replace(&mut self.0[index].name, stamped.clone());
            self.replace(&format!(r#""./{plain}""#), &format!(r#""./{stamped}""#));
        }
        let names = self.0.iter().map(|file| file.name.as_str()).filter(|&name| name != "sw.js");
        let list = serde_json::to_string(&names.collect::<Vec<_>>())?;
        self.replace(r#"["{{files}}"]"#, &list);
        self.replace("{{build}}", &build);
        Ok(())
    }

    /// Replaces a text in the files that are text.
    fn replace(&mut self, from: &str, to: &str) {
        for file in &mut self.0 {
            if let Ok(text) = str::from_utf8(&file.bytes) {
                file.bytes = text.replace(from, to).into_bytes();
            }
        }
    }
}

/// A name without a build's checksum, if it has one.
pub fn unstamped(name: &str) -> Option<String> {
    let (stem, rest) = name.split_once('.')?;
    let (build, extension) = rest.split_once('.')?;
    let is_build = build.len() == 8 && build.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_build.then(|| format!("{stem}.{extension}"))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
