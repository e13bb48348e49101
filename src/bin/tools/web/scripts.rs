//! Takes the comments out of the page's own scripts. It goes by whole lines, so no string in them
//! may span lines.

/// Empties the lines that hold only a comment, which are a third of a script's download, and takes
/// the indentation off the others. They keep their numbers.
pub fn bare(script: &str) -> String {
    let mut is_in_block = false;
    let mut is_comment = |line: &str| {
        let is_block = is_in_block || line.starts_with("/*");
        let after_block = line.split_once("*/").map(|(_, code)| code);
        is_in_block = is_block && after_block.is_none();
        if is_block { after_block.is_none_or(str::is_empty) } else { line.starts_with("//") }
    };
    let lines = script.lines().map(str::trim);
    lines.flat_map(|line| [if is_comment(line) { "" } else { line }, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_lines_of_comment_are_emptied() {
        let code = "/** @type {T} */ (a).b = 2\n  * c; // d\nlet e = \"//\";\n";
        let script = format!("// one\n/**\n * two\n */\n  /** three */\n{code}");
        assert_eq!(bare(&script), format!("\n\n\n\n\n{}", code.replace("  ", "")));
    }
}
