//! A whole pack as one link, and as the text that the game writes.

use hex_chase::pack::{MAX_NAME, MAX_TITLE, Pack, Packed};
use hex_chase::text::shortened;
use proptest::prelude::*;
use proptest::sample::select;

use crate::packs::{CODE, LINK, SMALL};
use crate::seeded::seeded;
use crate::{refuses, stdout, tools};

const SITE: &str = "https://example.org/chase/";

fn pack(title: &str) -> Pack {
    let rounds = Pack::of_text(&format!("钟楼 {CODE}\n{LINK}\nThe well {SMALL}")).unwrap().rounds;
    Pack { title: title.to_owned(), rounds }
}

#[test]
fn link_prints_the_games_link_and_every_command_takes_that_for_a_file() {
    let pack = pack("Friday");
    let link = pack.link(SITE).unwrap();
    let printed = stdout(tools(&["link", "-", "--url", SITE]).write_stdin(pack.to_text()));
    assert_eq!(printed, format!("{link}\n"));
    for command in ["show", "stats", "grade", "export", "sheet", "link"] {
        let of_file = stdout(tools(&[command, "-"]).write_stdin(pack.to_text()));
        assert_eq!(
            stdout(&mut tools(&[command, &link])),
            of_file.replace("standard input", "the link")
        );
        refuses(&mut tools(&[command, &link[..link.len() - 1]]), "the pack's link is cut short");
    }
    let query = stdout(&mut tools(&["link", &link]));
    assert_eq!(query.trim_end(), pack.link(env!("SITE_ADDRESS")).unwrap());

    let long = format!("{CODE}\n").repeat(100);
    let length = Pack::of_text(&long).unwrap().link(SITE).unwrap_err();
    let cause = format!("{length} characters, and the limit is 2000: send the file");
    refuses(tools(&["link", "-", "--url", SITE]).write_stdin(long), &cause);
}

#[test]
fn a_link_is_read_from_a_message_however_that_was_wrapped() {
    for title in ["Friday", "M1 class", "20260901", CODE, "Name,Code", "\"Friday"] {
        let pack = pack(title);
        let link = pack.link(SITE).unwrap();
        let twice = format!("{title}\n{link}\n\n> {title}\n> {link}\nSee you on Monday");
        assert_eq!(Pack::of_text(&twice).as_ref(), Ok(&pack), "{twice}");
        for width in SITE.len()..link.len() {
            let lines = link.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap());
            let message = format!("Dear all\r\n{}\r\nMs Li", Vec::from_iter(lines).join("\r\n"));
            assert_eq!(Pack::of_text(&message).as_ref(), Ok(&pack), "{message}");
        }
    }
}

#[test]
fn a_link_may_stand_among_rounds_and_a_bad_one_is_named_by_its_line() {
    let link = pack("Friday").link(SITE).unwrap();
    let joined = Pack::of_text(&format!("All\n{SMALL}\n{link}\n{CODE}")).unwrap();
    assert_eq!((&*joined.title, joined.rounds.len()), ("All", 5));

    let long = |count| {
        let pack = Pack::of_text(&format!("{CODE}\n").repeat(count)).unwrap();
        format!("?{}", pack.parameter())
    };
    assert_eq!(Pack::of_text(&long(300)).unwrap().rounds.len(), 300);
    for (bad, cause) in [
        (link[..link.len() - 9].to_owned(), "the pack's link is cut short"),
        (format!("{}zzzzzz", &link[..link.len() - 6]), "the pack's link is damaged"),
        (format!("{link} {SMALL}"), "there is more than one round"),
        (long(700), "the pack's link is over 16 KiB"),
    ] {
        let fault = Pack::of_text(&format!("Friday\n{bad}\n{CODE}")).unwrap_err().to_string();
        assert!(fault.starts_with(&format!("line 2: {cause}")), "{fault}");
    }
}

/// Draws a title or a name from pieces that mean something to the reader.
fn awkward(most: usize) -> impl Strategy<Value = String> {
    let link = Pack { title: String::new(), rounds: pack("").rounds[1..2].to_vec() }.parameter();
    let words = [CODE, LINK, &link, &CODE[..12], "ｍ１", "hcr1", "Name,Code", "sep=;", "482913"];
    let signs = [" ", " #", "#", "//", ",", ";", "|", "\"", "{", "[", "\\", "\t", "\n", "1. "];
    let others = ["hard", "合计", "，", "\u{3000}", "\u{21e5}", "\u{fffd}", "%3D", "&amp;", "🦝"];
    let pieces = Vec::from_iter(words.iter().chain(&signs).chain(&others).map(|it| it.to_string()));
    let piece = prop_oneof![4 => select(pieces), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..5).prop_map(move |pieces| shortened(&pieces.concat(), most))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_packs_text_reads_back_as_the_same_pack(
        title in awkward(MAX_TITLE),
        names in prop::collection::vec((awkward(MAX_NAME), 0..3_usize), 1..4),
    ) {
        let ids = [format!("map={CODE}"), format!("map={SMALL}"), "seed=7&difficulty=easy".into()];
        let rounds = names.into_iter().map(|(name, at)| Packed { round: ids[at].clone(), name });
        let pack = Pack { title, rounds: rounds.collect() };
        prop_assert_eq!(Pack::of_text(&pack.to_text()), Ok(pack));
    }

    #[test]
    fn any_text_gives_a_pack_or_a_fault(lines in prop::collection::vec(awkward(200), 0..5)) {
        let fault = Pack::of_text(&lines.join("\n")).err();
        prop_assert!(fault.is_none_or(|fault| !fault.to_string().contains('\n')));
    }
}
