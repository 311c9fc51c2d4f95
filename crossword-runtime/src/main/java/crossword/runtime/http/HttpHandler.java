package crossword.runtime.http;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.protocol.wire.FramingSwitch;
import crossword.protocol.wire.WebSocketFramer;
import crossword.runtime.net.Deadline;
import crossword.runtime.net.LimitException;
import crossword.runtime.text.SafeText;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Serves one HTTP request and closes or, at {@code /ws}, hands the connection over to WebSocket.
 */
public final class HttpHandler extends ChannelInboundHandlerAdapter {
  /** Long enough to lay out a puzzle, or for a slow phone to take a download. */
  private static final Duration TO_ANSWER = Duration.ofMinutes(10);

  private final Site site;
  private final @Nullable Supplier<List<ChannelHandler>> upgrade;

  /** Whether a whole request has come. Nothing after it is read. */
  private boolean asked;

  private boolean answered;
  private @Nullable Throwable heldLimit;

  private HttpHandler(Site site, @Nullable Supplier<List<ChannelHandler>> upgrade) {
    this.site = site;
    this.upgrade = upgrade;
  }

  /** {@code upgrade} gives the WebSocket handlers; null if the site has no use for them. */
  public static List<ChannelHandler> withCodec(
      Site site, @Nullable Supplier<List<ChannelHandler>> upgrade) {
    return List.of(new HttpServerCodec(), new HttpHandler(site, upgrade));
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (!asked
        && !answered
        && message instanceof FullHttpRequest request
        && context.pipeline().get("whole-request") != null) {
      asked = true;
      OwnNames.include(request.headers().get(HttpHeaderNames.HOST, ""), site.advertised())
          .thenAccept(own -> onLoop(context, () -> serveAndRelease(context, request, own)));
    } else if (!asked && !answered && message instanceof HttpRequest head) {
      // Only now is it known how much body this sender may have us keep.
      context
          .pipeline()
          .addBefore(
              context.name(),
              "whole-request",
              new HttpObjectAggregator(site.maxBodyBytes(head), true));
      context.pipeline().context(HttpServerCodec.class).fireChannelRead(head);
    } else {
      ReferenceCountUtil.release(message);
    }
  }

  private static void onLoop(ChannelHandlerContext context, Runnable task) {
    if (context.executor().inEventLoop()) {
      task.run();
    } else {
      context.executor().execute(task);
    }
  }

  private void serveAndRelease(
      ChannelHandlerContext context, FullHttpRequest request, boolean ownName) {
    try {
      if (!context.isRemoved()) {
        serve(context, request, ownName);
      }
    } catch (RuntimeException unreadable) {
      exceptionCaught(context, unreadable);
    } finally {
      request.release();
    }
  }

  private void serve(ChannelHandlerContext context, FullHttpRequest request, boolean ownName) {
    String host = request.headers().get(HttpHeaderNames.HOST, "");
    QueryStringDecoder uri = new QueryStringDecoder(request.uri());
    if (request.decoderResult().isFailure()) {
      send(context, Reply.text(400, "That is not an HTTP request."), host);
    } else if (request.headers().getAll(HttpHeaderNames.HOST).size() != 1
        && !request.protocolVersion().equals(HttpVersion.HTTP_1_0)) {
      send(context, Reply.text(400, "An HTTP/1.1 request needs one Host header."), "");
    } else if (!ownName) {
      String name = SafeText.of(OwnNames.nameIn(host));
      send(
          context,
          Reply.text(
              421,
              "This server does not answer to the name "
                  + name
                  + ". Use its address, or start it with --advertise "
                  + name
                  + " if that name is yours."),
          "");
    } else if (upgrade == null || !uri.path().equals(WebSocketFramer.PATH)) {
      Site.Request whole =
          new Site.Request(
              request.method().name(),
              uri.path(),
              uri.parameters(),
              request.headers(),
              ByteBuffer.wrap(ByteBufUtil.getBytes(request.content())));
      CompletableFuture<Reply> reply = site.answer(whole);
      Deadline.met(context.channel());
      context
          .pipeline()
          .addBefore(context.name(), null, new Deadline(TO_ANSWER, "end of the reply"));
      reply.whenComplete(
          (done, fault) ->
              onLoop(
                  context,
                  () ->
                      send(
                          context,
                          done != null ? done : Reply.text(500, "The server had a fault: " + fault),
                          host)));
    } else if (!request.method().equals(HttpMethod.GET)
        && !request.method().equals(HttpMethod.HEAD)) {
      send(context, Reply.wrongMethod("GET, HEAD"), host);
    } else if (request.method().equals(HttpMethod.HEAD)
        || !request
            .headers()
            .containsValue(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true)) {
      send(context, Reply.text(426, "This address takes WebSocket only."), host);
    } else if (!sameSite(request.headers().get(HttpHeaderNames.ORIGIN), host)) {
      send(
          context,
          Reply.text(403, "Only pages that were loaded from this address may connect."),
          host);
    } else {
      FramingSwitch.insertAfter(context, upgrade.get());
      context.pipeline().remove(this);
      context.fireChannelRead(request.retain());
      Throwable limit = heldLimit;
      if (limit != null) {
        context.executor().execute(() -> context.pipeline().fireExceptionCaught(limit));
      }
    }
  }

  /** Browsers always send the origin. A program that sends none is no web page. */
  private static boolean sameSite(@Nullable String origin, String host) {
    return origin == null
        || origin.equalsIgnoreCase("http://" + host)
        || origin.equalsIgnoreCase("https://" + host);
  }

  private void send(ChannelHandlerContext context, Reply reply, String host) {
    answered = true;
    reply.writeTo(context, host).addListener(ChannelFutureListener.CLOSE);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    if (answered || fault instanceof IOException) {
      context.close();
    } else if (fault instanceof LimitException) {
      // The rest of the request may be on its way, and be an upgrade, which hears this as a frame.
      // Or its reply may be, with the reason why the server is stopping.
      heldLimit = fault;
      context
          .executor()
          .schedule(
              () -> {
                if (!context.isRemoved() && !answered) {
                  send(context, Reply.text(503, String.valueOf(fault.getMessage())), "");
                }
              },
              500,
              MILLISECONDS);
    } else {
      send(context, Reply.text(400, "That request could not be read."), "");
    }
  }
}
