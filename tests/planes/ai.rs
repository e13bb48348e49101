//! The five levels, the temperaments, and the learning of habits.

use std::collections::HashSet;

use hex_chase::planes::{
    Answer, Chart, Command, Gunner, Habits, Layout, Level, Match, Phase, Side, Style, Temperament,
};

/// Plays every layout to its end, and returns the shots in all and the most for one. Layouts that
/// have answered alike are played together: they have one chart.
fn survey(gunner: &Gunner, chart: &Chart, layouts: &[Layout]) -> (usize, usize) {
    let count = chart.shots().len();
    let Some(cell) = gunner.aim(chart) else {
        assert!(chart.is_complete());
        return (count * layouts.len(), count);
    };
    assert_eq!(chart.check(cell), Ok(()));
    let mut parts = [const { Vec::new() }; Answer::KINDS];
    layouts.iter().for_each(|&layout| parts[layout.answer(cell).kind()].push(layout));
    parts.iter().filter(|part| !part.is_empty()).fold((0, 0), |(sum, most), part| {
        let mut chart = chart.clone();
        chart.fire(cell, part[0]);
        let (shots, worst) = survey(gunner, &chart, part);
        (sum + shots, most.max(worst))
    })
}

fn mean_and_worst(gunner: &Gunner) -> (f64, usize) {
    let (shots, worst) = survey(gunner, &Chart::default(), Layout::all());
    (shots as f64 / Layout::all().len() as f64, worst)
}

fn attack(gunner: &Gunner, layout: Layout) -> Chart {
    let mut chart = Chart::default();
    while let Some(cell) = gunner.aim(&chart) {
        assert_eq!(chart.check(cell), Ok(()));
        chart.fire(cell, layout);
    }
    chart
}

#[test]
fn every_level_finishes_every_layout_without_a_repeated_shot_and_within_its_band() {
    let bands = [25.0..=40.0, 15.0..=20.0, 11.5..=13.0, 10.3..=10.8, 10.0..=10.25];
    for (level, band) in Level::ALL.into_iter().zip(bands) {
        for seed in [0, 5, u32::MAX] {
            let (mean, worst) = mean_and_worst(&Gunner::new(level, seed));
            assert!(band.contains(&mean), "{level} with seed {seed}: {mean}");
            assert!(level != Level::Master || worst <= 16, "{worst}");
        }
    }
}

#[test]
fn without_its_tree_the_master_plays_as_the_expert() {
    let [master, expert] =
        [Level::Master, Level::Expert].map(|it| Gunner { tree: None, ..Gunner::new(it, 3) });
    for &layout in Layout::all().iter().step_by(200) {
        assert_eq!(attack(&master, layout), attack(&expert, layout));
    }
}

#[test]
fn the_same_results_give_the_same_next_shot_whatever_is_hidden() {
    // Through a real match, in which the other side only ever misses or hits.
    let next_shots = |gunner: &Gunner, hidden: Layout, count: usize| {
        let (mut game, own) = (Match::new(Side::Two), Layout::all()[0]);
        game.apply(Side::One, Command::Place(hidden)).unwrap();
        game.apply(Side::Two, Command::Place(own)).unwrap();
        let mut harmless =
            game.view(Side::One).attack.open().iter().filter(|&it| own.answer(it).kind() < 2);
        for _ in 0..count {
            let cell = gunner.aim(&game.view(Side::Two).attack).unwrap();
            game.apply(Side::Two, Command::Fire(cell)).unwrap();
            if game.phase() == Phase::Turn(Side::One) {
                game.apply(Side::One, Command::Fire(harmless.next().unwrap())).unwrap();
            }
        }
        let chart = game.view(Side::Two).attack;
        (gunner.aim(&chart), chart)
    };
    for (level, temperament) in
        Level::ALL.into_iter().flat_map(|it| Temperament::ALL.map(|t| (it, t)))
    {
        let gunner = Gunner { temperament, ..Gunner::new(level, 11) };
        let seen = next_shots(&gunner, Layout::all()[5000], 4);
        let alike = seen.1.possible_layouts();
        assert!(alike.len() > 1);
        for &hidden in alike.iter().step_by(alike.len().div_ceil(20)) {
            assert_eq!(next_shots(&gunner, hidden, 4), seen, "{level}, {temperament}");
        }
    }
}

#[test]
fn seeds_give_every_level_at_least_eight_ways_to_play() {
    for level in Level::ALL {
        let way = |seed| format!("{:?}", attack(&Gunner::new(level, seed), Layout::all()[4321]));
        assert!((0..16).map(way).collect::<HashSet<_>>().len() >= 8, "{level}");
    }
}

#[test]
fn temperaments_place_and_fire_differently_at_little_cost() {
    assert!((0..50).all(|seed| Style::Clustered.admits(Temperament::Aggressive.place(seed))));
    assert!((0..50).all(|seed| Style::Edges.admits(Temperament::Defensive.place(seed))));
    for temperament in [Temperament::Analytical, Temperament::Unpredictable] {
        assert!(
            Style::ALL.iter().all(|style| (0..50).any(|it| style.admits(temperament.place(it))))
        );
    }
    for level in Level::ALL {
        let games = |temperament| {
            let gunner = Gunner { temperament, ..Gunner::new(level, 1) };
            let charts = Layout::all().iter().step_by(150).map(|&it| attack(&gunner, it));
            format!("{:?}", charts.collect::<Vec<_>>())
        };
        assert_eq!(HashSet::from(Temperament::ALL.map(games)).len(), 4, "{level}");
    }
    for temperament in Temperament::ALL {
        let (mean, _) = mean_and_worst(&Gunner { temperament, ..Gunner::new(Level::Master, 1) });
        assert!(mean < 10.4, "{temperament}: {mean}");
    }
}

#[test]
fn learning_beats_fixed_habits_sooner_and_still_finds_a_player_who_has_changed() {
    for level in Level::ALL {
        let shots = |remembered: usize, changes: bool| {
            let length = |player: u32| {
                let [usual, other] =
                    [player, player + 100].map(|it| Temperament::Analytical.place(it));
                let habits = Habits::of(&vec![usual; remembered]);
                let gunner = Gunner { habits, ..Gunner::new(level, player) };
                attack(&gunner, if changes { other } else { usual }).shots().len()
            };
            (0..40).map(length).sum::<usize>()
        };
        let plain = shots(0, false);
        assert!(shots(3, false) * 10 < plain * 8 && shots(30, false) * 10 < plain * 7, "{level}");
        assert!(shots(30, true) * 10 < plain * 15, "{level}");
    }
}

#[test]
fn a_player_without_habits_is_seldom_thought_to_have_any() {
    let past = |player: u32| {
        Vec::from_iter((0..10).map(|it| Temperament::Analytical.place(player * 10 + it)))
    };
    assert!((0..200).filter(|&player| !Habits::of(&past(player)).is_empty()).count() < 10);
}
