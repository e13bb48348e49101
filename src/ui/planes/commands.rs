//! Carrying commands out.

use super::bout::{Act, Bout, Terms};
use super::logbook::Logbook;
use super::record::Options;
use super::review::{Leap, Review};
use super::sketch::Edit;
use super::{Command, Planes, Request, Sheet};
use crate::planes::{Side, Temperament};
use crate::ui::host::Cue;
use crate::ui::view::View;

/// The seconds for a move that can be chosen. The first is no limit.
const LIMITS: [u8; 4] = [0, 10, 30, 60];

impl Command {
    /// Whether it goes on while its key or button is held.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Act(Act::Point(_)) | Self::Leap(Leap::By(_)) | Self::Leaf { .. })
    }

    /// Whether a quick second press is meant. For any other it is half of a double click.
    pub fn comes_in_runs(self) -> bool {
        let is_turn =
            matches!(self, Self::Act(Act::Edit(Edit::Rotate) | Act::Place(_) | Act::Pick(_)));
        let is_choice = matches!(self, Self::Oppose(_) | Self::NextTemperament | Self::NextLimit);
        self.repeats() || is_turn || is_choice
    }
}

impl Planes {
    pub(super) fn run(&mut self, command: Command, view: &View) -> Option<Request> {
        let screen =
            |it: &Self| (it.at_table, it.logbook.is_some(), it.review.is_some(), it.sheets.len());
        let before = screen(self);
        self.cue = self.carry_out(command, view).or(self.cue);
        if screen(self) != before {
            self.interaction.leave_screen();
        }
        self.settle(view);
        if let Command::Ask(request) = command { Some(request) } else { None }
    }

    fn carry_out(&mut self, command: Command, view: &View) -> Option<Cue> {
        let options = self.keeper.get().options;
        match command {
            Command::Ask(_) => {}
            Command::Open(sheet) if self.sheets.contains(&sheet) => {}
            Command::Open(sheet) => self.sheets.push(sheet),
            Command::Close => match self.sheets.pop() {
                Some(Sheet::Storage) => self.keeper.acknowledge(),
                Some(_) => {}
                None if self.review.is_some() => self.review = None,
                None => self.logbook = None,
            },

            Command::Oppose(level) => {
                self.keeper.change(|record| record.opponent = level);
                if let Some(focus @ Command::Oppose(_)) = &mut self.interaction.focus {
                    *focus = command;
                }
            }
            Command::NextTemperament => {
                let temperament =
                    Temperament::ALL[(options.temperament as usize + 1) % Temperament::ALL.len()];
                self.choose(Options { temperament, ..options });
            }
            Command::SwitchLearning => {
                self.choose(Options { learning: !options.learning, ..options })
            }
            Command::NextLimit => {
                let limit =
                    LIMITS.into_iter().find(|&limit| limit > options.limit).unwrap_or(LIMITS[0]);
                self.choose(Options { limit, ..options });
            }
            Command::SwitchClock => self.choose(Options { ticking: !options.ticking, ..options }),
            Command::Start => {
                self.begin(Terms {
                    level: self.keeper.get().opponent,
                    options,
                    seed: 0,
                    first: Side::One,
                });
            }
            Command::Rematch => {
                let terms = self.bout.as_ref()?.terms;
                self.begin(Terms { first: terms.first.other(), ..terms });
            }
            Command::Tutorial => self.seat(Bout::lesson()),
            Command::Resume(id) => self.resume(id)?,

            Command::Act(act) => return self.act(act),
            Command::Menu => {
                self.bout.as_mut()?.leave();
                self.at_table = false;
            }
            Command::Review(None) => {
                let bout = self.bout.as_ref()?;
                self.review = Some(Review::new(bout.game().clone(), bout.terms.level));
            }
            Command::Review(Some(id)) => {
                let entry = self.keeper.get().find(id)?;
                self.review = Some(Review::new(entry.replay.as_ref()?.play()?, entry.level));
            }
            Command::Leap(leap) => self.review.as_mut()?.leap(leap),

            Command::Show(tab) => {
                self.keeper.refresh();
                let open = || Logbook::new(&self.keeper.get().nickname, view.now);
                let logbook = self.logbook.get_or_insert_with(open);
                (logbook.tab, logbook.place) = (tab, 0);
                self.interaction.focus.take_if(|focus| *focus == Command::EditName);
            }
            Command::Leaf { by, count } => {
                let place = &mut self.logbook.as_mut()?.place;
                *place =
                    (*place - *place % by.unsigned_abs()).saturating_add_signed(by).min(count - 1);
            }
            Command::Avatar(index) => self.keeper.change(|record| record.avatar = index),
            Command::EditName => self.interaction.focus = Some(Command::EditName),
            Command::SaveName => {
                let is_taken = self.logbook.as_mut()?.save_name(&mut self.keeper);
                self.interaction.focus = (!is_taken).then_some(Command::EditName);
                return Some(if is_taken { Cue::Hint } else { Cue::Refusal });
            }
        }
        None
    }

    fn act(&mut self, act: Act) -> Option<Cue> {
        let bout = self.bout.as_mut()?;
        if act == Act::Resign {
            self.sheets.clear();
        }
        match act {
            // From the board, Enter is to confirm and not to press a button.
            Act::Point(_) | Act::Place(_) | Act::Uncover => self.interaction.focus = None,
            Act::Pick(_) | Act::Confirm | Act::Resign if bout.id.is_some() => {
                self.keeper.refresh();
                if bout.catch_up(self.keeper.get()) {
                    return Some(Cue::Refusal);
                }
            }
            _ => {}
        }
        bout.act(act, self.rng.next_u32())
    }

    fn choose(&mut self, options: Options) {
        self.keeper.change(|record| record.options = options);
    }

    /// Starts a match on these terms, but with a new seed.
    fn begin(&mut self, terms: Terms) {
        self.keeper.refresh();
        let terms = Terms { seed: self.rng.next_u32(), ..terms };
        self.interaction.focus = None;
        self.seat(Bout::new(terms, self.keeper.get().habits()));
    }

    fn resume(&mut self, id: Option<u32>) -> Option<()> {
        self.keeper.refresh();
        let record = self.keeper.get();
        // A real match comes before the tutorial, and before one in which nothing has been done.
        let id = id
            .or(self.bout.as_ref().and_then(|it| it.id.filter(|_| !it.is_over())))
            .or(record.unfinished().map(|it| it.id));
        let waiting = self.bout.take().filter(|it| !it.is_over() && id == it.id);
        let mut bout = waiting.or_else(|| Bout::resume(record.find(id?)?, record))?;
        bout.catch_up(record);
        bout.come_back();
        self.seat(bout);
        Some(())
    }

    fn seat(&mut self, bout: Bout) {
        (self.bout, self.at_table, self.logbook) = (Some(bout), true, None);
    }
}
