//! The record's first tab: level, nickname and avatar.

use super::Logbook;
use super::lists::bar;
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::host::Field;
use crate::ui::planes::page::{CommandButton, Page};
use crate::ui::planes::record::{AVATARS, Career, Keeper, MAX_NAME, NameFault};
use crate::ui::planes::{Command, words};
use crate::ui::scene::{Color, Scene, Sprite};
use crate::ui::strings::{Phrase, Term, Told};
use crate::ui::text::Align;
use crate::ui::theme::{CORAL, GAP, TEAL, TEXT, TEXT_DIM, TOUCH};
use crate::ui::widgets::{self, Button, ROW_GAP};

pub fn portrait(scene: &mut Scene, sprite: Sprite, area: Rect) {
    let tint = if sprite == Sprite::Plane { TEAL } else { Color::WHITE };
    // The chase's figures leave room round themselves for its bridges.
    let is_figure = matches!(sprite, Sprite::Thief | Sprite::Guard | Sprite::Gate);
    scene.sprite(
        sprite,
        area.centre(),
        area.w.min(area.h) * if is_figure { 0.92 } else { 0.7 },
        tint,
    );
}

impl Logbook {
    pub(super) fn draw_pilot(
        &self,
        page: &mut Page,
        mut body: Rect,
        keeper: &Keeper,
        career: &Career,
    ) {
        let (view, record) = (page.view, keeper.get());
        let mut head = if view.is_low() {
            let head = body.cut_left(body.w - 300.0 - GAP);
            body.cut_left(GAP);
            body = body.at_most(body.w, 160.0);
            head.at_most(200.0, 150.0)
        } else {
            body.cut_top(body.h - 156.0).at_most(260.0, 180.0)
        };
        let (rank, [from, to]) = career.rank();
        let (experience, progress) = (head.cut_bottom(20.0), head.cut_bottom(8.0));
        let (rank_line, name) = (head.cut_bottom(22.0), head.cut_bottom(24.0));
        portrait(&mut page.scene, record.portrait(), head);
        let nickname = words::nickname(view, record);
        // A nickname too wide to be read here is in the field as well.
        let fits = Font::regular(11.5).width(nickname) <= name.w;
        page.line(if fits { nickname } else { "" }, name, Font::regular(18.0), TEXT);
        page.line(&view.say_with(Term::Rank, &[&rank]), rank_line, Font::regular(14.0), TEAL);
        bar(&mut page.scene, progress, career.experience() - from, to - from);
        let figures = view.say_with(Term::Experience, &[&career.experience(), &to]);
        page.line(&figures, experience, Font::regular(13.0), TEXT_DIM);

        let avatars = body.cut_bottom(TOUCH);
        let mut line = body.cut_bottom(TOUCH + 52.0);
        let message = line.cut_bottom(52.0);
        let save = line.cut_right(68.0);
        line.cut_right(ROW_GAP);
        self.draw_field(page, line, message, keeper.is_saving());
        page.place(&page.button(Command::SaveName, Term::Save).styled(Button::Main).at(save));

        let button = |index: u32| {
            let kind = if AVATARS[index as usize] == record.portrait() {
                Button::Chosen
            } else {
                Button::Plain
            };
            let spoken = Some(view.say_with(Told::Avatar, &[&(index + 1)]));
            CommandButton {
                spoken,
                ..CommandButton::labelled(Command::Avatar(index), String::new()).styled(kind)
            }
        };
        let buttons: Vec<_> = (0..AVATARS.len() as u32).map(button).collect();
        for (button, sprite) in widgets::row_with_gap(&buttons, avatars, 3.0).iter().zip(AVATARS) {
            page.place(button);
            portrait(&mut page.scene, sprite, button.area);
            if sprite == record.portrait() {
                page.tell(&view.say_with(Told::Chosen, &[&button.target().1]));
            }
        }
    }

    fn draw_field(&self, page: &mut Page, area: Rect, message: Rect, is_saving: bool) {
        let (view, content) = (page.view, self.field.content());
        let verdict = self.verdict.as_ref().filter(|it| it.0 == content).map(|it| it.1);
        let (text, color) = match verdict {
            Some(Err(NameFault::TooLong)) => {
                (view.say_with(Term::NameTooLong, &[&MAX_NAME]), CORAL)
            }
            Some(Err(NameFault::Lacks(place, character))) => (
                view.say_with(
                    Term::NameLacks,
                    &[&place, &format!("U+{:04X}", u32::from(character))],
                ),
                CORAL,
            ),
            _ if !is_saving => (view.say(Phrase::NotSaving).to_owned(), CORAL),
            Some(Ok(())) => (view.say(Term::NameSaved).to_owned(), TEAL),
            None => (view.say_with(Term::NameHint, &[&MAX_NAME]), TEXT_DIM),
        };
        page.scene.paragraph(
            &text,
            message.inset(2.0, 0.0),
            Align::Left,
            Font::regular(13.0),
            color,
        );
        page.tell(&text);

        let (label, look) = (view.say(Term::Nickname), page.interaction.look(Command::EditName));
        self.field.draw(&mut page.scene, view, area, label, matches!(verdict, Some(Err(_))), look);
        page.account.targets.push((Command::EditName, label.to_owned(), area));
        let (area, focused) = (area.scaled(view.zoom), look.focused);
        page.field = Some(Field { area, label, content, focused, numeric: false });
        if let Some(blink) =
            self.field.next_blink(view.now).filter(|_| focused && !view.host.own_editor)
        {
            page.wake_at(blink);
        }
    }
}
