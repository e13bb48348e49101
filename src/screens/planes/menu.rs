//! The first screen of Planes: the choice of opponent, and the ways to everything else.

use super::board::{self, FOE};
use super::describe;
use super::portrait::{nickname, portrait};
use super::prelude::*;
use super::state::Planes;
use crate::planes::Opponent::Ai;
use crate::screens::front::Front;
use crate::screens::settings::gear;

/// In two rows of three.
const OPPONENTS: [Opponent; 6] = {
    let [a, b, c, d, e] = Level::ALL;
    [Ai(a), Ai(b), Ai(c), Ai(d), Ai(e), Opponent::SecondPlayer]
};

pub struct Menu;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Opponent(Opponent),
    Start,
    Resume,
    Tutorial,
}

impl Message for Choice {
    fn pace(&self) -> Pace {
        if let Self::Opponent(_) = self { Pace::Quick } else { Pace::Once }
    }
}

impl Menu {
    /// `detail` may be the part of a link that names a room.
    pub fn open(planes: &mut Planes, detail: &str) -> Self {
        planes.logbook.refresh();
        planes.is_first_visit &= detail.is_empty();
        planes.online.wants_lobby = planes.online.follow(detail);
        Self
    }
}

impl Screen for Menu {
    type State = Planes;
    type Message = Choice;

    fn view(&self, planes: &Planes, page: &mut Page) {
        let record = planes.logbook.record.get();
        let [name, mut about] = describe::opponent(record.opponent);
        if record.opponent == Ai(Level::Master) && Tree::embedded().is_err() {
            about = Phrase::MasterLacks;
        }
        page.tell(General::Planes);
        page.tell(Phrase::Goal);
        page.tell(page.fill(Told::Opponent, &[&name, &about]));
        page.tell(Told::MenuKeys);
        page.arrows(&OPPONENTS.map(Choice::Opponent), Choice::Opponent(record.opponent), 3);

        let option = |it| button(describe::opponent(it)[0], Choice::Opponent(it));
        let options = flow(2, OPPONENTS.map(|it| option(it).chosen_if(it == record.opponent)));
        let resume = planes.can_resume().then(|| button(General::Resume, Choice::Resume));
        let online = button(Phrase::Online, Next::open(LOBBY)).key('o');
        let online = match planes.online.identity.has_seat() {
            true => {
                online.kind(Kind::Offered).caption(Net::HasSeat).spoken(page.say(Told::OnlineSeat))
            }
            false => online,
        };
        let start = row![button(Phrase::Start, Choice::Start).main(), ..resume, online];
        let choices = col![options, note(about).about(2.0).pad(0.0, 2.0), start].node();

        let rank = note(page.fill(Phrase::Rank, &[&planes.logbook.career().rank().0])).lines(1.0);
        let words = col![nickname(page, &record).right(), rank.right()];
        let pilot = row![words, portrait(record.avatar).wide(40.0).high(40.0)].node();
        let pilot = if page.is_low() && page.canvas.w < 700.0 { space(0.0) } else { pilot };
        let leave = button(format!("← {}", page.say(Phrase::Chase)), Next::Back).key(Key::Escape);
        let top = row![leave.spoken(page.say(General::Title)).in_header(), pilot, gear()].node();
        let others = vec![
            button(Phrase::Lesson, Choice::Tutorial).offered_if(!record.tutorial_played),
            button(Phrase::Options, Next::open(OPTIONS)),
            button(Phrase::Record, Next::open(RECORD)),
        ];
        let goal = Some(text(Phrase::Goal).quiet());
        Front { top, emblem, name: General::Planes, goal, leading: None, choices, others }
            .show(page);
    }

    fn update(&mut self, planes: &mut Planes, choice: Choice, fx: &mut Effects) -> Next {
        match choice {
            Choice::Opponent(opponent) => {
                planes.logbook.record.change_settings(fx.utc, |record| record.opponent = opponent);
                return Next::Stay;
            }
            Choice::Start => planes.begin(planes.logbook.record.get().opponent, Side::One),
            Choice::Tutorial => planes.begin_tutorial(),
            Choice::Resume => planes.resume(),
        }
        Next::open(TABLE)
    }

    /// So that a reload is no first visit.
    fn detail(&self, _: &Planes) -> String {
        "menu".to_owned()
    }
}

/// The game in one picture: a plane with another in its sight.
fn emblem(scene: &mut Scene, area: Rect) {
    let side = (area.h * 0.74).min(area.w / 2.6).min(116.0);
    let [own, foe] =
        [(-0.62, 0.04), (0.62, -0.04)].map(|(x, y)| area.centre() + Point::new(x, y) * side);
    scene.sprite(art::GLOW, own, side * 1.9, TEAL.faded(0.3));
    board::flying(scene, Rect::square(own, side), 0.5, TEAL);
    board::flying(scene, Rect::square(foe, side), -0.5, FOE);
    let head = foe + Point::new(-0.19, -0.35) * side;
    scene.sprite(art::GLOW, head, side, GOLD.faded(0.6));
    scene.sprite(art::BURST, head, side * 0.3, Color::WHITE);
    scene.sprite(art::SIGHT, head, side * 0.55, GOLD);
}
