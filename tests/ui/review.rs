//! The review of a round, and its solution.

use hex_chase::chase::{Coach, Outcome, Play};
use hex_chase::ui::{Key, Sprite};

use crate::support::{Game, LOSS, ROUND, WIN};

#[test]
fn a_review_opens_on_the_slip_with_the_best_move_beside_it() {
    let mut game = Game::at(ROUND);
    game.keys(LOSS);
    let lost = game.play().clone();
    game.click("Review");
    game.assert_says(&["Review: move 3 of 3", "down-right gave up the sure escape", "Best: left"]);
    assert_eq!(game.cells_under(Sprite::Thief), [lost.position_after(2).thief]);
    assert_eq!(game.cells_under(Sprite::Cross), [lost.moves()[2]]);
    assert_eq!(game.cells_under(Sprite::Star), [lost.moves()[0]]);

    game.click("Previous");
    game.assert_says(&["move 2 of 3", "Going right keeps the sure escape"]);
    assert_eq!((game.cells_under(Sprite::Cross), game.sprites(Sprite::Cross).len()), (vec![], 1));
    (0..5).for_each(|_| game.click("Next"));
    game.assert_says(&["Review: the end", "You were caught"]);
    game.click("Back");
    game.assert_shows(&["You were caught", "Retry"]);
    assert_eq!(game.play(), &lost);
}

#[test]
fn every_slip_is_marked_and_the_keys_go_from_one_to_the_next() {
    let slips = |play: &Play| Coach::new(play.round().puzzle()).slips(play);
    let goal = |play: &Play| play.outcome().is_some() && slips(play).len() == 2;
    let mut game = Game::easy_until(goal);
    let (play, turns) = (game.play().clone(), slips(game.play()));

    game.keys("v");
    game.press(Key::Home);
    for (turn, &step) in play.moves().iter().enumerate() {
        let marked = if turns.contains(&turn) { vec![step] } else { vec![] };
        assert_eq!(game.cells_under(Sprite::Cross), marked);
        game.press(Key::Right);
    }
    for (key, turn) in
        [(Key::Up, turns[1]), (Key::Up, turns[0]), (Key::Up, turns[0]), (Key::Down, turns[1])]
    {
        game.press(key);
        game.assert_says(&[&format!("move {} of", turn + 1)]);
    }
}

#[test]
fn the_solution_plays_by_itself_until_the_player_steps() {
    let mut game = Game::at(&format!("{ROUND}&moves={LOSS}"));
    game.click("Review");
    game.click_at(game.find("Solution"));
    let mut seen = game.cells_under(Sprite::Star);
    while let Some(wake) = game.frame.wake {
        game.wait((wake - game.now).max(0.05));
        seen.extend(game.cells_under(Sprite::Star));
    }
    seen.dedup();
    assert!(seen.into_iter().eq(game.play().round().solution().iter().map(|at| at.thief)));
    game.assert_says(&["Solution: the end", "You escaped!"]);
    game.assert_shows(&["Escapes: 0"]);

    game.keys("ss");
    game.press(Key::Right);
    game.wait(10.0);
    game.assert_says(&["Solution: move 2 of 8"]);
    game.keys("ss");
    game.click("Pause");
    game.wait(10.0);
    game.assert_says(&["Solution: move 1 of 8"]);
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
