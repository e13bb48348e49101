//! The card that tells how a round ended.

use super::Context;
use super::buttons::CommandButton;
use crate::chase::Outcome;
use crate::ui::font::Font;
use crate::ui::geometry::{Point, Rect};
use crate::ui::scene::{Color, Scene, Sprite};
use crate::ui::strings::Phrase;
use crate::ui::text::Align;
use crate::ui::theme::{CARD_RADIUS, CORAL, EDGE, GOLD, TEXT_DIM, TOUCH};
use crate::ui::view::eased;
use crate::ui::widgets::{self, Button, ROW_GAP};

/// The height of a card with all its buttons in one row.
pub const SHORT_HEIGHT: f32 = 138.0;
/// The height of a card with the design's buttons in a row of their own.
pub const FULL_HEIGHT: f32 = SHORT_HEIGHT + TOUCH + ROW_GAP;
/// The same with room to breathe, and for a row of stars.
pub const ROOMY_HEIGHT: f32 = FULL_HEIGHT + 72.0;

pub struct ResultCard {
    area: Rect,
    heading: Rect,
    /// The main button comes first.
    pub buttons: Vec<CommandButton>,
}

/// What a card says.
pub struct Verdict {
    pub outcome: Outcome,
    pub stars: Option<u8>,
    pub summary: String,
    pub remark: (String, Color),
}

impl ResultCard {
    /// `choices` are the ways on, and then the lesser buttons.
    pub fn new(area: Rect, mut choices: [Vec<CommandButton>; 2]) -> Self {
        choices[0][0].kind = Button::Main;
        let padding = if area.h > FULL_HEIGHT { 18.0 } else { 10.0 };
        let mut heading = area.inset(padding, padding);
        let rows = if area.h > SHORT_HEIGHT { choices.to_vec() } else { vec![choices.concat()] };
        let mut buttons = Vec::new();
        for row in rows.iter().rev() {
            buttons.splice(..0, widgets::row(row, heading.cut_bottom(TOUCH)));
            heading.cut_bottom(ROW_GAP);
        }
        Self { area, heading, buttons }
    }

    /// The stars come in one by one as `arrival` runs from 0 to 1.
    pub fn draw(&self, scene: &mut Scene, cx: &Context, verdict: &Verdict, arrival: f32) {
        let (title, color) = title(verdict.outcome);
        let title = cx.view.say(title);
        widgets::card(scene, self.area);
        if verdict.outcome == Outcome::Escaped {
            scene.outline(self.area, CARD_RADIUS, 2.0, GOLD);
            let halo = Rect::around(self.heading.centre(), self.area.w, self.heading.h * 1.3);
            scene.turned_sprite(Sprite::Glow, halo, 0.0, GOLD.faded(0.12));
        }

        let is_roomy = self.area.h > FULL_HEIGHT;
        let mut block = self.heading;
        if is_roomy && verdict.stars.is_none() {
            block = block.at_most(block.w, 92.0);
        }
        let mut top = block.cut_top(if is_roomy { 40.0 } else { 30.0 });
        let font = Font::bold(top.h * 0.74);
        if let Some(stars) = verdict.stars {
            let place = if is_roomy {
                block.cut_top(38.0)
            } else {
                top = top.at_most(font.width(title) + 84.0, top.h);
                top.cut_right(80.0).inset(0.0, 3.0)
            };
            draw_stars(scene, place, stars, arrival);
        }
        scene.label(title, top, Align::Centre, font, color);
        let (remark, tint) = &verdict.remark;
        let lines = [(&verdict.summary, TEXT_DIM), (remark, *tint)];
        for ((text, color), row) in lines.into_iter().zip(block.rows(2, 0.0)) {
            scene.label(text, row, Align::Centre, Font::regular(14.0), color);
        }
        self.buttons.iter().for_each(|button| button.draw(scene, cx.interaction));
    }
}

/// A star that was not earned is smaller as well as darker.
fn draw_stars(scene: &mut Scene, area: Rect, earned: u8, arrival: f32) {
    for star in 0..3_u8 {
        let at = area.centre() + Point::new((f32::from(star) - 1.0) * area.h * 1.06, 0.0);
        let growth = if star < earned { eased(3.0 * arrival - f32::from(star)) } else { 0.0 };
        let (size, tint) = if growth > 0.0 { (0.6 + 0.4 * growth, GOLD) } else { (0.6, EDGE) };
        scene.sprite(Sprite::Star, at, area.h * size, tint);
    }
}

pub fn title(outcome: Outcome) -> (Phrase, Color) {
    match outcome {
        Outcome::Escaped => (Phrase::Escaped, GOLD),
        Outcome::Caught => (Phrase::Caught, CORAL),
        Outcome::Trapped => (Phrase::Trapped, CORAL),
    }
}

/// As `★★☆`.
pub fn stars_as_text(stars: u8) -> String {
    (0..3).map(|star| if star < stars { '★' } else { '☆' }).collect()
}
