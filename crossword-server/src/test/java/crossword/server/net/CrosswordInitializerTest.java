package crossword.server.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.ClientFrame;
import crossword.protocol.Cuts;
import crossword.protocol.Direction;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.protocol.VirtualNetwork;
import crossword.protocol.wire.SharedFrame;
import crossword.puzzle.Puzzle;
import crossword.server.VirtualServer;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrosswordInitializerTest {
  @AutoClose private final VirtualServer server = new VirtualServer();

  @Test
  void aWholeGameAndThenTheNext() {
    VirtualServer.Client ada = server.join("");
    assertThat(ada.frames()).containsExactly(ServerFrame.Prompt.players(3));
    assertThat(ada.send("{'type':'JOIN','players':2}").heard()).containsExactly("LOBBY");
    VirtualServer.Client bob = server.join("");
    assertThat(bob.heard()).containsExactly("LOBBY", "BOARD", "PROMPT");
    assertThat(server.join("").heard()).containsExactly("game_full");
    ada.guess("across", 1, "cat").guess("down", 1, "cod");
    bob.guess("down", 1, "COW");

    assertThat(bob.heard())
        .containsExactly(
            "RESULT", "BOARD", "PROMPT", "RESULT", "BOARD", "PROMPT", "RESULT", "BOARD", "SCORE");
    assertThat(ada.last(ServerFrame.Score.class).winners()).containsExactly(1, 2);
    assertThat(ada.channel.isOpen()).isFalse();

    assertThat(server.join("").heard()).containsExactly("PROMPT");
  }

  @Test
  void thoseWhoComeWhileThePuzzleLoadsWaitForItInOrder() {
    CompletableFuture<Puzzle> slow = new CompletableFuture<>();
    server.puzzles = () -> slow;
    VirtualServer.Client ada = server.join("'players':2");
    VirtualServer.Client bob = server.join("");
    assertThat(server.join("").heard()).containsExactly("game_full");
    assertThat(ada.heard()).isEmpty();

    slow.complete(VirtualServer.PETS);

    assertThat(bob.last(ServerFrame.Lobby.class).you()).isEqualTo(2);
  }

  @Test
  void anOpenerWhoLeavesWhileThePuzzleLoadsHandsOver() {
    CompletableFuture<Puzzle> slow = new CompletableFuture<>();
    server.puzzles = () -> slow;
    VirtualServer.Client ada = server.join("'players':2");
    VirtualServer.Client bob = server.join("");

    ada.close();
    slow.complete(VirtualServer.PETS);

    assertThat(bob.heard()).containsExactly("PROMPT");
  }

  @Test
  void anOpenerWhoNeverAnswersIsTimedOutAndTheNextIsAsked() {
    VirtualServer.Client ada = server.join("");
    VirtualServer.Client bob = server.join("");
    server.network.advance(Duration.ofSeconds(119));
    assertThat(bob.heard()).isEmpty();

    server.network.advance(Duration.ofSeconds(1));

    assertThat(ada.heard()).containsExactly("PROMPT", "timeout");
    assertThat(bob.heard()).containsExactly("PROMPT");
  }

  @Test
  void withNoPuzzleTheClientIsToldWhyAndTheNextMayTry() {
    server.puzzles =
        () -> CompletableFuture.failedFuture(new NoSuchElementException("Nothing here."));
    assertThat(server.join("'players':1").frames())
        .containsExactly(ErrorCode.NO_PUZZLE.frame("Nothing here."));
    server.puzzles = () -> CompletableFuture.completedFuture(VirtualServer.PETS);

    assertThat(server.join("'players':1").heard()).containsExactly("LOBBY", "BOARD", "PROMPT");
  }

  @Test
  void theLastToLeaveFreesTheServerForANewcomer() {
    VirtualServer.Client ada = server.join("'players':2");
    VirtualServer.Client bob = server.join("");
    bob.frames();
    ada.close();
    assertThat(bob.heard()).containsExactly("LOBBY", "PASS", "PROMPT");
    bob.close();

    assertThat(server.join("").heard()).containsExactly("PROMPT");
  }

  @Test
  void someoneWhoTypesPlainWordsIsShownAFrameToCopy() {
    VirtualServer.Client ada = server.connect().send("hello");

    assertThat(new String(VirtualNetwork.drain(ada.channel), UTF_8))
        .contains("{\"type\":\"JOIN\",\"name\":\"Ada\"}");
  }

  @Test
  void answersToCoalescedFramesKeepTheirOrder() {
    VirtualServer.Client ada =
        server
            .connect()
            .send(
                "{'type':'JOIN'}\n{'type':'JOIN','players':9}\njunk\n{'type':'PING'}\n{'type':'JOIN','players':1}");

    assertThat(ada.heard())
        .containsExactly("PROMPT", "bad_players", "bad_frame", "PONG", "LOBBY", "BOARD", "PROMPT");
  }

  @Test
  void aSecondGuessForTheSameTurnIsRefusedAfterTheFirstIsAnswered() {
    VirtualServer.Client ada = server.join("'players':1");
    ada.frames();
    String guess = "{'type':'GUESS','direction':'across','number':1,'answer':'dog','turn':1}";

    assertThat(ada.send(guess + "\n" + guess).heard())
        .containsExactly("RESULT", "BOARD", "PROMPT", "stale_turn");
  }

  @Test
  void aGuessComesInThroughTheDecoderAndItsResultLeavesThroughTheEncoder() {
    VirtualServer.Client ada = server.join("'players':1,'deltas':true");
    List<Object> read = new ArrayList<>();
    List<Object> written = new ArrayList<>();
    ada.channel
        .pipeline()
        .addAfter(
            "codec",
            "spy",
            new ChannelDuplexHandler() {
              @Override
              public void channelRead(ChannelHandlerContext context, Object frame) {
                read.add(frame);
                context.fireChannelRead(frame);
              }

              @Override
              public void write(
                  ChannelHandlerContext context, Object frame, ChannelPromise promise) {
                written.add(frame);
                context.write(frame, promise);
              }
            });
    ada.frames();

    assertThat(ada.guess("across", 1, "cat").heard()).containsExactly("RESULT", "PROMPT");
    assertThat(read).containsExactly(new ClientFrame.Guess(Direction.ACROSS, 1, "cat", null, null));
    assertThat(written).hasSize(2).hasOnlyElementsOfType(SharedFrame.class);
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.ValueSource(ints = {10, 15, 123, 300})
  void aLittleEndianPrefixIsNamedAtOnceInAFrameThatItsSenderCanRead(int length) {
    byte[] frame =
        ByteBuffer.allocate(4 + length).order(ByteOrder.LITTLE_ENDIAN).putInt(length).array();
    for (List<byte[]> pieces : Cuts.of(frame).values()) {
      VirtualServer.Client client = server.connect();
      pieces.forEach(client::raw);

      ByteBuffer reply =
          ByteBuffer.wrap(VirtualNetwork.drain(client.channel)).order(ByteOrder.LITTLE_ENDIAN);
      assertThat(reply.getInt()).isEqualTo(reply.remaining());
      assertThat(UTF_8.decode(reply).toString()).contains("looks little-endian", "\"fatal\":true");
      assertThat(client.channel.isOpen()).isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "81FE500000000000,1009", // longer than the limit
    "81027B7D,1002", // not masked
    "838000000000,1002", // no such opcode
    "818200000000C328,1007", // not UTF-8
    "81900000 0000 7B2274797065223A224C45415645227D,1000" // LEAVE
  })
  void aWebSocketClosesWithTheCodeThatSaysWhy(String hex, int code) {
    VirtualServer.Client client =
        server
            .connect()
            .raw(
                """
            GET /ws HTTP/1.1\r
            Host: box\r
            Upgrade: websocket\r
            Connection: Upgrade\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
            \r
            """
                    .getBytes(UTF_8));
    VirtualNetwork.drain(client.channel);

    client.raw(HexFormat.of().parseHex(hex.replace(" ", "")));

    assertThat(HexFormat.of().formatHex(VirtualNetwork.drain(client.channel)))
        .containsPattern("88.." + HexFormat.of().toHexDigits((short) code));
    assertThat(client.channel.isOpen()).isFalse();
  }

  @Test
  void aFaultInARoomCostsOnlyThatRoom() {
    server.puzzles =
        () -> {
          throw new IllegalStateException("broken");
        };
    assertThat(server.join("'players':1").heard()).containsExactly("server_error");

    assertThat(server.join("").heard()).containsExactly("PROMPT");
  }
}
