//! Buttons, radio options, and the card that they sit on.

use super::Look;
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::scene::{Color, Scene, Sprite};
use crate::ui::text::Align;
use crate::ui::theme::{
    CARD, CARD_RADIUS, CONTROL, CONTROL_RADIUS, EDGE, GOLD, GROUND, SKY_TOP, TEAL, TEXT, TEXT_DIM,
    TEXT_ON_GOLD,
};

const CHOSEN_FILL: Color = Color::hex(0x1c4354);
const TEXT_IDLE: Color = Color::hex(0x98a2c2);

#[derive(Clone, Copy)]
pub enum Button {
    /// The one that Enter presses.
    Main,
    Plain,
    /// One that the game suggests.
    Offered,
    /// The one of a set that holds.
    Chosen,
    /// One with nothing to do just now. Pressing it tells why.
    Idle,
    /// A picture with no face, which stands for its label.
    Icon(Sprite),
}

impl Button {
    pub fn font(self) -> Font {
        match self {
            Self::Main => Font::bold(17.0),
            Self::Offered => Font::bold(15.0),
            _ => Font::regular(15.0),
        }
    }

    pub fn draw(self, scene: &mut Scene, area: Rect, label: &str, look: Look) {
        let (fill, border, ink) = match self {
            Self::Main => (GOLD, (1.0, GOLD), TEXT_ON_GOLD),
            Self::Plain => (CONTROL, (1.0, EDGE), TEXT),
            Self::Offered => (CONTROL, (1.0, GOLD), GOLD),
            Self::Chosen => (CHOSEN_FILL, (2.0, TEAL), TEXT),
            Self::Idle => (SKY_TOP, (1.0, CONTROL), TEXT_IDLE),
            Self::Icon(sprite) => {
                // Within its area, so that the focus shows even at the window's edge.
                let none = GROUND.faded(0.0);
                face(scene, area.inset(5.0, 5.0), none, (0.0, none), look);
                return scene.sprite(sprite, area.centre(), 22.0, TEXT_DIM);
            }
        };
        face(scene, area, fill, border, look);
        let (inside, font) = (area.inset(4.0, 0.0), self.font());
        if font.width(label) * 0.8 < inside.w {
            scene.label(label, inside, Align::Centre, font, ink);
        } else {
            scene.paragraph(label, inside, Align::Centre, font.scaled(0.87), ink);
        }
    }
}

/// One of a set of choices, with a line about it.
pub fn option(scene: &mut Scene, area: Rect, [name, about]: [&str; 2], chosen: bool, look: Look) {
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
        scene.fill(area, CONTROL_RADIUS, Color::WHITE.faded(0.09));
    }
    if look.focused {
        scene.outline(area.inset(-4.0, -4.0), CONTROL_RADIUS + 4.0, 2.0, TEXT);
    }
}
