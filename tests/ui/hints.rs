//! Hints, and the guard's answers to a move that is pointed at.

use hex_chase::chase::{Cell, Coach, Outcome, Play};
use hex_chase::screens::art;
use hex_chase::ui::{Event, Key};

use crate::sketch::DEEP;
use crate::support::{Game, LOSS, ROUND, has_no_sure_escape};

/// A move to which the guard has three answers.
fn fork(play: &Play) -> Option<(Cell, Vec<(Cell, f64)>)> {
    let (puzzle, at) = (play.round().puzzle(), play.position());
    let mut moves = play.legal_moves().iter().map(|to| (to, Coach::answers(puzzle, at, to)));
    moves.find(|(_, answers)| answers.len() == 3)
}

/// The percentage that is written on each cell.
fn odds(game: &Game) -> Vec<(Cell, f64)> {
    let cells = game.play().round().puzzle().map().cells();
    let badge = |&(text, area): &(&str, hex_chase::ui::Rect)| {
        let cell = cells.iter().find(|&cell| game.tile(cell).contains(area.centre()))?;
        Some((cell, text.strip_suffix('%')?.parse().ok()?))
    };
    game.texts().iter().filter_map(badge).collect()
}

#[test]
fn hints_come_in_steps_the_idea_then_its_place_then_the_move() {
    let mut game = Game::at(DEEP);
    let marks = |game: &Game| [art::RING, art::STAR].map(|it| game.cells_under(it));
    let way = Vec::from_iter(game.play().round().solution().iter().map(|at| at.thief));
    game.keys("h");
    game.assert_says(&["Hint 1/3: a fork"]);
    assert_eq!(marks(&game), [[], []]);
    game.keys("h");
    game.assert_says(&["Hint 2/3: watch him from the marked cell", "Marked: row 4, cell 3"]);
    assert_eq!(marks(&game), [vec![way[3]], vec![]]);
    for _ in 0..2 {
        game.keys("h");
        game.assert_says(&[
            "Hint: go up-right. Moves needed: 10.",
            "Best move: E up-right to row 3",
        ]);
        assert_eq!(marks(&game), [[way[0]], [way[0]]]);
    }
    game.keys("e");
    assert!(marks(&game) == [[], []] && !game.status().contains("Hint:"));
    // The same plan goes on where it was, and the next begins with its idea.
    game.keys("h");
    game.assert_says(&["Hint: go right"]);
    game.keys("ddzh");
    game.assert_says(&["Hint 1/3: a lure"]);
}

#[test]
fn following_the_star_escapes_even_from_further_away_than_par() {
    let mut game = Game::at(&format!("{ROUND}&moves=dd"));
    game.keys("hhh");
    game.assert_says(&["Moves needed: 11"]);
    for _ in 0..11 {
        game.keys("hhh");
        game.click_cell(game.cells_under(art::STAR)[0]);
        if game.play().outcome().is_some() {
            break;
        }
    }
    assert_eq!(game.play().outcome(), Some(Outcome::Escaped));
}

#[test]
fn with_no_sure_escape_the_hint_says_so_and_offers_the_last_position_that_had_one() {
    let is_two_deep = |play: &Play| {
        let mut before = play.clone();
        before.go_back_to(play.moves().len().saturating_sub(1));
        play.moves().len() > 2 && has_no_sure_escape(play) && has_no_sure_escape(&before)
    };
    let mut game = Game::easy_until(is_two_deep);
    let mut wanted = game.play().clone();
    let lost = wanted.clone();
    while has_no_sure_escape(&wanted) {
        wanted.go_back_to(wanted.moves().len() - 1);
    }
    game.keys("h");
    game.assert_says(&["No sure escape. Go back to"]);
    assert_eq!((game.play(), game.sprites(art::STAR).len()), (&lost, 0));
    game.click("Go back");
    assert_eq!(game.play(), &wanted);
    game.assert_says(&["Hint 1/3"]);

    let mut game = Game::at(&format!("{ROUND}&moves={LOSS}"));
    game.keys("h");
    game.assert_shows(&["No sure escape. Go back to move 2?", "Go back"]);
    game.keys("h");
    game.assert_says(&["Your turn", "Hint 1/3", "Moves 2"]);
}

#[test]
fn the_mouse_over_a_move_shows_each_answer_with_its_odds() {
    let mut game = Game::easy_until(|play| fork(play).is_some());
    let (step, answers) = fork(game.play()).unwrap();
    game.send([Event::PointerMoved(game.tile(step).centre())]);
    let shown = odds(&game);
    assert_eq!((shown.len(), game.sprites(art::ARROW).len()), (3, 3));
    for ((cell, percent), (answer, chance)) in shown.into_iter().zip(answers) {
        assert!(cell == answer && (percent - 100.0 * chance).abs() <= 0.5);
        game.assert_says(&["the guard goes to: row", &format!(", {percent}%")]);
    }
    game.send([Event::PointerLost]);
    assert_eq!(odds(&game), []);
}

#[test]
fn a_long_press_shows_the_answers_and_never_moves() {
    for down in [Event::FingerDown, Event::PointerDown] {
        let mut game = Game::at(&format!("{ROUND}&moves=dd"));
        let [risky, safe] = ["X ", "A "].map(|name| game.target(name).centre());
        game.send([down(risky)]);
        game.wait(game.frame.wake.expect("the press becomes long by itself") - game.now);
        game.assert_shows(&["100%", "Danger: 100% chance of being caught"]);
        game.send([Event::PointerMoved(safe)]);
        game.assert_says(&["After A left"]);
        game.send([Event::PointerMoved(risky), Event::PointerUp(risky)]);
        assert_eq!(game.moves(), 2);

        // Nor where no frame came between the press and its end.
        game.send([down(safe)]);
        game.now += 0.5;
        game.send([Event::PointerUp(safe)]);
        assert_eq!(game.moves(), 2);
    }
}

#[test]
fn a_tap_shows_no_answers_and_moves() {
    let mut game = Game::at(ROUND);
    let at = game.target("Z ").centre();
    game.send([Event::FingerDown(at)]);
    game.wait(0.4);
    assert_eq!(odds(&game), []);
    game.send([Event::PointerUp(at)]);
    assert_eq!(game.moves(), 1);
}

#[test]
fn the_arrow_keys_point_at_each_move_in_turn_and_enter_makes_it() {
    let mut game = Game::at(&format!("{ROUND}&moves=dd"));
    for (key, way) in [
        (Key::Right, "D"),
        (Key::Right, "X"),
        (Key::Right, "A"),
        (Key::Right, "D"),
        (Key::Left, "A"),
    ] {
        game.send([Event::Key(key)]);
        game.assert_says(&[&format!("After {way} ")]);
    }
    game.press(Key::Enter);
    assert!(game.frame.query.as_ref().unwrap().ends_with("moves=dda"));
    game.press(Key::Enter);
    assert_eq!(game.moves(), 3);
}
