//! From events to commands, and dragging a plane.

use super::bout::Act;
use super::sketch::Edit;
use super::{Command, Planes, Request};
use crate::ui::geometry::Point;
use crate::ui::host::{Event, Key};
use crate::ui::view::View;
use crate::ui::widgets::{SLOP, TextField};

/// The pointer, while it is down on a board's cell or on the hangar.
pub struct Drag {
    source: Command,
    from: Point,
    /// How far the plane's middle is from the pointer, in cells. None until it has moved.
    grip: Option<(i8, i8)>,
    off_board: Option<Point>,
}

impl Drag {
    /// Where the plane is, while it is carried outside the board.
    pub fn off_board(&self) -> Option<Point> {
        self.off_board
    }
}

impl Planes {
    pub fn handle(&mut self, event: &Event, view: &View) -> Option<Request> {
        self.pass_time(view);
        let in_units = |at: Point| at * (1.0 / view.zoom);
        match *event {
            Event::PointerMoved(at) => {
                self.interaction.point_at(in_units(at), view.now);
                self.drag_to(in_units(at), view);
            }
            Event::PointerDown(at) | Event::FingerDown(at) => {
                self.cancel_drag(view);
                let (from, by_finger) = (in_units(at), matches!(event, Event::FingerDown(_)));
                let target = self.target(view, from);
                self.interaction.press(from, by_finger, target, view.now);
                self.drag = target.map(|source| Drag { source, from, grip: None, off_board: None });
            }
            Event::PointerUp(at) => return self.release(in_units(at), view),
            Event::PointerLost => {
                self.interaction.lose_pointer();
                self.cancel_drag(view);
            }
            Event::Key(key) => return self.key(key, false, view),
            Event::KeyRepeat(key) => return self.key(key, true, view),
            Event::Text(ref text) if self.is_editing() => self.field(view)?.insert(text, view.now),
            // A digit comes only as text.
            Event::Text(ref text) => {
                let digit = text.parse().ok().filter(char::is_ascii_digit)?;
                return self.key(Key::Letter(digit), false, view);
            }
            Event::FieldContent(ref text) => self.field(view)?.replace(text, view.now),
            Event::FieldFocus(true) => {
                self.interaction.focus = self.field(view).map(|_| Command::EditName)
            }
            Event::FieldFocus(false) if self.is_editing() => self.interaction.focus = None,
            Event::FieldFocus(false) | Event::Copied(_) | Event::Stored => {}
        }
        None
    }

    pub(super) fn update_hover(&mut self, view: &View) {
        self.interaction.hovered = self.interaction.pointer.and_then(|at| self.target(view, at));
    }

    fn release(&mut self, at: Point, view: &View) -> Option<Request> {
        self.drag_to(at, view);
        let clicked = self.interaction.release(at, self.target(view, at), view.now);
        if let Some(Drag { grip: Some(_), off_board, .. }) = self.drag.take() {
            let edit = if off_board.is_some() { Edit::Remove } else { Edit::Drop };
            return self.run(Command::Act(Act::Edit(edit)), view);
        }
        let (command, button) = (clicked?, self.page(view).button_at(at));
        match button {
            Some((Command::EditName, area)) => self.field(view)?.click(area, at.x, view.now),
            Some((_, area)) if !command.comes_in_runs() => {
                self.interaction.debounce_area(area, view.now)
            }
            _ => {}
        }
        self.run(command, view)
    }

    fn drag_to(&mut self, at: Point, view: &View) -> Option<()> {
        let mut drag = self.drag.take()?;
        let grid = self.page(view).grid?;
        let sketch = self.table()?.open_sketch()?;
        if drag.grip.is_none() && drag.from.distance(at) > SLOP {
            drag.grip = Some(match drag.source {
                Command::Act(Act::Pick(cell)) => sketch.grab(cell)?,
                Command::Act(Act::Edit(Edit::Take)) => {
                    sketch.edit(Edit::Take).ok().map(|()| (0, 0))?
                }
                _ => return None,
            });
        }
        if let Some((dx, dy)) = drag.grip {
            let cell = grid.cell_at(at);
            cell.inspect(|cell| sketch.carry((cell.column() + dx, cell.row() + dy)));
            drag.off_board = cell.is_none().then_some(at);
            self.table()?.forget_notice();
        }
        self.drag = Some(drag);
        Some(())
    }

    fn cancel_drag(&mut self, view: &View) {
        if self.drag.take().is_some_and(|drag| drag.grip.is_some()) {
            self.run(Command::Act(Act::Edit(Edit::Cancel)), view);
        }
    }

    fn key(&mut self, key: Key, is_repeat: bool, view: &View) -> Option<Request> {
        // A plane may be turned while it is dragged. Any other key ends the drag.
        if key != Key::Letter('r') {
            self.cancel_drag(view);
        }
        self.interaction.pointer = None;
        if self.is_editing() && !matches!(key, Key::Tab | Key::BackTab | Key::Enter | Key::Escape) {
            self.field(view)?.key(key, view.now);
            return None;
        }
        let page = self.page(view);
        let (shortcut, buttons) = (page.shortcut(key), page.account.targets);
        let buttons = buttons.iter().map(|target| target.0);
        let focus = self.interaction.focus.filter(|&focus| buttons.clone().any(|it| it == focus));
        let command = match (key, focus) {
            (Key::Tab, _) => return self.move_focus(buttons, view),
            (Key::BackTab, _) => return self.move_focus(buttons.rev(), view),
            (Key::Escape, Some(Command::EditName)) => return self.move_focus([].into_iter(), view),
            (Key::Enter, Some(Command::EditName)) => shortcut?,
            (Key::Enter, Some(Command::Oppose(level))) if level == self.keeper.get().opponent => {
                shortcut?
            }
            (Key::Enter | Key::Space, Some(focused)) => focused,
            _ => shortcut?,
        };
        if is_repeat && !command.repeats() || !self.interaction.accepts(key, view.now) {
            return None;
        }
        if !command.comes_in_runs() {
            self.interaction.debounce_key(key, view.now);
        }
        self.run(command, view)
    }

    fn move_focus(
        &mut self,
        buttons: impl Iterator<Item = Command> + Clone,
        view: &View,
    ) -> Option<Request> {
        self.interaction.accepts(Key::Tab, view.now);
        self.interaction.focus_next(buttons, view.host.tab_leaves);
        None
    }

    /// What a click at a point would do.
    fn target(&self, view: &View, at: Point) -> Option<Command> {
        let page = self.page(view);
        let cell = || Some(Command::Act(Act::Pick(page.grid?.cell_at(at)?)));
        page.button_at(at).map(|(command, _)| command).or_else(cell)
    }

    /// The nickname's field, while it shows.
    fn field(&mut self, view: &View) -> Option<&mut TextField> {
        self.page(view).field?;
        Some(&mut self.logbook.as_mut()?.field)
    }

    fn is_editing(&self) -> bool {
        self.interaction.focus == Some(Command::EditName)
    }
}
