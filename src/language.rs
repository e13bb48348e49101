//! The two languages.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Language {
    #[serde(rename = "zh")]
    Chinese,
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// Chinese where the system's language is Chinese or unknown, else English.
    pub fn of_locale(locale: Option<&str>) -> Self {
        match primary_tag(locale.unwrap_or_default()).as_str() {
            "zh" | "cmn" | "yue" | "" | "c" | "posix" | "und" => Self::Chinese,
            _ => Self::English,
        }
    }

    /// Its name in a link, and in a page's `lang`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Chinese => "zh",
            Self::English => "en",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Chinese => Self::English,
            Self::English => Self::Chinese,
        }
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        match primary_tag(tag).as_str() {
            "zh" | "chinese" | "中文" => Ok(Self::Chinese),
            "en" | "english" => Ok(Self::English),
            _ => Err("the languages are zh and en"),
        }
    }
}

/// A stored file may have any spelling that a link may.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source)?.parse().map_err(serde::de::Error::custom)
    }
}

/// The `zh` of `zh_CN.UTF-8`.
fn primary_tag(locale: &str) -> String {
    locale.trim().split(['-', '_', '.', '@']).next().unwrap_or_default().to_ascii_lowercase()
}
