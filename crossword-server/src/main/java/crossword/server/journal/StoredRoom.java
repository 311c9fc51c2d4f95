package crossword.server.journal;

import java.util.List;

/** A room as the journal gives it back, with the games of one round. An open room has one game. */
public record StoredRoom(Change.RoomSaved saved, boolean closed, List<StoredGame> games) {}
