//! What follows from a match's end. It is all in the transaction that ends the match, and so happens
//! once. An account has one seat, so the room's lock also guards its players' ratings and careers.

use anyhow::{Context, Result};
use hex_chase::planes::Side;

use crate::clock::utc;
use crate::room::Room;
use crate::store::{Complaints, Damage, Matches, Ratings, Rooms, Session};
use crate::{fair_play, rating, telemetry};

/// What is logged and counted of a match.
pub struct Ended {
    id: u64,
    winner: u64,
    loser: u64,
    is_rated: bool,
    flags: u64,
}

/// A match that cannot be stored is set aside, and its room closes.
pub async fn conclude(db: &mut Session, room: &mut Room) -> Result<Option<Ended>> {
    if !Matches(db).can_add(room).await? {
        let cause = "a player has no account, or the match has the id of another";
        Rooms(db).set_aside(&Damage::to_room(room, cause)?).await?;
        room.abandon();
        return Ok(None);
    }
    let [one, two] = Side::ALL.map(|side| room.account(side).context("a match has two players"));
    let players = [one?, two?];
    let has_first_won = room.winner() == Some(Side::One);
    let ended_utc = utc();
    room.set_ended_utc(ended_utc);
    if room.is_rated() {
        let before = [Ratings(db).of(players[0]).await?, Ratings(db).of(players[1]).await?];
        let after = rating::after(before, has_first_won, ended_utc);
        for (account, rating) in players.into_iter().zip(after) {
            Ratings(db).save(account, rating).await?;
        }
        room.set_rating_changes([0, 1].map(|it| after[it].points() - before[it].points()));
    }
    let mut flags = Vec::new();
    for (side, account) in room.players() {
        let mut career = Matches(db).career(account).await?;
        career.add(room, side);
        flags.extend(career.pace.add(room, side).map(|evidence| (account, None, evidence)));
        Matches(db).save_career(account, &career).await?;
    }
    Matches(db).add(room, ended_utc).await?;
    if room.is_rated() {
        let meetings = Matches(db).rated_between(players, fair_play::LOOKED_BACK).await?;
        if let Some(evidence) = fair_play::feeding(&meetings) {
            flags.push((players[0], Some(players[1]), evidence.clone()));
            flags.push((players[1], Some(players[0]), evidence));
        }
    }
    for (account, other, evidence) in &flags {
        Complaints(db).add_flag(*account, *other, evidence).await?;
    }
    let [winner, loser] = if has_first_won { players } else { [players[1], players[0]] };
    Ok(Some(Ended {
        id: room.match_id(),
        winner,
        loser,
        is_rated: room.is_rated(),
        flags: flags.len() as u64,
    }))
}

impl Ended {
    /// It belongs after the commit.
    pub fn report(&self) {
        let &Self { id, winner, loser, is_rated, flags } = self;
        metrics::counter!(telemetry::MATCHES).increment(1);
        metrics::counter!(telemetry::FLAGS).increment(flags);
        tracing::info!(id, winner, loser, rated = is_rated, "a match has ended");
    }
}
