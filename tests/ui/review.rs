//! The review of a round, and its solution.

use hex_chase::chase::{Coach, Effect, Insight, Outcome, Play, Stage};
use hex_chase::screens::art;
use hex_chase::ui::Key;

use crate::sketch::{DEEP, DEEP_WIN};
use crate::support::{Game, LOSS, ROUND, WIN, heading, slips};
use crate::tidy::assert_tidy;

#[test]
fn a_review_opens_on_the_slip_with_the_best_move_beside_it() {
    let mut game = Game::at(ROUND);
    game.keys(LOSS);
    let lost = game.play().clone();
    game.click("Review");
    game.assert_says(&["Review: move 3 of 3", "down-right gave up the sure escape", "Best: left"]);
    assert_eq!(game.cells_under(art::THIEF)[0], lost.position_after(2).thief);
    assert_eq!(game.cells_under(art::CROSS), [lost.moves()[2]]);
    assert_eq!(game.cells_under(art::STAR), [lost.moves()[0]]);

    game.click("Previous");
    game.assert_says(&["move 2 of 3", "Going right is safe, but lengthens the sure escape from"]);
    assert_eq!((game.cells_under(art::CROSS), game.sprites(art::CROSS).len()), (vec![], 1));
    (0..5).for_each(|_| game.click("Next"));
    game.assert_says(&["Review: the end", "You were caught"]);
    game.click("Back");
    game.assert_shows(&["You were caught", "Retry"]);
    assert_eq!(game.play(), &lost);
}

/// The guard lets the first move pass, and a later one loses.
const TWO_SLIPS: &str = "?lang=en&map=m1zs624dymxwnfrv2s3a5yiiej9s85&moves=zwzxw";

#[test]
fn a_review_opens_on_the_move_that_lost_and_plays_no_capture_for_a_slip_that_was_let_pass() {
    let mut game = Game::at(TWO_SLIPS);
    let lost_at = Coach::new(game.play().round().puzzle()).last_sure_turn(game.play()).unwrap();
    assert!(lost_at > 0);
    game.keys("v");
    game.assert_says(&[&format!("move {} of 5", lost_at + 1), "gave up the sure escape"]);
    game.press(Key::Home);
    game.wait(10.0);
    game.assert_says(&["move 1 of 5", "was a slip, but he let it pass"]);
    assert!(!game.status().contains("It may go on so"));
    assert_eq!(game.sprites(game.guard()).len(), 1);
    assert_eq!(game.sprites(art::THIEF).len(), 1);
}

#[test]
fn a_button_goes_round_all_the_mistakes() {
    let mut game = Game::at(TWO_SLIPS);
    let verdicts = Coach::new(game.play().round().puzzle()).verdicts(game.play());
    let mistakes = Vec::from_iter((0..verdicts.len()).filter(|&turn| verdicts[turn].is_mistake()));
    game.keys("v");
    for turn in mistakes.repeat(2) {
        game.click("Next mistake");
        game.assert_says(&[&format!("move {} of", turn + 1)]);
    }
    game.size = (320.0, 568.0);
    game.host.larger_text = 50;
    game.send([]);
    assert_tidy(&game);
    game.keys("s");
    assert!(!game.offers("Next mistake"));
}

#[test]
fn every_slip_is_marked_and_the_keys_go_from_one_mistake_to_the_next() {
    let goal = |play: &Play| play.outcome().is_some() && slips(play).len() == 2;
    let mut game = Game::easy_until(goal);
    let (play, turns) = (game.play().clone(), slips(game.play()));

    game.keys("v");
    game.press(Key::Home);
    for (turn, &step) in play.moves().iter().enumerate() {
        let marked = if turns.contains(&turn) { vec![step] } else { vec![] };
        assert_eq!(game.cells_under(art::CROSS), marked);
        game.press(Key::Right);
    }
    let verdicts = Coach::new(play.round().puzzle()).verdicts(&play);
    let mistakes = Vec::from_iter((0..verdicts.len()).filter(|&turn| verdicts[turn].is_mistake()));
    let upwards = mistakes.iter().rev().chain(&mistakes[..1]).map(|&turn| (Key::Up, turn));
    for (key, turn) in upwards.chain([(Key::Down, mistakes[1])]) {
        game.press(key);
        game.assert_says(&[&format!("move {} of", turn + 1)]);
    }
}

#[test]
fn the_solution_plays_by_itself_until_the_player_steps() {
    let mut game = Game::at(&format!("{ROUND}&moves={LOSS}"));
    game.click("Review");
    game.click_at(game.find("Solution"));
    let mut seen = game.cells_under(art::STAR);
    while let Some(wake) = game.frame.wake {
        game.wait((wake - game.now).max(0.05));
        seen.extend(game.cells_under(art::STAR));
    }
    seen.dedup();
    assert!(seen.into_iter().eq(game.play().round().solution().iter().map(|at| at.thief)));
    game.assert_says(&["Solution: the end", "You escaped!"]);
    game.assert_shows(&["Wins: 0"]);

    game.keys("ss");
    game.press(Key::Right);
    game.wait(10.0);
    game.assert_says(&["Solution: move 2 of 8"]);
    game.keys("ss");
    game.click("Pause");
    game.wait(10.0);
    game.assert_says(&["Solution: move 1 of 8"]);
    game.click("Go on");
    game.wait(10.0);
    game.assert_says(&["Solution: move 3 of 8"]);
    game.click("My moves");
    game.assert_says(&["Review: move 3 of 3"]);
}

#[test]
fn a_review_waits_for_the_end_and_follows_a_win_too() {
    let mut game = Game::at(ROUND);
    game.keys(&format!("{}v", &WIN[..2]));
    game.assert_shows(&["Your turn"]);
    game.finish(Outcome::Escaped);
    game.keys("v");
    game.assert_says(&["Review: move 1 of 8", "Going down-left is best"]);
    game.keys("r");
    game.assert_says(&["Your turn", "Moves 0"]);
}

#[test]
fn a_wasted_move_is_marked_and_can_be_played_again() {
    let mut game = Game::at("?seed=135672&lang=en");
    game.keys("dzzedxdzav");
    game.assert_says(&[
        "move 3 of 9",
        "lengthens the sure escape from 5 to 11 moves",
        "Best: right",
        "Wasted moves: 3.",
    ]);
    assert_eq!(game.cells_under(art::WAVE), [game.play().moves()[2]]);
    game.choose("Play from here");
    game.assert_says(&["Your turn", "Moves 2"]);
}

#[test]
fn ghosts_play_out_the_guards_answer_to_a_slip_and_then_rest() {
    let mut game = Game::at(&format!("{DEEP}&moves=edaz"));
    game.finish(Outcome::Caught);
    game.keys("v");
    game.assert_says(&[
        "move 3 of",
        "He can go up-left and win in 5 moves",
        "so: you left, he up-left; you",
    ]);
    let mut ghost = Vec::new();
    while let Some(wake) = game.frame.wake {
        game.wait((wake - game.now).max(0.05));
        ghost.extend(game.cells_under(game.guard()).get(1).copied());
    }
    ghost.dedup();
    let map = game.play().round().puzzle().map();
    assert!(
        ghost.len() >= 3 && ghost.windows(2).all(|it| map.linked(it[0]).contains(it[1])),
        "{ghost:?}"
    );
}

/// `tests/chase/explain.rs` proves the facts. This checks that the words carry them.
#[test]
fn each_idea_is_named_at_its_move_with_the_figures_of_its_position() {
    let mut kinds = std::collections::HashSet::new();
    for stage in Stage::all_old().skip(12) {
        let mut game = Game::at(&format!("?lang=en&map={}", stage.code));
        game.keys(&(game.winning_keys() + "v"));
        let (play, line) = (game.play().clone(), Vec::from_iter(game.play().positions()));
        let (map, insights) =
            (play.round().puzzle().map(), Insight::along(play.round().puzzle(), &line));
        let heading = |from, to| heading(map, from, to);
        for turn in 0..play.moves().len() {
            let (guard, thief) = (line[turn].guard, line[turn + 1].thief);
            let words = insights.iter().find(|it| it.turn == turn).map(|it| {
                kinds.insert(std::mem::discriminant(&it.effect));
                let facts = match it.effect {
                    Effect::DrawnOff(a, b) => {
                        format!("his distance to the gate grows from {a} to {b}")
                    }
                    Effect::Gap(a, b) => {
                        format!("gap {} from {a} to {b}", if b < a { "shrinks" } else { "grows" })
                    }
                    Effect::Shorter(a, b) => format!("from {a} moves to {b}"),
                    Effect::Behind { guard, thief } => {
                        format!("your distance to the gate will be {thief}, and his {guard}")
                    }
                    Effect::Opens(step) => format!("Going {} from the star", heading(thief, step)),
                    Effect::Choices(count) => format!("He has {count} ways"),
                    Effect::Either(ways) => ways
                        .map(|way| {
                            format!(
                                "If he goes {}, go {}.",
                                heading(guard, way.0),
                                heading(thief, way.1)
                            )
                        })
                        .join(" "),
                };
                [format!("{:?}: ", it.idea), facts]
            });
            words
                .unwrap_or(["is best", "Moves needed"].map(String::from))
                .iter()
                .for_each(|it| game.assert_says(&[it]));
            game.press(Key::Right);
        }
    }
    assert!(kinds.len() >= 5);
}

#[test]
fn play_goes_on_from_the_review_and_from_the_solution() {
    let mut game = Game::at(ROUND);
    game.keys(LOSS);
    game.choose_all(&["Review", "Play from here"]);
    assert!(game.frame.query.as_ref().unwrap().ends_with("moves=dd"));
    game.keys("xva");
    game.choose("Play from here");
    assert_eq!((game.screens().len(), game.moves()), (2, 1));
    game.keys("dxvsddd");
    game.keys("p");
    game.finish(Outcome::Escaped);
    assert_eq!(game.stars(), 2);
    game.choose_all(&["Review", "Retry"]);
    game.assert_says(&["Your turn", "Moves 0"]);
}

#[test]
fn play_from_a_lost_position_warns_and_offers_the_way_back_for_no_star() {
    let mut game = Game::at(DEEP);
    game.keys("edaz");
    game.finish(Outcome::Caught);
    game.keys("vdp");
    game.assert_says(&["Moves 3", "No sure escape. Go back to move 2?"]);
    game.choose("Go back");
    assert!(!game.status().contains("Hint"));
    game.keys(&DEEP_WIN[2..]);
    assert_eq!(game.stars(), 3);
}
