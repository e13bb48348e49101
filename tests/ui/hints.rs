//! Hints, and the guard's answers to a move that is pointed at.

use hex_chase::chase::{Cell, Outcome, Play};
use hex_chase::screens::art;
use hex_chase::screens::chase::coach::words::Advice;
use hex_chase::ui::font::Font;
use hex_chase::ui::{Context, Event, Key, Sprite};

use crate::sketch::DEEP;
use crate::support::{Game, ROUND, has_no_sure_escape};
use crate::tidy::assert_tidy;
use crate::tour::LANGUAGES;

/// A move to which the guard has three answers.
fn fork(play: &Play) -> Option<(Cell, Vec<(Cell, f64)>)> {
    let mut moves = play.legal_moves().iter().map(|to| (to, play.answers(to)));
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

/// Forced moves lead towards a ring of five, which needs an odd gap.
const RING_OF_FIVE: &str = "?lang=en&map=m1sqfuc33igbna3yztma78gm3ctnpe";
/// The shortest way to its lure's cell loses.
const FAR_LURE: &str = "?lang=en&map=m1ijs3322hc742223842riek62qgvi";

/// Presses the key of the first arrow that a screen reader is told of.
fn take_first_arrow(game: &mut Game) {
    let status = game.status();
    let (_, arrows) = status.split_once("rrows: ").expect("the hint has arrows");
    game.keys(&arrows[..1].to_lowercase());
}

#[test]
fn hints_come_in_steps_the_idea_then_its_place_then_the_route() {
    let mut game = Game::at(RING_OF_FIVE);
    game.keys("h");
    game.assert_says(&["Hint 1/3: a lasso. His distance is even, and a ring of 5 makes it odd"]);
    assert_eq!(game.cells_under(art::RING), []);
    game.keys("h");
    game.assert_says(&[
        "Hint 2/3: take a shortest way to '?' and watch him. The ring is for later",
        "at the question mark: row 4, cell 2",
        "The lit ring, in order: row 5, cell 1; row 5, cell 2; row 5, cell 3; row 6, cell 2",
    ]);
    assert_eq!(game.cells_under(art::RING).len(), 6);
    for _ in 0..2 {
        game.keys("h");
        game.assert_says(&[
            "Hint 3/3: take the gold arrows. If he answers as drawn, the white come next",
            "Gold arrows: D right to row 2, cell 3; X down-right",
            "His ghost is at row 3, cell 3",
            "White arrows: A left",
        ]);
        assert_eq!(game.cells_under(game.guard()).len(), 2);
    }
}

#[test]
fn the_marks_stay_while_the_player_follows_them_and_go_when_he_does_not() {
    let mut game = Game::at(FAR_LURE);
    game.keys("hh");
    game.assert_says(&["Hint 2/3: take the arrows", "The exclamation mark is at row 1, cell 2"]);
    take_first_arrow(&mut game);
    game.assert_says(&["Hint 2/3", "Moves 1"]);
    assert_ne!(game.sprites(Sprite::LINE), []);
    for keys in ["z", "u"] {
        game.keys(keys);
        assert!(!game.status().contains("Hint 2/3") && game.sprites(Sprite::LINE).is_empty());
    }
    // The same plan goes on where it was, and the next begins with its idea.
    game.keys("h");
    game.assert_says(&["Hint 3/3: take the gold arrows, then the white"]);
    (0..7).for_each(|_| take_first_arrow(&mut game));
    game.assert_says(&["Hint 3/3: follow the arrows. You can be out in 2 moves"]);
    game.keys("h");
    game.assert_says(&["Hint 1/3: no trick is needed"]);
}

#[test]
fn the_arrows_of_one_hint_lead_all_the_way_out_even_from_further_away_than_par() {
    for address in [&format!("{ROUND}&moves=dd"), DEEP, RING_OF_FIVE] {
        let mut game = Game::at(address);
        game.keys("hhh");
        while game.play().outcome().is_none() {
            assert!(game.moves() < 20);
            take_first_arrow(&mut game);
        }
        assert_eq!(game.play().outcome(), Some(Outcome::Escaped));
    }
}

#[test]
fn every_hint_fits_two_lines_on_the_narrowest_phone() {
    let first = Advice::ALL.iter().position(|&it| it == Advice::Lure).unwrap();
    let last = Advice::ALL.iter().position(|&it| it == Advice::RouteIfGhost).unwrap();
    for cx in LANGUAGES.map(Context::plain) {
        for &phrase in &Advice::ALL[first..=last] {
            let ends_in_more =
                matches!(phrase, Advice::Watch | Advice::ArrowsThenWatch | Advice::Follow);
            let value = if ends_in_more { cx.say(Advice::RingIsForLater) } else { "24".into() };
            let hint = cx.fill(Advice::HintStep, &[&3, &cx.fill(phrase, &[&value])]);
            // Each line has 288 points, and the first may lose a word's width at its end.
            assert!(Font::regular(15.0).width(&hint) < 2.0 * 288.0 - 40.0, "{hint}");
        }
    }
}

#[test]
fn the_marks_of_a_hint_are_tidy_on_a_small_phone_with_large_text() {
    for address in [RING_OF_FIVE, FAR_LURE] {
        let mut game = Game::at(address);
        game.size = (320.0, 568.0);
        game.host.larger_text = 50;
        for _ in 0..3 {
            game.keys("h");
            assert_tidy(&game);
        }
    }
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
    game.keys("h");
    game.assert_says(&["Hint 1/3"]);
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

#[test]
fn the_ring_stays_lit_when_the_player_comes_to_it() {
    let mut game = Game::at(RING_OF_FIVE);
    game.keys("hhdxaza");
    game.assert_says(&["Hint 2/3", "ring of 5", "The lit ring"]);
    assert!(game.cells_under(art::RING).len() >= 5);
}
