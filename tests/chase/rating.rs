//! The ratings of rated play, with planners who play what they are dealt.

use std::collections::HashMap;

use hex_chase::chase::{
    Catalogue, Deck, DeepCatalogue, Depth, Difficulty, FirstAttempt, History, Idea, Question,
    Round, RoundId, Seeds, Setup, Topic, rating_of,
};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

use crate::reference_depth::DepthReference;

const CAREERS: u64 = 40;
const ROUNDS: usize = 150;
/// By then a rating has settled.
const SETTLED: usize = 20;

fn attempt(serial: usize, rating: u16, ideas: &[Idea], won: bool) -> FirstAttempt {
    let (serial, round) = (serial as u64, format!("seed={serial}"));
    FirstAttempt {
        serial,
        round,
        rating,
        ask: Question::Escape,
        ideas: ideas.into(),
        won,
        made_good: false,
    }
}

fn history(attempts: impl IntoIterator<Item = FirstAttempt>) -> History {
    Vec::from_iter(attempts).into()
}

/// The player wins each round with the chance that `chance` gives.
fn career(seed: u64, topic: Option<Topic>, mut chance: impl FnMut(&Round) -> f64) -> History {
    let (mut deck, mut dice) = (Deck::new(None, seed), XorShiftRng::seed_from_u64(seed));
    let mut history = History::default();
    for serial in 0..ROUNDS {
        let is_recent = |round: RoundId| history.recent(&round.to_string()).is_some();
        let round = deck.deal_rated(&history, topic, &is_recent);
        assert!(!is_recent(round.id()));
        let won = f64::from(dice.next_u32()) / 4_294_967_296.0 < chance(&round);
        let attempt = attempt(serial, rating_of(round.id()).unwrap(), &[], won);
        history.note(&FirstAttempt {
            round: round.id().to_string(),
            ask: round.question(),
            ..attempt
        });
    }
    history
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    values.iter().sum::<f64>() / values.len() as f64
}

/// `cargo test --test chase planners_settle -- --nocapture` prints the figures.
#[test]
fn better_planners_settle_higher_within_twenty_rounds_and_then_win_most_but_not_all() {
    let mut below = (0.0, 0.0);
    for sight in 1..=5 {
        let mut known = HashMap::new();
        let mut chance = |round: &Round| {
            let of_seeker = || DepthReference::new(&Setup::of(round.puzzle())).seeker(sight);
            *known.entry(round.id()).or_insert_with(of_seeker)
        };
        let careers = Vec::from_iter(
            (0..CAREERS)
                .map(|seed| career(seed, Some(Topic::Question(Question::Escape)), &mut chance)),
        );
        let early = Vec::from_iter(careers.iter().map(|it| f64::from(it.ratings()[SETTLED])));
        let late = careers.iter().map(|it| mean(it.ratings()[50..].iter().map(|&it| it.into())));
        let won = |it: &History| mean(it.attempts()[SETTLED..].iter().map(|it| f64::from(it.won)));
        let (late, shares) = (Vec::from_iter(late), Vec::from_iter(careers.iter().map(won)));
        let span = |all: &[f64]| {
            all.iter().fold((f64::MAX, 0.0), |(low, high), &it| (it.min(low), it.max(high)))
        };
        let figures = (mean(early.iter().copied()), mean(late.iter().copied()));
        println!(
            "sight {sight}: {:.0} after {SETTLED} rounds ({:.0?}), {:.0} from round 50 on ({:.0?}); wins {:.2?}",
            figures.0,
            span(&early),
            figures.1,
            span(&late),
            span(&shares)
        );
        assert!(figures.0 > below.0 + 100.0 && span(&late).0 > below.1);
        assert!((figures.0 - figures.1).abs() < 60.0);
        assert!(shares.iter().all(|share| (0.5..=0.8).contains(share)));
        below = (figures.0, span(&late).1);
    }
}

#[test]
fn a_rounds_rating_follows_the_stated_formula() {
    let catalogue = Catalogue::embedded().unwrap();
    for (guard, level) in (0..).zip(Difficulty::ALL) {
        let entries = catalogue.entries(level);
        assert!(Seeds::built_in(level).eq(entries.iter().map(|it| (it.seed, it.par, it.feints))));
        for entry in entries.iter().step_by(50) {
            let rating =
                400 + 100 * guard + 40 * u16::from(entry.par) + 80 * u16::from(entry.feints);
            assert_eq!(rating_of(RoundId::Seeded(entry.seed, level)), Some(rating));
        }
    }
    let checked = DeepCatalogue::embedded().unwrap();
    assert!(checked.entries().eq(DeepCatalogue::built_in().iter().map(|(sight, it)| (*sight, it))));
    for (_, entry) in checked.entries().step_by(50) {
        let Depth { sight, setup, ideas, .. } = Depth::of(&entry.code().puzzle());
        let rating = 700 + 200 * sight.unwrap() + 10 * setup.unwrap() + 20 * ideas.len() as u16;
        assert_eq!(rating_of(RoundId::Mapped(entry.code())), Some(rating));
    }
}

#[test]
fn practice_deals_only_rounds_with_its_idea_to_the_weakest_and_the_strongest() {
    for (idea, chance) in Idea::ALL.into_iter().zip([0.0, 1.0, 0.0, 1.0]) {
        career(1, Some(Topic::Idea(idea)), |round| {
            assert!(Depth::of(round.puzzle()).ideas.contains(&idea));
            chance
        });
    }
}

#[test]
fn the_four_questions_take_turns_at_every_level_and_practice_deals_only_its_own() {
    for strength in [1100, 1500, 1900] {
        let chance = |round: &Round| f64::from(rating_of(round.id()).unwrap() < strength);
        let mixed = career(1, None, chance);
        for question in Question::ALL {
            let count = mixed.attempts().iter().filter(|it| it.ask == question).count();
            assert!(
                (ROUNDS / 7..ROUNDS / 2).contains(&count),
                "{count} of {question} at {strength}"
            );
            let practice = career(2, Some(Topic::Question(question)), chance);
            assert!(practice.attempts().iter().all(|it| it.ask == question));
        }
    }
}

#[test]
fn two_histories_join_in_any_order_and_forgetting_the_oldest_moves_no_rating() {
    let nth = |serial: usize| attempt(serial, 1500, &[], !serial.is_multiple_of(3));
    let (whole, twice) =
        (history((0..600).map(nth)), history((0..600).rev().chain(0..600).map(nth)));
    assert_eq!((&whole, whole.attempts().len()), (&twice, History::KEPT));
    assert_eq!(whole.rating(), history((0..300).map(nth)).rating());
}

#[test]
fn the_weakest_idea_has_the_lowest_share_of_wins_once_it_has_been_tried_three_times() {
    let tries = [
        (Idea::Lure, true),
        (Idea::Lure, false),
        (Idea::Fork, false),
        (Idea::Fork, false),
        (Idea::Lure, true),
        (Idea::Fork, true),
    ];
    let after = |count| {
        history(
            tries.iter().take(count).enumerate().map(|(at, it)| attempt(at, 1400, &[it.0], it.1)),
        )
    };
    assert_eq!(
        [4, 5, 6].map(|count| after(count).weakest()),
        [None, Some(Topic::Idea(Idea::Lure)), Some(Topic::Idea(Idea::Fork))]
    );
    assert_eq!(after(6).score(Topic::Idea(Idea::Fork)), (1, 3));
}
