//! A game on every screen, for the tests of what holds on all of them.

use hex_chase::chase::{Difficulty, Outcome, Question};
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, FileNews, Keeping, Key, Language};

use crate::own_maps::mapmaker;
use crate::questions;
use crate::sketch::{DEEP, DEEP_WIN};
use crate::support::{Disk, Game, LOSS, ROUND, WIN, has_no_sure_escape, launch, round, seed_where};
use crate::trail::{veteran, walker};

pub const LANGUAGES: [Language; 2] = [Language::Chinese, Language::English];

/// A game on each screen, with the longest words that it can show.
pub fn every_screen(language: Language) -> Vec<Game> {
    let open = |seed: Option<u32>| {
        let play = seed.and_then(|seed| round(seed, Difficulty::Normal));
        Game::new(Launch { language: Some(language), play, ..launch() })
    };
    let mut games = vec![open(None), open(Some(u32::MAX))];
    let visit = |query: &str| Game::at(&format!("?lang={}&{query}", language.tag()));
    games.push(visit("seed=482913&difficulty=hard&moves=zedddxxx"));
    games.push(visit("seed=482913&difficulty=hard&moves=zedddxxxx"));
    let long = format!("seed={}", "8".repeat(200));
    games.extend(["seed=1.5", "seed=x", &long, "difficulty=x", "seed=1&moves=q"].map(visit));
    for bad_seed in ["99999999999", "abc", "1.5", &"8".repeat(200)] {
        let mut game = open(Some(1));
        game.press(Key::Escape);
        game.send([Event::Text(bad_seed.to_owned()), Event::Key(Key::Enter)]);
        games.push(game);
    }
    let mut game = open(Some(u32::MAX));
    game.click_cell(game.play().round().puzzle().exit());
    games.push(game);
    for outcome in [Outcome::Escaped, Outcome::Caught, Outcome::Trapped] {
        let mut game =
            open(Some(seed_where(Difficulty::Normal, |play| play.outcome() == Some(outcome))));
        game.finish(outcome);
        games.push(game);
    }
    games.extend(coach_screens(language));
    games.extend(question_screens(language));
    games.extend(mode_screens(language));
    games.extend(long_play_screens(language));
    games.extend(saving_screens(language));
    games.extend(making_screens(language));
    games.extend(crate::class::screens::every_screen(language));
    games.extend(crate::planes::screens::every_screen(language));
    games
}

/// Takes keys as letters, and the spoken names of buttons in English.
fn after(mut game: Game, steps: &[&str], language: Language) -> Game {
    for step in steps {
        if step.starts_with(char::is_uppercase) { game.choose(step) } else { game.keys(step) }
    }
    if language == Language::Chinese && game.on_panel() {
        game.choose("中文");
    } else if language == Language::Chinese {
        game.keys("l");
    }
    game
}

fn saving_screens(language: Language) -> Vec<Game> {
    let full =
        |steps: &[&str]| after(Game::visiting(Disk::full().launch(), ROUND, None), steps, language);
    let mut games = Vec::from([&["z"][..], &[WIN], &["Settings", "Export"]].map(full));
    games[2].host.keeping = Keeping::Promised;
    let with_account = Disk::default();
    with_account.put("planes-online.json", include_str!("../data/planes-online-3.json"));
    let mut offered = Game::after(with_account.launch(), &["Settings", "Export and", "Export"]);
    offered.send([Event::File(FileNews::Offered("hex-chase-2026-12-25.json".into()))]);
    games.push(after(offered, &[], language));
    for file in [include_str!("../data/export-1.json"), r#"{"version":1,"fils":0}"#] {
        games.push(after(crate::transfer::import(&Disk::default(), file), &[], language));
    }
    let disk = Disk::default();
    disk.put("chase.json", include_str!("../data/chase-1.json"));
    for steps in [&[][..], &["Daily"], &["Daily", "2026"]] {
        games.push(after(Game::after(disk.launch(), &[]), steps, language));
    }
    games
}

/// The editor, the player's maps, a pack, and the address for links.
fn making_screens(language: Language) -> Vec<Game> {
    let from = |launch: Launch, steps: &[&str]| after(Game::after(launch, &[]), steps, language);
    // These take typing, so `L` does not reach the language there.
    let typing = |launch, names: [&[&str]; 2], text: &str| {
        let mut game = from(launch, &[]);
        game.choose_all(names[usize::from(language == Language::English)]);
        game.send([Event::Text(text.to_owned()), Event::Key(Key::Tab)]);
        game
    };
    let mut games = vec![
        from(launch(), &["Editor"]),
        from(launch(), &["Editor", "New map"]),
        from(
            launch(),
            &["Editor", "New map", "Row 1, space 1", "Row 3, space 1", "Bridges", "Try it"],
        ),
        from(mapmaker().launch(), &["Start game", "Menu", "Editor"]),
        from(mapmaker().launch(), &["Editor", "Go on editing", "s"]),
        from(mapmaker().launch(), &["Editor", "Go on editing", "p"]),
        from(mapmaker().launch(), &["Editor", "Go on editing", "Try it", DEEP_WIN]),
        typing(
            mapmaker().launch(),
            [&["编辑器", "继续编辑", "保存"], &["Editor", "Go on editing", "Keep"]],
            &"x".repeat(41),
        ),
        typing(
            mapmaker().launch(),
            [&["编辑器", "The moat", "删除"], &["Editor", "The moat", "Delete"]],
            "",
        ),
        typing(launch(), [&["设置", "分享网址"], &["Settings", "Address"]], "example"),
    ];
    for steps in [&[][..], &["Play round"], &["Play round", DEEP_WIN]] {
        games.push(from(Launch { pack: crate::pack::pack(25), ..launch() }, steps));
    }
    games
}

fn coach_screens(language: Language) -> Vec<Game> {
    let hard = |steps: &[&str]| after(Game::at(ROUND), steps, language);
    let mut games = Vec::from(
        [
            &["h"][..],
            &["d"],
            &["dn"],
            &["u"],
            &[LOSS, "v"],
            &[LOSS, "vs"],
            &[LOSS, "vd"],
            &[LOSS, "va"],
            &["h", WIN],
            &[WIN, "rh", WIN],
        ]
        .map(hard),
    );
    for worked in [true, false] {
        let mut game = hard(&[WIN]);
        game.send([Event::Copied(worked)]);
        games.push(game);
    }
    let mut game = hard(&["dd"]);
    game.press(Key::Left);
    games.push(game);

    games.push(after(Game::easy_until(has_no_sure_escape), &["h"], language));
    games.push(after(Game::easy_until(crate::stars::is_lucky), &[], language));
    games
}

/// The trail, rated play, the calendar, and the coach on a deep round.
fn long_play_screens(language: Language) -> Vec<Game> {
    let from = |disk: Disk, steps: &[&str]| after(Game::after(disk.launch(), &[]), steps, language);
    let regular = || Disk::holding(include_str!("../data/profile-3.json"));
    let mut games = vec![
        from(walker(11), &["Streak", "New streak", "Menu"]),
        from(walker(11), &["Trail"]),
        from(walker(11), &["Trail", "Chapter 3"]),
        from(walker(96), &["Trail", "Chapter 7"]),
        from(walker(96), &["Trail", "Chapter 8", "The chapter's ending"]),
        from(walker(60), &["Trail", "Chapter 5", "The chapter's ending"]),
        from(veteran(40), &["Trail"]),
        from(veteran(40), &["Trail", "Old trail"]),
        from(veteran(40), &["Trail", "Old trail", "1-2,"]),
        from(walker(24), &["Continue"]),
        from(walker(84), &["Continue", "hh"]),
        from(regular(), &["Rated play"]),
        from(regular(), &["Rated play", "Lasso"]),
        from(regular(), &["Rated play", "Missed", WIN]),
        from(regular(), &["Daily", "Calendar"]),
        from(regular(), &["Daily", "Calendar", "2026-12-23"]),
    ];
    for (disk, names, outcome) in [
        (walker(95), &["Continue"][..], Outcome::Escaped),
        (regular(), &["Rated play", "Escape"], Outcome::Caught),
    ] {
        let mut game = Game::after(disk.launch(), names);
        game.finish(outcome);
        games.push(after(game, &[], language));
    }
    for steps in [&["peddz"][..], &[DEEP_WIN, "vddd"], &[DEEP_WIN, "vsdddd"]] {
        games.push(after(Game::at(DEEP), steps, language));
    }
    games.extend([&[][..], &["v"]].map(|steps| {
        after(Game::at("?seed=135672&lang=en"), &[&["dzzedxdza"], steps].concat(), language)
    }));
    games
}

fn question_screens(language: Language) -> Vec<Game> {
    let mut games = Vec::new();
    for question in Question::BEYOND_ESCAPE {
        let start = || Game::at(&questions::address(question));
        games.extend([&[][..], &["h"], &["t"]].map(|steps| after(start(), steps, language)));
        games.extend(
            [&[][..], &["v"], &["vs"]]
                .map(|steps| after(Game::at(&questions::lost(question)), steps, language)),
        );
        games.push(after(questions::editing(questions::code(question)), &["s"], language));
    }
    let mut won = Game::after(launch(), &["Rated play", "Catch"]);
    questions::solve(&mut won);
    games.push(after(won, &[], language));
    games.push(after(Game::after(launch(), &["Rated play", "Build"]), &[], language));
    games
}

fn mode_screens(language: Language) -> Vec<Game> {
    let from = |disk: &Disk, steps: &[&str]| {
        after(Game::visiting(disk.launch(), "?lang=en", None), steps, language)
    };
    let refusing = Disk { refuses_reading: true, ..Disk::default() };
    let profile = include_str!("../data/profile-1.json").replace(":7,", ":100,");
    let regular = || Disk::holding(&profile);
    let mut games = Vec::new();
    for steps in [
        &["Daily"][..],
        &["More"],
        &["Daily", "Easy", "r"],
        &["Daily", "Easy"],
        &["Daily", "Normal"],
        &["Streak", "New streak", "Menu"],
        &["Streak"],
        &["Streak", "New streak"],
        &["Streak", "New streak", "hh"],
        &["Streak", "New streak", "n"],
        &["Streak", "New streak", "Menu", "Streak 0"],
        &["Settings", "Rules"],
        &["Tutorial"],
        &["Tutorial", "e"],
        &["Tutorial", "z"],
        &["Tutorial", "edx"],
        &["Tutorial", "n"],
        &["Tutorial", "nx"],
        &["Tutorial", "nd"],
        &["Tutorial", "nxdde"],
        &["Tutorial", "nn"],
        &["Tutorial", "nnz"],
        &["Tutorial", "nnzeedxd"],
        &["Tutorial", "nnn"],
        &["Tutorial", "nnna"],
        &["Tutorial", "nnnaaae"],
    ] {
        games.push(from(&regular(), steps));
    }
    for outcome in [Outcome::Escaped, Outcome::Caught] {
        let mut game = Game::visiting(regular().launch(), "?lang=en", None);
        game.choose_all(&["Streak", "New streak"]);
        game.finish(Outcome::Escaped);
        game.keys("n");
        game.finish(outcome);
        games.push(after(game, &[], language));
    }
    games.extend(["Daily", "Streak", "Settings"].map(|sheet| from(&refusing, &[sheet])));
    games.last_mut().unwrap().host.silent = true;
    games.extend(["{", r#"{"version":99}"#].map(|file| from(&Disk::holding(file), &[])));
    games
}
