//! Tells apart the kinds of file that the game writes, so that each may be given anywhere.

use super::hand_in::HandIn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// It is an export, or one of the stored files in it.
    Export,
    /// It holds what a server of Planes knows of an account.
    Account,
    Printout,
    /// It holds pupils' results, as a chat or an exported table does.
    Results,
    /// Whatever else is given may be a pack.
    Pack,
}

impl FileKind {
    /// It goes by a file's content alone, which may be damaged further on.
    pub fn of(text: &str) -> Self {
        let text = text.trim_start();
        let first_field = text.strip_prefix('{').and_then(|object| object.split('"').nth(1));
        match first_field {
            Some("version" | "files") => Self::Export,
            Some("account") => Self::Account,
            _ if text.starts_with("%PDF-") => Self::Printout,
            _ if HandIn::is_in(text) => Self::Results,
            _ => Self::Pack,
        }
    }
}
