-- `rating` is `exact_rating`, rounded. `standing` is good, unranked or banned, or deleted while its
-- matches are being removed.
ALTER TABLE accounts ADD COLUMN avatar BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN friend_code TEXT;
ALTER TABLE accounts ADD COLUMN standing TEXT NOT NULL DEFAULT 'good';
ALTER TABLE accounts ADD COLUMN exact_rating DOUBLE PRECISION NOT NULL DEFAULT 1500.0;
ALTER TABLE accounts ADD COLUMN deviation DOUBLE PRECISION NOT NULL DEFAULT 350.0;
ALTER TABLE accounts ADD COLUMN volatility DOUBLE PRECISION NOT NULL DEFAULT 0.06;
ALTER TABLE accounts ADD COLUMN rated_matches BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN rated_utc BIGINT NOT NULL DEFAULT 0;
-- The sums of its matches, as JSON. Where it is NULL they are added up afresh.
ALTER TABLE accounts ADD COLUMN career TEXT;
CREATE UNIQUE INDEX accounts_by_friend_code ON accounts (friend_code);
CREATE INDEX accounts_ranked ON accounts (rating DESC, id) WHERE rated_matches > 0 AND standing = 'good';
CREATE INDEX accounts_deleted ON accounts (id) WHERE standing = 'deleted';

-- How many ranked accounts have each rating, so that a place is found without counting them.
CREATE TABLE ratings (
    rating BIGINT PRIMARY KEY,
    players BIGINT NOT NULL
);

-- NULL for a match that was not rated.
ALTER TABLE results ADD COLUMN rating_change BIGINT;
CREATE INDEX results_by_match ON results (match_id);

CREATE TABLE sign_in_codes (
    account BIGINT PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    sha256 TEXT NOT NULL UNIQUE,
    made_utc BIGINT NOT NULL
);

-- `account` has asked `other`, is its friend, or has blocked it. Friends have a row each.
CREATE TABLE ties (
    account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    other BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    PRIMARY KEY (account, other)
);
CREATE INDEX ties_by_other ON ties (other);

-- What the server has noticed. `other` is the account itself where no second one is concerned.
CREATE TABLE flags (
    account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    other BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    evidence TEXT NOT NULL,
    times BIGINT NOT NULL,
    made_utc BIGINT NOT NULL,
    PRIMARY KEY (account, other)
);
CREATE INDEX flags_by_other ON flags (other);

CREATE TABLE reports (
    account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    reporter BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    about TEXT NOT NULL,
    evidence TEXT NOT NULL,
    made_utc BIGINT NOT NULL,
    PRIMARY KEY (account, reporter, about)
);
CREATE INDEX reports_by_reporter ON reports (reporter);

-- The tables below hold what is so only while the server runs.

CREATE TABLE processes (id BIGINT PRIMARY KEY);

CREATE TABLE connections (
    id BIGINT PRIMARY KEY,
    process BIGINT NOT NULL REFERENCES processes (id) ON DELETE CASCADE,
    account BIGINT NOT NULL REFERENCES accounts (id),
    token_sha256 TEXT NOT NULL,
    watching TEXT REFERENCES rooms (code) ON DELETE SET NULL
);
CREATE INDEX connections_by_account ON connections (account);
CREATE INDEX connections_by_room ON connections (watching) WHERE watching IS NOT NULL;

CREATE TABLE queue (
    connection BIGINT PRIMARY KEY REFERENCES connections (id) ON DELETE CASCADE,
    account BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    since BIGINT NOT NULL,
    -- The id of its JOIN_QUEUE.
    request TEXT NOT NULL,
    -- 1 while its connection answers no heartbeat.
    is_quiet BIGINT NOT NULL DEFAULT 0
);

-- Recent chat, which outlasts its room so that it can still be reported.
CREATE TABLE said (
    account BIGINT NOT NULL,
    code TEXT NOT NULL,
    text TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    made_utc BIGINT NOT NULL
);
CREATE INDEX said_by_account ON said (account, code, said_at);
CREATE INDEX said_by_age ON said (made_utc);

-- What one turn has to tell the clients of other processes, as JSON. `clock` has the last number.
CREATE TABLE news (
    number BIGINT PRIMARY KEY,
    items TEXT NOT NULL,
    made_utc BIGINT NOT NULL
);
CREATE INDEX news_by_age ON news (made_utc);
ALTER TABLE clock ADD COLUMN news BIGINT NOT NULL DEFAULT 0;
