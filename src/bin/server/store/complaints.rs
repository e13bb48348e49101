//! What the server has flagged and players have reported, for the operator to judge.

use anyhow::Result;

use super::session::Session;
use crate::clock::utc;

/// A flag or a report.
pub struct Complaint {
    pub account: u64,
    pub nickname: String,
    pub standing: String,
    /// `pace` or `feeding` for a flag, and `name` or `chat` for a report.
    pub about: String,
    /// The other of a pair, or the reporter.
    pub other: Option<u64>,
    pub evidence: String,
    pub times: u64,
    pub made_utc: u64,
}

type Row = (i64, String, String, String, i64, String, i64, i64);

fn complaint((account, nickname, standing, about, other, evidence, times, made): Row) -> Complaint {
    let (other, times, made_utc) =
        ((other != account).then_some(other as u64), times as u64, made as u64);
    Complaint {
        account: account as u64,
        nickname,
        standing,
        about,
        other,
        evidence,
        times,
        made_utc,
    }
}

pub struct Complaints<'a>(pub &'a mut Session);

impl Complaints<'_> {
    /// One that is there already is counted again.
    pub async fn add_flag(
        &mut self,
        account: u64,
        other: Option<u64>,
        evidence: &str,
    ) -> Result<()> {
        let sql = "INSERT INTO flags (account, other, evidence, times, made_utc) VALUES ($1, $2, $3, 1, $4) \
                   ON CONFLICT (account, other) DO UPDATE SET evidence = $3, times = flags.times + 1, made_utc = $4";
        self.0.run(sql, &[&account, &other.unwrap_or(account), &evidence, &utc()]).await.map(drop)
    }

    /// It takes the place of the reporter's last one about the same.
    pub async fn add_report(
        &mut self,
        account: u64,
        reporter: u64,
        about: &str,
        evidence: &str,
    ) -> Result<()> {
        let sql = "INSERT INTO reports (account, reporter, about, evidence, made_utc) VALUES ($1, $2, $3, $4, $5) \
                   ON CONFLICT (account, reporter, about) DO UPDATE SET evidence = $4, made_utc = $5";
        self.0.run(sql, &[&account, &reporter, &about, &evidence, &utc()]).await.map(drop)
    }

    /// The oldest first.
    pub async fn flags(&mut self) -> Result<Vec<Complaint>> {
        let sql = "SELECT id, nickname, standing, CASE WHEN other = id THEN 'pace' ELSE 'feeding' END, other, \
                   evidence, times, made_utc FROM flags JOIN accounts ON id = account ORDER BY made_utc, id";
        Ok(self.0.rows(sql, &[]).await?.into_iter().map(complaint).collect())
    }

    /// Everyone's, or only those that one account has made. The oldest come first.
    pub async fn reports(&mut self, reporter: Option<u64>) -> Result<Vec<Complaint>> {
        let sql = "SELECT id, nickname, standing, about, reporter, evidence, CAST(1 AS BIGINT), made_utc \
                   FROM reports JOIN accounts ON id = account WHERE reporter BETWEEN $1 AND $2 ORDER BY made_utc, id";
        let (least, most) = reporter.map_or((0, i64::MAX as u64), |it| (it, it));
        Ok(self.0.rows(sql, &[&least, &most]).await?.into_iter().map(complaint).collect())
    }

    pub async fn dismiss(&mut self, account: u64) -> Result<()> {
        self.0.run("DELETE FROM flags WHERE account = $1", &[&account]).await?;
        self.0.run("DELETE FROM reports WHERE account = $1", &[&account]).await.map(drop)
    }
}
