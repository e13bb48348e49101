//! What comes back in the chase after a close or a reload.

use hex_chase::chase::{Day, Difficulty, Outcome};
use hex_chase::screens::Launch;
use hex_chase::ui::Event;

use crate::support::{Disk, Game, NOON, ROUND, WIN, round};

fn at(disk: &Disk, address: &str) -> Game {
    Game::visiting(disk.launch(), address, None)
}

#[test]
fn a_daily_comes_back_by_every_way_as_the_same_first_attempt() {
    let link = format!("?lang=en&seed={}", Day::at(NOON).seed(Difficulty::Easy));
    type Way<'a> = &'a dyn Fn(&Disk, &str) -> Game;
    let ways: [Way; 5] = [
        &|disk, _| Game::after(disk.launch(), &["Daily", "Easy"]),
        &|disk, _| Game::after(disk.launch(), &["Resume"]),
        &|disk, _| Game::after(disk.launch(), &["Start game", "Menu", "Daily", "Easy"]),
        &|disk, _| at(disk, &link),
        &|disk, address| at(disk, address),
    ];
    for way in ways {
        let disk = Disk::default();
        let mut game = Game::after(disk.launch(), &["Daily", "Easy"]);
        game.move_well();
        let mut back = way(&disk, game.frame.query.as_ref().unwrap());
        assert_eq!(back.play(), game.play());
        back.finish(Outcome::Escaped);
        assert_eq!(back.stars(), 3);
    }
}

#[test]
fn all_three_dailies_a_streak_a_lesson_and_a_round_wait_side_by_side() {
    let disk = Disk::default();
    let ways = [
        &["Daily", "Easy"][..],
        &["Daily", "Normal"],
        &["Daily", "Hard"],
        &["Streak"],
        &["Tutorial"],
        &["Start game"],
    ];
    let follow = |game: &mut Game, way: &[&str]| {
        game.choose_all(way);
        ["New streak", "Go on"]
            .into_iter()
            .find(|it| game.offers(it))
            .inspect(|it| game.choose(it));
    };
    let mut game = Game::after(disk.launch(), &[]);
    let plays = ways.map(|way| {
        follow(&mut game, way);
        game.move_well();
        let play = game.play().clone();
        game.choose("Menu");
        play
    });
    assert_eq!(Game::after(disk.launch(), &["Resume"]).play(), &plays[5]);
    for (way, play) in ways.into_iter().zip(&plays).take(5) {
        let mut game = Game::after(disk.launch(), &[]);
        follow(&mut game, way);
        assert_eq!(game.play(), play, "{way:?}");
        game.finish(Outcome::Escaped);
        assert_eq!(game.stars(), if way == ["Tutorial"] { 0 } else { 3 });
    }
    assert_eq!(Game::after(disk.launch(), &["Streak 1", "Go on"]).moves(), 0);
    Game::after(disk.launch(), &["Tutorial"]);
    Game::after(disk.launch(), &["Resume"]).assert_says(&["Tutorial 2/4"]);
}

#[test]
fn a_round_comes_back_with_its_help_by_its_link_or_its_flags_until_it_is_over() {
    let disk = Disk::default();
    at(&disk, ROUND).keys("hze");
    let by_flag = Game::new(Launch { play: round(482_913, Difficulty::Hard), ..disk.launch() });
    let mut game = at(&disk, ROUND);
    assert_eq!((game.moves(), by_flag.moves()), (2, 2));
    game.keys(&WIN[2..]);
    assert_eq!(game.stars(), 2);
    assert!(!Game::after(disk.launch(), &[]).offers("Resume"));
    assert_eq!(at(&disk, ROUND).moves(), 0);
}

#[test]
fn the_bare_address_stays_bare_and_resume_leads_back_from_there() {
    let disk = Disk::default();
    at(&disk, ROUND).keys("ze");
    let mut game = Game::after(disk.launch(), &[]);
    assert_eq!(game.frame.query.as_deref(), Some("lang=en"));
    game.choose("Resume");
    game.keys(&WIN[2..]);
    assert_eq!(game.stars(), 3);
}

#[test]
fn a_round_waits_through_a_friends_link_but_not_through_a_new_round() {
    let disk = Disk::default();
    at(&disk, ROUND).keys("ze");
    at(&disk, "?seed=5").finish(Outcome::Escaped);
    let mut game = Game::after(disk.launch(), &["Resume"]);
    assert_eq!((game.seed(), game.moves()), (482_913, 2));
    game.keys("n");
    game.finish(Outcome::Escaped);
    assert!(!Game::after(disk.launch(), &[]).offers("Resume"));
}

#[test]
fn a_finished_or_skipped_tutorial_begins_again() {
    let disk = Disk::default();
    Game::after(disk.launch(), &["Tutorial", "Skip", "Skip", "Skip", "Skip"]);
    Game::after(disk.launch(), &["Tutorial"]).assert_says(&["Tutorial 1/4"]);
}

#[test]
fn a_streak_is_one_attempt_in_all_windows_and_a_lost_one_stays_lost() {
    let disk = Disk::default();
    let mut one = Game::after(disk.launch(), &["Streak", "New streak"]);
    one.finish(Outcome::Escaped);
    one.keys("n");
    let (address, bookmark) = (one.frame.query.clone().unwrap(), one.frame.bookmark.clone());
    let mut two = at(&disk, &address);
    two.assert_says(&["Streak 1"]);
    two.finish(Outcome::Caught);

    one.move_well();
    one.assert_says(&["went on in another window", "Streak ended at 1"]);
    Game::visiting(disk.launch(), &address, Some(&bookmark)).assert_says(&["Streak ended at 1"]);
    assert!(Game::after(disk.launch(), &["Streak"]).offers("New streak"));
}

#[test]
fn an_idle_tab_follows_a_daily_and_leaves_it_as_it_is() {
    let disk = Disk::default();
    let [mut idle, mut playing] = [(); 2].map(|()| Game::after(disk.launch(), &["Daily", "Hard"]));
    for _ in 0..2 {
        playing.move_well();
        idle.send([Event::Stored]);
        playing.send([Event::Stored]);
        assert_eq!(idle.play(), playing.play());
    }
    idle.finish(Outcome::Escaped);
    assert_eq!(idle.stars(), 3);
}

#[test]
fn the_count_of_escapes_lasts_as_long_as_the_tab_and_a_round_still_counts_once() {
    let disk = Disk::default();
    let mut game = at(&disk, ROUND);
    game.keys(WIN);
    let mut game = game.reloaded(disk.launch());
    game.keys(&format!("r{WIN}"));
    game.assert_says(&["Wins: 1", "You escaped!"]);
    game.choose("Menu");
    game.reloaded(disk.launch()).assert_says(&["Wins: 1"]);
    at(&disk, ROUND).assert_says(&["Wins: 0"]);
}

#[test]
fn a_file_of_version_1_brings_back_each_kind_of_round() {
    let open = |names: &[&str]| {
        let disk = Disk::default();
        disk.put("chase.json", include_str!("../data/chase-1.json"));
        Game::after(disk.launch(), names)
    };
    open(&["Tutorial"]).assert_says(&["Tutorial 2/4"]);
    open(&["Streak 9", "Go on"]).assert_says(&["Streak 9", "Seed: 184856", "Moves 2"]);
    open(&["Daily", "2026-12-20 Hard"]).assert_says(&["Seed: 482913", "Moves 1"]);
    let mut game = open(&["Resume"]);
    game.keys(&WIN[3..]);
    assert_eq!(game.stars(), 3);
}

#[test]
fn a_stale_tab_takes_back_no_move_no_help_and_no_lesson() {
    let disk = Disk::default();
    let mut stale = at(&disk, ROUND);
    at(&disk, ROUND).keys("zedh");
    assert_eq!(stale.reloaded(disk.launch()).moves(), 3);
    stale.send([Event::Stored]);
    stale.keys(&WIN[3..]);
    assert_eq!(stale.stars(), 2);

    let mut stale = Game::after(disk.launch(), &["Tutorial", "Menu"]);
    Game::after(disk.launch(), &["Tutorial", "Skip", "Skip"]);
    stale.choose("Resume");
    stale.assert_says(&["Tutorial 3/4"]);
}

#[test]
fn an_earlier_address_of_a_round_leads_to_where_it_is_now() {
    let disk = Disk::default();
    at(&disk, ROUND).keys(&WIN[..4]);
    let challenge = at(&disk, &format!("{ROUND}&moves={WIN}"));
    assert!(challenge.offers("Play from the start"));
    let mut game = at(&disk, &format!("{ROUND}&moves=z"));
    game.keys(&WIN[4..]);
    at(&disk, ROUND);
    assert_eq!((game.stars(), at(&disk, game.frame.query.as_ref().unwrap()).stars()), (3, 3));
}

#[test]
fn a_daily_that_is_done_opens_on_its_result_also_during_a_second_try() {
    let mut game = Game::after(Disk::default().launch(), &["Daily", "Easy"]);
    game.finish(Outcome::Escaped);
    game.keys("r");
    game.move_well();
    game.choose_all(&["Menu", "Daily", "Easy · Done"]);
    assert_eq!(game.stars(), 3);
}

#[test]
fn going_forward_to_a_streak_takes_back_nothing_that_another_tab_has_played() {
    let disk = Disk::default();
    let mut game = Game::after(disk.launch(), &["Streak", "New streak"]);
    let table = game.go_back();
    Game::after(disk.launch(), &["Streak", "Go on"]).finish(Outcome::Caught);
    game.go_to(&table);
    game.assert_says(&["Streak ended at 0"]);
}

#[test]
fn a_streaks_miss_outlasts_a_reload_while_the_storage_is_full() {
    let disk = Disk::default();
    let mut game = Game::after(disk.launch(), &["Streak", "New streak"]);
    game.keys(&(game.winning_keys() + "n"));
    disk.is_full.set(true);
    game.keys("h");
    game.choose("Menu");
    let mut game = game.reloaded(disk.launch());
    game.choose("Streak");
    assert!(game.offers("New streak"));
}

#[test]
fn a_half_played_round_outlasts_a_skip_to_itself_and_a_look_at_a_friends_solution() {
    let mut game = Game::after(crate::trail::walker(95).launch(), &["Continue"]);
    game.move_well();
    game.choose("Skip");
    assert_eq!(game.moves(), 1);

    let disk = Disk::default();
    at(&disk, ROUND).keys("dd");
    at(&disk, &format!("{ROUND}&moves={WIN}")).keys("n");
    assert_eq!(at(&disk, ROUND).moves(), 2);
}

#[test]
fn start_game_gives_up_the_ordinary_round_also_after_a_round_of_a_mode() {
    let disk = Disk::default();
    let mut game = at(&disk, ROUND);
    game.keys("ze");
    game.choose_all(&["Menu", "Daily", "Easy", "Menu", "Start game"]);
    assert_eq!(at(&disk, ROUND).moves(), 0);
}
