package crossword.script.message;

import crossword.script.stage.Inbox;
import crossword.script.virtual.VirtualStage;
import crossword.script.virtual.VirtualTime;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInboundHandler;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Two questions that are put to a handler before the search, each on a virtual socket of its own.
 */
public final class Pipelines {
  private Pipelines() {}

  /** Returns whether its last decoder is one of Netty's decompressors, which give a stream. */
  public static boolean endsWithDecompressor(Supplier<? extends ChannelHandler> decoder)
      throws IOException {
    try (VirtualStage stage = new VirtualStage(new VirtualTime(), decoder::get)) {
      stage.connect("", new Inbox("", stage.transcript()));
      String last = "";
      for (Map.Entry<String, ChannelHandler> entry : stage.channel("").pipeline()) {
        String name = entry.getValue().getClass().getName();
        last =
            entry.getValue() instanceof ChannelInboundHandler
                    && !name.startsWith("crossword.script.virtual.")
                ? name
                : last;
      }
      return last.startsWith("io.netty.handler.codec.compression.");
    }
  }

  /** Returns the bytes that an encoder makes of these messages, and of the close that follows. */
  public static byte[] encoded(Supplier<? extends ChannelHandler> encoder, List<Object> messages)
      throws IOException {
    try (VirtualStage stage = new VirtualStage(new VirtualTime(), encoder::get)) {
      Inbox bytes = new Inbox("", stage.transcript());
      stage.connect("", bytes);
      Channel channel = stage.channel("");
      messages.forEach(channel::writeAndFlush);
      stage.settle();
      channel.pipeline().close();
      Optional<String> fault = stage.finish();
      if (fault.isPresent()) {
        throw new IOException("The encoder failed. " + fault.get());
      }
      return bytes.all();
    }
  }
}
