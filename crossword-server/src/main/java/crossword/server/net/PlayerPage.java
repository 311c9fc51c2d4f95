package crossword.server.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.runtime.http.Reply;
import java.util.Map;

/** The page on which a browser plays. */
public final class PlayerPage {
  /** The page's file, under each path that leads to it. */
  public static final Map<String, String> PATHS =
      Map.of("/", "player.html", "/player", "player.html");

  /** Where the page asks what to offer: a private room, or watching a full one. */
  public static final String ROOMS = "/api/rooms";

  private PlayerPage() {}

  /** Returns the answer at {@link #ROOMS}: how many rooms the players may open. */
  public static Reply rooms(int most) {
    return new Reply(200, "json", ("{\"most\":" + most + "}").getBytes(UTF_8));
  }
}
