//! Two programs that hold one game each, as the page runs them.

use hex_chase::chase::Outcome;
use hex_chase::screens::{App, Launch};
use hex_chase::store::Everything;
use hex_chase::ui::{Event, FileRequest};

use crate::planes::LINK;
use crate::support::{Disk, Game, ROUND, WIN};

fn only(make: fn(Launch) -> App, disk: &Disk, address: &str) -> Game {
    Game::running(make, disk.launch(), address, None)
}

#[track_caller]
fn hand_over(from: &Game, to: &mut Game, game: &str) {
    let handover = from.frame.handover.as_ref().expect("it asks for the other program");
    assert_eq!(handover.game, game);
    to.app.take_over(handover);
    to.app.visit(from.frame.query.as_ref().unwrap(), Some(&from.frame.bookmark));
    to.now = from.now;
    to.settle();
    assert!(to.frame.handover.is_none());
}

#[test]
fn the_round_the_wins_and_unsaved_settings_outlast_a_visit_to_the_other_program() {
    let disk = Disk::full();
    let (mut chase, mut planes) =
        (only(App::chase_only, &disk, ROUND), only(App::without_chase, &disk, ""));
    chase.finish(Outcome::Escaped);
    chase.keys("rzem");
    chase.choose_all(&["Menu", "Difficulty: Easy", "Planes"]);
    hand_over(&chase, &mut planes, "planes");
    assert_eq!(
        planes.frame.query.as_deref(),
        Some("game=planes&seed=482913&difficulty=hard&lang=en&moves=ze")
    );
    planes.choose_all(&["Settings", "Motion: on"]);
    planes.assert_shows(&["Sound: off"]);
    planes.choose("Back");
    planes.go_back();

    hand_over(&planes, &mut chase, "chase");
    chase.assert_says(&["Difficulty: Easy"]);
    chase.choose_all(&["Resume", "Settings"]);
    chase.assert_shows(&["Sound: off", "Motion: off"]);
    chase.choose("Back");
    chase.assert_says(&["Moves 2", "Wins: 1"]);
}

#[test]
fn both_games_keep_the_tabs_language_when_another_tab_chooses_the_other() {
    let disk = Disk::default();
    let mut chase = only(App::chase_only, &disk, "");
    only(App::chase_only, &disk, "").keys("l");
    chase.send([Event::Stored]);
    chase.choose("炸飞机");
    let mut planes = only(App::without_chase, &disk, "");
    hand_over(&chase, &mut planes, "planes");
    planes.assert_shows(&["开始对局"]);

    planes.keys("l");
    planes.go_back();
    hand_over(&planes, &mut chase, "chase");
    chase.assert_shows(&["Start game"]);
}

#[test]
fn the_chase_goes_on_with_the_round_the_language_and_the_difficulty_of_an_import() {
    let there = Disk::default();
    Game::after(there.launch(), &["Difficulty: Normal", "中文", "English"]);
    Game::visiting(there.launch(), ROUND, None).keys(&WIN[..6]);
    let text = Everything::of(there.launch().store).export().text;

    let disk = Disk::default();
    let mut chase = only(App::chase_only, &disk, &ROUND.replace("=en", "=zh"));
    let mut planes = only(App::without_chase, &disk, "");
    chase.keys(&WIN[..2]);
    chase.choose_all(&["设置", "导出与导入"]);
    hand_over(&chase, &mut planes, "planes");
    planes.send([Event::Text(text)]);
    planes.settle();
    planes.choose("Back");
    hand_over(&planes, &mut chase, "chase");
    chase.choose("Back");
    assert_eq!(chase.moves(), 6);
    chase.choose("Menu");
    chase.assert_says(&["Difficulty: Normal"]);
}

#[test]
fn a_link_to_the_other_game_is_handed_over_at_once() {
    let disk = Disk::default();
    let mut planes = only(App::without_chase, &disk, "");
    hand_over(&only(App::chase_only, &disk, LINK), &mut planes, "planes");
    planes.assert_shows(&["New match"]);

    let bad = only(App::without_chase, &disk, "?game=planes&lang=fr");
    assert_eq!((&*bad.frame.handover.unwrap().game, bad.frame.query), ("chase", None));
}

#[test]
fn the_program_of_planes_exports_a_round_that_the_chase_could_not_save_and_hands_it_back() {
    let disk = Disk::full();
    let (mut chase, mut planes) =
        (only(App::chase_only, &disk, ROUND), only(App::without_chase, &disk, ""));
    chase.keys("ze");
    chase.choose_all(&["Settings", "Export and import"]);
    hand_over(&chase, &mut planes, "planes");
    assert_eq!(planes.frame.query, chase.frame.query);
    planes.choose("Export");
    assert!(
        matches!(&planes.requests[..], [FileRequest::Save { text, .. }] if text.contains(r#""moves":"ze""#))
    );
    planes.choose("Back");
    hand_over(&planes, &mut chase, "chase");
    chase.choose("Back");
    chase.keys(&WIN[2..]);
    assert_eq!(chase.stars(), 3);
}
