//! The rows of a table, as a spreadsheet saves or copies them and as Markdown has them.

use super::cells::{Row, SEPARATORS};
use super::columns::{self, Column, is_number, is_words};
use super::fault::ReadFault;
use super::line::{self, Line};
use super::name::{is_digit, name};
use super::playable::MAX_NAME;
use super::spotting::{hints_at_a_round, tries_a_round};
use super::words::Reading;
use crate::chase::{Difficulty, MapCode, RoundId};
use crate::seed;
use crate::text::shortened;

/// The label of a row that sums up the others begins with one of these.
const TOTALS: [&str; 7] = ["total", "totals", "subtotal", "grand", "sum", "count", "average"];
const CHINESE_TOTALS: [&str; 9] =
    ["合计", "总计", "小计", "总数", "总共", "共", "平均", "合計", "總計"];

pub struct Table {
    separator: char,
    columns: Vec<Column>,
    pub has_header: bool,
}

impl Table {
    /// Returns the table that a line heads, if it is a header.
    pub fn of_header(text: &str, has_round: bool) -> Result<Option<Self>, ReadFault> {
        let table = rows(text).find_map(|row| {
            let columns = columns::of_header(&row, has_round)?;
            Some(Self { separator: row.separator, columns, has_header: true })
        });
        if let Some(table) = &table
            && (table.count(Column::Seed) > 1
                || table.count(Column::Seed) == 1 && table.count(Column::Difficulty) > 1)
        {
            return Err(Reading::TwoColumns.into());
        }
        Ok(table)
    }

    /// Returns the table that a line is a row of, by that line alone.
    pub fn of_row(text: &str) -> Option<Self> {
        rows(text).find_map(|row| {
            let columns = columns::of_row(&row)?;
            Some(Self { separator: row.separator, columns, has_header: false })
        })
    }

    /// Reads a line that follows so many rounds. Returns `None` where it is no row of this table.
    pub fn read(&self, text: &str, rounds: usize) -> Result<Option<Line>, ReadFault> {
        let Some(row) = Row::split(text, self.separator) else { return Ok(None) };
        if row.is_prose && !self.has_header && !tries_a_round(text) {
            return Ok(None);
        }
        let swallows_a_row = |cell: &str| {
            cell.contains('\n') && cell.contains(self.separator) && line::holds_a_round(cell)
        };
        if row.filled().any(swallows_a_row) {
            return Err(Reading::OpenQuote.into());
        } else if self.is_total(&row, rounds) || self.is_aside(&row) {
            return Ok(Some(Line::Blank));
        } else if self.has_header
            && row.cells.iter().skip(self.columns.len()).any(|it| !it.is_empty())
        {
            return Err(Reading::TooManyCells.into());
        }
        let (id, words) = self.round(&row)?;
        Ok(Some(Line::Round(id, self.name(&row).unwrap_or(words))))
    }

    /// Whether the line above the first row is a header whose headings are all unknown.
    /// It fails where that line is rather a row that has lost its round.
    pub fn is_headed_by(&self, text: &str) -> Result<bool, ReadFault> {
        let Some(row) = Row::split(text, self.separator) else { return Ok(false) };
        if row.is_prose || row.cells.len() != self.columns.len() || row.filled().count() < 2 {
            return Ok(false);
        }
        if row.filled().any(|cell| is_number(cell) || hints_at_a_round(cell)) {
            self.round(&row)?;
        }
        Ok(self.under(Column::Code, &row).next().is_some())
    }

    /// Returns the round of a row, and any words that share its cell.
    fn round(&self, row: &Row) -> Result<(RoundId, String), ReadFault> {
        let has_own_column = self.count(Column::Code) + self.count(Column::Seed) > 0;
        let mut found = Vec::new();
        for (column, cell) in self.columns.iter().zip(&row.cells) {
            let may_hold_it = matches!(column, Column::Code | Column::NameOrCode | Column::Seed);
            if (may_hold_it || !has_own_column) && tries_a_round(cell) {
                found.extend(line::round_of(cell)?);
            }
        }
        if found.is_empty() {
            // A code that is spaced in an odd way is still read, and anything else is named.
            if let Some(cell) = self.under(Column::Code, row).next() {
                return line::round_of(cell)?.ok_or(Reading::NotACode.with(MapCode::LEN));
            }
            return Ok((self.seeded(row)?, String::new()));
        }
        if found.iter().any(|(id, _)| *id != found[0].0) {
            return Err(Reading::Several.into());
        }
        Ok(found.swap_remove(0))
    }

    fn seeded(&self, row: &Row) -> Result<RoundId, ReadFault> {
        let quoted = |cell| shortened(cell, MAX_NAME);
        let cell = self.under(Column::Seed, row).next().ok_or(Reading::RowWithoutRound)?;
        let seed = seed::parse(cell).map_err(|_| Reading::BadSeed.with(quoted(cell)))?;
        let cell = self.under(Column::Difficulty, row).next().ok_or(Reading::BareSeed)?;
        let difficulty = cell.parse().map_err(|_| Reading::BadDifficulty.with(quoted(cell)))?;
        Ok(RoundId::Seeded(seed, difficulty))
    }

    fn name(&self, row: &Row) -> Option<String> {
        let cells = self.columns.iter().zip(&row.cells);
        let mut names = cells.filter(|(column, _)| **column == Column::Name).map(|(_, cell)| cell);
        let found = if !self.has_header {
            // Such a row may have been typed, with a list's number or a colon.
            let bare = |cell: &String| if is_number(cell) { cell.clone() } else { name(cell, "") };
            Vec::from_iter(names.map(bare)).join(" ")
        } else if let Some(cell) = names.next() {
            cell.clone()
        } else {
            let is_name = |cell: &&str| is_words(cell) && !tries_a_round(cell);
            self.under(Column::NameOrCode, row).find(is_name)?.to_owned()
        };
        Some(found).filter(|found| !found.is_empty())
    }

    /// A round may be named `Total` too, so nothing in a total's row may look like a round.
    fn is_total(&self, row: &Row, rounds: usize) -> bool {
        let Some(label) = row.filled().next().filter(|cell| is_label_of_total(cell)) else {
            return false;
        };
        let is_count = |cell: &str| {
            let digits = String::from_iter(cell.chars().filter(|&it| is_digit(it)));
            cell == label || digits.parse() == Ok(rounds)
        };
        let mut codes = self.under(Column::Code, row).chain(self.under(Column::NameOrCode, row));
        let has_seed = self.under(Column::Seed, row).any(|cell| cell != label);
        let has_guard = self.under(Column::Difficulty, row).any(is_difficulty);
        codes.all(is_count)
            && !(has_seed && has_guard)
            && !row.filled().any(|cell| !is_number(cell) && hints_at_a_round(cell))
    }

    /// Whether a row has only a section's heading, a note, or a number that was filled in ahead.
    fn is_aside(&self, row: &Row) -> bool {
        let cells = self.columns.iter().zip(&row.cells);
        let mut filled = cells.filter(|(_, cell)| !cell.is_empty());
        row.filled().count() == 1
            && filled.next().is_some_and(|(column, cell)| {
                matches!(column, Column::Aside | Column::Unknown) && !hints_at_a_round(cell)
            })
    }

    /// Returns a row's cells in the columns of a kind, less those with no letter or digit.
    fn under<'r>(&self, kind: Column, row: &'r Row) -> impl Iterator<Item = &'r str> {
        let cells = self.columns.iter().zip(&row.cells).filter(move |(column, _)| **column == kind);
        cells.map(|(_, cell)| cell.as_str()).filter(|cell| cell.contains(char::is_alphanumeric))
    }

    fn count(&self, kind: Column) -> usize {
        self.columns.iter().filter(|&&column| column == kind).count()
    }
}

/// Whether a line has a cell with a number and one with a difficulty, and so is no title.
pub fn lists_a_seed(text: &str) -> bool {
    rows(text).any(|row| row.filled().any(is_number) && row.filled().any(is_difficulty))
}

/// Returns each way to split a line into cells.
fn rows(text: &str) -> impl Iterator<Item = Row> {
    SEPARATORS.into_iter().filter_map(|separator| Row::split(text, separator))
}

fn is_difficulty(cell: &str) -> bool {
    cell.parse::<Difficulty>().is_ok()
}

fn is_label_of_total(cell: &str) -> bool {
    let word = cell.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
    TOTALS.iter().chain(&CHINESE_TOTALS).any(|total| word.eq_ignore_ascii_case(total))
}
