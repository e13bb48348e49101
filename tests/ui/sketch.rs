//! Sketching a route, and the stars of a round that needs one.

use hex_chase::chase::{Cell, Play, Sketch};
use hex_chase::screens::{art, sounds};
use hex_chase::ui::{Event, Key, Point};

use crate::support::{Disk, Game, ROUND};

/// A deep round with a lure and a fork, and its solution.
pub const DEEP: &str = "?map=m1sxb5323q88yj396qbihaqjt8cgyz&lang=en";
pub const DEEP_WIN: &str = "eddzezxeed";

fn drag(game: &mut Game, down: fn(Point) -> Event, cells: &[Cell]) {
    let points = Vec::from_iter(cells.iter().map(|&cell| game.tile(cell).centre()));
    game.send([down(points[0])]);
    for pair in points.windows(2) {
        (1..=6).for_each(|part| {
            game.send([Event::PointerMoved(pair[0].towards(pair[1], part as f32 / 6.0))])
        });
    }
    game.send([Event::PointerUp(points[points.len() - 1])]);
    game.settle();
}

fn way(game: &Game) -> Vec<Cell> {
    Play::solved(game.play().round().clone()).positions().map(|at| at.thief).collect()
}

#[test]
fn a_drag_from_the_thief_sketches_and_moves_nothing_on_the_board_or_in_storage() {
    for (down, size) in
        [(Event::FingerDown as fn(_) -> _, (320.0, 440.0)), (Event::PointerDown, (960.0, 680.0))]
    {
        let disk = Disk::default();
        let mut game = Game::visiting(disk.launch(), DEEP, None);
        game.size = size;
        game.settle();
        let (way, board, files) =
            (way(&game), game.sprites(art::TILE), disk.files.borrow().clone());
        drag(&mut game, down, &way[..3]);
        drag(&mut game, down, &way[2..6]);
        game.assert_says(&["Sketching", "Moves sketched: 5"]);

        let start = game.play().position();
        let mut sketch = Sketch::new(game.play());
        way[1..6].iter().for_each(|&cell| sketch.step(cell).unwrap());
        assert_eq!(game.cells_under(art::THIEF), [start.thief, way[5]]);
        assert_eq!(game.cells_under(game.guard()), [start.guard, sketch.position().guard]);
        assert_eq!(
            (game.moves(), game.sprites(art::TILE), &*disk.files.borrow()),
            (0, board, &files)
        );

        drag(&mut game, down, &way[..2]);
        game.assert_says(&["Moves sketched: 1"]);
    }
}

#[test]
fn a_stroke_may_jump_a_cell_of_a_straight_run_but_a_cut_corner_adds_no_move() {
    let mut game = Game::at(DEEP);
    let [start, first, second, third, ..] =
        Vec::from_iter(way(&game).iter().map(|&it| game.tile(it).centre()))[..]
    else {
        panic!("the solution is longer")
    };
    game.send([Event::FingerDown(start), Event::PointerMoved(start.towards(first, 0.53))]);
    game.assert_says(&["Trace a route"]);
    game.send([first, third].map(Event::PointerMoved));
    game.assert_says(&["Moves sketched: 3"]);
    game.send([Event::PointerMoved(third.towards(second, 0.53)), Event::PointerLost]);
    game.assert_says(&["Moves sketched: 3"]);
}

#[test]
fn keys_and_taps_sketch_too_and_a_reader_is_told_of_the_ghosts() {
    let mut game = Game::at(DEEP);
    let real = game.status();
    game.keys("pedd");
    game.choose("Z down-left");
    game.assert_says(&[
        "Moves sketched: 4. A ? marks where else he may go",
        "The guard may also go to: row",
        "Thief at row 4, cell 3",
    ]);
    assert!(game.shows("?") && game.moves() == 0);
    game.keys("uud");
    game.keys("d");
    game.assert_says(&["This loses at move 4"]);
    game.choose("Walk it");
    game.press(Key::Escape);
    assert_eq!(game.status().split("Thief").last(), real.split("Thief").last());
}

#[test]
fn a_sketch_can_be_walked_until_the_guard_goes_another_way_and_costs_no_star() {
    let mut game = Game::at(ROUND);
    game.keys(&format!("p{}", game.winning_keys()));
    game.assert_says(&["This reaches the gate. Moves: 8"]);
    game.press(Key::Enter);
    assert_eq!(game.heard.last(), Some(&sounds::STEP));
    game.wait(5.0);
    assert_eq!((game.stars(), game.heard.last()), (3, Some(&sounds::ESCAPE)));

    // The first round of these in which the dice differ from the ghost.
    let stops_short = |seed| {
        let mut game = Game::at(&format!("?seed={seed}&lang=en"));
        game.keys(&format!("p{}", &game.winning_keys()[..3]));
        game.press(Key::Enter);
        assert!(
            game.moves() == 3 || game.moves() == 0 || game.status().contains("He went another way")
        );
        (1..3).contains(&game.moves())
    };
    assert!((0..20).any(stops_short));
}

#[test]
fn a_streak_allows_a_sketch_and_its_step_back() {
    let mut game = Game::after(Disk::default().launch(), &["Streak", "New streak", "Sketch"]);
    game.keys(&game.winning_keys()[..2]);
    game.choose("Step back");
    game.assert_says(&["Moves sketched: 1"]);
}
