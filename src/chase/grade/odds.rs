//! A scripted player's exact chance of escape.
//!
//! The chance flows forwards from the start through a Markov chain, one turn at a time. A position
//! joins the chain when it is first reached, so a question that a few turns settle costs little.

use std::mem;

use super::bounds::Bounds;
use crate::chase::rules::{CellSet, Pairs, PerCell, Policy, Position, Rules};

/// A player that is not out after this many moves has failed.
pub const HORIZON: usize = 30;

/// A position's place in the chain.
type Node = u16;
/// The node that gathers the chance of escape. No position has its number.
const OUT: Node = 0;

/// The share of one node's chance that a turn carries to another.
struct Flow {
    from: Node,
    to: Node,
    share: f64,
}

/// A scripted thief, who chooses evenly among some moves in each position.
pub trait Player {
    fn moves(&self, rules: Rules<'_>, at: Position) -> CellSet;
}

impl Player for Policy {
    fn moves(&self, rules: Rules<'_>, at: Position) -> CellSet {
        self.steps(rules.map.graph(), at.thief, at.guard)
    }
}

/// Where a player may be after each turn. Each question reuses the buffers of the last.
pub struct Odds<'a> {
    rules: Rules<'a>,
    /// Each position's node, by the thief's cell and the guard's, or `OUT` if it has none.
    nodes: PerCell<PerCell<Node>>,
    /// The positions that count as an escape, besides the exit.
    goal: Pairs,
    /// The positions of the newest nodes, which have no flows yet.
    fresh: Vec<Position>,
    flows: Vec<Flow>,
    /// By node: the chance of standing there now, and room for the next turn's.
    now: Vec<f64>,
    next: Vec<f64>,
}

impl<'a> Odds<'a> {
    pub fn new(rules: Rules<'a>) -> Self {
        let (fresh, flows) = (Vec::with_capacity(256), Vec::with_capacity(1024));
        let (now, next) = (Vec::with_capacity(512), Vec::with_capacity(512));
        Self { rules, nodes: PerCell::default(), goal: Pairs::default(), fresh, flows, now, next }
    }

    /// The chance of escaping within [`HORIZON`] moves, over the player's choices and the dice.
    /// None as soon as it passes the ceiling of `bounds`.
    pub fn chance_up_to(
        &mut self,
        bounds: Bounds,
        player: &Policy,
        start: Position,
    ) -> Option<f64> {
        self.begin(start, Pairs::default());
        self.play(HORIZON, bounds, player)
    }

    /// The same for being to move in a position of `goal`, in one of the first [`HORIZON`] turns.
    pub fn chance_to_reach(
        &mut self,
        goal: Pairs,
        bounds: Bounds,
        player: &impl Player,
        start: Position,
    ) -> Option<f64> {
        self.begin(start, goal);
        self.play(HORIZON - 1, bounds, player)
    }

    fn play(&mut self, turns: usize, bounds: Bounds, player: &impl Player) -> Option<f64> {
        for _ in 0..turns {
            self.turn(player);
            if bounds.exceeded_by(self.escaped()) {
                return None;
            }
            if self.now[1..].iter().all(|&chance| chance == 0.0) {
                break;
            }
        }
        Some(self.escaped())
    }

    /// The whole chance, where the first moves follow other policies.
    pub fn chance_after(&mut self, opening: &[&Policy], player: &Policy, start: Position) -> f64 {
        self.begin(start, Pairs::default());
        for policy in opening {
            // A position that comes again will be played by another policy, so it needs a new node.
            self.nodes = PerCell::default();
            self.turn(*policy);
        }
        (opening.len()..HORIZON).for_each(|_| self.turn(player));
        self.escaped()
    }

    fn escaped(&self) -> f64 {
        self.now[usize::from(OUT)]
    }

    fn begin(&mut self, start: Position, goal: Pairs) {
        self.goal = goal;
        self.nodes = PerCell::default();
        self.fresh.clear();
        self.flows.clear();
        self.flows.push(Flow { from: OUT, to: OUT, share: 1.0 });
        self.now.clear();
        self.now.push(0.0);
        let node = self.node(start);
        self.now[usize::from(node)] = 1.0;
    }

    fn turn(&mut self, player: &impl Player) {
        let (count, first) = (self.fresh.len(), self.now.len() - self.fresh.len());
        for index in 0..count {
            self.add_flows((first + index) as Node, self.fresh[index], player);
        }
        self.fresh.drain(..count);

        self.next.clear();
        self.next.resize(self.now.len(), 0.0);
        let (now, next) = (&self.now[..], &mut self.next[..]);
        for flow in &self.flows {
            next[usize::from(flow.to)] += now[usize::from(flow.from)] * flow.share;
        }
        mem::swap(&mut self.now, &mut self.next);
    }

    fn add_flows(&mut self, from: Node, at: Position, player: &impl Player) {
        let steps = player.moves(self.rules, at);
        let share = steps.share();
        for thief in steps.iter() {
            if thief == self.rules.exit {
                self.flows.push(Flow { from, to: OUT, share });
                continue;
            }
            let replies = self.rules.replies(Position { thief, ..at }).odds();
            for (guard, odds) in replies.filter(|&(guard, _)| guard != thief) {
                let to = self.node(Position { thief, guard });
                self.flows.push(Flow { from, to, share: share * odds });
            }
        }
    }

    fn node(&mut self, at: Position) -> Node {
        let node = &mut self.nodes[at.thief][at.guard];
        if *node == OUT && !self.goal.contains(at) {
            *node = self.now.len() as Node;
            self.now.push(0.0);
            self.fresh.push(at);
        }
        *node
    }
}
