package crossword.server.net;

import java.util.Map;

/** The page on which a browser plays. */
public final class PlayerPage {
  /** The page's file, under each path that leads to it. */
  public static final Map<String, String> PATHS =
      Map.of("/", "player.html", "/player", "player.html");

  private PlayerPage() {}
}
