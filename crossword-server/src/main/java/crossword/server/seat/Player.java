package crossword.server.seat;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.runtime.text.Digests;
import crossword.server.journal.StoredPlayer;
import org.jspecify.annotations.Nullable;

/** A person in a room. They outlast their connection: their secret token brings them back. */
public final class Player {
  private final @Nullable String name;
  private String tokenHash;

  /** Only its hash is stored, so after a restart it is unknown until the player sends it. */
  private @Nullable String token;

  private String address = "";
  private @Nullable Connection connection;
  private boolean expectedBack;
  private boolean left;

  public Player(@Nullable String name) {
    this.name = name;
    token = Digests.secret();
    tokenHash = hash(token);
  }

  public Player(StoredPlayer stored) {
    name = stored.name();
    tokenHash = stored.tokenHash();
    address = stored.address();
    left = stored.left();
    expectedBack = !left;
  }

  public static String hash(String token) {
    return Digests.sha256(token.getBytes(UTF_8));
  }

  /** {@code sentToken} is the token that a returning player sent, or null for a new player. */
  public void connect(Connection to, @Nullable String sentToken) {
    connection = to;
    address = to.address();
    if (sentToken != null) {
      token = sentToken;
    }
  }

  /** The player has lost their connection, but keeps their seat. */
  public void disconnect() {
    expectedBack = connection != null && connection.sendsPings();
    connection = null;
  }

  /** The player gives up their seat, and their token stops working. */
  public void leave() {
    left = true;
    expectedBack = false;
  }

  /** A player who no longer has their token takes part again, with a new one. */
  public void rejoin() {
    left = false;
    token = Digests.secret();
    tokenHash = hash(token);
  }

  /** Returns null if they gave none. */
  public @Nullable String givenName() {
    return name;
  }

  /** Returns the name that they gave or, if they gave none, a name made from their seat. */
  public String nameAt(int seat) {
    return name != null ? name : "Player " + seat;
  }

  public @Nullable String token() {
    return token;
  }

  public String tokenHash() {
    return tokenHash;
  }

  public String address() {
    return address;
  }

  public @Nullable Connection connection() {
    return connection;
  }

  public boolean isConnected() {
    return connection != null;
  }

  /** Returns whether their turn should wait a little for them to reconnect. */
  public boolean isExpectedBack() {
    return expectedBack;
  }

  public boolean hasLeft() {
    return left;
  }

  public StoredPlayer stored(long game, int seat) {
    return new StoredPlayer(name, tokenHash, address, left, game, seat);
  }
}
