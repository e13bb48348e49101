-- The player who has left a finished room, where his name still stands. A server fills this in as it starts.
ALTER TABLE rooms ADD COLUMN left_by BIGINT;
CREATE INDEX rooms_by_leaver ON rooms (left_by) WHERE left_by IS NOT NULL;

CREATE INDEX chat_by_account ON chat (account);
CREATE INDEX queue_by_account ON queue (account);
CREATE INDEX queue_by_age ON queue (since);
CREATE INDEX connections_by_process ON connections (process);

-- The key of the advisory lock that a process holds while it lives. Every role can see that key,
-- so it is not the process's id, which names the channel for its news.
ALTER TABLE processes ADD COLUMN lock_key BIGINT NOT NULL DEFAULT 0;

-- What an operator's command has to tell the clients of a process, as JSON.
DROP TABLE news;
CREATE TABLE news (
    process BIGINT NOT NULL,
    number BIGINT NOT NULL,
    items TEXT NOT NULL,
    made_utc BIGINT NOT NULL
);

-- `sender` invites `account` to the free seat of a room.
CREATE TABLE invitations (
    code TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    account BIGINT NOT NULL,
    sender BIGINT NOT NULL,
    is_declined BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (code, account)
);
CREATE INDEX invitations_by_account ON invitations (account, sender);

-- An account is ranked once its rating has settled.
DROP INDEX accounts_ranked;
CREATE INDEX accounts_ranked ON accounts (rating DESC, id) WHERE deviation <= 110 AND standing = 'good';
DELETE FROM ratings;
INSERT INTO ratings (rating, players)
SELECT rating, COUNT(*) FROM accounts WHERE deviation <= 110 AND standing = 'good' GROUP BY rating;

-- Changes of `ratings` that have yet to be added to it. A room only ever adds rows here, and so waits for no other.
CREATE TABLE rating_steps (
    rating BIGINT NOT NULL,
    players BIGINT NOT NULL
);
CREATE VIEW rating_counts AS
SELECT rating, CAST(SUM(players) AS BIGINT) AS players
FROM (SELECT rating, players FROM ratings UNION ALL SELECT rating, players FROM rating_steps) every_row
GROUP BY rating;
