//! A pack's link within a file or a message, where it may be wrapped over lines.

use super::bits::CodeFault;
use super::fault::ReadFault;
use super::input::{Input, MAX_LINK_BYTES};
use super::line;
use super::playable::{MAX_TITLE, Pack};
use super::words::Reading;
use crate::text::shortened;

/// No e-mail wraps the longest link over more lines, and each line costs a reading of the link.
const MAX_LINES: usize = 400;
/// The parameter follows the site's address, and so lies within this many bytes of a link's start.
const ADDRESS_BYTES: usize = 300;

/// Returns the pack whose link begins on a line, and reads as many further lines as that takes.
pub fn read(line: &str, input: &mut Input) -> Result<Option<Pack>, ReadFault> {
    let mut link = line.trim_end().to_owned();
    let Some(mut found) = Pack::of_link(&link).or_else(|| wrapped_early(&link, input)) else {
        return Ok(None);
    };
    for _ in 0..MAX_LINES {
        if found != Err(CodeFault::CutShort) {
            break;
        }
        let Some(more) = input.next_line()? else { break };
        link += unquoted(&more);
        if link.len() > MAX_LINK_BYTES {
            return Err(Reading::PackTooLong.with(MAX_LINK_BYTES >> 10));
        }
        // Where the link was cut, the lines after it are no part of it, and only seem to damage it.
        found = Pack::of_link(&link).and_then(Result::ok).ok_or(CodeFault::CutShort);
    }
    let pack = found?;
    let is_another = |word: &str| match Pack::of_link(word) {
        Some(other) => other.is_ok_and(|other| other != pack),
        None => line::holds_a_round(word),
    };
    if link.split([' ', '\t', ',', ';', '|']).any(is_another) {
        return Err(Reading::Several.into());
    }
    Ok(Some(pack))
}

/// Whether a line only repeats the title of the link below it. Such a title may look like anything.
pub fn is_title(line: &str, input: &Input) -> bool {
    let found = match Pack::of_link(&next_line_at_hand(input)) {
        Some(Err(CodeFault::CutShort)) => Pack::of_link(&String::from_utf8_lossy(input.at_hand())),
        found => found,
    };
    let is_its_title = |pack: Pack| pack.title == shortened(unquoted(line), MAX_TITLE);
    found.and_then(Result::ok).is_some_and(is_its_title)
}

/// Takes a link that was wrapped before its code began for one that is cut short so far.
fn wrapped_early(line: &str, input: &Input) -> Option<Result<Pack, CodeFault>> {
    let address = line.rsplit(' ').next().filter(|it| it.contains("://") && !it.contains('='))?;
    let joined = address.to_owned() + unquoted(&next_line_at_hand(input));
    Pack::of_link(&joined).map(|_| Err(CodeFault::CutShort))
}

/// Returns the start of the next line. To wait for it would hold up a program that awaits an answer.
fn next_line_at_hand(input: &Input) -> String {
    let bytes = input.at_hand();
    let start = bytes[..bytes.len().min(ADDRESS_BYTES)].trim_ascii_start();
    let line = start.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
    String::from_utf8_lossy(line).into_owned()
}

/// Returns a line without the marks that a reply puts before it.
fn unquoted(line: &str) -> &str {
    line.trim().trim_start_matches(['>', ' '])
}
