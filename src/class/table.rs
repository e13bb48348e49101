//! The table of pupils by rounds, and its CSV file.

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::words::Phrase;
use crate::language::Language;
use crate::pack::{HandIn, Pack};
use crate::seed::plain_form;
use crate::store::Homework;
use crate::ui::Context;

pub struct Table<'a> {
    pub pack: &'a Pack,
    pub pupils: Vec<&'a Homework>,
}

impl<'a> Table<'a> {
    /// The pupils are sorted by name, and a number before a name counts as a number.
    pub fn new(pack: &'a Pack, pupils: impl Iterator<Item = &'a Homework>) -> Self {
        let mut pupils = Vec::from_iter(pupils);
        pupils.sort_by_cached_key(|pupil| {
            let digits = pupil.name.split(|it: char| !it.is_ascii_digit()).next();
            (digits.and_then(|it| it.parse::<u64>().ok()), pupil.name.to_lowercase())
        });
        Self { pack, pupils }
    }

    /// Returns a pupil's stars in each round, or `None` where he has not tried it.
    pub fn stars(&self, pupil: &Homework) -> impl Iterator<Item = Option<u8>> {
        self.pack.rounds.iter().map(|packed| pupil.attempt(&packed.round).map(|it| it.stars))
    }

    pub fn solved(&self, pupil: &Homework) -> usize {
        self.stars(pupil).flatten().filter(|&stars| stars > 0).count()
    }

    /// Returns how many pupils have tried a round and not solved it.
    pub fn stumped(&self, place: usize) -> usize {
        let round = &self.pack.rounds[place].round;
        self.pupils.iter().filter_map(|it| it.attempt(round)).filter(|it| it.stars == 0).count()
    }

    /// Returns the places of the rounds that have stumped most pupils, if any has stumped one.
    pub fn hardest(&self) -> Vec<usize> {
        let counts = Vec::from_iter((0..self.pack.rounds.len()).map(|place| self.stumped(place)));
        let most = counts.iter().copied().max().filter(|&most| most > 0);
        (0..counts.len()).filter(|&place| Some(counts[place]) == most).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeCsv {
    pub pack: Pack,
    /// They are in the order of the rows.
    pub pupils: Vec<Homework>,
    pub language: Language,
    pub utc_offset: i32,
}

impl Job for MakeCsv {
    const NAME: &str = "csv";
    type Answer = String;

    /// The last column has each result's code, so that the game can read the file back.
    fn work(self) -> String {
        let cx = Context::plain(self.language);
        let table = Table { pack: &self.pack, pupils: self.pupils.iter().collect() };
        let mut header =
            Vec::from([Phrase::Name, Phrase::Solved, Phrase::Stars].map(|it| cx.say(it)));
        for (number, packed) in (1_usize..).zip(&self.pack.rounds) {
            header.push(cx.fill(Phrase::Round, &[&number, &packed.name]).trim_end().to_owned());
        }
        header.extend([Phrase::HandedIn, Phrase::Code].map(|it| cx.say(it)));

        let mut rows = vec![header];
        for &pupil in &table.pupils {
            let stars: usize = table.stars(pupil).flatten().map(usize::from).sum();
            let mut row =
                vec![as_text(&pupil.name), table.solved(pupil).to_string(), stars.to_string()];
            row.extend(table.stars(pupil).map(|stars| cx.say(stars)));
            row.push(pupil.when(self.utc_offset));
            row.push(HandIn::new(&self.pack, pupil.time, &pupil.name, &pupil.tries).code());
            rows.push(row);
        }
        // Without a byte order mark, Excel would read the file in the system's own encoding.
        format!("\u{feff}{}", String::from_iter(rows.iter().map(|row| line(row))))
    }
}

/// Every cell is quoted, so that a spreadsheet which splits at semicolons finds no formula in one.
fn line(row: &[String]) -> String {
    let cells = row.iter().map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")));
    Vec::from_iter(cells).join(",") + "\r\n"
}

/// Puts an apostrophe before a name that a spreadsheet might take for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let first = name.chars().find_map(plain_form);
    let is_word = first.is_some_and(char::is_alphabetic);
    if is_word { name.to_owned() } else { format!("'{name}") }
}
