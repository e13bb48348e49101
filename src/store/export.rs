//! The one file that carries a player's documents to another device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::archive::Volume;
use super::document::Document;
use super::files::MAX_EXPORT_BYTES;
use super::flaw::{Cause, Damage, Flaw, Trouble};
use super::format::{Format, Migration, Version, decode, decode_any_size};
use super::maps::Maps;
use super::packs::Packs;
use super::profile::Profile;
use super::progress::Progress;
use super::record::{OpenMatches, Record};
use super::results::Results;

/// No file's name takes more bytes than this, with its quotes and separators.
const NAME_BYTES: usize = 40;

/// What an export holds.
pub(super) struct Contents {
    pub profile: Profile,
    pub progress: Progress,
    pub maps: Maps,
    pub packs: Packs,
    pub results: Results,
    pub record: Record,
    pub open: OpenMatches,
    /// The oldest first.
    pub volumes: Vec<Volume>,
}

pub struct Exported {
    pub text: String,
    /// So many of the oldest matches are left out, as an import would refuse a larger file.
    pub matches_left_out: usize,
}

/// Each file keeps its own version, and is read as a stored one is.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Export {
    version: Version<Self>,
    files: BTreeMap<String, Box<RawValue>>,
}

impl Format for Export {
    // Version 2 may also hold the maps, and version 3 the packs and their results.
    const MIGRATIONS: &[Migration] = &[Ok, Ok];
    const MAX_BYTES: usize = MAX_EXPORT_BYTES;
}

impl Contents {
    /// The text has at most `limit` bytes, if leaving out old matches can make it so.
    pub fn write(&self, limit: usize) -> Exported {
        let mut export = Export::default();
        export.add(&self.profile);
        export.add(&self.progress);
        export.add(&self.maps);
        export.add(&self.packs);
        export.add(&self.results);
        export.add(&self.record);
        export.add(&self.open);

        let mut length = export.text().len();
        let mut latest = Vec::new();
        for file in self.volumes.iter().rev().map(json) {
            length += file.get().len() + NAME_BYTES;
            if length > limit {
                break;
            }
            latest.push(file);
        }
        let left_out = &self.volumes[..self.volumes.len() - latest.len()];
        export.files.extend((0..).map(Volume::name).zip(latest.into_iter().rev()));
        Exported { text: export.text(), matches_left_out: left_out.iter().map(Volume::count).sum() }
    }

    /// A fault anywhere in the file refuses it whole.
    pub fn read(name: &str, file: &[u8]) -> Result<Self, Trouble> {
        let export = decode(file).map_err(|flaw| Trouble::new(name, flaw, &[]))?;
        let mut reader = Reader { name, file, export };
        let mut contents = Self {
            profile: reader.document()?,
            progress: reader.document()?,
            maps: reader.document()?,
            packs: reader.document()?,
            results: reader.document()?,
            record: reader.document()?,
            open: reader.document()?,
            volumes: Vec::new(),
        };
        while let Some(volume) = reader.take(&Volume::name(contents.volumes.len()))? {
            contents.volumes.push(volume);
        }
        reader.finish()?;
        Ok(contents)
    }
}

impl Export {
    fn add<D: Document>(&mut self, document: &D) {
        self.files.insert(D::NAMES[0].to_owned(), json(document));
    }

    fn text(&self) -> String {
        serde_json::to_string(self).expect("it is plain data")
    }
}

fn json(content: &impl Format) -> Box<RawValue> {
    to_raw_value(content).expect("it is plain data")
}

/// It takes the files out of an export, one by one.
struct Reader<'a> {
    name: &'a str,
    file: &'a [u8],
    export: Export,
}

impl Reader<'_> {
    fn document<D: Document>(&mut self) -> Result<D, Trouble> {
        self.take(D::NAMES[0]).map(Option::unwrap_or_default)
    }

    fn take<F: Format>(&mut self, part: &str) -> Result<Option<F>, Trouble> {
        let Some(json) = self.export.files.remove(part) else { return Ok(None) };
        let json = json.get();
        decode_any_size(json.as_bytes()).map(Some).map_err(|flaw| self.blame(part, json, flaw))
    }

    fn blame(&self, part: &str, json: &str, mut flaw: Flaw) -> Trouble {
        // A line counts from the start of the export.
        if let Flaw::Damaged(damage) = &mut flaw {
            let text = String::from_utf8_lossy(self.file);
            damage.line += text.split(json).next().map_or(0, |it| it.matches('\n').count());
        }
        Trouble::new(&format!("{} ({part})", self.name), flaw, &[])
    }

    /// Refuses a file that is left over, which importing would drop.
    fn finish(self) -> Result<(), Trouble> {
        let Some(stranger) = self.export.files.keys().next() else { return Ok(()) };
        let field = "files.".chars().chain(stranger.chars().take(40)).collect();
        let damage = Damage { line: 1, field, cause: Cause::UnknownField };
        Err(Trouble::new(self.name, Flaw::Damaged(damage), &[]))
    }
}
