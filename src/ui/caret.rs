//! Editing one line of text. The caret steps over characters as a reader counts them.

use unicode_segmentation::UnicodeSegmentation;

use super::host::Key;
use super::message::DOUBLE_CLICK;

/// A field drops the code points beyond these. Every screen's own limit is lower, so a long paste
/// is refused and not read in part.
const CAPACITY: usize = 5000;
/// Seconds that the caret shows, and then hides.
const BLINK: f64 = 0.55;
/// After so many changes the caret stays on, and an idle window draws nothing.
const BLINKS: f64 = 6.0;

/// The caret of the field that has the keyboard.
#[derive(Clone, Copy, Default)]
pub struct Caret {
    /// How many bytes follow it, so that it starts at the end of any text.
    tail: usize,
    pub all_selected: bool,
    /// When it last moved. It blinks from then.
    touched: f64,
    clicked: Option<f64>,
}

/// The places between a text's characters, with both its ends.
pub fn gaps(text: &str) -> Vec<usize> {
    text.grapheme_indices(true).map(|(at, _)| at).chain([text.len()]).collect()
}

impl Caret {
    pub fn at_end(now: f64) -> Self {
        Self { touched: now, ..Self::default() }
    }

    /// Which of a text's [`gaps`] it is in.
    pub fn gap(self, gaps: &[usize]) -> usize {
        let end = gaps[gaps.len() - 1];
        gaps.partition_point(|&at| at + self.tail < end)
    }

    /// The content with a text put in, less the line break that comes with a copied line.
    pub fn insert(&mut self, content: &str, text: &str, now: f64) -> String {
        let content = if self.all_selected { "" } else { content };
        let gaps = gaps(content);
        let (head, tail) = content.split_at(gaps[self.gap(&gaps)]);
        let room = CAPACITY.saturating_sub(content.chars().count());
        let added: String = text.trim_matches(char::is_control).chars().take(room).collect();
        self.put(tail.len(), now);
        [head, &added, tail].concat()
    }

    /// The content after a key.
    pub fn press(&mut self, content: &str, key: Key, now: f64) -> String {
        let (gaps, end) = (gaps(content), content.len());
        let gap = self.gap(&gaps);
        let [before, here, after] =
            [gap.saturating_sub(1), gap, gap + 1].map(|it| *gaps.get(it).unwrap_or(&end));
        // What the key removes. The caret ends up there.
        let gone = match key {
            Key::Space => return self.insert(content, " ", now),
            Key::Backspace | Key::Delete if self.all_selected => 0..end,
            Key::Backspace => before..here,
            Key::Delete => here..after,
            Key::Left if !self.all_selected => before..before,
            Key::Right => after..after,
            Key::Left | Key::Home => 0..0,
            Key::End | Key::SelectAll => end..end,
            _ => return content.to_owned(),
        };
        self.put(end - gone.end, now);
        self.all_selected = key == Key::SelectAll;
        [&content[..gone.start], &content[gone.end..]].concat()
    }

    /// Goes to a click that has so many bytes after it. A double click selects everything.
    pub fn click(&mut self, tail: usize, now: f64) {
        let is_double = tail == self.tail && self.clicked.is_some_and(|at| now < at + DOUBLE_CLICK);
        self.put(tail, now);
        (self.all_selected, self.clicked) = (is_double, Some(now));
    }

    /// Whether it shows now, and when that next changes.
    pub fn blink(self, now: f64) -> (bool, Option<f64>) {
        let blinks = ((now - self.touched) / BLINK).floor().min(BLINKS);
        (blinks % 2.0 == 0.0, (blinks < BLINKS).then_some(self.touched + (blinks + 1.0) * BLINK))
    }

    fn put(&mut self, tail: usize, now: f64) {
        (self.tail, self.all_selected, self.touched) = (tail, false, now);
    }
}
