//! One turn taken back, for all positions at once. The solver, the count of feints and the
//! generator's sieve each repeat it, working backwards from the exit.

use crate::chase::rules::{Pairs, Policy, Rules};

/// Finds the positions from which a turn leads into a given set.
pub struct Rewind<'a> {
    rules: Rules<'a>,
    everywhere: Pairs,
    /// The positions in which the figures stand apart, and those of them with the thief not out.
    apart: Pairs,
    playing: Pairs,
    not_out: Pairs,
}

impl<'a> Rewind<'a> {
    pub fn new(rules: Rules<'a>) -> Self {
        let graph = rules.map.graph();
        let everywhere = graph.all_pairs();
        let (apart, not_out) = (everywhere - graph.together(), everywhere - rules.on_exit());
        Self { rules, everywhere, apart, playing: apart & not_out, not_out }
    }

    pub fn rules(&self) -> Rules<'a> {
        self.rules
    }

    /// The positions, with the guard to move, from which some reply leads into `goal`.
    fn some_reply_into(&self, goal: Pairs) -> Pairs {
        let replies = self.rules.map.pursuit().possible(self.rules.difficulty);
        replies.may_reach(self.rules.map.graph(), goal.swapped()).swapped()
    }

    /// Where a move may end, so that the thief is out or every reply leads into `won`.
    /// No capture is ever in `won`, since a caught thief has no move.
    pub fn sure_arrivals(&self, won: Pairs) -> Pairs {
        self.everywhere - self.some_reply_into(self.not_out - won)
    }

    /// The positions from which the thief has a legal move into `arrivals`.
    pub fn can_reach(&self, arrivals: Pairs) -> Pairs {
        self.rules.map.graph().next_to(&(arrivals & self.apart)) & self.playing
    }

    /// Where a move may end so that the thief surely survives 1, 2, 3, ... replies, or is out.
    pub fn surviving_arrivals(&self) -> impl Iterator<Item = Pairs> {
        let mut earlier = None;
        std::iter::repeat_with(move || {
            let alive = earlier.map_or(self.apart, |arrivals| self.can_reach(arrivals));
            *earlier.insert(self.sure_arrivals(alive))
        })
    }

    /// From the positions that are surely won within some moves, those won within one more.
    pub fn best_play(&self, won: Pairs) -> Pairs {
        self.can_reach(self.sure_arrivals(won))
    }

    /// The positions from which a player's turn has any chance of leading into `goal`.
    pub fn may_lead(&self, player: &Policy, goal: Pairs) -> Pairs {
        player.may_reach(self.rules.map.graph(), self.some_reply_into(goal))
    }
}

/// A set, and what `grow` makes of each set in turn, until that is nothing new.
pub fn growing(mut set: Pairs, grow: impl Fn(Pairs) -> Pairs) -> impl Iterator<Item = Pairs> {
    std::iter::once(set).chain(std::iter::from_fn(move || {
        let before = set;
        set = grow(before);
        (set != before).then_some(set)
    }))
}

/// What `grow` makes of the empty set in so many turns.
pub fn within(turns: usize, grow: impl Fn(Pairs) -> Pairs) -> Pairs {
    growing(Pairs::default(), grow).take(turns + 1).last().unwrap_or_default()
}
