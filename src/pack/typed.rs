//! The part of a pack that is not JSON. What a line means depends on the lines above it.

use super::cells;
use super::columns;
use super::fault::ReadFault;
use super::headings::{self, Heading, Headings};
use super::input::{Input, MAX_LINE_BYTES};
use super::line::{self, Line};
use super::linked;
use super::name::list_number;
use super::playable::Pack;
use super::spotting::tries_a_round;
use super::table::{self, Table};
use super::words::Reading;
use crate::chase::RoundId;

pub enum Entry {
    /// A round that has no name or number comes with the heading above it, which may be its name.
    Round {
        id: RoundId,
        name: String,
        above: Option<Heading>,
    },
    Pack(Pack),
}

#[derive(Default)]
pub struct Typed {
    pub headings: Headings,
    table: Option<Table>,
    /// The last rounds came from a pack's link, so the words that follow may be a chat.
    pub is_after_link: bool,
}

impl Typed {
    /// Reads a line that follows so many rounds. Returns `None` where it needs to hold no round.
    pub fn read(&mut self, input: &mut Input, rounds: usize) -> Result<Option<Entry>, ReadFault> {
        let number = input.line;
        let mut text = input.whole_line()?;
        if linked::is_title(&text, input) || cells::names_separator(&text) {
            return Ok(None);
        }
        let line = if line::is_marked(&text) {
            self.read_marked(&text, rounds)?
        } else if let Some(pack) = linked::read(&text, input)? {
            self.headings.close();
            return Ok(Some(Entry::Pack(pack)));
        } else {
            finish_row(&mut text, input)?;
            self.read_unmarked(&text, rounds)?
        };

        match line {
            Line::Round(id, name) => {
                let is_bare = name.is_empty() && list_number(&text).is_none();
                if !is_bare {
                    self.headings.check_before(&text, rounds > 0)?;
                }
                let above = self.headings.close().filter(|_| is_bare);
                return Ok(Some(Entry::Round { id, name, above }));
            }
            Line::Heading(words) => {
                if rounds > 0 && !self.is_after_link {
                    self.headings.check_before(&text, true)?;
                    if !headings::is_plain(&words) {
                        return Err(Reading::NoRound.into());
                    }
                }
                let is_title = rounds == 0 && self.headings.offer_title(&words);
                self.headings.push(Heading { line: number, text, words, is_title });
            }
            Line::Remark(words) if rounds == 0 => _ = self.headings.offer_title(&words),
            Line::StruckOut => _ = self.headings.close(),
            Line::Remark(_) | Line::Blank => {}
        }
        Ok(None)
    }

    fn read_marked(&mut self, text: &str, rounds: usize) -> Result<Line, ReadFault> {
        // A header may begin with `#`, over its column of numbers.
        let rest = text.strip_prefix('#').unwrap_or_default();
        if rest.starts_with(cells::SEPARATORS) && self.take_header(text, rounds)? {
            return Ok(Line::Blank);
        }
        line::read(text)
    }

    fn read_unmarked(&mut self, text: &str, rounds: usize) -> Result<Line, ReadFault> {
        if !text.contains(char::is_alphanumeric) || self.take_header(text, rounds)? {
            return Ok(Line::Blank);
        }
        if let Some(row) = self.read_row(text, rounds)? {
            return Ok(row);
        }
        let line = line::read(text).and_then(|line| match line {
            Line::Heading(_) if table::lists_a_seed(text) => Err(Reading::BareSeed.into()),
            Line::Heading(words) if columns::is_header(&words) => Ok(Line::Blank),
            line => Ok(line),
        });
        line.map_err(|mut fault| {
            fault.may_be_title = rounds == 0;
            fault
        })
    }

    /// Returns whether the line is a header, which then holds for the rows below it.
    fn take_header(&mut self, text: &str, rounds: usize) -> Result<bool, ReadFault> {
        let Some(table) = Table::of_header(text, rounds > 0)? else { return Ok(false) };
        self.table = Some(table);
        self.headings.close();
        Ok(true)
    }

    fn read_row(&mut self, text: &str, rounds: usize) -> Result<Option<Line>, ReadFault> {
        if let Some(table) = &self.table
            && (table.has_header || !tries_a_round(text))
            && let Some(row) = table.read(text, rounds)?
        {
            return Ok(Some(row));
        }
        let Some(table) = Table::of_row(text) else { return Ok(None) };
        if let Some(above) = &self.headings.last
            && table.is_headed_by(&above.text).map_err(|fault| fault.at(above.line))?
            && self.headings.close().is_some_and(|header| header.is_title)
        {
            self.headings.title.clear();
        }
        let row = table.read(text, rounds);
        if !self.table.as_ref().is_some_and(|table| table.has_header) {
            self.table = Some(table);
        }
        row
    }
}

/// Adds the lines over which a quoted cell goes on.
fn finish_row(text: &mut String, input: &mut Input) -> Result<(), ReadFault> {
    let mut is_open = cells::ends_in_quotes(text);
    while is_open {
        let more = input.next_line()?.filter(|more| text.len() + more.len() < MAX_LINE_BYTES);
        let more = more.ok_or(Reading::OpenQuote)?;
        text.push('\n');
        text.push_str(&more);
        is_open = !more.contains('"') || cells::ends_in_quotes(text);
    }
    Ok(())
}
