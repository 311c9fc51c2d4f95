-- Times are milliseconds since the epoch. A board is stored once, under the SHA-256 of its JSON.
CREATE TABLE boards (id TEXT PRIMARY KEY, json TEXT NOT NULL);

CREATE TABLE rooms (
  id INTEGER PRIMARY KEY, code TEXT NOT NULL, needed INTEGER NOT NULL,
  board TEXT REFERENCES boards, hosting TEXT, closed_at INTEGER);

CREATE TABLE desks (room INTEGER PRIMARY KEY REFERENCES rooms, json TEXT NOT NULL);

CREATE TABLE players (
  room INTEGER NOT NULL REFERENCES rooms, position INTEGER NOT NULL, name TEXT, token_hash TEXT NOT NULL,
  address TEXT NOT NULL, gone INTEGER NOT NULL, game INTEGER NOT NULL, seat INTEGER NOT NULL,
  PRIMARY KEY (room, position)) WITHOUT ROWID;

CREATE TABLE games (
  id INTEGER PRIMARY KEY, room INTEGER NOT NULL REFERENCES rooms, round INTEGER NOT NULL,
  board TEXT NOT NULL REFERENCES boards, seats TEXT NOT NULL, turn_seconds INTEGER NOT NULL,
  started_at INTEGER NOT NULL, ended_at INTEGER);
CREATE INDEX games_of_room ON games (room);

CREATE TABLE turns (
  game INTEGER NOT NULL REFERENCES games, turn INTEGER NOT NULL, seat INTEGER NOT NULL, player TEXT NOT NULL,
  kind TEXT NOT NULL, direction TEXT, number INTEGER, guess TEXT, finished INTEGER NOT NULL,
  next_seat INTEGER NOT NULL, at INTEGER NOT NULL,
  PRIMARY KEY (game, turn)) WITHOUT ROWID
