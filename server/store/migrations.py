"""The tables, as the scripts that make each version of them from the one before."""

_VERSION_1 = """
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    career TEXT -- NULL until a first game is finished
);
CREATE INDEX newcomers ON players (seen_at) WHERE career IS NULL;

CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX keys_of_player ON keys (player_id);

CREATE TABLE standings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    period INTEGER NOT NULL, -- the Unix time at which a week began, or 0 for all time
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    moths_smuggled INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    false_alarms INTEGER NOT NULL,
    best_slap_ms INTEGER,
    median_slap_ms INTEGER,
    slaps TEXT NOT NULL, -- how often each time was slapped
    PRIMARY KEY (player_id, period)
);
CREATE INDEX standings_by_rating ON standings (period, rating DESC, wins DESC, player_id);
CREATE INDEX standings_by_wins ON standings (period, wins DESC, rating DESC, player_id);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL,
    public INTEGER NOT NULL,
    host INTEGER NOT NULL,
    seats TEXT NOT NULL,
    finish INTEGER UNIQUE, -- 1 for the first game to finish; NULL while running
    ended_at INTEGER,
    totals TEXT
);
CREATE INDEX public_games ON games (finish) WHERE public;

CREATE TABLE appearances (
    player_id INTEGER NOT NULL, -- no foreign key: deleting a player must not visit every game
    finish INTEGER NOT NULL,
    PRIMARY KEY (player_id, finish)
) WITHOUT ROWID;

CREATE TABLE journal (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    batch INTEGER NOT NULL,
    events TEXT NOT NULL, -- JSON lines
    PRIMARY KEY (game_id, batch)
) WITHOUT ROWID;

CREATE TABLE replays (
    finish INTEGER PRIMARY KEY,
    events BLOB NOT NULL -- JSON lines, compressed with zlib
);
"""

_VERSION_2 = """
ALTER TABLE games ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
ALTER TABLE games ADD COLUMN party_id INTEGER; -- no foreign key: a heat outlives its party's row
UPDATE games SET settings = '{"public":true}' WHERE public;

-- Version 1 kept two settings only in a game's first event. A turn took 15 s, or 60 if relaxed.
CREATE TEMP VIEW first_events AS
    SELECT game_id, substr(events, 1, instr(events, char(10))) AS event
    FROM journal WHERE batch = 1;
UPDATE games SET settings = json_set(settings, '$.single_round', json('true')) WHERE id IN (
    SELECT game_id FROM first_events
    WHERE CASE WHEN json_valid(event) THEN json_extract(event, '$.rounds') = 1 END
);
UPDATE games SET settings = json_set(settings, '$.relaxed', json('true')) WHERE id IN (
    SELECT game_id FROM first_events WHERE CASE WHEN json_valid(event) THEN
        json_extract(event, '$.options.turn_ms') * json_extract(event, '$.options.speed') > 30000
    END
);
DROP VIEW first_events;

ALTER TABLE standings RENAME TO old_standings;
CREATE TABLE standings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    period INTEGER NOT NULL, -- the Unix time at which a week began, or 0 for all time
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    moths_smuggled INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    false_alarms INTEGER NOT NULL,
    best_slap_ms INTEGER,
    median_slap_ms INTEGER,
    slaps TEXT NOT NULL, -- how often each time was slapped
    board TEXT NOT NULL, -- 'profile', 'people' or 'programs'
    PRIMARY KEY (player_id, board, period)
);
INSERT INTO standings SELECT *, 'profile' FROM old_standings;
INSERT INTO standings SELECT *, 'people' FROM old_standings;
DROP TABLE old_standings;
CREATE INDEX standings_by_rating ON standings (board, period, rating DESC, wins DESC, player_id);
CREATE INDEX standings_by_wins ON standings (board, period, wins DESC, rating DESC, player_id);

CREATE TABLE parties ( -- only those that are running
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL,
    state TEXT NOT NULL -- JSON
);

CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    result TEXT NOT NULL -- JSON, in which each name is player:ID, program:ID or name:NAME
);
CREATE INDEX results_by_code ON results (code, finished_at);

CREATE TABLE members ( -- of a code's league
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    identity TEXT NOT NULL, -- player:ID, or guest: and a folded name
    player_id INTEGER, -- no foreign key: a season keeps its champion, as "(departed)"
    guest_name TEXT,
    UNIQUE (code, identity)
);

CREATE TABLE league (
    code TEXT NOT NULL,
    season TEXT NOT NULL, -- such as 2026-01
    member INTEGER NOT NULL REFERENCES members,
    score REAL NOT NULL, -- the sum of the season's results, each out of 100
    played INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (code, season, member)
) WITHOUT ROWID;
CREATE INDEX league_by_points ON league (code, season, points DESC, played DESC, member);

CREATE TABLE rivals (
    member INTEGER NOT NULL REFERENCES members,
    rival INTEGER NOT NULL REFERENCES members,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    PRIMARY KEY (member, rival)
) WITHOUT ROWID;
"""

_VERSION_3 = """
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    used_at INTEGER NOT NULL,
    kept INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    state TEXT NOT NULL -- JSON
);

CREATE TABLE room_players (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player_id INTEGER NOT NULL, -- no foreign key: a room's write may wait while a player goes
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, code)
) WITHOUT ROWID;
CREATE INDEX players_of_room ON room_players (code);

CREATE TABLE channels ( -- where a room's news is posted
    code TEXT PRIMARY KEY,
    channel TEXT NOT NULL -- JSON: the Apprise URL, which is a secret, and what has been posted
) WITHOUT ROWID;

CREATE TABLE challenges ( -- tries at a day's deal or at a rival
    game_id INTEGER PRIMARY KEY, -- no foreign key: a game that was left is removed, and was a try
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT, -- such as 2026-01-31
    rival TEXT
);
CREATE INDEX challenges_of_player ON challenges (player_id);
CREATE INDEX challenges_of_day ON challenges (day, player_id) WHERE day IS NOT NULL;

CREATE TABLE daily_seeds (
    day TEXT PRIMARY KEY,
    seed TEXT NOT NULL -- a secret: it gives that day's cards
) WITHOUT ROWID;

CREATE TABLE merges ( -- old games and results go on naming a record that became part of another
    merged_id INTEGER PRIMARY KEY,
    kept_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX merges_by_kept ON merges (kept_id);

-- Hints turned themselves off after a first game, and so stood for having played.
UPDATE players SET settings = json_set(settings, '$.has_played', json('true'))
    WHERE CASE WHEN json_valid(settings) THEN json_extract(settings, '$.hints') = 0 END;

-- Earlier versions left these behind when a player was deleted.
DELETE FROM appearances WHERE player_id NOT IN (SELECT id FROM players);

-- A week is now the ordinal of its Monday, which no time zone changes. 1970-01-01 is day 719163.
UPDATE standings SET period = period / 86400 + 719163 WHERE period > 0;

DROP INDEX results_by_code;
CREATE INDEX results_by_code ON results (code, id);

-- The score is now the sum of each result times its weight, and this is the sum of the weights.
ALTER TABLE league ADD COLUMN weight INTEGER NOT NULL DEFAULT 0;
UPDATE league SET weight = played;
CREATE INDEX league_by_member ON league (member);
CREATE INDEX members_by_player ON members (player_id);
CREATE INDEX rivals_by_rival ON rivals (rival);
"""

MIGRATIONS: tuple[str, ...] = (_VERSION_1, _VERSION_2, _VERSION_3)
"""Script N takes a file from version N to N + 1. Add to the end; never edit a released one."""
