//! Links: in a page's address, and pasted into the seed field.

use hex_chase::chase::{Difficulty, Outcome, Play, generate, moves};
use hex_chase::link::{self, Link, LinkError};
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Key};
use proptest::prelude::*;

use crate::support::{Game, launch, seed_where, way_to};

const ROUND: &str = "seed=482913&difficulty=hard";
const CODE: &str = "m1sxb5323q88yj396qbihaqjt8cgyz";

/// What people and chat apps put round a link.
const MESSAGES: [&str; 36] = [
    "{}",
    "Can you beat this? {}",
    "你行吗？{}",
    "Really??{}",
    "{} 快来试试",
    "{}快来试试",
    "{}，快来试试！",
    "{} we did it",
    "{} easy, isn't it?",
    "({})",
    "（{}）",
    "{}.",
    "{}。",
    "{}!",
    "{}?",
    "{}, come on...",
    "{}😀",
    "{}/",
    "{}#top",
    "#1 of the day: {}",
    "{}?from=singlemessage",
    "{}?from=singlemessage&isappinstalled=0",
    "{}&utm_source=chat.",
    "\"{}\"",
    "'{}'",
    "“{}”",
    "「{}」",
    "<{}>",
    "**{}**",
    "[Try it]({})",
    "[{}]({})",
    "<a href=\"{}\">Try it</a>",
    "https://other.example/watch?v=1&lang=fr {}",
    "{} https://other.example/?map=paris&lang=fr",
    "{}\r\nGood luck",
    "{} and again {}",
];

fn after(keys: &str) -> Play {
    moves::replay(generate(482_913, Difficulty::Hard), keys).unwrap()
}

fn pasted(text: &str) -> Game {
    let mut game = Game::new(launch());
    game.click("普通");
    game.send([Event::Text(text.to_owned()), Event::Key(Key::Enter)]);
    game
}

fn query(game: &Game) -> &str {
    game.frame.query.as_deref().expect("the address follows the game")
}

/// The `location.search` of a link that an app took to run to the end of its message.
fn address_in(message: &str, query: &str) -> String {
    let rest = message[message.find(query).unwrap()..].split('#').next().unwrap();
    let escaped = |byte: u8| match byte {
        b'"' | b'\'' | b'<' | b'>' | ..=b' ' | 0x7f.. => format!("%{byte:02X}"),
        _ => char::from(byte).to_string(),
    };
    format!("?{}", rest.bytes().map(escaped).collect::<String>())
}

/// A query in a message: with its site, as the desktop shares it, and as a page's address.
fn forms(message: &str, query: &str) -> [String; 3] {
    let [whole, bare] =
        ["https://example.org/", ""].map(|site| message.replace("{}", &format!("{site}?{query}")));
    [address_in(&whole, query), whole, bare]
}

/// All that a text asks of the game.
fn meaning(text: &str) -> Result<(Option<Play>, String), LinkError> {
    assert!(Link::is_link(text), "{text}");
    let link = Link::read(text)?;
    Ok((link.play()?, format!("{:?} {:?}", link.game()?, link.language()?)))
}

#[track_caller]
fn assert_means(text: &str, query: &str) {
    assert!(meaning(text) == Ok(meaning(&format!("?{query}")).unwrap()), "{text:?} is not {query}");
}

/// Links that end in each of the parameters.
fn queries() -> [String; 8] {
    [
        ROUND.to_owned(),
        "difficulty=hard&seed=482913".to_owned(),
        "seed=7".to_owned(),
        format!("{ROUND}&moves=zed"),
        format!("moves=ze&{ROUND}&lang=en"),
        format!("map={CODE}"),
        format!("lang=zh-CN&map={CODE}"),
        "lang=en&game=planes".to_owned(),
    ]
}

#[test]
fn a_link_in_a_message_opens_its_round_pasted_or_as_the_address() {
    for message in MESSAGES {
        let [address, whole, bare] = forms(message, ROUND);
        for game in [Game::at(&address), pasted(&whole), pasted(&bare)] {
            assert!(!game.on_panel() && game.play() == &after(""), "{message}");
        }
        for query in queries() {
            forms(message, &query).iter().for_each(|text| assert_means(text, &query));
        }
    }
}

#[test]
fn marks_may_be_escaped_or_full_width_and_an_invisible_one_may_stand_anywhere() {
    for query in queries() {
        let escaped = query.replace('=', "%3D").replace('&', "%26");
        let wide = query.replace('=', "＝").replace('&', "＆");
        let invisible = (0..=query.len()).map(|at| [&query[..at], &query[at..]].join("\u{200b}"));
        let half = [query.replace('=', "%3d"), query.replace('&', "%26")];
        for written in invisible.chain(half).chain([escaped.clone(), wide.clone()]) {
            forms("{}。", &written).iter().for_each(|text| assert_means(text, &query));
        }
        let whole = format!("https%3A%2F%2Fexample.org%2F%3F{escaped}");
        let redirect = format!("https://other.example/out?to={whole}&id=1");
        for text in
            [format!("？{wide}"), format!("ht\u{200b}tps://a.org/?{query}"), whole, redirect]
        {
            assert_means(&text, &query);
        }
    }
    assert_means("?seed=482913?difficulty=hard", ROUND);
    assert_means("?seed=482913\r\n&difficulty=hard", ROUND);
}

#[test]
fn a_share_text_opens_with_a_line_after_it_whatever_becomes_of_its_line_breaks() {
    for (site, query) in [("", ROUND), ("https://example.org/", &format!("map={CODE}"))] {
        let launch = Launch { site: site.to_owned(), ..launch() };
        let mut game = Game::visiting(launch, &format!("?{query}&lang=en"), None);
        game.finish(Outcome::Escaped);
        game.choose("Share");
        for line in ["Can you beat this?", "good luck", "Go", "快来试试", "3 stars!"] {
            for line_break in ["\n", "\r\n", " ", ""] {
                let text = format!("{}\n{line}", game.copied[0]).replace('\n', line_break);
                assert_eq!(pasted(&text).play().round(), game.play().round(), "{text}");
                assert_means(&address_in(&text, query), query);
            }
        }
    }
}

#[test]
fn spaces_in_a_value_and_whatever_a_tracker_holds_do_not_end_a_link() {
    for text in [
        "?seed=482%20913&difficulty=hard",
        "?difficulty=hard&seed=482%20913",
        "https://example.org/?difficulty=hard&seed=482 913 快来试试",
        "? seed = 482+913 & difficulty = hard ",
        "?seed=482913&text=can you beat it?&difficulty=hard",
        "?seed=482913&difficulty=hard&ref=a%26seed%3D5",
        "?seed=482913&ref=https://other.example/?seed=5&difficulty=hard",
        "?seed=482913&difficulty=hard#/list?seed=5",
        "https://example.org/a;id=1/#/?seed=482913&difficulty=hard",
        "?seed=482913&difficulty=hard&s=1&debug",
        "seed=482913 is fun: https://example.org/?seed=482913&difficulty=hard",
        "seed=482913&difficulty=hard?from=singlemessage",
        "?seed=482913&difficulty=hard from R&D",
        "?seed=482913&difficulty=hard+&difficulty=hard+",
        "?seed=482913&difficulty=hard&moves=",
        "?seed=482913&difficulty=hard&",
    ] {
        assert_means(text, ROUND);
    }
}

#[test]
fn a_value_whose_end_is_in_doubt_is_refused() {
    let seeds =
        ["482.913", "12ab", "12 34", "482, 913", "1/2", "12-34", "12:30", "48万", "12é", "5%"];
    let others = [
        "seed=12 ab&difficulty=hard".to_owned(),
        "seed=1&difficulty=harder".to_owned(),
        "seed=1&difficulty=easy,hard".to_owned(),
        "seed=1&difficulty=中等".to_owned(),
        format!("{ROUND}&moves=z,e,d"),
        format!("{ROUND}&moves=ze d"),
        format!("{ROUND}&moves=z<img src=x>"),
        format!("map={CODE}a"),
    ];
    for query in seeds.map(|seed| format!("seed={seed}")).into_iter().chain(others) {
        for text in [forms("{}", &query), forms("({})", &query)].concat() {
            assert!(meaning(&text).is_err_and(|fault| fault != LinkError::CutShort), "{text}");
        }
    }
}

#[test]
fn two_different_links_are_refused() {
    for other in ["seed=7", "seed=482913&difficulty=easy", &format!("map={CODE}"), "game=planes"] {
        for between in [" or https://example.org/", "\n", " ", "，还有"] {
            for text in forms(&format!("{{}}{between}?{other}"), ROUND) {
                assert_eq!(meaning(&text).err(), Some(LinkError::Several), "{text}");
            }
        }
    }
    pasted("?seed=1 ?seed=2").assert_shows(&["链接有误 · 里面不止一个链接"]);
}

#[test]
fn a_link_that_was_cut_says_so_and_deals_no_round() {
    let after_seed = (1.."&difficulty=hard".len()).map(|end| &ROUND[.."seed=482913".len() + end]);
    let ends = ["&m", "&moves", "&lan", "&lang=", "&lang=e", "&game=pla", "…", "...", "&moves=z…"];
    let others =
        ["see", "seed=4829…", "seed=4829...", "seed=7&amp;", "seed=7&amp;dif", "seed=7&x=a…"];
    let cut = after_seed.chain(others).map(str::to_owned);
    for query in cut.chain(ends.map(|end| format!("{ROUND}{end}"))) {
        for message in ["{}", "{} 快来试试", "{})", "{}。", "{}?from=singlemessage"] {
            for text in forms(message, &query) {
                assert_eq!(meaning(&text).err(), Some(LinkError::CutShort), "{text}");
            }
        }
    }
    let text = "?lang=en&seed=482913&diffic";
    Game::at(text).assert_shows(&["Bad link · It is cut short: its end is missing"]);
    pasted(text).assert_shows(&["链接有误 · 链接不完整，结尾被截断了"]);
    assert_eq!(Link::read(text).unwrap().of_the_chase(), Err(LinkError::CutShort));
    assert_means(&format!("[example.org/?seed=48…](https://example.org/?{ROUND})"), ROUND);
}

#[test]
fn a_link_opens_its_round_in_its_language_after_its_moves() {
    let mut by_hand = Game::in_round(482_913, Difficulty::Hard);
    by_hand.type_text("zed");
    let address = format!("https://example.org/a/index.html?{ROUND}&lang=en&moves=zed");
    for game in [Game::at(&address), pasted(&address)] {
        assert_eq!(game.play(), by_hand.play());
        game.assert_shows(&["Your turn", "Hard · Moves 3 · Par 8"]);
        assert_eq!(game.frame.wake, None);
    }
}

#[test]
fn a_link_is_read_as_browsers_chats_and_people_write_it() {
    for text in [
        "?moves=ZE&difficulty=HARD&seed=482913",
        "seed=482913&difficulty=hard&moves=ze",
        " http://example.org/?seed=482913&difficulty=hard&moves=ze#top\r\n",
        "Try this: https://example.org/?seed=482913&difficulty=hard&moves=ze",
        "?seed=482%2C913&difficulty=%E5%9B%B0%E9%9A%BE&moves=ze&lang=zh-CN",
        "?seed=482913&amp;difficulty=hard&amp;moves=ze",
        "?utm_source=a&utm_source=b&Seed=482913&&difficulty=hard&seed=482913&moves=ze&",
    ] {
        assert_eq!(pasted(text).play(), &after("ze"), "{text}");
    }
}

#[test]
fn a_link_with_no_difficulty_is_easy_but_a_labelled_seed_takes_the_panels() {
    assert_eq!(pasted("?seed=7").play().round(), &generate(7, Difficulty::Easy));
    assert_eq!(pasted("seed=7").play().round(), &generate(7, Difficulty::Normal));
}

#[test]
fn a_link_with_no_seed_sets_the_panel_up() {
    let mut game = Game::at("?difficulty=hard&lang=en");
    assert_eq!(query(&game), "difficulty=hard&lang=en");
    game.click("Start game");
    assert_eq!(game.play().round().puzzle().difficulty(), Difficulty::Hard);
    pasted("https://example.org/").assert_shows(&["链接有误 · 缺少 seed"]);
}

#[test]
fn a_bad_link_opens_the_panel_and_names_the_cause() {
    for (query, cause) in [
        ("seed=<b>1</b>".to_owned(), "seed 只能是数字，不能有字母或符号"),
        ("seed=%ff%".to_owned(), "seed 只能是数字，不能有字母或符号"),
        ("seed=".to_owned(), "seed 里没有数字"),
        ("seed=4294967296".to_owned(), "seed 太大：最大为 4294967295"),
        ("seed=1&seed=2".to_owned(), "seed 有两个不同的值"),
        ("seed=1&difficulty=medium".to_owned(), "难度应为 easy、normal 或 hard"),
        ("seed=1&lang=fr".to_owned(), "语言应为 zh 或 en"),
        ("moves=ze".to_owned(), "缺少 seed"),
        (format!("{ROUND}&moves=zeq"), "第 3 步不是 w e a d z x 之一"),
        (format!("{ROUND}&moves=zw"), "第 2 步没有木桥可走"),
        (format!("{ROUND}&moves=dddz"), "第 4 步被官兵挡住"),
        (format!("{ROUND}&moves=ddxw"), "第 4 步之前本局已结束"),
        (format!("{ROUND}&moves={}", "d".repeat(1001)), "步数太多：最多 1000 步"),
        (format!("{ROUND}&x={}", "d".repeat(link::MAX_LEN)), "链接太长：最多 4000 个字符"),
    ] {
        let (address, message) = (format!("?{query}"), format!("链接有误 · {cause}"));
        for game in [Game::at(&address), pasted(&address)] {
            assert!(game.on_panel() && game.status().starts_with(&message), "{}", game.status());
            game.assert_shows(&[&message]);
        }
    }
}

#[test]
fn a_bad_address_is_told_in_its_language_and_stays_until_the_player_goes_on() {
    let mut game = Game::at("?seed=-1&lang=en");
    game.assert_shows(&["Bad link · A seed cannot be negative"]);
    assert_eq!(game.frame.query, None);
    game.type_text("1");
    game.press(Key::Backspace);
    assert_eq!(query(&game), "lang=en");
    game.click("Start game");
    assert_eq!(query(&game), format!("seed={}&difficulty=easy&lang=en", game.seed()));
}

#[test]
fn a_replayed_win_is_not_counted_but_a_win_from_a_resumed_position_is() {
    let mut game = Game::at(&format!("?{ROUND}&moves=zedddxxx"));
    game.assert_shows(&["有人成功逃脱！", "用了 8 步，你也来试试？", "成功次数：0"]);
    game.press(Key::Letter('r'));
    game.finish(Outcome::Escaped);
    game.assert_shows(&["成功次数：1"]);

    let mut game = Game::at(&format!("?{ROUND}&moves=zedd"));
    game.finish(Outcome::Escaped);
    game.assert_shows(&["用了 8 步 · 目标 8 步", "成功次数：1"]);
}

#[test]
fn the_address_leads_back_to_every_position_and_ending() {
    assert_eq!(query(&Game::new(launch())), "");
    for outcome in [Outcome::Escaped, Outcome::Caught, Outcome::Trapped] {
        let seed = seed_where(Difficulty::Normal, |play| play.outcome() == Some(outcome));
        let mut game = Game::in_round(seed, Difficulty::Normal);
        for cell in way_to(game.play(), outcome).unwrap() {
            game.click_cell(cell);
            assert_eq!(Game::at(query(&game)).play(), game.play());
        }
        game.keys("l");
        assert!(Game::at(query(&game)).offers("Menu"));
        game.choose("Menu");
        assert_eq!(query(&game), "difficulty=normal&lang=en");
    }
}

#[test]
fn a_round_that_waits_behind_the_panel_stays_in_the_address() {
    let mut game = Game::at(&format!("?{ROUND}&moves=z"));
    game.choose("菜单");
    game.click("简单");
    assert_eq!(query(&game), format!("{ROUND}&moves=z"));
}

#[test]
fn the_address_of_an_endless_round_holds_its_first_moves() {
    let runs_on = |seed| {
        let mut play = Play::new(generate(seed, Difficulty::Hard));
        while play.moves().len() <= moves::MAX_LEN {
            let (map, guard) = (play.round().puzzle().map(), play.position().guard);
            let ways = play.legal_moves().iter().filter(|&to| to != play.round().puzzle().exit());
            let farthest = ways.max_by_key(|&to| map.distance(to, guard))?;
            play.step(farthest).unwrap();
        }
        Some(play)
    };
    let play = (0..100).find_map(runs_on).expect("a thief can run round some loop for ever");
    let game = Game::new(Launch { play: Some(play.clone()), ..launch() });
    assert_eq!(Game::at(query(&game)).play().moves(), &play.moves()[..moves::MAX_LEN]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn parameters_in_any_order_survive_any_message(
        seed: u32,
        order in Just(vec!["seed={}", "difficulty=normal", "lang=en", "game=chase", "utm=a"]).prop_shuffle(),
        before in "(\\PC{0,12} )?",
        message in prop::sample::select(&MESSAGES),
    ) {
        let query = order.join("&").replace("{}", &seed.to_string());
        for text in forms(&format!("{before}{message}"), &query) {
            let play = meaning(&text).ok().and_then(|it| it.0);
            prop_assert!(play == Some(Play::new(generate(seed, Difficulty::Normal))), "{}", text);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(
        texts in prop::collection::vec("(seed=|map=|moves=|lang=|difficulty=|https://a.b|m1[a-z]{26}|[?&#=%？… \n]|%[23E][6DF]|困|hard|.){0,16}", 10),
    ) {
        for text in texts {
            let _ = (Link::is_link(&text), Link::read(&text).map(|link| link.of_the_chase()));
        }
    }

    #[test]
    fn any_address_opens_a_screen_whose_own_address_is_sound(
        address in "(seed=|moves=|lang=|difficulty=|&|%|%[0-9a-f]{2}|[0-9]|[weadzx]|hard|.){0,12}",
    ) {
        let game = Game::at(&address);
        match &game.frame.query {
            Some(query) => prop_assert_eq!(&Game::at(query).frame.query, &game.frame.query),
            None => prop_assert!(game.on_panel() && game.status().starts_with("链接有误")),
        }
    }
}
