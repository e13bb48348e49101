//! Moving the thief, and what the screen says about it.

use hex_chase::chase::{Cell, Difficulty, Play};
use hex_chase::hex::Direction;
use hex_chase::screens::art;
use hex_chase::ui::{Cursor, Event, Key, Point, Shape, Sprite};

use crate::support::{Game, seed_where, way_until};

fn game() -> Game {
    Game::in_round(42, Difficulty::Hard)
}

fn solution(game: &Game) -> Vec<Cell> {
    game.play().round().solution().iter().map(|at| at.thief).collect()
}

fn stands_on(game: &Game, figure: Sprite, cell: Cell) -> bool {
    game.sprites(figure)[0].centre().distance(game.tile(cell).centre()) < 0.01
}

#[test]
fn a_round_opens_with_its_count_seed_status_and_par() {
    let game = game();
    let progress = format!("困难 · 已走 0 步 · 目标 {} 步", game.play().round().par());
    game.assert_shows(&["你的回合", &progress]);
    let (wins, seed) = (game.find("成功次数：0"), game.find("当前 seed：42"));
    assert!(wins.x < 150.0 && wins.y < 40.0 && seed.x > 810.0 && seed.y < 40.0);
}

#[test]
fn the_thief_slides_and_then_the_guard() {
    let mut game = game();
    let (start, next) = (game.play().position(), game.play().round().solution()[0]);
    game.click_at(game.tile(next.thief).centre());

    game.wait(0.08);
    assert!(
        !stands_on(&game, art::THIEF, start.thief) && !stands_on(&game, art::THIEF, next.thief)
    );
    assert!(stands_on(&game, game.guard(), start.guard));
    game.wait(0.17);
    assert!(stands_on(&game, art::THIEF, next.thief));
    assert!(
        !stands_on(&game, game.guard(), start.guard) && !stands_on(&game, game.guard(), next.guard)
    );
    game.assert_shows(&["官兵逼近中"]);
    assert_eq!(game.frame.wake, Some(game.now));

    game.settle();
    assert!(stands_on(&game, game.guard(), next.guard));
    let progress = format!("困难 · 已走 1 步 · 目标 {} 步", game.play().round().par());
    game.assert_shows(&["你的回合", &progress]);
    assert_eq!(game.frame.wake, None);
}

#[test]
fn only_the_legal_moves_are_marked() {
    let mut game = game();
    game.click_cell(solution(&game)[0]);
    let marked = |cell| {
        let is_mark = |shape: &Shape| matches!(shape, Shape::Box { area, .. } if area.centre().distance(game.tile(cell).centre()) < 0.01);
        game.frame.scene.shapes.iter().any(is_mark)
    };
    let cells = game.play().round().puzzle().map().cells().iter();
    assert!(cells.filter(|&cell| marked(cell)).eq(game.play().legal_moves().iter()));
}

#[test]
fn hovering_rings_the_cell_and_changes_the_cursor() {
    let mut game = game();
    let tile = game.tile(solution(&game)[0]);
    game.send([Event::PointerMoved(tile.centre())]);
    assert_eq!(game.sprites(art::RING)[0], tile);
    assert_eq!(game.frame.cursor, Cursor::Hand);
    game.send([Event::PointerMoved(Point::new(5.0, 300.0))]);
    assert_eq!(game.sprites(art::RING), []);
}

#[test]
fn a_click_on_any_unlinked_cell_is_refused_with_the_reason() {
    let mut game = game();
    let play = game.play().clone();
    for cell in play
        .round()
        .puzzle()
        .map()
        .cells()
        .iter()
        .filter(|&cell| !play.legal_moves().contains(cell) && cell != play.position().thief)
    {
        let hex = |cell| play.round().puzzle().map().hex(cell);
        let reason = match hex(play.position().thief).direction_to(hex(cell)) {
            Some(_) => "只能移动到相邻格：那里没有木桥",
            None => "只能移动到相邻格",
        };
        game.click_cell(cell);
        game.assert_shows(&[reason]);
        assert_eq!(game.play(), &play);
        game.wait(game.frame.wake.expect("the notice goes by itself") - game.now + 1e-6);
        assert!(!game.shows(reason));
    }
}

#[test]
fn the_gaps_round_a_tile_count_as_that_tile_and_the_sky_as_nothing() {
    for degrees in (0..360).step_by(30) {
        let mut game = game();
        let (cell, angle) = (solution(&game)[0], (degrees as f32).to_radians());
        let reach = if degrees % 60 == 0 { 0.49 } else { 0.57 } * game.tile(cell).w;
        game.click_at(game.tile(cell).centre() + Point::new(angle.cos(), angle.sin()) * reach);
        assert_eq!(game.play().moves(), [cell], "{degrees} degrees");
    }
    let mut game = game();
    game.click_at(Point::new(5.0, 300.0));
    assert!(game.play().moves().is_empty() && !game.shows("只能移动到相邻格"));
}

#[test]
fn clicks_during_the_slide_are_neither_lost_nor_misplaced() {
    for pause in [0.0, 0.05, 0.2, 0.33] {
        let mut game = game();
        let way = solution(&game);
        for &cell in &way {
            game.click_at(game.tile(cell).centre());
            game.wait(pause);
        }
        assert_eq!(game.play().moves(), way);
        game.settle();
        game.assert_shows(&["成功逃脱！", "成功次数：1"]);
    }
}

#[test]
fn a_double_click_on_a_cell_is_one_quiet_move() {
    let mut game = game();
    let at = game.tile(solution(&game)[0]).centre();
    game.click_at(at);
    game.wait(0.45);
    game.click_at(at);
    assert_eq!(game.play().moves().len(), 1);
    assert!(!game.shows("只能移动到相邻格"));
}

#[test]
fn a_press_that_is_dragged_off_its_cell_is_no_move() {
    let mut game = game();
    let [open, thief] =
        [solution(&game)[0], game.play().position().thief].map(|cell| game.tile(cell).centre());
    game.send([
        Event::PointerDown(open),
        Event::PointerUp(thief),
        Event::PointerDown(thief),
        Event::PointerUp(open),
    ]);
    assert!(game.play().moves().is_empty());
}

#[test]
fn keys_move_retry_and_start_a_new_round() {
    let mut game = game();
    let map = game.play().round().puzzle().map().clone();
    let thief = game.play().position().thief;
    let blocked = Direction::ALL.into_iter().find(|&side| map.follow(thief, side).is_none());
    game.press(Key::Letter(blocked.unwrap().key()));
    game.assert_shows(&["只能移动到相邻格"]);

    for cell in solution(&game) {
        let key = map.direction(game.play().position().thief, cell).unwrap().key();
        game.type_text(&key.to_string());
    }
    game.settle();
    game.assert_shows(&["成功逃脱！"]);
    game.press(Key::Letter('r'));
    assert_eq!((game.seed(), game.play().moves().len()), (42, 0));
    game.press(Key::Letter('n'));
    assert_ne!(game.seed(), 42);
}

#[test]
fn a_guard_who_misses_is_said_to_have_missed() {
    let mut game =
        Game::in_round(seed_where(Difficulty::Easy, Play::guard_missed), Difficulty::Easy);
    for cell in way_until(game.play(), Play::guard_missed).unwrap() {
        assert!(!game.shows("好险，官兵扑空了！"));
        game.click_cell(cell);
    }
    game.assert_shows(&["好险，官兵扑空了！", "你的回合"]);
}

#[test]
fn with_reduced_motion_nothing_slides_and_a_double_click_still_counts_once() {
    for size in [(320.0, 480.0), (390.0, 600.0), (960.0, 680.0)] {
        for seed in 0..20 {
            let mut game = Game::in_round(seed, Difficulty::Hard);
            (game.size, game.host.reduced_motion) = (size, true);
            game.settle();
            let way = solution(&game);
            for &cell in &way {
                let at = game.tile(cell).centre();
                game.click_at(at);
                let at_once = game.frame.scene.clone();
                assert_eq!(game.frame.wake, None);
                game.wait(0.2);
                game.click_at(at);
                assert!(game.frame.scene == at_once, "seed {seed} at {size:?}");
            }
            assert_eq!((game.seed(), game.play().moves()), (seed, &way[..]));
            game.assert_shows(&["成功逃脱！", "成功次数：1"]);
        }
    }
}
