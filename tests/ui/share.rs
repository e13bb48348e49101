//! Sharing an escape.

use hex_chase::chase::{Outcome, Play};
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Key};

use crate::support::{Game, ROUND, WIN, launch};

#[test]
fn the_text_has_the_figures_and_a_link_with_no_moves_or_language() {
    let site = "https://example.org/chase/".to_owned();
    let mut game = Game::visiting(Launch { site, ..launch() }, ROUND, None);
    game.keys(&format!("h{WIN}"));
    game.click("Share");
    assert_eq!(
        game.copied,
        ["Hex Chase · Hard\n★★☆ Moves 8 · Par 8\n\
          https://example.org/chase/?seed=482913&difficulty=hard"]
    );
}

#[test]
fn it_says_whether_the_copy_worked_only_once_the_host_has() {
    let mut game = Game::at(ROUND);
    game.keys(&format!("{WIN}c"));
    assert!(!game.status().contains("opied"));
    for (worked, words) in
        [(true, "Copied: paste it to a friend"), (false, "Not copied: the clipboard refused")]
    {
        game.send([Event::Copied(worked)]);
        game.assert_shows(&[words]);
        game.assert_says(&[words]);
    }
}

#[test]
fn the_seed_field_takes_back_the_desktops_whole_text_in_each_mode_and_language() {
    for (steps, name) in [
        (&["难度：困难", "开始游戏"][..], "六边形追击 · 困难"),
        (&["每日", "普通"], "六边形追击 · 每日挑战 2026-12-25 · 普通"),
        (&["English", "Streak", "New streak"], "Hex Chase · Streak 1 · Easy"),
    ] {
        let mut game = Game::new(launch());
        game.choose_all(steps);
        game.finish(Outcome::Escaped);
        game.keys("c");
        let text = &game.copied[0];
        assert_eq!(text.lines().next(), Some(name));

        // A browser's field turns line breaks into spaces, and a friend may add a line.
        let last_line = text.lines().last().unwrap();
        for pasted in [text, &text.replace('\n', " "), &format!("{text}\r\nYour go"), last_line] {
            let mut friend = Game::new(launch());
            friend.send([Event::Text(pasted.to_owned()), Event::Key(Key::Enter)]);
            assert_eq!(friend.play(), &Play::new(game.play().round().clone()));
        }
    }
}
