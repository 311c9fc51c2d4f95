package crossword.ssh;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.protocol.ServerFrame;
import crossword.runtime.net.LimitException;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.timeout.IdleStateEvent;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.io.IoHandler;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.helpers.AbstractSession;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The last handler that an ssh connection's bytes reach. It hands them to MINA SSHD on another
 * thread, and keeps the connection's limits of time and rate.
 */
final class SshTransport extends SimpleChannelInboundHandler<ByteBuf> {
  /**
   * After this much silence the client is asked for a sign of life. The third silence is its last.
   */
  static final int PROBE_SECONDS = 5;

  private static final int BYTES_A_SECOND = 64 * 1024;
  private static final int HANDSHAKE_BYTES = 64 * 1024;
  private static final String KEEPALIVE = "keepalive@openssh.com";

  private interface Step {
    void run(IoHandler mina, ChannelIoSession io) throws Exception;
  }

  private final CompletableFuture<SshService> service;
  private final Executor thread;
  private final Handshakes handshakes;
  private @Nullable ChannelIoSession io;
  private long secondBegan;
  private long bytesThisSecond;
  private long bytesInAll;
  private int silences;

  SshTransport(CompletableFuture<SshService> service, Executor thread, Handshakes handshakes) {
    this.service = service;
    this.thread = thread;
    this.handshakes = handshakes;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    io = new ChannelIoSession(context, this::execute, handshakes);
    handshakes.add(context.channel());
    inMina(IoHandler::sessionCreated);
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf message) {
    long now = context.executor().ticker().nanoTime();
    if (now - secondBegan >= SECONDS.toNanos(1)) {
      secondBegan = now;
      bytesThisSecond = 0;
    }
    silences = 0;
    bytesThisSecond += message.readableBytes();
    bytesInAll += message.readableBytes();
    if (bytesThisSecond > BYTES_A_SECOND || (bytesInAll > HANDSHAKE_BYTES && game().isEmpty())) {
      disconnect(
          "That is more than a player can type. The limit is "
              + BYTES_A_SECOND / 1024
              + " KiB a second.");
      return;
    }
    byte[] bytes = ByteBufUtil.getBytes(message);
    // Nothing more is read until this has been dealt with, so nothing piles up in between.
    context.channel().config().setAutoRead(false);
    inMina((mina, session) -> mina.messageReceived(session, new ByteArrayBuffer(bytes)));
    inMina((mina, session) -> context.channel().config().setAutoRead(true));
  }

  /**
   * The session's client runs here and goes on sending PING, so only this can notice a dead link.
   */
  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (!(event instanceof IdleStateEvent) || game().isEmpty()) {
      return;
    }
    if (++silences > 2) {
      context.close();
      return;
    }
    inMina(
        (mina, session) -> {
          Session ssh = AbstractSession.getSession(session);
          Buffer request = ssh.createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
          request.putString(KEEPALIVE);
          request.putBoolean(true);
          ssh.request(request, KEEPALIVE, (command, reply) -> {});
        });
  }

  /** The server is full or is stopping, or the handshake has taken too long. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    LimitException.explain(fault, 0)
        .map(ServerFrame.Problem::message)
        .ifPresentOrElse(
            why -> game().ifPresentOrElse(game -> game.stop(why), () -> disconnect(why)),
            context::close);
  }

  private Optional<GameCommand> game() {
    return requireNonNull(io).game();
  }

  private void disconnect(String why) {
    inMina(
        (mina, session) ->
            AbstractSession.getSession(session)
                .disconnect(SshConstants.SSH2_DISCONNECT_BY_APPLICATION, why));
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    handshakes.remove(context.channel());
    inMina(IoHandler::sessionClosed);
  }

  private void inMina(Step step) {
    ChannelIoSession session = requireNonNull(io);
    execute(
        () -> {
          try {
            step.run(service.join().sessions(), session);
          } catch (Exception notSsh) {
            // Whatever a client sends, it costs only that client's connection.
            session.close(true);
          }
        });
  }

  private void execute(Runnable work) {
    try {
      thread.execute(work);
    } catch (RejectedExecutionException stopped) {
      // The server has stopped, and takes the connection with it.
    }
  }
}
