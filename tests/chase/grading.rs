//! The solver and the grades, against a separate implementation's figures and the reference.

use hex_chase::chase::{Difficulty, Grade, Round, Setup};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::reference::{Reference, around};
use crate::seeded::seeded;

#[test]
fn grades_agree_with_a_separate_implementation() {
    let lines: Vec<_> = include_str!("../data/graded-rounds.jsonl").lines().collect();
    assert_eq!(lines.len(), 21);
    for line in lines {
        let expected: Value = serde_json::from_str(line).unwrap();
        let grade = Grade::of(&serde_json::from_str::<Setup>(line).unwrap().validate().unwrap());
        assert_eq!(Value::from(grade.par), expected["par"], "{line}");
        assert_eq!(Value::from(grade.feints), expected["feints"], "{line}");
        let chances = grade.chances;
        for (player, chance) in [
            ("wanderer", chances.wanderer),
            ("runner", chances.runner),
            ("dodger", chances.dodger),
            ("router", chances.router),
            ("backer", chances.backer),
        ] {
            let error = chance - expected["chances"][player].as_f64().unwrap();
            assert!(error.abs() < 1e-4, "{player} has {chance} in {line}");
        }
    }
}

prop_compose! {
    /// Any connected map of 2 to 30 cells, with any start. Many have no sure escape.
    pub fn any_setup()(
        difficulty in select(&Difficulty::ALL),
        growth in prop::collection::vec(any::<Index>(), 1..30),
        extra in prop::collection::vec(any::<(Index, Index)>(), 0..40),
        [thief, guard, exit] in any::<[Index; 3]>(),
    ) -> Setup {
        let (mut cells, mut links) = (vec![[0, 0]], Vec::new());
        for pick in growth {
            let sides = (0..cells.len()).flat_map(|from| around(cells[from]).map(|hex| (from, hex)));
            let open: Vec<_> = sides.filter(|(_, hex)| !cells.contains(hex)).collect();
            let &(from, hex) = pick.get(&open);
            links.push([from, cells.len()]);
            cells.push(hex);
        }
        let count = cells.len();
        for (from, side) in extra {
            let from = from.index(count);
            let hex = *side.get(&around(cells[from]));
            links.extend(cells.iter().position(|&cell| cell == hex).map(|to| [from, to]));
        }
        let thief = thief.index(count);
        let [guard, exit] = [guard, exit].map(|pick| (thief + 1 + pick.index(count - 1)) % count);
        Setup { difficulty, cells, links, thief, guard, exit }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn grades_agree_with_the_reference(setup in any_setup()) {
        Reference::new(&setup).assert_agrees(&Grade::of(&setup.validate().unwrap()));
    }

    #[test]
    fn a_solution_follows_the_best_move_and_ends_within_par(setup in any_setup(), seed: u32) {
        let round = Round::new(seed, setup.validate().unwrap());
        prop_assume!(round.is_some());
        let (round, mut reference) = (round.unwrap(), Reference::new(&setup));
        let (mut thief, mut guard) = (setup.thief, setup.guard);
        for next in round.solution() {
            prop_assert_eq!(Some(next.thief.index()), reference.best_move(thief, guard));
            thief = next.thief.index();
            let replies = if thief == setup.exit { vec![(guard, 1.0)] } else { reference.replies(thief, guard) };
            guard = next.guard.index();
            prop_assert!(replies.iter().any(|&(step, _)| step == guard));
        }
        prop_assert_eq!(thief, setup.exit);
        prop_assert!(round.solution().len() <= usize::from(round.par()));
    }
}
