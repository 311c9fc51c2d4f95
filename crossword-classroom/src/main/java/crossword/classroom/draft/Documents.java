package crossword.classroom.draft;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import crossword.server.journal.Change;
import crossword.server.journal.Journal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Values that the host's page keeps in the data file, each as JSON under a name. */
public final class Documents {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Journal journal;
  private final Map<String, String> stored;

  public Documents(Journal journal, Map<String, String> stored) {
    this.journal = journal;
    this.stored = stored;
  }

  /** Returns the names that were stored when the server started. */
  Set<String> names() {
    return stored.keySet();
  }

  /** Returns the value that was stored when the server started. */
  public <T> Optional<T> read(String name, Class<T> type) throws IOException {
    String json = stored.get(name);
    try {
      return json == null ? Optional.empty() : Optional.of(JSON.readValue(json, type));
    } catch (JsonProcessingException unreadable) {
      throw new IOException(
          "The data file's "
              + name
              + " is damaged. Restore a backup, or choose another file with --data.",
          unreadable);
    }
  }

  /** The future completes once the value is safely stored. */
  public CompletableFuture<Void> write(String name, Object value) {
    return write(Map.of(name, value), List.of());
  }

  /** Stores some values and deletes others, all or none. */
  CompletableFuture<Void> write(Map<String, Object> values, List<String> deleted) {
    List<Change> changes = new ArrayList<>();
    values.forEach(
        (name, value) ->
            changes.add(new Change.DocumentSaved(name, JSON.valueToTree(value).toString())));
    deleted.forEach(name -> changes.add(new Change.DocumentDeleted(name)));
    CompletableFuture<Void> written = new CompletableFuture<>();
    journal.write(
        changes,
        safe -> {
          if (safe) {
            written.complete(null);
          } else {
            written.completeExceptionally(
                new IOException("The server cannot write its data file."));
          }
        });
    return written;
  }
}
