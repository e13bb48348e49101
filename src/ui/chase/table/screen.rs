//! The playing screen: the board, with its status, notices and result.

use super::controls::streak_bar;
use super::{REMARK, RemarkKind, Table};
use crate::chase::{Cell, Coach};
use crate::ui::backdrop;
use crate::ui::chase::board::{Board, Highlights};
use crate::ui::chase::buttons::CommandButton;
use crate::ui::chase::layout::{LONG_NOTICE, Layout, SHORT_NOTICE};
use crate::ui::chase::{Account, Action, Command, Context, Control, Screen, header};
use crate::ui::font::Font;
use crate::ui::geometry::{Point, Rect};
use crate::ui::host::Key;
use crate::ui::scene::Scene;
use crate::ui::strings::Phrase;
use crate::ui::text::Align;
use crate::ui::theme::{CONTROL_RADIUS, GAP, GOLD, GROUND, TEXT_DIM};
use crate::ui::view::{View, eased};

/// Seconds for the result to come in. Its buttons work only after that.
const REVEAL: f64 = 0.3;
/// Seconds for its stars, from halfway through that.
const STARS: f64 = 0.33;
/// Seconds that a refused move flashes.
const FLASH: f64 = 0.45;

impl Screen for Table {
    fn controls(&self, cx: &Context) -> Vec<Control> {
        self.buttons(cx).iter().map(CommandButton::control).collect()
    }

    fn cell_at(&self, cx: &Context, point: Point) -> Option<Cell> {
        let board = self.board(cx.view, &self.layout(cx.view));
        board.cell_at(point).filter(|_| self.play.outcome().is_none())
    }

    fn shortcut(&self, cx: &Context, key: Key) -> Option<Command> {
        self.key_command(cx, key)
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (view, layout) = (cx.view, self.layout(cx.view));
        let reveal = eased(self.reveal(view));

        self.draw_moon(scene, &layout, reveal);
        self.board(view, &layout).draw(scene, &self.playback.moment(view), &self.highlights(cx));

        header::draw(scene, view, &layout, self, self.wins_shown(cx));
        CommandButton::settings(view, layout.settings).draw(scene, cx.interaction);
        let covered = if layout.status.overlaps(layout.result) { 2.0 * reveal } else { 0.0 };
        scene.faded(1.0 - covered, |scene| self.draw_status(scene, view, layout.status));
        if let Some((notice, color)) = self.notice(cx) {
            scene.paragraph(&notice, layout.notice, Align::Centre, Font::regular(15.0), color);
        }

        scene.faded(1.0 - 2.0 * reveal, |scene| {
            self.bar(cx, &layout).iter().for_each(|button| button.draw(scene, cx.interaction));
            if let Some(length) = self.streak_line(cx, Phrase::StreakLength) {
                let area = streak_bar(&layout).0;
                scene.fill(area, CONTROL_RADIUS, GROUND);
                scene.label(&length, area.inset(GAP, 0.0), Align::Centre, Font::bold(17.0), GOLD);
            }
        });
        if let Some((card, verdict)) = self.result(cx, &layout).zip(self.verdict(cx)) {
            // Late, so that the board is out of the way first.
            scene.faded(2.0 * reveal - 1.0, |scene| {
                card.draw(scene, cx, &verdict, self.stars_arrival(view))
            });
        }
    }

    fn account(&self, cx: &Context) -> Account {
        self.in_words(cx)
    }

    fn wake(&self, &Context { view, .. }: &Context) -> Option<f64> {
        let revealing = self.play.outcome().is_some() && self.stars_arrival(view) < 1.0;
        if self.playback.is_running(view) || revealing || self.flash(view) > 0.0 {
            return Some(view.now);
        }
        self.fresh_remark(view).map(|remark| remark.at + REMARK)
    }
}

impl Table {
    pub(super) fn layout(&self, view: &View) -> Layout {
        Layout::new(view, if self.lesson().is_some() { LONG_NOTICE } else { SHORT_NOTICE })
    }

    pub(super) fn board(&self, view: &View, layout: &Layout) -> Board<'_> {
        let board = Board::fit(self.play.round().puzzle(), layout.board);
        board.moving_into(layout.board_by_result, eased(1.5 * self.reveal(view)))
    }

    /// How far the result has come in, from 0 to 1.
    pub(super) fn reveal(&self, view: &View) -> f32 {
        self.play.outcome().map_or(0.0, |_| view.progress(self.playback.ends(), REVEAL))
    }

    /// The legal move that the player points at, with where the guard may then go.
    pub(super) fn preview(&self, cx: &Context) -> Option<(Cell, Vec<(Cell, f64)>)> {
        let step = self.aim.or(cell_of(cx.interaction.pointed(cx.view.now)))?;
        (self.play.legal_moves().contains(step) && !self.playback.is_running(cx.view))
            .then(|| (step, Coach::answers(self.play.round().puzzle(), self.play.position(), step)))
    }

    fn stars_arrival(&self, view: &View) -> f32 {
        view.progress(self.playback.ends() + REVEAL / 2.0, STARS)
    }

    /// How much is left of a refused move's flash, from 1 to 0.
    fn flash(&self, view: &View) -> f32 {
        let bad_move = self.remark.filter(|remark| matches!(remark.kind, RemarkKind::BadMove(_)));
        bad_move.map_or(0.0, |remark| 1.0 - view.progress(remark.at, FLASH))
    }

    fn highlights(&self, cx: &Context) -> Highlights {
        let (view, hovered) = (cx.view, self.aim.or(cell_of(cx.interaction.hovered)));
        // With no motion the mark does not fade, and stays as long as the reason.
        let strength = if view.host.reduced_motion { 1.0 } else { self.flash(view) };
        let refused = match self.fresh_remark(view).map(|remark| remark.kind) {
            Some(RemarkKind::BadMove(Some(cell))) if strength > 0.0 => Some((cell, strength)),
            _ => None,
        };
        let always = Highlights { hovered, refused, shake: self.flash(view), ..Default::default() };
        if self.playback.is_running(view) {
            return always;
        }
        Highlights {
            open: self.play.legal_moves(),
            keys: cx.interaction.by_keyboard,
            answers: self.preview(cx).map(|(_, answers)| answers).unwrap_or_default(),
            best: self.given_hint().map(|hint| hint.step),
            ..always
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
        let turns = self.playback.moment(view).turns.min(self.play.moves().len());
        scene.label(
            &self.progress(view, turns),
            area,
            Align::Centre,
            Font::regular(14.0),
            TEXT_DIM,
        );
    }
}

fn cell_of(command: Option<Command>) -> Option<Cell> {
    match command {
        Some(Command::Play(Action::StepTo(cell))) => Some(cell),
        _ => None,
    }
}
