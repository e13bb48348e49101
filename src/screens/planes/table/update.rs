//! What a player does in a match, and what that leads to.

use std::mem::discriminant;

use crate::screens::planes::describe;
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;
use crate::store::KeptMatch;

#[derive(Clone, Copy, PartialEq)]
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
    Rematch,
    Room(RoomAct),
}

/// What a player can do only in a room online.
#[derive(Clone, Copy, PartialEq)]
pub enum RoomAct {
    CopyInvitation,
    CopyWatchLink,
    ClaimWin,
    CancelRematch,
    /// It holds the account of the friend who has invited the player.
    Decline(u64),
}

impl Message for Act {
    fn pace(&self) -> Pace {
        match self {
            Self::Point(_) => Pace::Held,
            Self::Edit(Edit::Rotate) | Self::Place(_) | Self::Pick(_) => Pace::Quick,
            _ => Pace::Once,
        }
    }
}

/// What an act has led to in the match, or why it was refused.
type Done = Result<Option<Event>, Phrase>;

#[derive(Default)]
pub struct Table {
    is_pencilling: bool,
    /// The aim or, in a sketch, the keyboard's cell.
    pub cursor: Option<Cell>,
    /// Whether the player has switched a narrow screen to the other board.
    pub looks_away: bool,
    /// Why the last act was refused. It shows until the next.
    pub refusal: Option<Phrase>,
    /// While a plane is dragged: how far its middle is from the pointer, in cells.
    grip: Option<(i8, i8)>,
    pub is_carried_off: bool,
}

impl Table {
    /// With no `detail`, it shows the current match.
    pub fn open(planes: &mut Planes, detail: &str) -> Option<Self> {
        if let Ok(id) = detail.parse() {
            planes.take_up(id)?;
        } else if !detail.is_empty() {
            let unsaved = KeptMatch::of_bookmark(detail, planes.logbook.habits())?;
            // It may have been played since, and the same planes must not be dealt twice.
            if unsaved.first_id().and_then(|id| planes.take_up(id)).is_none() {
                planes.current = Some(unsaved);
            }
        }
        planes.current.as_ref().map(|_| Self::default())
    }

    pub fn is_pencilling(&self, driver: &dyn Driver) -> bool {
        self.is_pencilling && !driver.is_over()
    }

    pub fn is_sketching(&self, driver: &dyn Driver) -> bool {
        driver.stage() == Stage::Placing || self.is_pencilling(driver)
    }

    pub fn aim(&self, driver: &dyn Driver) -> Option<Cell> {
        self.cursor.filter(|_| !self.is_sketching(driver))
    }

    /// `entropy` varies automatic placing.
    pub fn act(&mut self, driver: &mut dyn Driver, act: Act, entropy: u32, fx: &mut Effects) {
        let (before, outcome) = (driver.stage(), self.attempt(driver, act, entropy, fx));
        self.refusal = outcome.err();
        match outcome {
            Ok(event) => self.follow(driver, before, event, fx),
            Err(_) => fx.sound(Cue::REFUSAL),
        }
    }

    pub fn pass_time(&mut self, driver: &mut MatchDriver, seconds: f64, fx: &mut Effects) {
        let stage = driver.stage();
        let event = driver.tick(seconds, self.aim(driver));
        if stage == Stage::Aiming && event.is_some() {
            self.refusal = Some(Phrase::TimeIsUp);
        }
        self.follow(driver, stage, event, fx);
    }

    pub fn put_pencil_down(&mut self, driver: &mut dyn Driver) {
        if std::mem::take(&mut self.is_pencilling) {
            driver.sketch_mut().put_down();
            self.cursor = None;
        }
    }

    /// Moves a plane that is dragged. Returns the act that a gesture comes to, if any.
    pub fn follow_drag(
        &mut self,
        driver: &mut dyn Driver,
        act: Act,
        gesture: Gesture,
    ) -> Option<Act> {
        let (is_sketching, was_off) = (self.is_sketching(driver), self.is_carried_off);
        let sketch = driver.sketch_mut();
        self.grip.take_if(|_| !is_sketching || sketch.held().is_none());
        match (gesture, act, self.grip) {
            (Gesture::Press | Gesture::LongPress | Gesture::Repeat, ..) => return Some(act),
            (Gesture::Lift, Act::Pick(cell), _) => self.grip = sketch.grab(cell),
            (Gesture::Lift, ..) => self.grip = sketch.edit(Edit::Take).ok().map(|()| (0, 0)),
            (Gesture::Carry, Act::Pick(cell), Some((dx, dy))) => {
                sketch.carry((cell.column() + dx, cell.row() + dy))
            }
            _ => {}
        }
        self.is_carried_off = gesture == Gesture::CarryOff && self.grip.is_some();
        self.refusal.take_if(|_| self.grip.is_some());
        self.grip.take_if(|_| matches!(gesture, Gesture::Drop | Gesture::Cancel))?;
        Some(Act::Edit(match gesture {
            Gesture::Cancel => Edit::Cancel,
            _ if was_off => Edit::Remove,
            _ => Edit::Drop,
        }))
    }

    fn attempt(&mut self, driver: &mut dyn Driver, act: Act, seed: u32, fx: &mut Effects) -> Done {
        let is_sketching = self.is_sketching(driver);
        match act {
            Act::Pick(cell) if is_sketching => {
                self.cursor = self.cursor.and(Some(cell));
                edit(driver.sketch_mut(), Edit::Tap(cell), fx)?;
            }
            Act::Point(cell) if is_sketching => {
                self.cursor = Some(cell);
                driver.sketch_mut().move_head(cell);
            }
            Act::Pick(cell) if self.cursor == Some(cell) => return self.confirm(driver, fx),
            Act::Pick(cell) => {
                // A cell that would be refused is not even aimed at.
                driver.view().attack.check(cell).map_err(describe::refusal)?;
                self.cursor = Some(cell);
            }
            Act::Point(cell) => (self.cursor, self.looks_away) = (Some(cell), false),
            Act::Edit(change) if is_sketching => edit(driver.sketch_mut(), change, fx)?,
            Act::Place(style) => {
                (*driver.sketch_mut(), self.cursor) =
                    (Sketch::of(&style.place(seed).planes()), None);
                fx.sound(sounds::HINT);
                // Enter is now for Ready.
                fx.drop_focus();
            }
            Act::Confirm => return self.confirm(driver, fx),
            Act::Uncover => {
                driver.uncover();
                fx.drop_focus();
            }
            Act::SwitchBoard => self.looks_away = !self.looks_away,
            Act::SwitchPencil if self.is_pencilling => self.put_pencil_down(driver),
            Act::SwitchPencil => {
                (self.is_pencilling, self.looks_away, self.cursor) = (true, false, None)
            }
            Act::Resign => return driver.command(Command::Resign).map_err(describe::refusal),
            Act::Edit(_) | Act::Rematch | Act::Room(_) => {}
        }
        Ok(None)
    }

    fn confirm(&mut self, driver: &mut dyn Driver, fx: &mut Effects) -> Done {
        match driver.stage() {
            Stage::Cover => return Err(Phrase::HowToUncover),
            _ if self.is_sketching(driver) && driver.sketch().held().is_some() => {
                edit(driver.sketch_mut(), Edit::Drop, fx)?
            }
            _ if self.is_pencilling => self.put_pencil_down(driver),
            Stage::Placing => {
                let layout = Layout::new(driver.sketch().planes()).or(Err(Phrase::TooFew))?;
                self.cursor = None;
                return driver.command(Command::Place(layout)).map_err(describe::refusal);
            }
            Stage::Aiming => {
                let cell = self.cursor.ok_or(Phrase::HowToFire)?;
                if let Some((_, words)) = asked_shot(driver).filter(|&(asked, _)| asked != cell) {
                    return Err(words);
                }
                return driver.command(Command::Fire(cell)).map_err(describe::refusal);
            }
            _ if driver.is_over() => {}
            _ if driver.opponent() == Opponent::SecondPlayer => driver.hand_over(),
            _ => return Err(Phrase::NotYourTurn),
        }
        Ok(None)
    }

    /// Follows the match on from the stage that it was in `before`.
    pub fn follow(
        &mut self,
        driver: &dyn Driver,
        before: Stage,
        event: Option<Event>,
        fx: &mut Effects,
    ) {
        // The other side may move its aim without a new stage.
        if discriminant(&driver.stage()) == discriminant(&before) {
            return;
        }
        self.looks_away = false;
        self.refusal.take_if(|_| matches!(driver.stage(), Stage::Aiming | Stage::Cover));
        if matches!(before, Stage::Aiming | Stage::Placing)
            || matches!(driver.stage(), Stage::Cover | Stage::Over)
        {
            (self.is_pencilling, self.cursor) = (false, None);
        }
        let is_neutral = driver.opponent() == Opponent::SecondPlayer;
        event.and_then(|event| describe::cue(event, is_neutral)).inspect(|&cue| fx.sound(cue));
    }
}

/// The only cell that the tutorial lets the player fire at just now, and the words that ask for it.
pub fn asked_shot(driver: &dyn Driver) -> Option<(Cell, Phrase)> {
    let attack = Some(driver.view().attack).filter(|_| driver.opponent() == Opponent::Tutor)?;
    let words = [Phrase::LessonMiss, Phrase::LessonHit, Phrase::LessonHead];
    tutorial::next_shot(&attack).zip(words.get(attack.shots().len()).copied())
}

fn edit(sketch: &mut Sketch, edit: Edit, fx: &mut Effects) -> Result<(), Phrase> {
    sketch.edit(edit).map_err(describe::placement_error)?;
    if sketch.held().is_none() {
        fx.sound(sounds::UNDO);
    }
    Ok(())
}
