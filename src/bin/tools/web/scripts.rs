//! Takes out of a script what a browser has no use for. It goes by whole lines, so no string in a
//! script may span lines.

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

/// miniquad's script, less each function that nothing names: not the rest of the script, and not
/// the `callers`. Those in `replaced` go in any case.
pub fn without_unused(script: &str, callers: &str, replaced: &[&str]) -> String {
    let mut script = script.to_owned();
    loop {
        let is_unused = |&(name, text): &(&str, &str)| {
            let is_named = script.matches(name).count() > text.matches(name).count();
            replaced.contains(&name) || !(is_named || callers.contains(name))
        };
        let unused: Vec<_> = functions(&script).filter(is_unused).collect();
        if unused.is_empty() {
            return script;
        }
        script = unused.iter().fold(script.clone(), |rest, (_, text)| rest.replacen(text, "", 1));
    }
}

/// The name and the text of each function at the top level or in `importObject.env`, where the wasm
/// finds its imports. A function ends at the first brace that is indented as it is.
fn functions(script: &str) -> impl Iterator<Item = (&str, &str)> {
    let imports = script.find("\nvar importObject = {").unwrap_or(script.len());
    script.match_indices('\n').filter_map(move |(at, _)| {
        let rest = &script[at..];
        let line = rest.lines().nth(1).filter(|line| !line.contains('}'))?;
        let (name, closing) = match line.strip_prefix("function ") {
            Some(line) => (line.split_once('(')?.0, "\n}"),
            None if at < imports => return None,
            None => (line.strip_prefix("        ")?.split_once(": function")?.0, "\n        }"),
        };
        let end = rest.find(closing)? + closing.len();
        let comma = usize::from(rest[end..].starts_with(','));
        (!name.contains(' ')).then_some((name, &rest[..end + comma]))
    })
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

    #[test]
    fn a_function_goes_with_the_last_one_that_names_it() {
        let helper = |name| format!("\nfunction {name}() {{\n    if (x) {{\n    }}\n}}");
        let import = |name, call| format!("\n        {name}: function () {{\n{call}\n        }},");
        let script = |helpers: &[String], imports: &[String]| {
            let (helpers, imports) = (helpers.concat(), imports.concat());
            format!("{helpers}\nvar importObject = {{\n    env: {{{imports}\n    }}\n}};\n")
        };
        let whole = script(
            &[helper("paint"), helper("fetch")],
            &[import("draw", "paint()"), import("load", "fetch()"), import("listen", "paint()")],
        );
        let wanted = script(&[helper("paint")], &[import("draw", "paint()")]);
        assert_eq!(without_unused(&whole, "draw listen", &["listen"]), wanted);
    }
}
