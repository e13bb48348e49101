//! What a player does at the table.

use super::{Beat, Bout};
use crate::planes::{Cell, Command, Layout, Refusal, Style};
use crate::ui::host::Cue;
use crate::ui::planes::sketch::{Edit, Misfit, Sketch};
use crate::ui::strings::Term;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// A click on a cell: aim there, or fire if the aim is there already.
    Pick(Cell),
    /// Move the aim, the cursor or the held plane's head, as a key does.
    Point(Cell),
    Edit(Edit),
    Place(Style),
    /// The main button.
    Confirm,
    /// Lift the cover. Enter does not: one press too many would show the other side's planes.
    Uncover,
    SwitchBoard,
    SwitchPencil,
    Resign,
}

/// A sound, or the reason for a refusal.
type Outcome = Result<Option<Cue>, Term>;

impl Bout {
    /// `entropy` varies automatic placing.
    pub fn act(&mut self, act: Act, entropy: u32) -> Option<Cue> {
        self.is_paused = false;
        let outcome = self.attempt(act, entropy);
        self.notice = outcome.err();
        outcome.unwrap_or(Some(Cue::Refusal))
    }

    pub fn forget_notice(&mut self) {
        self.notice = None;
    }

    fn attempt(&mut self, act: Act, entropy: u32) -> Outcome {
        match act {
            Act::Pick(cell) if self.is_sketching() => {
                self.cursor = self.cursor.and(Some(cell));
                return self.edit(Edit::Tap(cell));
            }
            Act::Point(cell) if self.is_sketching() => {
                self.cursor = Some(cell);
                self.sketches[self.seat as usize].move_head(cell);
            }
            Act::Pick(cell) if self.cursor == Some(cell) => return self.confirm(),
            Act::Pick(cell) => {
                self.check_open(cell)?;
                self.cursor = Some(cell);
            }
            Act::Point(cell) => (self.cursor, self.looks_home) = (Some(cell), false),
            Act::Edit(edit) => return self.edit(edit),
            Act::Place(style) => {
                self.sketches[self.seat as usize] = Sketch::of(&style.place(entropy).planes());
                (self.cursor, self.is_unsaved) = (None, true);
                return Ok(Some(Cue::Hint));
            }
            Act::Confirm => return self.confirm(),
            Act::Uncover => self.beat = self.own_beat(),
            Act::SwitchBoard => self.looks_home = !self.looks_home,
            Act::SwitchPencil if self.is_pencilling => self.put_pencil_down(),
            Act::SwitchPencil => {
                (self.is_pencilling, self.looks_home, self.cursor) = (true, false, None)
            }
            Act::Resign => return self.command(self.seat, Command::Resign).map_err(refusal),
        }
        Ok(None)
    }

    fn edit(&mut self, edit: Edit) -> Outcome {
        let Some(sketch) = self.open_sketch() else { return Ok(None) };
        sketch.edit(edit).map_err(misfit)?;
        let is_settled = sketch.held().is_none();
        self.is_unsaved |= is_settled;
        Ok(is_settled.then_some(Cue::Undo))
    }

    fn confirm(&mut self) -> Outcome {
        match self.beat {
            Beat::Cover => return Err(Term::HowToUncover),
            _ if self.is_sketching() && self.sketch().held().is_some() => {
                return self.edit(Edit::Drop);
            }
            _ if self.is_pencilling => self.put_pencil_down(),
            Beat::Placing => {
                let layout = Layout::new(self.sketch().planes()).or(Err(Term::TooFew))?;
                (self.sketches[self.seat as usize], self.cursor) = Default::default();
                return self.command(self.seat, Command::Place(layout)).map_err(refusal);
            }
            Beat::Aiming => {
                let cell = self.cursor.ok_or(Term::HowToFire)?;
                if self.lesson_cell().is_some_and(|asked| asked != cell) {
                    return Err(self.lesson_term());
                }
                return self.fire(cell).map_err(refusal);
            }
            _ if self.is_over() => {}
            _ if self.terms.level.is_none() => return Ok(self.go_on()),
            _ => return Err(Term::NotYourTurn),
        }
        Ok(None)
    }

    /// So that a cell which would be refused is not even aimed at.
    fn check_open(&self, cell: Cell) -> Result<(), Term> {
        self.view().attack.check(cell).map_err(refusal)
    }
}

fn refusal(refusal: Refusal) -> Term {
    match refusal {
        Refusal::AlreadyFired => Term::AlreadyFired,
        Refusal::Revealed => Term::Revealed,
        _ => Term::NotYourTurn,
    }
}

pub fn misfit(misfit: Misfit) -> Term {
    match misfit {
        Misfit::SticksOut => Term::SticksOut,
        Misfit::Overlaps => Term::Overlaps,
        Misfit::NoneLeft => Term::NoneLeft,
        Misfit::NoneThere => Term::NoneThere,
    }
}
