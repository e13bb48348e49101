//! The sheet that lists the people of a room: its players, and the spectators who have spoken.

use super::parts;
use crate::planes::online::Client;
use crate::screens::planes::online::{describe, invitation, namesakes};
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;

pub struct PresentSheet;

impl Screen for PresentSheet {
    type State = Planes;
    type Message = Next;

    fn view(&self, Planes { online, .. }: &Planes, page: &mut Page) {
        let client = &online.client;
        sheet(Social::Present)
            .body([text(Social::PresentIs).left()])
            .body([parts::notice(online, page).about(1.0)])
            .buttons(others(client))
            .buttons(client.room.as_ref().and_then(invitation::watch_link))
            .show(page);
    }

    fn tick(&mut self, planes: &mut Planes, _: f64, fx: &mut Effects) {
        describe::answer(&mut planes.online.client, fx);
    }
}

/// Returns a button for each but the player himself.
fn others<'a>(client: &Client) -> Vec<Button<'a>> {
    let Some((room, chat)) = client.company() else { return Vec::new() };
    let is_playing = client.room.is_some() && !room.is_spectator();
    let players = room.state().players.iter().flatten().map(|it| (it.id, &it.nickname, true));
    let speakers = chat.iter().rev().map(|line| (line.account, &line.nickname, false));
    let mut listed = Vec::from_iter(client.account);
    let mut buttons = Vec::new();
    for (account, nickname, has_seat) in players.chain(speakers) {
        if listed.contains(&account) {
            continue;
        }
        listed.push(account);
        let role = has_seat.then(|| note(Social::Player).color(TEAL).snug());
        let name = label(nickname.clone()).left().cut_short();
        let face = row![name, ..role, ..parts::tag(client, account, nickname)].pad(GAP, 0.0);
        let sheet = to_person(account, nickname, has_seat && is_playing);
        buttons.push(button(namesakes::name(client, account, nickname), sheet).face(face));
    }
    buttons
}
