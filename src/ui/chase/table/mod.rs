//! The playing screen: a round on the board, with its status, notices and result.

mod words;

use super::board::{Board, Highlights};
use super::layout::Layout;
use super::playback::Playback;
use super::result::ResultCard;
use super::score::Score;
use super::{Command, Control, LANGUAGE, MENU, NEW_ROUND, PlacedButton, RETRY, draw_wins};
use crate::chase::{Cell, CellSet, Outcome, Play, Refusal};
use crate::hex::Direction;
use crate::ui::backdrop;
use crate::ui::font::Font;
use crate::ui::geometry::{Point, Rect};
use crate::ui::host::Key;
use crate::ui::scene::Scene;
use crate::ui::strings::Phrase;
use crate::ui::text::Align;
use crate::ui::theme::TEXT_DIM;
use crate::ui::view::{View, eased};
use crate::ui::widgets::Interaction;

/// Seconds for the result to come in. Its buttons work only after that.
const REVEAL: f64 = 0.3;
/// Seconds that a refused cell flashes, and that the reason stays.
const FLASH: f64 = 0.45;
const REASON: f64 = 2.5;

/// A move that could not be made.
#[derive(Clone, Copy)]
struct Refused {
    reason: Phrase,
    cell: Option<Cell>,
    at: f64,
}

pub struct Table {
    play: Play,
    playback: Playback,
    refused: Option<Refused>,
    /// Whether this attempt has raised the count of wins.
    scored: bool,
    /// Whether the round was over already when it opened.
    replayed: bool,
}

impl Table {
    /// Opens on the position that `play` has reached.
    pub fn new(play: Play) -> Self {
        let (playback, replayed) =
            (Playback::resting(play.moves().len()), play.outcome().is_some());
        Self { play, playback, refused: None, scored: false, replayed }
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn step(&mut self, direction: Direction, score: &mut Score, view: &View) {
        match self.play.round().puzzle().map().follow(self.play.position().thief, direction) {
            Some(cell) => self.step_to(cell, score, view),
            None if self.play.outcome().is_some() => {}
            None => {
                self.refused = Some(Refused { reason: Phrase::NotLinked, cell: None, at: view.now })
            }
        }
    }

    pub fn step_to(&mut self, cell: Cell, score: &mut Score, view: &View) {
        // The second half of a double click lands on the thief himself.
        if cell == self.play.position().thief {
            return;
        }
        let reason = match self.play.step(cell) {
            Ok(()) => {
                self.playback.run_to(self.play.moves().len(), view);
                self.scored = self.has_escaped() && score.count(self.play.round());
                None
            }
            Err(Refusal::NotLinked) => Some(Phrase::NotLinked),
            Err(Refusal::GuardInTheWay) => Some(Phrase::GuardInTheWay),
            Err(Refusal::RoundOver) => None,
        };
        self.refused = reason.map(|reason| Refused { reason, cell: Some(cell), at: view.now });
    }

    pub fn controls(&self, view: &View) -> Vec<Control> {
        self.buttons(view).iter().map(PlacedButton::control).collect()
    }

    /// The buttons that work now.
    fn buttons(&self, view: &View) -> Vec<PlacedButton> {
        let layout = Layout::new(view);
        match self.result(&layout) {
            Some(card) if self.reveal(view) >= 1.0 => card.buttons,
            Some(_) if !self.playback.is_running(view) => Vec::new(),
            _ => bar(&layout),
        }
    }

    /// The cell at a point, during play.
    pub fn cell_at(&self, view: &View, point: Point) -> Option<Cell> {
        self.board(view, &Layout::new(view))
            .cell_at(point)
            .filter(|_| self.play.outcome().is_none())
    }

    /// What a key does, unless a focused button takes it.
    pub fn shortcut(&self, view: &View, key: Key) -> Option<Command> {
        match key {
            Key::Letter('r') => Some(Command::Retry),
            Key::Letter('n') => Some(Command::NewRound),
            Key::Letter(letter) => Direction::from_key(letter).map(Command::Step),
            Key::Escape => Some(Command::Menu),
            Key::Enter | Key::Space if self.reveal(view) >= 1.0 => {
                self.controls(view).first().map(|&(main, _)| main)
            }
            _ => None,
        }
    }

    /// When the picture next changes by itself.
    pub fn wake(&self, view: &View) -> Option<f64> {
        let revealing = self.play.outcome().is_some() && self.reveal(view) < 1.0;
        match self.refusal(view) {
            _ if self.playback.is_running(view) || revealing => Some(view.now),
            Some(refused) if view.progress(refused.at, FLASH) < 1.0 => Some(view.now),
            refused => refused.map(|refused| refused.at + REASON),
        }
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        view: &View,
        interaction: &Interaction<Command>,
        score: &Score,
    ) {
        let layout = Layout::new(view);
        let (board, moment) = (self.board(view, &layout), self.playback.moment(&self.play, view));
        let reveal = eased(self.reveal(view));

        self.draw_moon(scene, &layout, reveal);
        board.draw(scene, &moment, &self.highlights(view, interaction));

        draw_wins(scene, view, layout.wins, self.wins_shown(view, score));
        let seed = view.say_with(Phrase::Seed, &[&self.play.round().seed()]);
        scene.label(&seed, layout.seed, Align::Right, Font::regular(16.0), TEXT_DIM);
        let covered = if layout.status.overlaps(layout.result) { 2.0 * reveal } else { 0.0 };
        scene.faded(1.0 - covered, |scene| self.draw_status(scene, view, layout.status));
        if let Some((notice, color)) = self.notice(view, interaction.by_keyboard) {
            scene.paragraph(
                view.say(notice),
                layout.notice,
                Align::Centre,
                Font::regular(15.0),
                color,
            );
        }

        scene.faded(1.0 - 2.0 * reveal, |scene| {
            bar(&layout).iter().for_each(|button| button.draw(scene, view, interaction))
        });
        if let Some(card) = self.result(&layout) {
            // Late, so that the board is out of the way first.
            scene.faded(2.0 * reveal - 1.0, |scene| {
                card.draw(scene, view, interaction, &self.summary(view))
            });
        }
    }

    /// The moon shows where neither the board nor the result comes to lie over it.
    fn draw_moon(&self, scene: &mut Scene, layout: &Layout, reveal: f32) {
        let Some(moon) = layout.moon else { return };
        let board = Board::fit(self.play.round().puzzle(), layout.board);
        let moved = board.moving_into(layout.board_by_result, 1.0);
        let before = f32::from(!board.touches(moon));
        let after = f32::from(!moved.touches(moon) && !layout.result.overlaps(moon));
        scene.faded(before * (1.0 - reveal) + after * reveal, |scene| backdrop::moon(scene, moon));
    }

    fn draw_status(&self, scene: &mut Scene, view: &View, mut area: Rect) {
        let (status, color) = self.status(view);
        scene.label(view.say(status), area.cut_top(30.0), Align::Centre, Font::bold(22.0), color);
        let progress = self.progress(view, self.playback.moment(&self.play, view).turns);
        scene.label(&progress, area, Align::Centre, Font::regular(14.0), TEXT_DIM);
    }

    fn highlights(&self, view: &View, interaction: &Interaction<Command>) -> Highlights {
        let settled = !self.playback.is_running(view);
        let flash = |refused: Refused| {
            let faded =
                if view.host.reduced_motion { 0.0 } else { view.progress(refused.at, FLASH) };
            Some((refused.cell?, 1.0 - faded))
        };
        Highlights {
            open: if settled { self.play.legal_moves() } else { CellSet::default() },
            hovered: match interaction.hovered {
                Some(Command::StepTo(cell)) if !interaction.by_keyboard => Some(cell),
                _ => None,
            },
            refused: self.refusal(view).and_then(flash),
            keys: interaction.by_keyboard,
        }
    }

    fn has_escaped(&self) -> bool {
        self.play.outcome() == Some(Outcome::Escaped)
    }

    fn refusal(&self, view: &View) -> Option<Refused> {
        self.refused.filter(|refused| view.now < refused.at + REASON)
    }

    /// How far the result has come in, from 0 to 1.
    fn reveal(&self, view: &View) -> f32 {
        self.play.outcome().map_or(0.0, |_| view.progress(self.playback.ends(), REVEAL))
    }

    fn result(&self, layout: &Layout) -> Option<ResultCard> {
        self.play.outcome().map(|outcome| ResultCard::new(outcome, layout.result))
    }

    fn board(&self, view: &View, layout: &Layout) -> Board<'_> {
        let board = Board::fit(self.play.round().puzzle(), layout.board);
        board.moving_into(layout.board_by_result, eased(1.5 * self.reveal(view)))
    }
}

fn bar(layout: &Layout) -> Vec<PlacedButton> {
    let buttons = [RETRY, NEW_ROUND, MENU, LANGUAGE];
    let rows = buttons.chunks(buttons.len() / layout.button_rows.len()).zip(&layout.button_rows);
    rows.flat_map(|(buttons, &area)| PlacedButton::row(buttons, area)).collect()
}
