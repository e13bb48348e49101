//! The wanderer's exact chance of escape, from every start at once.
//!
//! He comes by nearly every position, so following him from one start saves nothing. Whole tables,
//! worked backwards from his last move, are faster: a step along a link adds one row to another.
//! The three loops over tables are not inlined, because only then are they vectorised.

use super::odds::HORIZON;
use crate::chase::rules::{Cell, Map, PerCell, Position, Rules};

/// A number for each cell of one figure.
type Row = PerCell<f64>;
/// A row for each cell of the other.
type Table = PerCell<Row>;

/// The chances of the player who takes any legal move.
pub struct Wanderer<'a> {
    rules: Rules<'a>,
    /// By the guard's cell and then the thief's: the sum of the chances that his moves offer.
    offered: Table,
}

impl<'a> Wanderer<'a> {
    pub fn new(rules: Rules<'a>) -> Self {
        let Rules { map, exit, .. } = rules;
        let weights = weights(rules);
        let (mut offered, mut scratch) = (Table::default(), Table::default());
        for _ in 0..HORIZON {
            // `scratch` gets the chances once the thief has moved. They stay 0 where he would stand
            // on the guard, so such a move offers nothing.
            add_guard_steps(map, &weights, &offered, &mut scratch);
            (map.cells() - exit).iter().for_each(|guard| scratch[guard][exit] = 1.0);
            flip(map, &scratch, &mut offered);
            add_thief_steps(map, &offered, &mut scratch);
            flip(map, &scratch, &mut offered);
        }
        Self { rules, offered }
    }

    pub fn chance(&self, start: Position) -> f64 {
        self.offered[start.guard][start.thief] * self.rules.moves(start).share()
    }
}

/// A row for each cell of the guard and each link from it, in order. For each cell of the thief it
/// holds the chance of that step, times the chance of any one move that the thief then has.
fn weights(rules: Rules<'_>) -> Vec<Row> {
    let map = rules.map;
    let mut rows = Vec::with_capacity(2 * map.link_count());
    for guard in map.cells().iter() {
        let mut row_of = PerCell::filled(0);
        for step in map.linked(guard).iter() {
            row_of[step] = rows.len();
            rows.push(Row::default());
        }
        for thief in (map.cells() - guard).iter() {
            let replies = rules.replies(Position { thief, guard }).odds();
            for (step, chance) in replies.filter(|&(step, _)| step != thief) {
                rows[row_of[step]][thief] =
                    chance * rules.moves(Position { thief, guard: step }).share();
            }
        }
    }
    rows
}

/// Both tables have a row for each cell of the guard.
#[inline(never)]
fn add_guard_steps(map: &Map, weights: &[Row], after: &Table, before: &mut Table) {
    let mut weights = weights.iter();
    for guard in map.cells().iter() {
        let mut sum = Row::default();
        for (step, weight) in map.linked(guard).iter().zip(&mut weights) {
            Cell::all().for_each(|thief| sum[thief] += weight[thief] * after[step][thief]);
        }
        before[guard] = sum;
    }
}

/// Both tables have a row for each cell of the thief.
#[inline(never)]
fn add_thief_steps(map: &Map, after: &Table, before: &mut Table) {
    for thief in map.cells().iter() {
        let mut sum = Row::default();
        for step in map.linked(thief).iter() {
            Cell::all().for_each(|guard| sum[guard] += after[step][guard]);
        }
        before[thief] = sum;
    }
}

/// Turns rows into columns.
#[inline(never)]
fn flip(map: &Map, table: &Table, flipped: &mut Table) {
    for row in map.cells().iter() {
        Cell::all().for_each(|column| flipped[row][column] = table[column][row]);
    }
}
