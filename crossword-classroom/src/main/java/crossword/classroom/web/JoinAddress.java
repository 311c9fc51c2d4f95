package crossword.classroom.web;

import crossword.classroom.draft.Documents;
import crossword.puzzle.Remarks;
import crossword.runtime.net.Address;
import crossword.runtime.net.Lan;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** The address that players are told to open. */
public final class JoinAddress {
  private static final String DOCUMENT = "join-address";

  private final Documents documents;
  private final int port;
  private volatile String chosen;

  /** Pupils may still be at one that was chosen earlier. */
  private final CopyOnWriteArrayList<String> everChosen = new CopyOnWriteArrayList<>();

  /** Starts with the address of last time if this machine still has it, or else its likeliest. */
  public JoinAddress(Documents documents, int port) throws IOException {
    this.documents = documents;
    this.port = port;
    List<String> own = Lan.addresses();
    chosen =
        documents
            .read(DOCUMENT, String.class)
            .filter(last -> own.contains(last) && !last.startsWith("127."))
            .orElse(own.get(0));
  }

  /** Takes a host name or an IP address, with a port if that differs from the server's. */
  public synchronized CompletableFuture<?> choose(String address) {
    if (!address.matches("[\\w.:\\[\\]-]{1,200}")) {
      throw new IllegalArgumentException(Remarks.quote(address) + " is not an address.");
    }
    Address.parse(address, port);
    chosen = address;
    everChosen.addIfAbsent(address);
    return documents.write(DOCUMENT, address);
  }

  List<String> everChosen() {
    return everChosen;
  }

  public String chosen() {
    return chosen;
  }

  public String url() {
    return "http://" + Address.parse(chosen, port) + "/";
  }
}
