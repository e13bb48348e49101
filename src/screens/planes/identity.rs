//! Keeps a device's account in step with what the device stores: its token, its nickname and its avatar.

use std::rc::Rc;

use super::prelude::*;
use crate::planes::online::{AccountChange, Client};
use crate::planes::protocol::{AVATARS, Request};
use crate::rng::Rng;
use crate::store::{Logbook, Saved, Saving, Store, Tokens};

pub struct Identity {
    pub tokens: Saved<Tokens>,
    /// Whether the player has deleted his account, since he opened Online.
    pub is_deleted: bool,
    server: String,
    /// The token as it was last read or saved.
    known_token: Option<String>,
    /// The replaced tokens that this connection has asked the server to revoke.
    asked_to_revoke: Vec<String>,
    noted_seat: Option<bool>,
    guest_number: u32,
}

impl Identity {
    pub fn new(server: &str, store: &Rc<dyn Store>, entropy: u64) -> Self {
        Self {
            tokens: Saved::new(store.clone()),
            is_deleted: false,
            server: server.to_owned(),
            known_token: None,
            asked_to_revoke: Vec::new(),
            noted_seat: None,
            guest_number: 100 + Rng::keyed(&[entropy, 1]).below(900) as u32,
        }
    }

    /// Whether an unfinished match was waiting on the server, when the game last heard from that.
    pub fn has_seat(&self) -> bool {
        !self.server.is_empty() && self.tokens.get().seated.contains(&self.server)
    }

    /// Whether the device has an account on any server, where others see its nickname.
    pub fn has_account(&self) -> bool {
        !self.tokens.get().tokens.is_empty()
    }

    /// It saves only what is news to this tab, or two tabs could keep correcting each other.
    pub fn note_seat(&mut self, has_seat: bool) {
        if self.noted_seat.replace(has_seat) != Some(has_seat) {
            let server = self.server.clone();
            self.tokens.change(|it| {
                _ = if has_seat { it.seated.insert(server) } else { it.seated.remove(&server) }
            });
        }
    }

    /// Sets aside a token that the server has refused. It is tried again whenever the next one fails.
    pub fn set_aside(&mut self, client: &mut Client) {
        client.connection.token = None;
        self.known_token = None;
        self.tokens.change(|tokens| tokens.switch(&self.server, None));
        self.note_seat(false);
    }

    /// Stores a sign-in or a deletion, before any screen shows it.
    pub fn store_account_change(&mut self, client: &mut Client, logbook: &Logbook) {
        match client.account_change.take() {
            Some(AccountChange::SignedIn { replaced, was_good }) => {
                self.known_token.clone_from(&client.connection.token);
                self.tokens.change(|tokens| {
                    tokens.switch(&self.server, self.known_token.as_ref());
                    replaced.inspect(|replaced| tokens.give_up(&self.server, replaced, was_good));
                });
                self.yield_pilot(logbook);
            }
            Some(AccountChange::Deleted) => {
                self.tokens.change(|tokens| {
                    tokens.tokens.remove(&self.server);
                    tokens.pilots.remove(&self.server);
                });
                self.set_aside(client);
                self.is_deleted = true;
            }
            None => {}
        }
    }

    /// Once in each frame, while Online is open.
    pub fn keep(&mut self, client: &mut Client, logbook: &Logbook, cx: &Context) {
        self.keep_token(client, logbook);
        self.revoke_replaced(client);
        let stand_in = || format!("{} {}", cx.say(Phrase::Pilot), self.guest_number);
        client.connection.nickname = logbook.record.get().name().unwrap_or_else(stand_in);
        let is_changing =
            |it: &Request| matches!(it, Request::Rename { .. } | Request::SetAvatar { .. });
        if client.connection.is_up()
            && !client.is_pilot_refused
            && !client.connection.pending().any(is_changing)
        {
            self.is_deleted = false;
            self.keep_pilot(client, logbook, cx);
        }
    }

    /// Saves a new token, and takes up one that another tab has saved.
    fn keep_token(&mut self, Client { connection, .. }: &mut Client, logbook: &Logbook) {
        if !connection.is_on() {
            self.tokens.refresh();
        }
        if let Some(token) =
            connection.token.clone().filter(|_| connection.token != self.known_token)
        {
            let is_new_guest = !connection.spare_tokens.contains(&token);
            self.tokens.change(|tokens| {
                tokens.switch(&self.server, Some(&token));
                // A new guest gets the device's name and avatar.
                if is_new_guest {
                    tokens.pilots.remove(&self.server);
                }
            });
            self.known_token.clone_from(&connection.token);
            if !is_new_guest {
                self.yield_pilot(logbook);
            }
        }
        let tokens = self.tokens.get();
        connection.spare_tokens = tokens.refused.get(&self.server).cloned().unwrap_or_default();
        let stored = tokens.tokens.get(&self.server).cloned();
        if stored.is_some() && stored != self.known_token {
            self.known_token.clone_from(&stored);
            // What this tab has asked for was meant for the account that it had.
            if connection.is_on() && connection.token.is_some() || connection.is_shut_out() {
                connection.start_as(stored);
            } else {
                connection.token = stored;
            }
        }
    }

    /// It waits until the new token is saved, or a reload could leave the device with no good one.
    fn revoke_replaced(&mut self, client: &mut Client) {
        for token in std::mem::take(&mut client.revoked) {
            self.tokens.change(|tokens| tokens.note_revoked(&self.server, &token));
        }
        if !client.connection.is_up() || self.tokens.fault().is_some() {
            return self.asked_to_revoke.clear();
        }
        for token in self.tokens.get().replaced.get(&self.server).into_iter().flatten() {
            if !self.asked_to_revoke.contains(token) {
                self.asked_to_revoke.push(token.clone());
                client.ask(Request::RevokeToken { token: token.clone() });
            }
        }
    }

    /// A change on this device goes to the server. One from another device or the operator comes here.
    fn keep_pilot(&mut self, client: &mut Client, logbook: &Logbook, cx: &Context) {
        let theirs = (client.nickname.clone(), client.avatar);
        let agreed = self.tokens.get().pilots.get(&self.server).cloned();
        // A player with no nickname of his own goes by the server's.
        let changes = |(nickname, avatar): (String, u32)| {
            let is_new_name = !nickname.is_empty()
                && nickname != theirs.0
                && agreed.as_ref().is_none_or(|it| it.0 != nickname);
            let is_new_avatar =
                avatar != theirs.1 && agreed.as_ref().is_none_or(|it| it.1 != avatar);
            [
                is_new_name.then_some(Request::Rename { nickname }),
                is_new_avatar.then_some(Request::SetAvatar { avatar }),
            ]
        };
        if changes(own_pilot(logbook)) != [None, None] {
            // Another window may have taken the server's word already.
            logbook.refresh();
            return changes(own_pilot(logbook)).into_iter().flatten().for_each(|it| client.ask(it));
        }
        if agreed.as_ref() != Some(&theirs) {
            if let Some((nickname, _)) = agreed {
                logbook.record.change_settings(cx.utc, |record| {
                    record.avatar = theirs.1;
                    if nickname != theirs.0 {
                        record.nickname.clone_from(&theirs.0);
                    }
                });
            }
            self.agree(theirs);
        }
    }

    /// What the device has counts as agreed, so that the account's own name and avatar prevail.
    fn yield_pilot(&self, logbook: &Logbook) {
        self.agree(own_pilot(logbook));
    }

    fn agree(&self, pilot: (String, u32)) {
        self.tokens.change(|it| _ = it.pilots.insert(self.server.clone(), pilot));
    }
}

fn own_pilot(logbook: &Logbook) -> (String, u32) {
    let record = logbook.record.get();
    (record.name().unwrap_or_default(), record.avatar % AVATARS)
}
