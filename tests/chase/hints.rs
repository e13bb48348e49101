//! A plain-minded player does just what each hint says, in every way that its words allow and against
//! every reply. The plain tables of `explain.rs` judge where that leaves him.

use std::collections::{BTreeMap, BTreeSet};

use hex_chase::chase::{Approach, Cell, Difficulty, Guide, Idea, Plan, Play, Round, Task, moves};
use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

use crate::explain::{At, Tables, at, careless_play, every_round};
use crate::reference::FAR;

/// The thief's cell, and then that after each move.
type Walk = Vec<usize>;

fn indices(cells: &[Cell]) -> Walk {
    cells.iter().map(|cell| cell.index()).collect()
}

fn end(walk: &[usize]) -> usize {
    walk[walk.len() - 1]
}

/// Returns the walk with each shortest way from its end to a cell.
fn going_to(tables: &Tables, walk: Walk, goal: usize) -> Vec<Walk> {
    let here = end(&walk);
    if here == goal {
        return vec![walk];
    }
    let distance = &tables.rules.distance[goal];
    let nearer = tables.rules.linked[here].iter().filter(|&&cell| distance[cell] < distance[here]);
    nearer.flat_map(|&cell| going_to(tables, [&walk[..], &[cell]].concat(), goal)).collect()
}

/// Returns every walk that does what a guide says, up to its sequel.
fn walks(tables: &Tables, thief: usize, guide: &Guide) -> Vec<Walk> {
    let led = [vec![thief], indices(&guide.arrows)].concat();
    let to_mark = || going_to(tables, led.clone(), guide.mark.unwrap().index()).into_iter();
    match guide.task {
        Task::Follow | Task::Prepare => vec![led],
        Task::StepTo => panic!("only a catch has this task"),
        Task::Watch(stop) => going_to(tables, led, stop.index()),
        Task::TurnBack => to_mark().map(|it| [&it[..], &[it[it.len() - 2]]].concat()).collect(),
        Task::PassBy => {
            to_mark().flat_map(|it| going_to(tables, it, tables.rules.setup.exit)).collect()
        }
        Task::GoRound => {
            let ring = indices(&guide.ring);
            let size = ring.len();
            let distance = |place: usize| tables.rules.distance[end(&led)][ring[place]];
            let nearest = (0..size).map(distance).min().unwrap();
            let mut walks = Vec::new();
            for entry in (0..size).filter(|&place| distance(place) == nearest) {
                for walk in going_to(tables, led.clone(), ring[entry]) {
                    for stride in [1, size - 1] {
                        let lap = (1..=size).map(|steps| ring[(entry + steps * stride) % size]);
                        walks.push(walk.iter().copied().chain(lap).collect());
                    }
                }
            }
            walks
        }
    }
}

/// Returns the longest sure escape that the guard can leave at the end of a walk. It is `FAR` if he
/// can block or catch the thief, or spoil his escape.
fn worst_par(tables: &Tables, walk: &[usize], guard: usize) -> usize {
    let mut guards = BTreeSet::from([guard]);
    for step in walk.windows(2) {
        assert!(tables.rules.linked[step[0]].contains(&step[1]));
        if guards.contains(&step[0]) || guards.contains(&step[1]) {
            return FAR;
        }
        if step[1] == tables.rules.setup.exit {
            return 0;
        }
        guards = guards.iter().flat_map(|&it| &tables.replies[step[1]][it]).copied().collect();
    }
    guards.iter().map(|&guard| tables.par((end(walk), guard))).max().unwrap()
}

fn worst_of(tables: &Tables, (thief, guard): At, guide: &Guide) -> usize {
    let walks = walks(tables, thief, guide);
    walks.iter().map(|walk| worst_par(tables, walk, guard)).max().unwrap()
}

/// Whether the thief surely escapes with a gap that is always odd, or always even, at his turn.
fn escapes_with_one_parity(tables: &Tables, start: At) -> bool {
    let rules = &tables.rules;
    let parity = |(thief, guard): At| rules.distance[thief][guard] % 2;
    let cells = 0..rules.linked.len();
    let all = cells.clone().flat_map(|thief| cells.clone().map(move |guard| (thief, guard)));
    let open = Vec::from_iter(all.filter(|&it| it.0 != it.1 && parity(it) == parity(start)));
    let mut won = [[false; 30]; 30];
    loop {
        let before = won;
        for &(thief, guard) in &open {
            let wins = |&step: &usize| {
                let is_won = |&reply: &usize| before[step][reply];
                step != guard
                    && (step == rules.setup.exit || tables.replies[step][guard].iter().all(is_won))
            };
            won[thief][guard] = rules.linked[thief].iter().any(wins);
        }
        if won == before {
            return won[start.0][start.1];
        }
    }
}

fn assert_true(tables: &Tables, play: &Play, plan: &Plan) {
    let now = at(play.position());
    let (thief, guard) = now;
    let par = tables.par(now);
    let context = || format!("{} after {:?}: {plan:?}", play.round().id(), play.moves());
    assert_eq!(plan.moves, par);
    assert!(worst_of(tables, now, &plan.outline) < par, "{}", context());

    let route = &plan.route;
    let gold = [vec![thief], indices(&route.arrows)].concat();
    let white = [vec![end(&gold)], indices(&route.sequel)].concat();
    let left = par - route.arrows.len();
    assert!(left < par && worst_par(tables, &gold, guard) <= left, "{}", context());
    let after_white = match route.ghost {
        Some(ghost) => worst_par(tables, &white, ghost.index()),
        None => worst_par(tables, &[&gold, &white[1..]].concat(), guard),
    };
    assert!(after_white <= left - route.sequel.len(), "{}", context());
    assert!(left == 0 || !route.sequel.is_empty(), "{}", context());
    // No cell has two arrows of one colour that lead away from it.
    for walk in [&gold, &white, &[vec![thief], indices(&plan.outline.arrows)].concat()] {
        assert_eq!(BTreeSet::from_iter(&walk[..walk.len() - 1]).len(), walk.len() - 1);
    }
    let ring = indices(&plan.outline.ring);
    let mut bridges = ring.iter().zip(ring.iter().cycle().skip(1));
    assert!(bridges.all(|(&from, to)| tables.rules.linked[from].contains(to)), "{}", context());

    let runs = going_to(tables, vec![thief], tables.rules.setup.exit);
    let safe_runs = runs.iter().filter(|run| worst_par(tables, run, guard) == 0).count();
    assert_eq!(plan.is_any_way_safe, safe_runs == runs.len(), "{}", context());
    match plan.approach {
        Approach::Run => assert!(safe_runs > 0, "{}", context()),
        Approach::LongWay => assert_eq!(safe_runs, 0, "{}", context()),
        Approach::Idea(_) => {}
        other => panic!("an escape has the plan {other:?}"),
    }
    if plan.needs_odd_gap {
        assert!(tables.rules.distance[thief][guard].is_multiple_of(2), "{}", context());
        assert_eq!(play.round().puzzle().difficulty(), Difficulty::Hard);
        assert!(ring.len() % 2 == 1 && !escapes_with_one_parity(tables, now), "{}", context());
    }
}

#[test]
fn following_any_hint_plainly_brings_the_escape_nearer() {
    let mut dice = XorShiftRng::seed_from_u64(3);
    let mut seen = BTreeMap::<String, usize>::new();
    for (number, round) in every_round().enumerate() {
        let tables = Tables::new(&round);
        let start = Play::new(round.clone());
        assert_true(&tables, &start, &Plan::of(&start).unwrap());
        // Every third round is also asked at each later move, on the solution and off it.
        if !number.is_multiple_of(3) {
            continue;
        }
        for mut play in [Play::solved(round.clone()), careless_play(&round, &mut dice)] {
            for turns in (1..play.moves().len()).rev() {
                play.go_back_to(turns);
                let Some(plan) = Plan::of(&play) else {
                    assert_eq!(tables.par(at(play.position())), FAR);
                    continue;
                };
                assert_true(&tables, &play, &plan);
                let task = format!("{:?}", plan.outline.task);
                let task = task.split('(').next().unwrap();
                let kinds = [
                    format!("{task}, arrows: {}", !plan.outline.arrows.is_empty()),
                    format!("{:?}", plan.approach),
                    format!("odd gap: {}", plan.needs_odd_gap),
                ];
                kinds.into_iter().for_each(|kind| *seen.entry(kind).or_default() += 1);
            }
        }
    }
    // Ten forms of the second hint, six approaches, and a gap that must be odd or need not.
    assert_eq!(seen.len(), 18, "{seen:?}");
}

fn play_of(code: &str, keys: &str) -> Play {
    moves::replay(Round::of_code(code.parse().unwrap()).unwrap(), keys).unwrap()
}

#[test]
fn a_lure_whose_mark_alone_would_mislead_has_arrows() {
    let play = play_of("m1ijs3322hc742223842riek62qgvi", "");
    let tables = Tables::new(play.round());
    let outline = Plan::of(&play).unwrap().outline;
    assert!(!outline.arrows.is_empty());
    let bare = Guide { task: Task::TurnBack, mark: outline.mark, ..Guide::default() };
    assert_eq!(worst_of(&tables, at(play.position()), &bare), FAR);
}

#[test]
fn the_hints_pass_over_forced_moves_to_the_ring_that_solves_the_round() {
    let plan = Plan::of(&play_of("m1sqfuc33igbna3yztma78gm3ctnpe", "")).unwrap();
    assert_eq!(plan.approach, Approach::Idea(Idea::Lasso));
    assert!(plan.needs_odd_gap);
    assert_eq!(indices(&plan.outline.ring), [19, 20, 21, 26, 25]);
    assert!(plan.outline.ring.iter().all(|cell| plan.route.sequel.contains(cell)));
}

#[test]
fn what_is_left_of_a_hint_stays_true_as_the_player_follows_it() {
    for round in every_round().step_by(10) {
        let tables = Tables::new(&round);
        let plan = Plan::of(&Play::new(round.clone())).unwrap();
        for guide in [plan.outline, plan.route] {
            let mut play = Play::new(round.clone());
            let mut left = Some(guide);
            while let Some(guide) = left {
                let from = play.position();
                assert!(worst_of(&tables, at(from), &guide) < plan.moves, "{}", round.id());
                let walk = walks(&tables, from.thief.index(), &guide).pop().unwrap();
                play.step(crate::cell(&play, walk[1])).unwrap();
                left = guide.after(round.puzzle(), from.thief, play.position());
                assert!(left.is_some(), "{}", round.id());
                left = left.filter(|it| !it.is_done(play.position().thief));
                let has_passed_mark = tables.rules.setup.exit == end(&walk);
                assert!(left.is_some() || walk.len() == 2 || has_passed_mark, "{}", round.id());
            }
        }
    }
}
