//! The ways between the chase and Planes.

use hex_chase::chase::Outcome;
use hex_chase::link;
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Key};

use super::{LINK, VETERAN, holding, lobby};
use crate::support::{Disk, Game, ROUND, launch};

#[test]
fn the_panel_a_link_a_pasted_link_and_the_flag_lead_to_planes_and_escape_leads_back() {
    let mut by_button = Game::at("?lang=en");
    by_button.choose("Planes");
    let mut by_paste = Game::new(launch());
    by_paste.send([Event::Text(format!("https://example.org/{LINK}"))]);
    by_paste.press(Key::Enter);
    let mut by_flag = Game::new(Launch { game: link::Game::Planes, ..launch() });
    by_flag.keys("l");
    for mut game in [by_button, by_paste, by_flag, Game::at(LINK)] {
        game.assert_shows(&["Planes", "New match"]);
        assert_eq!(game.frame.query.as_deref(), Some("game=planes&lang=en"));
        game.press(Key::Escape);
        assert!(game.on_panel());
        assert_eq!(game.frame.query.as_deref(), Some("lang=en"));
    }
    Game::at("?game=chess&lang=en").assert_says(&["Bad link · The game is chase or planes"]);
}

#[test]
fn the_chase_neither_reads_nor_writes_the_record_of_planes() {
    let disk = holding(VETERAN);
    let mut game = Game::visiting(disk.launch(), "?lang=en", None);
    game.choose_all(&["Settings", "Sound", "Back", "Daily", "Easy"]);
    game.finish(Outcome::Escaped);
    game.send([Event::Stored]);
    game.choose("Menu");
    let of_planes = |name: &&String| name.starts_with("planes");
    assert!(
        disk.reads.borrow().contains(&"profile.json".into())
            && disk.files.borrow().contains_key("profile.json")
    );
    assert_eq!(disk.reads.borrow().iter().find(of_planes), None);
    assert!(disk.files.borrow().keys().filter(of_planes).eq(["planes.json"]));
    assert_eq!(disk.files.borrow()["planes.json"], VETERAN.as_bytes());

    game.choose("Planes");
    assert!(disk.reads.borrow().contains(&"planes.json".into()));
}

#[test]
fn a_round_of_the_chase_waits_behind_planes_also_through_a_reload() {
    let mut game = Game::at(ROUND);
    game.keys("ze");
    game.choose_all(&["Menu", "Planes"]);
    let mut reloaded = game.reloaded(launch());
    reloaded.choose_all(&["Hex Chase", "Resume"]);
    game.choose_all(&["Hex Chase", "Resume"]);
    assert_eq!((game.moves(), reloaded.moves()), (2, 2));
}

#[test]
fn a_double_click_on_the_entry_does_not_fall_through() {
    let mut game = Game::at("?lang=en");
    game.choose("More");
    let at = game.target("Planes").centre();
    game.click_at(at);
    game.click_at(at);
    game.assert_shows(&["New match"]);
}

#[test]
fn the_settings_are_shared() {
    let disk = Disk::default();
    let mut game = lobby(&disk);
    game.choose_all(&["Settings", "Sound: on", "Motion: on", "中文", "返回", "六边形追击", "设置"]);
    game.assert_shows(&["声音：关", "动画：关"]);
    Game::visiting(disk.launch(), "?game=planes", None).assert_shows(&["炸飞机"]);
}
