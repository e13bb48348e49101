//! A file that several windows may change, and whose copies can be merged.

use super::format::Format;

/// It holds records, of which a merge keeps all, and settings, of which the latest change holds.
pub trait Document: Format + Clone + Default + PartialEq + 'static {
    /// Its file's name, and those that take over while that cannot be used.
    const NAMES: [&str; 3];

    /// Takes in another copy's records. Where the two disagree, its own stand.
    fn absorb(&mut self, other: &Self);

    /// Makes each change of a setting that leads from `old` to `new`. See [`take_change`].
    fn take_changes(&mut self, _old: &Self, _new: &Self) {}

    /// The checksums of the unusable files that the player has been told of.
    fn told_of(&self) -> &[u32];
    fn set_told_of(&mut self, checksums: Vec<u32>);
}

pub fn take_change<T: Clone + PartialEq>(setting: &mut T, old: &T, new: &T) {
    if old != new {
        setting.clone_from(new);
    }
}
