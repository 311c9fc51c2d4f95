package crossword.runtime.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crossword.runtime.files.Resources;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** An HTTP response, which may be sent any number of times. */
public final class Reply {
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html",
          "css",
          "text/css",
          "js",
          "text/javascript",
          "svg",
          "image/svg+xml",
          "json",
          "application/json",
          "csv",
          "text/csv",
          "txt",
          "text/plain");

  /** Pages load only their own files and run no inline script, whatever a name or a clue holds. */
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'";

  private final HttpResponseStatus status;
  private final String type;
  private final byte[] body;
  private final Map<String, String> headers;

  /** {@code extension} gives the content type, as a file's would. */
  public Reply(int status, String extension, byte[] body) {
    this(status, extension, body, Map.of());
  }

  private Reply(int status, String extension, byte[] body, Map<String, String> headers) {
    this.headers = headers;
    this.status = HttpResponseStatus.valueOf(status);
    this.type = requireNonNull(TYPES.get(extension)) + "; charset=utf-8";
    this.body = body;
  }

  public static Reply text(int status, String text) {
    return new Reply(status, "txt", (text + "\n").getBytes(UTF_8));
  }

  public static Reply notFound() {
    return text(404, "There is no such page.");
  }

  static Reply wrongMethod(String allowed) {
    return new Reply(
        405,
        "txt",
        ("This address takes only " + allowed + ".\n").getBytes(UTF_8),
        Map.of("allow", allowed));
  }

  /** Reads a file that lies beside a class. Call it at start-up, not on an event loop. */
  public static Reply resource(Class<?> beside, String name) {
    return new Reply(200, name.substring(name.lastIndexOf('.') + 1), Resources.bytes(beside, name));
  }

  public CompletableFuture<Reply> now() {
    return CompletableFuture.completedFuture(this);
  }

  FullHttpResponse toResponse(String host) {
    FullHttpResponse response =
        new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_TYPE, type)
        .setInt(HttpHeaderNames.CONTENT_LENGTH, body.length)
        .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
        .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE)
        // Older Safari does not count WebSocket as 'self'.
        .set(
            HttpHeaderNames.CONTENT_SECURITY_POLICY,
            POLICY + (host.matches("[\\w.:-]+") ? " ws://" + host : ""))
        .set("x-content-type-options", "nosniff")
        .set("referrer-policy", "no-referrer");
    headers.forEach(response.headers()::set);
    return response;
  }
}
