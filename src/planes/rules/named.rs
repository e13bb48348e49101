//! Values that have names in flags and in stored files.

/// A name that is none of an enum's. It holds those that are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must be one of: {}", .0.join(", "))]
pub struct UnknownName(pub(in crate::planes) &'static [&'static str]);

/// Declares an enum with `ALL`, `Display` and a `FromStr` that takes either letter case.
macro_rules! named {
    ($(#[$about:meta])* $kind:ident { $($(#[$note:meta])* $value:ident = $name:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($(#[$note])* $value,)*
        }

        impl $kind {
            pub const ALL: [Self; Self::NAMES.len()] = [$(Self::$value,)*];
            const NAMES: &[&str] = &[$($name,)*];
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(Self::NAMES[*self as usize])
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::planes::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::NAMES.iter().position(|name| name.eq_ignore_ascii_case(text));
                found.map(|at| Self::ALL[at]).ok_or($crate::planes::UnknownName(Self::NAMES))
            }
        }
    };
}

/// Stores a type as the text of its `Display` and `FromStr`.
macro_rules! stored_as_text {
    ($kind:ty) => {
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                let fault = |_| serde::de::Error::custom(concat!("not a ", stringify!($kind)));
                String::deserialize(source)?.parse().map_err(fault)
            }
        }
    };
}

pub(in crate::planes) use {named, stored_as_text};
