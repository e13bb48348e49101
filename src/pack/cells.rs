//! Splits a row of a table into its cells.

use csv::{ReaderBuilder, StringRecord};

/// What may stand between cells. Those that a name is least likely to hold come first.
pub const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

pub struct Row {
    pub separator: char,
    /// There are at least two, and they have no spaces round them.
    pub cells: Vec<String>,
    /// Whether a space follows a comma or a semicolon, as it does where no spreadsheet wrote it.
    pub is_prose: bool,
}

impl Row {
    /// Returns `None` where the separator does not divide the text.
    pub fn split(text: &str, separator: char) -> Option<Self> {
        if !text.contains(separator) {
            return None;
        }
        // A link that was copied out of HTML must not fall apart at its semicolon.
        let text = text.replace("&amp;", "&");
        let cells = match text.trim().strip_prefix('|') {
            Some(row) if separator == '|' => markdown_cells(row)?,
            Some(_) => return None,
            None => records(&text, separator, true).first()?.iter().map(str::to_owned).collect(),
        };
        let is_prose =
            ",;".contains(separator) && cells.iter().skip(1).any(|it| it.starts_with(' '));
        let cells = Vec::from_iter(cells.iter().map(|cell| cell.trim().to_owned()));
        (cells.len() > 1).then_some(Self { separator, cells, is_prose })
    }

    /// Returns the cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Whether a text ends within a quoted cell, which then goes on in the next line.
pub fn ends_in_quotes(text: &str) -> bool {
    let takes_next_line = |separator| records(&format!("{text}\n."), separator, true).len() == 1;
    text.matches('"').count() % 2 == 1 && ['\t', ';', ','].into_iter().any(takes_next_line)
}

/// Whether it is the line, such as `sep=;`, that tells Excel a file's separator.
pub fn names_separator(line: &str) -> bool {
    line.trim_matches(|it| " \"".contains(it) || SEPARATORS.contains(&it))
        .eq_ignore_ascii_case("sep=")
}

/// Whether a text begins with what a spreadsheet shows for a broken formula.
pub fn begins_with_error(text: &str) -> bool {
    let errors = ["#REF!", "#DIV/0!", "#VALUE!", "#N/A", "#NAME?", "#NUM!", "#NULL!"];
    errors.iter().any(|error| text.starts_with(error))
}

fn records(text: &str, separator: char, has_quotes: bool) -> Vec<StringRecord> {
    let mut format = ReaderBuilder::new();
    format.delimiter(separator as u8).quoting(has_quotes).has_headers(false).flexible(true);
    format.from_reader(text.as_bytes()).records().map_while(Result::ok).collect()
}

/// Markdown has no quotes, but escapes a bar. A NUL stands in for that, as no line holds one.
fn markdown_cells(row: &str) -> Option<Vec<String>> {
    let row = row.replace("\\|", "\0").replace("<br>", " ");
    let plain = |cell: &str| {
        let cell = cell.trim();
        let inner = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
        ["**", "`"].into_iter().find_map(inner).unwrap_or(cell).replace('\0', "|")
    };
    Some(records(&row, '|', false).first()?.iter().map(plain).collect())
}
