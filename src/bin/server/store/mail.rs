//! News that an operator's command leaves for a running process, in the transaction that makes it true.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::damage::read;
use super::session::Session;
use crate::clock::utc;

pub struct Mail<'a>(pub &'a mut Session);

impl Mail<'_> {
    pub async fn leave(&mut self, process: u64, news: &impl Serialize) -> Result<()> {
        let sql = "INSERT INTO news (process, number, items, made_utc) \
                   SELECT $1, COALESCE(MAX(number), 0) + 1, $2, $3 FROM news";
        self.0.run(sql, &[&process, &serde_json::to_string(news)?, &utc()]).await.map(drop)
    }

    pub async fn is_waiting(&mut self, process: u64) -> Result<bool> {
        self.0.finds("SELECT number FROM news WHERE process = $1 LIMIT 1", &[&process]).await
    }

    /// Removes all that waits for a process, and returns it in order, with `None` for what cannot be read.
    pub async fn take<T: DeserializeOwned>(&mut self, process: u64) -> Result<Vec<Option<T>>> {
        let sql = "DELETE FROM news WHERE process = $1 RETURNING number, items";
        let mut rows: Vec<(i64, String)> = self.0.rows(sql, &[&process]).await?;
        rows.sort();
        let mut all = Vec::new();
        for (number, json) in rows {
            let news = read("news.items", number, &json, |_| Ok(()));
            if let Err(damage) = &news {
                damage.set_aside(&mut self.0.connection).await?;
            }
            all.push(news.ok());
        }
        Ok(all)
    }
}
