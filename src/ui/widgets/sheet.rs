//! A card with a title, some words and some buttons.

use super::button::card;
use super::row::{self, CommandButton, ROW_GAP};
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::scene::{Color, Scene};
use crate::ui::text::{self, Align};
use crate::ui::theme::{GAP, GOLD, TOUCH};
use crate::ui::view::View;

const FONT: Font = Font::regular(15.0);

pub type Paragraph = (String, Color);

pub struct SheetLayout<C> {
    card: Rect,
    title: Rect,
    pub words: Rect,
    /// Back comes last.
    pub buttons: Vec<CommandButton<C>>,
}

impl<C: Copy> SheetLayout<C> {
    /// `extra` is the height of anything that the owner draws among the words.
    pub fn new(
        view: &View,
        (paragraphs, extra): (&[Paragraph], f32),
        buttons: &[CommandButton<C>],
        back: Option<CommandButton<C>>,
    ) -> Self {
        let body = view.canvas.inset(view.gutter(), GAP);
        let padding = if body.w >= 340.0 && body.h >= 560.0 { 18.0 } else { 10.0 };
        let width = body.w.min(if view.is_low() { 720.0 } else { 440.0 });
        let rows = buttons.len().div_ceil(if view.is_low() { 2 } else { 1 });
        let rows_height = rows as f32 * (TOUCH + ROW_GAP);
        let words_height = extra + paragraphs_height(paragraphs, FONT, width - 2.0 * padding);
        let card = body.at_most(width, 2.0 * padding + TOUCH + words_height + rows_height);

        let mut words = card.inset(padding, padding);
        let mut title = words.cut_top(TOUCH);
        let mut grid = words.cut_bottom(rows_height);
        grid.cut_top(ROW_GAP);
        let areas: Vec<Rect> = grid.rows(rows, ROW_GAP).collect();
        let mut buttons = row::rows(buttons, &areas);
        buttons.extend(back.map(|back| back.at(title.cut_right(68.0))));
        Self { card, title: title.inset(4.0, 0.0), words, buttons }
    }

    /// All but the buttons.
    pub fn draw(&self, scene: &mut Scene, title: &str, paragraphs: &[Paragraph]) {
        card(scene, self.card);
        scene.label(title, self.title, Align::Left, Font::bold(22.0), GOLD);
        let height = |font| paragraphs_height(paragraphs, font, self.words.w);
        let font = text::largest(FONT, |font| height(font) <= self.words.h);
        let mut words = self.words.inset(4.0, 0.0).at_most(self.words.w, height(font));
        for (paragraph, color) in paragraphs {
            let area = words.cut_top(paragraph_height(paragraph, font, words.w));
            scene.paragraph(paragraph, area, Align::Left, font, *color);
        }
    }
}

/// `width` is that of the card's inside, which the words do not quite fill.
fn paragraphs_height(paragraphs: &[Paragraph], font: Font, width: f32) -> f32 {
    paragraphs.iter().map(|(text, _)| paragraph_height(text, font, width - 8.0)).sum()
}

fn paragraph_height(paragraph: &str, font: Font, width: f32) -> f32 {
    text::height(paragraph, font, width) + (font.size - 11.0) * 3.0
}
