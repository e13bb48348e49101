//! What a screen reader is told.

use hex_chase::chase::{Difficulty, Outcome};
use hex_chase::screens::art;
use hex_chase::ui::Key;

use crate::support::{Game, seed_where};

const ROUND: &str = "?seed=482913&difficulty=hard";

#[test]
fn the_status_comes_first_then_the_position_and_the_legal_moves() {
    assert_eq!(
        Game::at(&format!("{ROUND}&lang=en&moves=dd")).status(),
        "Your turn. Thief at row 1, cell 3. Guard at row 2, cell 2, distance 2. \
         Gate at row 4, cell 6, distance 4. You can go: A left to row 1, cell 2; \
         D right to row 1, cell 4; X down-right to row 2, cell 3 (next to the guard). \
         Hard · Moves 2 · Par 8. Seed: 482913. Wins: 0."
    );
    let status = Game::at(&format!("{ROUND}&moves=zedddxx")).status();
    assert!(status.starts_with("你的回合。 小偷在第 3 行第 6 格。"), "{status}");
    assert!(status.contains("X 向右下，到第 4 行第 6 格（城门）"), "{status}");
}

#[test]
fn the_status_begins_with_words_that_are_on_the_screen_at_every_moment() {
    for outcome in [Outcome::Escaped, Outcome::Caught, Outcome::Trapped] {
        let seed = seed_where(Difficulty::Normal, |play| play.outcome() == Some(outcome));
        let mut game = Game::in_round(seed, Difficulty::Normal);
        let mut heard = Vec::new();
        for cell in crate::support::way_to(game.play(), outcome).unwrap() {
            game.click_at(game.tile(cell).centre());
            for _ in 0..10 {
                heard.push(game.frame.narration.status[0].trim_end_matches('。').to_owned());
                game.assert_shows(&[heard.last().unwrap()]);
                game.wait(0.1);
            }
        }
        let result = ["成功逃脱！", "你被抓住了", "你已无路可走"][outcome as usize];
        assert_eq!((&*heard[0], &**heard.last().unwrap()), ("官兵逼近中", result));
    }
}

#[test]
fn refusals_the_difficulty_and_the_focus_are_told() {
    let mut game = Game::at(&format!("{ROUND}&lang=en"));
    game.press(Key::Letter('w'));
    assert!(game.status().starts_with("Your turn. You can only move to a linked cell. Thief"));
    game.press(Key::Tab);
    assert!(game.status().ends_with("Focus: Undo."));
    [Key::Escape, Key::Up].into_iter().for_each(|key| game.press(key));
    assert!(game.status().starts_with("Hex Chase. Lure"));
    assert!(game.status().contains("Difficulty: Normal") && game.status().contains("resumes"));
}

#[test]
fn the_map_has_a_line_for_each_cell_and_the_targets_lie_where_things_are_drawn() {
    let game = Game::at(&format!("{ROUND}&lang=en"));
    let narration = &game.frame.narration;
    assert_eq!(narration.map.len(), game.play().round().puzzle().map().cells().len());
    assert_eq!(
        narration.map[0],
        "From row 1, cell 1: D right to row 1, cell 2; Z down-left to row 2, cell 1"
    );
    let (cells, buttons) = narration.targets.split_at(2);
    let tiles = game.play().legal_moves().iter().map(|cell| game.tile(cell));
    assert!(cells.iter().map(|&(_, area)| area).eq(tiles));
    let [labelled @ .., (_, menu), (_, settings)] = buttons else { panic!("there are no buttons") };
    assert_eq!(labelled.len(), 5);
    assert!(labelled.iter().all(|(name, area)| area.contains(game.find(name))));
    assert!(menu.contains(game.sprites(art::MENU)[0].centre()));
    assert!(settings.contains(game.sprites(art::GEAR)[0].centre()));
}
