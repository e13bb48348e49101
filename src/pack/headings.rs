//! The lines of words between rounds: the title, the headings of sections, and names above codes.

use super::fault::ReadFault;
use super::name::{is_digit, list_number, without_number};
use super::playable::MAX_TITLE;
use super::spotting::hints_at_a_round;
use super::words::Reading;
use crate::text::shortened;

/// After these words a number counts a section, and is no seed.
const SECTIONS: &str = "week day part section chapter unit lesson level set group class stage page";

pub struct Heading {
    pub line: usize,
    /// This is the line as the file has it.
    pub text: String,
    pub words: String,
    pub is_title: bool,
}

#[derive(Default)]
pub struct Headings {
    pub title: String,
    /// The line of the first heading since the last round.
    pub first: Option<usize>,
    /// The last heading since the last round.
    pub last: Option<Heading>,
}

impl Headings {
    /// Takes the first words that it is offered as the title, and returns whether these were they.
    pub fn offer_title(&mut self, words: &str) -> bool {
        let is_first = self.title.is_empty();
        if is_first {
            self.title = shortened(words, MAX_TITLE);
        }
        is_first
    }

    pub fn push(&mut self, heading: Heading) {
        self.first.get_or_insert(heading.line);
        self.last = Some(heading);
    }

    /// Returns the last heading, as a round or a table has come for those that were waiting.
    pub fn close(&mut self) -> Option<Heading> {
        self.first = None;
        self.last.take()
    }

    /// Fails where the line after the last heading shows that to be an item that lacks its round.
    pub fn check_before(&self, next_line: &str, has_round: bool) -> Result<(), ReadFault> {
        let Some(last) = &self.last else { return Ok(()) };
        let numbers = list_number(&last.text).zip(list_number(next_line));
        let is_item = numbers.is_some_and(|(own, next)| own.checked_add(1) == Some(next));
        if is_item || has_round && may_end_in_a_seed(&last.words) {
            return Err(Reading::NoRound.at(last.line));
        }
        Ok(())
    }
}

/// Whether some words may stand between rounds with no risk that they are a damaged one.
pub fn is_plain(words: &str) -> bool {
    !hints_at_a_round(words) && without_number(words).contains(char::is_alphabetic)
}

fn may_end_in_a_seed(words: &str) -> bool {
    let each = words.split(|it: char| !it.is_alphanumeric());
    let mut backwards = each.filter(|word| !word.is_empty()).rev();
    let is_section = |word: &str| SECTIONS.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    backwards.next().is_some_and(|word| word.chars().all(is_digit))
        && !backwards.next().is_some_and(is_section)
}
