//! All that the coach says, over both catalogues and the trail, against plain tables.

use std::collections::{BTreeSet, HashMap};

use hex_chase::chase::{
    Approach, Catalogue, Cell, CellSet, Coach, DeepCatalogue, Depth, Difficulty, Effect, Idea,
    Insight, Outcome, Plan, Play, Position, Puzzle, Refutation, Round, Setup, Sketch, Stage,
    Threat, Verdict, generate, moves,
};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

use crate::reference::{FAR, Reference};

/// The thief's cell and the guard's.
pub type At = (usize, usize);

pub fn at(position: Position) -> At {
    (position.thief.index(), position.guard.index())
}

/// Each position's par, and the moves within which the guard can end it. Both are `FAR` for never.
pub struct Tables {
    pub rules: Reference,
    pub replies: Vec<Vec<Vec<usize>>>,
    par: [[usize; 30]; 30],
    life: [[usize; 30]; 30],
}

impl Tables {
    pub fn new(round: &Round) -> Self {
        Self::of(round.puzzle())
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let rules = Reference::new(&Setup::of(puzzle));
        let (cells, exit) = (0..rules.linked.len(), rules.setup.exit);
        let replies =
            |thief, guard| rules.replies(thief, guard).into_iter().map(|it| it.0).collect();
        let replies =
            cells.clone().map(|t| cells.clone().map(|g| replies(t, g)).collect()).collect();
        let mut tables = Self { rules, replies, par: [[FAR; 30]; 30], life: [[FAR; 30]; 30] };
        cells.clone().for_each(|cell| tables.life[cell][cell] = 0);
        loop {
            let before = (tables.par, tables.life);
            for (thief, guard) in cells.clone().flat_map(|t| cells.clone().map(move |g| (t, g))) {
                if thief != guard && thief != exit {
                    let steps = || tables.rules.linked[thief].iter().filter(|&&it| it != guard);
                    let par = steps().map(|&step| tables.par_by(step, guard)).min();
                    let life = steps().map(|&step| tables.life_by(step, guard)).max();
                    tables.par[thief][guard] = par.unwrap_or(FAR);
                    tables.life[thief][guard] = life.unwrap_or(0);
                }
            }
            if before == (tables.par, tables.life) {
                return tables;
            }
        }
    }

    fn par_by(&self, step: usize, guard: usize) -> usize {
        let worst = self.replies[step][guard].iter().map(|&reply| self.par[step][reply]).max();
        if step == self.rules.setup.exit { 1 } else { FAR.min(worst.unwrap() + 1) }
    }

    fn life_by(&self, step: usize, guard: usize) -> usize {
        let worst = self.replies[step][guard].iter().map(|&reply| self.life[step][reply]).min();
        if step == self.rules.setup.exit { FAR } else { FAR.min(worst.unwrap() + 1) }
    }

    pub fn par(&self, (thief, guard): At) -> usize {
        self.par[thief][guard]
    }

    fn is_best(&self, from: At, step: usize) -> bool {
        self.rules.legal(from.0, from.1).contains(&step)
            && self.par_by(step, from.1) == self.par(from)
    }

    fn to_the_exit(&self, cell: usize) -> usize {
        self.rules.distance[cell][self.rules.setup.exit]
    }

    fn one_list_escapes(&self, moves: usize, thief: usize, guards: &BTreeSet<usize>) -> bool {
        let escapes_by = |&step: &usize| {
            let replies = guards.iter().flat_map(|&guard| self.replies[step][guard].clone());
            !guards.contains(&step)
                && (step == self.rules.setup.exit
                    || self.one_list_escapes(moves - 1, step, &replies.collect()))
        };
        guards.iter().all(|&guard| self.par[thief][guard] <= moves)
            && self.rules.linked[thief].iter().any(escapes_by)
    }

    #[track_caller]
    fn assert_legal(&self, line: &[Position]) {
        for turn in line.windows(2) {
            let ((from, guard), (step, reply)) = (at(turn[0]), at(turn[1]));
            assert!(self.rules.legal(from, guard).contains(&step));
            assert!(step == self.rules.setup.exit || self.replies[step][guard].contains(&reply));
        }
    }

    fn assert_true(&self, insight: &Insight, line: &[At]) {
        let (then, before, now) = (line[insight.since], line[insight.turn], line[insight.turn + 1]);
        let place = BTreeSet::from_iter(insight.place.iter().map(Cell::index));
        assert!(self.is_best(before, now.0));
        if insight.idea == Idea::Fork {
            assert!(!self.one_list_escapes(self.par(before), before.0, &[before.1].into()));
            assert_eq!(place, [now.0].into());
        } else {
            let walked =
                BTreeSet::from_iter(line[insight.since..=insight.turn].iter().map(|it| it.0));
            assert!(then.0 == now.0 && self.par(now) < self.par(then) && place.is_subset(&walked));
            let is_on_a_ring = |&cell: &usize| {
                self.rules.linked[cell].iter().filter(|it| place.contains(it)).count() >= 2
            };
            match insight.idea {
                Idea::Lure => assert_eq!(place, [before.0].into()),
                Idea::Tempo => assert!(place.len() == 3 && place.iter().all(is_on_a_ring)),
                _ => assert!(place.len() > 3 && place.iter().all(is_on_a_ring)),
            }
        }
        let (far, replies) = (|cell| self.to_the_exit(cell) as u8, &self.replies[now.0][before.1]);
        let gap = |(thief, guard): At| self.rules.distance[thief][guard] as u8;
        let is_true = match insight.effect {
            Effect::DrawnOff(a, b) => (a, b) == (far(then.1), far(now.1)) && a < b,
            Effect::Gap(a, b) => (a, b) == (gap(then), gap(now)) && a != b,
            Effect::Shorter(a, b) => (a, b) == (self.par(then), self.par(now)) && then.1 != now.1,
            Effect::Behind { guard, thief } => {
                (guard, thief) == (far(now.1), far(now.0)) && far(then.1) <= thief && thief < guard
            }
            Effect::Opens(step) => {
                let step = step.index();
                self.is_best(now, step) && (step == then.1 || self.par_by(step, then.1) == FAR)
            }
            Effect::Either(ways) => {
                let ways = ways.map(|(guard, step)| ((now.0, guard.index()), step.index()));
                let serves_both = |&step: &usize| ways.iter().all(|way| self.is_best(way.0, step));
                ways.iter().all(|&(at, step)| replies.contains(&at.1) && self.is_best(at, step))
                    && !self.rules.linked[now.0].iter().any(serves_both)
            }
            Effect::Choices(count) => count == replies.len() && count > 1,
        };
        assert!(is_true, "{insight:?} along {line:?}");
    }

    pub fn assert_refutes(&self, Refutation { line, threat }: &Refutation, slip: &[Position]) {
        self.assert_legal(line);
        assert_eq!((line[0], line[1].thief), (slip[0], slip[1].thief));
        assert!(line[1] == slip[1] || self.par(at(slip[1])) < FAR);
        assert!(
            line[1..]
                .iter()
                .all(|&it| self.par(at(it)) == FAR && at(it).0 != self.rules.setup.exit)
        );
        let life = |position| self.life[at(position).0][at(position).1];
        assert_eq!(
            *threat,
            if life(line[1]) == FAR { Threat::StandOff } else { Threat::Capture(life(line[1])) }
        );
        if let Threat::Capture(moves) = threat {
            assert_eq!((line.len(), life(line[line.len() - 1])), (moves + 2, 0));
        }
    }
}

pub fn every_round() -> impl Iterator<Item = Round> {
    let seeds = Catalogue::embedded().unwrap();
    let seeded = Difficulty::ALL
        .map(|it| Vec::from_iter((0..seeds.entries(it).len()).map(|at| seeds.round(it, at))));
    let deep = DeepCatalogue::built_in().iter().map(|it| Round::of_code(it.1.code()).unwrap());
    let trail = Stage::all().chain(Stage::all_old()).map(Stage::round);
    seeded.into_iter().flatten().chain(deep).chain(trail.filter(|it| it.question().is_escape()))
}

/// It mostly takes the hint, so that it gets far enough to carry ideas out.
pub fn careless_play(round: &Round, dice: &mut XorShiftRng) -> Play {
    let (coach, mut play) = (Coach::new(round.puzzle()), Play::new(round.clone()));
    while play.outcome().is_none() && play.moves().len() < 40 {
        let legal = play.legal_moves();
        let any = legal.iter().nth(dice.next_u32() as usize % legal.len()).unwrap();
        let hint = coach.hint(play.position()).filter(|_| !dice.next_u32().is_multiple_of(4));
        play.step(hint.map_or(any, |hint| hint.step)).unwrap();
    }
    play
}

#[test]
fn every_sentence_of_the_review_is_true_on_the_solution_and_on_careless_play() {
    let (mut dice, mut seen) = (XorShiftRng::seed_from_u64(1), HashMap::<String, usize>::new());
    let mut note =
        |what: String| *seen.entry(what.split(['(', ' ']).next().unwrap().into()).or_default() += 1;
    for round in every_round() {
        let (tables, puzzle) = (Tables::new(&round), round.puzzle());
        for play in [
            Play::solved(round.clone()),
            careless_play(&round, &mut dice),
            careless_play(&round, &mut dice),
        ] {
            let line = Vec::from_iter(play.positions());
            for insight in Insight::along(puzzle, &line) {
                tables.assert_true(&insight, &Vec::from_iter(play.positions().map(at)));
                note(format!("{:?}", insight.idea));
                note(format!("{:?}", insight.effect));
            }
            for (number, (turn, verdict)) in
                line.windows(2).zip(Coach::new(puzzle).verdicts(&play)).enumerate()
            {
                let (par, by_step) =
                    (tables.par(at(turn[0])), tables.par_by(at(turn[1]).0, at(turn[0]).1));
                let expected = match (par, by_step) {
                    (FAR, _) => Verdict::Hopeful,
                    (_, FAR) => Verdict::Slip,
                    _ if par == by_step => Verdict::Best,
                    _ => Verdict::Wasted(by_step - par),
                };
                assert_eq!(verdict, expected);
                note(format!("{verdict:?}"));
                if verdict == Verdict::Slip {
                    let refutation = Refutation::of(&play, number);
                    tables.assert_refutes(&refutation, turn);
                    note(format!("{:?}", refutation.threat));
                }
            }
        }
    }
    println!("{seen:?}");
    // Four ideas, seven effects, four verdicts, and a guard who catches or holds off.
    assert_eq!(seen.len(), 17, "{seen:?}");
}

#[test]
fn the_first_hints_name_an_idea_of_the_round_and_a_place_that_its_main_line_visits() {
    for round in every_round() {
        let (puzzle, plan) = (round.puzzle(), Plan::of(&Play::new(round.clone())).unwrap());
        let (coach, mut sketch) = (Coach::new(puzzle), Sketch::new(&Play::new(round.clone())));
        while let Some(hint) = coach.hint(sketch.position()) {
            sketch.step(hint.step).unwrap();
        }
        assert_eq!(
            (sketch.moves(), sketch.outcome()),
            (round.par().into(), Some(Outcome::Escaped))
        );
        let guide = &plan.outline;
        let mut marked = guide.ring.iter().copied().chain(guide.mark).chain(guide.stops.iter());
        assert!(marked.all(|cell| sketch.line().iter().any(|it| it.thief == cell)));

        let ideas = BTreeSet::from_iter(Depth::of(puzzle).ideas);
        let is_clear =
            round.par() == u16::from(puzzle.map().distance(puzzle.start().thief, puzzle.exit()));
        match plan.approach {
            Approach::Idea(idea) => assert!(ideas.contains(&idea), "{}", round.id()),
            Approach::Run => assert!(ideas.is_empty() && is_clear, "{}", round.id()),
            Approach::LongWay => assert!(ideas.is_empty() && !is_clear, "{}", round.id()),
            other => panic!("an escape has the plan {other:?}"),
        }
    }
}

#[test]
fn halfway_round_a_lasso_the_hint_still_names_it() {
    let opener = Stage::at(3, 0).round();
    let (solved, mut play) = (Play::solved(opener.clone()), Play::new(opener));
    let lasso =
        Insight::along(play.round().puzzle(), &Vec::from_iter(solved.positions())).remove(0);
    for &step in &solved.moves()[..=lasso.turn] {
        let plan = Plan::of(&play).unwrap();
        assert_eq!(plan.approach, Approach::Idea(Idea::Lasso));
        assert_eq!(CellSet::from_iter(plan.outline.ring), lasso.place);
        play.step(step).unwrap();
    }
    assert!(!matches!(Plan::of(&play).unwrap().approach, Approach::Idea(_)));
}

#[test]
fn a_ghost_takes_the_most_stubborn_step_that_the_guard_may() {
    let mut dice = XorShiftRng::seed_from_u64(2);
    for round in every_round().step_by(40) {
        let (tables, puzzle) = (Tables::new(&round), round.puzzle());
        let play = Play::new(round.clone());
        let mut sketch = Sketch::new(&play);
        while let legal = sketch.legal_moves()
            && !legal.is_empty()
        {
            let (from, step) = (
                at(sketch.position()),
                legal.iter().nth(dice.next_u32() as usize % legal.len()).unwrap(),
            );
            sketch.step(step).unwrap();
            if step != puzzle.exit() {
                assert_eq!(
                    FAR.min(tables.par(at(sketch.position())) + 1),
                    tables.par_by(step.index(), from.1)
                );
                assert_eq!(
                    sketch.other_replies(&play).len() + 1,
                    tables.replies[step.index()][from.1].len()
                );
            }
        }
        tables.assert_legal(sketch.line());
    }
}

#[test]
fn an_escape_over_par_with_no_slip_has_wasted_moves() {
    let play = moves::replay(generate(135_672, Difficulty::Easy), "dzzedxdza").unwrap();
    let verdicts = Coach::new(play.round().puzzle()).verdicts(&play);
    assert!(
        verdicts.iter().any(|it| matches!(it, Verdict::Wasted(_)))
            && !verdicts.contains(&Verdict::Slip)
    );
}
