package crossword.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.runtime.text.Digests;
import crossword.server.journal.Change;
import org.jspecify.annotations.Nullable;

/** A person in a room. They outlast their connection: the token brings them back. */
final class Player {

  final @Nullable String name;
  final String tokenHash;
  String address;

  /** Known only once its owner has been here since the server started. */
  @Nullable String token;

  @Nullable Visitor visitor;

  /** Whether their open turn should wait a little for them. */
  boolean expectedBack;

  boolean left;

  Player(Visitor visitor, @Nullable String name) {
    token = Digests.secret();
    tokenHash = hash(token);
    this.name = name;
    address = visitor.address();
  }

  Player(Change.Member kept) {
    name = kept.name();
    tokenHash = kept.tokenHash();
    address = kept.address();
    left = kept.left();
    expectedBack = !left;
  }

  static String hash(String token) {
    return Digests.sha256(token.getBytes(UTF_8));
  }

  boolean connected() {
    return visitor != null;
  }

  String nameAt(int seat) {
    return name != null ? name : "Player " + seat;
  }

  Change.Member saved(long game, int seat) {
    return new Change.Member(name, tokenHash, address, left, game, seat);
  }
}
