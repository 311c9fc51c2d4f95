package crossword.arcade.lines;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.util.regex.Pattern;

/**
 * Closes a connection that begins as an HTTP request. Otherwise a page of any site could play, by
 * putting its lines in a request's body.
 */
final class HttpRefusal extends SimpleChannelInboundHandler<String> {
  private static final Pattern REQUEST_LINE = Pattern.compile("[A-Z]+ /\\S* HTTP/1\\.[01]");

  private boolean refused;

  @Override
  protected void channelRead0(ChannelHandlerContext context, String line) {
    if (refused) {
      return;
    }
    refused = REQUEST_LINE.matcher(line).matches();
    if (refused) {
      context.write(
          "HTTP/1.1 421 Misdirected Request\r\n\r\nThis game is not played in a browser.");
      context.flush().close();
    } else {
      context.fireChannelRead(line);
      context.pipeline().remove(this);
    }
  }
}
