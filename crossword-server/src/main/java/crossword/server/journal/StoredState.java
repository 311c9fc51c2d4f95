package crossword.server.journal;

import java.util.List;

/**
 * What a server finds in the journal when it starts.
 *
 * @param rooms those that are open, each with its latest round
 */
public record StoredState(List<StoredRoom> rooms) {
  public static final StoredState EMPTY = new StoredState(List.of());
}
