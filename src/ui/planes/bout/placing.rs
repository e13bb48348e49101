//! The screen for placing, whose controls the pencil shares, and the cover between two players.

use super::acts::misfit;
use super::{Act, Bout};
use crate::planes::{Cell, Heading, PLANES, Pose, SIDE, Style};
use crate::ui::font::Font;
use crate::ui::geometry::{Point, Rect};
use crate::ui::host::Key;
use crate::ui::planes::board::{self, Grid};
use crate::ui::planes::page::{CommandButton, Page};
use crate::ui::planes::sketch::Edit;
use crate::ui::planes::stage::{Bay, Stage};
use crate::ui::planes::{Command, words};
use crate::ui::scene::Color;
use crate::ui::strings::{Phrase, Term, Told};
use crate::ui::text::Align;
use crate::ui::theme::{CORAL, EDGE, GAP, GOLD, TEAL, TEXT, TEXT_DIM, TOUCH};
use crate::ui::widgets::{self, Button, ROW_GAP};

const STYLES: [Term; 4] = [Term::Balanced, Term::Scattered, Term::Clustered, Term::Edges];
pub const CONFIRM: Command = Command::Act(Act::Confirm);
pub const MENU: (Command, Phrase) = (Command::Menu, Phrase::Menu);

fn edit(edit: Edit) -> Command {
    Command::Act(Act::Edit(edit))
}

impl Bout {
    pub(super) fn draw_cover(&self, page: &mut Page) {
        let (view, stage) = (page.view, Stage::without_board(page.view));
        let name = words::side(view, None, self.seat);
        let card = view.canvas.inset(view.gutter(), GAP);
        let card = card.inset(if view.is_low() { 62.0 } else { 0.0 }, 0.0).at_most(380.0, 316.0);
        widgets::card(&mut page.scene, card);
        let mut inner = card.inset(14.0, 12.0);
        let button = inner.cut_bottom(TOUCH);
        let (last, about) = (inner.cut_bottom(26.0), inner.cut_bottom(42.0));
        let title = inner.cut_bottom(inner.h.min(40.0));
        if inner.h > 50.0 {
            board::flying(&mut page.scene, Rect::square(inner.centre(), inner.h * 0.85), 0.0, TEAL);
        }
        page.line(&name, title, Font::bold(26.0), GOLD);
        page.prose(&view.say_with(Term::Covered, &[&name]), about, TEXT);
        let (digit, command) = (char::from(b'1' + self.seat as u8), Command::Act(Act::Uncover));
        let (line, color) = match (self.notice, self.game.shots().last()) {
            (Some(notice), _) => (view.say_with(notice, &[&digit]), CORAL),
            (_, shot) => (shot.map(|it| words::shot(view, None, it)).unwrap_or_default(), TEXT_DIM),
        };
        page.line(&line, last, Font::regular(14.0), color);
        let uncover = CommandButton::labelled(command, view.say_with(Term::Uncover, &[&name]));
        page.place(&uncover.styled(Button::Main).at(button));
        page.key(Key::Enter, CONFIRM);
        page.key(Key::Letter(digit), command);
        stage.header_buttons(page, MENU);
    }

    pub(super) fn draw_placing(&self, page: &mut Page, carried: bool) {
        let (view, stage, sketch) = (page.view, Stage::new(page.view), self.sketch());
        let who = match self.terms.level {
            None => words::side(view, None, self.seat),
            _ => view.say(self.opponent()).to_owned(),
        };
        let below = stage.title(page, view.say(Term::PlacePlanes), TEAL);
        let progress = view.say_with(Term::Placed, &[&who, &sketch.planes().len()]);
        Stage::subtitle(page, &progress, below);
        page.tell(&progress);

        let name = words::board(view, self.terms.level, self.seat);
        let grid = stage.bay.draw(page, &name, None);
        sketch.planes().iter().for_each(|plane| grid.plane(&mut page.scene, plane.pose(), TEAL));
        self.draw_sketch(page, grid, &name, carried);

        let is_complete = sketch.planes().len() == PLANES;
        let hint = match (is_complete, self.is_lesson) {
            (true, _) => Term::AllPlaced,
            (_, true) => Term::LessonPlace,
            _ => Term::HowToPlace,
        };
        self.sketch_message(page, stage.message, hint);
        page.tell(view.say(Told::PlacingKeys));

        let mut rows = stage.rows;
        self.draw_hangar(page, stage.second_bay, &mut rows[1]);
        let style =
            |style: Style| page.button(Command::Act(Act::Place(style)), STYLES[style as usize]);
        let styles = Style::ALL.map(style);
        let kind = if is_complete { Button::Main } else { Button::Idle };
        page.key(Key::Enter, CONFIRM);
        self.sketch_buttons(page, rows, &styles, page.button(CONFIRM, Term::Ready).styled(kind));
        stage.header_buttons(page, MENU);
        page.key(Key::Letter('n'), styles[0].command);
        self.sketch_keys(page);
    }

    /// The planes yet to be placed: in the second bay, or else on a button at the start of a row.
    fn draw_hangar(&self, page: &mut Page, bay: Option<Bay>, row: &mut Rect) {
        let (name, left) = (page.view.say(Term::Hangar), self.sketch().left());
        let area = bay.map_or_else(|| row.cut_left(58.0), |bay| bay.square.inset(0.0, 2.0));
        let kind = if bay.is_none() && left > 0 { Button::Offered } else { Button::Idle };
        let face = CommandButton::labelled(edit(Edit::Take), String::new()).styled(kind).at(area);
        page.place(&CommandButton { spoken: Some(name.to_owned()), ..face });
        let (scene, color) =
            (&mut page.scene, |index| if index < left { TEAL } else { EDGE.faded(0.3) });
        if let Some(bay) = bay {
            scene.label(name, bay.caption.inset(4.0, 0.0), Align::Left, Font::regular(14.0), TEXT);
            for (index, (x, y)) in
                [(0.0, -0.22), (-0.24, 0.22), (0.24, 0.22)].into_iter().enumerate()
            {
                let spot = Rect::square(area.centre() + Point::new(x, y) * area.w, 0.4 * area.w);
                board::flying(scene, spot, 0.0, color(index));
            }
        } else {
            let mut inside = area.inset(4.0, 0.0);
            board::flying(scene, Rect::square(inside.cut_left(34.0).centre(), 32.0), 0.0, color(0));
            scene.label(&left.to_string(), inside, Align::Centre, Font::regular(15.0), TEXT);
            row.cut_left(ROW_GAP);
        }
    }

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

    pub(super) fn opponent(&self) -> Term {
        if self.is_lesson { Term::Lesson } else { words::opponent(self.terms.level)[0] }
    }
}
