-- Format 2. Rows are ordered by their numbers, never by time: a Pi has no clock until it finds a network.

-- Games that were played with the same cards share one copy of them.
CREATE TABLE card_sets (
    digest TEXT PRIMARY KEY,
    cards TEXT NOT NULL
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    setup TEXT NOT NULL,
    card_set TEXT NOT NULL REFERENCES card_sets,
    seed TEXT,
    started TEXT NOT NULL,
    -- Rises each time play moves to this game, so the highest is the one to come back to.
    recency INTEGER NOT NULL,
    -- As in its last entry, so that a list of games reads no journal.
    winners TEXT NOT NULL DEFAULT 'null',
    -- Dice and picks that are on the screen but are not yet a whole answer.
    draft TEXT,
    -- Which base each figure stands on, and where the camera last saw them.
    figures TEXT
);

CREATE INDEX games_by_recency ON games (recency);

CREATE TABLE entries (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    kind TEXT NOT NULL,
    head INTEGER NOT NULL,
    parent INTEGER NOT NULL,
    redo INTEGER NOT NULL,
    line TEXT NOT NULL,
    label TEXT NOT NULL,
    prompt TEXT NOT NULL,
    reveals INTEGER NOT NULL,
    digest TEXT NOT NULL,
    events TEXT NOT NULL,
    winners TEXT NOT NULL,
    snapshot BLOB,
    PRIMARY KEY (game, seq)
);

-- With these two, a roster is worked out without reading the other entries.
CREATE INDEX entries_after_a_jump ON entries (game, seq, parent) WHERE parent != seq - 1;

CREATE INDEX entries_with_deeds ON entries (game, seq) WHERE instr(events, '"deeds":');

CREATE TRIGGER entries_are_final BEFORE UPDATE ON entries
BEGIN
    SELECT RAISE(ABORT, 'the journal is append-only');
END;

-- The players' library. A card's key is its name in the form that names are compared in.
CREATE TABLE cards (
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    card TEXT NOT NULL,
    -- The sheet that it was last imported from, which is how a rename in that sheet is noticed.
    source TEXT NOT NULL,
    UNIQUE (game, key)
);

-- Lets a tag find its card in a game that began before the card was renamed.
CREATE TABLE former_names (
    game TEXT NOT NULL,
    former TEXT NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (game, key, former)
);

-- The JPEG comes last, so that a list of digests reads none. `art` is its part that is the art, or null for all of it.
CREATE TABLE pictures (
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    digest TEXT NOT NULL,
    art TEXT NOT NULL,
    jpeg BLOB NOT NULL,
    PRIMARY KEY (game, key)
);

CREATE TABLE tags (
    uid TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    copy INTEGER NOT NULL,
    UNIQUE (game, key, copy)
);

CREATE TABLE decks (
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    deck TEXT NOT NULL,
    PRIMARY KEY (game, key)
);

-- What was done to characters between games. What they did in games is in the journals alone.
CREATE TABLE roster (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    -- The last game to have begun at the time, which places it among the deeds of the journals.
    after_game INTEGER NOT NULL,
    deed TEXT NOT NULL
);

-- What has been measured of a device.
CREATE TABLE profiles (
    device TEXT PRIMARY KEY,
    profile TEXT NOT NULL
);

CREATE TABLE print_jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    is_ticker INTEGER NOT NULL,
    printer TEXT NOT NULL,
    trouble TEXT,
    UNIQUE (game, is_ticker)
);
