//! The files of the site, in memory.
//!
//! All but the three that are found by name get the build's checksum into theirs. So no cache can
//! ever give a page one build's script with another's wasm.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::compile::Built;
use super::edition::Edition;
use super::scripts::bare;
use crate::{note, notices};

/// The page comes last, as it must be written last.
pub const FIXED_NAMES: [&str; 3] = ["manifest.webmanifest", "sw.js", "index.html"];

const CHASE: &str = "hex-chase.wasm";
const PLANES: &str = "planes.wasm";
/// The page fetches this, and keeps it for offline play, only once a teacher needs it.
const CLASS: &str = "class.wasm";
const LOADER: &str = "gl.js";
const SCRIPTS: [&str; 20] = [
    "main.js",
    "fonts.js",
    "loader.js",
    "downloads.js",
    "game.js",
    "games.js",
    "wire.js",
    "history.js",
    "input.js",
    "field.js",
    "narration.js",
    "screen.js",
    "speaker.js",
    "text.js",
    "clipboard.js",
    "files.js",
    "keeping.js",
    "keycaps.js",
    "storage.js",
    "socket.js",
];
const ICONS: [&str; 2] = ["icon-192.png", "icon-512.png"];
const FONTS: [&str; 2] = ["regular.otf", "bold.otf"];
/// No game waits for these.
const FETCHED_LATER: [&str; 5] = ["sw.js", CLASS, ICONS[1], FONTS[0], FONTS[1]];
const PREVIEW: &str = "preview.png";
const LIBRARY_NOTICES: &str = "licences.txt";
const FONT_NOTICE: &str = "licence-fonts.txt";
const RUST_NOTICES: &str = "licence-rust.html";
/// The game never asks for these, so they are not kept for offline play either.
const BESIDE_THE_GAME: [&str; 4] = [PREVIEW, LIBRARY_NOTICES, FONT_NOTICE, RUST_NOTICES];
/// Not every build has these, so the folder may hold one that the present build lacks.
pub const SOMETIMES: [&str; 2] = [PREVIEW, RUST_NOTICES];

/// Gzipped bytes: what each game needs before it can be played, and the whole site.
#[derive(Default)]
pub struct Downloads {
    pub chase: usize,
    pub planes: usize,
    pub whole: usize,
}

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The files in an order to write them in: none comes before one that it needs.
pub struct Site(pub Vec<File>);

impl Site {
    pub fn assemble(sources: &Path, built: &Built, edition: &Edition) -> Result<Self> {
        let [web, fonts] = ["web", "fonts"].map(|name| sources.join("assets").join(name));
        let mut parts = vec![
            (CHASE, built.chase.clone()),
            (PLANES, built.planes.clone()),
            (CLASS, built.class.clone()),
            (LOADER, built.miniquad.join("js").join("gl.js")),
            (FONT_NOTICE, fonts.join("OFL.txt")),
        ];
        parts.extend(built.rust_notices.clone().map(|path| (RUST_NOTICES, path)));
        parts.extend(edition.site.as_ref().map(|_| (PREVIEW, web.join(PREVIEW))));
        parts.extend(FONTS.map(|name| (name, fonts.join(name))));
        parts.extend(ICONS.map(|name| (name, built.pictures.join(name))));
        parts.extend(SCRIPTS.into_iter().chain(FIXED_NAMES).map(|name| (name, web.join(name))));
        let file =
            |(name, path): (&str, PathBuf)| Ok(File { name: name.into(), bytes: read(&path)? });
        let mut site = Self(parts.into_iter().map(file).collect::<Result<_>>()?);

        for script in site.0.iter_mut().filter(|file| SCRIPTS.contains(&file.name.as_str())) {
            script.bytes = bare(str::from_utf8(&script.bytes)?).into_bytes();
        }

        let bytes = notices::of(&built.libraries)?.into_bytes();
        site.0.insert(0, File { name: LIBRARY_NOTICES.to_owned(), bytes });
        if built.rust_notices.is_none() {
            note("warning: this toolchain lacks COPYRIGHT-library.html, so the site does too");
            site.fill(&format!(r#"<link rel="license" href="./{}">"#, RUST_NOTICES), "")?;
        }

        // The script that tells of a failed download must not be one more download.
        let cover = bare(str::from_utf8(&read(&web.join("cover.js"))?)?);
        site.fill(r#"<script src="cover.js">"#, &format!("<script>\n{cover}"))?;
        for game in [CHASE, PLANES, CLASS] {
            let size = site.0.iter().find(|file| file.name == game).map_or(0, |it| it.bytes.len());
            site.fill(&["{{size of ", game, "}}"].concat(), &size.to_string())?;
        }
        let build = site.stamp(&edition.tags(PREVIEW)?)?;
        // Last of all, so that nothing in a name is taken for a blank to fill in.
        site.fill("<!-- {{edition}} -->", &edition.tags(&stamped(PREVIEW, &build))?)?;
        Ok(site)
    }

    /// Every file lies at the top, and the same site gives the same bytes.
    pub fn zipped(&self) -> Result<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for File { name, bytes } in &self.0 {
            archive.start_file(name, SimpleFileOptions::DEFAULT)?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    }

    pub fn downloads(&self) -> Result<Downloads> {
        let mut sizes = Downloads::default();
        for file in &self.0 {
            let size = gzipped_size(&file.bytes)?;
            let name = unstamped(&file.name).unwrap_or_else(|| file.name.clone());
            if !FETCHED_LATER.contains(&&*name) && !BESIDE_THE_GAME.contains(&&*name) {
                sizes.chase += if name == PLANES { 0 } else { size };
                sizes.planes += if name == CHASE { 0 } else { size };
            }
            sizes.whole += size;
        }
        Ok(sizes)
    }

    /// Renames the files and every mention of them, and gives the service worker their list. Returns
    /// the checksum, which covers `more` too.
    fn stamp(&mut self, more: &str) -> Result<String> {
        let mut checksum = crc32fast::Hasher::new();
        self.0.iter().for_each(|file| checksum.update(&file.bytes));
        checksum.update(more.as_bytes());
        let (build, mut kept) = (format!("{:08x}", checksum.finalize()), Vec::new());

        for index in 0..self.0.len() {
            let plain = self.0[index].name.clone();
            let name = if FIXED_NAMES.contains(&&*plain) {
                plain.clone()
            } else {
                stamped(&plain, &build)
            };
            self.replace(&format!(r#""./{plain}""#), &format!(r#""./{name}""#));
            if plain != "sw.js" && plain != CLASS && !BESIDE_THE_GAME.contains(&&*plain) {
                kept.push(name.clone());
            }
            self.0[index].name = name;
        }
        self.fill(r#"["{{files}}"]"#, &serde_json::to_string(&kept)?)?;
        self.fill("{{build}}", &build)?;
        Ok(build)
    }

    /// Replaces a text that the site must have.
    fn fill(&mut self, blank: &str, content: &str) -> Result<()> {
        let has_blank =
            |file: &File| str::from_utf8(&file.bytes).is_ok_and(|it| it.contains(blank));
        ensure!(self.0.iter().any(has_blank), "no file of assets/web holds {blank}");
        self.replace(blank, content);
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

fn stamped(name: &str, build: &str) -> String {
    name.replacen('.', &format!(".{build}."), 1)
}

/// A name without a build's checksum, if it has one.
pub fn unstamped(name: &str) -> Option<String> {
    let (stem, rest) = name.split_once('.')?;
    let (build, extension) = rest.split_once('.')?;
    let is_build = build.len() == 8 && build.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_build.then(|| format!("{stem}.{extension}"))
}

fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut zipper = GzEncoder::new(Vec::new(), Compression::default());
    zipper.write_all(bytes)?;
    Ok(zipper.finish()?.len())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_that_no_file_has_stops_the_build() {
        let mut site = Site(vec![File { name: "sw.js".into(), bytes: "a {{build}}".into() }]);
        site.fill("{{build}}", "b").unwrap();
        assert_eq!(site.0[0].bytes, b"a b");
        assert!(site.fill("{{build}}", "b").unwrap_err().to_string().ends_with("{{build}}"));
    }
}
