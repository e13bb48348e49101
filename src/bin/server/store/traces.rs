//! Removes what a deleted account has left in the files of SQLite.
//!
//! `secure_delete` overwrites a row as it goes. But its old pages stay in the `-wal` file until
//! that is emptied, and a row that once moved can have left a copy that only `VACUUM` removes.

use anyhow::Result;
use sqlx::{AnyConnection, Executor};

use super::session::Session;

/// A larger file is rewritten only as the server starts, since every match would wait for that.
const REWRITTEN_WHILE_SERVING: u64 = 8_000_000;

/// The file is as it was if this fails, as it does on a full disk. The next start tries again.
pub(super) async fn rewrite(connection: &mut AnyConnection) -> Result<()> {
    let marked = connection.fetch_optional("SELECT 1 FROM clock WHERE has_traces <> 0").await?;
    if marked.is_some()
        && let Err(fault) = connection.execute("VACUUM; UPDATE clock SET has_traces = 0").await
    {
        tracing::warn!(%fault, "the file cannot be rewritten, and may hold traces of deleted accounts");
    }
    Ok(())
}

/// It runs outside any transaction. Every change waits while the file is rewritten, so that is put
/// off unless it `may_rewrite`. Returns false if a reader, such as a backup, still needs the old pages.
pub async fn remove_traces(db: &mut Session, may_rewrite: bool) -> Result<bool> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let is_small = db.count(size, &[]).await? <= REWRITTEN_WHILE_SERVING;
    if is_small && may_rewrite {
        rewrite(&mut db.connection).await?;
    }
    let patience = db.count("PRAGMA busy_timeout", &[]).await?;
    // No match may wait long for that reader.
    db.run_script("PRAGMA busy_timeout = 20").await?;
    let is_blocked = db.count("PRAGMA wal_checkpoint(TRUNCATE)", &[]).await? != 0;
    db.run_script(format!("PRAGMA busy_timeout = {patience}")).await?;
    Ok(!is_blocked)
}
