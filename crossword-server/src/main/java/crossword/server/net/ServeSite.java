package crossword.server.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.runtime.http.Pages;
import crossword.runtime.http.Qr;
import crossword.runtime.http.Reply;
import crossword.runtime.http.Site;
import crossword.runtime.net.Address;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * What a browser gets from {@code serve}: the player's page, and what it needs to invite a friend.
 */
public final class ServeSite implements Site {
  private static final Pattern ROOM_CODE = Pattern.compile("[A-Z]{4,6}");
  private static final Pattern THIS_MACHINE = Pattern.compile("localhost|127\\.[\\d.]+|::1");

  private final Pages pages = new Pages(PlayerPage.PATHS);
  private final int maxRooms;
  private final List<String> advertised;
  private final Supplier<String> hostOnTheLan;

  /** {@code hostOnTheLan} gives this machine's address as others reach it. It may be slow. */
  public ServeSite(int maxRooms, List<String> advertised, Supplier<String> hostOnTheLan) {
    this.maxRooms = maxRooms;
    this.advertised = advertised;
    this.hostOnTheLan = hostOnTheLan;
  }

  @Override
  public CompletableFuture<Reply> answer(Request request) {
    return switch (request.path()) {
      case PlayerPage.ROOMS -> request.onGet(PlayerPage.rooms(maxRooms)::now);
      case "/invite.txt" -> invite(request, link -> Reply.text(200, link));
      case "/invite.svg" ->
          invite(request, link -> new Reply(200, "svg", new Qr(link).svg().getBytes(UTF_8)));
      default -> pages.answer(request);
    };
  }

  @Override
  public List<String> advertised() {
    return advertised;
  }

  private CompletableFuture<Reply> invite(Request request, Function<String, Reply> form) {
    String room = request.parameter("room");
    if (!ROOM_CODE.matcher(room).matches()) {
      return Reply.text(400, "Give a room's code, as in ?room=KWRH.").now();
    }
    return request.onGet(
        () ->
            CompletableFuture.supplyAsync(
                () -> {
                  try {
                    return form.apply("http://" + addressForFriends(request) + "/?room=" + room);
                  } catch (IllegalArgumentException badHost) {
                    return Reply.text(400, "The Host header is no address.");
                  }
                }));
  }

  /** The address that the browser used will do, unless it leads to each friend's own machine. */
  private Address addressForFriends(Request request) {
    Address used = Address.parse(request.headers().get(HttpHeaderNames.HOST, ""), 80);
    return THIS_MACHINE.matcher(used.host()).matches()
        ? new Address(hostOnTheLan.get(), used.port())
        : used;
  }
}
