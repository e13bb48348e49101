//! The preview, buttons and keys that placing and the pencil share.

use super::acts::misfit;
use super::{Act, Bout, CONFIRM};
use crate::planes::{Cell, Heading, Pose, SIDE};
use crate::ui::geometry::Rect;
use crate::ui::host::Key;
use crate::ui::planes::board::Grid;
use crate::ui::planes::page::{CommandButton, Page};
use crate::ui::planes::sketch::Edit;
use crate::ui::planes::{Command, words};
use crate::ui::scene::Color;
use crate::ui::strings::{Term, Told};
use crate::ui::theme::{CORAL, TEAL, TEXT};
use crate::ui::widgets::Button;

pub fn edit(edit: Edit) -> Command {
    Command::Act(Act::Edit(edit))
}

impl Bout {
    /// The held plane or the mouse's preview, and the cursor. The board then takes clicks.
    pub(super) fn draw_sketch(&self, page: &mut Page, grid: Grid, name: &str, carried: bool) {
        let (view, sketch) = (page.view, self.sketch());
        let hovered = match page.interaction.pointed(view.now) {
            Some(Command::Act(Act::Pick(cell))) => sketch.preview(cell),
            _ => None,
        };
        if let Some(pose) = sketch.held().or(hovered).filter(|_| !carried) {
            let share = if sketch.held().is_some() { 1.0 } else { 0.5 };
            page.scene.faded(share, |scene| grid.preview(scene, pose, sketch.fit(pose).is_ok()));
        }
        let place = match (sketch.held(), self.cursor) {
            (Some(pose), _) => view.say_with(Told::Holding, &[&words::pose(view, pose)]),
            (_, Some(cell)) => {
                grid.sight(&mut page.scene, cell, TEXT, 1.0);
                view.say_with(Told::Cursor, &[&cell])
            }
            _ => String::new(),
        };
        page.tell(&place);
        let planes: Vec<_> =
            sketch.planes().iter().map(|it| words::pose(view, it.pose())).collect();
        page.tell(&words::list(view, name, &planes).unwrap_or_default());
        page.grid = Some(grid);
    }

    pub(super) fn sketch_message(&self, page: &mut Page, area: Rect, hint: Term) {
        let fit = self.sketch().held().map(|pose| self.sketch().fit(pose));
        let (term, color): (Term, Color) = match (self.notice, fit) {
            (Some(notice), _) => (notice, CORAL),
            (_, Some(Err(why))) => (misfit(why), CORAL),
            (_, Some(Ok(_))) => (Term::Fits, TEAL),
            (_, None) => (hint, TEXT),
        };
        page.prose(page.view.say(term), area, color);
    }

    /// While a plane is held, its headings and Drop take the places of `first_row` and `last`.
    pub(super) fn sketch_buttons(
        &self,
        page: &mut Page,
        rows: [Rect; 2],
        first_row: &[CommandButton],
        last: CommandButton,
    ) {
        let sketch = self.sketch();
        let fitting = |pose, kind| if sketch.fit(pose).is_ok() { kind } else { Button::Idle };
        let last = match sketch.held() {
            Some(held) => {
                let face = |heading| {
                    let button = page.button(edit(Edit::Face(heading)), words::heading(heading));
                    button.styled(fitting(Pose { heading, ..held }, Button::Plain))
                };
                page.row(&Heading::ALL.map(face), rows[0]);
                page.button(CONFIRM, Term::Drop).styled(fitting(held, Button::Main))
            }
            None => {
                page.row(first_row, rows[0]);
                last
            }
        };
        let [rotate, remove] = [(Edit::Rotate, Term::Rotate), (Edit::Remove, Term::Remove)]
            .map(|(change, label)| page.button(edit(change), label));
        page.row(&[rotate, remove, last], rows[1]);
    }

    pub(super) fn sketch_keys(&self, page: &mut Page) {
        let held = self.sketch().held().map(|pose| pose.head);
        self.cursor_keys(page, held.or(self.cursor));
        let tap =
            held.or(self.cursor).map_or(edit(Edit::Take), |cell| Command::Act(Act::Pick(cell)));
        page.key(Key::Space, tap);
        page.key(Key::Letter('r'), edit(Edit::Rotate));
        page.key(Key::Backspace, edit(Edit::Remove));
        page.key(Key::Delete, edit(Edit::Remove));
        if held.is_some() {
            page.key(Key::Enter, CONFIRM);
            page.key(Key::Escape, edit(Edit::Cancel));
        }
    }

    /// The arrows step from a cell, a letter picks the column, and a digit the row.
    pub(super) fn cursor_keys(&self, page: &mut Page, from: Option<Cell>) {
        let (column, row) = from.map_or((4, 4), |cell| (cell.column(), cell.row()));
        let mut point = |key, column, row| {
            if let Some(cell) = Cell::at(column, row) {
                page.key(key, Command::Act(Act::Point(cell)));
            }
        };
        for (key, heading) in
            [Key::Up, Key::Right, Key::Down, Key::Left].into_iter().zip(Heading::ALL)
        {
            let (dx, dy) = heading.ahead(from.is_some().into());
            point(key, column + dx, row + dy);
        }
        for ((index, letter), digit) in (0..SIDE).zip('a'..).zip("1234567890".chars()) {
            point(Key::Letter(letter), index, row);
            point(Key::Letter(digit), column, index);
        }
    }
}
