package crossword.server.web;

import static java.util.Objects.requireNonNullElse;

import crossword.runtime.http.Reply;
import crossword.runtime.http.Site;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of the pages, served from the jar. Each is read when it is first asked for, off the
 * event loops.
 */
public final class Pages implements Site {
  private static final Pattern FILE = Pattern.compile("/([a-z-]+)(\\.(?:js|css|svg))?");

  private final Map<String, Reply> read = new ConcurrentHashMap<>();
  private final boolean hosted;

  public Pages(boolean hosted) {
    this.hosted = hosted;
  }

  @Override
  public CompletableFuture<Reply> answer(Request request) {
    Matcher file = FILE.matcher(request.path().equals("/") ? "/player" : request.path());
    if (!request.method().equals("GET")
        || !file.matches()
        || (!hosted && file.group(2) == null && !file.group(1).equals("player"))) {
      return Reply.notFound().now();
    }
    String name = "/crossword/pages/" + file.group(1) + requireNonNullElse(file.group(2), ".html");
    return CompletableFuture.supplyAsync(
        () ->
            Pages.class.getResource(name) == null
                ? Reply.notFound()
                : read.computeIfAbsent(name, found -> Reply.resource(Pages.class, found)));
  }
}
