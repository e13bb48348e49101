//! The trail: its map, its stars, its locks and the way on.

use hex_chase::chase::{Outcome, Question, Stage};
use hex_chase::screens::Launch;
use hex_chase::ui::theme::GOLD;
use hex_chase::ui::{Event, Key, Language, Shape};
use serde_json::json;

use crate::support::{DAY, Disk, Game, NOON};

/// A player who has two stars on each of these rounds.
pub fn having(stages: impl Iterator<Item = Stage>) -> Disk {
    let mark = |stage: Stage| json!({"map": stage.code, "stars": 2, "day": 20_000, "effort": {}});
    let trail = Vec::from_iter(stages.map(mark));
    Disk::holding(json!({"version": 3, "tutorial_played": true, "trail": trail}).to_string())
}

/// He has them on the first so many rounds.
pub fn walker(rounds: usize) -> Disk {
    having(Stage::all().take(rounds))
}

/// He has them on the first so many of the old trail.
pub fn veteran(rounds: usize) -> Disk {
    having(Stage::all_old().take(rounds))
}

pub fn name(stage: Stage) -> String {
    format!("{}-{} {}", stage.chapter() + 1, stage.place() + 1, stage.name(Language::English))
}

fn stage(game: &Game) -> Option<(usize, usize)> {
    Stage::of(game.play().round().id()).map(|it| (it.chapter() + 1, it.place() + 1))
}

#[test]
fn the_whole_trail_can_be_walked_and_leads_past_each_ending_into_rated_play() {
    let disk = walker(0);
    let mut game = Game::after(disk.launch(), &["Continue"]);
    for wanted in Stage::all() {
        assert_eq!(game.play().round(), &wanted.round());
        game.assert_shows(&[&name(wanted)]);
        game.solve();
        assert_eq!(game.stars(), 3);
        let opens = format!("Chapter {} is open!", wanted.chapter() + 2);
        assert_eq!(game.shows(&opens), wanted.place() == 7 && wanted.chapter() < 7);
        game.press(Key::Enter);
        assert_eq!(game.screens().contains(&"chase-ending"), wanted.place() == 11);
        if wanted.place() == 11 {
            game.choose_all(&["Go on", "Continue"]);
        }
    }
    game.assert_says(&["Rated play · Moves 0"]);
    Game::after(disk.launch(), &["Trail"]).assert_shows(&["★ 288/288", "Chapter 8 · City wall"]);
    Game::after(disk.launch(), &["Continue"]).assert_says(&["Rated play", "Your rating 1000"]);
}

#[test]
fn a_chapter_opens_after_eight_wins_and_no_round_blocks() {
    let mut game = Game::after(walker(7).launch(), &["Trail", "Chapter 2", "2-1 "]);
    game.assert_says(&["Closed. Solve 1 more in chapter 1"]);
    assert_eq!(game.screens(), ["chase", "chase-trail"]);
    game.choose_all(&["Continue: 1-8", "Skip", "Skip", "Skip", "Skip", "Skip"]);
    assert_eq!(stage(&game), Some((1, 8)));
    game.choose("Skip");
    game.solve();
    game.choose("Menu");
    game.assert_says(&["Stars: 17 of 288", "Solved 8/12 · ★ 17/36"]);
    game.press(Key::Right);
    game.choose("2-5 ");
    assert_eq!(stage(&game), Some((2, 5)));
}

#[test]
fn the_map_has_every_chapter_and_the_first_round_of_each_has_a_few_words() {
    let mut game = Game::after(walker(95).launch(), &["Trail"]);
    let words = [
        "night pearl",
        "Make him choose",
        "loop of three",
        "long loop",
        "One idea",
        "monks",
        "Sketch",
        "paling",
    ];
    for (chapter, words) in words.into_iter().enumerate() {
        game.choose(&format!("Chapter {}", chapter + 1));
        let sky = game.frame.scene.shapes[0].clone();
        let first = name(Stage::at(chapter, 0));
        game.send([Event::PointerMoved(game.target(&first).centre())]);
        game.assert_shows(&[&first]);
        game.choose(&first);
        game.assert_says(&[&first, words]);
        assert_eq!(game.frame.scene.shapes[0], sky);
        game.go_back();
    }
}

#[test]
fn continue_goes_back_into_a_half_played_round_after_a_close_and_other_rounds() {
    let disk = walker(24);
    let mut game = Game::after(disk.launch(), &["Continue: 3-1"]);
    game.move_well();
    game.choose_all(&["Menu", "Start game"]);
    let mut game = Game::after(disk.launch(), &["Continue: 3-1"]);
    assert_eq!((stage(&game), game.moves()), (Some((3, 1)), 1));
    game.choose_all(&["Menu", "Trail", "Chapter 2", "2-2 ", "Skip"]);
    assert_eq!((stage(&game), game.moves()), (Some((3, 1)), 1));
}

#[test]
fn the_best_stars_stand() {
    let disk = walker(12);
    let stars_on = |days: f64, keys: &str| {
        let mut game =
            Game::after(Launch { utc: NOON + days * DAY, ..disk.launch() }, &["Trail", "2-1 "]);
        game.keys(&(keys.to_owned() + &game.winning_keys()));
        let won = game.stars();
        game.choose("Menu");
        (
            won,
            (1..=3).find(|stars| {
                game.offers(&format!("{}, stars {stars} of 3", name(Stage::at(1, 0))))
            }),
        )
    };
    assert_eq!(stars_on(0.0, "hhh"), (2, Some(2)));
    assert_eq!(stars_on(0.1, ""), (3, Some(3)));
    assert_eq!(stars_on(1.1, "h"), (2, Some(3)));
}

#[test]
fn progress_goes_by_map_code_and_keeps_what_the_list_no_longer_has() {
    let disk = Disk::holding(include_str!("../data/profile-3.json"));
    disk.put("chase.json", include_str!("../data/chase-2.json"));
    let mut game =
        Game::visiting(disk.launch(), &format!("?lang=en&map={}", Stage::at(2, 4).code), None);
    game.solve();
    game.choose_all(&["Menu", "Trail", "Chapter 3"]);
    let solved = format!("{}, stars 3 of 3", name(Stage::at(2, 4)));
    assert!(game.offers(&solved) && game.shows("★ 3/288"));
    let profile = String::from_utf8(disk.files.borrow()["profile.json"].clone()).unwrap();
    assert!(profile.contains(r#"{"map":"m1sxb5323q88yj396qbihaqjt8cgyz","stars":2"#), "{profile}");
}

#[test]
fn two_windows_keep_each_others_stars() {
    let disk = walker(0);
    let mut games = ["1-1 ", "1-2 "].map(|name| Game::after(disk.launch(), &["Trail", name]));
    games.iter_mut().for_each(Game::solve);
    games[0].send([Event::Stored]);
    games[0].choose("Menu");
    games[0].assert_shows(&["★ 6/288"]);
}

#[test]
fn a_hint_stays_with_its_attempt_however_and_whenever_that_is_resumed() {
    for (days, way_back) in [(0.1, "Continue"), (0.1, "Resume"), (1.0, "Continue"), (1.0, "Resume")]
    {
        let disk = walker(12);
        let mut game = Game::after(disk.launch(), &["Continue"]);
        game.keys("hhh");
        game.move_well();
        let mut game = Game::after(Launch { utc: NOON + days * DAY, ..disk.launch() }, &[way_back]);
        game.finish(Outcome::Escaped);
        assert_eq!(game.stars(), 2, "{way_back} after {days} days");
    }
}

#[test]
fn a_friends_link_to_a_late_round_does_not_move_continue() {
    let (disk, link) = (walker(14), format!("?lang=en&map={}", Stage::at(7, 6).code));
    let mut game = Game::visiting(disk.launch(), &link, None);
    Game::after(disk.launch(), &["Trail"])
        .assert_shows(&["Chapter 2 · Night market", &name(Stage::at(1, 2))]);
    game.solve();
    Game::after(disk.launch(), &[]).assert_shows(&[&name(Stage::at(1, 2))]);
    game.choose("Next round");
    assert_eq!(stage(&game), Some((2, 3)));
}

#[test]
fn a_friends_link_to_a_later_chapter_skips_neither_the_tutorial_nor_the_first_chapter() {
    for (disk, onward) in
        [(Disk::default(), "Tutorial".to_owned()), (walker(0), name(Stage::at(0, 0)))]
    {
        let link = format!("?map={}", Stage::at(1, 5).code);
        Game::visiting(disk.launch(), &link, None).solve();
        Game::after(disk.launch(), &[]).assert_shows(&[&onward]);
    }
}

#[test]
fn the_lesson_of_a_question_is_suggested_until_a_round_of_it_is_solved_and_leads_back() {
    let mut catches = Stage::all().filter(|stage| stage.id().question() == Question::Catch);
    for is_suggested in [true, false] {
        let stage = catches.next().unwrap();
        let mut game = Game::after(walker(stage.index).launch(), &["Continue"]);
        let is_gold = |shape: &Shape| matches!(shape, Shape::Text { text, color: GOLD, .. } if text == "Lesson");
        assert_eq!(game.frame.scene.shapes.iter().any(is_gold), is_suggested);
        game.choose("Lesson");
        game.solve();
        game.choose("Go on");
        assert_eq!(game.play().round(), &stage.round());
    }
}
