//! A month of dailies with their stars, and the player's figures.

use super::daily::time_to_next;
use super::prelude::*;
use super::state::Chase;
use crate::store::{Dailies, DailyFigures};

/// The day that the keys point at. Its month is the one that shows.
pub struct Calendar(pub Day);

#[derive(Clone, Copy, PartialEq)]
pub enum Go {
    Play(Day),
    Point(Day),
    Month(Way),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Earlier,
    Later,
}

impl Message for Go {
    fn pace(&self) -> Pace {
        match self {
            Self::Play(_) => Pace::Once,
            Self::Point(_) => Pace::Held,
            Self::Month(_) => Pace::Quick,
        }
    }
}

impl Screen for Calendar {
    type State = Chase;
    type Message = Go;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let today = page.today();
        let dailies = &chase.saves.profile.get().dailies;
        let pointed = self.0.min(today);
        let days = Vec::from_iter(pointed.month());
        for (key, days) in [(Key::Left, -1), (Key::Right, 1), (Key::Up, -7), (Key::Down, 7)] {
            page.key(key, Go::Point(pointed.plus(days).min(today)));
        }
        page.key(Key::Enter, Go::Play(pointed));
        page.tell(page.by_keyboard().then(|| in_words(page, dailies, pointed)));
        page.tell(Told::CalendarKeys);

        let turn = |arrow, name: Told, way| button(arrow, Go::Month(way)).spoken(page.say(name));
        let (year, month, _) = pointed.parts();
        let month =
            page.fill(page.say(Phrase::Months).split(',').nth(usize::from(month) - 1), &[&year]);
        let heading = row![
            turn("←", Told::EarlierMonth, Way::Earlier).wide(TOUCH),
            label(month).size(Size::Large).told(),
            turn("→", Told::LaterMonth, Way::Later).idle_if(days.contains(&today)).wide(TOUCH),
        ];
        let names = page.say(Phrase::Weekdays);
        let names =
            names.split(' ').map(|name| note(name.to_owned()).shrunk().pad(TIGHT, 0.0)).collect();
        let weeks = (days[0].weekday() + days.len()).div_ceil(7);
        let sheet_of_days = canvas(|page, area| {
            let w = area.w / 7.0;
            let h = area.h / weeks as f32;
            for (&day, place) in days.iter().zip(days[0].weekday()..) {
                let x = area.x + w * (place % 7) as f32;
                let y = area.y + h * (place / 7) as f32;
                show_day(page, dailies, day, day == pointed, Rect::new(x, y, w, h));
            }
        });
        let month = col![
            heading,
            space(NEAR),
            row(names).gap(0.0),
            sheet_of_days.high(if page.is_low() { 38.0 } else { TOUCH } * weeks as f32)
        ];
        let figures = col![
            legend(),
            figures(page, dailies.figures(today)),
            text(time_to_next(page)).color(TEXT_DIM)
        ];
        let both = match page.is_low() && page.canvas.w >= 600.0 {
            true => row![month.wide(7.0 * TOUCH..ANY), figures.gap(GAP)],
            false => col![month, figures.gap(GAP)],
        };
        sheet(Phrase::Calendar).body([both.gap(APART)]).show(page);
    }

    fn update(&mut self, _: &mut Chase, go: Go, fx: &mut Effects) -> Next {
        let shown = self.0.min(fx.today());
        self.0 = match go {
            Go::Play(day) | Go::Point(day) => day,
            Go::Month(Way::Earlier) => shown.plus(-i32::from(shown.parts().2)),
            Go::Month(Way::Later) => shown.month().last().unwrap_or(shown).plus(1).min(fx.today()),
        };
        match go {
            Go::Play(day) => return Next::Open(past_day(day).into()),
            Go::Point(day) => fx.focus(Go::Play(day)),
            Go::Month(_) => {}
        }
        Next::Stay
    }

    fn detail(&self, _: &Chase) -> String {
        self.0.to_string()
    }
}

/// It has a star for each escape. One of fewer than three stars is smaller as well as paler.
fn show_day(page: &mut Page, dailies: &Dailies, day: Day, is_pointed: bool, area: Rect) {
    let plate = area.inset(1.5, 1.5);
    let stars = dailies.stars(day);
    let done = dailies.done_on(day);
    let is_due = day <= page.today();
    if is_due {
        draw_plate(&mut page.scene, plate, dailies.counts(day));
        if page.hovered() == Some(Go::Play(day)) || is_pointed && page.by_keyboard() {
            page.scene.outline(plate, 8.0, 2.0, TEXT);
        } else if day == page.today() {
            page.scene.outline(plate, 8.0, 2.0, GOLD);
        }
        let name = in_words(page, dailies, day);
        page.cell(Go::Play(day).into(), name, area, 0.0).rank = Control::LAST;
    }
    let number = Rect { h: plate.h * if done > 0 { 0.66 } else { 1.0 }, ..plate };
    let font = Font::regular(15.0);
    let ink = if is_due { TEXT } else { TEXT_DIM };
    page.scene.label(&day.parts().2.to_string(), number, Align::Centre, font, ink);
    let pitch = (plate.w / 4.4).min(12.0);
    for (place, count) in stars.into_iter().filter(|&it| it > 0).enumerate() {
        let x = plate.centre().x + pitch * (place as f32 - (done - 1) as f32 / 2.0);
        let (size, tint) = if count == 3 { (1.35, GOLD) } else { (1.05, TEXT) };
        page.scene.sprite(art::STAR, Point::new(x, plate.bottom() - 10.0), pitch * size, tint);
    }
}

/// A day that counts for the run has a bar along its top, as well as a colour.
fn draw_plate(scene: &mut Scene, plate: Rect, counts: bool) {
    if counts {
        scene.framed(plate, 8.0, CHOSEN, (1.0, TEAL));
        scene.fill(Rect { h: 4.0, ..plate.inset(5.0, 0.0) }, 2.0, TEAL);
    } else {
        scene.fill(plate, 8.0, CONTROL);
    }
}

fn legend<'a>() -> Node<'a> {
    let sample = canvas(|page, area| draw_plate(&mut page.scene, area, true));
    let words = text(Phrase::CountsForRun).size(Size::Small).left();
    row![sample.wide(28.0).high(26.0), words].gap(GAP).node()
}

fn in_words(cx: &Context, dailies: &Dailies, day: Day) -> String {
    let stars: u8 = dailies.stars(day).iter().sum();
    let counts = dailies.counts(day).then_some(Told::AndCounts);
    cx.fill(Told::DayWithStars, &[&day, &dailies.done_on(day), &stars, &counts])
}

fn figures<'a>(cx: &Context, figures: DailyFigures) -> Node<'a> {
    let DailyFigures { tried, escaped, three_stars, run, best_run } = figures;
    col![
        text(cx.fill(Phrase::RunFigures, &[&run, &best_run])).color(GOLD),
        text(cx.fill(Phrase::DailyFigures, &[&tried, &escaped, &three_stars])).about(1.0),
    ]
    .node()
}
