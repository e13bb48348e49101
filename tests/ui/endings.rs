//! The end of a chapter, and the finale.

use hex_chase::chase::Stage;
use hex_chase::screens::{art, sounds};
use hex_chase::ui::{Event, Key};

use crate::support::Game;
use crate::tidy::lists;
use crate::trail::{having, walker};

#[test]
fn a_chapters_last_round_lets_lanterns_rise_and_leads_by_its_ending_to_the_map() {
    let disk = walker(11);
    let mut game = Game::after(disk.launch(), &["Continue"]);
    game.solve();
    game.assert_shows(&["End of chapter 1"]);
    assert!(!game.sprites(art::SKY_LANTERN).is_empty());
    game.choose("Go on");
    assert_eq!(game.heard.last(), Some(&sounds::FANFARE));
    let words = ["End of chapter 1", "a street of lanterns", "Solved 12/12 · ★ 25/36"];
    game.assert_says(&words);
    game.wait(3.0);
    assert_eq!((game.frame.wake, game.sprites(art::SKY_LANTERN)), (None, vec![]));

    let mut game = game.reloaded(disk.launch());
    game.assert_says(&words);
    game.choose("Go on");
    game.assert_says(&["Chapter 2 · Night market", "A crowd"]);
    assert_eq!(game.screens(), ["chase", "chase-trail"]);
    game.choose_all(&["Chapter 1", "The chapter's ending"]);
    game.assert_says(&words);
}

#[test]
fn the_win_that_completes_a_chapter_ends_it_too_until_the_next_is_begun() {
    for (also_done, way_on) in [(11, "Go on"), (12, "Next round")] {
        let disk = having(Stage::all().skip(1).take(also_done));
        let mut game = Game::after(disk.launch(), &["Trail", "Chapter 1", "1-1 "]);
        game.solve();
        assert!(game.offers(way_on), "{}", game.status());
    }
}

#[test]
fn an_ending_cannot_be_opened_before_it_is_earned() {
    let mut game = Game::after(walker(11).launch(), &["Trail"]);
    assert!(!game.offers("The chapter's ending"));
    for chapter in ["0", "7", "8", "x"] {
        game.go_to(&format!("chase\nchase-ending {chapter}"));
        assert_eq!(game.screens(), ["chase"]);
    }
}

#[test]
fn the_finale_has_the_players_figures_and_a_text_that_leads_a_friend_to_the_first_round() {
    let mut game = Game::after(having(Stage::all().take(95).skip(1)).launch(), &["Continue"]);
    game.solve();
    game.choose("Go on");
    game.assert_says(&[
        "Dawn",
        "the pearl is going home",
        "★ 191/288",
        "Solved 95/96 · 1 with three stars",
    ]);
    let escapes = Stage::all().filter(|it| it.id().question().is_escape()).count();
    game.assert_shows(&[&format!("{}/{escapes}", escapes - 1)]);
    assert!(game.figure(art::PEARL).is_some());
    game.size = (320.0, 568.0);
    game.settle();
    game.choose("Share");
    assert_eq!(lists(&game), [], "the answer to Share is out of sight");
    let text = format!(
        "Hex Chase · The pearl is home\n🏠22 🏮24 ⛵24 🌸24 💎24 🔔24 🥁24 🌅25\n\
         ★ 191/288 · Solved 95/96 · 1 with three stars\n?map={}",
        Stage::at(0, 0).code
    );
    assert_eq!(game.copied, [text.as_str()]);
    let mut friend = Game::at("?lang=en");
    friend.send([Event::Text(text), Event::Key(Key::Enter)]);
    assert_eq!(friend.play().round(), &Stage::at(0, 0).round());
}

#[test]
fn with_reduced_motion_an_ending_asks_for_no_frame() {
    let mut game = Game::after(walker(96).launch(), &["Trail", "Chapter 8"]);
    game.host.reduced_motion = true;
    game.click_at(game.target("The chapter's ending").centre());
    assert!(game.shows("Dawn") && game.frame.wake.is_none());
}
