//! The tokens of accounts, and the codes that sign a device in.

use anyhow::Result;
use hex_chase::planes::protocol::{SIGN_IN_MINUTES, SignInCode};
use sha2::{Digest, Sha256};

use super::session::Session;
use crate::clock::utc;
use crate::random;

/// An account has so many tokens. One more takes the place of the oldest.
const DEVICES: u64 = 20;

/// A token is random, and far too long to be guessed from its hash. So it needs no salt.
pub fn hashed(token: &str) -> String {
    format!("{:x}", Sha256::digest(token))
}

pub struct Tokens<'a>(pub &'a mut Session);

impl Tokens<'_> {
    pub async fn add(&mut self, account: u64) -> Result<String> {
        let trim = "DELETE FROM tokens WHERE account = $1 AND sha256 NOT IN \
                    (SELECT sha256 FROM tokens WHERE account = $1 ORDER BY created_utc DESC LIMIT $2)";
        self.0.run(trim, &[&account, &(DEVICES - 1)]).await?;
        let token = random::token();
        let sql = "INSERT INTO tokens (sha256, account, created_utc) VALUES ($1, $2, $3)";
        self.0.run(sql, &[&hashed(&token), &account, &utc()]).await?;
        Ok(token)
    }

    /// The account that a token is for, and whether that is banned.
    pub async fn owner(&mut self, token_sha256: &str) -> Result<Option<(u64, bool)>> {
        let sql = "SELECT id, standing FROM accounts JOIN tokens ON account = id \
                   WHERE sha256 = $1 AND standing <> 'deleted'";
        let row: Option<(i64, String)> = self.0.row(sql, &[&token_sha256]).await?;
        Ok(row.map(|(id, standing)| (id as u64, standing == "banned")))
    }

    pub async fn remove(&mut self, sha256: &str) -> Result<()> {
        self.0.run("DELETE FROM tokens WHERE sha256 = $1", &[&sha256]).await.map(drop)
    }

    /// A code that has yet to be used goes too.
    pub async fn keep_only(&mut self, account: u64, sha256: &str) -> Result<()> {
        self.0
            .run("DELETE FROM tokens WHERE account = $1 AND sha256 <> $2", &[&account, &sha256])
            .await?;
        self.remove_sign_in_code(account).await
    }

    /// It takes the place of any earlier one.
    pub async fn add_sign_in_code(&mut self, account: u64) -> Result<SignInCode> {
        self.remove_sign_in_code(account).await?;
        let sql = "INSERT INTO sign_in_codes (account, sha256, made_utc) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        loop {
            let code = SignInCode::of_random(random::number());
            if self.0.run(sql, &[&account, &hashed(&code.to_string()), &utc()]).await? == 1 {
                return Ok(code);
            }
        }
    }

    /// The account that a code signs in, while that code is good.
    pub async fn owner_of_code(&mut self, code: SignInCode) -> Result<Option<u64>> {
        let sql = "SELECT account FROM sign_in_codes WHERE sha256 = $1 AND made_utc >= $2 \
                   AND (SELECT standing FROM accounts WHERE id = account) <> 'banned'";
        let oldest = utc() - 60 * u64::from(SIGN_IN_MINUTES);
        Ok(self.0.numbers(sql, &[&hashed(&code.to_string()), &oldest]).await?.pop())
    }

    pub async fn remove_sign_in_code(&mut self, account: u64) -> Result<()> {
        self.0.run("DELETE FROM sign_in_codes WHERE account = $1", &[&account]).await.map(drop)
    }

    /// When each of an account's devices was signed in.
    pub async fn dates(&mut self, account: u64) -> Result<Vec<u64>> {
        let sql = "SELECT created_utc FROM tokens WHERE account = $1 ORDER BY created_utc";
        self.0.numbers(sql, &[&account]).await
    }
}
