//! Dates are those of the player's own clock.

use hex_chase::chase::{Catalogue, Day, Difficulty, Outcome};
use hex_chase::screens::Launch;

use crate::planes::storage::play_briefly;
use crate::support::{DAY, Disk, Game, NOON};

const HOUR: i32 = 3600;
const SHANGHAI: i32 = 8 * HOUR;
const LOS_ANGELES: i32 = -8 * HOUR;

/// At 19:10 UTC: 03:10 of the 26th in Shanghai, and 11:10 of the 25th in Los Angeles.
fn in_zone(disk: &Disk, utc_offset: i32) -> Launch {
    Launch { utc: NOON + 25_800.0, utc_offset, ..disk.launch() }
}

#[test]
fn the_daily_changes_at_the_players_midnight_and_each_date_keeps_its_round() {
    for (zone, date, next, minutes) in [(SHANGHAI, 26, 27, 1250.0), (LOS_ANGELES, 25, 26, 770.0)] {
        let mut game = Game::after(in_zone(&Disk::default(), zone), &["Daily"]);
        game.assert_says(&[&format!("2026-12-{date}")]);
        game.wait(minutes * 60.0 - 1.0 - game.now);
        assert_eq!(game.frame.wake, Some(minutes * 60.0));
        game.wait(1.0);
        game.assert_says(&[&format!("2026-12-{next}")]);
        game.choose("Hard");
        assert_eq!(game.seed(), Day::at(NOON + f64::from(next - 25) * DAY).seed(Difficulty::Hard));
    }
}

#[test]
fn a_match_has_the_players_date() {
    let mut game = Game::after(in_zone(&Disk::default(), SHANGHAI), &["Planes"]);
    play_briefly(&mut game);
    game.choose_all(&["Record", "Matches"]);
    game.assert_says(&["2026-12-26"]);
}

#[test]
fn a_trip_over_time_zones_loses_no_result_and_no_half_played_daily() {
    let disk = Disk::default();
    Game::after(in_zone(&disk, SHANGHAI), &["Daily", "Easy"]).finish(Outcome::Escaped);
    Game::after(in_zone(&disk, SHANGHAI), &["Daily", "Hard"]).move_well();

    let mut game = Game::after(in_zone(&disk, LOS_ANGELES), &["Daily", "2026-12-26 Hard"]);
    game.assert_says(&["2026-12-26 Hard · Moves 1"]);
    game.finish(Outcome::Escaped);
    assert_eq!(game.stars(), 3);
    game.choose("Menu");
    game.wait(DAY);
    assert_eq!(game.dailies_done(), 2);
}

#[test]
fn the_daily_of_a_friend_who_is_a_day_ahead_counts_for_its_own_date() {
    let disk = Disk::default();
    let link = format!("?seed={}", Day::at(NOON + DAY).seed(Difficulty::Easy));
    Game::visiting(in_zone(&disk, LOS_ANGELES), &link, None).finish(Outcome::Escaped);
    assert_eq!(Game::after(in_zone(&disk, LOS_ANGELES), &[]).dailies_done(), 0);
    Game::after(in_zone(&disk, SHANGHAI), &["Daily"]).assert_says(&["Easy · Done"]);
}

#[test]
fn no_random_deal_is_a_daily_that_is_due_anywhere() {
    let (full, today) = (Catalogue::embedded().unwrap(), Day::at(NOON));
    let buckets = Difficulty::ALL.map(|level| {
        let dailies = today.in_any_zone().map(|day| day.seed(level));
        full.entries(level).iter().filter(|it| dailies.contains(&it.seed)).cloned().collect()
    });
    let seeds = Some(Catalogue::new(buckets).unwrap().seeds());
    let mut game = Game::after(Launch { seeds, ..Disk::default().launch() }, &["Start game"]);
    for _ in 0..6 {
        assert_eq!(Day::of_daily(game.play().round().id(), today), None);
        game.keys("n");
    }
}
