//! The screen for placing.

use super::sketching::edit;
use super::{Act, Bout, CONFIRM, MENU};
use crate::planes::{PLANES, Style};
use crate::ui::font::Font;
use crate::ui::geometry::{Point, Rect};
use crate::ui::host::Key;
use crate::ui::planes::page::{CommandButton, Page};
use crate::ui::planes::sketch::Edit;
use crate::ui::planes::stage::{Bay, Stage};
use crate::ui::planes::{Command, board, words};
use crate::ui::strings::{Term, Told};
use crate::ui::text::Align;
use crate::ui::theme::{EDGE, TEAL, TEXT};
use crate::ui::widgets::{Button, ROW_GAP};

const STYLES: [Term; 4] = [Term::Balanced, Term::Scattered, Term::Clustered, Term::Edges];

impl Bout {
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
}
