//! Buttons that give commands, and rows of them.

use super::{Button, Interaction};
use crate::ui::account::Target;
use crate::ui::geometry::Rect;
use crate::ui::scene::Scene;
use crate::ui::strings::Words;
use crate::ui::theme::TOUCH;
use crate::ui::view::View;

pub const ROW_GAP: f32 = 6.0;
/// What a label would like at its two sides together.
const PADDING: f32 = 12.0;

#[derive(Clone)]
pub struct CommandButton<C> {
    pub kind: Button,
    pub command: C,
    pub label: String,
    /// What a screen reader calls it, where the label would not do.
    pub spoken: Option<String>,
    /// Empty until it is placed.
    pub area: Rect,
}

impl<C: Copy> CommandButton<C> {
    pub fn new(view: &View, (command, label): (C, impl Words)) -> Self {
        Self::labelled(command, view.say(label).to_owned())
    }

    pub fn labelled(command: C, label: String) -> Self {
        Self { kind: Button::Plain, command, label, spoken: None, area: Rect::default() }
    }

    pub fn styled(self, kind: Button) -> Self {
        Self { kind, ..self }
    }

    pub fn at(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    pub fn control(&self) -> (C, Rect) {
        (self.command, self.area)
    }

    pub fn target(&self) -> Target<C> {
        (self.command, self.spoken.as_ref().unwrap_or(&self.label).clone(), self.area)
    }

    pub fn draw(&self, scene: &mut Scene, interaction: &Interaction<C>)
    where
        C: PartialEq,
    {
        self.kind.draw(scene, self.area, &self.label, interaction.look(self.command));
    }

    fn wanted_width(&self) -> f32 {
        (self.kind.font().width(&self.label) + PADDING).max(TOUCH)
    }
}

/// Places buttons side by side: equally wide where their labels allow, and none under [`TOUCH`].
pub fn row<C: Copy>(buttons: &[CommandButton<C>], area: Rect) -> Vec<CommandButton<C>> {
    row_with_gap(buttons, area, ROW_GAP)
}

pub fn row_with_gap<C: Copy>(
    buttons: &[CommandButton<C>],
    mut area: Rect,
    gap: f32,
) -> Vec<CommandButton<C>> {
    let room = area.w - gap * (buttons.len() as f32 - 1.0);
    let wanted: Vec<f32> = buttons.iter().map(CommandButton::wanted_width).collect();
    let place = |(button, width): (&CommandButton<C>, f32)| {
        let place = area.cut_left(width);
        area.cut_left(gap);
        button.clone().at(place)
    };
    buttons.iter().zip(share_out(room, &wanted)).map(place).collect()
}

/// Spare room goes to the narrowest first. A lack is taken from what each has above [`TOUCH`].
fn share_out(room: f32, wanted: &[f32]) -> Vec<f32> {
    let (total, least) = (wanted.iter().sum::<f32>(), TOUCH * wanted.len() as f32);
    if total > room {
        let share = (room - least) / (total - least);
        return wanted.iter().map(|width| TOUCH + (width - TOUCH) * share).collect();
    }
    // Each pass leaves out those that are wider than the level, and so settles at least one more.
    let level = wanted.iter().fold(f32::INFINITY, |level, _| {
        let (wide, rest): (Vec<f32>, Vec<f32>) = wanted.iter().partition(|&&width| width > level);
        (room - wide.iter().sum::<f32>()) / rest.len().max(1) as f32
    });
    wanted.iter().map(|width| width.max(level)).collect()
}

/// Shares buttons out over rows, the first of which get the most.
pub fn rows<C: Copy>(buttons: &[CommandButton<C>], areas: &[Rect]) -> Vec<CommandButton<C>> {
    let chunks = buttons.chunks(buttons.len().div_ceil(areas.len().max(1)).max(1));
    chunks.zip(areas).flat_map(|(buttons, &area)| row(buttons, area)).collect()
}
