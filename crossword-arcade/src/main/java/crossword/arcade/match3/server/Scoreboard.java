package crossword.arcade.match3.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import crossword.runtime.http.Reply;
import crossword.runtime.http.Site;
import crossword.runtime.log.Log;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each team's latest status and its best result for each game, as a page and as JSON. */
public final class Scoreboard implements Site {
  private static final int MOST_ROWS = 5_000;
  private static final ObjectMapper JSON = new ObjectMapper();

  private record Attempt(String team, long game) {}

  private List<String> advertised = List.of();

  private final Map<String, Reply> files =
      Map.of(
          "/",
          Reply.resource(Scoreboard.class, "scoreboard.html"),
          "/scoreboard.js",
          Reply.resource(Scoreboard.class, "scoreboard.js"),
          "/scoreboard.css",
          Reply.resource(Scoreboard.class, "scoreboard.css"));
  private final Map<String, Standing> latest = new LinkedHashMap<>();
  private final Map<Attempt, Standing> best = new HashMap<>();
  private final @Nullable Results results;

  /** Starts with the stored results, if there is a file. */
  public Scoreboard(@Nullable Path data, Log log) throws IOException {
    results = data == null ? null : new Results(data, this::restore, log);
  }

  private void restore(Standing result) {
    showAsLatest(result);
    showIfBest(result);
  }

  synchronized CompletableFuture<?> report(Standing standing, boolean over) {
    showAsLatest(standing);
    if (over) {
      showIfBest(standing);
    }
    return over && results != null
        ? results.add(standing)
        : CompletableFuture.completedFuture(standing);
  }

  private synchronized void showAsLatest(Standing standing) {
    latest.remove(standing.team());
    latest.put(standing.team(), standing);
    if (latest.size() > MOST_ROWS) {
      latest.remove(latest.keySet().iterator().next());
    }
  }

  private synchronized void showIfBest(Standing result) {
    best.merge(
        new Attempt(result.team(), result.game()),
        result,
        BinaryOperator.minBy(Standing.BEST_FIRST));
    if (best.size() > MOST_ROWS) {
      best.values().remove(Collections.max(best.values(), Standing.BEST_FIRST));
    }
  }

  @Override
  public CompletableFuture<Reply> answer(Request request) {
    if (request.path().equals("/scoreboard.json")) {
      return request.onGet(() -> CompletableFuture.supplyAsync(this::json));
    }
    Reply file = files.get(request.path());
    return file == null ? Reply.notFound().now() : request.onGet(file::now);
  }

  private Reply json() {
    return new Reply(200, "json", JSON.valueToTree(tables()).toString().getBytes(UTF_8));
  }

  private synchronized Map<String, List<Standing>> tables() {
    return Map.of(
        "teams",
        latest.values().stream().sorted(Comparator.comparing(Standing::team)).toList(),
        "best",
        best.values().stream()
            .sorted(
                Comparator.comparingLong(Standing::game)
                    .thenComparing(Standing.BEST_FIRST)
                    .thenComparing(Standing::team))
            .toList());
  }

  void close() {
    if (results != null) {
      results.close();
    }
  }

  /** Has the page answer to one more name. Call it before the server starts. */
  public Scoreboard alsoAt(@Nullable String name) {
    advertised = Stream.ofNullable(name).toList();
    return this;
  }

  @Override
  public List<String> advertised() {
    return advertised;
  }
}
