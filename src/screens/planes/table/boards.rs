//! The battle's two boards.

use super::facts::Facts;
use super::sketching;
use super::update::{Act, asked_shot};
use crate::screens::planes::arena::board;
use crate::screens::planes::board::{FOE, Grid};
use crate::screens::planes::describe;
use crate::screens::planes::prelude::*;

/// Seconds in which a shot's flash dies away, and in which the AI's sight closes in.
const FLASH: f64 = 0.55;
const CLOSING: f64 = 0.3;

/// How far a motion of so many seconds has come in the present stage, from 0 to 1.
fn motion(driver: &MatchDriver, is_playing: bool, seconds: f64, page: &mut Page) -> f32 {
    let since = page.now - driver.elapsed();
    if is_playing && !driver.is_paused { page.animate(since, seconds) } else { 1.0 }
}

/// A small plane for each that a chart has left flying, and a cross for each other.
fn fleet<'a>(chart: &Chart, color: Color) -> Vec<Node<'a>> {
    let plane = |index| match index < chart.destroyed().count() {
        true => {
            layers![icon(Sprite::Plane, 18.0, EDGE), icon(Sprite::Cross, 12.0, TEXT_DIM)].node()
        }
        false => icon(Sprite::Plane, 18.0, color),
    };
    (0..PLANES).rev().map(plane).collect()
}

/// The other side's board, as far as the shots have shown it.
pub fn target<'a>(facts: &'a Facts, cx: &Context) -> Node<'a> {
    let &Facts { table, driver, ref view, opponent, stage, .. } = facts;
    let (chart, name) = (&view.attack, describe::board(cx, opponent, view.side.other()));
    let is_landing = stage == Stage::Landing && !facts.is_under_fire();
    let disclosed = view.disclosed.filter(|_| stage == Stage::Over).map(|layout| (layout, FOE));
    board(name, fleet(chart, FOE), move |page, grid| {
        let landed = motion(driver, is_landing, FLASH, page);
        grid.fleet(&mut page.scene, disclosed, chart, landed);
        if driver.is_over() {
            return;
        }
        if opponent == Opponent::Tutor && stage == Stage::Aiming {
            draw_lesson(driver, chart, page, grid);
        }
        for &plane in driver.sketch().planes() {
            let is_possible = chart.allows(plane);
            grid.outline(&mut page.scene, plane.pose(), if is_possible { TEXT } else { CORAL });
            if !is_possible {
                grid.cross(&mut page.scene, plane.head());
            }
        }
        if table.is_pencilling(driver) {
            sketching::draw(
                table,
                driver.sketch(),
                Some(chart),
                &page.say(Phrase::Pencil),
                page,
                grid,
            );
        } else if opponent != Opponent::SecondPlayer || stage == Stage::Aiming {
            draw_aim(facts, page, grid);
        }
    })
}

fn draw_aim(Facts { table, view, opponent, .. }: &Facts, page: &mut Page, grid: Grid) {
    if let Some(Act::Pick(cell)) = page.hovered().filter(|_| *opponent != Opponent::Tutor) {
        grid.tint(&mut page.scene, cell, Color::WHITE.faded(0.12));
    }
    let color = |cell| if view.attack.open().contains(cell) { TEAL } else { TEXT_DIM };
    table.cursor.inspect(|&cell| grid.sight(&mut page.scene, cell, color(cell), 1.0));
    page.tell(table.cursor.map(|cell| page.fill(Told::Aim, &[&cell])));
    sketching::offer_cells(page, grid, None);
}

fn draw_lesson(driver: &MatchDriver, chart: &Chart, page: &mut Page, grid: Grid) {
    if let Some((cell, _)) = asked_shot(driver) {
        return grid.tint(&mut page.scene, cell, GOLD);
    }
    let odds = Odds::of(&chart.possible_layouts());
    grid.heat(&mut page.scene, &odds, chart.open());
    page.tell(describe::likeliest(page, &odds, chart));
}

pub fn home<'a>(facts: &'a Facts, cx: &Context) -> Node<'a> {
    let &Facts { driver, ref view, opponent, stage, .. } = facts;
    let (name, own) = (describe::board(cx, opponent, view.side), view.own.map(|it| (it, TEAL)));
    board(name, fleet(&view.defence, TEAL), move |page, grid| {
        let landed = motion(driver, stage == Stage::Landing && facts.is_under_fire(), FLASH, page);
        grid.fleet(&mut page.scene, own, &view.defence, landed);
        if let Stage::Sighting(cell) = stage {
            let closed = motion(driver, true, CLOSING, page);
            grid.sight(&mut page.scene, cell, GOLD, closed);
        }
    })
}

/// For a screen reader, whichever shows.
pub fn describe_both(&Facts { ref view, opponent, .. }: &Facts, page: &mut Page) {
    let [target, home] =
        [view.side.other(), view.side].map(|it| describe::board(page, opponent, it));
    page.describe(describe::chart(page, &target, &view.attack));
    page.describe(view.own.and_then(|own| describe::planes(page, &home, &own.planes())));
    page.describe(describe::chart(page, &home, &view.defence));
}
