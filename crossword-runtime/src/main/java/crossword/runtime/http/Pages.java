package crossword.runtime.http;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Serves the files in the jar's {@code crossword/pages} folder, to which any module may add. Each
 * is read when it is first asked for, off the event loops.
 */
public final class Pages implements Site {
  private static final String FOLDER = "/crossword/pages";
  private static final Pattern PART_OF_A_PAGE = Pattern.compile("/[a-z-]+\\.(js|css|svg)");

  private final Map<String, String> pagesByPath;
  private final Map<String, Reply> read = new ConcurrentHashMap<>();

  /** Scripts, styles and pictures are found by their names. Only these pages are served. */
  public Pages(Map<String, String> pagesByPath) {
    this.pagesByPath = pagesByPath;
  }

  @Override
  public CompletableFuture<Reply> answer(Request request) {
    String page = pagesByPath.get(request.path());
    if (page == null && !PART_OF_A_PAGE.matcher(request.path()).matches()) {
      return Reply.notFound().now();
    }
    String name = FOLDER + (page != null ? "/" + page : request.path());
    return request.onGet(
        () ->
            CompletableFuture.supplyAsync(
                () ->
                    Pages.class.getResource(name) == null
                        ? Reply.notFound()
                        : read.computeIfAbsent(name, found -> Reply.resource(Pages.class, found))));
  }
}
