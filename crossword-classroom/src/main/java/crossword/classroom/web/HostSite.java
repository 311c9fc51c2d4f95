package crossword.classroom.web;

import crossword.puzzle.format.Formats;
import crossword.runtime.http.Pages;
import crossword.runtime.http.Reply;
import crossword.runtime.http.Site;
import crossword.server.net.PlayerPage;
import io.netty.handler.codec.http.HttpRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Decides who answers each HTTP request to a hosting server. Everything under {@code /api/host/}
 * needs the host's key. The projector needs none, so no key is ever on the big screen.
 */
public final class HostSite implements Site {
  private static final String HOST_ROUTES = "/api/host/";

  private final Pages pages;
  private final HostKeys keys;
  private final HostRoutes routes;
  private final ProjectorRoutes projector;

  public HostSite(HostKeys keys, HostRoutes routes, ProjectorRoutes projector) {
    this.keys = keys;
    this.routes = routes;
    this.projector = projector;
    Map<String, String> paths = new HashMap<>(PlayerPage.PATHS);
    paths.putAll(
        Map.of(
            "/host", "host.html", "/projector", "projector.html", "/worksheet", "worksheet.html"));
    pages = new Pages(paths);
  }

  @Override
  public List<String> advertised() {
    return projector.address().everChosen();
  }

  /** Only the host may upload. One byte too many gets through, so that the reader can say so. */
  @Override
  public int maxBodyBytes(HttpRequest head) {
    return keys.allow(head.headers()) ? Formats.MAX_FILE_BYTES + 1 : Site.super.maxBodyBytes(head);
  }

  @Override
  public CompletableFuture<Reply> answer(Request request) {
    String path = request.path();
    if (path.startsWith(HOST_ROUTES)) {
      return keys.allow(request.headers())
          ? routes.answer(path.substring(HOST_ROUTES.length()), request)
          : Reply.text(403, "This needs the host's link, which the host command printed.").now();
    }
    return switch (path) {
      case "/api/projector" -> request.onGet(projector::room);
      case PlayerPage.ROOMS -> request.onGet(PlayerPage.rooms(0)::now);
      case "/qr.svg" -> request.onGet(projector::qrCode);
      default -> pages.answer(request);
    };
  }
}
