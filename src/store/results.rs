//! What pupils have handed in to this player, for each of his packs.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::format::{Format, Version};
use crate::checksum::crc32;
use crate::day::Day;
use crate::pack::Try;
use crate::serial;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Results {
    version: Version<Self>,
    rows: Vec<Row>,
    told_of: Vec<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    /// This is the pack's id.
    pack: u32,
    /// This is the [key](Homework::key) of the pupil's name.
    pupil: u32,
    /// It follows the clock, in seconds, but only ever grows.
    serial: u64,
    /// A removed row keeps its entry, so that another window or an import does not put it back.
    work: Option<Homework>,
}

/// One pupil's result, whose moves have been replayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homework {
    pub name: String,
    /// It was handed in so many seconds after 1970 began, by the pupil's clock.
    pub time: u32,
    pub tries: Vec<Try>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filed {
    New,
    /// It holds how many more rounds the earlier result had solved, if it had more.
    Replaced(usize),
    /// The table has this result already, or a later one.
    Known,
}

impl Homework {
    /// Names that differ only in their spaces, letter case or width are those of one pupil.
    pub fn key(&self) -> u32 {
        let plain = self.name.chars().filter_map(crate::seed::plain_form);
        let letters = plain.filter(|it| !it.is_whitespace()).flat_map(char::to_lowercase);
        crc32(String::from_iter(letters).as_bytes())
    }

    fn solved(&self) -> usize {
        self.tries.iter().filter(|it| it.stars > 0).count()
    }

    /// Returns his attempt at a round, which is written as in a link.
    pub fn attempt(&self, round: &str) -> Option<&Try> {
        self.tries.iter().find(|it| it.round == round)
    }

    /// Returns its date and time, for a clock that is so many seconds ahead of UTC.
    pub fn when(&self, utc_offset: i32) -> String {
        let time = (i64::from(self.time) + i64::from(utc_offset)).max(0);
        format!("{} {:02}:{:02}", Day::at(time as f64), time / 3600 % 24, time / 60 % 60)
    }
}

impl Row {
    /// Of two results the later one stands. A removal stands against what was filed before it.
    fn is_later_than(&self, other: &Self) -> bool {
        match (&self.work, &other.work) {
            (Some(own), Some(theirs)) => (own.time, self.serial) > (theirs.time, other.serial),
            _ => self.serial > other.serial,
        }
    }
}

impl Results {
    /// Returns a pack's results, in the order in which their pupils first came.
    pub fn of(&self, pack: u32) -> impl Iterator<Item = &Homework> {
        self.rows.iter().filter(move |row| row.pack == pack).filter_map(|row| row.work.as_ref())
    }

    pub fn get(&self, pack: u32, pupil: u32) -> Option<&Homework> {
        self.rows.iter().find(|row| (row.pack, row.pupil) == (pack, pupil))?.work.as_ref()
    }

    pub fn file(&mut self, pack: u32, work: Homework, utc: f64) -> Filed {
        let pupil = work.key();
        let filed = match self.get(pack, pupil) {
            None => Filed::New,
            Some(known) if known.time > work.time || *known == work => return Filed::Known,
            Some(known) => Filed::Replaced(known.solved().saturating_sub(work.solved())),
        };
        self.put(pack, pupil, Some(work), utc);
        filed
    }

    pub fn remove(&mut self, pack: u32, pupil: u32, utc: f64) {
        self.put(pack, pupil, None, utc);
    }

    pub fn remove_all(&mut self, pack: u32, utc: f64) {
        for pupil in Vec::from_iter(self.of(pack).map(Homework::key)) {
            self.remove(pack, pupil, utc);
        }
    }

    /// Takes in another copy. Returns how many results it has added, replaced or removed.
    pub(super) fn import(&mut self, other: &Self) -> usize {
        other.rows.iter().filter(|&row| self.merge(row.clone())).count()
    }

    fn put(&mut self, pack: u32, pupil: u32, work: Option<Homework>, utc: f64) {
        let last = self.row(pack, pupil).map_or(0, |row| row.serial);
        self.merge(Row { pack, pupil, serial: serial::after(last, utc), work });
    }

    /// Returns whether the table shows a change.
    fn merge(&mut self, row: Row) -> bool {
        match self.row(row.pack, row.pupil) {
            Some(own) if row.is_later_than(own) => std::mem::replace(own, row).work != own.work,
            Some(_) => false,
            None => {
                let is_result = row.work.is_some();
                self.rows.push(row);
                is_result
            }
        }
    }

    fn row(&mut self, pack: u32, pupil: u32) -> Option<&mut Row> {
        self.rows.iter_mut().find(|row| (row.pack, row.pupil) == (pack, pupil))
    }
}

impl Format for Results {}

impl Document for Results {
    const NAMES: [&str; 3] = ["results.json", "results-2.json", "results-3.json"];

    fn absorb(&mut self, other: &Self) {
        self.import(other);
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}
