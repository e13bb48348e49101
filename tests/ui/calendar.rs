//! The main daily, the calendar, and the run of days.

use hex_chase::chase::{DailyKind, Day, Outcome};
use hex_chase::screens::Launch;
use hex_chase::screens::art;
use hex_chase::ui::theme::TEAL;
use hex_chase::ui::{Key, Shape};

use crate::support::{DAY, Disk, Game, NOON};

fn on(disk: &Disk, days: i32, names: &[&str]) -> Game {
    Game::after(Launch { utc: NOON + f64::from(days) * DAY, ..disk.launch() }, names)
}

#[test]
fn the_main_daily_is_kept_shared_and_counted_by_its_link() {
    let (disk, friends) = (Disk::default(), Disk::default());
    on(&disk, 0, &["Daily", "Escape · Not played"]).move_well();
    let mut game = on(&disk, 0, &["Daily", "Escape · Not solved"]);
    assert_eq!((game.play().round().id(), game.moves()), (Day::at(NOON).daily(DailyKind::Main), 1));
    game.finish(Outcome::Escaped);
    game.keys("c");
    assert!(game.copied[0].starts_with("Hex Chase · Daily 2026-12-25 · Escape\n✅\n★★★ Moves"));

    let link = game.copied[0].lines().last().unwrap();
    Game::visiting(friends.launch(), link, None).finish(Outcome::Escaped);
    on(&friends, 0, &["Daily", "Escape · Done, stars 3"]).assert_shows(&["You escaped!"]);
}

#[test]
fn a_run_counts_days_in_a_row_and_a_past_day_earns_stars_but_mends_no_gap() {
    let disk = Disk::default();
    for (days, name) in [(0, "Easy"), (1, "Escape"), (1, "Hard"), (2, "Normal"), (4, "Easy")] {
        on(&disk, days, &["Daily", name]).finish(Outcome::Escaped);
    }
    let mut game = on(&disk, 5, &["Daily", "Calendar", "2026-12-28: done 0 of 4", "Hard"]);
    game.finish(Outcome::Escaped);
    game.choose("More dailies");
    game.assert_says(&["2026-12-28 · The same for everyone", "no longer counts"]);
    game.go_back();
    game.assert_says(&["Days in a row: 1 · Best: 3", "Played 6 · Solved 6 · Three stars 6"]);
    assert!(
        game.offers("2026-12-28: done 1 of 4, stars 3")
            && game.offers("2026-12-26: done 2 of 4, stars 6, counts towards days in a row")
    );
    assert_eq!(game.sprites(art::STAR).len(), 6);
    on(&disk, 5, &[]).assert_shows(&["Escape · Day 1"]);
    on(&disk, 6, &["Daily"]).assert_says(&["Days in a row: 0"]);
}

#[test]
fn a_daily_opened_on_its_date_counts_if_it_is_finished_by_the_end_of_the_next() {
    for (days, best) in [(1, "Best: 1"), (2, "Best: 0")] {
        let disk = Disk::default();
        let mut game = on(&disk, 0, &["Daily", "Escape"]);
        game.wait(f64::from(days) * DAY);
        game.finish(Outcome::Escaped);
        on(&disk, days, &["Daily", "Calendar"]).assert_says(&[best]);
    }
}

#[test]
fn tomorrows_daily_from_a_friend_further_east_does_not_shorten_the_run() {
    let disk = Disk::default();
    (-2..0).for_each(|days| on(&disk, days, &["Daily", "Easy"]).finish(Outcome::Escaped));
    let link = format!("?{}", Day::at(NOON + DAY).daily(DailyKind::Main));
    Game::visiting(disk.launch(), &link, None).finish(Outcome::Escaped);
    on(&disk, 0, &["Daily"]).assert_says(&["Days in a row: 2"]);
}

#[test]
fn the_results_of_earlier_releases_show_and_count() {
    for file in [include_str!("../data/profile-1.json"), include_str!("../data/profile-2.json")] {
        let mut game = on(&Disk::holding(file), 1, &["Daily", "Calendar"]);
        game.assert_says(&["Days in a row: 1"]);
        game.choose_all(&["2026-12-25: done 1 of 4, stars 3", "Easy · Done"]);
        assert_eq!(game.stars(), 3);
    }
}

#[test]
fn the_keys_go_through_days_and_months_but_not_past_today_and_a_reload_stays() {
    let disk = Disk::default();
    let mut game = on(&disk, 9, &["Daily", "Calendar"]);
    assert!(
        game.offers("2027-01-03: done 0 of 4, stars 0")
            && !game.offers("2027-01-04: done 0 of 4, stars 0")
    );
    for (key, day) in
        [(Key::Down, "2027-01-03"), (Key::Up, "2026-12-27"), (Key::Left, "2026-12-26")]
    {
        game.press(key);
        game.assert_says(&[day]);
    }
    // The 26th is a Saturday.
    assert!((game.target("2026-12-26").centre().x - game.find("Sat").x).abs() < 0.1);
    game.press(Key::Enter);
    let mut game = game.reloaded(Launch { utc: NOON + 9.0 * DAY, ..disk.launch() });
    game.assert_says(&["2026-12-26 · The same for everyone"]);
    game.choose_all(&["Back", "Previous month"]);
    game.assert_shows(&["November 2026"]);
    game.choose_all(&["Next month"; 3]);
    game.assert_shows(&["January 2027"]);
}

#[test]
fn the_time_to_the_next_dailies_is_the_players_own_and_wakes_once_a_minute() {
    let launch = Launch { utc: NOON + 10.0, utc_offset: 8 * 3600, ..Disk::default().launch() };
    let mut game = Game::after(launch, &["Daily"]);
    game.assert_shows(&["Next dailies in 4 h 0 min"]);
    for (wake, left) in [(50.0, "3 h 59 min"), (110.0, "3 h 58 min")] {
        assert_eq!(game.frame.wake, Some(wake));
        game.wait(wake - game.now);
        game.assert_says(&[left]);
    }
}

#[test]
fn a_days_sheet_and_the_calendar_show_what_counts_for_the_run() {
    let disk = Disk::default();
    on(&disk, 0, &["Daily"]).assert_says(&["Days in a row: 0. Solve any one today to add a day"]);
    on(&disk, 0, &["Daily", "Easy"]).finish(Outcome::Escaped);
    on(&disk, 0, &["Daily"]).assert_says(&["Today counts. Days in a row: 1"]);
    on(&disk, 1, &["Daily", "Hard"]).move_well();
    let sheet = |days, date| on(&disk, days, &["Daily", "Calendar", date]);
    sheet(2, "2026-12-25").assert_says(&["This day counts"]);
    sheet(2, "2026-12-26").assert_says(&["Solve “Hard” today, and this day still counts"]);
    sheet(3, "2026-12-26").assert_says(&["no longer counts"]);

    let mut late = sheet(3, "2026-12-26");
    late.choose("Hard");
    late.finish(Outcome::Escaped);
    let calendar = on(&disk, 3, &["Daily", "Calendar"]);
    let has_bar = |date| {
        let is_bar = |shape: &Shape| matches!(*shape, Shape::Box { area, fill: TEAL, .. } if calendar.target(date).contains(area.centre()));
        calendar.frame.scene.shapes.iter().any(is_bar)
    };
    assert_eq!(["2026-12-25", "2026-12-26", "2026-12-27"].map(has_bar), [true, false, false]);
    calendar.assert_says(&["This day counts towards days in a row"]);
}
