package crossword.runtime.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** These call the pipeline and not the channel, which would run the loop's tasks each time. */
class WriteBatcherTest {
  private final List<String> passedOn = new ArrayList<>();
  private final EmbeddedChannel channel = new EmbeddedChannel(new Socket(), new WriteBatcher());

  private class Socket extends ChannelOutboundHandlerAdapter {
    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
      passedOn.add(((ByteBuf) message).toString(UTF_8));
      ((ByteBuf) message).release();
    }

    @Override
    public void flush(ChannelHandlerContext context) {
      passedOn.add("flush");
    }

    @Override
    public void close(ChannelHandlerContext context, ChannelPromise promise) {
      passedOn.add("close");
    }
  }

  private void send(String text) {
    channel.pipeline().writeAndFlush(Unpooled.copiedBuffer(text, UTF_8), channel.voidPromise());
  }

  @Test
  void whatIsSentBeforeTheLoopGetsToTheFlushIsOneWrite() {
    send("a");
    send("b");
    assertThat(passedOn).isEmpty();

    channel.runPendingTasks();
    send("c");
    channel.runPendingTasks();

    assertThat(passedOn).containsExactly("ab", "flush", "c", "flush");
  }

  @Test
  void aWriteWithAPromiseGoesAtOnceBehindWhatWasWaiting() {
    send("a");
    channel.pipeline().writeAndFlush(Unpooled.copiedBuffer("b", UTF_8));

    assertThat(passedOn).containsExactly("ab", "flush");
  }

  @Test
  void nothingWaitsPastAClose() {
    send("a");
    channel.pipeline().close();

    assertThat(passedOn).containsExactly("a", "flush", "close");
  }

  @Test
  void nothingWaitsPastAReadWhichMayBeTheLast() {
    channel
        .pipeline()
        .addLast(
            new ChannelInboundHandlerAdapter() {
              @Override
              public void channelReadComplete(ChannelHandlerContext context) {
                passedOn.add("read");
              }
            });
    send("a");
    channel.pipeline().fireChannelReadComplete();

    assertThat(passedOn).startsWith("a", "flush", "read");
  }

  @Test
  void aLargeBatchDoesNotWait() {
    String large = "a".repeat(WriteBatcher.MOST_BYTES_HELD);
    send(large);
    send("b");

    assertThat(passedOn).containsExactly(large + "b", "flush");
  }
}
