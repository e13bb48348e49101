//! What follows from a match's end. It is all in the turn that ends the match, and so happens once.

use anyhow::{Context, Result};
use hex_chase::planes::Side;

use super::batch::Batch;
use crate::room::Room;
use crate::store::utc;
use crate::{fair_play, rating, telemetry};

impl Batch<'_> {
    pub(super) async fn conclude(&mut self, room: &mut Room) -> Result<()> {
        let [one, two] =
            Side::ALL.map(|side| room.account(side).context("a match has two players"));
        let (players, has_first_won) = ([one?, two?], room.winner() == Some(Side::One));
        if room.is_rated() {
            let before = [self.db.rating(players[0]).await?, self.db.rating(players[1]).await?];
            let after = rating::after(before, has_first_won, utc());
            for (account, rating) in players.into_iter().zip(after) {
                self.db.save_rating(account, rating).await?;
            }
            room.set_rating_changes([0, 1].map(|it| after[it].points() - before[it].points()));
        }
        for (side, account) in room.players() {
            let mut career = self.db.career(account).await?;
            career.add(room, side);
            if let Some(evidence) = career.pace.add(room, side) {
                self.flag(account, None, &evidence).await?;
            }
            self.db.save_career(account, &career).await?;
        }
        self.db.add_match(room).await?;
        if room.is_rated()
            && let Some(evidence) =
                fair_play::feeding(&self.db.rated_between(players, fair_play::LOOKED_BACK).await?)
        {
            self.flag(players[0], Some(players[1]), &evidence).await?;
            self.flag(players[1], Some(players[0]), &evidence).await?;
        }
        let [winner, loser] = if has_first_won { players } else { [players[1], players[0]] };
        metrics::counter!(telemetry::MATCHES).increment(1);
        tracing::info!(
            id = room.match_id(),
            winner,
            loser,
            rated = room.is_rated(),
            "a match has ended"
        );
        Ok(())
    }

    async fn flag(&mut self, account: u64, other: Option<u64>, evidence: &str) -> Result<()> {
        metrics::counter!(telemetry::FLAGS).increment(1);
        self.db.add_flag(account, other, evidence).await
    }
}
