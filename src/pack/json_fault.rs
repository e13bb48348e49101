//! What is wrong with a round's JSON, in the words of its format and not those of serde.

use serde_json::error::Category;

use super::fault::{Place, ReadFault};
use super::words::Reading;

pub type Fault = serde_path_to_error::Error<serde_json::Error>;

/// As much of a bad value or a field's name as a message repeats, in characters.
const QUOTED_LEN: usize = 40;

/// Returns the fault of a round that began at a place.
pub fn of(fault: &Fault, start: Place) -> ReadFault {
    let place = Place { line: line(fault, start.line), ..start };
    let mut cause = describe(fault);
    if cause.contains("invalid unicode code point") {
        return Reading::NotUtf8.at(place);
    } else if place != start {
        cause += &format!(" (the round begins on line {})", start.line);
    }
    Reading::Json.with(cause).at(place)
}

/// The fault's line in the whole input, for a round that began on `first_line`.
fn line(fault: &Fault, first_line: usize) -> usize {
    let error = fault.inner();
    if error.is_eof() {
        return first_line;
    }
    // serde_json counts lines from where the round began. At column 0 it has only just read the
    // end of the line that holds the fault.
    first_line + error.line().saturating_sub(1 + usize::from(error.column() == 0))
}

/// The cause, with its field.
fn describe(fault: &Fault) -> String {
    let error = fault.inner();
    let own_place = format!(" at line {} column {}", error.line(), error.column());
    let text = error.to_string();
    let text = text.trim_end_matches(&own_place);
    let field: String = fault.path().to_string().escape_debug().take(QUOTED_LEN).collect();
    if let Some((wanted, found)) = wanted(&field).zip(found(text)) {
        return format!("`{field}` must be {wanted}, not {found}");
    }
    let cause = match error.classify() {
        Category::Eof => return "the round is cut short".to_owned(),
        Category::Syntax => format!("this is not JSON: {}", syntax(text)),
        Category::Data | Category::Io => text.to_owned(),
    };
    if field.starts_with(char::is_alphabetic) { format!("{cause}, in `{field}`") } else { cause }
}

/// What belongs at a path such as `cells[2][0]`.
fn wanted(path: &str) -> Option<&'static str> {
    Some(match (path.split('[').next()?, path.matches('[').count()) {
        ("difficulty", 0) => "\"easy\", \"normal\" or \"hard\"",
        ("ask", 0) => "\"escape\", \"catch\", \"build\" or \"cut\"",
        ("cells", 0) => "a list of [q, r] pairs",
        ("cells", 1) => "a pair [q, r]",
        ("cells", 2) => "a whole number within 1,000,000 of 0",
        ("links", 0) => "a list of pairs of indices into `cells`",
        ("links", 1) => "a pair of indices into `cells`",
        ("links", 2) | ("thief" | "guard" | "exit", 0) => "an index into `cells`, counted from 0",
        _ => return None,
    })
}

/// What stood there instead, if serde's message is about a value of the wrong kind.
fn found(message: &str) -> Option<String> {
    // This is how serde_json refuses a third item in a pair.
    if message == "trailing characters" {
        return Some("a longer list".to_owned());
    }
    let (found, _) = message.strip_prefix("invalid ")?.rsplit_once(", expected ")?;
    if let Some(length) = found.strip_prefix("length ") {
        return Some(format!("a list of {length}"));
    }
    let (_, found) = found.split_once(": ")?;
    let found = match found.strip_prefix("string ") {
        Some(text) => format!("the text {text}"),
        None if found == "sequence" => "a list".to_owned(),
        None if found == "map" => "an object".to_owned(),
        None => found.split('`').nth(1).unwrap_or(found).to_owned(),
    };
    Some(found.chars().take(QUOTED_LEN).collect())
}

fn syntax(message: &str) -> &str {
    match message {
        "key must be a string" => "expected a field's name in double quotes",
        "expected ident" | "expected value" => "expected a number, a list or text in double quotes",
        "trailing comma" => "a comma has nothing after it",
        other => other,
    }
}
