//! Words in the player's language.
//!
//! The fonts hold only the characters of the files named `words.rs`, and the bold ones only those
//! of the lines that are marked so. After adding a character, run `assets/fonts/subset.sh`.

use std::borrow::Cow;
use std::rc::Rc;

use crate::language::Language;

/// A phrase that has both languages, or a text or number that is the same in both.
pub trait Words {
    fn text(&self, language: Language) -> Cow<'_, str>;
}

impl Words for String {
    fn text(&self, _: Language) -> Cow<'_, str> {
        self.into()
    }
}

impl Words for &str {
    fn text(&self, _: Language) -> Cow<'_, str> {
        Cow::Borrowed(self)
    }
}

impl Words for Box<dyn Words> {
    fn text(&self, language: Language) -> Cow<'_, str> {
        self.as_ref().text(language)
    }
}

impl Words for Rc<dyn Words> {
    fn text(&self, language: Language) -> Cow<'_, str> {
        self.as_ref().text(language)
    }
}

/// None is empty.
impl<W: Words> Words for Option<W> {
    fn text(&self, language: Language) -> Cow<'_, str> {
        self.as_ref().map(|words| words.text(language)).unwrap_or_default()
    }
}

/// Lets types stand in a phrase as their `Display` shows them.
#[macro_export]
#[doc(hidden)]
macro_rules! as_displayed {
    ($($kind:ty),*) => {$(
        impl $crate::ui::Words for $kind {
            fn text(&self, _: $crate::ui::Language) -> std::borrow::Cow<'_, str> {
                self.to_string().into()
            }
        }
    )*};
}

as_displayed!(char, u8, u16, u32, i32, usize);

/// Returns a phrase with its placeholders filled in. `{0}` stands for the first value, and
/// `{0|move|moves}` for the form of a word that goes with that number. Braces in a value stay as they are.
pub(super) fn fill(phrase: &str, values: &[Cow<'_, str>]) -> String {
    let mut text = String::new();
    let mut rest = phrase;
    while let Some((before, after)) = rest.split_once('{')
        && let Some((placeholder, after)) = after.split_once('}')
    {
        text += before;
        text += expand(placeholder, values).unwrap_or_default();
        rest = after;
    }
    text + rest
}

/// English has one form for 1 and another for every other number. Chinese needs none.
fn expand<'a>(placeholder: &'a str, values: &'a [Cow<'_, str>]) -> Option<&'a str> {
    let mut parts = placeholder.split('|');
    let value = values.get(parts.next()?.parse::<usize>().ok()?)?;
    Some(parts.nth(usize::from(value != "1")).unwrap_or(value))
}

/// Declares an enum of phrases, each with its Chinese and its English. [`fill`] tells how a phrase
/// marks the places of values.
#[macro_export]
#[doc(hidden)]
macro_rules! phrases {
    ($(#[$about:meta])* $kind:ident; $($name:ident: $chinese:literal, $english:literal;)*) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($name,)*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }

        impl $crate::ui::Words for $kind {
            fn text(&self, language: $crate::ui::Language) -> std::borrow::Cow<'_, str> {
                const TEXTS: &[[&str; 2]] = &[$([$chinese, $english],)*];
                TEXTS[*self as usize][language as usize].into()
            }
        }
    };
}

phrases! {
    /// What screens of every kind show.
    Common;

    Back: "返回", "Back";
    Copied: "已复制，去粘贴给朋友吧", "Copied: paste it to a friend";
    CopiedFile: "已复制全部文字", "The whole text is copied";
    NotCopied: "复制失败：无法使用剪贴板", "Not copied: the clipboard refused";
}

phrases! {
    /// What holds a screen reader's sentences together.
    Spoken;

    Sentence: "{0}。", "{0}.";
    Separator: "；", "; ";
    Named: "{0}：{1}", "{0}: {1}";
    Focus: "焦点", "Focus";
}
