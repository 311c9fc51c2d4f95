package crossword.runtime.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crossword.runtime.files.Resources;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.DefaultFileRegion;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** An HTTP response. */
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
          "zip",
          "application/zip",
          "txt",
          "text/plain");

  /** Pages load only their own files and run no inline script, whatever a name or a clue holds. */
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; worker-src 'self'; child-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'";

  private final HttpResponseStatus status;
  private final String type;
  private final Map<String, String> headers;
  private final long length;

  /** Gives a {@code ByteBuf} or a {@code FileRegion}. */
  private final Supplier<Object> body;

  /** {@code extension} gives the content type, as a file's would. */
  public Reply(int status, String extension, byte[] body) {
    this(status, extension, Map.of(), body.length, () -> Unpooled.wrappedBuffer(body));
  }

  private Reply(
      int status,
      String extension,
      Map<String, String> headers,
      long length,
      Supplier<Object> body) {
    this.status = HttpResponseStatus.valueOf(status);
    this.type =
        requireNonNull(TYPES.get(extension)) + (extension.equals("zip") ? "" : "; charset=utf-8");
    this.headers = headers;
    this.length = length;
    this.body = body;
  }

  /**
   * Returns the rest of a file, from its position on. It goes out as fast as the client reads, and
   * takes no memory. This reply can be sent only once, and that closes the file.
   */
  public static Reply file(String extension, FileChannel file) throws IOException {
    long start = file.position();
    long length = file.size() - start;
    return new Reply(
        200, extension, Map.of(), length, () -> new DefaultFileRegion(file, start, length));
  }

  public static Reply text(int status, String text) {
    return new Reply(status, "txt", (text + "\n").getBytes(UTF_8));
  }

  public static Reply notFound() {
    return text(404, "There is no such page.");
  }

  static Reply wrongMethod(String allowed) {
    byte[] text = ("This address takes only " + allowed + ".\n").getBytes(UTF_8);
    return new Reply(
        405, "txt", Map.of("allow", allowed), text.length, () -> Unpooled.wrappedBuffer(text));
  }

  /** Reads a file that lies beside a class. Call it at start-up, not on an event loop. */
  public static Reply resource(Class<?> beside, String name) {
    return new Reply(200, name.substring(name.lastIndexOf('.') + 1), Resources.bytes(beside, name));
  }

  public CompletableFuture<Reply> now() {
    return CompletableFuture.completedFuture(this);
  }

  /** For a HEAD request, Netty's codec leaves the body out. */
  ChannelFuture writeTo(ChannelHandlerContext context, String host) {
    HttpResponse response = new DefaultHttpResponse(HttpVersion.HTTP_1_1, status);
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_TYPE, type)
        .set(HttpHeaderNames.CONTENT_LENGTH, length)
        .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
        .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE)
        // Older Safari does not count WebSocket as 'self'.
        .set(
            HttpHeaderNames.CONTENT_SECURITY_POLICY,
            POLICY + (host.matches("[\\w.:-]+") ? " ws://" + host : ""))
        .set("x-content-type-options", "nosniff")
        .set("referrer-policy", "no-referrer");
    headers.forEach(response.headers()::set);
    context.write(response);
    context.write(body.get());
    return context.writeAndFlush(LastHttpContent.EMPTY_LAST_CONTENT);
  }
}
