//! Buttons, radio options, and the card that they sit on.

use super::Look;
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::scene::{Color, Scene};
use crate::ui::text::Align;
use crate::ui::theme::{
    CARD, CARD_RADIUS, CONTROL, CONTROL_RADIUS, EDGE, GOLD, GROUND, TEAL, TEXT, TEXT_DIM,
    TEXT_ON_GOLD,
};

#[derive(Clone, Copy)]
pub enum Button {
    /// The one that Enter presses.
    Main,
    Plain,
}

impl Button {
    pub fn draw(self, scene: &mut Scene, area: Rect, label: &str, look: Look) {
        let (fill, edge, font, ink) = match self {
            Self::Main => (GOLD, GOLD, Font::bold(17.0), TEXT_ON_GOLD),
            Self::Plain => (CONTROL, EDGE, Font::regular(15.0), TEXT),
        };
        face(scene, area, fill, (1.0, edge), look);
        scene.label(label, area.inset(4.0, 0.0), Align::Centre, font, ink);
    }
}

/// One of a set of choices, with a line about it.
pub fn option(scene: &mut Scene, area: Rect, [name, about]: [&str; 2], chosen: bool, look: Look) {
    const CHOSEN_FILL: Color = Color::hex(0x1c4354);
    let (fill, border) = if chosen { (CHOSEN_FILL, (2.0, TEAL)) } else { (CONTROL, (1.0, EDGE)) };
    face(scene, area, fill, border, look);

    let mut rest = area.at_most(area.w, 40.0);
    let mark = rest.cut_left(40.0).centre();
    scene.outline(Rect::square(mark, 18.0), 9.0, 2.0, if chosen { TEAL } else { TEXT_DIM });
    if chosen {
        scene.dot(mark, 4.5, TEAL);
    }
    rest.cut_right(10.0);
    scene.label(name, rest.cut_top(21.0), Align::Left, Font::bold(16.0), TEXT);
    scene.label(
        about,
        rest,
        Align::Left,
        Font::regular(13.0),
        if chosen { TEXT } else { TEXT_DIM },
    );
}

pub fn card(scene: &mut Scene, area: Rect) {
    scene.fill(Rect { y: area.y + 4.0, ..area }, CARD_RADIUS, GROUND.faded(0.5));
    scene.framed(area, CARD_RADIUS, CARD, (1.0, EDGE));
}

fn face(scene: &mut Scene, area: Rect, fill: Color, border: (f32, Color), look: Look) {
    scene.framed(area, CONTROL_RADIUS, fill, border);
    if look.pressed {
        scene.fill(area, CONTROL_RADIUS, GROUND.faded(0.25));
    } else if look.hovered {
        scene.fill(area, CONTROL_RADIUS, Color::WHITE.faded(0.12));
    }
    if look.focused {
        scene.outline(area.inset(-4.0, -4.0), CONTROL_RADIUS + 4.0, 2.0, TEXT);
    }
}
