//! What the columns of a table hold, by their headings or by the cells of a row.

use super::cells::{Row, SEPARATORS, begins_with_error};
use super::line;
use super::name::{is_digit, name};
use super::spotting::tries_a_round;
use crate::chase::Difficulty;
use crate::seed::{self, plain_form};

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    /// It holds map codes or links.
    Code,
    /// Under a heading such as `Puzzle` may stand either.
    NameOrCode,
    Seed,
    Difficulty,
    /// It has a heading that is usual, and holds nothing that a pack needs.
    Aside,
    Unknown,
}

/// The headings are in lower case, and have no spaces or signs.
const HEADINGS: [(Column, &str); 6] = [
    (
        Column::Name,
        "name names title roundname mapname puzzlename levelname roundtitle puzzletitle",
    ),
    (Column::Code, "code codes mapcode mapcodes link links url maplink codeorlink mapcodeorlink"),
    (Column::NameOrCode, "round map puzzle level"),
    (Column::Seed, "seed seeds"),
    (Column::Difficulty, "difficulty guard"),
    (Column::Aside, "no nr number id index date note notes remark remarks comment par moves"),
];
const CHINESE_HEADINGS: [(Column, &str); 6] = [
    (Column::Name, "名称 名稱 名字 标题 標題 题名 关名 关卡名 地图名 关卡名称 题目名称 地图名称"),
    (Column::Code, "地图码 地圖碼 代码 地图代码 关卡码 链接 連結 鏈接 网址 網址 地图码或链接"),
    (Column::NameOrCode, "关卡 關卡 题目 題目 地图 地圖"),
    (Column::Seed, "种子 種子 种子号"),
    (Column::Difficulty, "难度 難度"),
    (Column::Aside, "序号 序號 编号 編號 题号 日期 备注 備註 说明 步数"),
];

impl Column {
    /// A heading may go on after a bracket or a stroke, as `Name (optional)` does.
    fn headed(cell: &str) -> Self {
        let plain = cell.chars().filter_map(plain_form).take_while(|it| !"(/".contains(*it));
        let heading =
            String::from_iter(plain.filter(|it| it.is_alphanumeric())).to_ascii_lowercase();
        let mut known = HEADINGS.iter().chain(&CHINESE_HEADINGS);
        let found = known.find(|(_, headings)| headings.split(' ').any(|it| it == heading));
        found.map_or(Self::Unknown, |(column, _)| *column)
    }
}

/// Returns the columns that a row names, if it is a header. One known heading is enough only for
/// a spreadsheet's row above the first round.
pub fn of_header(row: &Row, has_round: bool) -> Option<Vec<Column>> {
    let mut columns = Vec::from_iter(row.cells.iter().map(|cell| Column::headed(cell)));
    let known = columns.iter().filter(|&&column| column != Column::Unknown).count();
    let needed = if has_round || row.is_prose { 2 } else { 1 };
    let is_of_rounds = columns.iter().any(|it| !matches!(it, Column::Aside | Column::Unknown));
    let is_data = |cell: &str| is_number(cell) || tries_a_round(cell);
    if known < needed || !is_of_rounds || row.filled().count() < 2 || row.filled().any(is_data) {
        return None;
    }
    let later_names = columns.iter_mut().filter(|column| **column == Column::Name).skip(1);
    later_names.for_each(|column| *column = Column::Aside);
    Some(columns)
}

/// Whether some words only head a list, as `Code` and `Name Link` do.
pub fn is_header(words: &str) -> bool {
    let each = words.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let columns = Vec::from_iter(each.map(Column::headed));
    columns.contains(&Column::Code) && !columns.contains(&Column::Unknown)
}

/// Returns the columns of a row that has no header, if one of its cells holds just a round.
pub fn of_row(row: &Row) -> Option<Vec<Column>> {
    let is_round = |cell: &String| {
        !cell.contains(SEPARATORS)
            && matches!(line::round_of(cell), Ok(Some((_, words))) if words.is_empty())
    };
    let code = row.cells.iter().position(is_round)?;
    // The commas of a typed line belong to its name, unless figures follow the round.
    let has_figures = row.cells[code + 1..].iter().any(|cell| !cell.is_empty() && is_figure(cell));
    if row.is_prose && !has_figures || row.filled().count() < 2 || splits_a_seed(row, code) {
        return None;
    }
    let column = |cell: &String| match tries_a_round(cell) {
        true => Column::Code,
        false => Column::Unknown,
    };
    let mut columns = Vec::from_iter(row.cells.iter().map(column));
    columns[code] = Column::Code;

    let is_words = |&at: &usize| columns[at] != Column::Code && is_words(&row.cells[at]);
    let mut names = Vec::from_iter((0..code).filter(is_words));
    if names.is_empty() {
        // The first number of a row only counts it.
        let number = (0..code).filter(|&at| is_number(&row.cells[at])).nth(1);
        names.extend(number.or_else(|| (code..columns.len()).find(is_words)));
    }
    names.into_iter().for_each(|at| columns[at] = Column::Name);
    Some(columns)
}

pub fn is_number(cell: &str) -> bool {
    seed::parse(cell).is_ok()
}

/// Whether a cell is more than a number, a date or a difficulty.
pub fn is_words(cell: &str) -> bool {
    !is_figure(cell) && !begins_with_error(cell) && !name(cell, "").is_empty()
}

fn is_figure(cell: &str) -> bool {
    let is_numeral = |it: char| is_digit(it) || " ./-:,%年月日".contains(it);
    cell.replace("E+", "").chars().all(is_numeral) || cell.parse::<Difficulty>().is_ok()
}

/// Whether the comma after a cell lies within a link, as in `?seed=482,913`.
fn splits_a_seed(row: &Row, link: usize) -> bool {
    let ends_in_seed = row.cells[link].trim_end_matches(is_digit).ends_with("seed=");
    let digits = |cell: &String| cell.chars().take_while(char::is_ascii_digit).count();
    row.separator == ',' && ends_in_seed && row.cells.get(link + 1).map(digits) == Some(3)
}
