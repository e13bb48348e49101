//! What the player's acts in the editor lead to.

use super::acts::Edit;
use super::deepening::Deepening;
use super::tools::{Stroke, Tool, toggled};
use crate::hex::Hex;
use crate::screens::chase::modes::try_out;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::chase::workshop::{Workshop, objection};
use crate::store::Work;

pub struct Editor {
    pub(super) tool: Tool,
    pub(super) cursor: Hex,
    pub(super) anchor: Option<Hex>,
    pub(super) stroke: Option<Stroke>,
    pub(super) deepening: Option<Deepening>,
    /// What Redo brings back, the next one last.
    pub(super) undone: Vec<Work>,
    /// When the solution was asked for, while it shows.
    pub(super) solution_since: Option<f64>,
    /// The draft on the screen, and its grades.
    pub(super) shown: Draft,
    pub(super) appraisal: Appraisal,
}

impl Editor {
    /// The draft in `detail` counts only where none is stored.
    pub fn open(workshop: &Workshop, detail: &str) -> Self {
        if let Ok(draft) = Draft::try_from(detail.to_owned())
            && workshop.maps.get().work.is_empty()
        {
            workshop.put(Work { draft, source: None });
        }
        let shown = workshop.draft();
        Self {
            tool: Tool::Cells,
            cursor: Hex::new(0, 0),
            anchor: None,
            stroke: None,
            deepening: None,
            undone: Vec::new(),
            solution_since: None,
            appraisal: Appraisal::of(&shown),
            shown,
        }
    }

    /// Grades the draft, if it is not the one that was graded last.
    pub(super) fn look_at(&mut self, workshop: &Workshop) {
        let under_way = self.stroke.as_ref().map(|it| it.draft);
        let draft =
            under_way.or(self.deepening.as_ref().map(|it| it.shown)).unwrap_or(workshop.draft());
        if draft != self.shown {
            (self.shown, self.appraisal) = (draft, Appraisal::of(&draft));
        }
    }

    pub(super) fn carry_out(&mut self, chase: &mut Chase, edit: Edit, fx: &mut Effects) -> Next {
        let workshop = &chase.workshop;
        if self.deepening.is_some() && !matches!(edit, Edit::Pick(_) | Edit::Aim(_)) {
            if edit == Edit::Undo {
                self.deepening = None;
                return Next::Stay;
            }
            match edit {
                // What the climb has found does not hold against another guard, or for another question.
                Edit::NextGuard | Edit::NextQuestion => self.keep_what_is_under_way(workshop),
                _ => self.end_deepening(workshop, fx),
            }
            self.look_at(workshop);
            // These were meant for a map that has just gone.
            if matches!(edit, Edit::Deepen | Edit::Space(_) | Edit::Gap(..) | Edit::Remove(_)) {
                return Next::Stay;
            }
        }
        if !matches!(fx.gesture, Gesture::Press | Gesture::LongPress | Gesture::Repeat) {
            self.drag(workshop, edit, fx);
            return Next::Stay;
        }
        // A key may come in the middle of a stroke.
        self.end_stroke(workshop);
        let draft = workshop.draft();
        let changed =
            match edit {
                Edit::Space(space) => {
                    self.cursor = space;
                    self.tool.tap(draft, space, &mut self.anchor)
                }
                Edit::Gap(a, b) => toggled(draft, a, b),
                Edit::Remove(space) => Ok(draft.without_cell(space)),
                Edit::NextQuestion => Ok(draft
                    .asking(Question::ALL[(draft.question() as usize + 1) % Question::ALL.len()])),
                Edit::NextGuard if draft.question().is_escape() => {
                    let mut draft = draft;
                    draft.difficulty = Difficulty::ALL[(draft.difficulty as usize + 1) % 3];
                    Ok(draft)
                }
                _ => return self.command(chase, edit, fx),
            };
        match changed {
            Ok(draft) if self.commit(workshop, draft) => fx.sound(sounds::STEP),
            Ok(_) => {}
            Err(refusal) => fx.refuse(in_words(refusal, fx)),
        }
        Next::Stay
    }

    /// The acts that are no change of the map.
    fn command(&mut self, chase: &mut Chase, edit: Edit, fx: &mut Effects) -> Next {
        let workshop = &chase.workshop;
        match (edit, self.appraisal.round()) {
            (Edit::Pick(tool), _) => (self.tool, self.anchor) = (tool, None),
            (Edit::Aim(space), _) => self.cursor = space,
            (Edit::Undo | Edit::Redo, _) => self.step_through(workshop, edit == Edit::Undo, fx),
            (Edit::Solution, _) if self.solution_since.is_some() => self.solution_since = None,
            (Edit::Solution, Some(_)) => self.solution_since = Some(fx.now),
            (Edit::Deepen | Edit::NextGuard, _) if !self.shown.question().is_escape() => {
                fx.refuse(Asking::OnlyForEscape)
            }
            (Edit::Deepen, _) => match self.shown.code() {
                Some(code) => self.deepening = Some(Deepening::new(code, fx.utc.to_bits())),
                None => fx.refuse(Making::FinishItFirst),
            },
            (Edit::Keep, _) if self.shown.cell_count() > 0 => return Next::open(KEEP),
            (Edit::Try, Some(round)) => {
                return chase.rounds.open(try_out::attempt(round.clone()), fx);
            }
            (Edit::Share, Some(round)) => fx.copy(chase.invitation(round, fx)),
            _ => fx.refuse(objection(&self.appraisal, fx)),
        }
        Next::Stay
    }

    fn step_through(&mut self, workshop: &Workshop, is_back: bool, fx: &mut Effects) {
        self.anchor = None;
        let work = if is_back { workshop.undo() } else { self.undone.pop() };
        match work {
            Some(work) if is_back => self.undone.push(work),
            Some(work) => _ = workshop.put(work),
            None if fx.gesture == Gesture::Repeat => return,
            None => {
                return fx.refuse(if is_back {
                    Making::NothingToUndo
                } else {
                    Making::NothingToRedo
                });
            }
        }
        fx.sound(sounds::UNDO);
    }

    fn drag(&mut self, workshop: &Workshop, edit: Edit, fx: &mut Effects) {
        match fx.gesture {
            Gesture::Lift => {
                (self.stroke, self.anchor) = (Some(Stroke::new(self.tool, workshop.draft())), None)
            }
            Gesture::Drop | Gesture::Cancel => return self.end_stroke(workshop),
            Gesture::Carry => {}
            _ => return,
        }
        if let (Some(stroke), Edit::Space(space)) = (&mut self.stroke, edit) {
            self.cursor = space;
            if let Err(refusal) = stroke.enter(space) {
                fx.remind(in_words(refusal, fx));
            }
        }
    }

    pub(super) fn end_deepening(&mut self, workshop: &Workshop, fx: &mut Effects) {
        match self.deepening.as_ref().and_then(Deepening::found) {
            Some((_, sight)) => {
                fx.confirm(fx.fill(Making::Deepened, &[&sight]));
                fx.sound(sounds::HINT);
            }
            None => fx.remind(Making::NothingDeeper),
        }
        self.keep_what_is_under_way(workshop);
    }

    /// Ends a stroke or a climb, as one step.
    pub(super) fn keep_what_is_under_way(&mut self, workshop: &Workshop) {
        self.end_stroke(workshop);
        if let Some((draft, _)) = self.deepening.take().and_then(|it| it.found()) {
            self.commit(workshop, draft);
        }
    }

    fn end_stroke(&mut self, workshop: &Workshop) {
        if let Some(stroke) = self.stroke.take() {
            self.commit(workshop, stroke.draft);
        }
    }

    /// Returns whether it is a change.
    fn commit(&mut self, workshop: &Workshop, draft: Draft) -> bool {
        let is_change = workshop.put(Work { draft, ..workshop.work() });
        self.undone.retain(|_| !is_change);
        is_change
    }
}

fn in_words(refusal: EditRefusal, cx: &Context) -> String {
    match refusal {
        EditRefusal::TooManyCells => cx.fill(Making::TooManyCells, &[&Draft::MAX_CELLS]),
        EditRefusal::Taken | EditRefusal::Apart => cx.say(Making::CellTaken),
    }
}
