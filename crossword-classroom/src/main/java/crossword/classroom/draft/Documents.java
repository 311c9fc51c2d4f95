package crossword.classroom.draft;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import crossword.server.journal.Change;
import crossword.server.journal.Journal;
import crossword.server.store.Archive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Values that the host's page keeps in the data file, each as JSON under a name. */
public final class Documents {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Journal journal;
  private final Path data;

  /** A stored document, and some of its values. */
  record Outline(String name, long length, List<JsonNode> fields) {}

  public Documents(Journal journal, Path data) {
    this.journal = journal;
    this.data = data;
  }

  List<Outline> outlines(String prefix, String... fields) throws IOException {
    List<Outline> outlines = new ArrayList<>();
    for (String json : Archive.outlines(data, prefix, List.of(fields))) {
      outlines.add(JSON.readValue(json, Outline.class));
    }
    return outlines;
  }

  long freeBytes() throws IOException {
    return Files.getFileStore(data).getUsableSpace();
  }

  /** Reads a value from the disk. */
  public <T> Optional<T> read(String name, Class<T> type) throws IOException {
    String json = Archive.document(data, name).orElse(null);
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
