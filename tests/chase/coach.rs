//! Hints, odds and slips, against the plain reference.

use std::collections::HashMap;

use hex_chase::chase::{
    Catalogue, Cell, Coach, Difficulty, Play, Position, Puzzle, Round, Setup, Verdict, generate,
    moves,
};

use crate::reference::Reference;

fn cell(puzzle: &Puzzle, index: usize) -> Cell {
    puzzle.map().cells().iter().nth(index).unwrap()
}

/// Follows the hints against every reply that the reference allows.
struct Follower<'a> {
    puzzle: &'a Puzzle,
    coach: Coach<'a>,
    reference: Reference,
    known: HashMap<Position, usize>,
}

impl Follower<'_> {
    fn most_moves(&mut self, at: Position, allowed: usize) -> usize {
        assert!(allowed > 0, "the hints run past par");
        if let Some(&moves) = self.known.get(&at) {
            return moves;
        }
        let hint = self.coach.hint(at).expect("a hint leads to another");
        assert!(self.puzzle.map().linked(at.thief).contains(hint.step) && hint.step != at.guard);
        let mut rest = 0;
        if hint.step != self.puzzle.exit() {
            for (guard, _) in self.reference.replies(hint.step.index(), at.guard.index()) {
                let next = Position { thief: hint.step, guard: cell(self.puzzle, guard) };
                assert_ne!(next.thief, next.guard, "the hint walks into the guard");
                rest = rest.max(self.most_moves(next, allowed - 1));
            }
        }
        assert_eq!(hint.moves, rest + 1);
        self.known.insert(at, rest + 1);
        rest + 1
    }
}

#[test]
fn hints_escape_within_par_on_every_catalogue_round_against_every_reply() {
    let catalogue = Catalogue::embedded().unwrap();
    for difficulty in Difficulty::ALL {
        for index in 0..catalogue.entries(difficulty).len() {
            let round = catalogue.round(difficulty, index);
            let (puzzle, par) = (round.puzzle(), usize::from(round.par()));
            let (coach, reference) = (Coach::new(puzzle), Reference::new(&Setup::of(puzzle)));
            let mut follower = Follower { puzzle, coach, reference, known: HashMap::new() };
            assert_eq!(follower.most_moves(puzzle.start(), par), par, "seed {}", round.seed());
        }
    }
}

#[test]
fn hints_and_odds_are_the_references_in_every_position_however_deep() {
    let mut deeper_than_par = 0;
    for (seed, difficulty) in (0..3).flat_map(|seed| Difficulty::ALL.map(|level| (seed, level))) {
        let round = generate(seed, difficulty);
        let (puzzle, cells) = (round.puzzle(), round.puzzle().map().cells());
        let (coach, mut reference) = (Coach::new(puzzle), Reference::new(&Setup::of(puzzle)));
        for thief in (cells - puzzle.exit()).iter() {
            for guard in (cells - thief).iter() {
                let hint = coach.hint(Position { thief, guard });
                let par = reference.par(thief.index(), guard.index());
                let best = reference.best_move(thief.index(), guard.index());
                assert_eq!(hint.map(|hint| (hint.step.index(), hint.moves)), best.zip(par));
                deeper_than_par += usize::from(par > Some(round.par().into()));

                let setup =
                    Setup { thief: thief.index(), guard: guard.index(), ..Setup::of(puzzle) };
                let Some(play) = Round::new(0, setup.validate().unwrap()).map(Play::new) else {
                    continue;
                };
                for step in (puzzle.map().linked(thief) - guard - puzzle.exit()).iter() {
                    let mut expected = reference.replies(step.index(), guard.index());
                    expected.sort_by_key(|&(cell, _)| cell);
                    let answers = play.answers(step);
                    assert_eq!(answers.len(), expected.len());
                    for ((cell, chance), (index, odds)) in answers.into_iter().zip(expected) {
                        assert!(cell.index() == index && (chance - odds).abs() < 1e-9);
                    }
                }
            }
        }
    }
    assert!(deeper_than_par > 0);
}

#[test]
fn a_slip_is_a_move_that_some_reply_spoils_whatever_the_dice_did() {
    let (mut punished, mut forgiven) = (0, 0);
    for seed in 0..60 {
        let round = generate(seed, Difficulty::Easy);
        let (puzzle, mut play) = (round.puzzle(), Play::new(round.clone()));
        let (coach, mut reference) = (Coach::new(puzzle), Reference::new(&Setup::of(puzzle)));
        let (mut slips, mut last_sure) = (Vec::new(), 0);
        let to_exit = |&cell: &Cell| puzzle.map().distance(cell, puzzle.exit());
        while let Some(step) = play.legal_moves().iter().min_by_key(to_exit)
            && play.moves().len() < 12
        {
            let (turn, at) = (play.moves().len(), play.position());
            play.step(step).unwrap();
            let replies = reference.replies(step.index(), at.guard.index());
            let mut is_sure = |thief: Cell, guard: usize| {
                thief.index() != guard && reference.par(thief.index(), guard).is_some()
            };
            if step == puzzle.exit() {
                break;
            }
            let is_sure_now = is_sure(step, play.position().guard.index());
            last_sure = if is_sure_now { turn + 1 } else { last_sure };
            if is_sure(at.thief, at.guard.index())
                && !replies.iter().all(|&(guard, _)| is_sure(step, guard))
            {
                slips.push(turn);
                *(if is_sure_now { &mut forgiven } else { &mut punished }) += 1;
            }
        }
        let verdicts = coach.verdicts(&play);
        assert!((0..verdicts.len()).filter(|&turn| verdicts[turn] == Verdict::Slip).eq(slips));
        assert_eq!(coach.last_sure_turn(&play), Some(last_sure));
    }
    assert!(punished > 0 && forgiven > 0, "{punished} and {forgiven}");
}

#[test]
fn going_back_and_playing_on_meets_the_same_replies() {
    let won = moves::replay(generate(0, Difficulty::Normal), "xzxaaa").unwrap();
    let mut play = won.clone();
    play.go_back_to(2);
    assert_eq!((play.position(), play.outcome()), (won.position_after(2), None));
    won.moves()[2..].iter().for_each(|&step| play.step(step).unwrap());
    assert!(play.positions().eq(won.positions()));
}
