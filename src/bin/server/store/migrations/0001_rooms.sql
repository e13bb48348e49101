-- A released migration never changes: its checksum is in every database.
-- A time named `utc` is in seconds since 1970. Any other is on the clock below.

CREATE TABLE accounts (
    id BIGINT PRIMARY KEY,
    nickname TEXT NOT NULL,
    rating BIGINT NOT NULL DEFAULT 1500,
    created_utc BIGINT NOT NULL
);

CREATE TABLE tokens (
    sha256 TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    created_utc BIGINT NOT NULL
);
CREATE INDEX tokens_by_account ON tokens (account);

-- The milliseconds for which the server has run. It has one row.
CREATE TABLE clock (at BIGINT NOT NULL);
INSERT INTO clock (at) VALUES (0);

-- `room` is JSON, and the columns after it are derived from that.
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    room TEXT NOT NULL,
    due_at BIGINT,
    -- The players that the public list shows. NULL where the room is not in it.
    listed_players BIGINT
);
CREATE INDEX rooms_by_due_at ON rooms (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX rooms_listed ON rooms (listed_players, code) WHERE listed_players IS NOT NULL;

-- An account has at most one seat.
CREATE TABLE seats (
    account BIGINT PRIMARY KEY REFERENCES accounts (id),
    code TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE INDEX seats_by_code ON seats (code);

CREATE TABLE chat (
    code TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    account BIGINT NOT NULL,
    nickname TEXT NOT NULL,
    text TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    PRIMARY KEY (code, number)
);

-- `room` is the room as the match ended.
CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    room TEXT NOT NULL,
    ended_utc BIGINT NOT NULL
);

CREATE TABLE results (
    account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- It counts an account's matches from 1.
    number BIGINT NOT NULL,
    match_id BIGINT NOT NULL REFERENCES matches (id),
    seat BIGINT NOT NULL,
    won BIGINT NOT NULL,
    PRIMARY KEY (account, number)
);

-- The changes that have been made, so that none is made twice.
CREATE TABLE requests (
    account BIGINT NOT NULL,
    id TEXT NOT NULL,
    made_utc BIGINT NOT NULL,
    PRIMARY KEY (account, id)
);
CREATE INDEX requests_by_age ON requests (made_utc);
