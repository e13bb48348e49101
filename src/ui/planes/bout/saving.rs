//! Between a match at the table and its entry in the record.

use super::{Bout, Terms};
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
        bout.sketches = replay.pencil.each_ref().map(|planes| Sketch::of(planes));
        Some(bout)
    }

    /// Goes over to the record's state, if another window has played this match further. Returns
    /// whether it has.
    pub fn catch_up(&mut self, record: &Record) -> bool {
        let length = self.entry(0, 0, Day::at(0.0)).length();
        let later = self.id.and_then(|id| record.find(id)).filter(|entry| entry.length() > length);
        let Some(bout) = later.and_then(|entry| Self::resume(entry, record)) else { return false };
        *self = Self { notice: Some(Term::WentOn), ..bout };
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
            let is_done = matches!(self.game.phase(), Phase::Over(it) if !it.by_resignation);
            keeper.change(|record| record.tutorial_played |= is_done);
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
        let (resigned, is_battle) = match self.game.phase() {
            Phase::Over(outcome) => {
                (outcome.by_resignation.then_some(outcome.winner.other()), false)
            }
            phase => (None, phase != Phase::Placing),
        };
        let marks = |sketch: &Sketch| if is_battle { sketch.planes().to_vec() } else { Vec::new() };
        let replay = Replay {
            options,
            seed,
            first,
            layouts: Side::ALL.iter().filter_map(|&side| self.game.view(side).own).collect(),
            shots: self.game.shots().map(|(_, shot)| shot.cell).collect(),
            resigned,
            pencil: self.sketches.each_ref().map(marks),
        };
        let score = Score::of(&self.game.view(Side::One));
        Entry { id, serial, day, level, seconds: self.clock as u32, score, replay: Some(replay) }
    }
}
