//! Ratings, and the order that they give. An account is ranked once its rating has settled.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use hex_chase::planes::protocol::{Person, Ranked, Rankings};
use skillratings::glicko2::Glicko2Rating;

use super::accounts::{Standing, person};
use super::damage::check_rating;
use super::session::Session;
use crate::rating::Rating;

const PAGE: u32 = 20;

pub struct Ratings<'a>(pub &'a mut Session);

impl Ratings<'_> {
    /// One that is impossible starts again from its rounded value.
    pub async fn of(&mut self, account: u64) -> Result<Rating> {
        let sql = "SELECT exact_rating, deviation, volatility, rated_utc, rating FROM accounts WHERE id = $1";
        let (rating, deviation, volatility, at, rounded): (_, _, _, i64, i64) =
            self.0.row(sql, &[&account]).await?.context("a player has no account")?;
        let glicko = match check_rating(account, Glicko2Rating { rating, deviation, volatility }) {
            Ok(glicko) => glicko,
            Err(damage) => {
                damage.set_aside(&mut self.0.connection).await?;
                let afresh = Glicko2Rating { rating: rounded as f64, ..Glicko2Rating::new() };
                check_rating(account, afresh).unwrap_or_default()
            }
        };
        Ok(Rating { glicko, at_utc: at as u64 })
    }

    /// After one more rated match.
    pub async fn save(&mut self, account: u64, new: Rating) -> Result<()> {
        let sql = "UPDATE accounts SET rating = $2, exact_rating = $3, deviation = $4, volatility = $5, \
                   rated_utc = $6, rated_matches = rated_matches + 1 WHERE id = $1";
        let Glicko2Rating { rating, deviation, volatility } = new.glicko;
        self.count_in_rankings(account, -1).await?;
        self.0
            .run(sql, &[&account, &new.points(), &rating, &deviation, &volatility, &new.at_utc])
            .await?;
        self.count_in_rankings(account, 1).await
    }

    pub async fn set_standing(&mut self, account: u64, standing: Standing) -> Result<()> {
        self.count_in_rankings(account, -1).await?;
        let sql = "UPDATE accounts SET standing = $2 WHERE id = $1";
        self.0.run(sql, &[&account, &standing.name()]).await?;
        self.count_in_rankings(account, 1).await
    }

    /// Whatever may move an account in the rankings counts it out with -1, and in again with 1.
    async fn count_in_rankings(&mut self, account: u64, step: i32) -> Result<()> {
        let sql = "INSERT INTO rating_steps (rating, players) SELECT rating, $2 FROM accounts \
                   WHERE id = $1 AND deviation <= 110 AND standing = 'good'";
        self.0.run(sql, &[&account, &step]).await.map(drop)
    }

    /// Moves the steps into the counts, which keeps both tables short and changes no answer.
    pub async fn add_up_steps(&mut self) -> Result<()> {
        let take = "DELETE FROM rating_steps RETURNING rating, players";
        let mut sums: BTreeMap<i32, i32> = BTreeMap::new();
        for (rating, step) in self.0.rows::<(i64, i64)>(take, &[]).await? {
            *sums.entry(rating as i32).or_default() += step as i32;
        }
        let add = "INSERT INTO ratings (rating, players) VALUES ($1, $2) \
                   ON CONFLICT (rating) DO UPDATE SET players = ratings.players + $2";
        for (rating, step) in sums {
            self.0.run(add, &[&rating, &step]).await?;
        }
        Ok(())
    }

    /// Counts the ranked accounts afresh.
    pub(super) async fn recount(&mut self) -> Result<()> {
        let sql = "DELETE FROM rating_steps; DELETE FROM ratings; \
                   INSERT INTO ratings (rating, players) SELECT rating, COUNT(*) FROM accounts \
                   WHERE deviation <= 110 AND standing = 'good' GROUP BY rating";
        self.0.run_script(sql).await
    }

    /// None while it is not ranked.
    pub async fn ranked(&mut self, account: u64) -> Result<Option<Ranked>> {
        let sql = "SELECT id, nickname, avatar, rating, deviation, \
                   (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM rating_counts \
                   WHERE rating_counts.rating > accounts.rating) \
                   FROM accounts WHERE id = $1 AND deviation <= 110 AND standing = 'good'";
        let ranked =
            |(id, nickname, avatar, rating, deviation, above): (_, _, _, _, _, i64)| Ranked {
                place: above as u32 + 1,
                person: person((id, nickname, avatar, rating, deviation)),
            };
        Ok(self.0.row(sql, &[&account]).await?.map(ranked))
    }

    /// Pages count from 1. The counts lead to the page's first rating, so a late page is as quick as any.
    pub async fn rankings(&mut self, asker: Option<u64>, page: u32) -> Result<Rankings> {
        let skipped = u64::from(page - 1) * u64::from(PAGE);
        let start = "SELECT rating, CAST(through - players AS BIGINT) FROM \
                     (SELECT rating, players, SUM(players) OVER (ORDER BY rating DESC) AS through FROM rating_counts) sums \
                     WHERE through > $1 ORDER BY rating DESC LIMIT 1";
        let mut players = Vec::new();
        if let Some((rating, above)) = self.0.row::<(i64, i64)>(start, &[&skipped]).await? {
            let sql = "SELECT id, nickname, avatar, rating, deviation FROM accounts JOIN \
                       (SELECT id FROM accounts WHERE deviation <= 110 AND standing = 'good' AND rating <= $1 \
                       ORDER BY rating DESC, id LIMIT $2 OFFSET $3) page USING (id) ORDER BY rating DESC, id";
            let rows =
                self.0.rows(sql, &[&(rating as i32), &PAGE, &(skipped - above as u64)]).await?;
            players = placed(
                rows.into_iter().map(person),
                skipped as u32,
                (rating as i32, above as u32 + 1),
            );
        }
        let count = self
            .0
            .count("SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM rating_counts", &[])
            .await?;
        let own = if let Some(asker) = asker { self.ranked(asker).await? } else { None };
        Ok(Rankings { page, pages: (count as u32).div_ceil(PAGE).max(1), players, own })
    }

    /// An account and its friends, among themselves.
    pub async fn friends_rankings(&mut self, asker: u64, page: u32) -> Result<Rankings> {
        let sql = "SELECT id, nickname, avatar, rating, deviation FROM accounts WHERE deviation <= 110 AND standing = 'good' \
                   AND id IN (SELECT other FROM ties WHERE account = $1 AND kind = 'friend' UNION SELECT $1) \
                   ORDER BY rating DESC, id";
        let all =
            placed(self.0.rows(sql, &[&asker]).await?.into_iter().map(person), 0, (i32::MAX, 0));
        let (own, mut pages) =
            (all.iter().find(|it| it.person.id == asker).cloned(), all.chunks(PAGE as usize));
        let count = pages.len().max(1) as u32;
        Ok(Rankings {
            page,
            pages: count,
            players: pages.nth(page as usize - 1).unwrap_or_default().into(),
            own,
        })
    }
}

/// People in order, after so many others. `last` is a rating whose place is known already.
fn placed(people: impl Iterator<Item = Person>, skipped: u32, mut last: (i32, u32)) -> Vec<Ranked> {
    let ranked = |(person, position): (Person, u32)| {
        if person.rating != last.0 {
            last = (person.rating, position);
        }
        Ranked { place: last.1, person }
    };
    people.zip(skipped + 1..).map(ranked).collect()
}
