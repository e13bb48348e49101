//! The cover between two players.

use super::{Act, Bout, CONFIRM, MENU};
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::host::Key;
use crate::ui::planes::page::{CommandButton, Page};
use crate::ui::planes::stage::Stage;
use crate::ui::planes::{Command, board, words};
use crate::ui::strings::Term;
use crate::ui::theme::{CORAL, GAP, GOLD, TEAL, TEXT, TEXT_DIM, TOUCH};
use crate::ui::widgets::{self, Button};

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
}
