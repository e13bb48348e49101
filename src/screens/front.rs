//! The layout of a game's first screen: an emblem, a title and the goal, with a card of choices.

use super::words::General;
use crate::ui::kit::*;

pub struct Front<'a> {
    /// The line along the top.
    pub top: Node<'a>,
    pub emblem: fn(&mut Scene, Rect),
    pub name: General,
    pub goal: Option<Text>,
    /// What comes before the card.
    pub leading: Option<Node<'a>>,
    pub choices: Node<'a>,
    /// The ways to the game's other screens.
    pub others: Vec<Button<'a>>,
}

impl Front<'_> {
    /// The card lies under the heading or, in a low or a wide window, beside it.
    pub fn show(self, page: &mut Page) {
        let Self { top, emblem, name, goal, leading, choices, others } = self;
        let emblem = canvas(move |page, area| {
            if area.h >= 56.0 {
                emblem(&mut page.scene, area);
            }
        });
        let padding = page.padding();
        let is_roomy = page.has_height(660.0);
        let title = title(name).size(if is_roomy { Size::Display } else { Size::Headline });
        let goal = goal.map(|goal| goal.pad(0.0, if is_roomy { GAP } else { TIGHT }));
        let heading = col![
            emblem.high(0.0..if page.is_wide() { 190.0 } else { 150.0 }),
            title.pad(TIGHT, 0.0),
            ..goal
        ];
        let card = col![..leading, card(choices.pad(padding, padding))].gap(padding / 2.0 + 1.0);
        if page.is_low() {
            let left = col![top, heading.centred(), flow(1, others)];
            let width = (page.canvas.w * 0.56).min(400.0);
            let both = row![scroll("heading", left), scroll("card", card).wide(width)].gap(APART);
            page.show(both.wide(0.0..812.0).pad(0.0, GAP));
        } else if page.is_wide() {
            let choices = col![card, flow(1, others)].gap(APART).wide(400.0);
            let both = row![heading.centred(), choices].gap(3.0 * APART).wide(0.0..880.0);
            page.show(col![top, both.centred(), space(0.0..TOUCH)].pad(0.0, TIGHT));
        } else {
            let block = col![heading, card, space(NEAR..APART), flow(1, others)].wide(0.0..400.0);
            page.show(col![top, block.centred(), space(0.0..APART)].pad(0.0, TIGHT));
        }
    }
}
