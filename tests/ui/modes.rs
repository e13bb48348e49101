//! The dailies and the streak.

use hex_chase::chase::{Catalogue, DailyKind, Day, Difficulty, Outcome};
use hex_chase::screens::Launch;
use hex_chase::ui::Key;

use crate::support::{DAY, Disk, Game, NOON};

fn streak(disk: &Disk) -> Game {
    Game::after(disk.launch(), &["Streak", "New streak"])
}

#[test]
fn a_daily_is_the_same_whatever_the_hour_the_luck_or_the_catalogue_file() {
    let full = Catalogue::embedded().unwrap();
    let small = Catalogue::new(Difficulty::ALL.map(|level| full.entries(level)[..2].to_vec())).ok();
    for (name, round) in ["Easy", "Normal", "Hard"]
        .into_iter()
        .zip(Difficulty::ALL.map(|it| Day::at(NOON).round(it)))
    {
        let (seeds, utc) = (small.as_ref().map(Catalogue::seeds), NOON + 11.0 * 3600.0);
        for launch in [
            Disk::default().launch(),
            Launch { seeds, utc, entropy: 9, ..Disk::default().launch() },
        ] {
            let game = Game::after(launch, &["Daily", name]);
            assert_eq!(game.play().round(), &round);
            game.assert_says(&[&format!("Daily {name} · Moves 0")]);
        }
    }
}

#[test]
fn todays_result_shows_and_outlasts_a_restart_but_not_the_day() {
    let disk = Disk::default();
    let mut game = Game::after(disk.launch(), &["Daily", "Hard · Not played"]);
    game.finish(Outcome::Escaped);
    let done = format!("Hard · Done, stars 3 of 3, {} moves", game.moves());
    game.keys("rh");
    game.finish(Outcome::Escaped);

    let mut game = Game::after(disk.launch(), &["Daily"]);
    game.assert_says(&[&done, "Easy · Not played"]);
    game.wait(DAY / 2.0 - game.now);
    game.assert_says(&["2026-12-26", "Hard · Not played"]);
    game.utc -= DAY;
    game.settle();
    game.choose(&done);
    game.keys("c");
    assert!(game.copied[0].contains("★★★"));
    game.assert_shows(&["You escaped!", "Wins: 0"]);
}

#[test]
fn each_daily_leads_on_to_the_next_until_all_are_done() {
    let mut game = Game::after(Disk::default().launch(), &["Daily"]);
    for kind in DailyKind::ALL {
        game.press(Key::Enter);
        assert_eq!(game.play().round().id(), Day::at(NOON).daily(kind));
        game.finish(Outcome::Escaped);
        assert_eq!(game.offers("More dailies"), kind != DailyKind::ALL[3]);
        game.press(Key::Enter);
    }
    assert!(game.moves() == 0 && !game.status().contains("Daily"));
}

#[test]
fn a_daily_keeps_its_first_solution_and_a_replay_says_so_beforehand_and_shares_that() {
    let disk = Disk::default();
    Game::after(disk.launch(), &["Daily", "Normal"]).finish(Outcome::Caught);
    let mut game = Game::after(disk.launch(), &["Daily", "Normal · Not solved"]);
    game.keys(&format!("h{}c", game.winning_keys()));
    let notice = "A replay: your first result, ★★☆, stands";
    assert!(game.copied[0].contains("★★☆") && !game.status().contains(notice));
    let first = game.copied[0].clone();
    let by_link =
        Game::visiting(disk.launch(), &format!("?lang=en&{}", game.play().round().id()), None);
    by_link.assert_says(&[notice, "Moves 0"]);

    let mut game = Game::after(disk.launch(), &["Daily", "Normal · Done, stars 2"]);
    game.keys("r");
    game.assert_says(&[notice, "Moves 0"]);
    game.keys(&(game.winning_keys() + "c"));
    game.assert_says(&["You escaped!", notice]);
    assert_eq!(game.copied, [first]);
    Game::after(disk.launch(), &["Daily", "Normal · Done, stars 2"]);
}

#[test]
fn a_daily_counts_by_its_link_too_and_for_the_day_it_began() {
    let disk = Disk::default();
    let link = format!("?seed={}", Day::at(NOON).seed(Difficulty::Easy));
    let mut game = Game::visiting(disk.launch(), &link, None);
    game = game.reloaded(Launch { utc: NOON + DAY, ..disk.launch() });
    game.finish(Outcome::Escaped);
    game.choose("菜单");
    assert_eq!(game.dailies_done(), 0);
    assert_eq!(Game::new(disk.launch()).dailies_done(), 1);
}

#[test]
fn choosing_a_daily_that_waits_resumes_it() {
    let mut game = Game::after(Disk::default().launch(), &["Daily", "Easy"]);
    game.click_cell(game.play().round().solution()[0].thief);
    game.choose_all(&["Menu", "Daily", "Easy", "New round", "Menu", "Daily", "Easy"]);
    assert_eq!(game.moves(), 1);
}

#[test]
fn a_streak_climbs_until_its_first_loss_and_its_best_is_kept() {
    let disk = Disk::default();
    let mut game = streak(&disk);
    for (wins, level) in [0, 0, 0, 1, 1, 1, 1, 1, 2, 2].into_iter().enumerate() {
        game.assert_shows(&[&format!("Streak {wins} · Best {wins}")]);
        assert_eq!(game.play().round().puzzle().difficulty(), Difficulty::ALL[level]);
        game.finish(Outcome::Escaped);
        game.click("Next round");
    }
    game.finish(Outcome::Caught);
    game.assert_shows(&["You were caught", "Streak ended at 10 · Best 10", "Wins: 10"]);
    game.click("Share");
    let shared = "Hex Chase · Streak ended at 10 · Hard\nI did not escape this round · Par";
    assert!(game.copied[0].starts_with(shared));
    game.click("New streak");
    game.assert_shows(&["Streak 0 · Best 10"]);
    Game::after(disk.launch(), &["Streak"]).assert_shows(&["Streak 0 · Best 10"]);
}

#[test]
fn a_streak_goes_on_into_deep_rounds_and_they_outlast_a_close() {
    let disk = Disk::default();
    let mut game = streak(&disk);
    for _ in 0..16 {
        game.keys(&(game.winning_keys() + "n"));
    }
    game.assert_shows(&["Deep", "Streak 16 · Best 16"]);
    assert_eq!(Game::after(disk.launch(), &["Streak 16", "Go on"]).play(), game.play());
}

#[test]
fn a_streak_has_no_undo_or_retry_and_a_loss_a_hint_or_giving_up_ends_it_for_good() {
    let misses: [fn(&mut Game); 3] =
        [|it| it.finish(Outcome::Caught), |it| it.keys("h"), |it| it.choose("Give up")];
    for miss in misses {
        let disk = Disk::default();
        let mut game = streak(&disk);
        game.keys(&(game.winning_keys() + "n"));
        let (address, bookmark) = (game.frame.query.clone().unwrap(), game.frame.bookmark.clone());
        let second_tab = Game::visiting(disk.launch(), &address, None);
        game.move_well();
        assert!(!game.offers("Undo") && !game.offers("Retry"));
        for key in "urn".chars().map(Key::Letter).chain([Key::Backspace, Key::Undo]) {
            game.press(key);
            assert_eq!(game.moves(), 1);
        }

        miss(&mut game);
        let at_an_old_entry = Game::visiting(disk.launch(), &address, Some(&bookmark));
        for mut game in [game.reloaded(disk.launch()), at_an_old_entry, second_tab] {
            game.keys("rr");
            game.finish(Outcome::Escaped);
            game.assert_shows(&["Streak ended at 1 · Best 1", "New streak"]);
        }
        Game::after(disk.launch(), &["Streak"]).assert_shows(&["Best streak: 1"]);
    }
}

#[test]
fn a_streak_outlasts_the_menu_a_review_other_rounds_and_a_reload() {
    let disk = Disk::default();
    let mut game = streak(&disk);
    game.finish(Outcome::Escaped);
    game.choose_all(&["Review", "Back", "Menu", "Resume", "Next round", "Menu", "Daily", "Easy"]);
    game.finish(Outcome::Escaped);
    game.choose_all(&["Menu", "Streak 1", "Go on"]);
    game.assert_shows(&["Streak 1 · Best 1"]);
    let mut game = game.reloaded(disk.launch());
    game.finish(Outcome::Escaped);
    game.assert_shows(&["Streak 2 · Best 2"]);
}

#[test]
fn a_streaks_round_cannot_be_tried_out_by_its_seed() {
    let mut game = streak(&Disk::default());
    let seed = game.seed().to_string();
    game.choose("Menu");
    game.type_text(&seed);
    game.choose("Start game");
    game.keys("h");
    game.assert_shows(&["Streak ended at 0 · Best 0"]);
}

#[test]
fn a_round_that_was_set_aside_waits_through_a_streak() {
    let mut game = Game::after(Disk::default().launch(), &["Start game"]);
    let seed = game.seed();
    game.choose_all(&["Menu", "Streak", "New streak"]);
    game.finish(Outcome::Caught);
    game.choose_all(&["Menu", "Resume"]);
    assert_eq!(game.seed(), seed);
}

#[test]
fn a_friends_solution_of_a_daily_is_no_attempt_and_no_daily_leads_into_rated_play() {
    let mut game = Game::after(Disk::default().launch(), &["Daily", "Escape"]);
    let link = format!("?{}&moves={}", game.play().round().id(), game.winning_keys());
    game.keys("n");
    assert!(game.offers("New round") && !game.offers("Give up"));
    let disk = Disk::default();
    Game::visiting(disk.launch(), &link, None);
    Game::after(disk.launch(), &["Daily"]).assert_says(&["Escape · Not played"]);
}
