//! Cells, planes and layouts, and the odds that follow from them.

use std::collections::HashSet;

use hex_chase::planes::{Answer, Cell, CellSet, Chart, Layout, Odds, Plane, Style};

use crate::{cell, layout};

fn picture(plane: &str) -> Vec<String> {
    let plane: Plane = plane.parse().unwrap();
    let mark = |column, row| match Cell::at(column, row).unwrap() {
        cell if cell == plane.head() => 'H',
        cell if plane.cells().contains(cell) => '#',
        _ => '.',
    };
    (0..5).map(|row| (0..5).map(|column| mark(column, row)).collect()).collect()
}

#[test]
fn a_plane_has_rows_of_one_five_one_one_and_three_behind_its_head() {
    assert_eq!(picture("C1:up"), ["..H..", "#####", "..#..", "..#..", ".###."]);
    assert_eq!(picture("C5:down"), [".###.", "..#..", "..#..", "#####", "..H.."]);
    assert_eq!(picture("A3:left"), [".#...", ".#..#", "H####", ".#..#", ".#..."]);
    assert_eq!(picture("E3:right"), ["...#.", "#..#.", "####H", "#..#.", "...#."]);
}

#[test]
fn there_are_144_placements_and_11968_layouts() {
    assert_eq!((Plane::all().count(), Plane::COUNT), (144, 144));
    assert!(Plane::all().all(|plane| plane.cells().len() == 11));
    let distinct: HashSet<Layout> = Layout::all().iter().copied().collect();
    assert_eq!((Layout::all().len(), distinct.len()), (11_968, 11_968));
    assert!(distinct.iter().all(|it| it.cells().len() == 33 && layout(&it.to_string()) == *it));
}

#[test]
fn a_layout_is_the_same_however_it_is_typed() {
    for text in [
        "c6:UP  h_1:up\tC_1:Up",
        "H1:up, C1:up; C06:up",
        "C1:up C6:up H1:up",
        "C1: up H1 :up C6 : up",
        "Ｃ１：ｕｐ，H1：up、C6：up",
        "\"C1:up\";\"H1:up, C6:up\";\"\"",
        "C1,up,H1,up,C6,up",
    ] {
        assert_eq!(layout(text).to_string(), "C1:up H1:up C6:up");
    }
    for text in ["", "K1", "A0", "A11", "1A", "A+1", "A-1", "A__1", "A1 ", "Ａ1", "A257", "_1"] {
        assert!(text.parse::<Cell>().is_err(), "{text:?}");
    }
    assert_eq!(cell("j10"), Cell::at(9, 9).unwrap());
}

#[test]
fn the_odds_are_those_of_the_layouts_that_answer_alike() {
    for target in Layout::all().iter().step_by(997) {
        let (mut chart, mut alike) = (Chart::default(), Layout::all().to_vec());
        let heads = target.planes().map(Plane::head);
        for aim in [cell("E5"), cell("C3"), heads[1], cell("H8"), cell("F2"), heads[0]] {
            if !chart.open().contains(aim) {
                continue;
            }
            let answer = chart.fire(aim, *target).answer;
            alike.retain(|layout| layout.answer(aim) == answer);
            assert_eq!(chart.possible_layouts(), alike);
            let odds = Odds::of(&alike);
            for cell in CellSet::ALL.iter() {
                let mut counts = [0; Answer::KINDS];
                alike.iter().for_each(|layout| counts[layout.answer(cell).kind()] += 1);
                assert_eq!(
                    (odds.answers(cell), odds.heads(cell)),
                    (counts, counts[2..].iter().sum())
                );
            }
        }
    }
}

#[test]
fn each_style_has_many_layouts_and_looks_like_its_name() {
    let mean = |style: Style, measure: fn(Layout) -> usize| {
        (0..200).map(|seed| measure(style.place(seed))).sum::<usize>()
    };
    let gaps = |layout: Layout| {
        let [a, b, c] = layout.planes().map(Plane::head);
        let gap = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
        usize::from(gap(a, b) + gap(b, c) + gap(a, c))
    };
    let rim = |layout: Layout| {
        layout.cells().iter().filter(|it| it.row() % 9 == 0 || it.column() % 9 == 0).count()
    };
    let [balanced, scattered, clustered, _] = Style::ALL.map(|style| mean(style, gaps));
    assert!(clustered < balanced && balanced < scattered);
    assert_eq!(Style::ALL.into_iter().max_by_key(|&style| mean(style, rim)), Some(Style::Edges));
    for style in Style::ALL {
        assert!(Layout::all().iter().filter(|&&it| style.admits(it)).count() > 1000, "{style}");
    }
}
