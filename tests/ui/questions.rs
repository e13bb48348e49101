//! A catch, a build and a cut at the table, in the review, in rated play and in the editor.

use hex_chase::chase::{
    Bridge, Coach, Draft, Lesson, MapCode, Outcome, Plan, Play, Question, QuestionCatalogue,
    QuestionEntry, Round, RoundId, Setup, Verdict, moves,
};
use hex_chase::screens::art;
use hex_chase::store::{Profile, decode};
use hex_chase::ui::{Event, Key, Point};

use crate::support::{Disk, Game, launch, way_until};

/// The first round of a question in the catalogue.
pub fn code(question: Question) -> MapCode {
    QuestionCatalogue::built_in()
        .iter()
        .map(|it| it.code())
        .find(|it| it.question() == question)
        .unwrap()
}

pub fn address(question: Question) -> String {
    format!("?map={}&lang=en", code(question))
}

/// The address of a play that has ended in a loss, after a wrong bridge where it has one.
pub fn lost(question: Question) -> String {
    let mut play = Play::new(Round::of_code(code(question)).unwrap());
    wrong_bridge(&play).inspect(|&bridge| play.change(bridge).unwrap());
    let way = way_until(&play, |it| it.outcome().is_some() && !it.is_solved()).unwrap();
    way.into_iter().for_each(|cell| play.step(cell).unwrap());
    format!("{}&moves={}", address(question), moves::of(&play))
}

fn wrong_bridge(play: &Play) -> Option<Bridge> {
    play.puzzle().candidates().into_iter().find(|&it| Some(it) != play.round().answer())
}

fn middle(game: &Game, bridge: Bridge) -> Point {
    let [a, b] = bridge.ends().map(|end| game.tile(end).centre());
    a.towards(b, 0.5)
}

fn tap(game: &mut Game, bridge: Bridge) {
    let at = middle(game, bridge);
    game.send([Event::FingerDown(at), Event::PointerUp(at)]);
    game.settle();
}

/// Plays the rest of the solution by the pointer.
pub fn solve(game: &mut Game) {
    let solved = Play::solved(game.play().round().clone());
    if game.play().awaits_bridge() {
        tap(game, solved.bridge().unwrap());
    }
    solved.moves()[game.moves()..].iter().for_each(|&cell| game.click_cell(cell));
}

#[test]
fn each_question_says_what_it_asks_and_is_won_by_the_pointer_for_three_stars_and_shared() {
    let calls = [
        ("Catch the thief", "You caught him!"),
        ("Build one bridge", "You escaped!"),
        ("Cut one bridge", "You escaped!"),
    ];
    let mut skies = vec![Game::at("?seed=1").frame.scene.shapes[0].clone()];
    for (question, (call, result)) in Question::BEYOND_ESCAPE.into_iter().zip(calls) {
        let mut game = Game::at(&address(question));
        game.assert_shows(&[call]);
        assert!(!skies.contains(&game.frame.scene.shapes[0]));
        skies.push(game.frame.scene.shapes[0].clone());
        solve(&mut game);
        game.assert_says(&[result, "Stars: 3 of 3"]);
        game.choose("Share");
        let shared = game.copied.pop().unwrap();
        assert!(
            shared.contains(&call[..3]) && shared.ends_with(&format!("?map={}", code(question))),
            "{shared}"
        );

        let mut friend = Game::at("?lang=en");
        friend.send([Event::Text(shared), Event::Key(Key::Enter)]);
        assert_eq!(friend.play(), &Play::new(game.play().round().clone()));
        game.choose("Next round");
        assert!(game.play().question() == question && game.play().round() != friend.play().round());
    }
}

#[test]
fn every_candidate_takes_a_tap_at_its_middle_and_has_a_name_and_undo_takes_it_back() {
    for question in [Question::Build, Question::Cut] {
        let mut game = Game::at(&address(question));
        game.size = (320.0, 568.0);
        game.settle();
        let candidates = game.play().puzzle().candidates();
        let named = game.frame.narration.targets.iter().filter(|it| it.0.contains(" between row "));
        assert_eq!(named.count(), candidates.len());
        game.keys("dazx");
        game.assert_says(&["Pick a bridge first"]);
        for cell in game.play().puzzle().map().cells().iter() {
            game.click_cell(cell);
            assert!(game.play().awaits_bridge());
        }
        let bridges = game.sprites(art::BRIDGE).len();
        for bridge in candidates {
            tap(&mut game, bridge);
            assert_eq!(
                (game.play().bridge(), game.sprites(art::BRIDGE).len().abs_diff(bridges)),
                (Some(bridge), 1)
            );
            game.assert_says(&["Now escape", "between row"]);
            game.choose("Undo");
            assert!(game.play().awaits_bridge());
        }
    }
}

#[test]
fn keys_alone_solve_each_question() {
    for question in Question::BEYOND_ESCAPE {
        let mut game = Game::at(&address(question));
        let solved = Play::solved(game.play().round().clone());
        if let Some(place) =
            game.play().puzzle().candidates().iter().position(|&it| Some(it) == solved.bridge())
        {
            (0..=place).for_each(|_| game.press(Key::Right));
            game.assert_says(&["between row"]);
            game.press(Key::Enter);
        }
        game.keys(&moves::keys(solved.puzzle(), solved.moves().iter().copied()));
        assert_eq!(game.play(), &solved);
    }
}

#[test]
fn a_half_played_round_comes_back_by_a_reload_by_resume_and_by_its_address_on_another_device() {
    for question in Question::BEYOND_ESCAPE {
        let disk = Disk::default();
        let mut game = Game::visiting(disk.launch(), &address(question), None);
        let solved = Play::solved(game.play().round().clone());
        for with_move in [false, true] {
            match solved.bridge() {
                Some(bridge) if !with_move => tap(&mut game, bridge),
                _ => game.click_cell(solved.moves()[game.moves()]),
            }
            assert_eq!(game.reloaded(disk.launch()).play(), game.play());
            assert_eq!(Game::after(disk.launch(), &["Resume"]).play(), game.play());
            let mut other = Game::at(game.frame.query.as_ref().unwrap());
            assert_eq!(other.play(), game.play());
            solve(&mut other);
            other.assert_says(&["Stars: 2 of 3"]);
        }
    }
}

#[test]
fn a_link_that_solves_a_round_shows_neither_its_bridge_nor_its_moves() {
    for question in Question::BEYOND_ESCAPE {
        let fresh = Game::at(&address(question));
        let solved = moves::of(&Play::solved(fresh.play().round().clone()));
        let mut game = Game::at(&format!("{}&moves={solved}", address(question)));
        game.assert_says(&["Someone", "Can you do it?"]);
        assert!(
            !game.status().contains("You have")
                && game.frame.narration.map == fresh.frame.narration.map
        );
        assert_eq!(game.sprites(art::BRIDGE).len(), fresh.sprites(art::BRIDGE).len());
        game.choose("Play from the start");
        assert_eq!(game.play(), fresh.play());
    }
}

#[test]
fn hints_go_from_the_idea_to_its_place_to_the_answer_and_cost_the_third_star() {
    let steps = [
        ["Hint 1/3", "step to '!'", "You can catch him in"],
        ["closes a ring of", "one end", "The star is between"],
        ["part of a ring of", "one end", "The star is between"],
    ];
    for (question, steps) in Question::BEYOND_ESCAPE.into_iter().zip(steps) {
        let mut game = Game::at(&address(question));
        for words in steps {
            game.keys("h");
            game.assert_says(&[words]);
        }
        if let Some(answer) = game.play().round().answer() {
            assert!(game.sprites(art::STAR)[0].centre().distance(middle(&game, answer)) < 0.1);
            tap(&mut game, answer);
            assert!(game.sprites(art::STAR).is_empty());
            game.keys("h");
            game.assert_says(&["Hint 1/3"]);
        }
        solve(&mut game);
        game.assert_says(&["Stars: 2 of 3"]);
    }
}

#[test]
fn a_hint_after_a_wrong_bridge_or_a_slip_offers_the_way_back() {
    let mut game = Game::at(&address(Question::Build));
    let wrong = wrong_bridge(game.play()).unwrap();
    tap(&mut game, wrong);
    game.keys("h");
    game.assert_says(&["This is the wrong bridge"]);
    game.choose("Go back");
    assert!(game.play().awaits_bridge());

    let mut game = Game::at(&address(Question::Catch));
    let slipped = |play: &Play| {
        play.outcome().is_none()
            && Coach::new(play.puzzle()).verdicts(play).last() == Some(&Verdict::Slip)
    };
    game.walk_until(slipped);
    let moves = game.moves();
    game.keys("h");
    game.assert_says(&["No sure catch"]);
    game.keys("h");
    assert_eq!(game.moves(), moves - 1);
}

#[test]
fn the_review_of_a_loss_shows_on_the_board_why_it_failed() {
    let mut game = Game::at(&lost(Question::Catch));
    game.assert_says(&["He got out", "A sure catch takes"]);
    game.keys("v");
    game.wait(10.0);
    game.assert_says(&["let him go. He goes", "It may go on so"]);
    assert!(game.sprites(art::THIEF).len() == 2);
    game.keys("s");
    game.press(Key::End);
    game.assert_says(&["You caught him!"]);

    for question in [Question::Build, Question::Cut] {
        let mut game = Game::at(&lost(question));
        game.assert_says(&["That was the wrong bridge"]);
        game.keys("v");
        game.wait(10.0);
        game.assert_says(&["This is the wrong bridge", "It may go on so", "The star is between"]);
        let answer = middle(&game, game.play().round().answer().unwrap());
        assert!(game.sprites(art::STAR).iter().any(|it| it.centre().distance(answer) < 0.1));
        game.keys("p");
        assert!(game.play().awaits_bridge());
        solve(&mut game);
        game.keys("vp");
        assert_eq!((game.play().bridge(), game.moves()), (game.play().round().answer(), 0));
    }
}

#[test]
fn a_wrong_bridge_that_leads_in_a_circle_says_so() {
    let circles = |play: &Play| play.positions().filter(|&at| at == play.position()).count() > 1;
    let with_way = |entry: &QuestionEntry| {
        let mut play = Play::new(Round::of_code(entry.code())?);
        play.change(wrong_bridge(&play)?).unwrap();
        way_until(&play, circles)
            .map(|_| format!("?map={}&moves={}&lang=en", entry.code(), moves::of(&play)))
    };
    let mut game = Game::at(&QuestionCatalogue::built_in().iter().find_map(with_way).unwrap());
    assert!(!game.status().contains("wrong bridge"));
    game.walk_until(circles);
    game.assert_says(&["He holds you off for good"]);
}

#[test]
fn a_catch_counts_down_to_dawn_and_then_is_lost() {
    let mut game = Game::at(&format!(
        "?map={}&lang=en",
        MapCode::of(Round::of_lesson(Lesson::Catch).puzzle()).unwrap()
    ));
    game.assert_says(&["Dawn in 7"]);
    game.walk_until(|play| {
        play.moves().len() == 7
            && play.outcome() == Some(Outcome::Escaped)
            && play.position().thief != play.puzzle().exit()
    });
    game.assert_says(&["Dawn: he is gone", "Dawn · Moves 7"]);
    game.keys("u");
    game.assert_says(&["Catch the thief", "Dawn in 1"]);
}

#[test]
fn a_sketch_of_a_catch_is_dragged_from_the_guard_and_walked_and_one_before_a_bridge_cannot_be() {
    let mut game = Game::at(&address(Question::Catch));
    let solved = Play::solved(game.play().round().clone());
    game.send([Event::FingerDown(game.tile(game.play().own_cell()).centre())]);
    solved
        .moves()
        .iter()
        .for_each(|&cell| game.send([Event::PointerMoved(game.tile(cell).centre())]));
    game.send([Event::PointerUp(game.tile(solved.own_cell()).centre())]);
    game.settle();
    game.assert_says(&["This catches him"]);
    game.choose("Walk it");
    assert_eq!(game.play(), &solved);

    let mut game = Game::at(&address(Question::Cut));
    let (puzzle, thief) = (game.play().puzzle().clone(), game.play().own_cell());
    game.keys("p");
    game.click_cell(puzzle.map().linked(thief).iter().next().unwrap());
    assert!(game.status().contains("No bridge is changed") || game.status().contains("This loses"));
    game.choose("Walk it");
    assert!(!game.play().has_begun());
}

#[test]
fn a_lesson_is_offered_by_its_round_answers_a_wrong_try_and_leads_back() {
    for (question, name) in Question::BEYOND_ESCAPE.into_iter().zip(["Catch", "Build", "Cut"]) {
        let disk = Disk::default();
        let mut game = Game::after(disk.launch(), &["Rated play", name]);
        let round = game.play().round().id();
        game.choose("Lesson");
        assert_eq!(game.play().round().id(), RoundId::Lesson(Lesson::of(question)));
        match wrong_bridge(game.play()) {
            Some(bridge) => tap(&mut game, bridge),
            None => game.walk_until(|play| play.outcome().is_none() && Plan::of(play).is_none()),
        }
        game.assert_says(&["Undo takes"]);
        game.keys("uuuu");
        game = game.reloaded(disk.launch());
        solve(&mut game);
        game.choose("Go on");
        assert_eq!(game.play().round().id(), round);
        game.assert_says(&["Your rating 1000"]);
        game.choose_all(&["Give up", "Lesson", "Skip"]);
        assert_eq!(game.play().round().id(), round);
    }
}

#[test]
fn in_rated_play_a_bridge_can_be_taken_back_until_the_first_move_and_the_result_is_kept_by_question()
 {
    let disk = Disk::default();
    let mut game = Game::after(disk.launch(), &["Rated play", "Build"]);
    let wrong = wrong_bridge(game.play()).unwrap();
    tap(&mut game, wrong);
    game.choose("Undo");
    let solved = Play::solved(game.play().round().clone());
    tap(&mut game, solved.bridge().unwrap());
    game.click_cell(solved.moves()[0]);
    game.keys("u");
    game.assert_says(&["There is no Undo"]);
    solve(&mut game);
    game.assert_says(&["Won · Your rating"]);
    game.choose_all(&["Next round", "Give up", "Menu"]);
    assert!(game.offers("Build: wins 1, rounds 2") && game.offers("Cut: wins 0, rounds 0"));
    let profile = decode::<Profile>(&disk.files.borrow()["profile.json"]).unwrap();
    assert!(profile.rated.attempts().iter().all(|it| it.ask == Question::Build));
    game.choose("Missed 1");
    assert!(game.play().awaits_bridge());
}

/// The editor with a map in it, as after a reload.
pub fn editing(code: MapCode) -> Game {
    let bookmark = format!("chase\nchase-editor {}", String::from(Draft::of(code)));
    Game::visiting(launch(), "?lang=en", Some(&bookmark))
}

#[test]
fn the_editor_grades_a_map_for_each_question_and_shares_only_what_has_a_solution() {
    let mut verdicts = std::collections::BTreeSet::new();
    for text in include_str!("../data/questions-graded.jsonl").lines() {
        let sample: serde_json::Value = serde_json::from_str(text).unwrap();
        let board = serde_json::from_str::<Setup>(text).unwrap().validate().unwrap();
        let question: Question = sample["ask"].as_str().unwrap().parse().unwrap();
        let mut game = editing(MapCode::of(&board).unwrap());
        let has_escape = game.status().contains("Sure escape");
        game.keys(&"q".repeat(question as usize));
        let (verdict, is_playable) = match sample["answers"].as_array().map(Vec::len) {
            None if sample["par"].is_null() => ("No sure catch", false),
            None => ("Sure catch", true),
            Some(_) if has_escape => ("No change is needed", false),
            Some(0) => ("No answer", false),
            Some(1) => ("One answer", true),
            Some(_) => (" answers", true),
        };
        game.assert_says(&[verdict]);
        verdicts.insert(verdict);
        game.keys("s");
        let answers = sample["answers"].as_array().filter(|_| is_playable).map_or(0, Vec::len);
        assert_eq!(game.sprites(art::STAR).len(), answers);
        game.choose("Share");
        let link = format!("?map={}", MapCode::of(&board.asking(question)).unwrap());
        assert_eq!(game.copied.last().is_some_and(|it| it.ends_with(&link)), is_playable);
        let visitor = Game::at(&format!("{link}&lang=en"));
        assert_eq!(visitor.status().contains("This map has no solution"), !is_playable);
    }
    assert!(verdicts.len() >= 5, "{verdicts:?}");
}

#[test]
fn a_map_is_tried_out_with_its_question_and_comes_back_to_the_editor_unchanged() {
    let mut game =
        editing(MapCode::of(&code(Question::Cut).puzzle().asking(Question::Escape)).unwrap());
    game.keys("rqqqrp");
    game.assert_says(&["That is only for an escape"]);
    game.choose("Try it");
    solve(&mut game);
    game.choose("Edit");
    assert!(!game.status().contains("last draft"));
    assert!(game.frame.bookmark.ends_with(&String::from(Draft::of(code(Question::Cut)))));
}
