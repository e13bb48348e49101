//! The sheet about someone else: who he is, and all that the player can do about him.

use super::choices::{self, Choice};
use super::parts;
use crate::planes::online::Client;
use crate::planes::protocol::{Request, RoomOptions};
use crate::screens::planes::online::describe;
use crate::screens::planes::panel::plate;
use crate::screens::planes::portrait::portrait;
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;
use crate::store::parse;

pub struct PersonSheet {
    account: u64,
    nickname: String,
    /// Whether they have played each other, so that he can be asked without his code.
    is_opponent: bool,
}

impl PersonSheet {
    pub fn open(detail: &str) -> Option<Self> {
        let (account, nickname, is_opponent) = parse(detail.as_bytes()).ok()?;
        Some(Self { account, nickname, is_opponent })
    }

    /// Its height is the same for every tie, so that the buttons below it stay where they are.
    fn head<'a>(&self, client: &Client, cx: &Context) -> Node<'a> {
        let person = client.people.person(self.account);
        let nickname = person.map_or(&self.nickname, |it| &it.nickname);
        let contact = client.people.contact(self.account);
        let (standing, color) = contact.map_or((Social::IsStranger, TEXT_DIM), parts::standing);
        let rating =
            person.map(|it| format!(" · {}", cx.fill(Net::RatingOf, &[&describe::rating(it)])));
        let standing = text(cx.say(standing) + &cx.say(rating)).size(Size::Small).color(color);
        let name = label(nickname.clone()).size(Size::Large).left().cut_short().told();
        let name = row![name, ..parts::tag(client, self.account, nickname).map(Text::told)];
        let words = col![name, standing.left().lines(2.0)];
        let picture = person.map(|it| portrait(it.avatar).wide(TOUCH).high(TOUCH));
        row![..picture, words].gap(GAP).pad(GAP, NEAR).over(plate())
    }

    fn buttons<'a>(&self, client: &Client, cx: &Context) -> Node<'a> {
        let columns = if cx.is_low() && cx.canvas.w >= 540.0 * cx.text_scale() { 2 } else { 1 };
        let places = choices::places(client, self.account, self.is_opponent);
        let row_count = places.len().div_ceil(columns);
        let mut cells = places.into_iter().map(|place| {
            place.map_or(space(TOUCH), |it| it.told().node()).wide(0.0..ANY).high(TOUCH)
        });
        let rows = (0..row_count).map(|_| row(cells.by_ref().take(columns).collect()).node());
        column(rows.collect()).gap(NEAR).node()
    }
}

impl Screen for PersonSheet {
    type State = Planes;
    type Message = Choice;

    fn view(&self, Planes { online, .. }: &Planes, page: &mut Page) {
        let about = text(Social::BlockingIs).size(Size::Small).color(TEXT_DIM).left();
        let notice = parts::notice(online, page).lines(2.0);
        let buttons = col![notice, self.buttons(&online.client, page)].gap(TIGHT);
        sheet(Social::Player)
            .body([self.head(&online.client, page), buttons.node(), about.node()])
            .show(page);
    }

    fn update(
        &mut self,
        Planes { online, .. }: &mut Planes,
        choice: Choice,
        fx: &mut Effects,
    ) -> Next {
        let request = match choice {
            Choice::Ask(request) => request,
            Choice::Explain(reason) => {
                fx.refuse(reason);
                return Next::Stay;
            }
        };
        let client = &mut online.client;
        let is_waiting =
            client.room.as_ref().is_some_and(|it| !it.is_spectator() && !it.has_both_players());
        if matches!(request, Request::Invite { .. }) && !is_waiting {
            client.ask(Request::CreateRoom(RoomOptions { private: true, ..online.options }));
        }
        let is_removal = matches!(request, Request::RemoveFromRoom { .. });
        client.ask(request);
        if is_removal { Next::Back } else { Next::Stay }
    }

    fn tick(&mut self, planes: &mut Planes, _: f64, fx: &mut Effects) {
        describe::answer(&mut planes.online.client, fx);
    }

    fn detail(&self, _: &Planes) -> String {
        serde_json::to_string(&(self.account, &self.nickname, self.is_opponent)).unwrap_or_default()
    }
}
