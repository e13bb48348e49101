//! The record's tables and lists.

use crate::screens::planes::cast::Cast;
use crate::screens::planes::describe;
use crate::screens::planes::panel::{award, list, plate, share};
use crate::screens::planes::prelude::*;

pub fn stats<'a>(page: &mut Page, career: &Career) -> Node<'a> {
    let heads = [Phrase::Played, Phrase::WinCount, Phrase::WinRate, Phrase::Accuracy];
    let height = 24.0 * page.text_scale();
    let rows = Level::ALL.map(|level| {
        let (it, name) = (career.tally(level), describe::opponent(Opponent::Ai(level))[0]);
        let [win_rate, accuracy] = [share(it.won, it.played), share(it.hits, it.shots)];
        let figures = [it.played.to_string(), it.won.to_string(), win_rate, accuracy];
        let told = heads.iter().zip(&figures).map(|(&head, it)| format!("{} {it}", page.say(head)));
        page.tell(describe::list(page, &page.say(name), told));
        table_row(label(name), figures.map(label)).over(plate()).high(height..TOUCH)
    });
    col![table_row(label(""), heads.map(note)).high(height), ..rows].gap(TIGHT).node()
}

/// Each figure's column takes a fixed share of the width.
fn table_row<'a>(name: Text, figures: [Text; 4]) -> Node<'a> {
    let cells = [name.left()].into_iter().chain(figures).map(|cell| cell.shrunk().node());
    let cells: Vec<_> =
        cells.zip([(0.02, 0.28), (0.31, 0.15), (0.47, 0.12), (0.6, 0.18), (0.8, 0.19)]).collect();
    canvas(move |page, area| {
        for (cell, (from, share)) in &cells {
            cell.place(page, Rect { x: area.x + area.w * from, w: area.w * share, ..area });
        }
    })
}

pub fn awards<'a>(page: &mut Page, career: &Career) -> Node<'a> {
    list(career.awards().map(|it| award(page, it, describe::award(it.award)[1])))
}

/// Each leads to its review or, if it is unfinished, back to the table.
pub fn matches<'a>(cx: &Context, entries: &[Entry], if_none: Phrase) -> Node<'a> {
    if entries.is_empty() {
        return text(if_none).color(TEXT_DIM).node();
    }
    list(entries.iter().zip(1..).map(|(entry, number)| {
        let (verdict, color) = match (entry.opponent, entry.score) {
            (_, None) => (cx.say(Phrase::Unfinished), TEAL),
            (Opponent::SecondPlayer, Some(score)) => {
                let winner = Cast::of_entry(entry).side(cx, Side::ALL[usize::from(!score.won)]);
                (cx.fill(Phrase::Wins, &[&winner]), TEXT)
            }
            (_, Some(score)) if score.won => (cx.say(Phrase::WonMatch), GOLD),
            _ => (cx.say(Phrase::LostMatch), TEXT),
        };
        let rival = entry.rival.as_ref().map(|it| format!(" · {}", it.nickname));
        let name =
            format!("{number}. {}{}", cx.say(describe::opponent(entry.opponent)[0]), cx.say(rival));
        let shots = ending(cx, entry).map(|words| format!(" · {words}"));
        let details = format!("{} · {}{}", entry.day, describe::time(entry.seconds), cx.say(shots));
        let told = format!("{name} · {verdict} · {details}");
        let top = row![label(name).left().cut_short(), label(verdict).color(color).snug()];
        let face = col![top, note(details).left()].pad(10.0, 3.0);
        let next = match entry.score {
            _ if entry.replay.is_none() => {
                return face.over(canvas(move |page, _| page.tell(told.clone())));
            }
            Some(_) => Next::Open(format!("{REVIEW} 0 {}", entry.id).into()),
            None => Next::Replace(format!("{TABLE} {}", entry.id).into()),
        };
        button(told, next).face(face).told().node()
    }))
}

/// Who resigned, or else the shots that go with the verdict: of two players, the winner's.
fn ending(cx: &Context, entry @ Entry { opponent, score, replay, .. }: &Entry) -> Option<String> {
    let shots = match (replay.as_ref().and_then(Replay::resigned), (*score)?) {
        (Some(side), _) => {
            // The line above has the nickname already.
            return Some(Cast::of_entry(entry).unnamed().forfeit(cx, side));
        }
        (_, score) if score.won || *opponent != Opponent::SecondPlayer => score.shots.into(),
        _ => replay.as_ref()?.shots_of(Side::Two),
    };
    Some(cx.fill(Phrase::ShotCount, &[&shots]))
}
