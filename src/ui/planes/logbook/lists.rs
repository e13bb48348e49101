//! The record's tables and lists.

use crate::planes::{Level, Side};
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::host::Key;
use crate::ui::planes::page::{CommandButton, Page};
use crate::ui::planes::record::{Award, Career, Entry};
use crate::ui::planes::{Command, words};
use crate::ui::scene::{Scene, Sprite};
use crate::ui::strings::{Term, Told};
use crate::ui::text::Align;
use crate::ui::theme::{CONTROL, EDGE, GOLD, TEAL, TEXT, TEXT_DIM, TOUCH};
use crate::ui::widgets::{Button, ROW_GAP};

const STRIDE: f32 = TOUCH + 4.0;
const SMALL: Font = Font::regular(12.5);

pub fn bar(scene: &mut Scene, area: Rect, done: u32, whole: u32) {
    scene.fill(area, area.h / 2.0, EDGE);
    if done > 0 {
        let w = (area.w * done as f32 / whole as f32).max(area.h);
        scene.fill(Rect { w, ..area }, area.h / 2.0, if done == whole { GOLD } else { TEAL });
    }
}

pub fn stats(page: &mut Page, body: Rect, career: &Career) {
    let view = page.view;
    let heads =
        [Term::Played, Term::WinCount, Term::WinRate, Term::Accuracy].map(|it| view.say(it));
    let share = |part: u32, whole: u32| match whole {
        0 => "—".to_owned(),
        _ => format!("{}%", (200 * part + whole) / (2 * whole)),
    };
    for (index, mut row) in body.rows(1 + Level::ALL.len(), 2.0).enumerate() {
        let (name, figures, font, color) = match index.checked_sub(1).map(|at| Level::ALL[at]) {
            None => ("", heads.map(str::to_owned), SMALL, TEXT_DIM),
            Some(level) => {
                let it = career.tally(level);
                let figures = [
                    it.played.to_string(),
                    it.won.to_string(),
                    share(it.won, it.played),
                    share(it.hits, it.shots),
                ];
                let name = view.say(words::opponent(Some(level))[0]);
                let told: Vec<_> =
                    heads.iter().zip(&figures).map(|(head, it)| format!("{head} {it}")).collect();
                page.tell(&words::list(view, name, &told).unwrap_or_default());
                page.scene.fill(row, 8.0, CONTROL);
                (name, figures, Font::regular(14.5), TEXT)
            }
        };
        let width = row.w;
        for (figure, share) in figures.iter().zip([0.15, 0.13, 0.21, 0.21]).rev() {
            page.scene.label(figure, row.cut_right(width * share), Align::Centre, font, color);
        }
        row.cut_left(7.0);
        page.scene.label(name, row, Align::Left, font, color);
    }
}

pub fn awards(page: &mut Page, body: Rect, place: usize, awards: &[Award]) {
    let view = page.view;
    for (index, mut row) in paged(page, body, place, awards.len()) {
        let (award, scene) = (&awards[index], &mut page.scene);
        let (name, about) = (view.say(award.name), view.say(award.about));
        let count = format!("{}/{}", award.progress, award.goal);
        scene.fill(row, 10.0, CONTROL);
        let color = if award.is_earned() { GOLD } else { EDGE };
        scene.sprite(Sprite::Star, row.cut_left(38.0).centre(), 24.0, color);
        row.cut_right(8.0);
        let mut top = row.cut_top(24.0);
        bar(scene, top.cut_right(44.0).at_most(44.0, 6.0), award.progress, award.goal);
        scene.label(&count, top.cut_right(58.0).inset(4.0, 0.0), Align::Right, SMALL, TEXT_DIM);
        scene.label(name, top, Align::Left, Font::regular(15.0), TEXT);
        scene.label(about, row.cut_top(16.0), Align::Left, SMALL, TEXT_DIM);
        page.tell(&format!("{name} {count} · {about}"));
    }
}

/// Each leads to its review or, if it is unfinished, back to the table.
pub fn matches(page: &mut Page, body: Rect, place: usize, entries: &[&Entry], are_best: bool) {
    let view = page.view;
    if entries.is_empty() {
        return page.prose(
            view.say(if are_best { Term::NoWins } else { Term::NoMatches }),
            body,
            TEXT_DIM,
        );
    }
    for (index, row) in paged(page, body, place, entries.len()) {
        let entry = entries[index];
        let (verdict, color) = match (entry.level, entry.score) {
            (_, None) => (view.say(Term::Unfinished).to_owned(), TEAL),
            (None, Some(score)) => {
                let winner = words::side(view, None, Side::ALL[usize::from(!score.won)]);
                (view.say_with(Term::Wins, &[&winner]), TEXT)
            }
            (_, Some(score)) if score.won => (view.say(Term::WonMatch).to_owned(), GOLD),
            _ => (view.say(Term::LostMatch).to_owned(), TEXT),
        };
        let name = format!("{}. {}", index + 1, view.say(words::opponent(entry.level)[0]));
        let mut details = vec![entry.day.to_string(), words::time(entry.seconds)];
        details.extend(entry.score.map(|score| view.say_with(Term::ShotCount, &[&score.shots])));
        let details = details.join(" · ");
        let told = format!("{name} · {verdict} · {details}");
        page.tell(&told);
        if entry.replay.is_some() {
            let id = Some(entry.id);
            let command =
                if entry.score.is_some() { Command::Review(id) } else { Command::Resume(id) };
            let face = CommandButton::labelled(command, String::new()).at(row);
            page.place(&CommandButton { spoken: Some(told), ..face });
        }
        let (scene, mut inner) = (&mut page.scene, row.inset(10.0, 2.0));
        let mut top = inner.cut_top(22.0);
        scene.label(
            &verdict,
            top.cut_right(top.w * 0.45),
            Align::Right,
            Font::regular(15.0),
            color,
        );
        scene.label(&name, top, Align::Left, Font::regular(15.0), TEXT);
        scene.label(&details, inner, Align::Left, SMALL, TEXT_DIM);
    }
}

/// The items on the page that holds `place`, each with its row. It adds the buttons that turn.
fn paged(page: &mut Page, mut body: Rect, place: usize, count: usize) -> Vec<(usize, Rect)> {
    let rows_in = |area: Rect| (((area.h + 4.01) / STRIDE) as usize).max(1);
    let turner = (count > rows_in(body)).then(|| {
        if page.view.is_low() {
            let mut column = body.cut_right(TOUCH + 8.0).at_most(f32::MAX, 2.0 * TOUCH + 28.0);
            body.cut_right(ROW_GAP);
            [column.cut_top(TOUCH), column.cut_bottom(TOUCH), column]
        } else {
            let mut row = body.cut_bottom(TOUCH).at_most(240.0, TOUCH);
            body.cut_bottom(ROW_GAP);
            [row.cut_left(76.0), row.cut_right(76.0), row]
        }
    });
    let size = rows_in(body);
    let number = place.min(count - 1) / size;
    let (first, end) = (number * size, count.min((number + 1) * size));
    if let Some([back, on, between]) = turner {
        let figure = format!("{}/{}", number + 1, count.div_ceil(size));
        page.line(&figure, between, Font::regular(14.0), TEXT_DIM);
        let by = size as isize;
        let ways = [
            (-by, "←", Told::EarlierPage, Key::Left, first > 0),
            (by, "→", Told::LaterPage, Key::Right, end < count),
        ];
        for ((by, arrow, name, key, is_open), area) in ways.into_iter().zip([back, on]) {
            let command = Command::Leaf { by, count };
            let kind = if is_open { Button::Plain } else { Button::Idle };
            let button = CommandButton::labelled(command, arrow.to_owned()).styled(kind).at(area);
            page.place(&CommandButton { spoken: Some(page.view.say(name).to_owned()), ..button });
            page.key(key, command);
        }
    }
    (first..end).map(|index| (index, Rect { h: TOUCH, ..body.cut_top(STRIDE) })).collect()
}
