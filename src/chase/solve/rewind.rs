//! One turn taken back, for all positions at once. The solver, the count of feints and the
//! generator's sieve each repeat it, working backwards from the exit.

use crate::chase::rules::{Pairs, Policy, Rules};

/// Finds the positions from which a turn leads into a given set.
pub struct Rewind<'a> {
    rules: Rules<'a>,
    legal: Policy,
    everywhere: Pairs,
}

impl<'a> Rewind<'a> {
    pub fn new(rules: Rules<'a>) -> Self {
        Self { rules, legal: rules.legal_moves(), everywhere: rules.map.graph().all_pairs() }
    }

    /// The positions, with the guard to move, from which some reply leads into `goal`.
    fn some_reply_into(&self, goal: Pairs) -> Pairs {
        let replies = self.rules.map.pursuit().possible(self.rules.difficulty);
        replies.may_reach(self.rules.map.graph(), goal.swapped()).swapped()
    }

    /// Where a move may end, so that the thief is out or every reply leads into `won`.
    /// No capture is ever in `won`, since a caught thief has no move.
    pub fn sure_arrivals(&self, won: Pairs) -> Pairs {
        self.everywhere - self.some_reply_into(self.everywhere - self.rules.on_exit() - won)
    }

    /// The positions from which the thief has a legal move into `arrivals`.
    pub fn can_reach(&self, arrivals: Pairs) -> Pairs {
        self.legal.may_reach(self.rules.map.graph(), arrivals)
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

/// The empty set, and what `grow` makes of each set in turn, until that is nothing new.
pub fn growing(grow: impl Fn(Pairs) -> Pairs) -> impl Iterator<Item = Pairs> {
    let mut set = Pairs::default();
    std::iter::once(set).chain(std::iter::from_fn(move || {
        let before = set;
        set = grow(before);
        (set != before).then_some(set)
    }))
}

/// What `grow` makes of the empty set in so many turns.
pub fn within(turns: usize, grow: impl Fn(Pairs) -> Pairs) -> Pairs {
    growing(grow).take(turns + 1).last().unwrap_or_default()
}
