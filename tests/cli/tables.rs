//! Packs as teachers save and paste them: tables, lists with headings, and files of other kinds.

use hex_chase::pack::{HandIn, Pack, ReadFault};
use hex_chase::ui::Language;

use crate::packs::{CODE, HOPELESS, LINK, SMALL};
use crate::{refuses, stdout, tools};

/// Reads a text in which `@1`, `@2` and `@3` stand for three rounds.
fn read(text: &str) -> Result<Pack, ReadFault> {
    Pack::of_text(&text.replace("@1", CODE).replace("@2", LINK).replace("@3", SMALL))
}

#[track_caller]
fn assert_reads(text: &str, title: &str, names: [&str; 2]) {
    for newline in ["\n", "\r\n", "\r"] {
        let pack = read(&text.replace('\n', newline)).unwrap_or_else(|it| panic!("{text}: {it}"));
        let found = Vec::from_iter(pack.rounds.iter().map(|it| (&*it.round, &*it.name)));
        let code = format!("map={CODE}");
        assert_eq!(
            found,
            [(&*code, names[0]), ("seed=482913&difficulty=hard", names[1])],
            "{text}"
        );
        assert_eq!(pack.title, title, "{text}");
    }
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let fault = read(text).expect_err(text).to_string();
    assert!(fault.starts_with(cause), "{text}: {fault}");
}

#[test]
fn a_table_gives_its_names_with_any_separator_and_any_order_of_columns() {
    for (table, title, names) in [
        ("\u{feff}编号,名称,地图码\n1,钟楼,@1\n2,水巷,@2\n总计,2,", "", ["钟楼", "水巷"]),
        (
            "Week 3,,\n,,\nLINK,Notes,NAME\n@1,easy one,Bell\n,,\n@2,,Lane",
            "Week 3",
            ["Bell", "Lane"],
        ),
        ("#,Name,Map code\n1,2048,@1\n2,M1 class,@2\n3,,\nTotal,,2", "", ["2048", "M1 class"]),
        ("No.,Code,Notes\n1,@1,see https://example.org/\n2,@2,20260901", "", ["", ""]),
        (
            "Name,Code\n\"Bell\n\ntower\",@1\n\"The \"\"lane\"\"\",@2",
            "",
            ["Bell tower", "The \"lane\""],
        ),
        ("Group,Name,Code\nBasics,,\n,Bell,@1\nHarder,,\n,Total,@2", "", ["Bell", "Total"]),
        ("题目,地图码,种子,难度\n钟楼,@1,,\n水巷,,\"482,913\",困难", "", ["钟楼", "水巷"]),
        (
            "1,钟楼,@1,困难,10,2026/9/1,先绕\n2,水巷,@2,困难,8,2026/9/2,\n合计,2,,,18,,",
            "",
            ["钟楼", "水巷"],
        ),
        ("Nom,Carte\nBell,@1\nLane,@2", "", ["Bell", "Lane"]),
        ("1,2048,@1\n2,@2,Lane,a note", "", ["2048", "Lane"]),
        ("No.,Name,Code\n#REF!,Bell,@1\n#N/A,Lane,@2", "", ["Bell", "Lane"]),
        ("1, Bell, @1, 2026-09-01\n2, Lane, @2, hard", "", ["Bell", "Lane"]),
        ("Code\n@1\n@2", "", ["", ""]),
    ] {
        for separator in [",", ";", "\t"] {
            let table = table
                .replace(',', separator)
                .replace("\"482;", "\"482,")
                .replace("\"482\t", "\"482,");
            assert_reads(&table, title, names);
            assert_reads(
                &format!("sep={separator}\n{}", table.trim_start_matches('\u{feff}')),
                title,
                names,
            );
        }
    }
    let markdown = "# 周五\n\n| # | Name | Code |\n|--:|---|---|\n| 1 | **A \\| B** | `@1` |\n| 2 | 5\" | [play](@2) |";
    assert_reads(markdown, "周五", ["A | B", "5\""]);
    assert_reads("Name, Code\nBell, @1\nLane, @2", "", ["Bell", "Lane"]);
    assert_reads(
        "Bell, again, @1\nLane,?seed=482,913&difficulty=hard",
        "",
        ["Bell, again", "Lane"],
    );
}

#[test]
fn a_heading_is_a_title_a_section_or_the_name_of_the_round_below_it() {
    for (list, title, names) in [
        ("周五\n一、入门\n1. 钟楼 @1\n二、进阶\n2. 水巷 @2", "周五", ["钟楼", "水巷"]),
        ("周五\n1. 钟楼\n@1\n\n2. 水巷：\n\t@2", "周五", ["钟楼", "水巷"]),
        ("Bell\n@1\nPuzzle 2\n@2", "", ["Bell", "Puzzle 2"]),
        ("Friday\nby Ms Li\n@1\n@2", "Friday", ["", ""]),
        ("Friday\nPart 1\n1. @1\nPart 2\n2. @2", "Friday", ["", ""]),
        ("1. Bell\n@1\n2. Gone\n# @3\n3. Lane\n@2", "", ["Bell", "Lane"]),
    ] {
        assert_reads(list, title, names);
    }
    let names = read("Friday\n@1\nHarder\n@2\n@3").unwrap().rounds.into_iter().map(|it| it.name);
    assert_eq!(String::from_iter(names), "");
}

#[test]
fn a_damaged_round_is_never_passed_over() {
    let mistyped = CODE.replace("sxb", "sxc");
    for cell in [&mistyped, &CODE[..8], &CODE[9..], "#REF!", "7", "482913", "4.8E+05", ""] {
        for name in ["Lane", "合计"].into_iter().filter(|it| *it == "Lane" || !cell.is_empty()) {
            assert_refused(&format!("Name,Code\nBell,@1\n{name},{cell}\nWell,@3"), "line 3: ");
            assert_refused(&format!("Bell\t@1\n{name}\t{cell}\nWell\t@3"), "line 2: ");
        }
        assert_refused(&format!("1,Lane,{cell}\n2,Bell,@1"), "line 1: ");
        assert_refused(&format!("1. Bell @1\n2. Lane {cell}\n3. Well @3"), "line 2: ");
    }
    for line in ["Lane m1sxb", "Lane 7", "水巷 7 简单", "Lane,7,easy", "example.org/chase/?se"]
    {
        assert_refused(&format!("Bell @1\n{line}\nWell @3"), "line 2: ");
    }
    for (table, cause) in [
        ("Name,Seed\nLane,7", "line 2: a seed needs its difficulty"),
        ("水巷,7,简单\n钟楼,@1", "line 1: a seed needs its difficulty"),
        ("Seed,Difficulty\n7.5,easy", "line 2: the seed \"7.5\" is not a whole number"),
        ("Seed,Difficulty\n7,medium", "line 2: the seed's difficulty must be"),
        ("Difficulty,Seed\nhard,482,913", "line 2: the row has more cells than the header"),
        ("Seed,Seed,Difficulty\n7,8,easy", "line 1: the header has two columns"),
        ("Code,Link\n@1,@2", "line 2: there is more than one round"),
        ("Name,Code\n\"Bell,@1\nLane,@2", "line 2: a cell opens with a double quote"),
        ("Name,Code\n\"Bell,@1\nLane\",@2", "line 2: a cell opens with a double quote"),
        ("Name,Code\n\"Bell\ntower\",@1\nLane,", "line 4: the row has no map code, link or seed"),
    ] {
        assert_refused(table, cause);
    }
}

#[test]
fn a_file_of_another_kind_is_named_in_both_languages() {
    let result = HandIn::new(&read("@1").unwrap(), 0, "Tom", &[]).code();
    let gbk = [b"Name,Code\n\xd6\xd3\xc2\xa5,", CODE.as_bytes()].concat();
    for (file, english, chinese) in [
        (&gbk[..], "save it as CSV UTF-8", "第 2 行：这不是 UTF-8"),
        (
            b"{\"seed\":7,\"difficulty\":\"easy\",\"name\":\"\xd6\xd3\"}",
            "not text in UTF-8",
            "UTF-8",
        ),
        (b"PK\x03\x04\x14\x00\x00\x00", "an Excel workbook", "Excel 工作簿"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00", "an old workbook", "旧版工作簿"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "a picture", "图片"),
        (b"%PDF-1.7\n%\x80\x80\n", "a PDF", "PDF"),
        (b"{\"version\": 1, \"files\": {}}", "hex-chase --import", "导出与导入"),
        (b"{\"account\": {}}", "an account", "账号"),
        (format!("Tom: done!\n{result}").as_bytes(), "the pack's Results", "成绩"),
        (format!("Try {CODE}\nTom: {result}").as_bytes(), "the pack's Results", "成绩"),
    ] {
        let fault = Pack::of_text(&String::from_utf8_lossy(file)).unwrap_err();
        assert!(fault.explain(Language::English).contains(english), "{fault}");
        assert!(fault.explain(Language::Chinese).contains(chinese), "{fault}");
        refuses(tools(&["show", "-"]).write_stdin(file), english);
        refuses(tools(&["grade", "-"]).write_stdin(file), english);
    }
    let fault = read(&format!("@1\n{HOPELESS}")).unwrap_err();
    assert_eq!(fault.explain(Language::English), "Line 2: the map has no sure escape.");
}

#[test]
fn grade_reads_a_table_as_it_reads_a_list() {
    let graded = |pack: String| stdout(tools(&["grade", "-"]).write_stdin(pack));
    let table = format!("Name\tCode\tSeed\tDifficulty\n\t{CODE}\nLane\t\t482913\thard\n");
    assert_eq!(graded(table), graded(format!("{CODE}\n{LINK}")));
}
