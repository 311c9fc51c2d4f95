package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.script.Cuts;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;

/** What the tests of the codecs are made of. */
final class Inputs {
  private Inputs() {}

  /** Returns a check of several decoders in a row. */
  @SafeVarargs
  static Cuts through(Supplier<ChannelHandler>... decoders) {
    return Cuts.of(
        () ->
            new ChannelInitializer<Channel>() {
              @Override
              protected void initChannel(Channel channel) {
                for (Supplier<ChannelHandler> decoder : decoders) {
                  channel.pipeline().addLast(decoder.get());
                }
              }
            });
  }

  static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  static String post(String type, String body) {
    return "POST / HTTP/1.1\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s"
        .formatted(type, body.length(), body);
  }

  /** Returns the upload of a file "f" that holds "hello", with these further headers. */
  static String upload(String headers) {
    return post(
        "multipart/form-data; boundary=cut",
        "--cut\r\nContent-Disposition: form-data; name=\"f\"; filename=\"f.txt\"\r\n"
            + headers
            + "\r\nhello\r\n--cut--\r\n");
  }
}
