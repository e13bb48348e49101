//! How hard a puzzle is: its par, its feints, and how the scripted players fare.

use std::cell::OnceCell;

use super::bounds::Bounds;
use super::odds::Odds;
use super::players::{LONGEST_BACKING, Players};
use super::wanderer::Wanderer;
use crate::chase::rules::{Pairs, Position, Puzzle, Rules};
use crate::chase::solve::{self, Rewind};

/// Feints are counted over escapes of up to this many moves, or par if that is more.
const FEINT_HORIZON: u16 = 9;

/// Each scripted player's chance of escaping within 30 moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub wanderer: f64,
    pub runner: f64,
    pub dodger: f64,
    pub router: f64,
    /// The best of backing off for one, two and three moves.
    pub backer: f64,
}

impl Chances {
    /// Each player's name with its chance.
    pub fn named(&self) -> [(&'static str, f64); 5] {
        let Self { wanderer, runner, dodger, router, backer } = *self;
        [
            ("wanderer", wanderer),
            ("runner", runner),
            ("dodger", dodger),
            ("router", router),
            ("backer", backer),
        ]
    }

    /// The chance that the best of the direct players has.
    pub fn obvious(&self) -> f64 {
        self.runner.max(self.dodger).max(self.router)
    }
}

/// The measures of a puzzle. `par` and `feints` are none where there is no sure escape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// The fewest moves that escape whatever the guard rolls.
    pub par: Option<u16>,
    /// How many moves that the router would not choose the guard can force on a sure escape.
    pub feints: Option<u16>,
    pub chances: Chances,
}

impl Grade {
    /// Solves and grades a puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        Grader::new(rules, &Players::new(rules))
            .grade_within(Bounds::NONE, Bounds::NONE, puzzle.start)
            .expect("every chance lies between 0 and 1")
    }
}

/// Grades any number of starts under the same rules.
pub struct Grader<'a> {
    rules: Rules<'a>,
    players: &'a Players,
    odds: Odds<'a>,
    wanderer: OnceCell<Wanderer<'a>>,
}

impl<'a> Grader<'a> {
    pub fn new(rules: Rules<'a>, players: &'a Players) -> Self {
        Self { rules, players, odds: Odds::new(rules), wanderer: OnceCell::new() }
    }

    /// A start's grade. It gives up, cheapest test first, once a chance is out of its bounds.
    pub fn grade_within(
        &mut self,
        obvious: Bounds,
        wandering: Bounds,
        start: Position,
    ) -> Option<Grade> {
        let Self { rules, players, .. } = *self;
        let mut direct = |player| self.odds.chance_up_to(obvious, player, start);
        let (router, dodger, runner) =
            (direct(&players.router)?, direct(&players.dodger)?, direct(&players.runner)?);
        obvious.contain(router.max(dodger).max(runner)).then_some(())?;
        let wanderer = self.wanderer.get_or_init(|| Wanderer::new(rules)).chance(start);
        wandering.contain(wanderer).then_some(())?;

        let par = solve::par(rules, start);
        Some(Grade {
            par,
            feints: par.map(|par| self.feints(start, par.max(FEINT_HORIZON))),
            chances: Chances {
                wanderer,
                runner,
                dodger,
                router,
                backer: backer(&mut self.odds, players, start),
            },
        })
    }

    /// The fewest feints that surely escape within `horizon` moves, which must be par or more.
    ///
    /// It solves the puzzle with no feint allowed, then with one, and so on. A move that the router
    /// would choose keeps the allowance, and any other falls back on the solution before.
    fn feints(&self, start: Position, horizon: u16) -> u16 {
        let (rewind, graph) = (Rewind::new(self.rules), self.rules.map.graph());
        // By the number of moves left after it, where a move may end with one feint fewer to spend.
        let mut arrivals = vec![Pairs::default(); horizon.into()];
        let enough = |_: &u16| {
            let mut won = Pairs::default();
            for with_fewer in &mut arrivals {
                let with_all = rewind.sure_arrivals(won);
                won =
                    self.players.router.may_reach(graph, with_all) | rewind.can_reach(*with_fewer);
                *with_fewer = with_all;
            }
            won.contains(start)
        };
        (0..horizon).find(enough).unwrap_or(horizon)
    }
}

/// The backer's chance, after the length of opening that serves him best.
pub fn backer(odds: &mut Odds<'_>, players: &Players, start: Position) -> f64 {
    let backing_off = players.backing_off();
    let longest = [&backing_off; LONGEST_BACKING];
    (1..=longest.len())
        .map(|moves| odds.chance_after(&longest[..moves], &players.router, start))
        .fold(0.0, f64::max)
}
