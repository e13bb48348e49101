//! Where the parts of the start panel go, in a tall, a low or a squat window.

use crate::chase::Difficulty;
use crate::ui::chase::{Command, LANGUAGE, PlacedButton};
use crate::ui::geometry::Rect;
use crate::ui::strings::Phrase;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::view::View;
use crate::ui::widgets::Button;

const OPTION_GAP: f32 = 6.0;
/// Room under the field for a fault of two lines.
const MESSAGE: f32 = 38.0;

pub struct Layout {
    pub wins: Rect,
    pub emblem: Rect,
    pub title: Rect,
    pub goal: Rect,
    pub card: Rect,
    options: Rect,
    pub field: Rect,
    pub message: Rect,
    pub buttons: Vec<PlacedButton>,
}

impl Layout {
    pub fn new(view: &View, can_resume: bool) -> Self {
        let body = view.canvas.inset(view.gutter(), GAP);
        if view.is_squat() {
            Self::squat(body.at_most(720.0, body.h), can_resume)
        } else {
            Self::one_card(view, body, can_resume)
        }
    }

    pub fn options(&self) -> impl Iterator<Item = (Difficulty, Rect)> {
        Difficulty::ALL.into_iter().zip(self.options.rows(Difficulty::ALL.len(), OPTION_GAP))
    }

    /// The heading above the card, or beside it in a low window.
    fn one_card(view: &View, mut body: Rect, can_resume: bool) -> Self {
        let roomy = view.canvas.h >= 640.0;
        let (padding, title_height) = if roomy { (18.0, 54.0) } else { (10.0, 42.0) };
        let card_height = if roomy { 364.0 } else { (view.canvas.h - 240.0).clamp(304.0, 324.0) };

        let beside = view.is_low().then(|| body.cut_right((body.w * 0.6).min(400.0)));
        body.cut_right(if view.is_low() { 12.0 } else { 0.0 });
        let mut wins = body.cut_top(TOUCH);
        let language = wins.cut_right(76.0);
        wins.cut_right(4.0);

        let (goal_height, block_height) = if view.is_low() { (84.0, 220.0) } else { (52.0, 600.0) };
        let mut block = body.at_most(400.0, block_height);
        let card = match beside {
            Some(column) => column.at_most(column.w, card_height),
            None => block.cut_bottom(card_height),
        };
        block.cut_bottom(if roomy { GAP } else { 0.0 });
        let goal = block.cut_bottom(f32::min(goal_height, block.h * 0.58));
        let title = block.cut_bottom(f32::min(title_height, block.h));

        let mut inner = card.inset(padding, padding);
        let row = inner.cut_bottom(TOUCH + if roomy { 4.0 } else { 0.0 });
        let message = inner.cut_bottom(MESSAGE).inset(2.0, 0.0);
        let field = inner.cut_bottom(TOUCH);
        inner.cut_bottom(if roomy { padding } else { OPTION_GAP });
        let buttons = buttons(row, language, can_resume);
        Self { wins, emblem: block, title, goal, card, options: inner, field, message, buttons }
    }

    /// The title in the top line, and a card of two columns.
    fn squat(mut body: Rect, can_resume: bool) -> Self {
        let mut title = body.cut_top(TOUCH);
        let (wins, language) = (title.cut_left(130.0), title.cut_right(130.0).cut_right(76.0));
        let goal = body.cut_top((body.h - 160.0).min(32.0));
        let card = body.at_most(body.w, 184.0);

        let mut inner = card.inset(GAP, GAP);
        let options = inner.cut_left(inner.w * 0.52);
        inner.cut_left(GAP);
        let field = inner.cut_top(TOUCH);
        let buttons = buttons(inner.cut_bottom(TOUCH), language, can_resume);
        let (emblem, message) = (Rect::default(), inner.inset(2.0, 0.0));
        Self { wins, emblem, title, goal, card, options, field, message, buttons }
    }
}

fn buttons(mut row: Rect, language: Rect, can_resume: bool) -> Vec<PlacedButton> {
    let resume = can_resume.then(|| {
        let area = row.cut_right(row.w * 0.38);
        row.cut_right(GAP);
        PlacedButton::new(Button::Plain, (Command::Resume, Phrase::Resume), area)
    });
    let mut buttons = vec![PlacedButton::new(Button::Main, (Command::Start, Phrase::Start), row)];
    buttons.extend(resume);
    buttons.push(PlacedButton::new(Button::Plain, LANGUAGE, language));
    buttons
}
