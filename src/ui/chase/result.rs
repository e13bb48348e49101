//! The card that tells how a round ended.

use super::{Command, LANGUAGE, MENU, NEW_ROUND, PlacedButton, RETRY};
use crate::chase::Outcome;
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::scene::{Color, Scene, Sprite};
use crate::ui::strings::Phrase;
use crate::ui::text::Align;
use crate::ui::theme::{CARD_RADIUS, CORAL, GAP, GOLD, TEXT_DIM, TOUCH};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Interaction};

/// The height of a card with all its buttons in one row.
pub const SHORT_HEIGHT: f32 = 128.0;
/// The height of a card with the main button in a row of its own.
pub const FULL_HEIGHT: f32 = SHORT_HEIGHT + TOUCH + GAP;
/// The same with room to breathe.
pub const ROOMY_HEIGHT: f32 = FULL_HEIGHT + 40.0;

pub struct ResultCard {
    outcome: Outcome,
    area: Rect,
    heading: Rect,
    /// The main button comes first.
    pub buttons: Vec<PlacedButton>,
}

impl ResultCard {
    pub fn new(outcome: Outcome, area: Rect) -> Self {
        let choices: &[_] = match outcome {
            Outcome::Escaped => &[(Command::NewRound, Phrase::PlayAgain), MENU, LANGUAGE],
            Outcome::Caught | Outcome::Trapped => &[RETRY, NEW_ROUND, MENU, LANGUAGE],
        };
        let padding = if area.h > FULL_HEIGHT { 18.0 } else { 10.0 };
        let mut heading = area.inset(padding, padding);
        let (first_row, last_row) = choices.split_at(usize::from(area.h > SHORT_HEIGHT));
        let mut buttons = Vec::new();
        for row in [last_row, first_row].into_iter().filter(|row| !row.is_empty()) {
            buttons.splice(..0, PlacedButton::row(row, heading.cut_bottom(TOUCH)));
            heading.cut_bottom(GAP);
        }
        buttons[0].kind = Button::Main;
        Self { outcome, area, heading, buttons }
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        view: &View,
        interaction: &Interaction<Command>,
        detail: &str,
    ) {
        let (title, color) = title(self.outcome);
        widgets::card(scene, self.area);
        if self.outcome == Outcome::Escaped {
            scene.outline(self.area, CARD_RADIUS, 2.0, GOLD);
            let halo = Rect::around(self.heading.centre(), self.area.w, self.heading.h * 1.3);
            scene.turned_sprite(Sprite::Glow, halo, 0.0, GOLD.faded(0.16));
        }
        let mut heading = self.heading;
        let top = heading.cut_top(heading.h * 0.6);
        let font = Font::bold((top.h * 0.72).min(30.0));
        scene.label(view.say(title), top, Align::Centre, font, color);
        scene.label(
            detail,
            heading.at_most(heading.w, 22.0),
            Align::Centre,
            Font::regular(14.0),
            TEXT_DIM,
        );
        self.buttons.iter().for_each(|button| button.draw(scene, view, interaction));
    }
}

pub fn title(outcome: Outcome) -> (Phrase, Color) {
    match outcome {
        Outcome::Escaped => (Phrase::Escaped, GOLD),
        Outcome::Caught => (Phrase::Caught, CORAL),
        Outcome::Trapped => (Phrase::Trapped, CORAL),
    }
}
