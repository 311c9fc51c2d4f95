package crossword.client.connection;

import crossword.runtime.net.Address;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The token that takes this client's seat back, with its copy in a {@link SeatFile}. */
public final class HeldSeat {
  private final @Nullable Path folder;
  private @Nullable String token;
  private @Nullable SeatFile file;

  /** {@code folder} keeps the files. With null, none is kept. */
  public HeldSeat(@Nullable Path folder) {
    this.folder = folder;
  }

  public @Nullable String token() {
    return token;
  }

  /** Finds a seat that an earlier run of the client has left on this server. */
  public Optional<SeatFile> leftBehind(Address server) {
    return folder == null ? Optional.empty() : SeatFile.find(folder, server, Instant.now());
  }

  public void takeOver(SeatFile leftBehind) {
    file = leftBehind;
    token = leftBehind.token();
  }

  public void hold(Address server, String newToken) {
    if (!newToken.equals(token)) {
      forget();
      token = newToken;
      file = folder == null ? null : SeatFile.keep(folder, server, newToken).orElse(null);
    }
  }

  public void forget() {
    token = null;
    if (file != null) {
      file.discard();
      file = null;
    }
  }
}
