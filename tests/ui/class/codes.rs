//! The codes of packs and of results.

use hex_chase::chase::{Difficulty, RoundId, Stage};
use hex_chase::pack::{Claim, CodeFault, HandIn, MAX_LINK, Pack, Packed};
use hex_chase::text::shortened;
use hex_chase::ui::Language;
use proptest::prelude::*;
use proptest::sample::Index;

use super::SITE;
use crate::pack::pack;
use crate::seeded::seeded;

fn name(most: usize) -> impl Strategy<Value = String> {
    "[ -~一-龥é🦝]{0,45}".prop_map(move |typed| shortened(&typed, most))
}

fn any_pack() -> impl Strategy<Value = Pack> {
    let seeded = any::<(u32, Index)>()
        .prop_map(|(seed, at)| RoundId::Seeded(seed, *at.get(&Difficulty::ALL)));
    let mapped = (0..Stage::COUNT).prop_map(|index| Stage::all().nth(index).unwrap().id());
    let round =
        (prop_oneof![seeded, mapped], name(40)).prop_map(|(id, name)| Packed::new(id, &name));
    (name(80), prop::collection::vec(round, 1..8))
        .prop_map(|(title, rounds)| Pack { title, rounds })
}

fn any_hand_in() -> impl Strategy<Value = HandIn> {
    let claim = (0..1_u32 << 20, "([0-9]{1,2}[weadzx])?[weadzx]{0,30}", 0..4_u8)
        .prop_map(|(round, moves, stars)| Claim { round, moves, stars });
    let name = name(20).prop_filter("it has a name", |name| !name.is_empty());
    (0..1_u32 << 20, any::<u32>(), name, prop::collection::vec(claim, 0..8))
        .prop_map(|(pack, time, name, claims)| HandIn { pack, time, name, claims })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_pack_comes_back_from_its_link_as_chat_apps_pass_it_on(pack in any_pack()) {
        let link = format!("{SITE}?{}", pack.parameter());
        let wrapped = link.as_bytes().chunks(76).map(|line| str::from_utf8(line).unwrap());
        for text in [
            link.to_uppercase(),
            format!("王老师：{link}请做完"),
            format!("<{link}&from=groupmessage>"),
            format!("{link}thanks"),
            format!("https://redirect.example/?to={}", link.replace('?', "%3F").replace('=', "%3D")),
            Vec::from_iter(wrapped).join("\r\n"),
        ] {
            prop_assert_eq!(Pack::of_link(&text), Some(Ok(pack.clone())), "{}", text);
        }
    }

    #[test]
    fn a_link_that_is_cut_or_mistyped_anywhere_gives_no_pack(pack in any_pack(), at: Index) {
        let link = format!("?{}", pack.parameter());
        let at = "?pack=".len() + at.index(link.len() - "?pack=".len());
        for ending in ["", "…", " 请做完"].into_iter().filter(|it| it.is_empty() || at > 6) {
            let cut = format!("{}{ending}", &link[..at]);
            prop_assert_eq!(Pack::of_link(&cut), Some(Err(CodeFault::CutShort)));
        }
        let other = if link[at..].starts_with('7') { '8' } else { '7' };
        let mistyped = format!("{}{other}{}", &link[..at], &link[at + 1..]);
        prop_assert!(!matches!(Pack::of_link(&mistyped), Some(Ok(_))));
    }

    #[test]
    fn results_come_back_from_a_chat(first in any_hand_in(), second in any_hand_in()) {
        let chat = format!("[10:02] 小明：{}\n收到！{}{}", first.code(), second.code().to_uppercase(), first.code());
        let found = Vec::from_iter(HandIn::all_in(&chat).map(|(_, found)| found));
        prop_assert_eq!(found, [Ok(first.clone()), Ok(second), Ok(first)]);
    }
}

#[test]
fn thirty_maps_fit_a_link_with_names_of_twenty_letters_or_nine_characters() {
    let rounds = |name: &str| Stage::all().take(30).map(|it| Packed::new(it.id(), name)).collect();
    for name in ["x".repeat(20), "桥".repeat(9)] {
        let pack = Pack { title: "Week 3: lures and forks".into(), rounds: rounds(&name) };
        assert!(pack.link(SITE).unwrap().len() <= MAX_LINK);
    }
    let longest = Pack { title: String::new(), rounds: rounds(&"桥".repeat(40)) };
    assert!(longest.link(SITE).unwrap_err() > MAX_LINK);
    for language in [Language::Chinese, Language::English] {
        let rounds = Stage::all().take(30).map(|it| Packed::new(it.id(), it.name(language)));
        assert!(Pack { title: String::new(), rounds: rounds.collect() }.link(SITE).is_ok());
    }
}

#[test]
fn the_codes_that_have_been_given_out_still_mean_the_same() {
    let [link, result] = Vec::from_iter(include_str!("../../data/class-codes.txt").lines())[..]
    else {
        panic!()
    };
    assert_eq!(Pack::of_link(link), Some(Ok(pack(4))));
    assert_eq!(pack(4).link(SITE).unwrap(), link);
    let mut teacher = super::by_link(&Default::default(), &pack(4));
    teacher.drop_file("chat.txt", result);
    assert!(teacher.offers("小明: solved 2 of 4"));
}

#[test]
fn another_sites_parameter_of_that_name_is_no_pack() {
    assert_eq!(Pack::of_link("https://shop.example/?pack=premium&backpack=2"), None);
    assert_eq!(Pack::of_link("?pack=p2abc"), Some(Err(CodeFault::Newer)));
}
