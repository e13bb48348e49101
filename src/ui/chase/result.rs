//! The card that tells how a round ended.

use super::{Command, MENU, NEW_ROUND, PlacedButton, RETRY};
use crate::chase::Outcome;
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::scene::Scene;
use crate::ui::strings::Phrase;
use crate::ui::text::Align;
use crate::ui::theme::{CORAL, GAP, GOLD, TEXT_DIM, TOUCH};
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
        let (main, others): (_, &[_]) = match outcome {
            Outcome::Escaped => ((Command::NewRound, Phrase::PlayAgain), &[MENU]),
            Outcome::Caught | Outcome::Trapped => (RETRY, &[NEW_ROUND, MENU]),
        };
        let padding = if area.h > FULL_HEIGHT { 18.0 } else { 10.0 };
        let mut heading = area.inset(padding, padding);
        let last_row = heading.cut_bottom(TOUCH);
        let places: Vec<Rect> = if area.h > SHORT_HEIGHT {
            heading.cut_bottom(GAP);
            [heading.cut_bottom(TOUCH)]
                .into_iter()
                .chain(last_row.columns(others.len(), GAP))
                .collect()
        } else {
            last_row.columns(1 + others.len(), GAP).collect()
        };
        heading.cut_bottom(GAP);

        let mut buttons = vec![PlacedButton::new(Button::Main, main, places[0])];
        let plain = others.iter().zip(&places[1..]);
        buttons
            .extend(plain.map(|(&other, &place)| PlacedButton::new(Button::Plain, other, place)));
        Self { outcome, area, heading, buttons }
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        view: &View,
        interaction: &Interaction<Command>,
        detail: &str,
    ) {
        let (title, color) = match self.outcome {
            Outcome::Escaped => (Phrase::Escaped, GOLD),
            Outcome::Caught => (Phrase::Caught, CORAL),
            Outcome::Trapped => (Phrase::Trapped, CORAL),
        };
        widgets::card(scene, self.area);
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
