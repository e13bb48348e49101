//! How far a player has come on the trail, and where he may go on.

use crate::chase::catalogue::Stage;

/// The best stars of each stage, in the trail's order. A stage that was never escaped has none.
pub struct Trail(Vec<u8>);

impl Trail {
    /// So many of a chapter's rounds open the next.
    pub const TO_OPEN: usize = 8;

    pub fn new(stars_of: impl Fn(&str) -> u8) -> Self {
        Self(Stage::all().map(|stage| stars_of(stage.code)).collect())
    }

    pub fn stars(&self, stage: Stage) -> u8 {
        self.0[stage.index]
    }

    fn chapter(&self, chapter: usize) -> &[u8] {
        &self.0[chapter * Stage::PER_CHAPTER..][..Stage::PER_CHAPTER]
    }

    pub fn done_in(&self, chapter: usize) -> usize {
        self.chapter(chapter).iter().filter(|&&stars| stars > 0).count()
    }

    pub fn stars_in(&self, chapter: usize) -> usize {
        self.chapter(chapter).iter().copied().map(usize::from).sum()
    }

    pub fn total(&self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    /// One that has been begun stays open, also when a new list has other rounds before it.
    pub fn is_open(&self, chapter: usize) -> bool {
        chapter == 0 || self.done_in(chapter - 1) >= Self::TO_OPEN || self.done_in(chapter) > 0
    }

    /// Whether its chapter is open, and every earlier one begun. A link can lead further than that.
    pub fn has_reached(&self, stage: Stage) -> bool {
        self.is_open(stage.chapter()) && (0..stage.chapter()).all(|it| self.done_in(it) > 0)
    }

    /// The first stage after one, among those reached, that is still to be escaped. It goes round
    /// to those that were passed over. Without such a stage, it looks from the furthest escape on.
    pub fn next(&self, after: Option<Stage>) -> Option<Stage> {
        let reached = Vec::from_iter(Stage::all().take_while(|&stage| self.has_reached(stage)));
        let furthest = reached.iter().copied().rfind(|&stage| self.stars(stage) > 0);
        let last = after.filter(|stage| stage.index < reached.len()).or(furthest);
        let (passed, ahead) = reached.split_at(last.map_or(0, |stage| stage.index + 1));
        ahead.iter().chain(passed).copied().find(|&stage| self.stars(stage) == 0)
    }
}
