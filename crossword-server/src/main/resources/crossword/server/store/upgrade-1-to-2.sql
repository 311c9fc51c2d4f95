-- Format 1 kept only the names of a game's seats. It knew who sat in them, and a round's mode, for
-- the latest round alone. For earlier rounds both are worked out here from the seats and the turns.

ALTER TABLE rooms RENAME COLUMN hosting TO settings;
ALTER TABLE games ADD COLUMN mode TEXT;
ALTER TABLE games ADD COLUMN rules TEXT;
CREATE INDEX rooms_by_closing ON rooms (closed_at);
DROP INDEX games_of_room;
CREATE INDEX games_of_round ON games (room, round);

CREATE TEMP TABLE rounds AS
SELECT games.room, games.round,
  CASE
    WHEN games.round = rooms.settings ->> 'round' AND rooms.settings ->> 'playing' IS NOT NULL
      THEN rooms.settings ->> 'playing'
    WHEN max(games.seats ->> 0 = 'Red team' AND games.seats ->> 1 = 'Blue team') THEN 'teams'
    WHEN max(json_array_length(games.seats)) = 1 THEN 'race'
    ELSE 'tables'
  END AS mode
FROM games JOIN rooms ON rooms.id = games.room
WHERE rooms.settings IS NOT NULL
GROUP BY games.room, games.round;
UPDATE games SET mode = rounds.mode FROM rounds WHERE rounds.room = games.room AND rounds.round = games.round;
DROP TABLE rounds;

-- Each source adds only the members that the ones before it did not know.
CREATE TEMP TABLE members (game INTEGER, seat INTEGER, name TEXT, status TEXT, UNIQUE (game, seat, name));
INSERT OR IGNORE INTO members
SELECT players.game, players.seat, coalesce(players.name, 'Player ' || players.seat),
  CASE
    WHEN NOT players.gone THEN 'played'
    WHEN players.name IN (SELECT value FROM json_each(rooms.settings, '$.removed')) THEN 'removed'
    ELSE 'left'
  END
FROM players JOIN rooms ON rooms.id = players.room
WHERE players.game > 0
ORDER BY players.gone, players.position;
INSERT OR IGNORE INTO members
SELECT games.id, seat.key + 1, seat.value, 'played'
FROM games, json_each(games.seats) AS seat
WHERE games.mode IS NOT 'teams';
INSERT OR IGNORE INTO members
SELECT turns.game, turns.seat, turns.player, 'played'
FROM turns JOIN games ON games.id = turns.game
WHERE games.mode = 'teams' AND turns.direction IS NOT NULL;
UPDATE games SET seats = (
  SELECT json_group_array(json_object('name', seat.value, 'members', json((
    SELECT json_group_array(json_object('name', name, 'status', status) ORDER BY members.rowid)
    FROM members WHERE members.game = games.id AND members.seat = seat.key + 1))) ORDER BY seat.key)
  FROM json_each(games.seats) AS seat);
DROP TABLE members;

-- What the host's page kept becomes three documents.
CREATE TABLE documents (name TEXT PRIMARY KEY, text TEXT NOT NULL);
INSERT OR REPLACE INTO documents
SELECT 'host-keys', json -> 'keyHashes' FROM desks WHERE json_valid(json)
UNION ALL SELECT 'join-address', json -> 'address' FROM desks WHERE json_valid(json)
UNION ALL SELECT 'puzzle-draft', json_set(json_remove(json, '$.keyHashes', '$.address'), '$.effort', 1)
FROM desks WHERE json_valid(json);
DROP TABLE desks;

-- Clearing a room now closes it and opens another for the next class. Do that for a room that had
-- just been cleared. Classes that were cleared earlier cannot be told apart.
CREATE TEMP TABLE cleared AS
SELECT id, id + (SELECT max(id) FROM (SELECT id FROM rooms UNION ALL SELECT id FROM games)) AS next_id
FROM rooms WHERE settings ->> 'round' > 0 AND settings ->> 'playing' IS NULL;
INSERT INTO rooms
SELECT next_id, code, needed, board, json_set(settings, '$.round', 0, '$.classNumber', 2), NULL
FROM rooms JOIN cleared USING (id);
UPDATE players SET room = cleared.next_id FROM cleared WHERE cleared.id = players.room;
UPDATE rooms SET closed_at = 0 WHERE id IN (SELECT id FROM cleared);
DROP TABLE cleared;

UPDATE rooms SET settings = json_object(
  'mode', settings ->> 'mode',
  'teams', CAST(settings ->> 'teams' AS TEXT),
  'turnSeconds', CAST(settings ->> 'turnSeconds' AS TEXT),
  'paused', iif(settings ->> 'paused', 'true', 'false'),
  'classNumber', CAST(coalesce(settings ->> 'classNumber', 1) AS TEXT),
  'className', '',
  'removed', coalesce((SELECT group_concat(value, char(10)) FROM json_each(rooms.settings, '$.removed')), ''))
WHERE settings IS NOT NULL
