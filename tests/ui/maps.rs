//! Rounds that a map code names.

use hex_chase::chase::{Outcome, Round, RoundId, moves};
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Key};

use crate::support::{Game, launch, way_to};

const CODE: &str = "m1sxb5323q88yj396qbihaqjt8cgyz";
const NO_ESCAPE: &str = "m1zzzzh2zzzz92zzzz922ws34pewhj";

fn round() -> Round {
    Round::of_code(CODE.parse().unwrap()).unwrap()
}

fn linked() -> Game {
    let site = "https://example.org/".to_owned();
    Game::visiting(Launch { site, ..launch() }, &format!("?map={CODE}&lang=en"), None)
}

fn pasted(text: &str) -> Game {
    let mut game = Game::at("?lang=en");
    game.send([Event::Text(text.to_owned()), Event::Key(Key::Enter)]);
    game.settle();
    game
}

#[test]
fn a_link_and_a_pasted_code_open_the_round_of_the_map() {
    let (upper, spaced) = (CODE.to_uppercase(), format!(" {} {}。", &CODE[..15], &CODE[15..]));
    let texts =
        [CODE, &upper, &spaced, &format!("map={CODE}"), &format!("https://a.org/?Map={CODE}")];
    for game in texts.map(pasted).into_iter().chain([linked()]) {
        assert_eq!(game.play().round(), &round());
        game.assert_shows(&["Your turn", "Shared map"]);
        assert_eq!(game.frame.query, Some(format!("map={CODE}&lang=en")));
    }
}

#[test]
fn a_code_is_found_in_a_chat_message() {
    let long = "This one took me all evening. ".repeat(9);
    for message in [
        "Try this map: {}",
        "试试这个{}很难",
        "{} good luck",
        "{} again",
        "难吗？map：{}",
        "难吗？{} ＝ 三颗星",
        "{}, or {}",
        &(long + "{}"),
    ] {
        assert_eq!(pasted(&message.replace("{}", CODE)).play().round(), &round(), "{message}");
    }
    pasted(&format!("Try {}!", &CODE[..25])).assert_says(&["cut short at 25"]);
    pasted(&format!("{CODE} or {NO_ESCAPE}")).assert_says(&["more than one map code"]);
}

#[test]
fn the_address_holds_the_moves_and_the_guard_answers_them_alike() {
    let mut game = linked();
    for cell in way_to(game.play(), Outcome::Escaped).unwrap() {
        game.click_cell(cell);
        let keys = moves::keys(round().puzzle(), game.play().moves().iter().copied());
        let query = format!("map={CODE}&lang=en&moves={keys}");
        assert_eq!(game.frame.query.as_ref(), Some(&query));
        assert_eq!(Game::at(&query).play(), game.play());
    }
}

#[test]
fn an_escape_earns_stars_counts_once_and_is_shared_as_a_map_link() {
    let mut game = linked();
    game.finish(Outcome::Escaped);
    assert_eq!(game.stars(), 3);
    game.choose("Share");
    assert!(game.copied[0].ends_with(&format!("\nhttps://example.org/?map={CODE}")));
    assert_eq!(pasted(&game.copied[0]).play().round(), &round());

    game.choose("Menu");
    game.send([Event::Text(CODE.to_owned())]);
    game.choose("Start game");
    game.finish(Outcome::Escaped);
    game.assert_says(&["You escaped!", "Wins: 1"]);
}

#[test]
fn undo_hint_and_review_work_and_their_cost_outlasts_a_reload() {
    for (help, stars) in [(&["Hint"][..], 2), (&["Undo"], 3), (&["Review", "Back"], 3)] {
        let mut game = linked();
        match help[0] {
            "Undo" => game.click_cell(round().solution()[0].thief),
            "Review" => game.finish(Outcome::Escaped),
            _ => {}
        }
        game.choose_all(help);
        if game.play().outcome().is_some() {
            game.keys("r");
        }
        assert_eq!(game.moves(), 0);
        let mut game = game.reloaded(launch());
        game.finish(Outcome::Escaped);
        assert_eq!(game.stars(), stars, "{help:?}");
    }
}

#[test]
fn a_mapped_round_does_not_share_the_ledger_of_the_seed_that_rolls_its_dice() {
    let mut game = linked();
    game.keys("h");
    let link = format!("?seed={}&difficulty={}", round().seed(), round().puzzle().difficulty());
    game.choose("Menu");
    game.send([Event::Text(link)]);
    game.choose("Start game");
    assert!(matches!(game.play().round().id(), RoundId::Seeded(..)));
    game.finish(Outcome::Escaped);
    assert_eq!(game.stars(), 3);
}

#[test]
fn a_code_that_opens_no_round_names_the_cause() {
    for (code, cause) in [
        (NO_ESCAPE.to_owned(), "This map has no sure escape"),
        (CODE[..20].to_owned(), "cut short at 20 characters"),
        (format!("{CODE}a"), "The map code is too long"),
        (CODE.replace("sxb", "sxc"), "its check fails"),
        (CODE.replace("sxb", "sxo"), "Character 5 of the map code is mistyped"),
        (CODE.replace("m1", "m3"), "from a newer version"),
    ] {
        let address = format!("?map={code}&lang=en");
        for game in [pasted(&code), pasted(&address), Game::at(&address)] {
            assert!(game.on_panel());
            game.assert_says(&[cause]);
        }
    }
    Game::at("?map=hello&lang=en").assert_says(&["Bad link · That is not a map code"]);
    Game::at(&format!("?map={CODE}&seed=1&lang=en")).assert_says(&["both a seed and a map"]);
    Game::at(&format!("?map={NO_ESCAPE}")).assert_says(&["这张地图没有必胜走法"]);
}
