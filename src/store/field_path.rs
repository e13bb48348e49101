//! Names the field in which a JSON text was refused, such as `matches[1].id`.
//!
//! serde_path_to_error does that as it reads, but it wraps the reader of every stored type, which
//! adds 20 to 30 KB to each game's download. This works from the fault's place instead.

/// An array or an object that has been opened.
enum Step<'a> {
    Index(usize),
    /// It has no key before its first field, or after a comma.
    Key(Option<&'a [u8]>),
}

/// `is_refused` tells whether the start of the text is enough for a value in it to be refused.
pub fn of(fault: &serde_json::Error, json: &[u8], is_refused: &dyn Fn(&[u8]) -> bool) -> String {
    let earlier_lines =
        json.split_inclusive(|&byte| byte == b'\n').take(fault.line().saturating_sub(1));
    let end = earlier_lines.map(<[u8]>::len).sum::<usize>() + fault.column();
    // The column of a fault in the syntax is that of the byte which does not belong there.
    let end = end.saturating_sub(fault.is_syntax().into());
    let mut read = json[..end.min(json.len())].trim_ascii_end();
    // serde_json may have read one mark past the value that was refused.
    if let [before @ .., b',' | b']' | b'}'] = read
        && fault.is_data()
        && is_refused(before)
    {
        read = before;
    }
    let mut steps = open_steps(read);
    // A missing comma lies between two fields.
    if fault.to_string().starts_with("expected `,`") {
        steps.pop();
    }
    let mut path = String::new();
    for step in steps {
        match step {
            Step::Index(index) => path += &format!("[{index}]"),
            Step::Key(Some(key)) => path = path + "." + &String::from_utf8_lossy(key),
            Step::Key(None) => {}
        }
    }
    path.trim_start_matches('.').to_owned()
}

/// Returns what is open at the end of a text, which is sound JSON as far as it goes.
fn open_steps(json: &[u8]) -> Vec<Step<'_>> {
    let mut steps = Vec::new();
    let mut bytes = json.iter().enumerate();
    while let Some((start, byte)) = bytes.next() {
        match (byte, steps.last_mut()) {
            (b'[', _) => steps.push(Step::Index(0)),
            (b'{', _) => steps.push(Step::Key(None)),
            (b']' | b'}', _) => _ = steps.pop(),
            (b',', Some(Step::Index(index))) => *index += 1,
            (b',', Some(Step::Key(key))) => *key = None,
            (b'"', step) => {
                let end = end_of_string(&mut bytes);
                if let Some(Step::Key(key @ None)) = step {
                    *key = end.map(|end| &json[start + 1..end]);
                }
            }
            _ => {}
        }
    }
    steps
}

/// Reads up to a string's closing quote, and returns the place of that.
fn end_of_string<'a>(bytes: &mut impl Iterator<Item = (usize, &'a u8)>) -> Option<usize> {
    loop {
        match bytes.next()? {
            (end, b'"') => return Some(end),
            (_, b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_json::{Value, json};

    use crate::store::{Maps, Profile, Progress, Record};

    /// Returns each value that differs from this one in a single place.
    fn spoilt(value: &Value) -> Vec<Value> {
        let mut all = vec![json!("x\",[{"), json!(-1), json!([]), json!({ "x": [1] })];
        let mut replace = |index: &dyn serde_json::value::Index| {
            for part in spoilt(&value[index]) {
                all.push(value.clone());
                all.last_mut().unwrap()[index] = part;
            }
        };
        value.as_array().into_iter().flat_map(|it| 0..it.len().min(2)).for_each(|it| replace(&it));
        value.as_object().into_iter().flat_map(|it| it.keys()).for_each(|it| replace(it));
        all
    }

    fn compare<T: DeserializeOwned>(file: &str) -> usize {
        let mut faults = 0;
        for value in spoilt(&serde_json::from_str(file).unwrap()) {
            for json in [format!("{value}"), format!("{value:#}")] {
                let source = &mut serde_json::Deserializer::from_str(&json);
                let Err(wanted) = serde_path_to_error::deserialize::<_, T>(source) else {
                    continue;
                };
                let is_refused =
                    |start: &[u8]| serde_json::from_slice::<T>(start).is_err_and(|it| it.is_data());
                let path = super::of(wanted.inner(), json.as_bytes(), &is_refused);
                let theirs = wanted.path().to_string();
                // The library has a `?` for a key that is no plain text, and leaves out a stray variant.
                let is_same = match theirs.split_once('?') {
                    Some((parent, _)) => path.starts_with(parent),
                    None => [theirs.trim_matches('.'), &format!("{theirs}.x")].contains(&&*path),
                };
                assert!(is_same, "{path} is not the place of {wanted}: {json}");
                faults += 1;
            }
        }
        faults
    }

    #[test]
    fn it_names_the_same_field_as_serde_path_to_error() {
        let counts = [
            compare::<Profile>(include_str!("../../tests/data/profile-7.json")),
            compare::<Progress>(include_str!("../../tests/data/chase-5.json")),
            compare::<Maps>(include_str!("../../tests/data/maps-2.json")),
            compare::<Record>(include_str!("../../tests/data/planes-4.json")),
        ];
        assert!(counts.iter().all(|&faults| faults > 50), "{counts:?}");
    }
}
