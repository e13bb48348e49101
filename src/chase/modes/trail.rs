//! How far a player has come on the trail, and where he may go on.

use crate::chase::catalogue::Stage;

pub struct Trail {
    /// These are the best stars of each stage, in the trail's order. An unsolved one has none.
    stars: Vec<u8>,
    /// So many rounds of each chapter of the old trail are solved.
    done_before: [usize; Stage::CHAPTERS],
}

impl Trail {
    /// So many of a chapter's rounds open the next.
    pub const TO_OPEN: usize = 8;

    pub fn new(stars_of: impl Fn(&str) -> u8) -> Self {
        let mut done_before = [0; Stage::CHAPTERS];
        for stage in Stage::all_old().filter(|stage| stars_of(stage.code) > 0) {
            done_before[stage.chapter()] += 1;
        }
        Self { stars: Stage::all().map(|stage| stars_of(stage.code)).collect(), done_before }
    }

    pub fn stars(&self, stage: Stage) -> u8 {
        self.stars[stage.index]
    }

    fn chapter(&self, chapter: usize) -> &[u8] {
        &self.stars[chapter * Stage::PER_CHAPTER..][..Stage::PER_CHAPTER]
    }

    pub fn done_in(&self, chapter: usize) -> usize {
        self.chapter(chapter).iter().filter(|&&stars| stars > 0).count()
    }

    pub fn stars_in(&self, chapter: usize) -> usize {
        self.chapter(chapter).iter().copied().map(usize::from).sum()
    }

    pub fn total(&self) -> usize {
        self.stars.iter().copied().map(usize::from).sum()
    }

    /// Returns the rounds solved in a chapter, on whichever trail has more of them.
    fn most_done_in(&self, chapter: usize) -> usize {
        self.done_in(chapter).max(self.done_before[chapter])
    }

    /// One that has been begun stays open, and so does one that the old trail had opened.
    pub fn is_open(&self, chapter: usize) -> bool {
        chapter == 0
            || self.most_done_in(chapter - 1) >= Self::TO_OPEN
            || self.most_done_in(chapter) > 0
    }

    /// Whether the last round of a chapter is solved, so that its ending can be seen.
    pub fn has_ended(&self, chapter: usize) -> bool {
        self.chapter(chapter).last() > Some(&0)
    }

    /// Whether a win leads to its chapter's ending. The last round's does, and so does one that
    /// leaves the chapter complete, until the next is begun.
    pub fn ends_chapter(&self, won: Stage) -> bool {
        let next = won.chapter() + 1;
        let has_gone_on = next < Stage::CHAPTERS && self.done_in(next) > 0;
        let is_complete = self.done_in(won.chapter()) == Stage::PER_CHAPTER;
        won.place() + 1 == Stage::PER_CHAPTER || is_complete && !has_gone_on
    }

    /// Whether its chapter is open, and every earlier one begun. A link can lead further than that.
    pub fn has_reached(&self, stage: Stage) -> bool {
        self.is_open(stage.chapter()) && (0..stage.chapter()).all(|it| self.most_done_in(it) > 0)
    }

    /// The first stage after one, among those reached, that is still to be solved. It goes round
    /// to those that were passed over. Without such a stage, it looks from the furthest win on.
    pub fn next(&self, after: Option<Stage>) -> Option<Stage> {
        let reached = Vec::from_iter(Stage::all().take_while(|&stage| self.has_reached(stage)));
        let furthest = reached.iter().copied().rfind(|&stage| self.stars(stage) > 0);
        let last = after.filter(|stage| stage.index < reached.len()).or(furthest);
        let (passed, ahead) = reached.split_at(last.map_or(0, |stage| stage.index + 1));
        ahead.iter().chain(passed).copied().find(|&stage| self.stars(stage) == 0)
    }
}
