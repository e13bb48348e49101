//! The main daily: its place on the sheet, its question, and the marks of its shared text.

use hex_chase::chase::{DailyKind, Day, Outcome, Play, Question, moves};
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Key};
use serde_json::json;

use crate::support::{DAY, Disk, Game, NOON};

/// From Christmas to the first Monday with a question.
const MONDAY: f64 = 10.0;

fn on(disk: &Disk, days: f64, names: &[&str]) -> Game {
    Game::after(Launch { utc: NOON + days * DAY, ..disk.launch() }, names)
}

fn marks(game: &mut Game) -> String {
    game.keys("c");
    game.copied.last().unwrap().lines().nth(1).unwrap().to_owned()
}

#[test]
fn the_main_daily_leads_and_the_three_of_seeds_lie_beneath_it() {
    let game = on(&Disk::default(), MONDAY, &["Daily: Today: Catch"]);
    let main = game.target("Catch · Not played");
    for name in ["Easy", "Normal", "Hard"] {
        assert!(game.target(name).y > main.bottom() && game.target(name).w < main.w / 2.0);
    }
}

#[test]
fn a_week_of_dailies_asks_each_question_and_a_friend_can_paste_each_result() {
    let disk = Disk::default();
    for (day, name) in
        ["Catch", "Escape", "Build", "Escape", "Cut", "Catch", "Escape"].into_iter().enumerate()
    {
        let days = MONDAY + day as f64;
        let mut game = on(&disk, days, &["Daily"]);
        game.press(Key::Enter);
        game.solve();
        game.keys("c");
        let round = game.play().round();
        let figures = format!("★★★ Moves {} · Par {}", game.moves(), round.par());
        let date = Day::at(NOON + days * DAY);
        let text = format!("Hex Chase · Daily {date} · {name}\n✅\n{figures}\n?{}", round.id());
        assert_eq!(game.copied, [text.as_str()]);
        let done = format!("{name} · Done, stars 3 of 3, {} moves", game.moves());
        let caption = format!("Daily: ★★★ · Day {}", day + 1);
        assert_eq!(on(&disk, days, &[&caption, &done]).play(), game.play());

        let mut friend = on(&Disk::default(), days, &[]);
        friend.send([Event::Text(text), Event::Key(Key::Enter)]);
        friend.assert_says(&[&format!("Daily {name}"), "Moves 0"]);
    }
}

#[test]
fn the_shared_text_has_a_mark_for_each_failure_and_hint_also_across_restarts() {
    let disk = Disk::default();
    let open = || on(&disk, 0.0, &["Daily", "Escape"]);
    let mut game = open();
    game.finish(Outcome::Caught);
    game.keys("r");
    game.move_well();
    game.keys("r");
    let mut game = open();
    game.finish(Outcome::Caught);
    game.keys(&"u".repeat(game.moves()));
    game.keys("hh");
    let mut game = open();
    game.solve();
    game.assert_shows(&["Failed tries: 3 · Hints: 2"]);
    assert_eq!(marks(&mut game), "❌❌❌💡💡✅");

    // Nothing that follows the first solution counts.
    game.keys("rh");
    game.finish(Outcome::Caught);
    game.keys("r");
    game.solve();
    assert_eq!(marks(&mut game), "❌❌❌💡💡✅");
    assert_eq!(marks(&mut open()), "❌❌❌💡💡✅");
}

#[test]
fn a_look_at_the_solution_is_marked_as_a_hint() {
    let mut game = on(&Disk::default(), 0.0, &["Daily", "Escape"]);
    game.finish(Outcome::Caught);
    game.choose_all(&["Review", "Solution", "Retry"]);
    game.solve();
    assert_eq!(marks(&mut game), "❌💡✅");
}

#[test]
fn taking_a_move_back_is_no_failure_and_many_marks_are_counted() {
    let mut game = on(&Disk::default(), 0.0, &["Daily", "Escape"]);
    game.move_well();
    game.keys("u");
    game.keys(&"h".repeat(9));
    game.solve();
    assert_eq!(marks(&mut game), "💡×9 ✅");
}

#[test]
fn a_daily_that_an_older_release_dealt_opens_on_its_own_round_with_its_attempts() {
    let day = Day::at(NOON + MONDAY * DAY);
    let solved = Play::solved(day.deep_escape().round());
    assert_eq!(day.daily(DailyKind::Main).question(), Question::Catch);
    let stars = json!({"within_par": true, "no_hint": false});
    let daily = json!({"attempts": 3, "escape": {"moves": moves::of(&solved), "stars": stars}});
    let profile = json!({"version": 6, "dailies": {format!("{day} deep"): daily}});
    let mut game = on(&Disk::holding(profile.to_string()), MONDAY, &["Daily", "Escape · Done"]);
    assert_eq!(game.play(), &solved);
    assert_eq!(marks(&mut game), "❌❌💡✅");
}
