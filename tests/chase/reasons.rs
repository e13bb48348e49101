//! All that the coach says of a catch, a build or a cut, over the whole catalogue, against plain tables.

use std::collections::BTreeSet;

use hex_chase::chase::{
    Approach, Cell, Coach, Cost, Finesse, Plan, Play, Purpose, Question, Refutation, Round, Setup,
    Tactic, Task, Threat, Verdict,
};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

use crate::explain::{At, Tables, at};
use crate::questions::{ends, rounds};
use crate::reference::{FAR, Reference};
use crate::reference_catch::CatchReference;

/// It mostly takes a best move, so that it gets far enough to meet the ideas.
fn careless_catch(round: &Round, tables: &CatchReference, dice: &mut XorShiftRng) -> Play {
    let mut play = Play::new(round.clone());
    while play.outcome().is_none() {
        let best = tables.best_moves(at(play.position()));
        let is_careless = dice.next_u32().is_multiple_of(4);
        let steps = Vec::from_iter(
            play.legal_moves().iter().filter(|it| is_careless || best.contains(&it.index())),
        );
        play.step(steps[dice.next_u32() as usize % steps.len()]).unwrap();
    }
    play
}

fn assert_finesse(tables: &CatchReference, now: At, step: usize, finesse: Finesse) {
    let (moved, chased) = ((now.0, step), (now.0, finesse.chase.index()));
    assert_eq!(tables.idea(now), Some(finesse.tactic));
    assert_eq!(tables.gap(moved) + 1, tables.gap(now) + finesse.tactic as usize);
    assert!(tables.rules.linked[now.1].contains(&chased.1) && tables.gap(chased) < tables.gap(now));
    let cost = match (tables.par_by(chased), tables.out_by(chased)) {
        (FAR, FAR) => Cost::Evasion,
        (FAR, _) => Cost::Breakout,
        (moves, _) => Cost::Delay(moves - tables.par(now)),
    };
    assert!(finesse.cost == cost && cost != Cost::Delay(0));
}

fn assert_refutes(
    tables: &CatchReference,
    Refutation { line, threat }: &Refutation,
    moves_left: usize,
) {
    let line = Vec::from_iter(line.iter().copied().map(at));
    for turn in line.windows(2) {
        assert!(tables.rules.linked[turn[0].1].contains(&turn[1].1) && turn[1].0 != turn[1].1);
        assert_eq!(turn[1], tables.reply((turn[0].0, turn[1].1)));
    }
    assert!(line.len() <= moves_left + 1);
    match *threat {
        Threat::Breakout(moves) => {
            assert_eq!((tables.out(line[1]), line.len()), (moves, moves_left.min(moves + 1) + 1))
        }
        Threat::Evasion => assert_eq!((tables.out(line[1]), tables.par(line[1])), (FAR, FAR)),
        Threat::Dawn(moves) => assert!(moves == tables.par(line[1]) && moves >= moves_left),
        other => panic!("a thief threatens {other:?}"),
    }
}

/// Follows arrows, and asserts that each is a best move.
fn follow(tables: &CatchReference, play: &Play, arrows: impl IntoIterator<Item = Cell>) -> Play {
    let mut play = play.clone();
    for step in arrows {
        assert!(tables.best_moves(at(play.position())).contains(&step.index()));
        play.step(step).unwrap();
    }
    play
}

fn assert_plan(tables: &CatchReference, play: &Play) -> Option<Approach> {
    let now = at(play.position());
    let plan = Plan::of(play);
    assert_eq!(
        plan.is_some(),
        tables.par(now) <= play.moves_left_after(play.moves().len()).unwrap()
    );
    let Plan { approach, outline, route, moves, .. } = plan?;
    assert_eq!(moves, tables.par(now));
    let route = [route.arrows, route.sequel].concat();
    follow(tables, play, route.clone());
    let there = follow(tables, play, outline.arrows);
    match approach {
        Approach::Tactic(tactic) if outline.task == Task::StepTo => {
            let (there, mark) = (at(there.position()), outline.mark.unwrap().index());
            assert!(tables.idea(there) == Some(tactic) && tables.best_moves(there).contains(&mark));
            assert_eq!(tables.gap((there.0, mark)) + 1, tables.gap(there) + tactic as usize);
        }
        Approach::Tactic(_) => assert_eq!(assert_plan(tables, &there), Some(approach)),
        _ => {
            assert_eq!((approach, outline.mark), (Approach::CloseIn, Some(route[0])));
            let end = follow(tables, play, route);
            for (from, step) in end.positions().map(at).zip(end.moves()).skip(play.moves().len()) {
                assert!(
                    tables.idea(from).is_none()
                        && tables.gap((from.0, step.index())) < tables.gap(from)
                );
            }
        }
    }
    Some(approach)
}

#[test]
fn every_hint_and_every_sentence_of_a_catchs_review_is_true() {
    let mut dice = XorShiftRng::seed_from_u64(1);
    let mut seen = BTreeSet::new();
    let mut note =
        |what: String| seen.insert(what.split(char::is_numeric).next().unwrap().to_owned());
    for round in rounds(Question::Catch) {
        let tables = CatchReference::new(&Setup::of(round.puzzle()));
        let careless = [(); 3].map(|()| careless_catch(&round, &tables, &mut dice));
        for play in careless.into_iter().chain([Play::solved(round.clone())]) {
            let verdicts = Coach::new(round.puzzle()).verdicts(&play);
            let mut so_far = Play::new(round.clone());
            for (turn, (&step, verdict)) in play.moves().iter().zip(verdicts).enumerate() {
                let (now, moves_left) =
                    (at(so_far.position()), usize::from(round.par()) + 4 - turn);
                let expected = match (tables.par(now), tables.par_by((now.0, step.index()))) {
                    (par, _) if par > moves_left => Verdict::Hopeful,
                    (_, moves) if moves > moves_left => Verdict::Slip,
                    (par, moves) if moves > par => Verdict::Wasted(moves - par),
                    _ => Verdict::Best,
                };
                assert_eq!(verdict, expected);
                note(format!("{verdict:?}"));
                note(format!("{:?}", assert_plan(&tables, &so_far)));
                if let Some(finesse) = Finesse::of(round.puzzle(), so_far.position(), step) {
                    assert_finesse(&tables, now, step.index(), finesse);
                    note(format!("chase {:?}", finesse.cost));
                }
                if verdict == Verdict::Slip {
                    let refutation = Refutation::of(&play, turn);
                    assert_refutes(&tables, &refutation, moves_left);
                    note(format!("{:?}", refutation.threat));
                }
                so_far.step(step).unwrap();
            }
        }
    }
    // Four verdicts, four plans and none, three costs of chasing, and three threats.
    assert_eq!(seen.len(), 15, "{seen:?}");
    assert!(Tactic::ALL.iter().all(|it| seen.contains(&format!("Some(Tactic({it:?}))"))));
}

fn escapes_without_crossing(setup: &Setup, [a, b]: [usize; 2]) -> bool {
    let rules = Reference::new(setup);
    let cells = 0..setup.cells.len();
    let mut won = BTreeSet::new();
    loop {
        let wins = |&(thief, guard): &At| {
            let mut steps = rules
                .legal(thief, guard)
                .into_iter()
                .filter(|&step| [thief.min(step), thief.max(step)] != [a, b]);
            let is_sure = |step| {
                rules.replies(step, guard).iter().all(|reply| won.contains(&(step, reply.0)))
            };
            thief != guard && steps.any(|step| step == setup.exit || is_sure(step))
        };
        let positions =
            cells.clone().flat_map(|thief| cells.clone().map(move |guard| (thief, guard)));
        let more = BTreeSet::from_iter(positions.filter(wins));
        if more == won {
            return won.contains(&(setup.thief, setup.guard));
        }
        won = more;
    }
}

#[test]
fn every_hint_of_a_bridge_and_every_reason_why_another_fails_is_true() {
    let mut seen = BTreeSet::new();
    for round in [Question::Build, Question::Cut].into_iter().flat_map(rounds) {
        let answer = round.answer().unwrap();
        let plan = Plan::of(&Play::new(round.clone())).unwrap();
        assert_eq!(plan.route.bridge, Some(answer));
        assert!(answer.ends().contains(&plan.outline.mark.unwrap()));

        let [a, b] = ends(answer);
        let mut without = Setup::of(round.puzzle());
        without.links.retain(|&link| link != [a, b]);
        let ring = Reference::new(&without).distance[a][b] + 1;
        let solved = Play::solved(round.clone());
        let expected = match round.question() {
            Question::Cut => Purpose::Opens(ring),
            _ if escapes_without_crossing(&Setup::of(solved.puzzle()), [a, b]) => {
                Purpose::ForGuard(ring)
            }
            _ => Purpose::ForThief(ring),
        };
        assert_eq!(plan.approach, Approach::Bridge(expected));
        seen.insert(format!("{expected:?}")[..5].to_owned());

        // The plain tables are slow, so each round gives them one of its wrong bridges.
        let wrong =
            Vec::from_iter(round.puzzle().candidates().into_iter().filter(|&it| it != answer));
        for (place, &bridge) in wrong.iter().enumerate() {
            let mut play = Play::new(round.clone());
            play.change(bridge).unwrap();
            assert!(Coach::has_wrong_bridge(&play) && Plan::of(&play).is_none());
            let refutation = Refutation::of_board(play.puzzle()).unwrap();
            if place == (a + b) % wrong.len() {
                Tables::of(play.puzzle()).assert_refutes(&refutation, &refutation.line);
                seen.insert(format!("{:?}", refutation.threat)[..5].to_owned());
            }
        }
        assert!(
            !Coach::has_wrong_bridge(&solved) && Refutation::of_board(solved.puzzle()).is_none()
        );
    }
    // Three purposes, and a guard who catches or holds off.
    assert_eq!(seen.len(), 5, "{seen:?}");
}
