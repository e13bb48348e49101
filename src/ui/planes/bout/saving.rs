//! Between a match at the table and its entry in the record.

use super::{Beat, Bout, Terms};
use crate::day::Day;
use crate::planes::{Phase, Side};
use crate::ui::planes::record::{Career, Entry, Keeper, Record, Replay, Score};
use crate::ui::planes::sketch::Sketch;
use crate::ui::strings::Term;

impl Bout {
    /// None for a match that has no replay.
    pub fn resume(entry: &Entry, record: &Record) -> Option<Self> {
        let replay @ &Replay { options, seed, first, .. } = entry.replay.as_ref()?;
        let terms = Terms { level: entry.level, options, seed, first };
        let mut bout = Self::of(terms, record.habits(), replay.play()?);
        (bout.id, bout.clock, bout.since) =
            (Some(entry.id), entry.seconds.into(), entry.seconds.into());
        bout.sketches = sketches(replay);
        bout.is_paused = options.limit > 0 && bout.beat == Beat::Aiming;
        Some(bout)
    }

    /// Takes in what another window has done in this match. Returns whether that has played on.
    pub fn catch_up(&mut self, record: &Record) -> bool {
        let Some(entry) = self.id.and_then(|id| record.find(id)) else { return false };
        let Some(replay) = &entry.replay else { return false };
        let lead = entry.length().cmp(&self.entry(0, 0, entry.day).length());
        if lead.is_eq() && !self.is_sketching() {
            self.sketches = sketches(replay);
        }
        let Some(bout) = lead.is_gt().then(|| Self::resume(entry, record)).flatten() else {
            return false;
        };
        *self = Self { notice: Some(Term::WentOn), is_paused: true, ..bout };
        true
    }

    /// So that the clock is saved too.
    pub fn leave(&mut self) {
        self.is_unsaved |= self.id.is_some() && !self.is_over();
    }

    /// Saves what has changed, and works out the reward for it.
    pub fn save(&mut self, keeper: &mut Keeper, day: Day) {
        if !std::mem::take(&mut self.is_unsaved) {
            return;
        }
        keeper.refresh();
        let standing = |record: &Record| {
            let career = Career::of(record);
            (career.experience(), career.awards())
        };
        let (experience, awards) = standing(keeper.get());
        if self.is_lesson {
            keeper.change(|record| record.tutorial_played |= self.is_over());
        } else {
            let mut id = self.id.unwrap_or(self.terms.seed);
            while self.id.is_none() && keeper.get().find(id).is_some() {
                id = id.wrapping_add(1);
            }
            self.id = Some(id);
            let entry = [self.entry(id, keeper.get().next_serial(), day)];
            keeper.change(|record| record.note(&entry));
        }
        let (total, now) = standing(keeper.get());
        let new =
            now.iter().zip(awards).filter(|(now, before)| now.is_earned() && !before.is_earned());
        self.reward.0 += total.saturating_sub(experience);
        self.reward.1.extend(new.map(|(award, _)| award.name));
    }

    fn entry(&self, id: u32, serial: u32, day: Day) -> Entry {
        let Terms { level, options, seed, first } = self.terms;
        let resigned = match self.game.phase() {
            Phase::Over(outcome) if outcome.by_resignation => Some(outcome.winner.other()),
            _ => None,
        };
        let replay = Replay {
            options,
            seed,
            first,
            layouts: Side::ALL.iter().filter_map(|&side| self.game.view(side).own).collect(),
            shots: self.game.shots().map(|(_, shot)| shot.cell).collect(),
            resigned,
            sketches: self.sketches.each_ref().map(|sketch| sketch.planes().to_vec()),
        };
        let score = Score::of(&self.game.view(Side::One));
        Entry { id, serial, day, level, seconds: self.clock as u32, score, replay: Some(replay) }
    }
}

fn sketches(replay: &Replay) -> [Sketch; 2] {
    replay.sketches.each_ref().map(|planes| Sketch::of(planes))
}
