//! Matches against the AI, their review, and the tutorial.

use hex_chase::planes::{Answer, Cell, Chart, Gunner, Layout, Level, Odds, Style};
use hex_chase::screens::{art, sounds};
use hex_chase::ui::{Event, Key};

use super::{OURS, battle, cells_that_give, heads, hidden, last_replay, lobby, stored};
use crate::support::{Disk, Game};

fn shots(disk: &Disk) -> Vec<String> {
    serde_json::from_value(last_replay(disk)["shots"].clone()).unwrap()
}

#[test]
fn a_whole_match_is_won_and_the_ais_planes_show_only_as_they_fall() {
    let disk = Disk::default();
    let mut game = battle(&disk, "Beginner");
    let target = hidden(&disk);
    let [miss, hit] =
        [Answer::Miss, Answer::Hit].map(|it| cells_that_give(it, target).next().unwrap());
    for (cell, word, cue) in [(&miss, "Miss", sounds::MISS), (&hit, "Hit", sounds::HIT)] {
        game.heard.clear();
        game.fire(cell);
        game.assert_says(&["Your turn", &format!("You: {cell} {word}")]);
        assert_eq!((game.heard[0], game.heard.len(), game.planes()), (cue, 2, OURS.into()));
    }
    game.fire(&heads(target)[0]);
    assert!(game.planes().contains(&target.planes()[0].to_string()));
    let cells = target.planes()[0].cells().iter().map(|cell| cell.to_string());
    let wing = cells.filter(|cell| ![&hit, &heads(target)[0]].contains(&cell)).last().unwrap();
    for (cell, refusal) in [(&miss, "fired there already"), (&wing, "destroyed already")] {
        game.tap(cell);
        game.assert_says(&[refusal]);
        game.type_text(&cell.to_lowercase());
        game.press(Key::Enter);
        game.assert_says(&[refusal, "Your turn", "Shots 3"]);
    }
    heads(target)[1..].iter().for_each(|head| game.fire(head));
    game.assert_says(&["You win!", "You found all three in 5 shots", "+35 XP"]);
    assert_eq!((game.heard.last(), game.frame.wake), (Some(&sounds::ESCAPE), None));
    let seconds = stored(&disk)["matches"][0]["seconds"].as_u64().unwrap();
    game.assert_shows(&[&format!("Beginner · Shots 5 · 0:{seconds:02}")]);
}

#[test]
fn each_level_makes_the_shots_of_its_gunner_until_the_match_is_lost() {
    for (level, name) in
        Level::ALL.into_iter().zip(["Beginner", "Intermediate", "Advanced", "Expert", "Master"])
    {
        let disk = Disk::default();
        let mut game = battle(&disk, name);
        let gunner = Gunner::new(level, last_replay(&disk)["seed"].as_u64().unwrap() as u32);
        let (mut chart, mut misses) =
            (Chart::default(), cells_that_give(Answer::Miss, hidden(&disk)));
        while let Some(cell) = gunner.aim(&chart) {
            game.fire(&misses.next().unwrap());
            assert_eq!(shots(&disk).last(), Some(&cell.to_string()));
            chart.fire(cell, OURS.parse().unwrap());
        }
        game.assert_says(&["You lose"]);
        assert!(hidden(&disk).planes().iter().all(|it| game.planes().contains(&it.to_string())));
    }
}

#[test]
fn on_a_phone_the_board_turns_to_show_the_ais_aim_before_it_fires() {
    let disk = Disk::default();
    let mut game = battle(&disk, "Master");
    (game.size, game.host.reduced_motion) = ((360.0, 640.0), true);
    game.send([]);
    game.choose("My planes");
    assert_eq!(game.planes(), OURS);
    game.choose("Their planes");
    game.tap("A1");
    assert_eq!((game.planes(), shots(&disk).len()), (String::new(), 0));
    game.tap("A1");
    game.wait(60.0);
    let aim =
        game.status().strip_prefix("They aim at ").unwrap().split('.').next().unwrap().to_owned();
    assert_eq!(
        (game.planes(), game.sprites(art::SIGHT).len(), shots(&disk).len()),
        (OURS.into(), 1, 1)
    );
    game.press(Key::Enter);
    assert_eq!(shots(&disk), ["A1", &aim]);
    game.settle();
    assert_eq!(game.planes(), "");
}

#[test]
fn the_clock_rests_between_minutes_and_stops_away_from_the_table() {
    let mut game = battle(&Disk::default(), "Expert");
    game.assert_shows(&["Expert · Shots 0 · <1 min"]);
    assert_eq!(game.frame.wake, Some(game.now + 59.0));
    game.wait(70.0);
    game.click_at(game.target("Menu").centre());
    game.wait(100.0);
    game.choose("Resume");
    game.assert_shows(&["Expert · Shots 0 · 1 min"]);
    game.resign();
    game.assert_shows(&["You lose", "Expert · Shots 0 · 1:12"]);

    game.choose_all(&["Menu", "Options", "Clock: minutes", "Back"]);
    game.begin("Expert");
    game.assert_shows(&["Expert · Shots 0 · 0:01"]);
    assert_eq!(game.frame.wake, Some(game.now + 1.0));
}

#[test]
fn when_time_is_up_the_shot_goes_to_the_aim_or_to_any_cell() {
    let disk = Disk::default();
    let mut game = lobby(&disk);
    game.choose_all(&["Options", "Time per move: off", "Back"]);
    game.begin("Beginner");
    game.assert_shows(&["Your turn · 9 s"]);
    game.tap("J10");
    game.wait(8.9);
    assert_eq!(shots(&disk).len(), 0);
    game.wait(0.2);
    game.assert_says(&["Time was up"]);
    assert_eq!(shots(&disk), ["J10"]);
    (0..13).for_each(|_| game.settle());
    assert!(shots(&disk).len() == 3 && shots(&disk)[2] != "J10");
}

#[test]
fn resigning_is_confirmed_and_in_a_rematch_the_ai_fires_first_from_a_new_layout() {
    let disk = Disk::default();
    let mut game = battle(&disk, "Advanced");
    let first = hidden(&disk);
    game.choose_all(&["Resign", "Back"]);
    game.assert_says(&["Your turn"]);
    game.resign();
    game.assert_says(&["You lose", "You resigned"]);
    game.choose_all(&["Rematch", "Edges", "Ready"]);
    game.settle();
    game.assert_says(&["Your turn", "Advanced · Shots 0", "Opponent: "]);
    assert!(hidden(&disk) != first && super::matches(&disk).len() == 2);
}

#[test]
fn pencil_marks_fire_nothing_are_crossed_when_ruled_out_and_outlast_a_restart() {
    let disk = Disk::default();
    let mut game = battle(&disk, "Beginner");
    let target = hidden(&disk);
    let wrong = Layout::all()
        .iter()
        .map(|it| it.planes()[0])
        .find(|it| target.answer(it.head()) == Answer::Miss)
        .unwrap();
    game.choose("Pencil");
    game.place(&wrong.to_string());
    game.choose("Done");
    assert_eq!((shots(&disk).len(), game.sprites(art::CROSS).len()), (0, 0));
    game.fire(&wrong.head().to_string());
    let game = lobby(&disk);
    assert_eq!(
        (game.drawn(art::OUTLINE), game.sprites(art::CROSS).len()),
        (vec![wrong.to_string()], 1)
    );
}

#[test]
fn the_options_reach_the_ai_which_then_learns_a_fixed_layout() {
    let disk = Disk::default();
    let mut game = lobby(&disk);
    game.choose_all(&["Options", "Temperament", "Temperament", "Learns my habits", "Back"]);
    for _ in 0..4 {
        game.begin("Master");
        assert!(Style::Clustered.admits(hidden(&disk)));
        game.resign();
        game.choose("Menu");
    }
    game.begin("Master");
    cells_that_give(Answer::Miss, hidden(&disk)).take(3).for_each(|cell| game.fire(&cell));
    game.assert_says(&["You lose", "Opponent found all three in 3 shots"]);
}

#[test]
fn the_review_shows_the_exact_odds_before_each_shot() {
    let disk = Disk::default();
    let mut game = battle(&disk, "Expert");
    let (target, mut chart) = (hidden(&disk), Chart::default());
    game.fire(&cells_that_give(Answer::Hit, target).nth(9).unwrap());
    game.win(&disk);
    game.size = (360.0, 640.0);
    game.keys("v");
    game.assert_says(&["Layouts left: 11968"]);
    for (turn, name) in shots(&disk).iter().step_by(2).enumerate() {
        let (cell, layouts) = (name.parse().unwrap(), chart.possible_layouts());
        let odds = Odds::of(&layouts);
        let percent = |cell| 100.0 * f64::from(odds.heads(cell)) / layouts.len() as f64;
        let label = |cell| {
            if percent(cell) < 0.5 { "<1".into() } else { percent(cell).round().to_string() }
        };
        let warm: Vec<String> =
            chart.open().iter().filter(|&it| odds.heads(it) > 0).map(label).collect();
        let texts: Vec<String> = game.texts().iter().map(|it| it.0.to_owned()).collect();
        assert!(texts.windows(warm.len()).any(|run| run == warm), "{warm:?} in {texts:?}");
        game.assert_says(&[
            &format!("Review: {} of 7", 2 * turn + 1),
            &format!("Layouts left: {}.", layouts.len()),
        ]);
        chart.fire(cell, target);
        game.choose("Next");
    }
    game.assert_says(&["Review: the end", "Layouts left: 1."]);
    game.choose_all(&["Other board", "Previous"]);
    game.assert_says(&["Review: 6 of 7", "My planes", "Opponent: "]);
    game.size = (960.0, 680.0);
    game.press(Key::Home);
    game.send([Event::Key(Key::Right), Event::KeyRepeat(Key::Right)]);
    game.assert_says(&["Review: 3 of 7", "My planes", "Their planes"]);
}

/// The cell that the tutorial asks for, or that its heat map shows as the likeliest.
fn advised(game: &Game) -> String {
    let status = game.status();
    let mut words = status.split([' ', '.', ',']);
    words.find(|word| word.parse::<Cell>().is_ok()).unwrap().to_owned()
}

#[test]
fn the_tutorial_teaches_placing_and_the_three_answers_and_is_no_match() {
    let disk = Disk::default();
    let mut game = lobby(&disk);
    game.choose("Tutorial");
    game.place("H6:up");
    game.choose("Ready");
    game.fire("A1");
    game.assert_says(&["Shots 0", "golden D8"]);
    for said in ["A miss", "A hit", "2 to go"] {
        game.fire(&advised(&game));
        game.assert_says(&[said]);
    }
    for _ in 0..3 {
        if !game.offers("Done") {
            game.fire(&advised(&game));
        }
    }
    game.assert_says(&["You win!", "That is all"]);
    game.choose("Done");
    assert!(game.offers("New match") && !game.offers("Resume"));
    assert!(stored(&disk)["tutorial_played"] == true && super::matches(&disk).is_empty());
}
