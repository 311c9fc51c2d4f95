package example;

import static example.Inputs.gzip;
import static example.Inputs.hex;
import static example.Inputs.post;
import static example.Inputs.through;
import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.script.Cuts;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.handler.codec.DelimiterBasedFrameDecoder;
import io.netty.handler.codec.Delimiters;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.compression.Bzip2Decoder;
import io.netty.handler.codec.compression.Bzip2Encoder;
import io.netty.handler.codec.compression.FastLzFrameDecoder;
import io.netty.handler.codec.compression.FastLzFrameEncoder;
import io.netty.handler.codec.compression.JdkZlibDecoder;
import io.netty.handler.codec.compression.JdkZlibEncoder;
import io.netty.handler.codec.compression.SnappyFrameDecoder;
import io.netty.handler.codec.compression.SnappyFrameEncoder;
import io.netty.handler.codec.haproxy.HAProxyMessageDecoder;
import io.netty.handler.codec.http.HttpContentDecompressor;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponseDecoder;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.json.JsonObjectDecoder;
import io.netty.handler.codec.memcache.binary.BinaryMemcacheObjectAggregator;
import io.netty.handler.codec.memcache.binary.BinaryMemcacheRequestDecoder;
import io.netty.handler.codec.mqtt.MqttDecoder;
import io.netty.handler.codec.redis.RedisArrayAggregator;
import io.netty.handler.codec.redis.RedisBulkStringAggregator;
import io.netty.handler.codec.redis.RedisDecoder;
import io.netty.handler.codec.smtp.SmtpResponseDecoder;
import io.netty.handler.codec.socksx.v4.Socks4ServerDecoder;
import io.netty.handler.codec.socksx.v5.Socks5CommandRequestDecoder;
import io.netty.handler.codec.stomp.StompSubframeAggregator;
import io.netty.handler.codec.stomp.StompSubframeDecoder;
import io.netty.handler.codec.xml.XmlFrameDecoder;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Netty's own decoders, each on a small valid input. */
class TodaysCodecsTest {
  private static final String TEXT = "to be or not to be, ".repeat(9);

  @TestFactory
  Stream<DynamicTest> eachGivesWhatItGivesWhole() throws IOException {
    return Stream.of(
        same("lines", Cuts.of(() -> new LineBasedFrameDecoder(9)).feed("one\r\n\ntwo\n")),
        same(
            "delimiters",
            Cuts.of(() -> new DelimiterBasedFrameDecoder(9, Delimiters.lineDelimiter()))
                .feed("one\r\n\ntwo\n")),
        same(
            "lengths",
            Cuts.of(() -> new LengthFieldBasedFrameDecoder(6, 0, 2))
                .feed(hex("0001 61 0006 616161616161 0000"))),
        same(
            "JSON",
            Cuts.of(() -> new JsonObjectDecoder(true))
                .feed("{\"a\":\"}\\\\\"} [1, \"\\\"]\", {\"b\":[]}]")),
        same(
            "XML",
            Cuts.of(() -> new XmlFrameDecoder(999))
                .feed("<a><b/><![CDATA[<]]></a><c><!-- x --></c>")),
        same(
            "HTTP requests",
            Cuts.of(HttpRequestDecoder::new)
                .feed(post("text/plain", "hello"))
                .feed(
                    "PUT / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n3;x=y\r\nabc\r\n0\r\nSum: 1\r\n\r\n")),
        same(
            "HTTP responses",
            through(
                    HttpResponseDecoder::new,
                    () -> new HttpContentDecompressor(0),
                    () -> new HttpObjectAggregator(999))
                .feed(
                    "HTTP/1.1 204 No Content\r\n\r\nHTTP/1.0 200 OK\r\nContent-Encoding: gzip\r\n\r\n")
                .feed(gzip(TEXT))),
        same(
            "HTTP form",
            through(HttpRequestDecoder::new, FormDecoder::new)
                .feed(post("application/x-www-form-urlencoded", "a=1&b=%C3%A9+x&c="))),
        same(
            "WebSocket",
            Cuts.of(() -> new WebSocket13FrameDecoder(true, false, 999))
                .feed(hex("01 82 01020304 6060 89 80 01020304 80 81 01020304 62"))),
        same(
            "Redis",
            through(
                    RedisDecoder::new,
                    RedisBulkStringAggregator::new,
                    () -> new RedisArrayAggregator())
                .feed("*2\r\n$3\r\nGET\r\n$0\r\n\r\n:-12\r\n$-1\r\n+OK\r\n")),
        same(
            "MQTT",
            Cuts.of(MqttDecoder::new)
                .feed(
                    hex(
                        "10 0E 0004 4D515454 05 02 003C 00 0001 61 32 0A 0001 74 0007 02 0101 6869 C0 00"))),
        same(
            "STOMP",
            through(StompSubframeDecoder::new, () -> new StompSubframeAggregator(999))
                .feed("SEND\ndestination:/é\\c\n\nhi\0\nSEND\ncontent-length:2\n\n\0a\0")),
        same(
            "HAProxy 1",
            Cuts.of(HAProxyMessageDecoder::new).feed("PROXY TCP4 10.0.0.1 10.0.0.2 1 2\r\n")),
        same(
            "HAProxy 2",
            Cuts.of(HAProxyMessageDecoder::new)
                .feed(hex("0D0A0D0A000D0A515549540A 21 11 000C 0A000001 0A000002 0001 0002"))),
        same(
            "memcache",
            through(
                    BinaryMemcacheRequestDecoder::new,
                    () -> new BinaryMemcacheObjectAggregator(999))
                .feed(
                    hex("80 01 0001 02 00 0000 00000005 00000000 0000000000000000 0102 6B 7676"))),
        same(
            "SMTP",
            Cuts.of(() -> new SmtpResponseDecoder(99))
                .feed("220 hi\r\n250-a\r\n250-b\r\n250 c\r\n")),
        same(
            "SOCKS 4",
            Cuts.of(Socks4ServerDecoder::new).feed(hex("04 01 0050 00000001 6100 6800"))),
        same(
            "SOCKS 5",
            Cuts.of(Socks5CommandRequestDecoder::new).feed(hex("05 01 00 03 01 68 0050"))),
        roundTrip("zlib", () -> new JdkZlibDecoder(0), JdkZlibEncoder::new),
        roundTrip("bzip2", Bzip2Decoder::new, () -> new Bzip2Encoder(1)),
        roundTrip("FastLZ", FastLzFrameDecoder::new, FastLzFrameEncoder::new),
        roundTrip("Snappy", SnappyFrameDecoder::new, SnappyFrameEncoder::new));
  }

  private static DynamicTest same(String name, Cuts cuts) {
    return DynamicTest.dynamicTest(name, cuts::sameAsWhole);
  }

  private static DynamicTest roundTrip(
      String name, Supplier<ChannelHandler> decoder, Supplier<ChannelHandler> encoder) {
    return DynamicTest.dynamicTest(
        name, () -> Cuts.of(decoder).roundTrip(encoder, Unpooled.copiedBuffer(TEXT, UTF_8)));
  }
}
