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
fn motion(facts: &Facts, is_playing: bool, seconds: f64, page: &mut Page) -> f32 {
    let since = page.now - facts.driver.elapsed();
    if is_playing && !facts.is_paused() { page.animate(since, seconds) } else { 1.0 }
}

/// A small plane for each that a chart has left flying, and a cross for each other.
fn fleet<'a>(chart: &Chart, color: Color) -> Vec<Node<'a>> {
    let plane = |index| match index < chart.destroyed().count() {
        true => layers![icon(art::PLANE, 18.0, EDGE), icon(art::CROSS, 12.0, TEXT_DIM)].node(),
        false => icon(art::PLANE, 18.0, color),
    };
    (0..PLANES).rev().map(plane).collect()
}

/// The other side's board, as far as the shots have shown it.
pub fn target<'a>(facts: &'a Facts, cx: &Context) -> Node<'a> {
    let &Facts { table, driver, ref view, opponent, stage, .. } = facts;
    let (chart, name) = (&view.attack, facts.cast.board(cx, view.side.other()));
    let is_landing = stage == Stage::Landing && !facts.is_under_fire();
    let disclosed = view.disclosed.filter(|_| stage == Stage::Over).map(|layout| (layout, FOE));
    board(name, corner(facts, Side::Two, fleet(chart, FOE)), move |page, grid| {
        let landed = motion(facts, is_landing, FLASH, page);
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
        if !facts.is_under_fire() {
            draw_sight(facts, page, grid);
        }
        if facts.cast.is_watched() {
            return;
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

fn draw_lesson(driver: &dyn Driver, chart: &Chart, page: &mut Page, grid: Grid) {
    if let Some((cell, _)) = asked_shot(driver) {
        return grid.tint(&mut page.scene, cell, GOLD);
    }
    let odds = Odds::of(&chart.possible_layouts());
    grid.heat(&mut page.scene, &odds, chart.open());
    page.tell(describe::likeliest(page, &odds, chart));
}

pub fn home<'a>(facts: &'a Facts, cx: &Context) -> Node<'a> {
    let &Facts { ref view, stage, .. } = facts;
    let (name, own) = (facts.cast.board(cx, view.side), view.own.map(|it| (it, TEAL)));
    board(name, corner(facts, Side::One, fleet(&view.defence, TEAL)), move |page, grid| {
        let landed = motion(facts, stage == Stage::Landing && facts.is_under_fire(), FLASH, page);
        grid.fleet(&mut page.scene, own, &view.defence, landed);
        if facts.is_under_fire() {
            draw_sight(facts, page, grid);
        }
    })
}

/// The sight of a shot that is not the player's to aim any more, or is not his at all.
fn draw_sight(facts: &Facts, page: &mut Page, grid: Grid) {
    if let Stage::Sighting(cell) | Stage::Watching(Some(cell)) | Stage::Sending(cell) = facts.stage
    {
        let is_sent = matches!(facts.stage, Stage::Sending(_));
        if is_sent {
            grid.tint(&mut page.scene, cell, GOLD.faded(0.45));
        }
        let closed = motion(facts, !is_sent, CLOSING, page);
        grid.sight(&mut page.scene, cell, GOLD, closed);
    }
}

/// Before its fleet, a board's owner on another device has a lamp: lit while he is connected, and
/// otherwise an empty ring.
fn corner<'a>(facts: &Facts, owner: Side, mut fleet: Vec<Node<'a>>) -> Vec<Node<'a>> {
    let room = facts.room.filter(|room| owner == Side::Two || room.is_spectator());
    let lamp = room.and_then(|room| room.player(owner)).map(|player| {
        let (fill, ring) = if player.connected { (TEAL, TEAL) } else { (GROUND, CORAL) };
        canvas(move |page, area| {
            page.scene.framed(area.at_most(10.0, 10.0), 5.0, fill, (2.0, ring))
        })
    });
    fleet.splice(..0, lamp.map(|lamp| lamp.wide(18.0)));
    fleet
}

/// For a screen reader, whichever shows.
pub fn describe_both(Facts { view, cast, .. }: &Facts, page: &mut Page) {
    let [target, home] = [view.side.other(), view.side].map(|it| cast.board(page, it));
    page.describe(describe::chart(page, &target, &view.attack));
    page.describe(view.own.and_then(|own| describe::planes(page, &home, &own.planes())));
    page.describe(describe::chart(page, &home, &view.defence));
}
