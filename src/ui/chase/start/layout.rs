//! Where the parts of the start panel go, in a tall, a low or a squat window.

use crate::chase::Difficulty;
use crate::ui::chase::buttons::{CommandButton, LANGUAGE};
use crate::ui::chase::{Action, Command, Context, Sheet};
use crate::ui::geometry::Rect;
use crate::ui::strings::Phrase;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::widgets::{self, Button, ROW_GAP};

const OPTION_GAP: f32 = 6.0;
/// Room under the field for a fault of two lines.
const MESSAGE: f32 = 38.0;

pub struct Layout {
    pub wins: Rect,
    pub emblem: Rect,
    pub title: Rect,
    /// None in a window so small that the goal must take the message's place.
    pub goal: Option<Rect>,
    pub card: Rect,
    options: Rect,
    pub field: Rect,
    pub message: Rect,
    pub buttons: Vec<CommandButton>,
}

impl Layout {
    pub fn new(cx: &Context) -> Self {
        let body = cx.view.canvas.inset(cx.view.gutter(), GAP);
        if cx.view.is_squat() {
            Self::squat(cx, body.at_most(720.0, body.h))
        } else {
            Self::one_card(cx, body)
        }
    }

    pub fn options(&self) -> impl Iterator<Item = (Difficulty, Rect)> {
        Difficulty::ALL.into_iter().zip(self.options.rows(Difficulty::ALL.len(), OPTION_GAP))
    }

    /// The heading above the card and the modes below it, or both beside it in a low window.
    fn one_card(cx: &Context, mut body: Rect) -> Self {
        let view = cx.view;
        let roomy = view.canvas.h >= 660.0;
        let (padding, title_height) = if roomy { (18.0, 54.0) } else { (10.0, 42.0) };
        let card_height = if roomy { 356.0 } else { (view.canvas.h - 280.0).clamp(296.0, 320.0) };

        let beside = view.is_low().then(|| body.cut_right((body.w * 0.6).min(400.0)));
        body.cut_right(if view.is_low() { 12.0 } else { 0.0 });
        let mut wins = body.cut_top(TOUCH);
        let settings = CommandButton::settings(view, wins.cut_right(TOUCH));
        wins.cut_right(2.0);
        let language = CommandButton::new(view, LANGUAGE);

        let mut block = body.at_most(400.0, if view.is_low() { 300.0 } else { 660.0 });
        let (card, mut others) = if let Some(column) = beside {
            let rows: Vec<Rect> =
                block.cut_bottom(2.0 * TOUCH + ROW_GAP).rows(2, ROW_GAP).collect();
            let all = [&modes(cx)[..], &[language]].concat();
            (column.at_most(column.w, card_height.max(304.0)), widgets::rows(&all, &rows))
        } else {
            block.cut_bottom(if roomy { 10.0 } else { 0.0 });
            let mut others = widgets::row(&modes(cx), block.cut_bottom(TOUCH));
            others.push(language.at(wins.cut_right(76.0)));
            block.cut_bottom(if roomy { 12.0 } else { GAP });
            (block.cut_bottom(card_height), others)
        };
        others.push(settings);
        wins.cut_right(4.0);

        block.cut_bottom(if roomy { GAP } else { 0.0 });
        let goal_height = f32::min(if view.is_low() { 84.0 } else { 48.0 }, block.h * 0.6);
        let goal = (goal_height >= 36.0).then(|| block.cut_bottom(goal_height));
        let title = block.cut_bottom(f32::min(title_height, block.h));

        let mut inner = card.inset(padding, padding);
        let row = inner.cut_bottom(TOUCH + if roomy { 4.0 } else { 0.0 });
        let message = inner.cut_bottom(MESSAGE).inset(2.0, 0.0);
        let field = inner.cut_bottom(TOUCH);
        inner.cut_bottom(if roomy { padding } else { OPTION_GAP });
        let buttons = [main_buttons(cx, row), others].concat();
        Self { wins, emblem: block, title, goal, card, options: inner, field, message, buttons }
    }

    /// The modes in the top line, the title beside the goal, and a card of two columns.
    fn squat(cx: &Context, mut body: Rect) -> Self {
        let mut wins = body.cut_top(TOUCH);
        let settings = CommandButton::settings(cx.view, wins.cut_right(TOUCH));
        wins.cut_right(2.0);
        let all = [&modes(cx)[..], &[CommandButton::new(cx.view, LANGUAGE)]].concat();
        let others = widgets::row(&all, wins.cut_right(340.0));
        wins.cut_right(GAP);
        let mut goal = body.cut_top((body.h - 160.0).min(32.0));
        let title = goal.cut_left(goal.h * 3.8);
        goal.cut_left(GAP);
        let card = body.at_most(body.w, 184.0);

        let mut inner = card.inset(GAP, GAP);
        let options = inner.cut_left(inner.w * 0.52);
        inner.cut_left(GAP);
        let field = inner.cut_top(TOUCH);
        let buttons = [main_buttons(cx, inner.cut_bottom(TOUCH)), others, vec![settings]].concat();
        let (emblem, message) = (Rect::default(), inner.inset(2.0, 0.0));
        Self { wins, emblem, title, goal: Some(goal), card, options, field, message, buttons }
    }
}

fn main_buttons(cx: &Context, mut row: Rect) -> Vec<CommandButton> {
    let resume = cx.session.seats().waiting().map(|_| {
        let area = row.cut_right(row.w * 0.38);
        row.cut_right(GAP);
        CommandButton::new(cx.view, (Command::Play(Action::Resume), Phrase::Resume)).at(area)
    });
    let start = CommandButton::new(cx.view, (Command::Start, Phrase::Start));
    [start.styled(Button::Main).at(row)].into_iter().chain(resume).collect()
}

/// The tutorial stands out until it has been played.
fn modes(cx: &Context) -> [CommandButton; 4] {
    let (view, session, profile, done) = (cx.view, cx.session, cx.keeper.get(), cx.dailies_done());
    let streak = match session.seats().waiting_streak().and_then(|table| table.streak()) {
        Some(wins) => format!("{} {wins}", view.say(Phrase::Streak)),
        None => view.say(Phrase::Streak).to_owned(),
    };
    let tutorial =
        CommandButton::new(view, (Command::Play(Action::StartTutorial), Phrase::Tutorial));
    [
        tutorial.styled(if profile.tutorial_played { Button::Plain } else { Button::Offered }),
        CommandButton::labelled(
            Command::Open(Sheet::Daily),
            view.say_with(Phrase::DailiesDone, &[&done]),
        ),
        CommandButton::labelled(Command::Open(Sheet::Streak), streak),
        CommandButton::new(view, (Command::OpenPlanes, Phrase::Planes)),
    ]
}
