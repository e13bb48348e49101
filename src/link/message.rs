//! Finds the game's link in a message, or in an address to which a chat app has glued more text.

use linkify::{LinkFinder, LinkKind};

use super::LinkError;
use super::query::{Claim, Query, parameter};
use crate::seed::plain_form;

/// Where a query is looked for. Each is tried only if those before it find no round.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// After a `?`.
    Links,
    /// Also with no `?` before it.
    Bare,
    /// Also within another link's parameter, as in a redirect.
    Nested,
}

/// The query that a text means. It is empty where the text has none.
pub fn find(text: &str) -> Result<Query, LinkError> {
    // A line that begins with `&` is the rest of a wrapped link.
    let text = text.replace("\n&", "&");
    let mut found = likeliest(queries(&text, Reach::Links))?;
    if found.claim() < Claim::Damaged {
        found = likeliest(queries(&text, Reach::Bare))?;
    }
    if found.claim() >= Claim::Damaged {
        return Ok(found);
    }
    let inner = likeliest(queries(&unescaped(&text), Reach::Nested))?;
    Ok(if inner.claim() == Claim::Sure { inner } else { found })
}

/// The text with its `%20` and `+` decoded, and its full-width and invisible characters made plain.
pub fn unescaped(text: &str) -> String {
    let plain = |text: &str| String::from_iter(text.chars().filter_map(plain_form));
    // The decoder reads only whole parameters, so the text goes in as one value.
    let as_value = format!("={}", plain(text).replace('&', "%26"));
    let decoded = form_urlencoded::parse(as_value.as_bytes()).next();
    decoded.map(|(_, value)| plain(&value)).unwrap_or_default()
}

fn likeliest(queries: Vec<Query>) -> Result<Query, LinkError> {
    let mut best = Query::default();
    for query in queries.into_iter().map(Query::finished) {
        if query.claim() > best.claim() {
            best = query;
        } else if query.claim() == Claim::Sure && !query.leads_where(&best) {
            return Err(LinkError::Several);
        }
    }
    Ok(best)
}

fn queries(text: &str, reach: Reach) -> Vec<Query> {
    let (mut queries, mut from) = (Vec::new(), 0);
    // Only a link's start is taken from the finder. It would end one within `seed=482 913`, and
    // take the Chinese that follows without a space for a part of it.
    for link in LinkFinder::new().kinds(&[LinkKind::Url]).links(text) {
        let before = &text[from..link.start()];
        if reach == Reach::Nested || !before.ends_with('=') {
            scan(before, reach, &mut queries);
            from = link.start();
        }
    }
    scan(&text[from..], reach, &mut queries);
    queries
}

/// Reads the queries of a stretch of text. It may hold several, as a link from the desktop begins
/// at its `?`, and an address holds whatever followed the link.
fn scan(text: &str, reach: Reach, queries: &mut Vec<Query>) {
    const QUESTION_MARKS: [char; 2] = ['?', '？'];
    let is_bare = !text.contains(QUESTION_MARKS) || parameter(&unescaped(text)).is_some();
    let mut open = (is_bare && reach != Reach::Links).then(Query::default);
    // Whether the text is within an unknown parameter or a fragment, where a `?` is not ours.
    let mut is_foreign = false;
    for (mark, raw) in pieces(text, &['?', '？', '&', '＆', '#', '\n']) {
        let piece = unescaped(raw);
        let is_passed_over = mark == '#' || (is_foreign && QUESTION_MARKS.contains(&mark));
        let is_tracker = raw.contains('=') && parameter(&piece).is_none();
        let has_space = raw.contains(char::is_whitespace);
        if mark == '#' || mark == '\n' {
            queries.extend(open.take());
        } else if !is_passed_over {
            // What a tracker escapes is its own. Anywhere else, `%26` stands for `&`.
            let marks: &[char] = if is_tracker { &[] } else { &['?', '&'] };
            for (at, (inner_mark, piece)) in pieces(&piece, marks).enumerate() {
                let is_question =
                    QUESTION_MARKS.contains(if at == 0 { &mark } else { &inner_mark });
                if is_question && open.as_ref().is_none_or(|query| query.ends_before(piece)) {
                    queries.extend(open.replace(Query::default()));
                }
                if let Some(query) = &mut open {
                    query.push(piece, is_question, has_space);
                }
            }
        }
        // Before the first `?`, a `#` or `=` belongs to the site's path or to the message.
        let has_begun = open.is_some() || !queries.is_empty();
        let runs_on = has_begun && !has_space && mark != '\n';
        is_foreign = reach != Reach::Nested && runs_on && (is_passed_over || is_tracker);
    }
    queries.extend(open);
}

/// The parts of a text between its marks, each with the mark before it. The first has a space.
fn pieces<'a>(text: &'a str, marks: &'a [char]) -> impl Iterator<Item = (char, &'a str)> {
    let found = text.chars().filter(|c| marks.contains(c));
    std::iter::once(' ').chain(found).zip(text.split(marks))
}
